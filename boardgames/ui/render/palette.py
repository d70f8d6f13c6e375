"""The colours of the materials. With eight digits, the first two are the opacity."""

from boardgames.core.seats import Colour

INK = "#33210f"
FADED_INK = "#57401f"
RED_INK = "#8c1d18"
GREEN_INK = "#1f5c2c"
CREAM = "#fff3d0"
IVORY = "#fff8e6"
PAPER = "#fbf2da"
AGED_PAPER = "#e8d6ac"
CARDBOARD = "#86704c"
RULE = "#a9854a"
GOLD = "#d9ab4a"
GLOW = "#ffe27a"
NAVY = "#1d2c3c"
TARGET_BLUE = "#1552d6"
WOOD = "#5b3820"
DARK_WOOD = "#2a1a0c"
WALNUT = ("#80532b", "#58351a")
TEAL = ("#28708c", "#17435c")

OWNER = {
    Colour.RED: "#d92a2b",
    Colour.BLUE: "#1742a8",
    Colour.WHITE: "#f3eee2",
    Colour.BLACK: "#18171d",
    Colour.PINK: "#ee85b4",
}


def on_owner(colour: Colour) -> str:
    """Return a colour of text that can be read on a player's colour."""
    return "#2b2320" if colour in (Colour.WHITE, Colour.PINK) else IVORY


def faint(colour: str, opacity: float) -> str:
    """Return the colour with an opacity between 0 and 1."""
    return f"#{round(opacity * 255):02x}{colour[1:]}"
