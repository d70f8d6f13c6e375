"""Counts the sets of colours that a player has built in a round.

A location of several colours counts for whichever of them makes the most sets.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from boardgames.settlers.parts import Colour
from boardgames.settlers.table import Table

Colours = tuple[Colour, ...]


@lru_cache(maxsize=4096)
def count_sets(wanted: Colours, locations: tuple[Colours, ...]) -> int:
    """Return how many sets the locations make. Each location is given by its colours.

    By Hall's theorem, the limit is set by the group of colours that the fewest locations have.

    >>> count_sets(("red", "grey"), (("red", "grey"), ("red",), ("red",)))
    1
    """
    kinds = set(wanted)
    groups = (set(group) for n in range(len(kinds)) for group in combinations(kinds, n + 1))
    return min(
        sum(not group.isdisjoint(colours) for colours in locations)
        // sum(colour in group for colour in wanted)
        for group in groups
    )


def colours_built(table: Table, seat: int) -> tuple[Colours, ...]:
    """Return the colours of each location that the seat has built in this round."""
    return tuple([table.set_up.cards[card].design.colours for card in table.empires[seat].built])


def sets_completed(table: Table, seat: int, feature: str, card: str) -> int:
    """Return how often building a card fires a feature that waits for a set.

    When the feature itself is built, it fires for all the sets that the round has brought so far.
    """
    when = table.set_up.cards[feature].design.when
    assert when is not None
    # A build bonus may have built further cards since. Those fire the feature by themselves.
    places = {key: place for place, key in enumerate(table.empires[seat].built)}
    if places.get(feature, 0) > places[card]:
        return 0
    built = colours_built(table, seat)[: places[card] + 1]
    before = 0 if card == feature else count_sets(when.colours, built[:-1])
    return count_sets(when.colours, built) - before


def fewest_for_next_set(
    wanted: Colours, built: tuple[Colours, ...], spare: Sequence[Colours]
) -> tuple[int, ...]:
    """Return the indices of the fewest `spare` locations that make one more set, or ().

    Of several such groups, the one that comes first in `spare` is returned.
    """
    made = count_sets(wanted, built)
    groups = (g for n in range(len(wanted)) for g in combinations(range(len(spare)), n + 1))
    return next(
        (g for g in groups if count_sets(wanted, (*built, *[spare[n] for n in g])) > made), ()
    )


def missing_colours(table: Table, seat: int, wanted: Colours) -> Colours:
    """Return the colours that the seat must still build in this round for its next set."""
    needed = fewest_for_next_set(wanted, colours_built(table, seat), [(one,) for one in wanted])
    return tuple(wanted[n] for n in needed)


def gathered_colours(table: Table, seat: int, feature: str) -> Colours:
    """Return the colours that a feature's next set has so far, or () if it waits for none."""
    when = table.set_up.cards[feature].design.when
    if not (when and when.colours) or table.empires[seat].locations[feature].used == when.limit:
        return ()
    missing = Counter(missing_colours(table, seat, when.colours))
    return tuple((Counter(when.colours) - missing).elements())
