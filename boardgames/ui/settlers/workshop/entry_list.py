"""The card editor's list of all that a pack holds, deck by deck."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QResizeEvent

from boardgames.core.i18n import _
from boardgames.settlers.cards import COMMON, Kind
from boardgames.settlers.packs import editing
from boardgames.settlers.packs.editing import PACK, Entry, Report
from boardgames.ui.render import palette
from boardgames.ui.render.text import Face, font
from boardgames.ui.settlers.icons import icon_art
from boardgames.ui.settlers.workshop.forms import crest_art
from boardgames.ui.settlers.workshop.pickers import art_icon
from boardgames.ui.widgets.parts import Index, Role, WrappingList
from boardgames.ui.widgets.style import scale_of

_MISTAKE = "table/icon-mistake"


class Line(NamedTuple):
    entry: Entry | None
    """None for the heading of a deck that the pack only adds cards to."""
    text: str
    art: str
    is_heading: bool = False


def lines_of(report: Report) -> Iterator[Line]:
    def line(entry: Entry, art: str, suffix: str = "") -> Line:
        name = editing.name_of(editing.entry_fields(report.tables, entry)) + suffix
        return Line(
            entry, name, _MISTAKE if entry in report.mistakes else art, entry.kind != "card"
        )

    factions: dict[str, list[Line]] = {deck: [] for deck in report.decks}
    cards: dict[str, list[Line]] = {deck: [] for deck in (*report.decks, "")}
    styles = {deck: faction.style for deck, faction in report.all_factions.items()}
    for entry in editing.entries(report.tables):
        fields = editing.entry_fields(report.tables, entry)
        if entry.kind == "faction":
            deck = editing.id_of(fields)
            factions[deck].append(line(entry, crest_art(styles.get(deck, COMMON))))
        elif entry.kind == "card":
            design = report.designs.get(entry)
            copies = f" ×{design.count}" if design and design.count > 1 else ""
            own = cards.get(str(fields.get("deck")), cards[""])
            own.append(line(entry, icon_art(design.kind if design else Kind.ACTION), copies))
    title = line(PACK, "table/folder")
    yield title._replace(text=_("Pack: {name}").format(name=title.text))
    for deck, own in cards.items():
        name = report.decks.get(deck, _("Without a deck"))
        heading = [Line(None, name, crest_art(styles.get(deck, COMMON)), is_heading=True)]
        yield from factions.get(deck) or heading * bool(own)
        yield from own


class _Lines(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.lines: list[Line] = []
        self.scale = 1.0

    def set_lines(self, lines: list[Line]) -> None:
        if lines == self.lines:
            return
        if len(lines) == len(self.lines):
            self.lines = lines
            self.layoutChanged.emit()
        else:
            self.beginResetModel()
            self.lines = lines
            self.endResetModel()

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else len(self.lines)

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_entry = index.isValid() and self.lines[index.row()].entry
        return super().flags(index) if is_entry else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        line = self.lines[index.row()]
        match role:
            case Role.DisplayRole | Role.AccessibleTextRole:
                return line.text
            case Role.DecorationRole:
                return art_icon(line.art)
            case Role.FontRole if line.is_heading:
                return font(Face.TITLE, max(11, round(15 * self.scale)))
            case Role.ForegroundRole:
                return QColor(palette.RED_INK if line.art == _MISTAKE else palette.INK)
            case Role.AccessibleDescriptionRole if line.art == _MISTAKE:
                return _("It has a mistake.")
        return None


class EntryList(WrappingList):
    chosen = Signal(object)
    delete_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("entries", _("Contents of the pack"), padding=0.15)
        self._model, self._is_following = _Lines(self), False
        self.setModel(self._model)

    @property
    def lines(self) -> list[Line]:
        return self._model.lines

    def show_pack(self, report: Report, entry: Entry) -> None:
        self._is_following, scrolled = True, self.verticalScrollBar().value()
        self._model.set_lines(list(lines_of(report)))
        self.verticalScrollBar().setValue(scrolled)
        self.setCurrentIndex(self._model.index([line.entry for line in self.lines].index(entry)))
        self._is_following = False

    def entry_at(self, point: QPoint) -> Entry | None:
        index = self.indexAt(self.viewport().mapFromParent(point))
        return self.lines[index.row()].entry if index.isValid() else None

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid() and not self._is_following and self.lines[current.row()].entry:
            self.chosen.emit(self.lines[current.row()].entry)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Delete and not event.isAutoRepeat():
            self.delete_wanted.emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._model.scale = scale_of(self)
        self.setIconSize(QSize(20, 20) * self._model.scale)
        super().resizeEvent(event)
