"""Open production: sending a worker to an opponent's location to gain its output."""

from boardgames.settlers import events as e
from boardgames.settlers.abilities import has_targets
from boardgames.settlers.abilities.activation import at_once
from boardgames.settlers.abilities.supply import pay
from boardgames.settlers.agenda import Events
from boardgames.settlers.goods import WORKER
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState, Table

MOST_WORKERS = 2
"""How many workers an open production takes in a round, from all opponents together."""


def open_productions(table: Table, seat: int) -> dict[str, int]:
    """Return the locations that are open to the seat, and how many more workers each takes."""
    if not (open_cards := table.set_up.card_set.open_productions):
        return {}
    return {
        card: MOST_WORKERS - location.used
        for other in table.targets(seat)
        for card, location in table.empires[other].locations.items()
        if card in open_cards and location.used < MOST_WORKERS
    }


def usable_productions(state: BaseState, seat: int) -> list[str]:
    """Return the locations to which the seat can send a worker."""
    table, cards = state.table, state.table.set_up.cards
    return [
        card
        for card in open_productions(table, seat)
        if table.empires[seat].supply[WORKER]
        and has_targets(state, Task(seat, None, card), cards[card].design.effect)
    ]


def send_worker(table: Table, seat: int, card: str) -> Events:
    """Put a worker on the location. Its holder gains one, and the seat gains the output."""
    holder = table.holder_of_location(card)
    empire = table.empires[holder]
    empire.locations[card] = empire.locations[card]._replace(used=empire.locations[card].used + 1)
    at_once(table, Task(seat, None, card), table.set_up.cards[card].design.effect)
    yield e.WorkerSent(seat, card, holder)
    yield pay(table, seat, (WORKER,), onto=card)
    if empire.faction is not None:  # The solo rival has no goods.
        empire.supply[WORKER] += 1
        yield e.Gained(holder, (WORKER,), card)
