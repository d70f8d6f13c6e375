"""What the monkey can do with the mouse, fingers, the keys and the window, each as one step."""

from random import Random

from PySide6.QtCore import QEvent, QPoint, QSize, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QWidget

from boardgames.ui.app.seats_page import SeatsPage
from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.choice import Command
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.sprite import Key
from boardgames.ui.table.touch import LONG_PRESS_MS
from tools.rig import fingers
from tools.rig.hit_points import pixel_on, point_in
from tools.rig.window_driver import WindowDriver

SIZES = QSize(1280, 720), QSize(1920, 1080), QSize(1000, 760)

_KEYS = (
    *("Tab", "Tab", "Shift+Tab", "Left", "Down", "Return", "Return", "Space", "Esc", "X"),
    *("E", "I", "Shift+Up", "Ctrl+Right", "Right", "Home", "End", "PgDown", "2"),
    *("Ctrl+Shift+Left", "Ctrl+Shift+Right"),
)
_TUG = QPoint(7, -5)
_A_REST_MS = 500


class RandomActions:
    def __init__(self, driver: WindowDriver, random: Random) -> None:
        self._driver, self._random = driver, random

    def drag(self, *, lets_go: bool = True) -> None:
        """Drag a piece to one of its targets."""
        if (way := self._legal_drag()) is None:
            self.answer()
            return
        self._lift(way[0])
        self._driver.move(way[1])
        if lets_go:
            self._driver.release()

    def carry(self) -> None:
        """Drag a piece, and keep the button down for whatever comes next."""
        self.drag(lets_go=False)

    def drag_wildly(self) -> None:
        self._lift(self._somewhere())
        self._driver.move(self._somewhere())
        self._driver.release()

    def shift_card(self) -> None:
        """Drag a card to another place in the hand."""
        driver, view = self._driver, self._driver.view
        sprites = view.scene.sprites(*TOUCHABLE) if view else {}
        shifts = [g for key in sprites if view for g in view.drag_and_drop.choice.shifts_of(key)]
        if shifts and (shift := self._random.choice(shifts)).target:
            self._lift(self._on(shift.source))
            driver.move(driver.pixel(shift.target.spot))
            driver.release()

    def answer(self) -> None:
        """Click something that leads on: a lit place, a piece or a button."""
        self._driver.release()
        if (view := self._driver.view) is None:
            self._driver.click(self._on_a_widget())
        elif targets := [drop.target for drop in view.drag_and_drop.drops() if drop.target]:
            middle = polygon(self._random.choice(targets).outline).boundingRect().center()
            self._driver.click(self._driver.pixel((middle.x(), middle.y())))
        else:
            clicks = [g.source for g in view.drag_and_drop.choice.gestures]
            controls = (control.source for control in view.drag_and_drop.controls)
            buttons = [key for key in controls if not view.drag_and_drop.outlasts_choices(key)]
            keys = self._random.choice([clicks or buttons, buttons or clicks])
            self._driver.click(self._on(self._random.choice(keys)) if keys else self._anywhere())

    def click(self) -> None:
        self._driver.release()
        self._driver.click(self._somewhere())

    def double_click(self) -> None:
        self.click()
        self._driver.press(again=True)
        self._driver.release()

    def other_button(self) -> None:
        buttons = Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
        self._driver.press(self._random.choice(buttons))
        self._driver.move(self._somewhere())
        self._driver.release()

    def let_go(self) -> None:
        self._driver.release()

    def hover(self) -> None:
        self._driver.move(self._somewhere())
        self._driver.wait(self._random.choice([0, _A_REST_MS]))

    def point_in_log(self) -> None:
        """Open the log, and point at or click one of its lines."""
        if (table := self._driver.table) is not None:
            self._driver.release()
            if not table.log_panel.isVisible():
                self._driver.keys("Ctrl+L")
            lines = table.log_panel.list
            point_at = self._random.choice([self._driver.move, self._driver.click])
            point_at(lines.mapTo(self._driver.window, self._within(lines)))

    def wheel(self) -> None:
        self._driver.wheel(self._random.choice([-3, 3]))

    def swipe(self) -> None:
        if (view := self._driver.view) is not None:
            by = QPoint(self._random.randint(-90, 90), self._random.randint(-90, 90))
            fingers.swipe(view.viewport(), self._within(view), by)

    def pinch(self) -> None:
        if (view := self._driver.view) is not None:
            fingers.pinch(view.viewport(), self._within(view), self._random.choice([0.6, 1.6]))

    def tap(self) -> None:
        self._touch([self._somewhere()])

    def long_press(self) -> None:
        self._touch([self._somewhere()], rest_ms=LONG_PRESS_MS)

    def drag_by_touch(self) -> None:
        start, end = self._legal_drag() or (self._somewhere(), self._somewhere())
        self._touch([start], [end])

    def two_fingers(self) -> None:
        one, other = self._somewhere(), self._somewhere()
        self._touch([one], [one, other], [self._somewhere(), self._somewhere()])

    def key(self) -> None:
        self._driver.keys(self._random.choice(_KEYS))

    def resize(self) -> None:
        self._driver.window.resize(self._random.choices(SIZES, [4, 1, 1])[0])

    def lose_focus(self) -> None:
        """Lose the focus to another window, which also gets the release of the mouse."""
        if (widget := self._driver.window.focusWidget()) is not None:
            for kind in (QEvent.Type.FocusOut, QEvent.Type.FocusIn):
                event = QFocusEvent(kind, Qt.FocusReason.ActiveWindowFocusReason)
                QApplication.sendEvent(widget, event)
        self._driver.buttons = Qt.MouseButton.NoButton

    def change_a_seat(self) -> None:
        """Give a seat another player on the seats' page, and perhaps open or close the hands."""
        self._driver.keys("Ctrl+P")
        if isinstance(page := self._driver.window.page, SeatsPage):
            players = self._random.choice(page.rows).player
            players.setCurrentIndex(
                self._random.choice([0, self._random.randrange(players.count())])
            )
            page.open_hands.setChecked(self._random.random() < 0.3)
            page.accept.click()

    def cancel_dialogs(self) -> None:
        """Close any file dialog, since it would lead out of the sandbox."""
        for dialog in self._driver.window.findChildren(QFileDialog):
            dialog.reject()

    def _legal_drag(self) -> tuple[QPoint, QPoint] | None:
        """Return the first and the last pixel of a random drag that the table offers."""
        driver, view = self._driver, self._driver.view
        drops = [g for g in view.drag_and_drop.choice.gestures if g.target] if view else []
        if view is None or not drops:
            return None
        drop = self._random.choice(drops)
        home = view.scene.sprites(*TOUCHABLE)[drop.source].at
        start = self._on(drop.source)
        return start, start + driver.pixel(point_in(view, drop) or home) - driver.pixel(home)

    def _touch(self, *moments: list[QPoint], rest_ms: int = 0) -> None:
        """Have fingers at the pixels of each moment in turn, let them rest, and lift them."""
        driver = self._driver
        driver.release()
        if driver.view is None or QApplication.activePopupWidget():
            return  # Lists scroll under a finger in real time, which could not be repeated.
        interval = QApplication.doubleClickInterval()
        QApplication.setDoubleClickInterval(0)  # Touches carry the real time, which must not count.
        for pixels in moments:
            driver.touch_screen.touch(*pixels)
        if rest_ms:
            driver.wait(rest_ms)
        driver.touch_screen.lift()
        QApplication.setDoubleClickInterval(interval)

    def _lift(self, pixel: QPoint) -> None:
        driver = self._driver
        driver.release()
        driver.move(pixel)
        driver.press()
        driver.move(pixel + _TUG)

    def _on(self, key: Key) -> QPoint:
        view = self._driver.view
        pixel = None if view is None else pixel_on(view, key)
        return self._anywhere() if pixel is None else self._driver.pixel(pixel)

    def _somewhere(self) -> QPoint:
        """Return a random pixel, which usually lies on a piece or a widget."""
        view, luck = self._driver.view, self._random.random()
        if luck < 0.15:
            return self._anywhere()
        if view is None or luck < 0.2:
            return self._on_a_widget()
        sprites = list(view.scene.sprites(*TOUCHABLE).values())
        sources = view.drag_and_drop.sources()
        live = [s for s in sprites if s.piece in sources and not isinstance(s.key, Command)]
        sprite = self._random.choice(self._random.choice([live or sprites, sprites]))
        middle = sprite.bounds.center()
        pixel = view.scene.camera_for(sprite).to_window((middle.x(), middle.y()))
        return self._driver.pixel(pixel.toPoint())

    def _on_a_widget(self) -> QPoint:
        window = self._driver.window
        top = QApplication.activePopupWidget() or window
        shown = [top, *(widget for widget in top.findChildren(QWidget) if widget.isVisible())]
        buttons: list[QWidget] = [w for w in shown if isinstance(w, QAbstractButton)]
        widget = self._random.choice(self._random.choice([shown, buttons or shown]))
        return window.mapFromGlobal(widget.mapToGlobal(self._within(widget)))

    def _anywhere(self) -> QPoint:
        return self._within(self._driver.window)

    def _within(self, widget: QWidget) -> QPoint:
        x, y = self._random.random(), self._random.random()
        return QPoint(int(x * widget.width()), int(y * widget.height()))
