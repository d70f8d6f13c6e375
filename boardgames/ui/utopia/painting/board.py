"""Puts the whole board together. It holds no words, as the table lays them on in any language."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from random import Random

from boardgames.core.package import ASSETS
from boardgames.ui.utopia.painting import land, sea, svg
from boardgames.ui.utopia.painting.outlines import Room, box_at, inset, moved
from boardgames.ui.utopia.painting.structures import ships, structures
from boardgames.utopia.geometry.shapes import Geometry, IslandShape
from boardgames.utopia.map import MapDraft
from boardgames.utopia.material import Island

WIDTH, HEIGHT = 1454, 982
"""The size of the board with its cardboard edge."""


def painted_board(draft: MapDraft, geometry: Geometry, closed: Iterable[Island] = ()) -> str:
    """Return the SVG of a map. The same districts always get the same scenery."""
    chance = Random(str([district.place for district in draft.districts]))
    return _document(
        sea.sea(geometry, chance),
        land.land(draft, geometry, chance),
        structures(geometry, chance),
        _on_every_board(geometry, closed),
        [svg.use("finish")],
    )


def over_photo(geometry: Geometry, closed: Iterable[Island] = ()) -> str:
    """Return the SVG of what the table needs on top of a photo, which shows through the rest."""
    return _document(_on_every_board(geometry, closed))


def _on_every_board(geometry: Geometry, closed: Iterable[Island]) -> Iterator[str]:
    for island in closed:
        if island in geometry.islands:
            yield svg.named(f"mist-{island}", *_mist(geometry.islands[island]))
    yield svg.use("cliff")
    yield from ships(geometry)
    yield svg.use("track")


def _mist(island: IslandShape) -> Iterator[str]:
    for width, opacity in ((12, 0.2), (6, 0.25), (1, 0.52)):
        cover = (moved(inset(coast, -width - 4), 0, 4) for coast in island.coasts)
        yield svg.fill(svg.areas(*cover), "#dcecf0", opacity, holes=False)
    chance, clouds = Random(0), []
    for coast in island.coasts:
        room = Room(inset(coast, -14))
        for at in room.places_for((-42, -30, 42, 6), chance, 300):
            room.take(box_at((-36, -22, 36, 8), at))
            clouds.append(at)
    for n, at in enumerate(sorted(clouds, key=lambda at: at[1])):
        yield svg.use(f"cloud-{n % 3}", at, chance.uniform(0.7, 1))


def _document(*layers: Iterable[str]) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}">'
        f"<defs>{_parts()}{sea.GRADIENTS}{land.GRADIENTS}</defs>"
        '<g stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">'
        f"{''.join(chain(*layers))}</g></svg>"
    )


@cache
def _parts() -> str:
    """Return the definitions of all parts. The rest of each file only shows them."""
    files = sorted((ASSETS / "utopia" / "board_parts").glob("*.svg"))
    texts = (file.read_text(encoding="utf-8") for file in files)
    return "".join(text.partition("<defs>")[2].partition("</defs>")[0] for text in texts)
