"""The final score that the deciding seat can expect."""

from operator import add, mul

from boardgames.settlers import parts as p
from boardgames.settlers import piles
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.abilities import has_targets
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import appraiser_for
from boardgames.settlers.evaluator.errands import errands_for, stock_of
from boardgames.settlers.evaluator.hauls import haul_of
from boardgames.settlers.evaluator.holdings import holdings
from boardgames.settlers.evaluator.memo import Memo
from boardgames.settlers.evaluator.plan import Errand, plan
from boardgames.settlers.evaluator.rates import worth
from boardgames.settlers.evaluator.rivals import can_be_razed, is_threatened
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import Variant

_LEFT_OVER = [w.LEFT_OVER * w.IN_RESOURCES[good] for good in HELD]


class Prospects:
    """Of positions that follow from `start`. A card drawn since then counts as an average one."""

    def __init__(self, start: SettlersState, seat: int) -> None:
        table = start.table
        self._start, self._seat, self._cards = start, seat, table.set_up.cards
        self.appraiser = appraiser_for(table, seat)
        self.seen = {*start.hands[seat], *start.looking_at[seat], *table.offer}
        self._has_targets = Memo(self._finds_targets)
        self._stored = Memo(self._worth_if_stored)
        self._deck = next(
            (d for d in piles.DECK_GOODS[::-1] if piles.can_gain(start, seat, d)), None
        )
        self._risk = w.SHIELDED_SHARE * is_threatened(table, seat)
        self._later_risk = w.GUARDED_SHARE * len(self.appraiser.later) * can_be_razed(table)

    def points(self, state: SettlersState) -> float:
        table, appraiser = state.table, self.appraiser
        empire, cards = table.empires[self._seat], self._cards
        points = holdings(table, self._seat, appraiser) - w.ACTION_EFFORT * empire.actions
        for card in state.hands[self._seat]:
            points += self.in_hand(card)
        features: tuple[str, ...] = ()
        for card, at in empire.locations.items():
            if cards[card].design.kind is Kind.FEATURE:
                features += (card,)
            if at.shield or at.samurai:
                points += self.protection(card, samurai=at.samurai)

        stock, stored = tuple(empire.supply.values()), self._stored[features]
        points += sum(map(mul, stock, stored or _LEFT_OVER))
        if table.phase is Phase.CARDS:
            stock = tuple(map(add, stock, stock_of(appraiser.income)))
        elif empire.passed or table.phase is Phase.ATTACK:
            return points
        elif table.agenda and table.phase is Phase.ACTIONS:
            points += self._still_due(state)
        houses = [appraiser.now[Good.HOUSE]] * len(empire.foundations)
        houses += [appraiser.location[c] for c, at in empire.locations.items() if at.lender is None]
        errands = self._errands(state, features)
        return points + w.SURE_SHARE * plan(stock, errands, houses, stored)

    def in_hand(self, card: str) -> float:
        if card in self.seen:
            return self.appraiser.held[card]
        is_common = self._cards[card].is_common
        return self.appraiser.now[Good.COMMON_CARD if is_common else Good.FACTION_CARD]

    def protection(self, card: str, *, samurai: bool) -> float:
        risk = self._risk + self._later_risk * samurai if self._cards[card].raze else 0
        counted = self.appraiser.one_more("samurai") if samurai else 0
        return risk * self.appraiser.location[card] + counted

    def _errands(self, state: SettlersState, features: tuple[str, ...]) -> list[Errand]:
        seat, cards, known = self._seat, self._cards, errands_for(self.appraiser, features)
        empire, hand = state.table.empires[seat], state.hands[seat]
        errands: list[Errand] = []
        for card in hand:
            if card in self.seen:
                errands += known.from_hand[card]
            else:
                errands.append(known.unseen[cards[card].is_common])
        for card, at in empire.locations.items():
            design = cards[card].design
            if design.kind is Kind.ACTION and at.used < design.uses and not at.blocked:
                uses = design.uses - at.used
                if design.discard:
                    uses = min(uses, len(hand if design.discard == "card" else empire.deals))
                if uses and self._has_targets[card]:
                    errands.append(known.use[card, uses])
        if self._deck and self.appraiser.later:
            errands.append(known.draw[self._deck])
        if empire.supply[Good.SWORD] and (targets := self._to_raze(state)):
            errands.append(known.raze[targets])
        return errands

    def _to_raze(self, state: SettlersState) -> int:
        table = state.table
        if Variant.PEACEFUL in table.set_up.variants:
            return 0
        return sum(
            [
                not (at.shield or at.samurai)
                for rival in table.targets(self._seat)
                for card, at in table.empires[rival].locations.items()
                if self._cards[card].raze
            ]
        )

    def _finds_targets(self, card: str) -> bool:
        effects = self._cards[card].design.effect
        return has_targets(self._start, Task(self._seat, None, card), effects)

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

    def _still_due(self, state: SettlersState) -> float:
        """The gains of an action that waits for a rival's answer."""
        own = [task.part for task in state.table.agenda if task.seat == self._seat]
        gains, rates = tuple(part for part in own if type(part) is p.Gain), self.appraiser.now
        return worth(haul_of(gains, self.appraiser.census, rates), rates)
