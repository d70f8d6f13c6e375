"""The interface scale on the table. Pieces have no room to grow, but what explains them does.

The prompt bar then takes two rows below the table, which shrinks just enough to let it in.
"""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSizeF

from boardgames.ui.render.picture import Picture
from boardgames.ui.render.scale import interface_scale
from boardgames.ui.table.sprite import TABLE, Sprite

BAR_ROW = 50
"""The height of each of the two, before it is enlarged."""
_ROW_STEP = BAR_ROW + 2
_MARGIN = 8


def bar_headroom() -> float:
    """How many times as large as the table the view must be, for the bar to fit in too."""
    if (scale := interface_scale()) == 1:
        return 1
    return (TABLE.height() + _MARGIN / 2) / (TABLE.height() - 2 * _ROW_STEP * scale)


def enlargement() -> float:
    """In table units, which have shrunk."""
    return interface_scale() * bar_headroom()


def bar_row() -> QRectF:
    """Where a row of the bar is laid out, for `in_bar_row` to enlarge it to the view's width."""
    return QRectF(0, 0, (TABLE.width() - 2 * _MARGIN) / interface_scale(), BAR_ROW)


def in_bar_row(row: int, sprites: Sequence[Sprite]) -> list[Sprite]:
    """A row that is too long for `bar_row`, and sticks out at the left, is enlarged less."""
    right = bar_row().right()
    factor = enlargement() * right / (right - min(0, *(sprite.at[0] for sprite in sprites)))
    end = TABLE.center().x() + right * enlargement() / 2
    top = TABLE.bottom() + row * _ROW_STEP * enlargement()
    return [
        replace(
            sprite,
            picture=sprite.picture.scaled(factor),
            at=(end + (sprite.at[0] - right) * factor, top + sprite.at[1] * factor),
        )
        for sprite in sprites
    ]


def enlargement_in(room: QSizeF, size: QSizeF) -> float:
    """For something of this size: as far as it fits."""
    return max(1, min(enlargement(), room.width() / size.width(), room.height() / size.height()))


def enlarged(note: Picture, room: QSizeF) -> Picture:
    return note if interface_scale() == 1 else note.scaled(enlargement_in(room, note.bounds.size()))


def enlarged_in(room: QRectF, note: Sprite, *on_it: Sprite) -> list[Sprite]:
    """About its middle, with whatever lies on it, and pushed back into the room."""
    if interface_scale() == 1:
        return [note, *on_it]
    old = note.bounds
    factor = enlargement_in(room.size(), old.size())
    new = QRectF(old.topLeft(), old.size() * factor)
    new.moveCenter(old.center())
    x = max(room.left(), min(new.left(), room.right() - new.width()))
    y = max(room.top(), min(new.top(), room.bottom() - new.height()))
    return [
        replace(
            sprite,
            picture=sprite.picture.scaled(factor),
            at=(x + (sprite.at[0] - old.x()) * factor, y + (sprite.at[1] - old.y()) * factor),
        )
        for sprite in (note, *on_it)
    ]
