"""The end of the game: final points, ties, and the solo result."""

from collections.abc import Iterator

from boardgames.core.i18n import N_, _
from boardgames.core.state import Event
from boardgames.settlers import events as e
from boardgames.settlers.abilities.standing import standing_points
from boardgames.settlers.events import Reason
from boardgames.settlers.goods import HELD, RESOURCES, Good
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import BaseState, Location, Table

COMMON_LOCATION_VP = 1
FACTION_LOCATION_VP = 2
TITLES = {
    0: N_("Commoner"),
    30: N_("Servant"),
    40: N_("Squire"),
    50: N_("Knight"),
    60: N_("Castellan"),
    70: N_("King"),
    80: N_("Emperor"),
}
"""The titles of the solo game, by the lowest score that earns each."""


def final_points(table: Table, seat: int) -> Iterator[e.Scored]:
    """Yield what the seat would add to its score if the game ended now."""
    owned = owned_locations(table, seat)
    common = sum(table.set_up.cards[card].is_common for card in owned)
    faction = len(owned) - common
    yield e.Scored(seat, common * COMMON_LOCATION_VP, None, Reason.COMMON_LOCATIONS)
    yield e.Scored(seat, faction * FACTION_LOCATION_VP, None, Reason.FACTION_LOCATIONS)
    for card, location in owned.items():
        if points := standing_points(table.set_up.cards[card].design, location):
            yield e.Scored(seat, points, card, Reason.ABILITY)


def owned_locations(table: Table, seat: int) -> dict[str, Location]:
    """Return the seat's locations, with those it has lent out and without those it has borrowed."""
    return {
        card: location
        for holder, empire in enumerate(table.empires)
        for card, location in empire.locations.items()
        if (holder if location.lender is None else location.lender) == seat
    }


def projected_score(table: Table, seat: int) -> int:
    future_points = () if table.phase is Phase.OVER else final_points(table, seat)
    return table.empires[seat].score + sum(scored.points for scored in future_points)


def faction_locations(table: Table, seat: int) -> int:
    return sum(not table.set_up.cards[card].is_common for card in owned_locations(table, seat))


def score_and_tie_breaks(table: Table, seat: int, hand_size: int) -> tuple[int, int, int]:
    """Return the seat's score and its two tie-breaks."""
    empire = table.empires[seat]
    counted = (*RESOURCES, Good.WORKER) if table.set_up.full_rules else HELD
    return empire.score, sum(empire.supply[good] for good in counted), hand_size


def finish(state: BaseState) -> Iterator[Event]:
    table = state.table
    for seat in table.clockwise(table.first):
        for scored in list(final_points(table, seat)):
            if scored.points:
                table.empires[seat].score += scored.points
                yield scored
    table.winners, table.phase = winners(state), Phase.OVER
    yield e.GameEnded(table.winners, max(state.scores))


def winners(state: BaseState) -> tuple[int, ...]:
    """Return the winning seats. The final points must already have been scored."""
    table = state.table
    if table.set_up.is_solo and faction_locations(table, 0) <= len(table.collection):
        return ()
    ranks = [
        score_and_tie_breaks(table, seat, len(state.hands[seat])) for seat in table.clockwise(0)
    ]
    return tuple(seat for seat, own in enumerate(ranks) if own == max(ranks))


def title(score: int) -> str:
    """Return the title that the winner of a solo game earns with this score.

    >>> title(29), title(30)
    ('Commoner', 'Servant')
    """
    reached = max(least for least in TITLES if score >= least)
    return _(TITLES[reached])
