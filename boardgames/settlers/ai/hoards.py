"""What a hoard, or a card to tuck others under, is worth before and while it is filled."""

from collections.abc import Sequence
from typing import NamedTuple

from boardgames.settlers import parts as p
from boardgames.settlers.abilities.standing import standing_points
from boardgames.settlers.cards import Design
from boardgames.settlers.goods import Amounts, Good, Rates, Supply
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.table import Location

HOARDED_PER_ROUND = 2
"""How many cards or resources can be spared for a hoard in a later round, at the least."""
HOARDED_SHARE = 0.6
"""The share of a later round's income that a hoard can have, if it pays well enough."""
FILLED_SHARE = 0.7
"""The share that counts of what a hoard would gain by being filled in later rounds."""


def pieces_a_round(design: Design, income: Amounts) -> float:
    """Return how many pieces can be hoarded on a card, or tucked under it, in a later round."""
    if type(hoard := design.standing) is not p.Hoard:
        return HOARDED_PER_ROUND
    pieces = sum([income.get(good, 0) for good in (*dict.fromkeys(hoard.goods), Good.RESOURCE)])
    pieces += income.get(Good.WORKER, 0) / WORKERS_PER_EXCHANGE
    return max(HOARDED_SHARE * pieces, HOARDED_PER_ROUND)


def profit_of_filling(design: Design, income: Amounts, later: Sequence[Rates]) -> float:
    """Return what an empty hoard gains by being filled in later rounds, or 0 for another card."""
    if type(hoard := design.standing) is not p.Hoard:
        return 0.0
    a_round, best = pieces_a_round(design, income), 0.0
    for needed, vp in hoard.steps:
        missing, profit = float(needed), float(vp)
        for rates in reversed(later):  # Goods are worth least in the last rounds.
            pieces = min(missing, a_round)
            missing -= pieces
            profit -= pieces * min([rates[good] for good in hoard.goods])
        if not missing:
            best = max(best, profit)
    return FILLED_SHARE * best


class HoardGoal(NamedTuple):
    """A step on a hoard's scale. Its pieces are counted from the last step reached."""

    per_piece: float = 0.0
    missing: int = 0
    gathered: int = 0


def hoard_goal(design: Design, at: Location, supply: Supply, later_pieces: float) -> HoardGoal:
    """Return the step that pays best for each piece, among those that are still in reach.

    `later_pieces` is how many can be added in later rounds.
    """
    standing, in_reach = design.standing, later_pieces
    if type(standing) is p.Hoard:
        count, steps = len(at.hoard), standing.steps
        in_reach += sum(supply[good] for good in set(standing.goods))
        in_reach += supply[Good.WORKER] // WORKERS_PER_EXCHANGE
    elif type(standing) is p.Tuck:
        count, steps = len(at.tucked), ((standing.enough, standing.bonus),)
        # Cards come from the hand, which the other seats must not count on.
        in_reach += HOARDED_PER_ROUND
    else:
        return HoardGoal()
    scored = standing_points(design, at)
    reached = max((needed for needed, _vp in steps if needed <= count), default=0)
    goals = [
        HoardGoal((vp - scored) / (needed - reached), needed - count, count - reached)
        for needed, vp in steps
        if count < needed <= count + in_reach
    ]
    return max([HoardGoal(), *goals])


def hoard_worth(design: Design, at: Location, supply: Supply, later_pieces: float) -> float:
    """Return what a location's hoard scores already, plus its share of the next goal."""
    per_piece, _missing, gathered = hoard_goal(design, at, supply, later_pieces)
    return standing_points(design, at) + per_piece * gathered
