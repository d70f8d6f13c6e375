"""What an empire's pieces on the table are worth, apart from what it can still do this round."""

from boardgames.settlers.empire import Empire, Location
from boardgames.settlers.evaluator.appraiser import Appraiser
from boardgames.settlers.evaluator.hoards import hoarded
from boardgames.settlers.goods import Good
from boardgames.settlers.table import Table


def holdings(table: Table, seat: int, appraiser: Appraiser) -> float:
    """The score, foundations, deals and locations. One that is lent out still counts."""
    empire = table.empires[seat]
    points = empire.score + len(empire.foundations) * appraiser.now[Good.HOUSE]
    for deal in empire.deals:
        points += appraiser.deal[deal.good]
    for holder in table.empires:
        lender = None if holder is empire else seat
        for card, at in holder.locations.items():
            if at.lender == lender:
                points += location_worth(empire, card, at, appraiser)
    return points


def location_worth(owner: Empire, card: str, at: Location, appraiser: Appraiser) -> float:
    """With what it holds."""
    if not (at.hoard or at.tucked):
        return appraiser.location[card]
    design = appraiser.set_up.cards[card].design
    return appraiser.location[card] + hoarded(design, at, owner.supply, len(appraiser.later))
