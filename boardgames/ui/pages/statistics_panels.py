"""What is written on the book's two leaves."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _, listing, percent, pgettext
from boardgames.core.seats import HUMAN
from boardgames.games import GAMES, find_game
from boardgames.ui.pages.results_table import RIGHT, Cell, Column, Ledger
from boardgames.ui.pages.score_plot import ScorePlot, in_words
from boardgames.ui.pages.statistics_counts import (
    SOLO,
    Factions,
    Outing,
    Record,
    by_opponent,
    by_seat,
    day,
    hour,
    number,
    opponent_name,
    person,
    seat_marker,
    seat_name,
)
from boardgames.ui.render import palette
from boardgames.ui.render.text import Face
from boardgames.ui.widgets.parts import button, label, mark_words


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
        title = title_of(game, record)
        texts = number(record.games), number(record.wins), number(record.best), title
        for (figure, caption), text in zip(self._sums, texts, strict=True):
            figure.setText(text)
            figure.setVisible(bool(text))
            caption.setVisible(bool(text))
        lines = list(record_rows(game, counted, factions))
        columns = record_columns(with_titles=bool(title))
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
            game_columns(), len(listed), lambda row: game_row(newest_first[row], factions)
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


_OPPONENT_SIGNS = {HUMAN: "table/person", SOLO: "table/laurel"}


def record_columns(*, with_titles: bool) -> list[Column]:
    columns = [
        Column(""),
        Column(pgettext("column: how many were played", "Games"), RIGHT),
        Column(pgettext("column: how many were won", "Wins"), RIGHT),
        Column(pgettext("column: the share of games won", "Rate"), RIGHT),
        Column(pgettext("column: the best score", "Best"), RIGHT),
        Column(pgettext("column: of a solo winner", "Title"), RIGHT),
    ]
    return columns if with_titles else columns[:-1]


def record_rows(game: str, outings: list[Outing], factions: Factions) -> Iterator[list[Cell]]:
    """A row of one cell is the heading of those below it."""
    if not outings:
        return
    yield _record_row(game, Cell(GAMES[game].title, face=Face.BOLD), outings)
    yield _heading(_("By opponent"))
    for level, group in by_opponent(outings).items():
        sign = _OPPONENT_SIGNS.get(level, "table/computer")
        yield _record_row(game, Cell(opponent_name(level), sign=sign), group)
    if played := by_seat(outings, lambda seat: seat.faction):
        yield _heading(_("By faction"))
        for faction, group in played.items():
            yield _record_row(
                game, Cell(factions.name(faction), sign=factions.crest(faction)), group
            )
    if len(people := by_seat(outings, person)) > 1:
        yield _heading(_("By person"))
        for group in people.values():
            seat = group[-1].seats[0]
            yield _record_row(game, Cell(seat_name(seat), sign=seat_marker(seat)), group)


def title_of(game: str, record: Record) -> str:
    score = record.best_solo_win
    return "" if score is None else find_game(game).solo_title(score)


def game_columns() -> list[Column]:
    return [Column(_("Date")), Column(_("Players and scores")), Column(_("Result"), RIGHT)]


def game_row(outing: Outing, factions: Factions) -> list[Cell]:
    result = outing.result
    ranking = sorted(result.seats, key=lambda seat: (not seat.won, -seat.score))
    scores = ", ".join(f"{seat_name(seat)} {seat.score}" for seat in ranking)
    marks = mark_words(
        hinted=result.hinted, free_undo=result.free_undo, known_deal=result.known_deal
    )
    played = (factions.name(seat.faction) for seat in outing.seats if seat.faction)
    about = ", ".join(marks), opponent_name(outing.opponent), ", ".join(played)
    note = " · ".join(filter(None, about))
    return [
        Cell(day(result.ended), hour(result.ended), is_struck=result.struck),
        Cell(scores, f"* {note}" if marks else note, is_struck=result.struck),
        _outcome(outing),
    ]


def _outcome(outing: Outing) -> Cell:
    if outing.result.struck:
        return Cell(_("Struck out"), face=Face.ITALIC, ink=palette.FADED_INK)
    if not outing.won:
        return Cell(pgettext("a game", "Lost"), face=Face.BOLD, ink=palette.RED_INK)
    note = ""
    if outing.earns_title:
        note = find_game(outing.result.game).solo_title(outing.score)
    elif outing.is_shared:
        note = pgettext("a win", "shared")
    elif len(outing.seats) > 1:
        note = listing([seat_name(seat) for seat in outing.seats if seat.won])
    return Cell(pgettext("a game", "Won"), note, Face.BOLD, palette.GREEN_INK)


def _heading(text: str) -> list[Cell]:
    return [Cell(text, face=Face.TITLE, ink=palette.RED_INK)]


def _record_row(game: str, name: Cell, outings: list[Outing]) -> list[Cell]:
    record, face = Record.of(outings), name.face
    share = record.wins / record.games
    return [
        name,
        Cell(number(record.games), face=face),
        Cell(number(record.wins), face=face),
        Cell(percent(share), face=face, share=share),
        Cell(number(record.best), face=face),
        Cell(title_of(game, record), face=Face.ITALIC),
    ]
