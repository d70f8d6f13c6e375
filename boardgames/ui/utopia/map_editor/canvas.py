"""The board on which districts are put down, dragged and linked, by pointer or by keys."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QSizePolicy, QVBoxLayout, QWidget

from boardgames.core.i18n import _
from boardgames.ui.render import palette
from boardgames.ui.render.geometry import Point, centre_of
from boardgames.ui.render.picture import SMOOTH, Group, Layer, Picture, paint_layers
from boardgames.ui.render.renderer import Renderer, find_in_memory, rasterise, store_in_memory
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.utopia.map_editor import sketch, text
from boardgames.ui.utopia.map_editor.board_image import BoardImage
from boardgames.ui.utopia.map_editor.session import MapSession, Tool
from boardgames.ui.utopia.places import BOARD_WITH_EDGE
from boardgames.ui.utopia.widget_image import fitted_board
from boardgames.ui.widgets.parts import add_parts, label
from boardgames.utopia.geometry.shapes import LEAST_DISTANCE, PLACE_AREA
from boardgames.utopia.map import District
from boardgames.utopia.map_edits import nearest_district, place_of

_OPEN_SEA = QRectF(52, 52, 1198, 872)
"""The part of the board that is neither the score track nor the prestige scale."""
_LINK_REACH = 130
_CURSOR_STEP, _MOVE_STEP = 20, 10
_SMALLEST_MARKER = 0.66  # A name is then 11 pixels high.
_Key = Qt.Key
_ARROWS = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}


class MapCanvas(QWidget):
    rename_wanted = Signal()

    def __init__(self, session: MapSession, renderer: Renderer) -> None:
        super().__init__()
        self._session = session
        self.board = BoardImage(renderer, self)
        self.has_cursor = False
        self._pointer: Point = centre_of(_OPEN_SEA)
        """Where on the board the mouse or the keys' cursor is."""
        self._pressed_at: QPointF | None = None
        self._grip: Point = 0, 0
        self._has_moved = False
        self._key_note = label("", "keyNote", wrap=True)
        self._key_note.setAlignment(Qt.AlignmentFlag.AlignCenter)
        add_parts(QVBoxLayout(self), None, self._key_note).setContentsMargins(8, 0, 8, 4)
        self._key_note.hide()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAccessibleName(_("The board"))
        self.setAccessibleDescription(text.keys(Tool.DISTRICTS))
        session.changed.connect(self.update)

    @property
    def area(self) -> QRectF:
        """The board lies at the top, so that it stays put when the advice needs another line."""
        (area := fitted_board(QRectF(self.rect()).adjusted(3, 3, -3, -3))).moveTop(3)
        return area

    @property
    def scale(self) -> float:
        return max(self.area.width(), 1) / BOARD_WITH_EDGE.width()

    def to_widget(self, point: Point) -> QPointF:
        return self.area.topLeft() + QPointF(*point) * self.scale

    def _district_at_pointer(self) -> District | None:
        reach = _LINK_REACH if self._session.tool is Tool.LINKS else LEAST_DISTANCE
        return nearest_district(self._session.draft, self._pointer, reach)

    def _click(self) -> None:
        session = self._session
        if session.tool is Tool.PHOTO:
            session.choose_tool(Tool.DISTRICTS)
        district = self._district_at_pointer()
        if session.tool is Tool.LINKS:
            session.link_to(district)
        elif district is None and _OPEN_SEA.contains(*self._pointer):
            session.put_down(self._pointer)
        else:
            session.select(district.id if district else None)

    # The mouse

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._follow_mouse(event)
        self._show_cursor(shown=False)
        if event.button() != Qt.MouseButton.LeftButton:
            self._session.select(None)
            return
        self._click()
        if (district := self._session.selected) is not None:
            (x, y), (px, py) = place_of(district), self._pointer
            self._pressed_at, self._grip, self._has_moved = (
                event.position(),
                (x - px, y - py),
                False,
            )

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._follow_mouse(event)
        district = self._district_at_pointer()
        if self._session.tool is Tool.DISTRICTS and district and district == self._session.selected:
            self.rename_wanted.emit()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._show_cursor(shown=False)
        self._follow_mouse(event)
        is_linking = self._session.tool is Tool.LINKS
        if self._pressed_at is not None:
            way = (event.position() - self._pressed_at).manhattanLength()
            self._has_moved |= way >= QApplication.startDragDistance()
            if self._has_moved and not is_linking:
                (x, y), (dx, dy) = self._pointer, self._grip
                self._session.move_selected((x + dx, y + dy), dragging=True)
        if is_linking and self._session.selected is not None:
            self.update()
        self.setCursor(self._mouse_shape())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """With the tool for links, a drag from one district to another counts as two clicks."""
        self._follow_mouse(event)
        session, district = self._session, self._district_at_pointer()
        is_dragged_link = session.tool is Tool.LINKS and self._pressed_at and self._has_moved
        if is_dragged_link and session.selected not in (None, district):
            session.link_to(district)
        self._end_drag()

    def _follow_mouse(self, event: QMouseEvent) -> None:
        point = (event.position() - self.area.topLeft()) / self.scale
        self._pointer = point.x(), point.y()

    def _end_drag(self) -> None:
        self._pressed_at = None
        self._session.end_drag()

    def _mouse_shape(self) -> Qt.CursorShape:
        shapes, is_linking = Qt.CursorShape, self._session.tool is Tool.LINKS
        if self._district_at_pointer() is not None:
            return shapes.PointingHandCursor if is_linking else shapes.OpenHandCursor
        puts_down = not is_linking and _OPEN_SEA.contains(*self._pointer)
        return shapes.CrossCursor if puts_down else shapes.ArrowCursor

    # The keys

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_keys = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._show_cursor(shown=event.reason() in by_keys)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._end_drag()
        self._show_cursor(shown=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selected = event.key(), self._session.selected
        is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key in _ARROWS:
            self._step(*_ARROWS[_Key(key)], carrying=is_shifted)
        elif key in (_Key.Key_PageDown, _Key.Key_PageUp):
            self._go_to_next_district(1 if key == _Key.Key_PageDown else -1)
        elif key in (_Key.Key_Return, _Key.Key_Enter, _Key.Key_Space):
            self._show_cursor(shown=True)
            self._click()
        elif key == _Key.Key_Escape and selected:
            self._end_drag()
            self._session.select(None)
        elif not (selected and self._edit_by_key(key, selected)):
            super().keyPressEvent(event)

    def _edit_by_key(self, key: int, district: District) -> bool:
        """Return False if the key does nothing to the selected district."""
        if self._session.tool is not Tool.DISTRICTS:
            return False
        if _Key.Key_1 <= key <= _Key.Key_9:
            self._session.change_selected(value=key - _Key.Key_0)
        elif key == _Key.Key_P:
            self._session.change_selected(port=not district.port)
        elif key == _Key.Key_N:
            self.rename_wanted.emit()
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._session.delete_selected()
        else:
            return False
        return True

    def _step(self, dx: int, dy: int, *, carrying: bool) -> None:
        session = self._session
        if carrying and session.tool is Tool.DISTRICTS and session.selected is not None:
            x, y = place_of(session.selected)
            session.move_selected((x + dx * _MOVE_STEP, y + dy * _MOVE_STEP))
            self._move_cursor(place_of(session.selected))
        else:
            across, down = self._pointer
            self._move_cursor((across + dx * _CURSOR_STEP, down + dy * _CURSOR_STEP))

    def _go_to_next_district(self, step: int) -> None:
        if districts := self._session.draft.districts:
            here = self._district_at_pointer() if self.has_cursor else None
            index = districts.index(here) + step if here else min(step, 0)
            self._move_cursor(place_of(district := districts[index % len(districts)]))
            if self._session.tool is Tool.DISTRICTS:
                self._session.select(district.id)

    def _move_cursor(self, point: Point) -> None:
        before, (left, top, right, bottom) = self._district_at_pointer(), PLACE_AREA
        self._pointer = min(max(point[0], left), right), min(max(point[1], top), bottom)
        self._show_cursor(shown=True)
        if (district := self._district_at_pointer()) != before:
            words = text.describe(self._session.draft, district) if district else _("Open sea")
            announce(words, urgent=True)
        self.update()

    def _show_cursor(self, *, shown: bool) -> None:
        if shown != self.has_cursor:
            self.has_cursor = shown
            if shown:
                self._move_cursor(self._pointer)  # The mouse may have left the board.
            self._key_note.setText(text.keys(self._session.tool))
            self._key_note.setVisible(shown)
            self.update()

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        session, area = self._session, self.area
        photo = session.photo
        opacity = 1 if photo and photo.played_on else session.visibility / 100
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            self.board.paint(
                painter, area, session.draft, photo.picture if photo else None, opacity
            )
            paint_layers(painter, Group(tuple(self._lines()), area.x(), area.y(), self.scale))
            self._paint_markers(painter)
            if self.has_cursor:
                cursor = (sketch.crosshair(self._pointer),)
                paint_layers(painter, Group(cursor, area.x(), area.y(), self.scale))
                painter.setPen(QPen(QColor(palette.GLOW), 3))
                painter.drawRoundedRect(area.adjusted(-1, -1, 1, 1), 8, 8)
        if session.is_checked:
            self.board.request_painting(session.draft, area)

    def _lines(self) -> list[Layer]:
        session = self._session
        lines = list(sketch.link_lines(session.draft, 7 if session.tool is Tool.LINKS else 3))
        if session.tool is Tool.LINKS and (start := session.selected) is not None:
            end = self._district_at_pointer()
            ends = place_of(start), place_of(end) if end else self._pointer
            if math.dist(*ends):
                is_bridge = end is not None and end.island is not start.island
                lines.append(sketch.link_line(*ends, 11, is_bridge=is_bridge))
        return lines

    def marker_of(self, district: District) -> Picture:
        session = self._session
        is_tracing = session.photo is not None and session.tool is not Tool.LINKS
        return (sketch.ring if is_tracing else partial(sketch.marker, district.title))(
            district.value,
            district.island,
            port=district.port,
            selected=district is session.selected,
            has_problem=district.id in session.marked,
        )

    def _paint_markers(self, painter: QPainter) -> None:
        selected = self._session.selected
        density = max(_SMALLEST_MARKER, 1.15 * self.scale) * self.devicePixelRatioF()
        for district in sorted(self._session.draft.districts, key=lambda d: d is selected):
            face = self.marker_of(district)
            raster = find_in_memory(face, density) or store_in_memory(
                face, rasterise(face, density)
            )
            raster.paint(painter, self.to_widget(place_of(district)))
