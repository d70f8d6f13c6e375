"""Which picture a card shows. A pack's card may name none, or one that does not exist."""

import os
from functools import cache
from zlib import crc32

from boardgames.core.package import ASSETS
from boardgames.settlers.designs import Design, Kind
from boardgames.settlers.goods import Good
from boardgames.settlers.parts import Colour, Gain, every_part
from boardgames.ui.settlers.faces.inks import DeckStyle

THEMES: dict[DeckStyle, dict[Colour, tuple[str, ...]]] = {
    "common": {
        Colour.BROWN: ("plank-mill", "old-wood", "pine-stand", "cooperage", "coal-burner"),
        Colour.GREY: ("slate-pit", "lime-kiln", "hoist-yard", "clay-bank"),
        Colour.RED: ("barley-acre", "cider-grove", "hill-mill", "bread-oven", "pumpkin-plot"),
        Colour.PINK: ("hearth-row", "three-gables", "town-well", "wool-croft"),
        Colour.GOLD: ("deep-seam", "coin-vault", "fair-day", "night-market"),
        Colour.BLACK: ("ember-forge", "grey-keep", "siege-yard", "fire-watch", "tilt-green"),
        Colour.BLUE: ("wayside-inn", "long-school", "penny-ferry", "post-stable"),
        Colour.PURPLE: ("bell-tower", "founder-stone", "guild-steps", "spring-basin"),
    },
    "barbarian": {
        Colour.BROWN: ("black-firs", "stake-wall"),
        Colour.GREY: ("bog-iron", "stone-flinger"),
        Colour.RED: ("smoke-hut", "mead-barn", "fen-stilts"),
        Colour.PINK: ("horn-hall", "clan-yard", "pony-pen"),
        Colour.GOLD: ("loot-camp", "chief-mound"),
        Colour.BLACK: ("axe-forge", "wolf-keel"),
        Colour.BLUE: ("crow-perch", "seer-hut"),
        Colour.PURPLE: ("rune-ring", "bone-post"),
    },
    "roman": {
        Colour.BROWN: ("olive-walk", "field-engine"),
        Colour.GREY: ("marble-face", "tile-works", "chisel-yard"),
        Colour.RED: ("vine-villa", "grain-fleet"),
        Colour.PINK: ("rent-court", "high-water", "warm-baths"),
        Colour.GOLD: ("coin-house",),
        Colour.BLACK: ("cohort-fort", "march-camp"),
        Colour.BLUE: ("ford-beacon", "mile-bridge"),
        Colour.PURPLE: ("laurel-arch", "law-court", "sand-ring"),
    },
    "egyptian": {
        Colour.BROWN: ("date-shade", "reed-barge"),
        Colour.GREY: ("block-ramp", "six-steps"),
        Colour.RED: ("flood-acre", "grain-dome"),
        Colour.PINK: ("mud-quarter", "camel-yard", "caravan-rest"),
        Colour.GOLD: ("gold-wadi", "spice-house", "linen-fair"),
        Colour.BLACK: ("lion-watch", "dawn-gate"),
        Colour.BLUE: ("scribe-hall", "river-lamp"),
        Colour.PURPLE: ("sun-stair", "sky-needle"),
    },
    "japanese": {
        Colour.BROWN: ("green-canes", "stream-wheel"),
        Colour.GREY: ("ash-glaze", "snow-shrine"),
        Colour.RED: ("rice-steps", "fish-morning", "quiet-cup"),
        Colour.PINK: ("lantern-street", "moon-bridge"),
        Colour.GOLD: ("silk-loft", "salt-sail"),
        Colour.BLACK: ("heron-keep", "bow-court", "drum-tower"),
        Colour.BLUE: ("fox-gate", "still-water"),
        Colour.PURPLE: ("crane-tower", "petal-walk"),
    },
}
_THEME_OF_GOOD = {
    Good.WOOD: Colour.BROWN,
    Good.STONE: Colour.GREY,
    Good.FOOD: Colour.RED,
    Good.WORKER: Colour.PINK,
    Good.GOLD: Colour.GOLD,
    Good.SWORD: Colour.BLACK,
    Good.SAMURAI: Colour.BLACK,
    Good.CARD: Colour.BLUE,
    Good.COMMON_CARD: Colour.BLUE,
    Good.FACTION_CARD: Colour.BLUE,
    Good.VP: Colour.PURPLE,
}
_THEME_OF_KIND = {Kind.PRODUCTION: Colour.RED, Kind.FEATURE: Colour.PINK, Kind.ACTION: Colour.BLACK}


def vignette(design: Design, style: DeckStyle) -> str:
    """The name of its art. A stand-in is the same in every game."""
    if f"{design.picture}.svg" in _drawn():
        return f"settlers/pictures/{design.picture}"
    choices = THEMES[style][_theme(design)]
    return f"settlers/pictures/{style}-{choices[crc32(design.id.encode()) % len(choices)]}"


@cache
def _drawn() -> frozenset[str]:
    return frozenset(os.listdir(ASSETS / "settlers" / "pictures"))  # noqa: PTH208 (it is quicker)


def _theme(design: Design) -> Colour:
    gains = (part for part in every_part(design.effect + design.bonus) if isinstance(part, Gain))
    of_goods = (_THEME_OF_GOOD[g] for gain in gains for g in gain.goods if g in _THEME_OF_GOOD)
    return (*design.colours, *of_goods, _THEME_OF_KIND[design.kind])[0]
