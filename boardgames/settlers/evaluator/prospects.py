"""The final score that the deciding seat can expect."""

from operator import add, mul

from boardgames.settlers import parts as p
from boardgames.settlers.designs import Kind
from boardgames.settlers.empire import Empire
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import Appraiser
from boardgames.settlers.evaluator.dues import dues
from boardgames.settlers.evaluator.errands import split
from boardgames.settlers.evaluator.holdings import holdings
from boardgames.settlers.evaluator.memo import Memo
from boardgames.settlers.evaluator.openings import Openings
from boardgames.settlers.evaluator.plan import plan, resources_used
from boardgames.settlers.evaluator.rivals import can_be_razed, is_threatened
from boardgames.settlers.goods import HELD, RESOURCES, Good
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase

_LEFT_OVER = [w.LEFT_OVER * w.IN_RESOURCES[good] for good in HELD]


class Prospects:
    """Of positions that follow from `start`. A card drawn since then counts as an average one."""

    def __init__(self, start: SettlersState, seat: int, appraiser: Appraiser) -> None:
        table = start.table
        self._seat, self._cards = seat, table.set_up.cards
        self.appraiser = appraiser
        self.seen = {*start.hands[seat], *start.looking_at[seat], *table.offer}
        self._openings = Openings(start, seat, self.appraiser, self.seen)
        self._stored = Memo(self._worth_if_stored)
        self._risk = w.SHIELDED_SHARE * is_threatened(table, seat)
        self._later_risk = w.GUARDED_SHARE * len(self.appraiser.later) * can_be_razed(table)

    def points(self, state: SettlersState) -> float:
        empire = state.table.empires[self._seat]
        points = holdings(state.table, self._seat, self.appraiser) + self._from_goods(state)
        for card in state.hands[self._seat]:
            points += self.in_hand(card)
        for card, at in empire.locations.items():
            if at.shield or at.samurai:
                points += self.protection(card, samurai=at.samurai)
        return points - w.ACTION_EFFORT * empire.actions

    def in_hand(self, card: str) -> float:
        if card in self.seen:
            return self.appraiser.held[card]
        is_common = self._cards[card].is_common
        return self.appraiser.now[Good.COMMON_CARD if is_common else Good.FACTION_CARD]

    def protection(self, card: str, *, samurai: bool) -> float:
        risk = self._risk + self._later_risk * samurai if self._cards[card].raze else 0
        counted = self.appraiser.one_more("samurai") if samurai else 0
        return risk * self.appraiser.location[card] + counted

    def lacking(self, state: SettlersState) -> list[Good]:
        """The resources of which one more could be spent or stored."""
        empire = state.table.empires[self._seat]
        features = self._features(empire)
        used = resources_used(self._openings.errands(state, features))
        stored = self._stored[features]
        return [
            good
            for place, good in enumerate(RESOURCES)
            if used[place] > empire.supply[good] or (stored and stored[place])
        ]

    def _from_goods(self, state: SettlersState) -> float:
        """Goods are worth only what they can still buy this round, unless they are stored."""
        table, appraiser = state.table, self.appraiser
        empire = table.empires[self._seat]
        features = self._features(empire)
        points, stock, stored = 0.0, tuple(empire.supply.values()), self._stored[features]
        if table.agenda:
            points, due = split(dues(table, self._seat, appraiser), appraiser.now)
            stock = tuple(map(add, stock, due))
        points += sum(map(mul, stock, stored or _LEFT_OVER))
        if empire.passed or table.phase is Phase.ATTACK:
            return points
        houses = [appraiser.now[Good.HOUSE]] * len(empire.foundations)
        houses += [appraiser.location[card] for card in empire.owned()]
        errands = self._openings.errands(state, features)
        return points + w.SURE_SHARE * plan(stock, errands, houses, stored)

    def _features(self, empire: Empire) -> tuple[str, ...]:
        cards = self._cards
        return tuple([c for c in empire.locations if cards[c].design.kind is Kind.FEATURE])

    def _worth_if_stored(self, features: tuple[str, ...]) -> list[float] | None:
        """By good, or None if nothing outlasts the round."""
        set_up, later = self.appraiser.set_up, self.appraiser.later
        kept = set(set_up.boards[self._seat].stores if set_up.full_rules else ())
        for card in features:
            if type(store := self._cards[card].design.standing) is p.Store:
                kept.update(store.goods)
        if not (kept and later):
            return None
        return [w.STORED_SHARE * later[0][good] * (good in kept) for good in HELD]
