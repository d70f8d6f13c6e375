"""The gestures of a turn. What is legal comes from the rules alone."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import words
from boardgames.settlers.effects.razing import swords_for
from boardgames.settlers.goods import RESOURCES, Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersState
from boardgames.ui.render.geometry import Point
from boardgames.ui.settlers import keys, pictures, prompts
from boardgames.ui.settlers.deal_label import deal_label
from boardgames.ui.settlers.empires import BOARD_WIDTH
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.payments import Payments
from boardgames.ui.settlers.previews import preview
from boardgames.ui.settlers.targets import Targets, source_of
from boardgames.ui.settlers.twice import twice_tab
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
from boardgames.ui.table.sprite import TABLE, Depth, Key, Sprite

_AIMED_AT: dict[Key, bool] = {keys.Held(Good.SWORD): True, Spot.SHIELD: False, Spot.SAMURAI: False}
"""The pieces that go onto one location of many, and whether that is an opponent's."""


class TurnGestures:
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
        crowds = {
            piece: self._targets.locations(theirs=theirs) for piece, theirs in _AIMED_AT.items()
        }
        prompt = prompts.turn(self._table, self._legal)
        return Choice(prompt, gestures, buttons, guides, self._props(), crowds=crowds)

    def _has_price(self, move: Move) -> bool:
        """One that could be paid in several ways, or by dragging a good."""
        if isinstance(move, m.Activate):
            return bool(self._table.set_up.cards[move.card].design.pay)
        if isinstance(move, m.Build | m.MakeDeal):
            return self._table.empires[self._table.turn].supply[Good.GOLD] > 0
        return False

    def _plainly(self, move: Move) -> tuple[Move, ...]:
        return self._payments[move].plainly() if move in self._payments else (move,)

    def _props(self) -> tuple[Sprite, ...]:
        twice = (x for x in self._legal if isinstance(x, m.Activate) and x.times > 1)
        return (*self._hammers(), *map(self._tab, twice))

    def _tab(self, twice: m.Activate) -> Sprite:
        return twice_tab(twice, self._targets.sprites[keys.Card(twice.card)])

    def _hammers(self) -> tuple[Sprite, ...]:
        builds = (keys.Card(move.card) for move in self._legal if isinstance(move, m.Build))
        cards = (self._targets.sprites[key] for key in builds)
        return tuple(
            Sprite(("hammer", card.key), pictures.hammer(), _over_the_cost(card), Depth.TAGS)
            for card in cards
        )

    def _gestures(self, move: Move) -> Iterator[Gesture]:
        targets = self._targets
        match move:
            case m.Build():
                yield self._drag(
                    keys.Card(move.card), targets.empire(move.card), *self._plainly(move)
                )
            case m.MakeDeal():
                yield self._dealing(move)
            case m.Raze():
                card = keys.Card(move.card)
                tag = pictures.price_tag(Good.SWORD, swords_for(self._table, move.card))
                text = partial(preview, self._world, [move])
                yield Gesture(keys.Held(Good.SWORD), targets.on(card), Play((move,)), tag, text)
                if self._table.holder(move.card) is None:
                    discards = targets.on(Spot.DISCARDS, inner=True)
                    yield Gesture(card, discards, Play((move,)), tag, text, unmarked=True)
            case m.Activate(times=1):
                yield Gesture(keys.Card(move.card), None, Play(self._plainly(move)))
                yield from self._paying_onto(move, targets.on(keys.Card(move.card)))
            case m.Activate():
                yield Gesture(move, None, Play(self._plainly(move)))
                if move in self._payments and self._payments[move].may_add_gold:
                    tab, plan = targets.tab(self._tab(move)), self._payments[move].with_more_gold()
                    yield self._drag(keys.Held(Good.GOLD), tab, *plan, unmarked=True)
            case m.Exchange():
                # The tag says it all, and a preview would cover the neighbouring piles.
                pile = targets.on(source_of(move.good))
                tag = pictures.price_tag(Good.WORKER, WORKERS_PER_EXCHANGE)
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

    def _dealing(self, move: m.MakeDeal) -> Gesture:
        target, plan = self._targets.deals(), self._plainly(move)
        has_food = self._table.empires[self._table.turn].supply[Good.FOOD] > 0
        good = self._table.set_up.cards[move.card].deal
        assert good is not None
        on_left = target.spot[0] > TABLE.center().x() + BOARD_WIDTH
        label = deal_label(Good.FOOD if has_food else Good.GOLD, good, on_left=on_left)
        text = partial(preview, self._world, plan)
        return Gesture(keys.Card(move.card), target, Play(plan), label, text, unmarked=True)

    def _paying_onto(self, move: m.Activate, card: Target) -> Iterator[Gesture]:
        """Any good that can pay may be dragged."""
        if (payments := self._payments.get(move)) is not None:
            for good in payments.goods:
                yield self._drag(keys.Held(good), card, *payments.using(good), unmarked=True)

    def _gold_onto_hand_cards(self) -> Iterator[Gesture]:
        """The way to spend gold although the resources would do."""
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
            question = partial(Choice, _("What shall the gold pay for?"), buttons=buttons)
            yield Gesture(gold, target, Ask(question), unmarked=True)

    def _exchanging_the_rest(self) -> Iterator[Button]:
        """One click in place of the same drag again and again."""
        pairs = self._table.empires[self._table.turn].supply[Good.WORKER] // WORKERS_PER_EXCHANGE
        if not (isinstance(self._last, m.Exchange) and pairs > 1):
            return
        # A rival's feature may ask something in between, and a card is better seen first.
        trial, plan = self._world.copy(), (self._last,) * pairs
        for move in plan:
            if self._last.good not in RESOURCES or move not in trial.legal_moves():
                return
            trial.apply(move)
        label = _("Also buy {goods}").format(goods=words.goods((self._last.good,) * pairs))
        yield Button(label, Play(plan))

    def _passing(self) -> Outcome:
        """After one warning, if something valuable is left undone."""
        passing = Play((m.Pass(),))
        if (text := prompts.left_undone(self._table, self._legal)) is None:
            return passing
        return after_warning(text, Button(_("Pass anyway"), passing), self._props())


def _over_the_cost(card: Sprite) -> Point:
    corner = card.bounds.topLeft()
    return corner.x() + 18, corner.y() - 2
