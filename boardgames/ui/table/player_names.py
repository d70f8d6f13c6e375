"""A player's name, which may be far longer than a colour's."""

from boardgames.core.seats import Seat
from boardgames.ui.render.picture import LEFT, Text
from boardgames.ui.render.text import SMALLEST, Face, text_width

_FACES = Face.TITLE, Face.BOLD, Face.BODY


def player_name(player: Seat, x: float, y: float, size: float, colour: str, room: float) -> Text:
    """Before it is cut short, it is set in narrower type than the capitals."""
    whole = (face for face in _FACES if text_width(player.label, face, SMALLEST) <= room)
    return Text(player.label, x, y, size, colour, next(whole, _FACES[-1]), LEFT, room)
