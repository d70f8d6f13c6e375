"""The colours and the scenery of each island. The names are those of parts in `scenery.svg`."""

from typing import NamedTuple

from boardgames.utopia.geometry.shapes import Box
from boardgames.utopia.material import Island


class Crops(NamedTuple):
    soils: tuple[str, ...]
    edge: str
    plants: str
    row_width: float
    row_dashes: tuple[float, ...] = ()


class Landscape(NamedTuple):
    ground: str
    light: str
    shade: str
    meadow: str
    rock: tuple[str, str, str]
    """The lit, the plain and the shaded faces of its cliffs."""
    landmarks: tuple[str, ...]
    trees: tuple[str, ...]
    strewn: tuple[str, ...]
    """Small things that stand alone."""
    crops: tuple[Crops, ...]
    groves: int
    """The number of clumps of trees in a district of the usual size."""


_SANDSTONE = ("#d8bf8c", "#ab8c5e", "#7a6044")

LANDSCAPES = {
    Island.WATER: Landscape(
        ground="#97cb9e",
        light="#b8dcaa",
        shade="#4c9a78",
        meadow="#cfe08c",
        rock=_SANDSTONE,
        landmarks=("waterfall", "oyster", "lagoon", "pond", "pool"),
        trees=("willow", "willow", "willow", "tree"),
        strewn=("reeds",) * 9,
        crops=(Crops(("#78c4c8", "#9ad8c4", "#86cfc8"), "#d8e4a8", "#4c9a68", 1.5, (1, 3)),),
        groves=4,
    ),
    Island.EARTH: Landscape(
        ground="#bcc462",
        light="#d9d47e",
        shade="#74933a",
        meadow="#e8d270",
        rock=_SANDSTONE,
        landmarks=("granary", "terraces", "theatre", "quarry", "grove"),
        trees=("cedar", "cedar", "olive", "tree", "cypress"),
        strewn=("hay", "hay", "hay", "hay", "sheep", "sheep", "rock"),
        crops=(
            Crops(("#e0b450", "#a4b456", "#e8c860"), "#74833a", "#a07c30", 0.9),
            Crops(("#c4a060",), "#74833a", "#5c8440", 2.6, (3, 1)),
        ),
        groves=5,
    ),
    Island.FIRE: Landscape(
        ground="#e6b478",
        light="#f0cb90",
        shade="#b8703f",
        meadow="#d9c878",
        rock=("#d99a62", "#b06c44", "#7e4630"),
        landmarks=("volcano", "kilns", "lava", "dunes", "tents", "basalt"),
        trees=("palm",),
        strewn=("ripple",) * 5 + ("agave",) * 4 + ("rock",) * 3,
        crops=(),
        groves=3,
    ),
    Island.WIND: Landscape(
        ground="#d9cfdc",
        light="#ece4dc",
        shade="#9782bd",
        meadow="#b4cc8e",
        rock=("#f4efdc", "#cfc8b4", "#9a9490"),
        landmarks=("balloon", "stone-ring", "mills", "crags", "kites"),
        trees=("bent-tree",),
        strewn=("mill", "mill", "gust", "gust", "sheep", "sheep", "sheep", "sheep"),
        crops=(Crops(("#cfd0b4",), "#cfd0b4", "#a48cc8", 2.6),),
        groves=3,
    ),
}

_NAMESAKES = {
    "waterfall": "Cascade Fountain Grotto Springs Weir",
    "oyster": "Coral Pearls Shells",
    "lagoon": "Lagoon Nets Tides Trout",
    "pond": "Frogs Lilies Lotus Ponds Reeds Rushes",
    "granary": "Barns Granary Millet Oats Rye",
    "quarry": "Clay Marble Quarry Slate",
    "grove": "Cedars Grove Stags",
    "volcano": "Ashes Cinders Crater Forge Sulphur",
    "kilns": "Anvil Bricks Bronze Copper Hearth Kilns",
    "lava": "Coals Embers Lava",
    "dunes": "Dunes Ochre",
    "tents": "Bazaar Cinnamon Incense Myrrh Pepper",
    "basalt": "Basalt Flint Obsidian",
    "balloon": "Clouds Larks",
    "mills": "Breeze Mills",
    "crags": "Chalk Crags Eyrie Ibex Ridge Summit",
    "kites": "Banners Kites",
}
"""The names of districts that call for a certain landmark."""

_BOXES: dict[str, Box] = {
    "house": (-10, -20, 12, 3),
    "mill": (-15, -34, 15, 3),
    "gust": (-16, -9, 17, 6),
    "ripple": (-15, -5, 17, 4),
    "volcano": (-36, -50, 36, 10),
    "lagoon": (-42, -28, 44, 14),
    "waterfall": (-30, -38, 30, 16),
    "granary": (-32, -40, 34, 10),
    "grove": (-34, -38, 34, 12),
    "mills": (-36, -40, 32, 10),
    "balloon": (-34, -42, 34, 9),
    "kites": (-34, -38, 34, 9),
    "crags": (-30, -40, 32, 9),
}
_LANDMARKS = {part for landscape in LANDSCAPES.values() for part in landscape.landmarks}
_TREES = {part for landscape in LANDSCAPES.values() for part in landscape.trees}


def landmark_named(name: str, island: Island) -> str | None:
    """Return the landmark of an island that suits a district's name, if there is one."""
    landmarks = LANDSCAPES[island].landmarks
    return next((part for part in landmarks if name in _NAMESAKES.get(part, "").split()), None)


def box_of(part: str) -> Box:
    """Return the room that a part takes round its foot."""
    if part in _LANDMARKS:
        return _BOXES.get(part, (-34, -29, 35, 13))
    if part in _TREES:
        return -8, -19, 8, 2
    return _BOXES.get(part.partition("-")[0], (-6, -8, 6, 2))
