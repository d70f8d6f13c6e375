"""The picture of a map: the standard board, a painted one, or a photo in the board's frame."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from boardgames.ui.render.art import LargeArt, render_svg
from boardgames.ui.render.own_pictures import own_picture_size, render_own_picture
from boardgames.ui.utopia.places import BOARD, BOARD_WITH_EDGE
from boardgames.utopia.map import MapDraft
from boardgames.utopia.material import PLAYER_COUNTS, Island

STANDARD_BOARD = "utopia/board"
FRAME = "utopia/board_parts/frame"
"""The score track and the prestige scale alone."""
UNDER_THE_TRACK = 30


def board_art(draft: MapDraft, players: int = PLAYER_COUNTS[-1]) -> LargeArt:
    """Return the board for so many players. On a painted one, a closed island lies in mist."""
    if not draft.has_places:
        return STANDARD_BOARD
    closed = tuple(island for island in Island if island not in draft.open_islands(players))
    return PaintedBoard(draft, closed, photo_played_on(draft))


def photo_played_on(draft: MapDraft) -> str | None:
    """Return the id of the photo that the table shows, unless there is none or it has gone."""
    photo = draft.photo
    return photo.picture if photo and photo.played_on and own_picture_size(photo.picture) else None


@dataclass(frozen=True)
class PaintedBoard:
    draft: MapDraft
    closed: tuple[Island, ...] = ()
    photo: str | None = None

    def render(self, size: QSize) -> QImage:
        # A standard game needs neither, and they would slow down every start.
        from boardgames.ui.utopia.painting.board import over_photo, painted_board
        from boardgames.ui.utopia.painting.mending import mended_geometry

        geometry, scale = mended_geometry(self.draft), size.width() / BOARD_WITH_EDGE.width()
        area = QRectF(0, 0, BOARD.width() * scale, BOARD.height() * scale).toRect()
        photo = render_own_picture(self.photo, area.size()) if self.photo else None
        if photo is None:
            return render_svg(painted_board(self.draft, geometry, self.closed), size)
        image = render_svg(over_photo(geometry, self.closed), size)
        rim = round(UNDER_THE_TRACK * scale)  # The board's corners are round.
        inside = area.adjusted(rim, rim, -rim, -rim)
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOver)
            painter.drawImage(inside, photo, inside)
        return image
