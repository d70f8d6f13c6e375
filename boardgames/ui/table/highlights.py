"""The highlights that show what can be picked up and where it can go."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from PySide6.QtCore import QMarginsF

from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Outline, rounded, seen_from
from boardgames.ui.render.palette import faint
from boardgames.ui.render.picture import Box, Ink, Picture, Shadow, Shape, picture
from boardgames.ui.table.choice import Choice, Gesture, Target
from boardgames.ui.table.sprite import TABLE, Depth, Key, Spotlight, Sprite

# Yellow alone vanishes on sand and cardboard, so each highlight has a pale line in a dark one.
_HALO = Shadow(0, 0, 2.4, 1, "#ffa200", spread=7.5, rim="#fffbd8")
_BRIGHT_HALO = Shadow(0, 0, 2, 1, palette.TARGET_BLUE, spread=8.5, rim="#ffffff")
_RISEN_HALO = Shadow(0, 2, 2.4, 1, "#ffc933", spread=9.5, rim="#ffffff")
_SPOTLIGHT_HALO = Shadow(0, 0, 3, 1, "#fff6c4", spread=5, rim="#ffffff")
_RISE = 5
_FOCUS, _ARROWHEAD = "#7df3ff", 24
_ROUND_A_PIECE, _ROUND_WORDS = QMarginsF(5, 5, 5, 5), QMarginsF(10, 7, 13, 7)
_CASING = "#0a2a86"  # It is dark and wide, or without colour it would look like a road's edge.
_VEIL = Ink(faint("#0d0a08", 0.55))
_TINT = Ink(faint("#fff6c4", 0.5))
_QUIET = (_TINT, Ink(None, faint(_CASING, 0.7), 5), Ink(None, "#fff6c4", 2.2))
_BLUE = (
    Ink(faint("#ffffff", 0.3), faint(palette.GLOW, 0.3), 15),
    Ink(None, _CASING, 10),
    Ink(None, "#ffffff", 2.8),
)
_AIMED = (
    Ink(faint("#ffe45c", 0.5), faint(palette.GLOW, 0.45), 22),
    Ink(None, _CASING, 14),
    Ink(None, "#ffe45c", 6),
)
_READY = (
    Ink(faint("#ffe45c", 0.6), faint("#ffe45c", 0.5), 20),
    Ink(None, "#6b3400", 10),
    Ink(None, "#ffc933", 6.5),
    Ink(None, "#fffbd8", 2.4),
)
_GOLD = (
    *(Ink(None, faint("#ffb81f", 0.2), width) for width in (24, 18, 13)),
    Ink(None, "#ffc933", 7),
    Ink(None, "#fffbd8", 2.6),
)
_GOLD_AIMED = (
    *(Ink(None, faint("#ffc933", 0.3), width) for width in (30, 23, 17)),
    Ink(None, "#ffe45c", 11),
    Ink(None, "#ffffff", 5.5),
)


def halos(
    choice: Choice, held: Key | None, pointed: Key | None, sprites: Mapping[Key, Sprite]
) -> Iterator[Sprite]:
    """Yield the halo of the piece that is held, or else those of all that can be picked up."""
    if held is not None:
        if held in sprites:
            yield halo(sprites[held], bright=True)
        return
    glowing = {g.source for g in choice.gestures if not (g.quiet or g.unmarked)}
    for key, sprite in sprites.items():
        if key == pointed:
            yield risen(sprite) if choice.drops_of(key) else halo(sprite, bright=True)
        elif key in glowing:
            yield halo(sprite)


def halo(sprite: Sprite, *, bright: bool = False) -> Sprite:
    """Return a glow that lies just under something that can be picked up."""
    glowing = sprite.picture.casting(_BRIGHT_HALO if bright else _HALO)
    return Sprite(("halo", sprite.key), glowing, sprite.at, sprite.z - 0.0001, fixed=sprite.fixed)


def risen(sprite: Sprite) -> Sprite:
    """Return a raised, glowing copy of the piece under the pointer, which hides the original."""
    x, y = sprite.at
    glowing = sprite.picture.casting(_RISEN_HALO)
    return Sprite(("halo", sprite.key), glowing, (x, y - _RISE), sprite.z + 0.0001)


def button_highlight(button: Sprite, *, pressed: bool) -> Sprite:
    """Return a sheen for the button under the pointer, or a shade if it is pressed."""
    area = button.bounds
    sheen = _sheen(area.width(), area.height(), pressed=pressed)
    key = "pressed" if pressed else "touched", button.key
    return Sprite(key, sheen, (area.x(), area.y()), button.z + 0.5, fixed=True)


@lru_cache(maxsize=32)
def _sheen(width: float, height: float, *, pressed: bool) -> Picture:
    shade, look = (faint("#000000", 0.5), faint("#000000", 0.15)), faint(palette.GLOW, 0.22)
    ink = Ink(shade, palette.DARK_WOOD, 2) if pressed else Ink(look, palette.GLOW, 2)
    radius = width / 2 if width < height else 7
    return picture(Box(1, 1, width - 2, height - 4, radius, ink), shadow=None)


def veils(choice: Choice, held: Key | None, sprites: Mapping[Key, Sprite]) -> Iterator[Sprite]:
    """Yield covers that dim the illegal ones among many small places."""
    crowd = choice.crowds.get(held, ())
    if held is None:
        legal = {gesture.source for gesture in choice.gestures}
    else:
        legal = {drop.target.key for drop in choice.drops_of(held) if drop.target}
    for key in crowd:
        if key not in legal and (sprite := sprites.get(key)) is not None:
            area = sprite.bounds
            veil = _veil(round(area.width()), round(area.height()))
            yield Sprite(("veil", key), veil, (area.x(), area.y()), sprite.z + 0.0001)


@lru_cache(maxsize=32)
def _veil(width: int, height: int) -> Picture:
    return picture(Box(0, 0, width, height, 6, _VEIL), shadow=None)


def spotlit(spotlight: Spotlight, sprites: Mapping[Key, Sprite]) -> Iterator[Sprite]:
    """Yield a veil, and above it a glowing copy of each lit sprite."""
    lit = [sprite for key, sprite in sprites.items() if key in spotlight.keys]
    if lit:
        area = spotlight.dimmed or TABLE.adjusted(-2000, -2000, 2000, 2000)
        cloth = Box(0, 0, area.width(), area.height(), 0, _VEIL)
        veil = Picture((cloth,), None, density=200 / area.width())
        yield Sprite("veil", veil, (area.x(), area.y()), Depth.SPOTLIGHT)
    for sprite in lit:
        z = Depth.SPOTLIGHT + 1 + sprite.z / 10
        yield Sprite(("lit", sprite.key), sprite.picture.casting(_SPOTLIGHT_HALO), sprite.at, z)


def target_highlight(target: Target, *, aimed: bool = False, quiet: bool = False) -> Sprite:
    usual, bright = (_GOLD, _GOLD_AIMED) if target.on_dark_wood else (_BLUE, _AIMED)
    outline, inks = target.glow or target.outline, bright if aimed else _QUIET if quiet else usual
    # Over pieces and print, a wash would only pale them.
    look = _outline_picture(seen_from(outline[0], outline), inks, washed=target.z <= Depth.LIGHT)
    return Sprite(("light", target.key), look, outline[0], target.z)


def ready_highlight(target: Target) -> Sprite:
    """Return a golden light for a place that is ready for a piece, before that is lifted."""
    outline = target.glow or target.outline
    look = _outline_picture(seen_from(outline[0], outline), _READY, washed=True)
    return Sprite(("ready", target.key), look, outline[0], target.z - 1)


@lru_cache(maxsize=256)
def _outline_picture(outline: Outline, inks: tuple[Ink, ...], *, washed: bool) -> Picture:
    wash, *lines = inks
    if washed and wash is _TINT:
        lines = []  # A thin line beside a road would look like its marking.
    layers = (Shape(outline, ink) for ink in (wash if washed else wash._replace(fill=None), *lines))
    return picture(*layers, shadow=None)


def target_highlights(drops: Iterable[Gesture]) -> Iterator[Sprite]:
    for drop in drops:
        assert drop.target is not None
        yield target_highlight(drop.target, quiet=drop.quiet)
        if drop.tag is not None:
            yield Sprite(("tag", drop.target.key), drop.tag, drop.target.spot, Depth.TAGS)


def focus_ring(sprite: Sprite, *, round_words: bool = False) -> Sprite:
    """Return the keyboard's ring. Its arrowhead sets it apart from a halo, even without colour."""
    area = sprite.bounds + (_ROUND_WORDS if round_words else _ROUND_A_PIECE)
    x, y = area.center().x(), max(area.top(), _ARROWHEAD + 6)
    head = (x - 16, y - _ARROWHEAD), (x + 16, y - _ARROWHEAD), (x, y + 2)
    casing, line = Ink(None, palette.NAVY, 13), Ink(None, _FOCUS, 7)
    layers = [Shape(rounded(area, 10), ink) for ink in (casing, line)]
    ring = picture(*layers, Shape(head, Ink(_FOCUS, palette.NAVY, 3.5)), shadow=None)
    return Sprite("focus", ring, (0, 0), Depth.CARRIED, fixed=sprite.fixed)
