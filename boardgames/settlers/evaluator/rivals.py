"""How much the other empires count against a seat, and the danger that they are to it."""

from statistics import fmean

from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.razing import LOCATION_PRICE
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import Appraise, Appraiser, price_of
from boardgames.settlers.evaluator.holdings import holdings
from boardgames.settlers.evaluator.rates import worth
from boardgames.settlers.goods import Good
from boardgames.settlers.scoring import faction_locations
from boardgames.settlers.solo import PLAYER, RIVAL
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import DiscardCard
from boardgames.settlers.table import Table


class Rivals:
    """As they stand when a decision begins. Most moves leave them so, and cost no new look."""

    def __init__(self, state: SettlersState, seat: int, appraise: Appraise) -> None:
        table = state.table
        self._appraisers = {n: appraise(state, n) for n in table.clockwise(seat)[1:]}
        self._before, self._offer = table.empires, table.offer
        self._prospects = {n: self._on_the_table(table, n) for n in self._appraisers}

    def opposition(self, state: SettlersState) -> float:
        table = state.table
        if table.set_up.is_solo:
            return w.SOLO_CARD * _collected(table)
        points = 0.0
        for rival, appraiser in self._appraisers.items():
            unchanged = table.empires[rival] == self._before[rival]
            points += self._prospects[rival] if unchanged else self._on_the_table(table, rival)
            cards = len(state.hands[rival])  # the one thing about a hand that is public
            if table.agenda and table.to_move == rival:
                cards -= type(table.agenda[-1].part) is DiscardCard
            for card in self._offer:  # which everyone saw it take
                if card in state.hands[rival]:
                    points += w.RIVAL_GOODS_SHARE * appraiser.held[card]
                    cards -= 1
            points += cards * w.RIVAL_GOODS_SHARE * (w.ANY_CARD + appraiser.now[Good.COMMON_CARD])
        return w.RIVALRY * points / len(self._appraisers)

    def _on_the_table(self, table: Table, rival: int) -> float:
        appraiser, empire = self._appraisers[rival], table.empires[rival]
        points = holdings(table, rival, appraiser)
        if empire.passed:
            return points
        unspent = worth(empire.supply, appraiser.now)
        for card, at in empire.locations.items():
            design = table.set_up.cards[card].design
            if design.kind is Kind.ACTION and not at.blocked and at.used < design.uses:
                unspent += (design.uses - at.used) * _profit_of_use(appraiser, card)
        return points + w.RIVAL_GOODS_SHARE * unspent


def _profit_of_use(appraiser: Appraiser, card: str) -> float:
    design, rates = appraiser.set_up.cards[card].design, appraiser.now
    gain = worth(appraiser.haul(design.effect), rates)
    return max(gain - worth(price_of(design), rates), 0)


def can_be_razed(table: Table) -> bool:
    """Whether swords alone raze a player's location in this game, so that protection helps."""
    return not (table.set_up.is_solo or table.set_up.is_peaceful)


def is_threatened(table: Table, seat: int) -> bool:
    swords = [table.empires[rival].supply[Good.SWORD] for rival in table.targets(seat)]
    return can_be_razed(table) and max(swords, default=0) >= LOCATION_PRICE


def solo_lead(table: Table) -> int:
    return faction_locations(table, PLAYER) - _collected(table)


def _collected(table: Table) -> int:
    """The cards that the solo rival has collected or is about to."""
    return len(table.collection) + len(table.empires[RIVAL].locations)


def final_lead(state: SettlersState, seat: int) -> float:
    """On the same scale as the prospects before the end."""
    table, (own, *others) = state.table, state.scores[seat:] + state.scores[:seat]
    if table.set_up.is_solo:
        return own + w.SOLO_CARD * (faction_locations(table, seat) - len(table.collection))
    return own - w.RIVALRY * fmean(others)
