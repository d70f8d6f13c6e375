"""Which princes belong together for a monument, and how many cards it takes to gather them."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from boardgames.utopia.evaluator import weights as w
from boardgames.utopia.material import PRINCES_PER_MONUMENT

CACHE_SIZE = 2**13
"""Within a turn the same princes come up again and again."""

Routes = tuple[tuple[str, tuple[str, ...]], ...]
"""The items of `Board.routes`: much quicker to hash than a board."""
Places = tuple[str, ...]
"""The districts of some princes of one people, sorted."""


class Gathering(NamedTuple):
    """Up to three princes, and the nearest free site for them."""

    places: Places
    site: str
    steps: int
    share: float
    """How much of a monument they are as good as."""


class Atlas:
    """Distances on one board, counted in cards. Get one from `atlas_for`."""

    def __init__(self, routes: Routes) -> None:
        onward = dict(routes)
        self.distance = {origin: _distances_from(origin, onward) for origin in onward}
        self._steps: dict[Places, dict[str, int]] = {}

    def steps(self, places: Places) -> dict[str, int]:
        """The cards that bring up to three princes to each district, the nearest first."""
        if places not in self._steps:
            steps = self._count_steps(places)
            self._steps[places] = {d: steps[d] for d in sorted(steps, key=steps.__getitem__)}
        return self._steps[places]

    def _count_steps(self, places: Places) -> dict[str, int]:
        distance = self.distance
        if len(places) == 1:
            return distance[places[0]]
        if len(places) == 2:
            # Once they have met, one card moves both.
            first, second = (distance[place] for place in places)
            return {
                site: min(first[meeting] + second[meeting] + rest for meeting, rest in ways.items())
                for site, ways in distance.items()
            }
        splits = [(self.steps(without(places, (alone,))), distance[alone]) for alone in set(places)]
        return {site: min(pair[site] + alone[site] for pair, alone in splits) for site in distance}


@lru_cache(maxsize=16)
def atlas_for(routes: Routes) -> Atlas:
    return Atlas(routes)


@lru_cache(maxsize=CACHE_SIZE)
def gatherings(atlas: Atlas, places: Places, built: frozenset[str]) -> tuple[Gathering, ...]:
    """The best way to group one people's princes, when the `built` districts are taken."""
    return max(_groupings(atlas, places, built), key=_total_share, default=())


@lru_cache(maxsize=CACHE_SIZE)
def quickest_monument(atlas: Atlas, places: Places, built: frozenset[str]) -> Gathering | None:
    """The three princes who need the fewest cards, even if that breaks up two pairs."""
    trios = dict.fromkeys(combinations(places, PRINCES_PER_MONUMENT))
    options = filter(None, (_gather(atlas, trio, built) for trio in trios))
    return min(options, key=lambda gathering: gathering.steps, default=None)


def _groupings(
    atlas: Atlas, places: Places, built: frozenset[str]
) -> Iterator[tuple[Gathering, ...]]:
    """The first prince with every choice of companions, and the rest at their best."""
    if not places:
        return
    first, others = places[0], places[1:]
    for count in range(PRINCES_PER_MONUMENT):
        for companions in dict.fromkeys(combinations(others, count)):
            if gathering := _gather(atlas, (first, *companions), built):
                yield gathering, *gatherings(atlas, without(others, companions), built)


def _gather(atlas: Atlas, places: Places, built: frozenset[str]) -> Gathering | None:
    for site, steps in atlas.steps(places).items():
        if site not in built:
            princes = len(places)
            together = w.GATHERED_SHARE[princes] * w.SHARE_PER_STEP**steps
            return Gathering(places, site, steps, princes * w.PRINCE_SHARE + together)
    return None


def _total_share(grouping: tuple[Gathering, ...]) -> float:
    return sum(gathering.share for gathering in grouping)


def without(places: Places, gone: Places) -> Places:
    rest = list(places)
    for place in gone:
        rest.remove(place)
    return tuple(rest)


def _distances_from(origin: str, onward: dict[str, tuple[str, ...]]) -> dict[str, int]:
    distance, frontier = {origin: 0}, deque([origin])
    while frontier:
        here = frontier.popleft()
        for there in onward[here]:
            if there not in distance:
                distance[there] = distance[here] + 1
                frontier.append(there)
    return distance
