"""Cards and resources that are put away to score at the end."""

from typing import NamedTuple

from boardgames.settlers import parts as p
from boardgames.settlers.designs import Design
from boardgames.settlers.empire import Location
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.goods import Good, Supply
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.scoring import kept_points


class Goal(NamedTuple):
    """A step of a hoard's scale, counted from the last one reached."""

    per_piece: float = 0.0
    missing: int = 0
    gathered: int = 0


def goal(design: Design, at: Location, supply: Supply, later_rounds: int) -> Goal:
    """Of the steps that are still in reach, the one that pays best."""
    standing, future_points = design.standing, w.HOARDED_PER_ROUND * later_rounds
    if type(standing) is p.Hoard:
        count, steps = len(at.hoard), standing.steps
        future_points += sum(supply[good] for good in set(standing.goods))
        future_points += supply[Good.WORKER] // WORKERS_PER_EXCHANGE
    elif type(standing) is p.Tuck:
        count, steps = len(at.tucked), ((standing.enough, standing.bonus),)
        future_points += w.HOARDED_PER_ROUND  # from the hand, which only its owner may count on
    else:
        return Goal()
    scored = kept_points(design, at)
    reached = max((needed for needed, _vp in steps if needed <= count), default=0)
    goals = [
        Goal((vp - scored) / (needed - reached), needed - count, count - reached)
        for needed, vp in steps
        if count < needed <= count + future_points
    ]
    return max([Goal(), *goals])


def hoarded(design: Design, at: Location, supply: Supply, later_rounds: int) -> float:
    """What a location's hoard scores, and its share of the goal."""
    per_piece, _missing, gathered = goal(design, at, supply, later_rounds)
    return kept_points(design, at) + per_piece * gathered
