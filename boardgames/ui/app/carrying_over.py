"""Gives a page that was built anew whatever the player had entered on the old one.

The same code has built both, so their controls pair up by kind and order.
"""

from collections import defaultdict
from collections.abc import Iterator

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QWidget

from boardgames.ui.widgets.parts import Role


def carry_over(old: QWidget, new: QWidget) -> None:
    """As if by the player's hand, so that the page follows. What fills a list comes first."""
    pairs = list(_pairs(old, new))
    for copy in (_tick, _choose, _type, _select):
        for one, other in pairs:
            copy(one, other)
    for one, other in pairs:
        if one is old.focusWidget() and isinstance(other, QWidget):
            other.setFocus()


def _pairs(old: QObject, new: QObject) -> Iterator[tuple[QObject, QObject]]:
    fresh = _children(new)
    for kind, children in _children(old).items():
        for one, other in zip(children, fresh[kind], strict=False):
            yield one, other
            if not isinstance(one, QComboBox):  # its list is its own affair
                yield from _pairs(one, other)


def _children(parent: QObject) -> dict[type, list[QObject]]:
    by_kind = defaultdict(list)
    for child in parent.children():
        by_kind[type(child)].append(child)
    return by_kind


def _tick(old: QObject, new: QObject) -> None:
    if isinstance(old, QAction) and isinstance(new, QAction):
        if old.isChecked() != new.isChecked() and old.data() == new.data():
            new.trigger()
    elif isinstance(old, QAbstractButton) and isinstance(new, QAbstractButton):
        is_one_of_many = new.autoExclusive() or new.group() is not None
        if old.isChecked() != new.isChecked() and (old.isChecked() or not is_one_of_many):
            new.click()
            new.setChecked(old.isChecked())  # a greyed one takes no click


def _choose(old: QObject, new: QObject) -> None:
    if isinstance(old, QComboBox) and isinstance(new, QComboBox) and old.count() == new.count():
        new.setCurrentIndex(old.currentIndex())


def _type(old: QObject, new: QObject) -> None:
    if isinstance(old, QLineEdit) and isinstance(new, QLineEdit) and not new.isReadOnly():
        new.setText(old.text())


def _select(old: QObject, new: QObject) -> None:
    """By its row, unless the model names its entries, as one that is sorted by their words must."""
    if isinstance(old, QAbstractItemView) and isinstance(new, QAbstractItemView):
        was, model = old.currentIndex(), new.model()
        if not was.isValid():
            return
        now = model.index(was.row(), was.column())
        if isinstance(name := was.data(Role.UserRole), str):
            rows = (model.index(row, was.column()) for row in range(model.rowCount()))
            now = next((row for row in rows if row.data(Role.UserRole) == name), now)
        if now.isValid():
            new.setCurrentIndex(now)
