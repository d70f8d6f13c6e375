"""The rows of a list in words, as a screen reader gets them."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject

from boardgames.core.folding import folded
from boardgames.core.game import Move
from boardgames.core.i18n import ngettext
from boardgames.ui.table.choice import Outcome
from boardgames.ui.table.reading import spoken
from boardgames.ui.widgets.parts import Index, Role


class Row(NamedTuple):
    text: str
    detail: str = ""
    deed: Move | Outcome | None = None
    """What Enter does."""
    beneath: int = 0
    """How many rows it heads."""

    @property
    def words(self) -> str:
        if self.beneath:
            count = ngettext("{n} entry", "{n} entries", self.beneath).format(n=self.beneath)
            return spoken(self.text, count)
        return spoken(self.text, self.detail)


Group = tuple[str, Sequence[Row]]


def headed(groups: Iterable[Group], wanted: str = "") -> Iterator[Row]:
    """The rows that hold every wanted word, there or in their heading, under those headings."""
    words = folded(wanted).split()
    for title, rows in groups:
        searched = ((row, f"{title} {row.text} {row.detail}") for row in rows)
        if found := [row for row, text in searched if all(w in folded(text) for w in words)]:
            yield Row(title, beneath=len(found))
            yield from found


class RowModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def replace(self, rows: Iterable[Row]) -> None:
        self.beginResetModel()
        self.rows = list(rows)
        self.endResetModel()

    def update(self, rows: Iterable[Row]) -> None:
        """Rows that stay are left alone, so that a reader keeps its place and is not disturbed."""
        new = list(rows)
        old_titles, titles = ([row.text for row in version] for version in (self.rows, new))
        changes = SequenceMatcher(None, old_titles, titles, autojunk=False).get_opcodes()
        for _kind, start, end, new_start, new_end in reversed(changes):
            fresh = new[new_start:new_end]
            kept = start + min(end - start, len(fresh))
            if kept < end:
                self.beginRemoveRows(QModelIndex(), kept, end - 1)
                del self.rows[kept:end]
                self.endRemoveRows()
            elif more := fresh[kept - start :]:
                self.beginInsertRows(QModelIndex(), kept, kept + len(more) - 1)
                self.rows[kept:kept] = more
                self.endInsertRows()
            for n, row in zip(range(start, kept), fresh, strict=False):
                was, self.rows[n] = self.rows[n], row
                if was.words != row.words:
                    self.dataChanged.emit(self.index(n), self.index(n))

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if index.isValid() and role in (Role.DisplayRole, Role.AccessibleTextRole):
            return self.rows[index.row()].words
        return None
