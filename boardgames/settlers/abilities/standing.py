"""The abilities that are always in force: storing, trading deals for VP, tucking and hoarding."""

from collections.abc import Iterable

from boardgames.core.i18n import _, alternatives, listing, ngettext
from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.abilities import STANDING, StandingRule, rule_for
from boardgames.settlers.abilities.supply import award
from boardgames.settlers.agenda import Events
from boardgames.settlers.cards import Design
from boardgames.settlers.goods import Good, Goods, Rates, goods_of
from boardgames.settlers.table import BaseState, Location, SetUp, Table


def standing_points(design: Design, location: Location) -> int:
    """Return the VP that a location's standing ability scores at the end of the game."""
    part = design.standing
    return STANDING[type(part)].final_points(part, location) if part else 0


def _kinds(goods: Goods) -> list[str]:
    return [words.any_amount(good) for good in dict.fromkeys(goods)]


@rule_for(p.Store)
class StoreRule(StandingRule[p.Store]):
    def describe(self, part: p.Store) -> str:
        return _("Keep your {goods} at clean-up.").format(goods=listing(_kinds(part.goods)))

    def stored_goods(self, part: p.Store) -> Goods:
        return part.goods


def goods_stored_by(set_up: SetUp, seat: int, locations: Iterable[str]) -> set[Good]:
    """Return the kinds of goods that a seat with these locations keeps at clean-up."""
    kept = set(set_up.boards[seat].stores if set_up.full_rules else ())
    for card in locations:
        if part := set_up.cards[card].design.standing:
            kept.update(STANDING[type(part)].stored_goods(part))
    return kept


@rule_for(p.DealsForVp)
class DealsForVpRule(StandingRule[p.DealsForVp]):
    def describe(self, part: p.DealsForVp) -> str:
        if part.limit is None:
            sentence = _("In production, you may trade any goods from your deals for {vp} each.")
        else:
            sentence = ngettext(
                "In production, you may take {vp} in place of one good from your deals.",
                "In production, you may trade up to {n} goods from your deals for {vp} each.",
                part.limit,
            )
        return sentence.format(n=part.limit, vp=words.vp(part.vp))

    def worth_per_round(self, part: p.DealsForVp, deals: Goods, rates: Rates) -> float:
        gains = [max(part.vp - rates[good], 0) for good in deals]
        return sum(sorted(gains, reverse=True)[: part.limit])


def trade_of_deals(designs: Iterable[Design], deals: Goods) -> s.Trade | None:
    """Return the trade that these locations offer for the goods of the deals, if any."""
    traders = [design.standing for design in designs if type(design.standing) is p.DealsForVp]
    if not traders:
        return None
    limit = sum(trader.limit or len(deals) for trader in traders)
    return s.Trade(deals, max(trader.vp for trader in traders), limit)


@rule_for(p.Tuck)
class TuckRule(StandingRule[p.Tuck]):
    def describe(self, part: p.Tuck) -> str:
        return _(
            "On your turn, you may tuck hand cards under this for {vp} each. "
            "With {n} or more, score {bonus} at the end."
        ).format(vp=words.vp(part.vp), n=part.enough, bonus=words.vp(part.bonus))

    def free_moves(self, part: p.Tuck, state: BaseState, card: str) -> list[Move]:
        return [m.tuck_card(held, card) for held in state.hands[state.table.turn]]

    def final_points(self, part: p.Tuck, location: Location) -> int:
        return part.bonus if len(location.tucked) >= part.enough else 0


def tuck_card(state: BaseState, seat: int, move: m.TuckCard) -> Events:
    table, locations = state.table, state.table.empires[seat].locations
    location, part = locations[move.under], table.set_up.cards[move.under].design.standing
    assert isinstance(part, p.Tuck)
    state.take_from_hand(seat, move.card)
    locations[move.under] = location._replace(tucked=(*location.tucked, move.card))
    yield e.CardTucked(seat, move.card, move.under)
    yield award(table, seat, part.vp, move.under)


@rule_for(p.Hoard)
class HoardRule(StandingRule[p.Hoard]):
    def describe(self, part: p.Hoard) -> str:
        counts, scores = ("/".join(map(str, row)) for row in zip(*sorted(part.steps), strict=True))
        return _(
            "On your turn, you may hoard {goods} here. At the end, score {scores} VP for {counts}"
            " or more."
        ).format(goods=alternatives(_kinds(part.goods)), scores=scores, counts=counts)

    def free_moves(self, part: p.Hoard, state: BaseState, card: str) -> list[Move]:
        supply = state.table.empires[state.table.turn].supply
        return [m.hoard_good(good, card) for good in dict.fromkeys(part.goods) if supply[good]]

    def final_points(self, part: p.Hoard, location: Location) -> int:
        return max((vp for needed, vp in part.steps if len(location.hoard) >= needed), default=0)


def hoard_good(table: Table, seat: int, move: m.HoardGood) -> Event:
    empire = table.empires[seat]
    location = empire.locations[move.card]
    empire.supply[move.good] -= 1
    empire.locations[move.card] = location._replace(hoard=goods_of((*location.hoard, move.good)))
    return e.Hoarded(seat, move.card, move.good)


def is_full_hoard(design: Design, location: Location) -> bool:
    """Return whether a hoard has reached its last step, so that more would be worth nothing."""
    hoard = design.standing
    return isinstance(hoard, p.Hoard) and len(location.hoard) >= max(hoard.steps)[0]
