"""Turns the legal moves of Imperial Settlers into drags, clicks and buttons.

This decides what a drop does. `turn_choice` serves a turn, and `QuestionGestures` serves a decision
that is pending inside an action, a production or a draft.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.abilities.locations import swords_for
from boardgames.settlers.goods import DECK_GOODS, HELD, RESOURCES, Good, Goods
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.moves import EndTurn
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.steps import Task
from boardgames.settlers.table import Deal, DealKind, Table
from boardgames.ui.render.geometry import Point, centre_of, corners, rounded
from boardgames.ui.settlers import art, card_labels, colours, keys, places, prompts
from boardgames.ui.settlers.answer_panel import (
    DealStrip,
    HeldDeals,
    card_panel,
    chip_for,
    chip_panel,
    chips_can_glow,
    deal_panel,
    deals_can_glow,
    offers_deals_as_cards,
)
from boardgames.ui.settlers.art import BOARD_WIDTH, deal_label
from boardgames.ui.settlers.card_art import cost_of
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.choice_tags import choice_tag
from boardgames.ui.settlers.empire_layout import own_arrangement
from boardgames.ui.settlers.keys import Spot, source_of
from boardgames.ui.settlers.payments import Payments, plans_for_options
from boardgames.ui.settlers.tooltips import TooltipTexts, preview
from boardgames.ui.table.choice import (
    Ask,
    Button,
    Choice,
    Gesture,
    Outcome,
    Play,
    Target,
    after_warning,
)
from boardgames.ui.table.presenter import LastMove
from boardgames.ui.table.sprite import TABLE, Depth, Key, Sprite, Tip

# The places where something can be dropped

_OVER_CARDS = Depth.TAGS - 1
_DEAL_REACH = 64  # This is the margin round the deals. A drop on the rest of the board builds.
_CLEAR_OF_BOARD = 4
_PUT_BACK_MARGIN = 50  # A card that is barely lifted from the hand is not built.


def _row_beside(board: QRectF, place: QRectF, *, on_left: bool) -> QRectF:
    """Return a row's area on one side of the board, or on the other if that one has no room."""
    row = QRectF(places.EMPIRE.x(), place.y(), places.EMPIRE.width(), place.height())
    left, right = QRectF(row), QRectF(row)
    left.setRight(board.left() - _CLEAR_OF_BOARD)
    right.setLeft(board.right() + _CLEAR_OF_BOARD)
    own, other = (left, right) if on_left else (right, left)
    return own if own.width() >= place.width() / 2 else other


class Targets:
    def __init__(self, table: Table, layout: Sequence[Sprite]) -> None:
        self._table, self._seat = table, table.to_move
        self.sprites = {sprite.key: sprite for sprite in layout}

    def on(self, key: Key, *, inner: bool = False) -> Target:
        area = self.sprites[key].bounds
        # The cost is shown between the raze field and the name.
        spot = area.center().x(), area.top() + min(42, area.height() - 18)
        glow, on_wood = rounded(area, 7), key is Spot.DISCARDS
        return Target(key, corners(area), spot, _OVER_CARDS, glow, inner, on_dark_wood=on_wood)

    def tab(self, tab: Sprite) -> Target:
        """Return the target for a tab that lies on a card. It wins over the card."""
        area = tab.bounds
        return Target(tab.key, corners(area), tab.at, tab.z + 1, rounded(area, 14), inner=True)

    def locations(self, *, theirs: bool) -> tuple[Key, ...]:
        """Return the keys of the player's own locations, or of all the opponents'."""
        empires = enumerate(self._table.empires)
        chosen = (empire for seat, empire in empires if (seat != self._seat) == theirs)
        return tuple(keys.Card(card) for empire in chosen for card in empire.locations)

    def crowd(self, *, theirs: bool) -> tuple[Key, ...]:
        """Return the locations that may be dimmed. Lasting effects have to stay readable."""
        lasting = self._table.set_up.conditions.of_seat(self._seat).lasting
        spared = {keys.Card(effect.key) for effect in lasting}
        return tuple(key for key in self.locations(theirs=theirs) if key not in spared)

    def hand(self) -> Target:
        cloth = corners(places.CLOTH)
        return Target(
            Spot.HAND, cloth, centre_of(places.HAND), _OVER_CARDS, rounded(places.HAND, 10)
        )

    def empire(self, card: str) -> Target:
        """Return the whole empire as a target. The card's slot lights up, or else its row."""
        slot = own_arrangement(self._table, self._seat, [card]).slot(card)
        whole = corners(places.EMPIRE.adjusted(0, 0, 0, -_PUT_BACK_MARGIN))
        lit, spot = slot.bounds, slot.centre
        board = self.sprites[keys.Board(self._seat)]
        if any(self.sprites[key].covers(spot) for key in self.locations(theirs=False)) or (
            lit.intersects(board.bounds)
        ):
            lit = _row_beside(
                board.bounds, lit, on_left=not self._table.set_up.cards[card].is_common
            )
        return Target(Spot.EMPIRE, whole, spot, _OVER_CARDS, rounded(lit, 8), on_dark_wood=True)

    def deals(self) -> Target:
        x, top = self.sprites[keys.Deals(self._seat)].at[0], places.EMPIRE.top()
        reach = QRectF(x - BOARD_WIDTH / 2, top - _DEAL_REACH, BOARD_WIDTH, 3 * _DEAL_REACH)
        # The glow ends above the board's title.
        glow = QRectF(x - BOARD_WIDTH / 2 - 1, top - 2, BOARD_WIDTH + 2, 75)
        return Target(
            keys.Deals(self._seat),
            corners(reach),
            centre_of(glow),
            _OVER_CARDS,
            rounded(glow, 8),
            inner=True,
            on_dark_wood=True,
        )


# The gestures of a turn

_AIMED_AT: dict[Key, bool] = {keys.Held(Good.SWORD): True, Spot.SHIELD: False, Spot.SAMURAI: False}
"""The pieces that are dropped on one location of many, and whether it is an opponent's."""


def turn_choice(world: SettlersState, targets: Targets, last: LastMove | None) -> Choice:
    """Offer a turn's moves. If nobody else is left to move, the next action also ends the turn."""
    choice = _TurnGestures(world, targets, None if last is None else last.move).choice()
    if (after := next_own_turn(world)) is None:
        return choice
    following = _after_end_turn(_TurnGestures(after, targets).choice())
    taken = {(g.source, g.target) for g in choice.gestures}
    further = (g for g in following.gestures if (g.source, g.target) not in taken)
    return replace(
        following,
        prompt=_("You are the only player left in this round. Take another action, or pass."),
        gestures=(*choice.gestures, *further),
        buttons=(*(replace(b, primary=False) for b in choice.buttons), *following.buttons),
    )


def next_own_turn(world: SettlersState) -> SettlersState | None:
    """Return the position after ending the turn, if the same player then moves again."""
    if world.table.agenda or not world.table.acted:
        return None
    after = world.copy()
    after.apply(EndTurn())
    return after if after.to_move == world.to_move else None


def _after_end_turn(choice: Choice) -> Choice:
    return replace(
        choice,
        gestures=tuple(
            replace(g, outcome=_prefixed_with_end_turn(g.outcome)) for g in choice.gestures
        ),
        buttons=tuple(
            replace(b, outcome=_prefixed_with_end_turn(b.outcome)) for b in choice.buttons
        ),
    )


def _prefixed_with_end_turn(outcome: Outcome) -> Outcome:
    match outcome:
        case Play(moves):
            return Play((EndTurn(), *moves))
        case Ask(question):
            return Ask(lambda: _after_end_turn(question()))
    return outcome


class _TurnGestures:
    def __init__(self, world: SettlersState, targets: Targets, last: Move | None = None) -> None:
        self._last = last
        self._world, self._table, self._targets = world, world.table, targets
        self._legal = world.legal_moves()
        self._payments = {
            move: Payments(world, move) for move in self._legal if self._has_price(move)
        }

    def choice(self) -> Choice:
        usual = (gesture for move in self._legal for gesture in self._gestures(move))
        gestures = (*usual, *self._gold_onto_hand_cards())
        if self._table.acted:
            button = Button(_("End turn"), Play((m.EndTurn(),)), primary=True)
        else:
            button = Button(_("Pass"), self._passing(), primary=len(self._legal) == 1)
        outcomes: dict[Key, list[Outcome]] = defaultdict(list)
        for gesture in gestures:
            if gesture.target is not None:
                outcomes[gesture.source].append(gesture.outcome)
        guides = {
            piece: prompts.guide(self._world, piece, ends) for piece, ends in outcomes.items()
        }
        buttons = (*self._exchanging_the_rest(), button)
        crowds = {piece: self._targets.crowd(theirs=theirs) for piece, theirs in _AIMED_AT.items()}
        prompt = prompts.turn(self._table, self._legal)
        return Choice(prompt, gestures, buttons, guides, self._props(), crowds=crowds)

    def _has_price(self, move: Move) -> bool:
        """Return whether a move could be paid for in several ways, or by dragging a good."""
        if isinstance(move, m.Activate):
            return bool(self._table.set_up.cards[move.card].design.pay)
        if isinstance(move, m.Build | m.MakeDeal):
            return self._table.empires[self._table.turn].supply[Good.GOLD] > 0
        return False

    def _cheapest_plan(self, move: Move) -> tuple[Move, ...]:
        return self._payments[move].with_least_gold() if move in self._payments else (move,)

    def _props(self) -> tuple[Sprite, ...]:
        twice = (x for x in self._legal if isinstance(x, m.Activate) and x.times > 1)
        return (*self._hammers(), *map(self._tab, twice))

    def _tab(self, twice: m.Activate) -> Sprite:
        corner = self._targets.sprites[keys.Card(twice.card)].bounds.topLeft()
        text = _("Pay twice and use this location twice, as a single action.")
        at, tip = (corner.x() + 14, corner.y() + 12), partial(Tip, _("Use it twice"), text)
        return Sprite(twice, art.use_twice_tab(), at, Depth.TAGS, tip)

    def _hammers(self) -> Iterator[Sprite]:
        for key in (move.card for move in self._legal if isinstance(move, m.Build)):
            card, cost = (
                self._targets.sprites[keys.Card(key)],
                cost_of(self._table.set_up.cards[key]),
            )
            yield Sprite(
                ("hammer", card.key), art.hammer(), _hammer_position(card, cost), Depth.TAGS
            )

    def _gestures(self, move: Move) -> Iterator[Gesture]:
        targets = self._targets
        match move:
            case m.Build():
                yield self._drag(
                    keys.Card(move.card), targets.empire(move.card), *self._cheapest_plan(move)
                )
                yield from self._onto_foundation(move)
            case m.MakeDeal():
                yield self._dealing(move)
            case m.Raze():
                card = keys.Card(move.card)
                tag = art.price_tag(Good.SWORD, swords_for(self._table, move.card))
                text = partial(preview, self._world, [move])
                yield Gesture(keys.Held(Good.SWORD), targets.on(card), Play((move,)), tag, text)
                if self._table.holder(move.card) is None:
                    discards = targets.on(Spot.DISCARDS, inner=True)
                    yield Gesture(card, discards, Play((move,)), tag, text, unmarked=True)
            case m.Activate(times=1):
                yield Gesture(keys.Card(move.card), None, Play(self._cheapest_plan(move)))
                yield from self._paying_onto(move, targets.on(keys.Card(move.card)))
            case m.Activate():
                yield Gesture(move, None, Play(self._cheapest_plan(move)))
                if move in self._payments and self._payments[move].may_add_gold:
                    tab, plan = targets.tab(self._tab(move)), self._payments[move].with_more_gold()
                    yield self._drag(keys.Held(Good.GOLD), tab, *plan, unmarked=True)
            case m.SendWorker():
                card = keys.Card(move.card)
                yield Gesture(card, None, Play((move,)))
                yield self._drag(keys.Held(Good.WORKER), targets.on(card), move)
            case m.Exchange():
                # The tag gives the price, and a preview would cover the neighbouring piles.
                pile = targets.on(source_of(move.good))
                tag = art.price_tag(Good.WORKER, WORKERS_PER_EXCHANGE)
                yield Gesture(keys.Held(Good.WORKER), pile, Play((move,)), tag)
            case m.PutShield():
                yield self._drag(Spot.SHIELD, targets.on(keys.Card(move.card)), move)
            case m.PutSamurai():
                yield self._drag(Spot.SAMURAI, targets.on(keys.Card(move.card)), move)
            case m.TuckCard():
                under = targets.on(keys.Card(move.under), inner=True)
                yield self._drag(keys.Card(move.card), under, move, unmarked=True)
            case m.HoardGood():
                yield self._drag(keys.Held(move.good), targets.on(keys.Card(move.card)), move)

    def _drag(self, source: Key, target: Target, *plan: Move, unmarked: bool = False) -> Gesture:
        text = partial(preview, self._world, plan)
        return Gesture(source, target, Play(plan), preview=text, unmarked=unmarked)

    def _onto_foundation(self, move: m.Build) -> Iterator[Gesture]:
        """Let a drop on the foundations also answer which location is given up."""
        seat = self._table.turn
        foundations = self._table.empires[seat].foundations
        if not (foundations and self._table.set_up.cards[move.card].houses):
            return
        trial, plan = self._world.copy(), self._cheapest_plan(move)
        for step in plan:
            trial.apply(step)
        if (giving_up := m.PickCard(foundations[0])) in trial.legal_moves():
            pile = self._targets.on(keys.Foundations(seat), inner=True)
            yield self._drag(keys.Card(move.card), pile, *plan, giving_up, unmarked=True)

    def _dealing(self, move: m.MakeDeal) -> Gesture:
        target, plan = self._targets.deals(), self._cheapest_plan(move)
        has_food = self._table.empires[self._table.turn].supply[Good.FOOD] > 0
        good = self._table.set_up.cards[move.card].deal
        assert good is not None
        on_left = target.spot[0] > TABLE.center().x() + BOARD_WIDTH
        label = deal_label(Good.FOOD if has_food else Good.GOLD, good, on_left=on_left)
        text = partial(preview, self._world, plan)
        return Gesture(keys.Card(move.card), target, Play(plan), label, text, unmarked=True)

    def _paying_onto(self, move: m.Activate, card: Target) -> Iterator[Gesture]:
        """Let any good that can pay for an action be dragged onto its card."""
        if (payments := self._payments.get(move)) is not None:
            for good in payments.goods:
                yield self._drag(keys.Held(good), card, *payments.using(good), unmarked=True)
        elif len(self._table.set_up.cards[move.card].alternatives) > 1:
            for good, plan in plans_for_options(self._world, move).items():
                yield self._drag(keys.Held(good), card, *plan, unmarked=True)

    def _gold_onto_hand_cards(self) -> Iterator[Gesture]:
        """Let gold be dragged onto a hand card, to spend it although resources would do."""
        plans: dict[str, list[tuple[Move, ...]]] = defaultdict(list)
        for move, payments in self._payments.items():
            if isinstance(move, m.Build | m.MakeDeal) and payments.may_add_gold:
                plans[move.card].append(payments.with_more_gold())
        for card, (plan, *others) in plans.items():
            gold, target = keys.Held(Good.GOLD), self._targets.on(keys.Card(card))
            if not others:
                yield self._drag(gold, target, *plan, unmarked=True)
                continue
            buttons = Button(_("Build it"), Play(plan)), Button(_("Make a deal"), Play(others[0]))
            question = partial(
                Choice, _("What do you want to pay for with the gold?"), buttons=buttons
            )
            yield Gesture(gold, target, Ask(question), unmarked=True)

    def _exchanging_the_rest(self) -> Iterator[Button]:
        """Offer a button that repeats the last exchange with all the remaining workers."""
        pairs = self._table.empires[self._table.turn].supply[Good.WORKER] // WORKERS_PER_EXCHANGE
        if not (isinstance(self._last, m.Exchange) and pairs > 1):
            return
        # Not for cards, which are better seen first, nor if a rival's feature would interrupt.
        trial, plan = self._world.copy(), (self._last,) * pairs
        for move in plan:
            if self._last.good not in RESOURCES or move not in trial.legal_moves():
                return
            trial.apply(move)
        label = _("Also buy {goods}").format(goods=words.goods((self._last.good,) * pairs))
        yield Button(label, Play(plan))

    def _passing(self) -> Outcome:
        """Pass, after a warning if something valuable is left undone."""
        passing = Play((m.Pass(),))
        if (text := prompts.left_undone(self._table, self._legal)) is None:
            return passing
        return after_warning(text, Button(_("Pass anyway"), passing))


def _hammer_position(card: Sprite, cost: Goods) -> Point:
    """Return a place that hides nothing: between cost and raze field, or above a small card."""
    area = card.bounds
    if area.width() == Size.WORDED.width:
        return area.x() + 89 + 20 * (len(cost) > 3), area.y() + 9
    return area.x() + 18, area.y() - 10


# The answers to a question


class QuestionGestures:
    """The answers to a question. Cards are picked where they lie, and all else on the panel."""

    def __init__(
        self, view: SettlersView, world: SettlersState, seats: Sequence[Seat], targets: Targets
    ) -> None:
        self._table, self._seats, self._targets = view.table, seats, targets
        self._view = view
        self._task: Task[Any] = view.table.agenda[-1]
        self._legal, self._tips = world.legal_moves(), TooltipTexts(view, seats)

    def choice(self) -> Choice:
        props, gestures = self._on_the_panel()
        gestures += [gesture for move in self._legal for gesture in self._on_the_table(move)]
        props += tuple(self._tags())
        buttons = []
        if m.Decline() in self._legal:
            buttons.append(Button(prompts.declining(self._task.part), Play((m.Decline(),))))
        sources = {gesture.source for gesture in gestures}
        sides = (self._targets.crowd(theirs=theirs) for theirs in (False, True))
        crowd = tuple(key for side in sides if not sources.isdisjoint(side) for key in side)
        return Choice(
            self._prompt(), tuple(gestures), tuple(buttons), props=props, crowds={None: crowd}
        )

    def _tags(self) -> Iterator[Sprite]:
        for card in (move.card for move in self._legal if isinstance(move, m.PickCard)):
            lying = self._targets.sprites.get(keys.Card(card))
            if lying is not None and (tag := choice_tag(self._table, card, lying)):
                yield tag

    def _on_the_panel(self) -> tuple[tuple[Sprite, ...], list[Gesture]]:
        """Lay out the panel's answers. If they lie close together, they do not glow."""
        part = self._task.part
        if self._view.looking_at:  # The drawn cards lie there, and the decks themselves answer.
            return (), []
        titles: dict[type, str] = {s.Pay: _("Pay with"), s.Trade: _("Trade")}
        title = titles.get(type(part), _("Choose"))
        deals = [move.card for move in self._legal if isinstance(move, m.PickDeal)]
        if deals and offers_deals_as_cards(self._table):
            panel = card_panel(title, deals, self._table.set_up, self._tips.card, m.PickDeal)
            props, glow = tuple(panel), True
        elif holdings := list(self._holdings()):
            props, glow = tuple(deal_panel(title, holdings)), deals_can_glow(holdings)
        elif chips := [
            chip for move in self._legal if (chip := chip_for(move, part, self._view, self._seats))
        ]:
            props, glow = tuple(chip_panel(title, chips)), chips_can_glow(len(chips))
        else:
            return (), []
        moves = (prop.key for prop in props if isinstance(prop.key, Move))
        return props, [Gesture(move, None, Play((move,)), unmarked=not glow) for move in moves]

    def _holdings(self) -> Iterator[HeldDeals]:
        """Yield the deals on offer, sorted by holder and by good, as there can be dozens."""
        cards = {move.card for move in self._legal if isinstance(move, m.PickDeal)}
        for seat, empire in enumerate(self._table.empires):
            offered = (deal for deal in empire.deals if deal.card in cards)
            if deals := sorted(offered, key=lambda deal: deal.good.value):
                holder = self._seats[seat] if seat < len(self._seats) else None
                yield holder, list(map(self._strip, deals))

    def _strip(self, deal: Deal) -> DealStrip:
        move = m.PickDeal(deal.card)
        if deal.kind is DealKind.ATTACK:
            name = card_labels.CardName(_("Attack card"), colours.DECK["attack"])
            return DealStrip(move, deal.good, name, partial(Tip, name.text))
        name = card_labels.name_of(self._table.set_up, deal.card)
        return DealStrip(move, deal.good, name, partial(self._tips.card, deal.card))

    def _on_the_table(self, move: Move) -> Iterator[Gesture]:
        part, targets, play = self._task.part, self._targets, Play((move,))
        source: Key
        if isinstance(move, m.PickGood) and isinstance(part, s.GainOne | p.Sift):
            if move.good in HELD or move.good in DECK_GOODS:
                yield Gesture(source_of(move.good), None, play)
        elif isinstance(move, m.PickPlayer):
            yield Gesture(keys.Plaque(move.seat), None, play)
        elif isinstance(move, m.PickCard):
            foundations = self._table.empires[self._task.seat].foundations
            if move.card in foundations[1:]:
                return  # Foundations are all alike, so only the first is offered.
            source = keys.Card(move.card)
            if move.card in foundations:
                source = keys.Foundations(self._task.seat)
            yield Gesture(source, None, play)
            if isinstance(part, s.Draft | s.Keep):
                yield Gesture(source, targets.hand(), play)
            elif isinstance(part, s.GiveUpHouse | s.DiscardCard):
                yield Gesture(source, targets.on(Spot.DISCARDS), play)
            elif isinstance(part, p.BuildWithoutHouse):
                yield Gesture(source, targets.empire(move.card), play)

    def _prompt(self) -> str:
        text = prompts.question(self._task.part)
        if (card := self._table.set_up.cards.get(self._task.source or "")) is None:
            return text
        return _("{card}: {question}").format(card=words.card_name(card), question=text)
