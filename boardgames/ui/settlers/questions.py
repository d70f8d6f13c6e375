"""The decision that is pending inside an action, a production or a draft."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import sentences, words
from boardgames.settlers import steps as s
from boardgames.settlers.empire import Deal, DealKind
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.piles import DECK_GOODS
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.steps import Task
from boardgames.ui.render.fonts import SMALLEST, Face
from boardgames.ui.render.materials import marker
from boardgames.ui.render.picture import LEFT, Group, Layer, Text
from boardgames.ui.settlers import faces, keys, labels, prompts
from boardgames.ui.settlers.deal_panel import Holding, Strip, deal_panel, has_room_to_glow
from boardgames.ui.settlers.faces import inks
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.panel import CHIP_WIDTH, Chip, chip_panel, chips_can_glow
from boardgames.ui.settlers.targets import Targets, source_of
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.choice import Button, Choice, Gesture, Play
from boardgames.ui.table.sprite import Key, Sprite, Tip

_ICON = 33
_ROOM = CHIP_WIDTH - 16


class Question:
    """Cards are picked where they lie; every other answer is a chip on the panel."""

    def __init__(
        self, view: SettlersView, world: SettlersState, seats: Sequence[Seat], targets: Targets
    ) -> None:
        self._table, self._seats, self._targets = view.table, seats, targets
        self._task: Task[Any] = view.table.agenda[-1]
        self._legal, self._tips = world.legal_moves(), Tips(view, seats)

    def choice(self) -> Choice:
        props, gestures = self._on_the_panel()
        gestures += [gesture for move in self._legal for gesture in self._on_the_table(move)]
        buttons = []
        if m.Decline() in self._legal:
            buttons.append(Button(prompts.declining(self._task.part), Play((m.Decline(),))))
        sources = {gesture.source for gesture in gestures}
        sides = (self._targets.locations(theirs=theirs) for theirs in (False, True))
        crowd = tuple(key for side in sides if not sources.isdisjoint(side) for key in side)
        return Choice(
            self._prompt(), tuple(gestures), tuple(buttons), props=props, crowds={None: crowd}
        )

    def _on_the_panel(self) -> tuple[tuple[Sprite, ...], list[Gesture]]:
        """Answers that lie close together do not glow, or their glows would run into one."""
        titles: dict[type, str] = {s.Pay: _("Pay with"), s.Trade: _("Trade")}
        title = titles.get(type(self._task.part), _("Choose"))
        if holdings := list(self._holdings()):
            props, glow = tuple(deal_panel(title, holdings)), has_room_to_glow(holdings)
        elif chips := [chip for move in self._legal if (chip := self._chip(move))]:
            props, glow = tuple(chip_panel(title, chips)), chips_can_glow(len(chips))
        else:
            return (), []
        moves = (prop.key for prop in props if isinstance(prop.key, Move))
        return props, [Gesture(move, None, Play((move,)), unmarked=not glow) for move in moves]

    def _holdings(self) -> Iterator[Holding]:
        """The deals on offer, by holder and good, as there can be dozens."""
        cards = {move.card for move in self._legal if isinstance(move, m.PickDeal)}
        for seat, empire in enumerate(self._table.empires):
            offered = (deal for deal in empire.deals if deal.card in cards)
            if deals := sorted(offered, key=lambda deal: deal.good.value):
                holder = self._seats[seat] if seat < len(self._seats) else None
                yield holder, list(map(self._strip, deals))

    def _strip(self, deal: Deal) -> Strip:
        move = m.PickDeal(deal.card)
        if deal.kind is DealKind.ATTACK:
            name = labels.Name(_("Attack card"), inks.LIVERY["attack"])
            return Strip(move, deal.good, name, partial(Tip, name.text))
        name = labels.name_of(self._table.set_up, deal.card)
        return Strip(move, deal.good, name, partial(self._tips.card, deal.card))

    def _on_the_table(self, move: Move) -> Iterator[Gesture]:
        part, targets, play = self._task.part, self._targets, Play((move,))
        source: Key
        if isinstance(move, m.PickGood) and isinstance(part, s.GainOne | p.Sift):
            if move.good in HELD or move.good in DECK_GOODS:
                yield Gesture(source_of(move.good), None, play)
        elif isinstance(move, m.PickPlayer):
            yield Gesture(keys.Header(move.seat), None, play)
        elif isinstance(move, m.PickCard):
            foundations = self._table.empires[self._task.seat].foundations
            if move.card in foundations[1:]:
                return  # they are all alike, and lie in one pile
            source = (
                keys.Foundations(self._task.seat)
                if move.card in foundations
                else keys.Card(move.card)
            )
            yield Gesture(source, None, play)
            if isinstance(part, s.Draft | s.Keep):
                yield Gesture(source, targets.hand(), play)
            elif isinstance(part, s.GiveUpHouse | s.DiscardCard):
                yield Gesture(source, targets.on(Spot.DISCARDS), play)
            elif isinstance(part, p.BuildWithoutHouse):
                yield Gesture(source, targets.empire(move.card), play)

    def _chip(self, move: Move) -> Chip | None:
        match move:
            case m.PayWith():
                row = faces.goods_row(move.goods, 0, 0, _ICON, _ROOM)
                return Chip(move, [row], partial(Tip, words.goods(move.goods)))
            case m.PickOption():
                effects = self._task.part.options[move.number - 1]
                row = faces.effects_row(effects, 0, 0, _ICON, _ROOM)
                return Chip(move, [row], partial(Tip, _("You may"), sentences.effects(effects)))
            case m.PickGood() if isinstance(part := self._task.part, s.Trade):
                return _trade_chip(move, part)
            case m.PickGood():
                return self._labelled(
                    move, faces.icon(move.good, 0, 0, _ICON), words.good(move.good)
                )
            case m.StealGood():
                return self._labelled(
                    move, faces.icon(move.good, 0, 0, _ICON), self._name(move.seat)
                )
            case m.PickPlayer():
                return self._labelled(
                    move, marker(self._seats[move.seat].colour), self._name(move.seat)
                )
        return None

    def _labelled(self, move: Move, sign: Layer, label: str) -> Chip:
        left = 8 - CHIP_WIDTH / 2
        line = Text(
            label, left + _ICON + 8, 7, 22, face=Face.BOLD, align=LEFT, max_width=_ROOM - _ICON - 8
        )
        return Chip(move, [Group((sign,), left + _ICON / 2), line], partial(Tip, label))

    def _name(self, seat: int) -> str:
        return self._seats[seat].label if seat < len(self._seats) else _("The rival")

    def _prompt(self) -> str:
        text = prompts.question(self._task.part)
        if (card := self._table.set_up.cards.get(self._task.source or "")) is None:
            return text
        return _("{card}: {question}").format(card=words.card_name(card), question=text)


def _trade_chip(move: m.PickGood, trade: s.Trade) -> Chip:
    """It shows both sides, as what is clicked is given up."""
    label = f"{words.amount(move.good, 1)} → {words.amount(Good.VP, trade.vp)}"
    left = trade.goods.count(move.good)
    lines = [Text(label, 0, 7 if left == 1 else -1, 22, face=Face.BOLD, max_width=_ROOM + 8)]
    if left > 1:
        lines.append(Text(_("{n} left").format(n=left), 0, 17, SMALLEST, face=Face.ITALIC))
    return Chip(move, lines, partial(Tip, label))
