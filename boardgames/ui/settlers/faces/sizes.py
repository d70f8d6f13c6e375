"""The sizes at which a card is printed, in table units."""

from enum import Enum

from PySide6.QtCore import QRectF


class Size(Enum):
    TILE = 78, 84, 5, 3, 19
    """Picture, raze field, colours and a short formula."""
    SLIP = 94, 86, 5, 2, 18
    """A wider tile with the name under a lower picture, for rows that are too low for a label."""
    TABLE = 120, 154, 7.5, 4.5, 21
    """Adds the build bonus and, where a cost would be, the crest."""
    HAND = 138, 177, 9, 4.5, 22.5
    """Adds the cost and the deal."""
    FULL = 375, 525, 21, 15, 42
    """Adds the kind and the text."""

    def __init__(self, width: int, height: int, corner: float, border: float, mark: float) -> None:
        self.width = width
        self.height = height
        self.corner = corner
        self.border = border
        self.mark = mark
        """The size of the icons that lie on the picture."""

    @property
    def is_brief(self) -> bool:
        """It has room only for the heart of a formula."""
        return self in (Size.TILE, Size.SLIP)

    @property
    def area(self) -> QRectF:
        return QRectF(-self.width / 2, -self.height / 2, self.width, self.height)

    def inside(self, margin: float) -> QRectF:
        return self.area.adjusted(margin, margin, -margin, -margin)
