"""Chooses how an action is paid for from the gesture, so that the player need not be asked."""

from collections.abc import Sequence

from boardgames.core.state import Move
from boardgames.settlers.events import Paid
from boardgames.settlers.goods import HELD, Good, Goods
from boardgames.settlers.moves import PayWith, PickOption
from boardgames.settlers.parts import PricedOptions
from boardgames.settlers.state import SettlersState


class Payments:
    """The ways to pay for one action, those with the least gold first."""

    def __init__(self, world: SettlersState, action: Move) -> None:
        self.action, after = action, world.copy()
        # Nothing after the payment matters, so the action is not tried any further.
        paid = next((e.goods for e in after.unfold(action) if isinstance(e, Paid)), None)
        asked = after.legal_moves() if paid is None and after.mid_action else []
        self._choices = [way.goods for way in asked if isinstance(way, PayWith)]
        self._ways = self._choices if paid is None else [paid]

    @property
    def goods(self) -> list[Good]:
        """The goods that occur in any of the ways."""
        return list(dict.fromkeys(good for way in self._ways for good in way))

    @property
    def may_add_gold(self) -> bool:
        return len(_least_gold(self._choices)) < len(self._choices)

    def with_least_gold(self) -> tuple[Move, ...]:
        """Return the moves that pay with no more gold than is needed."""
        return self._plan(_least_gold(self._choices))

    def with_more_gold(self) -> tuple[Move, ...]:
        return self._plan(self._choices[len(_least_gold(self._choices)) :])

    def using(self, good: Good) -> tuple[Move, ...]:
        if good is Good.GOLD and self.may_add_gold:
            return self.with_more_gold()
        return self._plan(_least_gold([way for way in self._choices if good in way]))

    def _plan(self, ways: Sequence[Goods]) -> tuple[Move, ...]:
        """Add the payment if only one way is left. Otherwise the rules will ask for it."""
        return (self.action, PayWith(ways[0])) if len(ways) == 1 else (self.action,)


def plans_for_options(world: SettlersState, action: Move) -> dict[Good, tuple[Move, ...]]:
    """Return what each good does when it is put on an action with priced options.

    It picks the one option whose price names it, or else the one that it can pay for. If that
    leaves several, the rules will ask.
    """
    after = world.copy()
    after.apply(action)
    question = after.table.agenda[-1].part if after.mid_action else None
    if not isinstance(question, PricedOptions):  # Only one option is available.
        only = Payments(world, action)
        return {good: only.using(good) for good in only.goods}
    picks = (move for move in after.legal_moves() if isinstance(move, PickOption))
    prices = {pick: question.options[pick.number - 1].pay for pick in picks}
    payments = {pick: Payments(after, pick) for pick, price in prices.items() if price}
    plans: dict[Good, tuple[Move, ...]] = {}
    for good in HELD:
        payable = [pick for pick, ways in payments.items() if good in ways.goods]
        named = [pick for pick in payable if good in prices[pick]]
        if len(picks_meant := named or payable) == 1:
            ways = payments[picks_meant[0]]
            plans[good] = action, *(ways.with_least_gold() if named else ways.using(good))
        elif picks_meant:
            plans[good] = (action,)
    return plans


def _least_gold(ways: Sequence[Goods]) -> list[Goods]:
    return [way for way in ways if way.count(Good.GOLD) == ways[0].count(Good.GOLD)]
