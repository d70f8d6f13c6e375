"""What a player can look through: their own deck, the discards, production and points by card.

An overview is made from a view, so it tells no secret. Piles are sorted, so it tells no order.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from boardgames.core.descriptions import Fact, FactGroup, one_line
from boardgames.core.i18n import _, ngettext
from boardgames.core.seats import Seat
from boardgames.settlers import card_text, rounds, words
from boardgames.settlers.abilities import output_of
from boardgames.settlers.abilities.standing import standing_points
from boardgames.settlers.cards import COMMON, Card, Kind
from boardgames.settlers.goods import Good, Goods, goods_of
from boardgames.settlers.parts import Gain
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ATTACK_CARDS, DealKind, EarnedBy, Table
from boardgames.ui.settlers import art
from boardgames.ui.settlers.card_pictures import pictured
from boardgames.ui.settlers.card_sheet import (
    FOR_COUNTING,
    FOR_READING,
    CardGroup,
    Entry,
    card_sheet,
)
from boardgames.ui.settlers.icons import Formula, Term, effects_formula, goods_formula
from boardgames.ui.settlers.tooltips import (
    TooltipTexts,
    expected_production,
    location_scoring,
    producers,
)
from boardgames.ui.table.sprite import Tip


class Overview(NamedTuple):
    title: str
    groups: Sequence[CardGroup]
    note: str = ""
    is_for_reading: bool = False
    """True if the cards' abilities matter, so that they are drawn as large as they fit."""

    def tip(self) -> Tip:
        """Return the sheet of cards, or a plain note if there are no cards."""
        if not (groups := tuple(group for group in self.groups if group.entries)):
            return Tip(self.title, self.note, on_click=self.tip)
        sizes = FOR_READING if self.is_for_reading else FOR_COUNTING
        said = one_line(*(f"{g.heading}. {_listed(g.entries)}" for g in groups), self.note)
        sheet = card_sheet(self.title, groups, self.note, sizes)
        return Tip(self.title, said, sheet, is_picture_only=True, on_click=self.tip)

    def brief_tip(self) -> Tip:
        """Return only the headings, for a large sprite on which the pointer often rests idly."""
        if not (headings := [f"{group.heading}." for group in self.groups if group.entries]):
            return self.tip()
        lines = *headings, self.note, _("Click it or press Enter to see the cards.")
        return Tip(self.title, "\n".join(lines), on_click=self.tip)

    def facts(self) -> Iterator[Fact]:
        """Yield a line for each group, with its cards as the detail."""
        return (Fact(g.heading, _listed(g.entries)) for g in self.groups if g.entries)

    def card_by_card(self) -> Iterator[FactGroup]:
        """Yield the groups with a line for each card, which has all that is printed on it."""
        for group in self.groups:
            facts = (Fact(_named(e), _printed(e, e.card)) for e in group.entries if e.card)
            yield FactGroup(group.heading, tuple(facts))


def tip_of(overview: Callable[..., Overview], *seat: int) -> Callable[[], Tip]:
    """Return a sprite's tip, for which the overview is made only when somebody looks."""
    return lambda: overview(*seat).tip()


def brief_tip_of(overview: Callable[[int], Overview], seat: int) -> Callable[[], Tip]:
    return lambda: overview(seat).brief_tip()


def _named(entry: Entry) -> str:
    return f"{entry.name} ×{entry.copies}" if entry.copies > 1 else entry.name


def _printed(entry: Entry, card: Card) -> str:
    """Return what a pile's card says. If the copies' deals differ, the entry names them."""
    shared = replace(card, deal=None) if entry.detail else card
    return one_line(card_text.unbuilt(shared), entry.detail)


def _by_kind_and_name(copies: Sequence[Card]) -> tuple[int, str]:
    return list(Kind).index(copies[0].design.kind), words.card_name(copies[0])


def _listed(entries: Iterable[Entry]) -> str:
    said = (f"{_named(e)}: {e.detail.rstrip('.')}" if e.detail else _named(e) for e in entries)
    return "; ".join(said) + "."


class Overviews:
    def __init__(self, view: SettlersView, seats: Sequence[Seat]) -> None:
        self._view, self._table, self._seats = view, view.table, seats
        self._set_up, self._tips = view.table.set_up, TooltipTexts(view, seats)

    # Piles

    def faction_deck(self, seat: int) -> Overview:
        """Return a faction's discards and, only for its own player, the cards not yet drawn."""
        deck, tip = self._set_up.factions[seat], self._tips.deck(self._set_up.factions[seat])
        notes, groups = [tip.text], [self.faction_discards(seat)]
        if seat != self._view.seat:
            notes.append(_("Only its owner can see which cards are left in it."))
        else:
            left, markers = self._view.unseen(deck), self._markers(seat)
            groups.insert(
                0,
                self._pile(_("Cards left in your faction deck (not in drawing order): {n}"), left),
            )
            if markers:
                notes.append(
                    ngettext(
                        "One of these cards lies face down to mark a deal. Nobody knows which.",
                        "{n} of these cards lie face down to mark deals. Nobody knows which.",
                        markers,
                    ).format(n=markers)
                )
                groups[0] = self._pile(_("Faction cards that you have not seen: {n}"), left)
            if not left:
                notes.append(_("This deck is empty."))
        return Overview(tip.title, groups, "\n".join(notes), is_for_reading=True)

    def faction_discards(self, seat: int) -> CardGroup:
        heading = _("{faction}, discarded cards: {n}")
        name = words.name(self._set_up.boards[seat].name)
        return self._pile(heading, self._table.discards[self._set_up.factions[seat]], faction=name)

    def discards(self) -> Overview:
        pile = self._pile(_("Discarded common cards: {n}"), self._table.discards[COMMON])
        note = _("Put a hand card here to raze it for 1 sword.")
        return Overview(_("Discards"), [pile], note, is_for_reading=True)

    def collection(self) -> Overview:
        pile = self._pile(_("Collected cards: {n}"), self._table.collection)
        note = _(
            "You win if you end the game with more faction locations than there are cards here."
        )
        return Overview(_("The rival’s collection"), [pile], note)

    def _markers(self, seat: int) -> int:
        return sum(deal.kind is DealKind.LOCATION for deal in self._table.empires[seat].deals)

    def _pile(self, heading: str, cards: Sequence[str], **more: str) -> CardGroup:
        alike: dict[tuple[str, Goods], list[Card]] = defaultdict(list)
        for card in map(self._set_up.cards.__getitem__, sorted(cards)):
            alike[card.design.id, card.raze].append(card)
        entries = map(self._stack, sorted(alike.values(), key=_by_kind_and_name))
        return CardGroup(heading.format(n=len(cards), **more), tuple(entries))

    def _stack(self, copies: Sequence[Card]) -> Entry:
        """Return one entry for the copies of a card, which may differ in their deals."""
        first, n = copies[0], len(copies)
        count: Formula = (Term(label=f"×{n}"),) if n > 1 else ()
        deals = goods_of(card.deal for card in copies if card.deal)
        if len(set(deals)) <= 1:
            return self._entry(first.key, "", count, n)
        detail = _("The copies of this card have different deal goods: {goods}.").format(
            goods=words.goods(deals)
        )
        return self._entry(first.key, detail, (*count, Term("deal"), *goods_formula(deals)), n)

    # Production

    def board(self, seat: int) -> Overview:
        """Return what a player produces, and the discards that have no pile on the table."""
        tip = self._tips.board(seat)
        title = _("{player}: {faction}").format(player=self._seats[seat].label, faction=tip.title)
        return Overview(title, [self.production(seat), self.faction_discards(seat)], tip.text)

    def production(self, seat: int) -> CardGroup:
        table, cards = self._table, self._set_up.cards
        entries = [_goods_tile(_("Faction board"), self._set_up.boards[seat].produces)]
        if deals := goods_of(deal.good for deal in table.empires[seat].deals):
            entries.append(_goods_tile(_("Deals"), deals))
        for key in producers(table, seat):
            design = cards[key].design
            if all(isinstance(part, Gain) for part in design.effect):
                goods = output_of(table, seat, design.effect)
                entries.append(
                    self._entry(key, words.goods(goods), goods_formula(goods) or _NOTHING)
                )
            else:
                entries.append(
                    self._entry(key, card_text.ability(design), effects_formula(design.effect))
                )
        if upkeep := self._set_up.upkeep[seat]:
            entries.append(_goods_tile(_("Less the upkeep"), upkeep))
        total = words.goods(expected_production(table, seat))
        return CardGroup(_("Production: {goods}").format(goods=total), tuple(entries))

    # Points

    def points(self, seat: int) -> Overview:
        """Return a player's points by card. The groups add up to the score at the end."""
        table, cards, total = self._table, self._set_up.cards, rounds.projected_score
        owned = rounds.owned_locations(table, seat)
        headings = {
            EarnedBy.ABILITY: _("Abilities: {vp}"),
            EarnedBy.RAZE_FIELD: _("Raze fields: {vp}"),
            EarnedBy.DEAL: _("Deals: {vp}"),
        }
        groups = [self._scorers(text, _earned(table, seat, by)) for by, text in headings.items()]
        if start := self._set_up.conditions.of_seat(seat).score:
            tile = _goods_tile(_("Head start"), (Good.VP,) * start)
            groups.append(CardGroup(_("Head start: {vp}").format(vp=words.vp(start)), (tile,)))
        if rest := unexplained_points(table, seat):
            tile = _goods_tile(_("Not recorded"), (Good.VP,) * rest)
            groups.append(CardGroup(_("Scored earlier: {vp}").format(vp=words.vp(rest)), (tile,)))
        kept = {key: standing_points(cards[key].design, at) for key, at in owned.items()}
        built = {key: cards[key].points for key in owned}
        groups += [
            self._scorers(_("Locations, at the end: {vp}"), built),
            self._scorers(_("Hoards and tucked cards, at the end: {vp}"), kept),
        ]
        title = _("{name}: {now} VP now, {end} at the end")
        if table.phase is Phase.OVER:
            title = _("{name}: {now} VP")
        name, now = self._seats[seat].label, table.empires[seat].score
        note = location_scoring(table)
        return Overview(title.format(name=name, now=now, end=total(table, seat)), groups, note)

    def earners(self, seat: int) -> list[tuple[str, int]]:
        """Return what has earned a player's points during play, the best first."""
        table, names = self._table, Counter[str]()
        for earning in table.empires[seat].earnings:
            own = card_text.title(self._set_up, earning.card)
            others = {EarnedBy.RAZE_FIELD: _("Raze fields"), EarnedBy.DEAL: _("Deals")}
            names[others.get(earning.by, own)] += earning.points
        names[_("Head start")] += self._set_up.conditions.of_seat(seat).score
        names[_("Scored earlier")] += unexplained_points(table, seat)
        return (+names).most_common()

    def _scorers(self, heading: str, points: Mapping[str, int]) -> CardGroup:
        copies = self._by_design(dict.fromkeys(points, 1))
        entries = []
        for key, n in self._by_design(points).most_common():
            many = (Term(label=f"×{copies[key]} ="),) * (copies[key] > 1)
            if n:
                signs = (*many, *goods_formula((Good.VP,) * n))
                entries.append(self._entry(key, words.vp(n), signs, copies[key]))
        return CardGroup(heading.format(vp=words.vp(sum(points.values()))), tuple(entries))

    # Entries

    def _by_design(self, amounts: Mapping[str, int]) -> Counter[str]:
        """Add up the amounts of equal cards, under the first of their keys."""
        first, sums = dict[str | Good, str](), Counter[str]()
        for key, amount in amounts.items():
            design = ATTACK_CARDS[key] if key in ATTACK_CARDS else self._set_up.cards[key].design.id
            sums[first.setdefault(design, key)] += amount
        return sums

    def _entry(self, key: str, detail: str, formula: Formula, copies: int = 1) -> Entry:
        if key in ATTACK_CARDS:  # A player can take one from the solo rival as a deal.
            name = card_text.title(self._set_up, key)
            return Entry(name, detail, formula, copies=copies, goods=(ATTACK_CARDS[key],))
        card = pictured(self._set_up.card_set, key)
        style = art.style_of(self._set_up, card.deck)
        return Entry(words.card_name(card), detail, formula, card, style, copies)


_NOTHING = (Term(label="0"),)


def _goods_tile(name: str, goods: Goods) -> Entry:
    return Entry(name, words.goods(goods), (), goods=goods)


def _earned(table: Table, seat: int, by: EarnedBy) -> Counter[str]:
    points = Counter[str]()
    for earning in table.empires[seat].earnings:
        if earning.by is by:
            points[earning.card] += earning.points
    return points


def unexplained_points(table: Table, seat: int) -> int:
    """Return the points that no card accounts for, as when a save has lost its history."""
    final = sum(scored.points for scored in rounds.final_points(table, seat))
    earned = sum(earning.points for earning in table.empires[seat].earnings)
    start = table.set_up.conditions.of_seat(seat).score
    return rounds.projected_score(table, seat) - final - earned - start
