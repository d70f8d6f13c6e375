"""How many cards it takes to get princes somewhere. A set of districts is a mask of bits."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from boardgames.utopia.map import Board
from boardgames.utopia.material import CARDS_TO_ADD_ANYWHERE, PRINCES_PER_MONUMENT

FAR = 7
"""A goal that takes this many cards or more is out of reach."""
CACHE_SIZE = 2**12

Places = tuple[str, ...]
"""The sorted districts of some princes of one people, or of that people's monuments."""
Reach = int
"""Masks of districts, joined end to end: those that take no card, then one card, and so on."""


class Goal(NamedTuple):
    cards: int
    sites: int
    """The mask of all sites that take this few cards."""


class Placement(NamedTuple):
    """How one seat's princes of one people are placed."""

    monument: Goal
    """The nearest free sites for three princes, some of whom may have to be added with cards."""
    pair: int
    """The cards that it takes to bring two of the princes together on a free site."""
    at_home: int
    """The number of princes at a monument of their people, who can be recalled."""
    near_home: int
    """The number of princes who are one move from such a monument."""
    room: int
    """The number of free sites within one move."""
    to_islands: tuple[int, ...]
    """For each open island, the cards that it takes to get one prince onto it."""


class Distances:
    """The distances on one board, in cards. Get them from `distances_for`."""

    def __init__(self, board: Board) -> None:
        self.bits = {district: 1 << place for place, district in enumerate(board.districts)}
        self.islands = {island: self.mask(ids) for island, ids in board.districts_on.items()}
        self._size = len(self.bits)
        self._at_any_price = sum(1 << (self._size * cards) for cards in range(FAR))
        self._steps_from = {origin: _steps_from(origin, board.routes) for origin in self.bits}
        self._steps = cache(self._count_steps)
        self._meeting = cache(self._meet)
        self.reach = lru_cache(CACHE_SIZE)(self._reach)
        self.placement = lru_cache(CACHE_SIZE)(self._placement)

    def mask(self, districts: Iterable[str]) -> int:
        return sum([self.bits[district] for district in districts])

    def nearest(self, reach: Reach, sites: int) -> Goal:
        found = reach & sites * self._at_any_price
        if not found:
            return Goal(FAR, 0)
        cards = ((found & -found).bit_length() - 1) // self._size
        return Goal(cards, found >> (cards * self._size) & sites)

    def _placement(self, places: Places, homes: Places, free: int) -> Placement:
        pairs = 0
        for pair in combinations(places, 2):
            pairs |= self._meeting(pair)
        around, near_home, at_homes = 0, 0, self.mask(homes)
        for place in places:
            neighbours = self._meeting((place,)) >> self._size
            around |= neighbours | self.bits[place]
            near_home += place not in homes and bool(neighbours & at_homes)
        single = self.reach(places, homes, 1)
        return Placement(
            monument=self.nearest(self.reach(places, homes, PRINCES_PER_MONUMENT), free),
            pair=self.nearest(pairs, free).cards,
            at_home=sum([place in homes for place in places]),
            near_home=near_home,
            room=(around & free).bit_count(),
            to_islands=tuple([self.nearest(single, on).cards for on in self.islands.values()]),
        )

    def _reach(self, places: Places, homes: Places, princes: int) -> Reach:
        """Return where so many princes can meet, if those who are missing are added with cards."""
        if not princes:
            return (1 << self._size) - 1
        reach = self.reach(places, homes, princes - 1) << (self._size * CARDS_TO_ADD_ANYWHERE)
        for there in range(princes + 1):
            added = princes - there
            for group in set(combinations(places, there)):
                for newcomers in [(home,) * added for home in homes] if added else [()]:
                    meeting = self._meeting(tuple(sorted(group + newcomers)))
                    reach |= meeting << (self._size * added)
        return reach

    def _meet(self, places: Places) -> Reach:
        steps = enumerate(self._steps(places))
        return sum([1 << (self._size * cards + site) for site, cards in steps if cards < FAR])

    def _count_steps(self, places: Places) -> list[int]:
        """Return, for each district, the moves that bring up to three princes there."""
        alone = [self._steps_from[place] for place in places]
        if len(places) == 1:
            return alone[0]
        if len(places) == 2:  # once they have met, one card moves both
            to_meet = [a + b for a, b in zip(*alone, strict=True)]
            return [min(map(int.__add__, to_meet, onward)) for onward in self._steps_from.values()]
        splits = [
            map(int.__add__, single, self._steps(places[:n] + places[n + 1 :]))
            for n, single in enumerate(alone)
        ]
        return list(map(min, *splits))


distances_for = lru_cache(maxsize=16)(Distances)


def _steps_from(origin: str, routes: Mapping[str, Sequence[str]]) -> list[int]:
    distance, frontier = {origin: 0}, deque([origin])
    while frontier:
        here = frontier.popleft()
        for there in routes[here]:
            if there not in distance:
                distance[there] = distance[here] + 1
                frontier.append(there)
    return [distance.get(district, FAR) for district in routes]
