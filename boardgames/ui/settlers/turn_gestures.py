"""The gestures of a turn. What is legal comes from the rules alone."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import partial

from boardgames.core.game import Move
from boardgames.core.i18n import _, alternatives
from boardgames.settlers import moves as m
from boardgames.settlers import words
from boardgames.settlers.effects.razing import swords_for
from boardgames.settlers.goods import RESOURCES, Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.piles import DECK_GOODS
from boardgames.settlers.rounds import stored_goods
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ROUNDS
from boardgames.ui.paint.geometry import Point
from boardgames.ui.settlers import keys, pictures
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.payments import Payments
from boardgames.ui.settlers.previews import preview
from boardgames.ui.settlers.targets import Targets, source_of
from boardgames.ui.settlers.twice import twice_tab
from boardgames.ui.table.choice import Ask, Button, Choice, Gesture, Outcome, Play, Target
from boardgames.ui.table.sprite import Depth, Key, Sprite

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
        guides = {piece: self._guide(piece, of_piece) for piece, of_piece in outcomes.items()}
        buttons = (*self._exchanging_the_rest(), button)
        crowds = {
            piece: self._targets.locations(theirs=theirs) for piece, theirs in _AIMED_AT.items()
        }
        return Choice(self._prompt(), gestures, buttons, guides, self._props(), crowds=crowds)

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
                yield self._drag(
                    keys.Card(move.card), targets.deals(), *self._plainly(move), unmarked=True
                )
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
        if (text := self._undone_with_a_card() or self._idle_workers()) is None:
            return passing
        anyway = Button(_("Pass anyway"), passing)
        return Ask(partial(Choice, text, buttons=(anyway,), props=self._props(), is_warning=True))

    def _idle_workers(self) -> str | None:
        """Workers go back with the round, and a card that they buy would stay."""
        table = self._table
        buys_card = any(m.Exchange(good) in self._legal for good in DECK_GOODS)
        if not buys_card or table.round == ROUNDS or Good.WORKER in stored_goods(table, table.turn):
            return None
        return _("You can still exchange workers for a card. A pass is final for this round.")

    def _undone_with_a_card(self) -> str | None:
        warnings: dict[type, str] = {
            m.Build: _("You can still build {card}. A pass is final for this round."),
            m.Activate: _("You can still use {card}. A pass is final for this round."),
            m.HoardGood: _("You can still hoard on {card}. A pass is final for this round."),
        }
        if self._table.round < ROUNDS:
            warnings[m.MakeDeal] = _(
                "You can still make a deal with {card}. A pass is final for this round."
            )
        with_card = [
            x for x in self._legal if isinstance(x, m.Build | m.Activate | m.HoardGood | m.MakeDeal)
        ]
        undone = next((x for kind in warnings for x in with_card if type(x) is kind), None)
        if undone is None:
            return None
        name = words.mention(self._table.set_up.cards[undone.card])
        return warnings[type(undone)].format(card=name)

    def _prompt(self) -> str:
        kinds = {type(move) for move in self._legal}
        if self._table.acted and m.Exchange in kinds:
            return _("Exchange more workers if you like, then end your turn.")
        if self._table.acted and m.PutShield in kinds:
            return _("Put your shield on a location if you like, then end your turn.")
        if self._table.acted:
            return _("Make a free move with what glows if you like, then end your turn.")
        ways = [way for way, its_kinds in _ways_to_act().items() if kinds & its_kinds]
        if not ways:
            return _("You have no action left. Pass.")
        return _("Take one action: {ways}.").format(ways=alternatives(ways))

    def _guide(self, piece: Key, outcomes: Sequence[Outcome]) -> str:
        kinds = {type(outcome.moves[0]) for outcome in outcomes if isinstance(outcome, Play)}
        if isinstance(piece, keys.Card) and not (m.Build in kinds or self._table.acted):
            reason = self._world.why_not(m.Build(piece.key))
            return " ".join(
                (_("It cannot be built. {reason}").format(reason=reason), *_uses(kinds))
            )
        if piece == keys.Held(Good.GOLD) and m.HoardGood not in kinds:
            return _("Drop it on a lit card to pay for that with gold.")
        if m.Raze in kinds and isinstance(piece, keys.Held):
            return " ".join((_("Raze a lit card for the swords shown."), *_uses(kinds - {m.Raze})))
        if isinstance(piece, keys.Held):
            kinds -= {m.Build, m.MakeDeal}
        return " ".join(_uses(kinds))


def _ways_to_act() -> dict[str, set[type]]:
    return {
        _("drag a card"): {m.Build, m.MakeDeal},
        _("raze with a sword"): {m.Raze},
        _("drag workers to a pile"): {m.Exchange},
        _("click an action location"): {m.Activate},
    }


def _uses(kinds: Collection[type]) -> list[str]:
    uses = {
        m.Build: _("Drop it in your empire to build it."),
        m.MakeDeal: _("On top of your board, it makes a deal."),
        m.Raze: _("On the discards, it is razed."),
        m.TuckCard: _("Under the lit location, it is tucked away."),
        m.Exchange: _("Two workers buy a resource or a card from a lit pile."),
        m.Activate: _("On a lit action location, it pays for one use."),
        m.HoardGood: _("On a lit hoard, it is put away for good."),
        m.PutShield: _("Choose the location to protect this round: razing it will take 3 swords."),
        m.PutSamurai: _("Choose the location to guard for good: razing it will take 3 swords."),
    }
    return [text for kind, text in uses.items() if kind in kinds]


def _over_the_cost(card: Sprite) -> Point:
    corner = card.bounds.topLeft()
    return corner.x() + 18, corner.y() - 2
