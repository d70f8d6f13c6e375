"""Which gesture means which move. What is legal comes from the rules alone."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.table.choice import (
    Amend,
    Button,
    Choice,
    Gesture,
    Outcome,
    Play,
    Target,
    after_warning,
)
from boardgames.ui.table.presenter import LastMove, world_of
from boardgames.ui.table.sprite import Key, Tip
from boardgames.ui.utopia import keys, pictures, privileges, prompts, routes
from boardgames.ui.utopia.keys import Spot
from boardgames.ui.utopia.obvious import amendment
from boardgames.ui.utopia.previews import preview
from boardgames.ui.utopia.targets import Targets
from boardgames.utopia import moves as m
from boardgames.utopia.material import HAND_LIMIT, PEOPLES, Guest
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step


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
            *self._discarding_down(),
            *privileges.laying(self._legal, self._targets),
        ]
        # Where two moves share a gesture, the first is the cheaper; the other amends it.
        gestures: dict[tuple[Key, Key], Gesture] = {}
        for gesture in offered:
            gestures.setdefault((gesture.source, gesture.target and gesture.target.key), gesture)
        if m.DrawSurprise() in self._legal:
            buttons.append(Button(_("Surprise guest"), Play((m.DrawSurprise(),)), apart=True))
        if m.EndTurn() in self._legal:
            buttons.append(Button(_("End turn"), self._ending(m.EndTurn()), primary=True))
        return Choice(
            prompts.prompt(self._view, self._legal, self._seats),
            tuple(gestures.values()),
            tuple(buttons),
            {source: prompts.guide(self._table, source) for source, _target in gestures},
            selected=Spot.SURPRISE if self._table.step is Step.PLACE_SURPRISE else None,
        )

    def _free_gestures(self, move: Move) -> Iterator[Gesture]:
        """For the moves that cost no card."""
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
                source, target, play = (
                    Spot.INVITATION,
                    targets.plaque(move.rival),
                    self._ending(move),
                )
                yield Gesture(keys.Plaque(move.rival), None, play)
            case m.BuildMonument():
                source, target = keys.InTray(move.people), targets.district(move.district)
            case m.BuildWonder():
                source, target = Spot.WONDERS, targets.site(move.island)
            case m.ReturnPrince():
                source, target = (
                    keys.Princes(self._seat, move.people, move.district),
                    targets.court(),
                )
                yield Gesture(source, None, play)
            case m.Discard():
                source, target = keys.Cards(move.people), targets.pile(Spot.DISCARDS)
            case _:
                return
        yield Gesture(source, target, play, preview=self._preview([move]))

    def _card_gestures(self) -> Iterator[Gesture]:
        within_reach = privileges.payments(self._world)
        for move in sorted(within_reach, key=lambda move: move.cost):
            ways = within_reach[move]
            tag, text = pictures.price_tag(move.cost, len(ways[0])), self._preview([*ways[0], move])
            for source, target in self._card_drags(move):
                outcome = privileges.paying(move, ways, target, self._targets)
                yield Gesture(source, target, outcome, tag, text, quiet=bool(ways[0]))

    def _card_drags(self, move: m.CardMove) -> Iterator[tuple[Key, Target]]:
        targets, people = self._targets, move.people
        holds_card = self._view.hand[people] or people is self._table.turned_into
        card = [keys.Cards(people)] if holds_card else []
        match move:
            case m.MovePrinces():
                yield (
                    keys.Princes(self._seat, people, move.origin),
                    targets.district(move.destination),
                )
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

    def _discarding_down(self) -> Iterator[Gesture]:
        """With too many cards to keep, the first one on the pile ends the turn."""
        hand = self._view.hand
        in_play = self._table.step is Step.PLAY and m.EndTurn() in self._legal
        if not in_play or sum(hand.values()) <= HAND_LIMIT:
            return
        warning = prompts.left_undone(self._view, self._legal)
        text = partial(
            Tip, _("End your turn"), _("You discard this card, as you may keep only five.")
        )
        for people in filter(hand.__getitem__, PEOPLES):
            outcome = _warning_once(warning, Play((m.EndTurn(), m.Discard(people))))
            pile = self._targets.pile(Spot.DISCARDS)
            yield Gesture(keys.Cards(people), pile, outcome, preview=text, quiet=True)

    def _amendments(self, last: LastMove | None) -> tuple[list[Gesture], list[Button]]:
        """The rarer of two moves that share a gesture is one more click after the usual one."""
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
        amend = Amend(move, (routes.prince_moving(game_map, colour, origin, destination),))
        text = partial(Tip, _("Come along"), _("The card just played moves two princes."))
        target = self._targets.district(move.destination)
        follow = Gesture(origin, target, amend, pictures.price_tag(0, 0), text)
        return [follow], [Button(_("Bring a second prince"), amend)]

    def _ending(self, move: Move) -> Outcome:
        """A move that ends the turn, after one warning if something valuable is left undone."""
        view, legal = self._view, self._legal
        warning = prompts.left_undone(view, legal) or prompts.left_unplayed(view, legal)
        return _warning_once(warning, Play((move,)))

    def _preview(self, plan: Sequence[Move]) -> partial[Tip]:
        return partial(preview, self._world, self._seats, plan)


def _warning_once(warning: str | None, ending: Play) -> Outcome:
    if warning is None:
        return ending
    return after_warning(warning, Button(_("End turn anyway"), ending))
