"""Makes new maps. The same seed and number of players give the same map on every machine.

A generated map is fair: each island has at least four districts that are worth 3 on average, two or
three ports, and two to four bridges. No island has more than three districts more than another.
Every district can be reached on foot, and on each island those harder to reach are worth more.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, count, pairwise

from boardgames.core.rng import Rng
from boardgames.utopia.district_names import names_for
from boardgames.utopia.geometry.layout import geometry_of
from boardgames.utopia.geometry.scattering import OUTSIDE, Plot, scatter
from boardgames.utopia.geometry.vectors import length
from boardgames.utopia.map import RANDOM, RANDOM_NAME, District, Map
from boardgames.utopia.material import Island

DISTRICT_COUNTS = {2: (16, 17), 3: (18, 19, 20), 4: (21, 22), 5: (23, 24)}

_Pair = tuple[int, int]
_CORNERS = range(4)
_BAYS = {2: (1, 2, 3), 3: (0, 1, 2), 4: (0, 1), 5: (0,)}
_SHORTEST_STREET, _SHORTEST_BANK, _SHORTEST_COAST = 30, 50, 55
_LONGEST_STREET = 260
_SMALLEST_PLOT = 22_500


@lru_cache(maxsize=8)
def generate_map(players: int, seed: int) -> Map:
    attempts = (_attempt(Rng.seeded(seed, players, n), players) for n in count())
    return next(found for found in attempts if found and _is_well_drawn(found))


def _is_well_drawn(game_map: Map) -> bool:
    geometry = geometry_of(game_map)
    return (
        not geometry.flaws
        and all(len(district.slots) >= 2 for district in geometry.districts.values())
        and all(len(island.coasts) == 1 for island in geometry.islands.values())
        and sorted(border.is_open for border in geometry.sector_borders)
        == [False, True, True, True]
    )


def _attempt(rng: Rng, players: int) -> Map | None:
    total = rng.choice(DISTRICT_COUNTS[players])
    plots = scatter(rng, _island_sizes(rng, total), rng.choice(_BAYS[players]))
    if min(plot.area for plot in plots) < _SMALLEST_PLOT:
        return None
    streets = _streets(rng, plots)
    bridges = _bridges(rng, plots)
    ports = _ports(rng, plots, bridges)
    if streets is None or not bridges or not ports:
        return None
    # The sea sectors form a chain round the board, which can begin at any corner.
    start = rng.below(4)
    chain = list(pairwise((start + n) % 4 for n in _CORNERS))
    crossings = [
        (a, b) for a in ports for b in ports if (plots[a].corner, plots[b].corner) in chain
    ]
    values = _values(plots, streets + bridges + crossings)
    islands = list(Island)
    rng.shuffle(islands)
    names = [list(names_for(island)) for island in islands]
    for stock in names:
        rng.shuffle(stock)
    districts = [
        District(
            id=name.english.lower(),
            name=name.english,
            island=islands[plot.corner],
            value=values[n],
            port=n in ports,
            place=(round(plot.at.real), round(plot.at.imag)),
            translations=(("de", name.german),),
        )
        for n, plot in enumerate(plots)
        for name in [names[plot.corner].pop()]
    ]
    return Map(
        id=RANDOM,
        name=RANDOM_NAME,
        translations=(("de", "Neue Inseln"),),
        players=(players,),
        water_stays_open=True,
        districts=tuple(sorted(districts, key=lambda d: list(Island).index(d.island))),
        streets=tuple((districts[a].id, districts[b].id) for a, b in streets),
        bridges=tuple((districts[a].id, districts[b].id) for a, b in bridges),
        sea_neighbours=tuple((islands[a], islands[b]) for a, b in chain),
    )


def _island_sizes(rng: Rng, total: int) -> list[int]:
    least = max(4, total // 4 - 1)
    sizes = [least] * 4
    while sum(sizes) < total:
        sizes[rng.choice([n for n in _CORNERS if sizes[n] < least + 3])] += 1
    return sizes


def _borders(plots: list[Plot], shortest: float) -> Iterator[_Pair]:
    for a, plot in enumerate(plots):
        for b, shared in plot.borders.items():
            if a < b and min(shared, plots[b].borders.get(a, 0)) >= shortest:
                yield a, b


def _streets(rng: Rng, plots: list[Plot]) -> list[_Pair] | None:
    """Join the neighbours on each island, except for a few that an inlet keeps apart."""
    streets = [p for p in _borders(plots, _SHORTEST_STREET) if len(set(_corners(plots, p))) == 1]
    for _inlet in range(rng.below(4)):
        ends = Counter(end for street in streets for end in street)
        coastal = [
            s for s in streets if all(ends[n] > 2 and OUTSIDE in plots[n].borders for n in s)
        ]
        if coastal:
            streets.remove(rng.choice(coastal))
    # Where a bay or the wonder site cuts an island in two, a neck of land joins the parts.
    pairs = [p for p in combinations(range(len(plots)), 2) if len(set(_corners(plots, p))) == 1]
    for a, b in sorted(pairs, key=lambda pair: _distance(plots, pair)):
        if b not in _steps(a, streets):
            if _distance(plots, (a, b)) > _LONGEST_STREET:
                return None
            streets.append((a, b))
    return streets


def _bridges(rng: Rng, plots: list[Plot]) -> list[_Pair]:
    """Join the islands in a ring, and add up to three bridges more. No district gets two."""
    options = [p for p in _borders(plots, _SHORTEST_BANK) if len(set(_corners(plots, p))) == 2]
    rng.shuffle(options)
    bridges: list[_Pair] = []
    for wanted in ((0, 1), (1, 2), (2, 3), (0, 3), *[None] * rng.choice((0, 1, 1, 2, 2, 3))):
        ends = [end for bridge in bridges for end in bridge]
        loads = Counter(plots[end].corner for end in ends)
        free = [p for p in options if all(n not in ends and loads[plots[n].corner] < 4 for n in p)]
        bridges += [pair for pair in free if wanted in (None, _corners(plots, pair))][:1]
    loads = Counter(corner for bridge in bridges for corner in _corners(plots, bridge))
    joined = _steps(0, [_corners(plots, bridge) for bridge in bridges])
    return bridges if len(joined) == 4 and min(loads.values()) >= 2 else []


def _ports(rng: Rng, plots: list[Plot], bridges: list[_Pair]) -> list[int]:
    """Choose each island's ports on the open sea, if possible where no bridge ends."""
    ports: list[int] = []
    for corner in _CORNERS:
        island = [n for n, plot in enumerate(plots) if plot.corner == corner]
        coastal = [n for n in island if plots[n].borders.get(OUTSIDE, 0) >= _SHORTEST_COAST]
        if len(coastal) < 2:
            return []
        rng.shuffle(coastal)
        coastal.sort(key=lambda n: any(n in bridge for bridge in bridges))
        ports += coastal[: 3 if len(island) > 5 + rng.below(3) else 2]
    return ports


def _values(plots: list[Plot], routes: list[_Pair]) -> dict[int, int]:
    """Make a third of each island worth 2, and the third that is hardest to reach worth 4."""
    values = {}
    for corner in _CORNERS:
        island = [n for n, plot in enumerate(plots) if plot.corner == corner]
        island.sort(key=lambda n: sum(_steps(n, routes).values()))
        third = (len(island) + 1) // 3
        for rank, n in enumerate(island):
            values[n] = 2 + (rank >= third) + (rank >= len(island) - third)
    return values


def _distance(plots: list[Plot], pair: _Pair) -> float:
    return length(plots[pair[0]].at - plots[pair[1]].at)


def _corners(plots: list[Plot], pair: _Pair) -> _Pair:
    return plots[pair[0]].corner, plots[pair[1]].corner


def _steps(start: int, links: list[_Pair]) -> dict[int, int]:
    """Return the number of steps to everything that the links lead to."""
    neighbours = defaultdict(list)
    for a, b in links:
        neighbours[a].append(b)
        neighbours[b].append(a)
    steps, queue = {start: 0}, [start]
    for here in queue:
        for there in neighbours[here]:
            if there not in steps:
                steps[there] = steps[here] + 1
                queue.append(there)
    return steps
