"""What the model is told about one empire: what its cards do, never which cards they are.

What happens in every round is counted for each round after this one. All amounts are in quarters.
"""

from typing import get_args

from boardgames.core.network import Features
from boardgames.settlers import parts as p
from boardgames.settlers.designs import Kind
from boardgames.settlers.goods import HELD, Good
from boardgames.settlers.table import ROUNDS

QUARTERS = 4
PREPARING, ACTING, PASSED = range(3)
"""The parts of a round, for one empire."""

FEATURES = Features(periods=ROUNDS, parts=3)


def _one(name: str, usual: float = 1, *, secret: bool = False) -> int:
    return FEATURES.one(name, round(usual * QUARTERS), secret=secret)


_GAINS = (*HELD, Good.VP, Good.CARD)
_ALIKE = {
    Good.COMMON_CARD: Good.CARD,
    Good.FACTION_CARD: Good.CARD,
    Good.RESOURCE: Good.GOLD,
    Good.SAMURAI: Good.WORKER,
    Good.HOUSE: Good.VP,
}


def _by_good(name: str, usual: float, *, secret: bool = False) -> dict[Good, int]:
    rows = {good: _one(f"{name}: {good}", usual, secret=secret) for good in _GAINS}
    return rows | {good: rows[like] for good, like in _ALIKE.items()}


def _by_kind(name: str, usual: float, *, secret: bool = False) -> dict[Kind, int]:
    return {kind: _one(f"{name}: {kind}", usual, secret=secret) for kind in Kind}


def _by_deck(name: str, usual: float, *, secret: bool = False) -> list[int]:
    """Indexed by whether the card is common."""
    return [_one(f"{name}: {deck}", usual, secret=secret) for deck in ("faction", "common")]


def _by_part(name: str, parts: object, usual: float) -> dict[type, int]:
    return {part: _one(f"{name}: {part.__name__}", usual) for part in get_args(parts)}


# The game
ALWAYS = FEATURES.one("always")
PERIODS = [_one(f"round {number + 1}", 0.25) for number in range(ROUNDS)]
PARTS = [_one(f"part: {part}", 0.25) for part in ("preparing", "acting", "passed")]
RIVALS = _one("rivals", 2)
SOLO, FULL_RULES = _one("solo", 0.5), _one("full rules", 0.5)
SAMURAI_RULES = _one("may post samurai")

# Income: the board, deals and production
INCOME = _by_good("income", 3)
INCOME_WORTH = _one("usual worth of the income", 3)
DEALS = _one("deals", 2)

# Locations
LOCATIONS = _by_deck("locations", 1)
RAZABLE_WORTH = _one("usual worth of locations that can be razed", 6)
FOUNDATIONS = _one("foundations")
COUNTERS = _one("locations that count others", 3)
USES = _one("uses of actions", 4)
ACTIONS_TAKE = _by_good("actions take", 6)
ACTIONS_GIVE = _by_good("actions give", 6)
ACTIONS_WORTH = _one("usual profit of actions", 2)
TRIGGERS = {on: _one(f"usual worth of triggers on {on}", 3) for on in get_args(p.Occasion)}
TRIGGERS_GIVE_VP = _one("victory points from triggers", 4)
TRIGGERS_WORTH = _one("usual worth of triggers", 2)
PART_USES = _by_part("uses of", p.AnyEffect, 3)
STANDING = _by_part("rounds of", p.AnyStanding, 2)
HOARDED = _one("progress of hoards", 2)

# Income against what the actions could take
FED = [_one(f"income that actions can use: {good}", 3) for good in (*HELD, "any")]
GLUT = [_one(f"income beyond all need: {good}", 3) for good in (*HELD, "any")]

# The rest of this round
SUPPLY = _by_good("supply", 1)
STORED = _one("goods that are stored")
UNUSED_WORTH = _one("usual profit of unused actions", 2)

# Cards
DECK = _one("cards in the faction deck", 3)
DECK_SHORTAGE = _one("cards that the faction deck will lack", 3)
HAND = _by_deck("hand cards", 1)
CROWDED = {size: _one(f"hand cards beyond {size}", 2) for size in (3, 6)}
HAND_KNOWN = _one("hand known", secret=True)
HAND_SEEN = _by_deck("known hand cards", 1, secret=True)
HAND_PROFIT = _by_deck("usual profit of building hand cards", 1.5, secret=True)
HAND_WORTH = _by_kind("usual worth of hand cards", 4, secret=True)
HAND_VP = _by_kind("victory points that hand cards bring", 6, secret=True)
HAND_PRICE = _one("resources that hand cards cost", 3, secret=True)
HAND_HOUSES = _one("houses that hand cards cost", 2, secret=True)
HAND_DEALS = _one("usual worth of hand cards as deals", 3, secret=True)


def stage(round_: int, part: int) -> int:
    return (round_ - 1) * FEATURES.parts + part
