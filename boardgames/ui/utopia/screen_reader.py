"""Describes Utopia's table for a screen reader. It is given a view, so it can tell no secret."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from boardgames.core.descriptions import Fact, FactGroup, one_line
from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.table import common_art
from boardgames.ui.table.presenter import TableDescription, world_of
from boardgames.ui.table.sprite import Key, fact_of
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.tooltips import TooltipTexts, preview
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.material import PEOPLES, Island
from boardgames.utopia.state import UtopiaState, UtopiaView
from boardgames.utopia.words import capital


class UtopiaDescription(TableDescription):
    def __init__(self, view: UtopiaView, seats: Sequence[Seat]) -> None:
        self._view, self._table, self._seats = view, view.table, seats
        self._tips = TooltipTexts(view, seats)

    def sections(self) -> Iterator[FactGroup]:
        table, tips = self._table, self._tips
        if self._view.seat is not None:
            yield FactGroup(_("Your hand"), tuple(self._hand()))
        yield FactGroup(_("Players"), tuple(fact_of(tips.plaque(seat)) for seat in table.standing))
        scale = (Fact(tips.prestige(people).title) for people in reversed(table.scale))
        yield FactGroup(_("Prestige"), tuple(scale))
        yield FactGroup(_("Guests"), tuple(self._guests()))
        for island in table.board.islands:
            yield FactGroup(capital(words.island(island)), tuple(self._island(island)))
        yield FactGroup(_("Beside the board"), tuple(self._supplies()))

    def result_of(self, move: Move) -> str:
        if isinstance(move, m.DrawSurprise):
            return self._tips.bag().text.splitlines()[0]
        if isinstance(move, m.EndTurn | m.NameRival):  # What follows these moves is not known yet.
            return ""
        return one_line(preview(self._world, self._seats, [move]).text)

    def piece(self, key: Key) -> Fact | None:
        match key:
            case keys.District(district) if district in self._table.board.districts:
                return self._district(district)
            case keys.Princes(seat, people, district):
                count = self._table.princes[seat][people].count(district)
                where = _("{princes} in {district}").format(
                    princes=self._tips.princes(seat, people, count).title,
                    district=words.district(self._table.board, district),
                )
                return Fact(where)
            case keys.Waiting(guest):
                return Fact(words.guest_for_island(guest))
        return None

    @cached_property
    def _world(self) -> UtopiaState:
        return world_of(self._view)

    def _hand(self) -> Iterator[Fact]:
        held = [Fact(capital(words.cards(p, n))) for p, n in self._view.hand.items() if n]
        yield from held or [common_art.empty_hand_in_words()]

    def _guests(self) -> Iterator[Fact]:
        table = self._table
        if table.surprise is not None:
            yield Fact(words.guest_for_island(table.surprise), _("This is the surprise guest."))
        yield from (Fact(words.guest_for_island(guest)) for guest in table.waiting)
        n = table.bag_size
        in_bag = ngettext("{n} guest is in the bag.", "{n} guests are in the bag.", n)
        yield Fact(in_bag.format(n=n), one_line(*self._tips.bag().text.splitlines()[1:]))

    def _island(self, island: Island) -> Iterator[Fact]:
        site, is_built = self._tips.site(island), island in self._table.wonders
        yield Fact(site.title, "" if is_built else _("It has not been built."))
        if not is_built:
            yield from map(Fact, self._tips.contenders(island))
        for district, lies_on in self._table.board.island_of.items():
            if lies_on is island:
                yield self._district(district)

    def _district(self, district: str) -> Fact:
        occupants = one_line(*self._occupants(district)) or _("There are no princes here.")
        name = words.district(self._table.board, district)
        return Fact(name, one_line(occupants, self._tips.district(district).text))

    def _occupants(self, district: str) -> Iterator[str]:
        table = self._table
        for seat, player in enumerate(self._seats):
            court = table.princes[seat]
            pieces = [
                words.princes_as_subject(p, n) for p in PEOPLES if (n := court[p].count(district))
            ]
            if (monument := table.monuments.get(district)) and monument.owner == seat:
                pieces.insert(0, words.monument(monument.people))
            if pieces:
                yield _("{name}: {pieces}.").format(name=player.label, pieces=listing(pieces))

    def _supplies(self) -> Iterator[Fact]:
        table = self._table
        if table.turned_into is not None:
            turned = _("Under a privilege: {cards}.").format(cards=words.mixed_cards(table.turned))
            counts = _("They count for the {people}.").format(
                people=words.people(table.turned_into)
            )
            yield Fact(turned, counts)
        yield Fact(common_art.deck_in_words(self._view.deck_size))
        yield fact_of(self._tips.discards())
        left = ", ".join(f"{words.people(p)} {table.monuments_left(p)}" for p in PEOPLES)
        yield Fact(_("Monuments left to build"), left)
