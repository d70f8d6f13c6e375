"""Notes that float over the table: tooltips, previews, and what a player missed."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from boardgames.core.i18n import _, ngettext
from boardgames.ui.paint import palette
from boardgames.ui.paint.fonts import Face, text_width, wrap
from boardgames.ui.paint.materials import cardboard, marker, paragraph
from boardgames.ui.paint.picture import LEFT, Box, Group, Ink, Layer, Picture, Shadow, Text, picture
from boardgames.ui.table.lines import LogLine
from boardgames.ui.table.sprite import TABLE, Depth, Sprite, Tip

_FLOATING = Shadow(4, 6, 5, 0.55)
_GROUND = Ink(("#223a58", "#16263c"), palette.GOLD, 1.5)
_PADDING = 14
_WIDEST_TEXT = 380
_TEXT_SIZE = 20
_RECAP_LINES = 12


def tooltip(tip: Tip, beside: QRectF, floor: float) -> Sprite:
    """A note next to something, clear of it and above `floor`. All in unzoomed table units."""
    note = _bare(tip.picture, tip.text) if tip.picture and not tip.title else _framed(tip)
    size = note.bounds.right(), note.bounds.bottom()
    return Sprite("tip", note, _place(*size, beside, floor), Depth.TIP, fixed=True)


def _bare(subject: Picture, text: str) -> Picture:
    art = subject.bounds
    layers: list[Layer] = [Group((subject.group,), -art.left(), -art.top())]
    if text:
        top = art.height() + 4
        body, end = paragraph(
            text, _PADDING, top + 8, art.width() - 2 * _PADDING, _TEXT_SIZE, palette.IVORY
        )
        layers += [Box(0, top, art.width(), end - top + 8, 7, _GROUND), *body]
    return picture(*layers, shadow=_FLOATING)


def _framed(tip: Tip) -> Picture:
    rows = wrap(tip.text, Face.BODY, _TEXT_SIZE, _WIDEST_TEXT)
    widths = [text_width(row, Face.BODY, _TEXT_SIZE) + 1 for row in rows]
    width = min(_WIDEST_TEXT, max([text_width(tip.title, Face.BOLD, 22), *widths]))
    layers: list[Layer] = []
    x, bottom = float(_PADDING), 0.0
    if tip.picture is not None:
        art = tip.picture.bounds
        layers.append(Group((tip.picture.group,), x - art.left(), _PADDING - art.top()))
        x, bottom = x + art.width() + _PADDING, _PADDING + art.height() + 4
    layers.append(Text(tip.title, x, 29, 22, palette.GLOW, Face.BOLD, LEFT, width))
    body, end = paragraph(tip.text, x, 37, width, _TEXT_SIZE, palette.IVORY)
    ground = Box(0, 0, x + width + _PADDING, max(bottom, end) + 9, 7, _GROUND)
    return picture(ground, *layers, *body, shadow=_FLOATING)


def _place(width: float, height: float, beside: QRectF, floor: float) -> tuple[float, float]:
    margin = 8
    x, y = beside.center().x() - width / 2, beside.top() - height - margin
    if y < margin:
        y = beside.bottom() + margin
    if y + height > floor and beside.top() < floor:
        x, y = beside.left() - width - margin, beside.center().y() - height / 2
        if x < margin:
            x = beside.right() + margin
    return (
        min(max(x, margin), TABLE.width() - width - margin),
        min(max(y, margin), floor - height - margin),
    )


def recap(lines: Sequence[LogLine], area: QRectF) -> Sprite:
    """What happened while a player looked away, in the lower right corner of `area`."""
    for newest in range(_RECAP_LINES, 0, -1):  # long names make long lines
        if (note := _recap(lines, newest, area)).at[1] >= area.top():
            break
    return note


def _recap(lines: Sequence[LogLine], newest: int, area: QRectF) -> Sprite:
    width, y = 560, 52.0
    layers: list[Layer] = [Text(_("Since your last turn"), width / 2, 36, 22, face=Face.TITLE)]
    if (earlier := len(lines) - newest) > 0:
        more = ngettext(
            "{n} earlier line is in the log.", "{n} earlier lines are in the log.", earlier
        )
        lines = [LogLine(more.format(n=earlier)), *lines[earlier:]]
    for line in lines:
        if line.colour is not None:
            layers.append(marker(line.colour, 30, y + 11, 0.55))
        ink = palette.RED_INK if line.is_heading else palette.INK
        rows, y = paragraph(line.text, 48, y, width - 66, _TEXT_SIZE, ink)
        layers += rows
        y += 3
    layers.append(Text(_("Click to close"), width / 2, y + 22, 18, palette.FADED_INK, Face.ITALIC))
    height = y + 38
    note = picture(cardboard(width, height), *layers, shadow=_FLOATING)
    corner = area.right() - width, area.bottom() - height
    return Sprite("recap", note, corner, Depth.PANEL, fixed=True)
