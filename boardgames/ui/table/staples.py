"""What lies, flies and is said alike on every game's table."""

from PySide6.QtCore import QRectF

from boardgames.core.descriptions import Fact
from boardgames.core.i18n import _, ngettext
from boardgames.ui.render.geometry import corners
from boardgames.ui.render.materials import caption
from boardgames.ui.render.picture import Picture
from boardgames.ui.sound.cues import Cue
from boardgames.ui.table.sprite import Depth, Flight, Key, Sprite

CARD_GAP = 0.3


def card_flight(look: Picture, origin: Key, destination: Key) -> Flight:
    return Flight(look, origin, destination, fits=True, sound=Cue.SLIDE, gap=CARD_GAP)


def points_flight(look: Picture, cause: Key, marker: Key) -> Flight:
    return Flight(look, cause, marker, shrinks=True, grows=True, sound=Cue.COIN)


def way_to_fan(area: QRectF) -> Sprite:
    """A fan stays open while the pointer is on any of its sprites, so one covers the way there."""
    return Sprite("way to the fan", Picture(), (0, 0), Depth.BOARD - 1, area=corners(area))


def empty_hand() -> Picture:
    return caption(_("No cards in hand"), 300)


def empty_hand_in_words() -> Fact:
    return Fact(_("You hold no cards."))


def deck_caption(size: int) -> str:
    return _("Deck {n}").format(n=size)


def deck_in_words(size: int) -> str:
    return ngettext("{n} card is in the deck.", "{n} cards are in the deck.", size).format(n=size)


def off_target() -> str:
    return _("It cannot go there. Choose one of the lit places.")
