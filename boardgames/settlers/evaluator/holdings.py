"""What an empire's pieces on the table are worth, apart from what it can still do this round."""

from boardgames.settlers import parts as p
from boardgames.settlers.empire import Empire, Location
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.appraiser import Appraiser
from boardgames.settlers.goods import Good
from boardgames.settlers.scoring import kept_points
from boardgames.settlers.table import Table


def holdings(table: Table, seat: int, appraiser: Appraiser) -> float:
    """The score, deals, foundations and locations. One that is lent out still counts."""
    empire, location, deal = table.empires[seat], appraiser.location, appraiser.deal
    points = empire.score + len(empire.foundations) * appraiser.now[Good.HOUSE]
    for made in empire.deals:
        points += deal[made.good]
    for card, at in empire.locations.items():
        if at.lender is None:
            points += location[card]
            if at.hoard or at.tucked:
                points += hoarded(empire, card, at, appraiser)
    for other in table.empires:
        if other is not empire:
            for card, at in other.locations.items():
                if at.lender == seat:
                    points += location[card] + hoarded(empire, card, at, appraiser)
    return points


def hoarded(empire: Empire, card: str, at: Location, appraiser: Appraiser) -> float:
    """What a location's hoard scores, and its share of the best step that is still in reach."""
    design = appraiser.set_up.cards[card].design
    standing, to_come = design.standing, w.HOARDED_PER_ROUND * len(appraiser.later)
    if type(standing) is p.Hoard:
        count, steps = len(at.hoard), standing.steps
        to_come += sum(empire.supply[good] for good in set(standing.goods))
    elif type(standing) is p.Tuck:
        count, steps = len(at.tucked), ((standing.enough, standing.bonus),)
    else:
        return 0.0
    scored = kept_points(design, at)
    reached = max((needed for needed, _vp in steps if needed <= count), default=0)
    shares = [
        (vp - scored) * (count - reached) / (needed - reached)
        for needed, vp in steps
        if count < needed <= count + to_come
    ]
    return scored + max([0.0, *shares])
