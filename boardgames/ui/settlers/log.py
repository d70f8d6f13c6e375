"""The short lines in the log of Imperial Settlers, and the pieces that they are about."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from boardgames.core.i18n import _
from boardgames.core.state import Event, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers import words
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import Good
from boardgames.settlers.log_text import Placeholders, sentence_for
from boardgames.settlers.table import DealKind, SetUp, Table
from boardgames.ui.settlers import art, keys
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.table.log import NO_BREAK, Span, fill, joined
from boardgames.ui.table.sprite import Key

_LONGEST_UNBROKEN_NAME = 16


def short_line(event: Event, set_up: SetUp, names: Sequence[str]) -> list[Span]:
    """Return the event's sentence with icons in place of goods. Gains and costs become sums."""
    fields, brief = Placeholders(event, set_up, names), _brief_sentence(event)

    def spans_for(placeholder: str) -> list[Span]:
        sign = placeholder[0] if placeholder[0] in "+−" else ""
        placeholder = placeholder.removeprefix(sign)
        if cards := fields.cards(placeholder):
            return joined((_card(set_up, key) for key in cards), ", ")
        if goods := fields.goods(placeholder):
            return joined(_good(good, f"{sign}{n}") for good, n in Counter(goods).items())
        return [Span(str(fields[placeholder]), is_player=placeholder in ("name", "other"))]

    template = brief or (sentence_for(event, set_up) or "").removesuffix(".")
    return list(fill(template, spans_for))


def _brief_sentence(event: Event) -> str | None:
    """A sign in a placeholder is put before each of its amounts."""
    match event:
        case e.Gained() if event.goods:
            return "{name} {+goods} {card}" if event.source else "{name} {+goods}"
        case e.Scored(reason=e.Reason.PLAY | e.Reason.ABILITY) if event.points > 0:
            return "{name} {+points} {card}" if event.source else "{name} {+points}"
        case e.Paid() if event.goods:
            return "{name} {−goods}"
        case e.Triggered():
            return _("{name} triggers {card}")
        case e.DealMade() if event.deal.kind is DealKind.CARD:
            return _("{name} makes a deal: {card} for {good}")
    return None


def _card(set_up: SetUp, key: str) -> Span:
    name = words.card_name(set_up.cards[key])
    kept_whole = name.replace(" ", NO_BREAK) if len(name) <= _LONGEST_UNBROKEN_NAME else name
    return Span(kept_whole, card=partial(art.face, set_up, key, Size.FULL))


def _good(good: Good, amount: str) -> Span:
    return Span(amount, f"settlers/icons/{good.replace('_', '-')}")


def pieces_of(event: Event, table: Table, host: int) -> Iterator[Key]:
    """Yield the keys of the cards that an event names, and of the places that it has changed."""
    fields = Placeholders(event, table.set_up, ())
    sentence = sentence_for(event, table.set_up) or ""
    for placeholder in ("card", "cards", "under"):
        if f"{{{placeholder}}}" in sentence:
            yield from (_place_of(card, table) for card in fields.cards(placeholder))
    match event:
        case e.Gained() | e.Paid():
            yield from _supply(event.seat, event.goods, host)
        case e.CleanedUp():
            yield from _supply(event.seat, event.stored, host)
        case e.Exchanged():
            yield from _supply(event.seat, [Good.WORKER], host)
        case e.Stolen():
            yield from _supply(event.seat, [event.good], host)
            yield from _supply(event.victim, [event.good], host)
        case e.Scored():
            yield keys.Marker(event.seat)
        case e.DealDiscarded() | e.DealTaken():
            yield from (keys.Deals(event.seat), keys.Deals(event.holder))
        case e.GivenUp(was_foundation=True):
            yield keys.Foundations(event.seat)
        case e.AttackRevealed():
            yield from (keys.Card(event.card), Spot.ATTACK_DECK)
        case e.AttackMissed():
            yield Spot.ATTACK_DECK
        case e.DeckReshuffled():
            yield Spot.COMMON_DECK
        case e.GameEnded():
            yield from map(keys.Marker, event.winners)
    if isinstance(event, PlayerEvent):
        yield keys.Board(host) if event.seat == host else keys.Plaque(event.seat)


def _supply(seat: int, goods: Iterable[Good], host: int) -> Iterable[Key]:
    return map(keys.Held, goods) if seat == host else [keys.Plaque(seat)]


def _place_of(card: str, table: Table) -> Key:
    """Return the key of the pile that a card lies in for all to see, or else the card's own."""
    if card in table.discards[COMMON]:
        return Spot.DISCARDS
    if card in table.collection:
        return Spot.COLLECTION
    for seat, empire in enumerate(table.empires):
        if card in empire.foundations:
            return keys.Foundations(seat)
        if any(deal.card == card for deal in empire.deals):
            return keys.Deals(seat)
        for key, location in empire.locations.items():
            if card in location.tucked:
                return keys.Card(key)
    return keys.Card(card)
