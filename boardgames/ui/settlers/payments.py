"""Chooses how an action is paid for from the gesture, so that the player need not be asked."""

from collections.abc import Sequence

from boardgames.core.state import Move
from boardgames.settlers.events import Paid
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.moves import PayWith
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


def _least_gold(ways: Sequence[Goods]) -> list[Goods]:
    return [way for way in ways if way.count(Good.GOLD) == ways[0].count(Good.GOLD)]
