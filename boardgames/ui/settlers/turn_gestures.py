"""The gestures of a turn. What is legal comes from the rules alone."""

from collections.abc import Iterator, Sequence
from functools import partial

from boardgames.core.game import Move
from boardgames.core.i18n import _
from boardgames.settlers import moves as m
from boardgames.settlers import words
from boardgames.settlers.effects.razing import swords_for
from boardgames.settlers.events import Paid
from boardgames.settlers.goods import Good
from boardgames.settlers.state import SettlersState
from boardgames.ui.settlers import keys, pictures
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.previews import preview
from boardgames.ui.settlers.targets import Targets, source_of
from boardgames.ui.table.choice import Ask, Button, Choice, Gesture, Outcome, Play, Target
from boardgames.ui.table.sprite import Key


class TurnGestures:
    def __init__(self, world: SettlersState, targets: Targets) -> None:
        self._world, self._table, self._targets = world, world.table, targets
        self._legal = world.legal_moves()

    def choice(self) -> Choice:
        gestures = tuple(gesture for move in self._legal for gesture in self._gestures(move))
        if self._table.acted:
            button = Button(_("End turn"), Play((m.EndTurn(),)), primary=True)
        else:
            button = Button(_("Pass"), self._passing(), primary=len(self._legal) == 1)
        guides = {gesture.source: self._guide(gesture.source) for gesture in gestures}
        return Choice(self._prompt(), gestures, (button,), guides)

    def _gestures(self, move: Move) -> Iterator[Gesture]:
        targets = self._targets
        match move:
            case m.Build():
                yield self._drag(keys.Card(move.card), targets.empire(move.card), move)
            case m.MakeDeal():
                yield self._drag(keys.Card(move.card), targets.deals(), move)
            case m.Raze():
                card, tag = (
                    keys.Card(move.card),
                    pictures.sword_tag(swords_for(self._table, move.card)),
                )
                text = partial(preview, self._world, [move])
                yield Gesture(keys.Held(Good.SWORD), targets.on(card), Play((move,)), tag, text)
                if self._table.holder(move.card) is None:
                    discards = targets.on(Spot.DISCARDS, inner=True)
                    yield Gesture(card, discards, Play((move,)), tag, text, unmarked=True)
            case m.Activate(times=1):
                yield Gesture(keys.Card(move.card), None, self._using(move))
                yield from self._paying_onto(move)
            case m.Exchange():
                yield self._drag(keys.Held(Good.WORKER), targets.on(source_of(move.good)), move)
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

    def _using(self, once: m.Activate) -> Outcome:
        twice = m.Activate(once.card, 2)
        if twice not in self._legal:
            return Play((once,))
        name = words.card_name(self._table.set_up.cards[once.card])
        buttons = Button(_("Once"), Play((once,))), Button(_("Twice"), Play((twice,)), primary=True)
        question = _("Use {card} once, or twice for twice the cost?").format(card=name)
        return Ask(partial(Choice, question, buttons=buttons))

    def _paying_onto(self, move: m.Activate) -> Iterator[Gesture]:
        """Any good that can pay may be dragged. If that leaves one plain way to pay, so be it."""
        price = self._table.set_up.cards[move.card].design.pay
        if not price:
            return
        after = self._world.copy()
        paid = [event.goods for event in after.apply(move) if isinstance(event, Paid)][:1]
        ways = paid or [way.goods for way in after.legal_moves() if isinstance(way, m.PayWith)]
        for good in dict.fromkeys(good for way in ways for good in way):
            fitting = [way for way in ways if good in way]
            plainest = [
                way for way in fitting if way.count(Good.GOLD) == fitting[0].count(Good.GOLD)
            ]
            payment: Sequence[Move] = (
                [m.PayWith(plainest[0])] if not paid and len(plainest) == 1 else []
            )
            target = self._targets.on(keys.Card(move.card))
            yield self._drag(keys.Held(good), target, move, *payment, unmarked=True)

    def _passing(self) -> Outcome:
        """After one warning, if something that scores is left undone."""
        cards = self._table.set_up.cards
        for kind, warning in (
            (m.Build, _("You can still build {card}. A pass is final for this round.")),
            (m.Activate, _("You can still use {card}. A pass is final for this round.")),
        ):
            for move in self._legal:
                if isinstance(move, m.Build | m.Activate) and type(move) is kind:
                    text = warning.format(card=words.card_name(cards[move.card]))
                    anyway = Button(_("Pass anyway"), Play((m.Pass(),)))
                    return Ask(partial(Choice, text, buttons=(anyway,), is_warning=True))
        return Play((m.Pass(),))

    def _prompt(self) -> str:
        kinds = {type(move) for move in self._legal}
        if self._table.acted and m.Exchange in kinds:
            return _("Exchange more workers if you like, then end your turn.")
        if self._table.acted and m.PutShield in kinds:
            return _("Put your shield on a location if you like, then end your turn.")
        if self._table.acted:
            return _("Make a free move with what glows if you like, then end your turn.")
        if kinds.isdisjoint((m.Build, m.MakeDeal, m.Raze, m.Activate, m.Exchange)):
            return _("You have no action left. Pass.")
        return _("Take one action: drag a card, a sword or workers, or click an action location.")

    def _guide(self, piece: Key) -> str:
        match piece:
            case keys.Card(key):
                uses = {
                    m.Build(key): _("Drop it in your empire to build it."),
                    m.MakeDeal(key): _("On top of your board, it makes a deal."),
                    m.Raze(key): _("On the discards, it is razed for 1 sword."),
                }
                tucks = _("Tuck it under the lit location.")
                return " ".join(text for move, text in uses.items() if move in self._legal) or tucks
            case keys.Held(Good.SWORD):
                return _("Raze a lit card for the swords shown, or pay for an action.")
            case keys.Held(Good.WORKER):
                return _("Two workers buy a good or a card from a lit pile; or pay for an action.")
            case keys.Held():
                return _("Put it on a lit location.")
        return _("Choose the location to protect: razing it will take 3 swords.")
