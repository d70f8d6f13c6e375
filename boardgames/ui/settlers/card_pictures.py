"""Chooses each card's picture. A card that names none, or one that is gone, gets a stand-in."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from zlib import crc32

from boardgames.core.pictures import is_picture_id
from boardgames.settlers.cards import Card, CardSet, Design, Faction, Kind
from boardgames.settlers.goods import Good
from boardgames.settlers.packs import standard_pictures
from boardgames.settlers.parts import Colour, Gain, every_part
from boardgames.ui.render.own_pictures import own_picture_size
from boardgames.ui.settlers.colours import DeckStyle

THEMES: dict[DeckStyle, dict[Colour, tuple[str, ...]]] = {
    "common": {
        Colour.BROWN: (
            *("plank-mill", "old-wood", "pine-stand", "cooperage", "coal-burner"),
            *("footbridge", "frost-lodge", "dance-linden"),
        ),
        Colour.GREY: (
            *("slate-pit", "lime-kiln", "hoist-yard", "clay-bank", "iron-drift"),
            *("site-shed", "stone-circle", "old-barrow"),
        ),
        Colour.RED: (
            *("barley-acre", "cider-grove", "hill-mill", "bread-oven", "pumpkin-plot"),
            *("bee-garden", "cheese-cellar", "duck-pond", "eel-stilts", "grape-slope"),
            *("harvest-wain", "herring-boat", "ox-meadow", "tithe-barn"),
        ),
        Colour.PINK: (
            *("hearth-row", "three-gables", "town-well", "wool-croft", "goose-green"),
            "upland-vanes",
        ),
        Colour.GOLD: (
            *("deep-seam", "coin-vault", "fair-day", "night-market", "toll-gate"),
            *("dye-works", "pedlar-camp"),
        ),
        Colour.BLACK: (
            *("ember-forge", "grey-keep", "siege-yard", "fire-watch", "tilt-green"),
            "border-post",
        ),
        Colour.BLUE: (
            *("wayside-inn", "long-school", "penny-ferry", "post-stable", "dove-tower"),
            *("seal-house", "star-loft", "glass-hut"),
        ),
        Colour.PURPLE: ("bell-tower", "founder-stone", "guild-steps", "spring-basin", "hedge-maze"),
    },
    "barbarian": {
        Colour.BROWN: ("black-firs", "stake-wall", "keel-slip"),
        Colour.GREY: ("bog-iron", "stone-flinger"),
        Colour.RED: ("smoke-hut", "mead-barn", "fen-stilts", "salmon-leap"),
        Colour.PINK: ("horn-hall", "clan-yard", "pony-pen"),
        Colour.GOLD: ("loot-camp", "chief-mound", "amber-pier", "tribute-sled"),
        Colour.BLACK: ("axe-forge", "wolf-keel", "oath-pyre"),
        Colour.BLUE: ("crow-perch", "seer-hut"),
        Colour.PURPLE: ("rune-ring", "bone-post", "whale-arch"),
    },
    "roman": {
        Colour.BROWN: ("olive-walk", "field-engine", "pole-scaffold"),
        Colour.GREY: ("marble-face", "tile-works", "chisel-yard", "shard-hill"),
        Colour.RED: ("vine-villa", "grain-fleet", "oil-press"),
        Colour.PINK: ("rent-court", "high-water", "warm-baths", "mosaic-court"),
        Colour.GOLD: ("coin-house",),
        Colour.BLACK: ("cohort-fort", "march-camp"),
        Colour.BLUE: ("ford-beacon", "mile-bridge", "abacus-hall"),
        Colour.PURPLE: ("laurel-arch", "law-court", "sand-ring", "story-column"),
    },
    "egyptian": {
        Colour.BROWN: ("date-shade", "reed-barge"),
        Colour.GREY: ("block-ramp", "six-steps", "seated-kings"),
        Colour.RED: ("flood-acre", "grain-dome", "ibis-pool"),
        Colour.PINK: ("mud-quarter", "camel-yard", "caravan-rest"),
        Colour.GOLD: ("gold-wadi", "spice-house", "linen-fair", "gold-scales"),
        Colour.BLACK: ("lion-watch", "dawn-gate"),
        Colour.BLUE: ("scribe-hall", "river-lamp", "papyrus-marsh"),
        Colour.PURPLE: ("sun-stair", "sky-needle", "cat-shrine", "scarab-tomb"),
    },
    "japanese": {
        Colour.BROWN: ("green-canes", "stream-wheel", "tiny-pine"),
        Colour.GREY: ("ash-glaze", "snow-shrine", "raked-sand"),
        Colour.RED: ("rice-steps", "fish-morning", "quiet-cup"),
        Colour.PINK: ("lantern-street", "moon-bridge", "kite-hill", "monkey-bath"),
        Colour.GOLD: ("silk-loft", "salt-sail", "fan-stall"),
        Colour.BLACK: ("heron-keep", "bow-court", "drum-tower", "straw-ring"),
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


def picture_name(design: Design, style: DeckStyle) -> str:
    """Return the name of a card's art. Pass the card through `pictured` if it lies among others."""
    if _has_own_picture(design):
        return str(design.picture)
    name = (
        design.picture
        if design.picture in standard_pictures()
        else _best_fit(design, "common" if style == "lasting" else style, Counter(), {})
    )
    return f"settlers/pictures/{name}"


def pictured(cards: CardSet, key: str) -> Card:
    """Return the card, which names its stand-in if it needs one."""
    card = cards.cards[key]
    if card.design.picture in standard_pictures() or _has_own_picture(card.design):
        return card
    return _with_stand_ins(cards).get(key, card)  # A lasting effect is in no deck.


def with_picture(card: Card, name: str | None) -> Card:
    return replace(card, design=card.design.model_copy(update={"picture": name}))


def with_stand_in(card: Card, name: str | None) -> Card:
    """Return the card with its entry in `stand_ins`, unless it has a picture to show."""
    return card if name is None or _has_own_picture(card.design) else with_picture(card, name)


def stand_ins(designs: Iterable[Design], factions: Mapping[str, Faction]) -> dict[str, str]:
    """Return a stock picture for each design that names none, by the design's id.

    A deck repeats a picture only when it has used all of its own style and all common ones.
    """
    designs = list(designs)
    in_game = Counter(design.picture for design in designs)
    in_deck: dict[str, Counter[str | None]] = {design.deck: Counter() for design in designs}
    for design in designs:
        in_deck[design.deck][design.picture] += 1
    chosen = {}
    lacking = (design for design in designs if design.picture not in standard_pictures())
    # The cards with an own picture choose last, as they need theirs only if that is gone.
    for design in sorted(lacking, key=lambda design: is_picture_id(design.picture)):
        style = factions[design.deck].style if design.deck in factions else "common"
        chosen[design.id] = name = _best_fit(design, style, in_deck[design.deck], in_game)
        in_deck[design.deck][name] += 1
        in_game[name] += 1
    return chosen


@lru_cache(maxsize=4)
def _with_stand_ins(cards: CardSet) -> dict[str, Card]:
    names = stand_ins(cards.content.cards, cards.factions)
    return {
        key: with_picture(card, names[card.design.id])
        for key, card in cards.cards.items()
        if card.design.id in names
    }


def _best_fit(
    design: Design,
    style: DeckStyle,
    in_deck: Counter[str | None],
    in_game: Mapping[str | None, int],
) -> str:
    theme = _theme(design)
    fitting = {f"{look}-{name}" for look in (style, "common") for name in THEMES[look][theme]}
    return min(
        (name for name in standard_pictures() if name.startswith((style, "common"))),
        key=lambda name: (
            in_deck[name],
            not name.startswith(style),
            name not in fitting,
            in_game.get(name, 0),
            crc32(f"{design.deck} {name}".encode()),
        ),
    )


def _has_own_picture(design: Design) -> bool:
    return is_picture_id(design.picture) and own_picture_size(design.picture) is not None


def _theme(design: Design) -> Colour:
    gains = (part for part in every_part(design.effect + design.bonus) if isinstance(part, Gain))
    of_goods = (_THEME_OF_GOOD[g] for gain in gains for g in gain.goods if g in _THEME_OF_GOOD)
    return (*design.colours, *of_goods, _THEME_OF_KIND[design.kind])[0]
