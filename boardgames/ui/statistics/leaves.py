"""What is written on the book's two leaves."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _, pgettext
from boardgames.ui.statistics import rows
from boardgames.ui.statistics.counting import Outing, Record
from boardgames.ui.statistics.ledger import Ledger
from boardgames.ui.statistics.naming import Factions, number
from boardgames.ui.statistics.score_plot import ScorePlot, in_words
from boardgames.ui.widgets.parts import button, label


class RecordLeaf(QWidget):
    """The sums: the chief ones writ large, and all of them in a table."""

    def __init__(self) -> None:
        super().__init__()
        self.table = Ledger(_("Wins and best scores"), row_height=27, wide_column=0)
        self.unmarked_only = QCheckBox(_("Leave out marked games"))
        explanation = _("* A game is marked if it had hints, free undo or a known deal.")
        self.unmarked_only.setAccessibleDescription(explanation)
        captions = (
            pgettext("how many games", "Played"),
            pgettext("how many games", "Won"),
            _("Best score"),
            _("Solo title"),
        )
        self._sums = [(label("", "sum"), label(caption, "note")) for caption in captions]
        self._sums[-1][0].setObjectName("title")
        sums = QGridLayout()
        sums.setVerticalSpacing(0)
        for place, parts in enumerate(self._sums):
            for row, part in enumerate(parts):
                sums.addWidget(part, row, place, Qt.AlignmentFlag.AlignCenter)
        lessons = _("A game that began as a lesson is not counted.")
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(sums)
        column.addWidget(self.table, 1)
        column.addWidget(self.unmarked_only)
        column.addWidget(label(f"{explanation} {lessons}", "small", wrap=True))

    def fill(self, game: str, counted: list[Outing], factions: Factions) -> None:
        record = Record.of(counted)
        title = rows.title_of(game, record)
        texts = number(record.games), number(record.wins), number(record.best), title
        for (figure, caption), text in zip(self._sums, texts, strict=True):
            figure.setText(text)
            figure.setVisible(bool(text))
            caption.setVisible(bool(text))
        lines = list(rows.record_rows(game, counted, factions))
        columns = rows.record_columns(with_titles=bool(title))
        self.table.rows.fill(columns, len(lines), lines.__getitem__)


class GamesLeaf(QWidget):
    """The games one by one: as a plot, and as a list to choose from."""

    open_wanted = Signal(Path)
    review_wanted = Signal(Path)
    strike_wanted = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[Outing] = []
        self._files: Mapping[str, Path] = {}
        self.plot, self.caption = ScorePlot(), label("", "small", wrap=True)
        self.list = Ledger(_("Finished games"), row_height=43, wide_column=1)
        self.list.is_for_choosing = True
        self.strike = button("", self._strike)
        self.review = button(_("Review"), self._review)
        self.open = button(pgettext("a finished game", "Open"), self._open, primary=True)
        self._gone = label(_("Its save is no longer on the shelf."), "small", wrap=True)
        self._gone.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        actions = QHBoxLayout()
        actions.addWidget(self.strike)
        actions.addStretch()
        actions.addWidget(self._gone, 1)
        actions.addWidget(self.review)
        actions.addWidget(self.open)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.plot, 5)
        column.addWidget(self.caption)
        column.addWidget(self.list, 8)
        column.addLayout(actions)
        self.plot.picked.connect(self._choose)
        self.list.activated.connect(self._open)
        self.list.selectionModel().currentRowChanged.connect(self._show_choice)

    @property
    def chosen(self) -> Outing | None:
        index = self.list.currentIndex()
        return self._listed[index.row()] if index.isValid() else None

    def fill(
        self,
        listed: list[Outing],
        counted: list[Outing],
        factions: Factions,
        files: Mapping[str, Path],
    ) -> None:
        """The chosen game stays chosen for as long as it is listed."""
        chosen, scrolled = self.chosen, self.list.verticalScrollBar().value()
        self._listed = newest_first = listed[::-1]
        self._files = files
        self.plot.show_games(counted)
        self.caption.setText(in_words(counted))
        self.list.rows.fill(
            rows.game_columns(), len(listed), lambda row: rows.game_row(newest_first[row], factions)
        )
        self.list.verticalScrollBar().setValue(scrolled)
        self._choose(chosen.key if chosen else "")

    def _choose(self, key: str) -> None:
        row = next((row for row, outing in enumerate(self._listed) if outing.key == key), 0)
        self.list.setCurrentIndex(self.list.rows.index(row, 0))
        self._show_choice()

    def _show_choice(self) -> None:
        chosen, file = self.chosen, self._file()
        self.plot.ring(chosen.key if chosen else None)
        is_struck = chosen is not None and chosen.result.struck
        self.strike.setText(_("Count again") if is_struck else _("Do not count"))
        self.strike.setEnabled(chosen is not None)
        self._gone.setVisible(chosen is not None and file is None)
        for action in (self.review, self.open):
            action.setVisible(file is not None)

    def _file(self) -> Path | None:
        return self._files.get(chosen.key) if (chosen := self.chosen) else None

    def _open(self) -> None:
        if file := self._file():
            self.open_wanted.emit(file)

    def _review(self) -> None:
        if file := self._file():
            self.review_wanted.emit(file)

    def _strike(self) -> None:
        if chosen := self.chosen:
            self.strike_wanted.emit(chosen.key, not chosen.result.struck)
