"""How many cards it takes to get princes somewhere. A set of districts is a mask of bits."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import add
from typing import NamedTuple

from boardgames.utopia.map import Board
from boardgames.utopia.material import CARDS_TO_ADD_ANYWHERE, PRINCES_PER_MONUMENT

FAR = 7
"""A goal that takes this many cards or more is out of reach."""
CACHE_SIZE = 2**10
"""Larger caches take more memory and save no time."""

Places = tuple[str, ...]
"""The sorted districts of some princes of one people, or of that people's monuments."""
Reach = int
"""Masks of districts, joined end to end: those that take no card, then one card, and so on.

A district may be in several of them. The first counts.
"""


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
        self.routes = board.routes
        self._size = len(self.bits)
        self._at_any_price = sum(1 << (self._size * cards) for cards in range(FAR))
        self._steps_from = {origin: _steps_from(origin, board.routes) for origin in self.bits}
        self._alone = {origin: self._reach_alone(origin) for origin in self.bits}
        self._neighbours = {d: self._mask_at(reach, 1) for d, reach in self._alone.items()}
        self._meeting = cache(self._meet)
        self._gathering = lru_cache(CACHE_SIZE)(self._gather)
        self._spread = lru_cache(CACHE_SIZE)(self._find_spread)
        self._to_islands = lru_cache(CACHE_SIZE)(self._cards_to_islands)
        self.reach = lru_cache(CACHE_SIZE)(self._reach)
        self.placement = lru_cache(CACHE_SIZE)(self._placement)

    def mask(self, districts: Iterable[str]) -> int:
        return sum([self.bits[district] for district in districts])

    def nearest(self, reach: Reach, sites: int) -> Goal:
        cards = self.cards_to(reach, sites)
        return Goal(cards, reach >> (cards * self._size) & sites if cards < FAR else 0)

    def cards_to(self, reach: Reach, sites: int) -> int:
        found = reach & sites * self._at_any_price
        return ((found & -found).bit_length() - 1) // self._size if found else FAR

    def _placement(self, places: Places, homes: Places, free: int) -> Placement:
        trios, pairs, around, at_home, near_home, to_islands = self._spread(places, homes)
        monument, pair = self.nearest(trios, free), self.cards_to(pairs, free)
        room = (around & free).bit_count()
        return Placement(monument, pair, at_home, near_home, room, to_islands)

    def _find_spread(
        self, places: Places, homes: Places
    ) -> tuple[Reach, Reach, int, int, int, tuple[int, ...]]:
        """Return the part of a placement that stays the same when a site is built on."""
        gathering, at_homes = self._gathering, self.mask(homes) if homes else 0
        single, trios = gathering((), homes, 1), gathering((), homes, PRINCES_PER_MONUMENT)
        pairs = around = at_home = near_home = 0
        for place in places:
            single |= self._alone[place]
            trios |= gathering((place,), homes, PRINCES_PER_MONUMENT)
            neighbours = self._neighbours[place]
            around |= neighbours | self.bits[place]
            if place in homes:
                at_home += 1
            elif neighbours & at_homes:
                near_home += 1
        for pair in combinations(places, 2):
            pairs |= self._meeting(pair)
            trios |= gathering(pair, homes, PRINCES_PER_MONUMENT)
        for trio in combinations(places, PRINCES_PER_MONUMENT):
            trios |= self._meeting(trio)
        return trios, pairs, around, at_home, near_home, self._to_islands(single)

    def _cards_to_islands(self, reach: Reach) -> tuple[int, ...]:
        return tuple([self.cards_to(reach, island) for island in self.islands.values()])

    def _reach(self, places: Places, homes: Places, princes: int) -> Reach:
        """Return where so many princes can meet, if those who are missing are added with cards."""
        reach = 0
        for there in range(princes + 1):
            for group in combinations(places, there):
                reach |= self._gathering(group, homes, princes)
        return reach

    def _gather(self, group: Places, homes: Places, princes: int) -> Reach:
        """Return where the whole group can meet those whom it lacks, who are added with cards."""
        if not (added := princes - len(group)):
            return self._meeting(group)
        reach = self._gathering(group, homes, princes - 1) << (self._size * CARDS_TO_ADD_ANYWHERE)
        for home in homes:
            reach |= self._meeting(tuple(sorted(group + (home,) * added))) << (self._size * added)
        return reach

    def _meet(self, places: Places) -> Reach:
        """Return where up to three princes can meet by moving."""
        if len(places) < 2:
            return self._alone[places[0]] if places else (1 << self._size) - 1
        reach = 0
        if len(places) == 2:  # once they have met, one card moves both
            first, second = self._steps_from[places[0]], self._steps_from[places[1]]
            for onward, cards in zip(self._alone.values(), map(add, first, second), strict=True):
                if cards < FAR:
                    reach |= onward << (self._size * cards)
        else:
            for n, single in enumerate(places):
                pair = self._meeting(places[:n] + places[n + 1 :])
                for cards in range(FAR):
                    sites = self._mask_at(self._alone[single], cards)
                    reach |= (pair & sites * self._at_any_price) << (self._size * cards)
        return reach & (1 << (self._size * FAR)) - 1

    def _reach_alone(self, origin: str) -> Reach:
        steps = enumerate(self._steps_from[origin])
        return sum([1 << (self._size * cards + site) for site, cards in steps if cards < FAR])

    def _mask_at(self, reach: Reach, cards: int) -> int:
        """Return the mask of the districts that a reach lists for so many cards."""
        return reach >> (self._size * cards) & (1 << self._size) - 1


distances_for = lru_cache(maxsize=8)(Distances)


def _steps_from(origin: str, routes: Mapping[str, Sequence[str]]) -> list[int]:
    distance, frontier = {origin: 0}, deque([origin])
    while frontier:
        here = frontier.popleft()
        for there in routes[here]:
            if there not in distance:
                distance[there] = distance[here] + 1
                frontier.append(there)
    return [distance.get(district, FAR) for district in routes]
