"""Checks that each control of a page has its own name, is reached by Tab, and shows its focus."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from boardgames.ui.table.view import TableView

MOST_LINKS = 12  # Tab stops at each link in a text.


def controls(top):
    """Return the usable controls, without parts of them such as a list's viewport."""
    return [
        widget
        for widget in top.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusProxy() is None
        and (widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QAbstractButton))
    ]


def name_of(widget):
    """Return a control's name. Qt's fallback for a drop-down list, its value, does not count."""
    if isinstance(widget, QAbstractButton):
        return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
    return widget.accessibleName()


def out_of_reach(driver, widgets):
    """Return the widgets that Tab does not reach. A group of buttons counts as one stop."""

    def stop_of(widget):
        return (isinstance(widget, QAbstractButton) and widget.group()) or widget

    start, reached = driver.window.focusWidget(), set()
    for key in ("Tab", "Shift+Tab"):
        start.setFocus()
        for _ in range(len(widgets) + MOST_LINKS):
            if reached >= set(map(stop_of, widgets)):
                break
            reached.add(stop_of(driver.window.focusWidget()))
            driver.keys(key)
    return [widget for widget in widgets if stop_of(widget) not in reached]


def hides_focus(widget):
    widget.setFocus(Qt.FocusReason.TabFocusReason)
    focused = widget.grab().toImage()
    widget.clearFocus()
    return focused == widget.grab().toImage()


def inaccessible(driver):
    found = controls(driver.window)
    names = [name_of(widget) for widget in found]
    faults = {f"no name: {w}" for w, name in zip(found, names, strict=True) if not name}
    faults |= {f"{name!r} says too little" for name in names if name.isdigit()}
    focusable = [w for w in found if w.focusPolicy() & Qt.FocusPolicy.TabFocus]
    told = [name_of(w) + w.accessibleDescription() for w in focusable]
    faults |= {f"two are called {name!r}" for name in told if told.count(name) > 1}
    if QApplication.activePopupWidget() is None:
        faults |= {f"no way to {name_of(w)!r}" for w in out_of_reach(driver, focusable)}
        widgets = [w for w in focusable if not isinstance(w, TableView)]
        faults |= {f"no focus on {name_of(w)!r}" for w in widgets if hides_focus(w)}
    return faults if found else {"no controls"}
