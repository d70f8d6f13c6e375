"""What cards are worth to a beginner, who thinks little of later rounds."""

from collections.abc import Iterator
from functools import lru_cache

from boardgames.settlers.evaluator.appraiser import Appraiser, situation_of
from boardgames.settlers.evaluator.rates import Rates
from boardgames.settlers.state import SettlersState

FORESIGHT = 0.5
"""The share of their worth that goods in later rounds keep."""


class ShortSighted(Appraiser):
    def _rates(self, shares: Rates) -> Iterator[Rates]:
        now, *later = super()._rates(shares)
        yield now
        for rates in later:
            yield {good: FORESIGHT * rate for good, rate in rates.items()}


_shared = lru_cache(maxsize=32)(ShortSighted)


def short_sighted_appraiser_for(state: SettlersState, seat: int) -> Appraiser:
    return _shared(situation_of(state, seat))
