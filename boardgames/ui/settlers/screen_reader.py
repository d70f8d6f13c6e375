"""Describes Imperial Settlers for a screen reader. It is given a view, so it tells no secret."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from boardgames.core.descriptions import Fact, FactGroup, one_line
from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.settlers import card_text
from boardgames.settlers import moves as m
from boardgames.settlers.cards import COMMON
from boardgames.settlers.solo import RIVAL
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.table import ATTACK, ATTACK_CARDS
from boardgames.ui.settlers import keys
from boardgames.ui.settlers.overviews import Overview, Overviews
from boardgames.ui.settlers.tooltips import TooltipTexts, preview
from boardgames.ui.table import common_art
from boardgames.ui.table.presenter import TableDescription, world_of
from boardgames.ui.table.sprite import Key, fact_of


class SettlersDescription(TableDescription):
    def __init__(self, view: SettlersView, seats: Sequence[Seat], hand: Sequence[str]) -> None:
        """`hand` is the view's hand, in the order in which it lies on the table."""
        self._hand = hand
        self._view, self._table, self._seats = view, view.table, seats
        self._set_up, self._tips = view.table.set_up, TooltipTexts(view, seats)
        self._overviews = Overviews(view, seats)

    def sections(self) -> Iterator[FactGroup]:
        view, table = self._view, self._table
        played = [task.source for task in table.pending_cards() if task.source]
        yield FactGroup(_("Being played"), self._cards(played))
        yield FactGroup(_("The draft"), self._cards(table.offer))
        yield FactGroup(_("Cards to choose from"), self._cards(view.looking_at))
        if view.seat is not None:
            hand = tuple(self._card(key, view.hand) for key in self._hand)
            yield FactGroup(_("Your hand"), hand or (common_art.empty_hand_in_words(),))
        for seat in table.clockwise(view.seat or 0):
            title = _("The empire of {name}").format(name=self._seats[seat].label)
            yield FactGroup(title, tuple(self._empire(seat)))
        if self._set_up.is_solo:
            yield FactGroup(_("The rival"), tuple(self._rival()))
        yield FactGroup(_("Changed conditions"), tuple(map(Fact, self._tips.changes())))
        deck = Fact(_("Common deck"), common_art.deck_in_words(view.deck_sizes[COMMON]))
        yield FactGroup(_("General supply"), (deck,))
        yield from self._overviews.discards().card_by_card()
        for seat in table.clockwise(view.seat or 0):
            yield from self._overviews.faction_deck(seat).card_by_card()

    def result_of(self, move: Move) -> str:
        if isinstance(move, m.Pass):
            return _("Passing ends the round for you.")
        # The move's own description says it all.
        if self._table.agenda or isinstance(move, m.EndTurn | m.Exchange):
            return ""
        return one_line(preview(self._world, [move]).text)

    def piece(self, key: Key) -> Fact | None:
        if not isinstance(key, keys.Card):
            return None
        card, holder = self._card(key.key, [key.key]), self._table.holder(key.key)
        if holder is None or holder == self._view.seat:
            return card
        name = self._seats[holder].label if holder < len(self._seats) else _("the rival")
        return Fact(card.text, one_line(_("Owner: {name}.").format(name=name), card.detail))

    @cached_property
    def _world(self) -> SettlersState:
        return world_of(self._view)

    def _cards(self, place: Sequence[str]) -> tuple[Fact, ...]:
        return tuple(self._card(key, place) for key in place)

    def _card(self, key: str, place: Sequence[str]) -> Fact:
        title = card_text.numbered_title(self._set_up, key, place)
        if key in ATTACK_CARDS:
            return Fact(title, self._tips.card(key).text)
        card = self._set_up.cards[key]
        if self._table.holder(key) is None:
            return Fact(title, card_text.unbuilt(card))
        return Fact(title, one_line(card_text.built(card), *self._tips.state_of(key)))

    def _empire(self, seat: int) -> Iterator[Fact]:
        empire, tips = self._table.empires[seat], self._tips
        yield fact_of(tips.player(seat))
        yield fact_of(tips.board(seat))
        yield from Overview("", [self._overviews.production(seat)]).facts()
        yield from self._overviews.points(seat).facts()
        if empire.has_shield:
            yield Fact(_("The shield is in the supply."))
        if empire.deals:
            yield fact_of(tips.deals(seat))
        if empire.foundations:
            yield fact_of(tips.foundations(len(empire.foundations)))
        yield from self._cards(list(empire.locations))

    def _rival(self) -> Iterator[Fact]:
        table, tips = self._table, self._tips
        rival = table.empires[RIVAL]
        yield fact_of(tips.rival())
        yield from self._cards(list(rival.locations))
        line = ", ".join(card_text.title(self._set_up, deal.card) for deal in rival.deals)
        yield Fact(_("Attack line, from the front"), line)
        deck, left = tips.attack_deck(), common_art.deck_in_words(self._view.deck_sizes[ATTACK])
        yield Fact(deck.title, one_line(left, deck.text))
        collection = self._overviews.collection().tip()
        yield Fact(collection.title, one_line(tips.race(), collection.text))
