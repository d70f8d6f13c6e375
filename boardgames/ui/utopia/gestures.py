"""Turns Utopia's legal moves into drags, clicks and buttons, and so decides what a drop does."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.render.geometry import Point, centre_of, corners, ellipse, inset, rounded
from boardgames.ui.table import highlights
from boardgames.ui.table.choice import (
    Amend,
    Ask,
    Button,
    Choice,
    Gesture,
    Outcome,
    Play,
    Target,
    after_warning,
)
from boardgames.ui.table.presenter import LastMove, world_of
from boardgames.ui.table.sprite import Depth, Key, Sprite, Tip
from boardgames.ui.utopia import animations, art, keys, places, prompts
from boardgames.ui.utopia.auto_move import amendment
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.layout import own_hand, pile_at, plaque_area
from boardgames.ui.utopia.places import places_for
from boardgames.ui.utopia.tooltips import preview
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.material import HAND_LIMIT, PEOPLES, Guest, Island, People
from boardgames.utopia.moves import CardMove, UsePrivilege
from boardgames.utopia.state import UtopiaState, UtopiaView
from boardgames.utopia.table import Step

# The places where something can be dropped

_TARGET_MARGIN = 14  # A target beside the board is a little larger than it looks.


class Targets:
    def __init__(self, view: UtopiaView) -> None:
        self._view, self._table = view, view.table
        self._places = places_for(view.table.board.map)

    def district(self, district: str) -> Target:
        at = self._places.districts[district]
        name = words.district(self._table.board, district)
        spot = at.label[0] + art.label_width(name) + 8, at.label[1]
        anchor = ellipse(*at.pier, 22, 22) if at.pier else ()
        return Target(keys.District(district), at.outline, spot, glow=inset(at.outline, 8, anchor))

    def site(self, island: Island) -> Target:
        x, y = self._places.islands[island].wonder_site
        return Target(keys.Site(island), ellipse(x, y, 90, 76), (x, y), glow=ellipse(x, y, 76, 62))

    def board(self) -> Target:
        frame = rounded(places.BOARD.adjusted(48, 48, -48, -48), 4)
        whole = corners(places.BOARD)
        return Target(Spot.BOARD, whole, centre_of(places.BOARD), Depth.PRINT, frame)

    def above(self, people: People, *, from_hand: bool) -> Target:
        """Return the target for raising a people. For a card it includes the people's own niche."""
        value = self._table.prestige(people)
        area = self._places.niches(value if from_hand else value + 1, len(PEOPLES))
        return self._on_scale("up", area, value + 1)

    def below(self, people: People) -> Target:
        return self._on_scale("down", self._places.niches(1, self._table.prestige(people) - 1), 1)

    def court(self) -> Target:
        return _rectangular_target(Spot.COURT, places.COURT)

    def pile(self, spot: Spot) -> Target:
        width, height = (side * art.PILE_SCALE + 12 for side in art.CARD_SIZE)
        x, y = pile_at(spot, self._table.board.players)
        return _rectangular_target(
            spot, QRectF(x - width / 2, y - height / 2, width, height), reach=40
        )

    def plaque(self, seat: int) -> Target:
        return _rectangular_target(keys.Plaque(seat), plaque_area(self._table, seat), reach=3)

    def cards(self, people: People) -> Target:
        """Return the part of a people's cards that the next cards leave uncovered."""
        hand = own_hand(self._view)
        left, front = hand[people].left, hand[people].centre[0]
        edges = [held.left for held in hand.values() if held.left > left]
        right = min([*edges, front + art.CARD_SIZE[0] / 2])
        area = QRectF(left - 3, places.HAND[1] - 88, right - left, 184)
        return _rectangular_target(keys.Cards(people), area, reach=0)

    def _on_scale(self, key: Key, area: QRectF, landing: int) -> Target:
        niche = self._places.niches(landing, landing)
        spot = niche.right() - 20, niche.bottom() - 18
        reach = corners(area.adjusted(-_TARGET_MARGIN, 0, 50, 0))
        with_its_value = rounded(niche.adjusted(-18, 0, 0, 0), 8)
        return Target(key, reach, spot, Depth.PRINT, with_its_value, is_tiny=True)


def _rectangular_target(key: Key, area: QRectF, reach: float = _TARGET_MARGIN) -> Target:
    outline = corners(area.adjusted(-reach, -reach, reach, reach))
    spot: Point = area.center().x(), area.top() + 16
    return Target(key, outline, spot, Depth.TAGS - 1, rounded(area, 8))


# The gestures


class Gestures:
    def __init__(self, view: UtopiaView, seats: Sequence[Seat]) -> None:
        self._view, self._table, self._seats = view, view.table, seats
        self._seat = view.table.to_move
        self._world = world_of(view)
        self._legal = self._world.legal_moves()
        self._targets = Targets(view)

    def choice(self, last: LastMove | None) -> Choice:
        amendments, buttons = self._amendments(last)
        offered = [
            *amendments,
            *(gesture for move in self._legal for gesture in self._free_gestures(move)),
            *self._card_gestures(),
            *self._discard_gestures(),
            *_privilege_gestures(self._legal, self._targets),
        ]
        # Where two moves share a gesture, it makes the cheaper one, which is listed first.
        gestures: dict[tuple[Key, Key], Gesture] = {}
        for gesture in offered:
            gestures.setdefault((gesture.source, gesture.target and gesture.target.key), gesture)
        if m.DrawSurprise() in self._legal:
            buttons.append(Button(_("Surprise guest"), Play((m.DrawSurprise(),)), apart=True))
        if m.EndTurn() in self._legal:
            buttons.append(Button(_("End turn"), self._end_turn_with(m.EndTurn()), primary=True))
        return Choice(
            prompts.prompt(self._view, self._legal, self._seats),
            tuple(gestures.values()),
            tuple(buttons),
            {source: prompts.guide(self._table, source) for source, _target in gestures},
            tuple(self._building_lights()),
            selected=Spot.SURPRISE if self._table.step is Step.PLACE_SURPRISE else None,
        )

    def _building_lights(self) -> Iterator[Sprite]:
        """Yield a light for each district and wonder site where the player can build now."""
        districts = (move.district for move in self._legal if isinstance(move, m.BuildMonument))
        islands = (move.island for move in self._legal if isinstance(move, m.BuildWonder))
        targets = (
            *map(self._targets.district, dict.fromkeys(districts)),
            *map(self._targets.site, islands),
        )
        return map(highlights.ready_highlight, targets)

    def _free_gestures(self, move: Move) -> Iterator[Gesture]:
        """Yield the gestures for a move that costs no card."""
        table, targets = self._table, self._targets
        play: Outcome = Play((move,))
        source: Key
        match move:
            case m.Welcome():
                guest = Guest(move.people, table.board.island_of[move.district])
                source = Spot.SURPRISE if table.surprise else keys.Waiting(guest)
                target = targets.district(move.district)
            case m.Dismiss():
                source, target = keys.Waiting(move.guest), targets.pile(Spot.BAG)
            case m.DrawSurprise():
                yield Gesture(Spot.BAG, targets.board(), play, on_entry=True)
                return
            case m.NameRival():
                source, target = Spot.INVITATION, targets.plaque(move.rival)
                play = self._end_turn_with(move)
                yield Gesture(keys.Plaque(move.rival), None, play)
            case m.BuildMonument():
                source, target = keys.InTray(move.people), targets.district(move.district)
            case m.BuildWonder():
                source, target = Spot.WONDERS, targets.site(move.island)
            case m.ReturnPrince():
                source = keys.Princes(self._seat, move.people, move.district)
                target = targets.court()
                yield Gesture(source, None, play)
            case m.Discard():
                source, target = keys.Cards(move.people), targets.pile(Spot.DISCARDS)
            case _:
                return
        yield Gesture(source, target, play, preview=self._preview([move]))

    def _card_gestures(self) -> Iterator[Gesture]:
        within_reach = _privilege_payments(self._world)
        for move in sorted(within_reach, key=lambda move: move.cost):
            ways = within_reach[move]
            tag, text = art.price_tag(move.cost, len(ways[0])), self._preview([*ways[0], move])
            for source, target in self._card_drags(move):
                outcome = _pay_with_privileges(move, ways, target, self._targets)
                yield Gesture(source, target, outcome, tag, text, quiet=bool(ways[0]))

    def _card_drags(self, move: m.CardMove) -> Iterator[tuple[Key, Target]]:
        targets, people = self._targets, move.people
        holds_card = self._view.hand[people] or people is self._table.turned_into
        card = [keys.Cards(people)] if holds_card else []
        match move:
            case m.MovePrinces():
                prince = keys.Princes(self._seat, people, move.origin)
                yield prince, targets.district(move.destination)
            case m.Recall():
                yield keys.Princes(self._seat, people, move.district), targets.court()
            case m.AddAtMonument() | m.AddAnywhere():
                for source in (keys.InCourt(people), *card):
                    yield source, targets.district(move.district)
            case m.Raise():
                yield keys.OnScale(people), targets.above(people, from_hand=False)
                for source in card:
                    yield source, targets.above(people, from_hand=True)
            case m.Disgrace():
                for source in (keys.OnScale(people), *card):
                    yield source, targets.below(people)

    def _discard_gestures(self) -> Iterator[Gesture]:
        """Let a player with too many cards end the turn by putting one on the discards."""
        hand = self._view.hand
        in_play = self._table.step is Step.PLAY and m.EndTurn() in self._legal
        if not in_play or sum(hand.values()) <= HAND_LIMIT:
            return
        warning = prompts.left_undone(self._view, self._legal)
        text = partial(
            Tip, _("End your turn"), _("You discard this card, as you may keep only five.")
        )
        for people in filter(hand.__getitem__, PEOPLES):
            outcome = _with_warning(warning, Play((m.EndTurn(), m.Discard(people))))
            pile = self._targets.pile(Spot.DISCARDS)
            yield Gesture(keys.Cards(people), pile, outcome, preview=text, quiet=True)

    def _amendments(self, last: LastMove | None) -> tuple[list[Gesture], list[Button]]:
        """Offer to replace the last move with the rarer move that has the same gesture."""
        match rarer := amendment(last):
            case m.MovePrinces():
                return self._second_prince(rarer)
            case m.AddAnywhere():
                return [], [Button(_("Pay 3 cards instead"), Amend(rarer))]
        return [], []

    def _second_prince(self, move: m.MovePrinces) -> tuple[list[Gesture], list[Button]]:
        game_map, colour = self._table.board.map, self._seats[self._seat].colour
        origin = keys.Princes(self._seat, move.people, move.origin)
        destination = keys.Princes(self._seat, move.people, move.destination)
        amend = Amend(move, (animations.prince_flight(game_map, colour, origin, destination),))
        text = partial(
            Tip,
            _("Move a second prince"),
            _("The card that you just played can move two princes together."),
        )
        target = self._targets.district(move.destination)
        follow = Gesture(origin, target, amend, art.price_tag(0, 0), text)
        return [follow], [Button(_("Bring a second prince"), amend)]

    def _end_turn_with(self, move: Move) -> Outcome:
        """Play a move that ends the turn, after a warning if something valuable is undone."""
        view, legal = self._view, self._legal
        warning = prompts.left_undone(view, legal) or prompts.left_unplayed(view, legal)
        return _with_warning(warning, Play((move,)))

    def _preview(self, plan: Sequence[Move]) -> partial[Tip]:
        return partial(preview, self._world, self._seats, plan)


def _with_warning(warning: str | None, ending: Play) -> Outcome:
    if warning is None:
        return ending
    return after_warning(warning, Button(_("End turn anyway"), ending))


# Privileges, which are offered when a drop needs them, or laid on a card beforehand

_Payment = tuple[UsePrivilege, ...]


def _privilege_payments(world: UtopiaState) -> dict[CardMove, list[_Payment]]:
    """Return each card move within reach, with all ways to it that use the fewest privileges."""
    found: dict[CardMove, list[_Payment]] = {}
    frontier: list[tuple[UtopiaState, _Payment]] = [(world, ())]
    for state, spent in frontier:
        for move in state.legal_moves():
            if isinstance(move, UsePrivilege):
                after = state.copy()
                after.apply(move)
                frontier.append((after, (*spent, move)))
            elif isinstance(move, CardMove):
                ways = found.setdefault(move, [])
                if not ways or len(ways[0]) == len(spent):
                    ways.append(spent)
    return found


def _pay_with_privileges(
    move: CardMove, ways: Sequence[_Payment], target: Target, targets: Targets
) -> Outcome:
    """Play the move with its privileges, or first ask which cards to turn if there is a choice."""
    if len({frozenset(Counter(way).items()) for way in ways}) == 1:
        return Play((*ways[0], move))
    return Ask(partial(_ask_which_card, move, ways, 0, target, targets))


def _ask_which_card(
    move: CardMove, ways: Sequence[_Payment], chosen: int, target: Target, targets: Targets
) -> Choice:
    answers: dict[People, Outcome] = {}
    for printed in dict.fromkeys(way[chosen].printed for way in ways):
        rest = [way for way in ways if way[chosen].printed is printed]
        if len(rest) == 1:
            answers[printed] = Play((*rest[0], move))
        else:
            answers[printed] = Ask(
                partial(_ask_which_card, move, rest, chosen + 1, target, targets)
            )
    gestures = [
        gesture
        for printed, answer in answers.items()
        for gesture in (
            Gesture(keys.Cards(printed), None, answer),
            Gesture(Spot.PRIVILEGES, targets.cards(printed), answer),
        )
    ]
    card = words.cards(move.people)
    if chosen:
        prompt = _("Now choose the second card to play as {card}.").format(card=card)
    elif len(ways[0]) > 1:
        prompt = _("That costs both privileges. Choose the first card to play as {card}.").format(
            card=card
        )
    else:
        prompt = _("That costs a privilege. Choose the card to play as {card}.").format(card=card)
    return Choice(prompt, tuple(gestures), props=(highlights.target_highlight(target, aimed=True),))


def _privilege_gestures(legal: Sequence[Move], targets: Targets) -> list[Gesture]:
    """Return the gestures that lay a privilege on a card before it is played."""
    options: dict[People, list[UsePrivilege]] = {}
    for move in legal:
        if isinstance(move, UsePrivilege):
            options.setdefault(move.printed, []).append(move)
    return [
        Gesture(Spot.PRIVILEGES, targets.cards(printed), _use_privilege(moves))
        for printed, moves in options.items()
    ]


def _use_privilege(moves: Sequence[UsePrivilege]) -> Outcome:
    return Play((moves[0],)) if len(moves) == 1 else Ask(partial(_ask_which_people, moves))


def _ask_which_people(moves: Sequence[UsePrivilege]) -> Choice:
    props, gestures = [], []
    for n, move in enumerate(moves):
        centre: Point = (
            places.HAND[0] + (n - (len(moves) - 1) / 2) * 100,
            places.COURT.center().y() + 10,
        )
        face = art.cards(move.people, privileges=1).scaled(art.PILE_SCALE)
        props.append(Sprite(move, face, centre, Depth.FAN))
        gestures.append(Gesture(move, None, Play((move,))))
    prompt = _("Choose the people that {card} should count as.").format(
        card=words.cards(moves[0].printed)
    )
    return Choice(prompt, tuple(gestures), props=tuple(props))
