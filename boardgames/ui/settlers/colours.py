"""The colours of the cards and boards of Imperial Settlers."""

from functools import lru_cache
from typing import Literal

from boardgames.settlers.cards import Kind, Style

DeckStyle = Style | Literal["common", "lasting"]
BackStyle = DeckStyle | Literal["attack"]

BRASS = "#dcb660"
BRONZE = "#7a5a30"
PAPER = "#e9d8b0"
TEXT = "#fff4d8"
PARCHMENT = ("#fffaea", "#ead8ac")

DECK: dict[BackStyle, str] = {
    "common": "#6b4c2c",
    "barbarian": "#1f6454",
    "roman": "#9c2623",
    "egyptian": "#1d558f",
    "japanese": "#6a3070",
    "lasting": "#2c3f55",
    "attack": "#4a2420",
}
PANEL = {
    Kind.PRODUCTION: ("#fafbe0", "#eef3c6"),
    Kind.FEATURE: ("#c4dcec", "#aecce2"),
    Kind.ACTION: ("#fde2c2", "#f8cfa4"),
}
KIND = {Kind.PRODUCTION: "#4a6420", Kind.FEATURE: "#1f4868", Kind.ACTION: "#863812"}


def mixed(colour: str, other: str, share: float) -> str:
    """Move a colour by a share of the way to another.

    >>> mixed("#000000", "#ff8040", 0.25)
    '#402010'
    """
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@lru_cache(maxsize=32)
def shaded(colour: str) -> tuple[str, str]:
    """Return a gradient for a colour: warmer at the top, and darker at the bottom."""
    return mixed(colour, "#fff6d2", 0.1), mixed(colour, "#1c0c20", 0.16)


def gradient(style: BackStyle) -> tuple[str, str]:
    """Return the shaded colour of a deck."""
    return shaded(DECK[style])
