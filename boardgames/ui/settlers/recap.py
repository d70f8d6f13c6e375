"""What the recap of Imperial Settlers marks, and what its labels say."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Event, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers import words
from boardgames.settlers.table import SetUp
from boardgames.ui.settlers import art, keys
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.table.presenter import Deed
from boardgames.ui.table.sprite import Key


class Deeds:
    """A player's deeds share one label at their board. What they did to the host gets another."""

    def __init__(self, set_up: SetUp, seats: Sequence[Seat], host: int) -> None:
        self._set_up, self._seats, self._host = set_up, seats, host

    def of(self, event: Event) -> Iterator[Deed]:
        if isinstance(event, PlayerEvent) and event.seat != self._host:
            deed = self._against_host(event) or self._against_rival(event) or self._at_home(event)
        else:
            deed = self._by_solo_rival(event)
        if deed is not None:
            yield deed

    def _name(self, card: str) -> str:
        return words.mention(self._set_up.cards[card])

    def _loss(self, seat: int | None, phrase: str, thing: str = "", mark: Key = None) -> Deed:
        return Deed(seat, phrase, thing, mark, near=keys.Board(self._host), is_loss=True)

    def _lost_card(self, seat: int | None, phrase: str, card: str, mark: Key = None) -> Deed:
        loss = self._loss(seat, phrase, f"\n{self._name(card)}", mark)  # The name gets a row.
        return replace(loss, picture=art.face(self._set_up, card, Size.SLIP))

    def _by_solo_rival(self, event: Event) -> Deed | None:
        match event:
            case e.AttackHit():
                return self._lost_card(None, _("took your {things}"), event.card)
            case e.AttackMissed():
                return Deed(None, _("attacked and missed"), near=keys.Spot.ATTACK_DECK)
            case e.RivalDrafted():
                card, near = keys.Card(event.card), keys.Spot.ATTACK_DECK
                return Deed(None, _("took {things}"), self._name(event.card), card, near)
        return None

    def _against_host(self, event: PlayerEvent) -> Deed | None:
        seat, host = event.seat, self._host
        if _victim(event) != host:
            return None
        match event:
            case e.LocationRazed():
                ruin = keys.Foundations(host) if event.leaves_foundation else None
                return self._lost_card(seat, _("razed your {things}"), event.card, ruin)
            case e.Removed():
                return self._lost_card(seat, _("removed your {things}"), event.card)
            case e.Borrowed():
                phrase = _("borrowed your {things}")
                return self._lost_card(seat, phrase, event.card, keys.Card(event.card))
            case e.Blocked() | e.Looted():
                blocked, looted = _("blocked your {things}"), _("looted your {things}")
                phrase = blocked if isinstance(event, e.Blocked) else looted
                return self._loss(seat, phrase, self._name(event.card), keys.Card(event.card))
            case e.WorkerSent():
                phrase, card = _("sent a worker to your {things}"), keys.Card(event.card)
                return Deed(seat, phrase, self._name(event.card), card, keys.Board(seat))
            case e.Stolen():
                good = words.amount(event.good, 1)
                return self._loss(seat, _("stole {things} from you"), good, keys.Held(event.good))
            case e.DealDiscarded() | e.DealTaken():
                broke, took = _("broke your deal for {things}"), _("took your deal for {things}")
                phrase = took if isinstance(event, e.DealTaken) else broke
                return self._loss(seat, phrase, words.amount(event.deal.good, 1), keys.Deals(host))
        return self._loss(seat, _("made you discard a card"))

    def _against_rival(self, event: PlayerEvent) -> Deed | None:
        if (victim := _victim(event)) in (None, event.seat):
            return None
        assert victim is not None
        name, near = self._seats[victim].label, keys.Board(event.seat)
        match event:
            case e.Intrusion():
                phrase = {
                    e.LocationRazed: _("razed {things}"),
                    e.Removed: _("removed {things}"),
                    e.Borrowed: _("borrowed {things}"),
                    e.Blocked: _("blocked {things}"),
                    e.Looted: _("looted {things}"),
                    e.WorkerSent: _("sent a worker to {things}"),
                }[type(event)]
                thing = _("{name}’s {card}").format(name=name, card=self._name(event.card))
                is_ruin = isinstance(event, e.LocationRazed) and event.leaves_foundation
                mark = keys.Foundations(victim) if is_ruin else keys.Card(event.card)
                return Deed(event.seat, phrase, thing, mark, near)
            case e.Stolen():
                thing = _("{good} from {name}").format(good=words.amount(event.good, 1), name=name)
                return Deed(event.seat, _("stole {things}"), thing, near=near)
            case e.DealDiscarded() | e.DealTaken():
                good = words.amount(event.deal.good, 1)
                thing = _("{name}’s deal for {good}").format(name=name, good=good)
                phrase = (
                    _("took {things}") if isinstance(event, e.DealTaken) else _("broke {things}")
                )
                return Deed(event.seat, phrase, thing, keys.Deals(victim), near)
        return Deed(event.seat, _("made {things} discard a card"), name, near=near)

    def _at_home(self, event: PlayerEvent) -> Deed | None:
        seat, near = event.seat, keys.Board(event.seat)
        match event:
            case e.Built():
                card = keys.Card(event.card)
                return Deed(seat, _("built {things}"), self._name(event.card), card, near)
            case e.DealMade():
                good = words.amount(event.deal.good, 1)
                return Deed(seat, _("made a deal for {things}"), good, keys.Deals(seat), near)
            case e.Passed():
                return Deed(seat, _("passed"), near=near, is_minor=True)
            case e.Exchanged():
                return Deed(seat, _("exchanged workers"), near=near, is_minor=True)
            case e.CardEvent() if phrase := _minor_phrases().get(type(event)):
                card = keys.Card(event.card)
                return Deed(seat, phrase, self._name(event.card), card, near, is_minor=True)
        return None


def _victim(event: Event) -> int | None:
    match event:
        case e.Intrusion() | e.DealDiscarded() | e.DealTaken():
            return event.holder
        case e.Stolen() | e.DiscardDemanded():
            return event.victim
    return None


def _minor_phrases() -> dict[type[Event], str]:
    return {
        e.Drafted: _("took {things}"),
        e.Activated: _("used {things}"),
        e.HandCardRazed: _("razed {things} from their hand"),
        e.LocationRazed: _("razed their own {things}"),
        e.Shielded: _("protected {things}"),
        e.SamuraiPlaced: _("placed a samurai on {things}"),
    }
