"""A plan's small decisions, joined into the actions that a player thinks in."""

from collections import Counter
from collections.abc import Sequence

from boardgames.core.descriptions import foreseeable
from boardgames.core.state import Event, Move, Played, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers.goods import Good
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersState

MOST_DEEDS = 5
"""Beyond the present turn. The rivals will have changed much by then."""


class Deed:
    """An action or a free move, with the choices inside it."""

    def __init__(self, steps: Sequence[Played], *, later: bool) -> None:
        foreseen = [foreseeable(step) for step in steps]
        before, after = steps[0].before, foreseen[-1][1]
        assert isinstance(before, SettlersState)
        assert isinstance(after, SettlersState)
        self.steps, self.later = tuple(steps), later
        self.before, self.after, self.seat = before, after, before.to_move
        self.events: list[Event] = [
            event
            for events, _after in foreseen
            for event in events
            if isinstance(event, PlayerEvent) and event.seat == self.seat
        ]

    @property
    def move(self) -> Move:
        return self.steps[0].move

    def gained(self) -> Counter[Good]:
        goods: Counter[Good] = Counter()
        for event in self.events:
            if isinstance(event, e.Gained):
                goods.update(event.goods)
            elif isinstance(event, e.Stolen):
                goods[event.good] += 1
            elif isinstance(event, e.Scored):
                goods[Good.VP] += event.points
        # How many cards are drawn is certain, though not which.
        for event in self.steps[-1].events:
            if isinstance(event, e.CardDrawn) and event.seat == self.seat:
                goods[Good.CARD] += event.count
        return +goods

    def paid(self) -> Counter[Good]:
        goods: Counter[Good] = Counter()
        for event in self.events:
            if isinstance(event, e.Paid):
                goods.update(event.goods)
            elif isinstance(event, e.Exchanged):
                goods[Good.WORKER] += WORKERS_PER_EXCHANGE
        return goods


def deeds_of(steps: Sequence[Played]) -> list[Deed]:
    """Ending a turn goes without saying, unless it is what to do now."""
    groups: list[tuple[list[Played], bool]] = []
    later, previous = False, None
    for step in steps:
        hoards_on = isinstance(step.move, m.HoardGood) and previous == step.move
        if groups and (step.before.mid_action or hoards_on):
            groups[-1][0].append(step)
        elif later and len(groups) >= MOST_DEEDS:
            break
        elif not (groups and step.move == m.END_TURN):
            groups.append(([step], later))
        later = later or step.ends_turn
        previous = step.move
    return [Deed(group, later=later) for group, later in groups]
