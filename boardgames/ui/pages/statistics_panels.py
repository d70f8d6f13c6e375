"""The two panels of the statistics, and the rows of their tables."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.i18n import _, listing, number, percent, pgettext
from boardgames.core.seats import HUMAN
from boardgames.games import GAMES, find_game
from boardgames.ui.keys import on_activated
from boardgames.ui.pages.results_table import RIGHT, Cell, Column, ResultsTable
from boardgames.ui.pages.score_plot import ScorePlot, describe_scores
from boardgames.ui.pages.statistics_counts import (
    CHANGED,
    SOLO,
    FactionNames,
    FinishedGame,
    Totals,
    by_opponent,
    by_seat,
    format_day,
    format_number,
    format_time,
    opponent_name,
    person_of,
    seat_marker,
    seat_name,
)
from boardgames.ui.render import palette
from boardgames.ui.render.materials import cog_count
from boardgames.ui.render.text import Face
from boardgames.ui.widgets.parts import add_parts, button, label, mark_words

_OPPONENT_ICONS = {HUMAN: "table/person", SOLO: "table/laurel", CHANGED: "table/lot"}


class TotalsPanel(QWidget):
    """The left panel: the main totals in large figures, and all totals in a table."""

    def __init__(self) -> None:
        super().__init__()
        self.table = ResultsTable(_("Wins and best scores"), row_height=27, wide_column=0)
        self.unmarked_only = QCheckBox(_("Leave out marked games"))
        explanation = _("* Marked: hints, free undo, a known deal, changed seats or opened hands.")
        self.unmarked_only.setAccessibleDescription(explanation)
        captions = (
            pgettext("how many games", "Played"),
            pgettext("how many games", "Won"),
            _("Best score"),
            _("Average place"),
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
        footnote = label(f"{explanation} {lessons}", "small", wrap=True)
        column = add_parts(QVBoxLayout(self), sums, (self.table, 1), self.unmarked_only, footnote)
        column.setContentsMargins(0, 0, 0, 0)

    def fill(self, game: str, counted: list[FinishedGame], factions: FactionNames) -> None:
        totals = Totals.of(counted)
        title = solo_title(game, totals)
        place = "" if totals.mean_place is None else number(totals.mean_place, 1)
        texts = *map(format_number, (totals.games, totals.wins, totals.best)), place, title
        for (figure, caption), text in zip(self._sums, texts, strict=True):
            figure.setText(text)
            figure.setVisible(bool(text))
            caption.setVisible(bool(text))
        lines = list(_totals_rows(game, counted, factions))
        columns = _totals_columns(with_titles=bool(title))
        self.table.rows.fill(columns, len(lines), lines.__getitem__)


class GamesPanel(QWidget):
    """The right panel: the plot of scores, and the list of finished games."""

    open_wanted = Signal(Path)
    review_wanted = Signal(Path)
    strike_wanted = Signal(str, bool)

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[FinishedGame] = []
        self._files: Mapping[str, Path] = {}
        self.plot, self.caption = ScorePlot(), label("", "small", wrap=True)
        self.list = ResultsTable(_("Finished games"), row_height=43, wide_column=1)
        self.list.keeps_highlight = True
        self.strike = button("", self._strike)
        self.review = button(_("Review"), self._review)
        self.open = button(pgettext("a finished game", "Open"), self._open, primary=True)
        self._save_missing = label(_("This game is no longer on the shelf."), "small", wrap=True)
        self._save_missing.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        actions = add_parts(QHBoxLayout(), self.strike, None, (self._save_missing, 1))
        add_parts(actions, self.review, self.open)
        column = add_parts(QVBoxLayout(self), (self.plot, 5), self.caption, (self.list, 8), actions)
        column.setContentsMargins(0, 0, 0, 0)
        self.plot.clicked.connect(self.select_game)
        on_activated(self.list, lambda _index: self._open())
        self.list.selectionModel().currentRowChanged.connect(self._show_selection)

    @property
    def selected(self) -> FinishedGame | None:
        index = self.list.currentIndex()
        return self._listed[index.row()] if index.isValid() else None

    def fill(
        self,
        listed: list[FinishedGame],
        counted: list[FinishedGame],
        factions: FactionNames,
        files: Mapping[str, Path],
    ) -> None:
        """List and plot the games. The selected game stays selected while it is listed."""
        selected, scrolled = self.selected, self.list.verticalScrollBar().value()
        self._listed = newest_first = listed[::-1]
        self._files = files
        self.plot.show_games(counted)
        self.caption.setText(describe_scores(counted))
        self.list.rows.fill(
            _game_columns(), len(listed), lambda row: game_row(newest_first[row], factions)
        )
        self.list.verticalScrollBar().setValue(scrolled)
        self.select_game(selected.key if selected else "")

    def select_game(self, key: str) -> None:
        row = next((row for row, finished in enumerate(self._listed) if finished.key == key), 0)
        self.list.setCurrentIndex(self.list.rows.index(row, 0))
        self._show_selection()

    def _show_selection(self) -> None:
        selected, file = self.selected, self._file()
        self.plot.select(selected.key if selected else None)
        is_struck = selected is not None and selected.result.struck
        self.strike.setText(_("Count again") if is_struck else _("Do not count"))
        self.strike.setEnabled(selected is not None)
        self._save_missing.setVisible(selected is not None and file is None)
        for action in (self.review, self.open):
            action.setVisible(file is not None)

    def _file(self) -> Path | None:
        return self._files.get(selected.key) if (selected := self.selected) else None

    def _open(self) -> None:
        if file := self._file():
            self.open_wanted.emit(file)

    def _review(self) -> None:
        if file := self._file():
            self.review_wanted.emit(file)

    def _strike(self) -> None:
        if selected := self.selected:
            self.strike_wanted.emit(selected.key, not selected.result.struck)


def _totals_columns(*, with_titles: bool) -> list[Column]:
    columns = [
        Column(""),
        Column(pgettext("column: how many were played", "Games"), RIGHT),
        Column(pgettext("column: how many were won", "Wins"), RIGHT),
        Column(pgettext("column: the share of games won", "Rate"), RIGHT),
        Column(pgettext("column: the best score", "Best"), RIGHT),
        Column(pgettext("column: of a solo winner", "Title"), RIGHT),
    ]
    return columns if with_titles else columns[:-1]


def _totals_rows(
    game: str, games: list[FinishedGame], factions: FactionNames
) -> Iterator[list[Cell]]:
    """Yield the rows of the table of totals. A row with one cell is a heading."""
    if not games:
        return
    yield _totals_row(game, Cell(GAMES[game].title, face=Face.BOLD), games)
    yield _heading(_("By opponent"))
    for level, group in by_opponent(games).items():
        icon = _OPPONENT_ICONS.get(level, "table/computer")
        name = Cell(opponent_name(level), icon=icon, icon_count=cog_count(level))
        yield _totals_row(game, name, group)
    if played := by_seat(games, lambda seat: seat.faction):
        yield _heading(_("By faction"))
        for faction, group in played.items():
            name = Cell(factions.name(faction), icon=factions.crest(faction))
            yield _totals_row(game, name, group)
    if len(people := by_seat(games, person_of)) > 1:
        yield _heading(_("By person"))
        for group in people.values():
            seat = group[-1].seats[0]
            yield _totals_row(game, Cell(seat_name(seat), icon=seat_marker(seat)), group)


def solo_title(game: str, totals: Totals) -> str:
    score = totals.best_solo_win
    return "" if score is None else find_game(game).solo_title(score)


def _game_columns() -> list[Column]:
    return [Column(_("Date")), Column(_("Players and scores")), Column(_("Result"), RIGHT)]


def game_row(finished: FinishedGame, factions: FactionNames) -> list[Cell]:
    result = finished.result
    ranking = sorted(result.seats, key=lambda seat: (seat.place or 0, not seat.won, -seat.score))
    scores = ", ".join(f"{seat_name(seat)} {seat.score}" for seat in ranking)
    marks = mark_words(
        hinted=result.hinted,
        free_undo=result.free_undo,
        known_deal=result.known_deal,
        seats_changed=result.seats_changed,
        hands_opened=result.hands_opened,
    )
    played = (factions.name(seat.faction) for seat in finished.seats if seat.faction)
    opponent = "" if result.seats_changed else opponent_name(finished.opponent)
    about = ", ".join(marks), opponent, ", ".join(played)
    note = " · ".join(filter(None, about))
    return [
        Cell(format_day(result.ended), format_time(result.ended), is_struck=result.struck),
        Cell(scores, f"* {note}" if marks else note, is_struck=result.struck),
        _outcome(finished),
    ]


def _outcome(finished: FinishedGame) -> Cell:
    if finished.result.struck:
        return Cell(_("Not counted"), face=Face.ITALIC, colour=palette.FADED_INK)
    text = pgettext("a game", "Won") if finished.won else pgettext("a game", "Lost")
    if finished.place is not None:
        text = _place_text(finished.place, len(finished.result.seats))
    note = "" if finished.won else _how_lost(finished)
    if finished.earns_title:
        note = find_game(finished.result.game).solo_title(finished.score)
    elif finished.is_shared:
        note = pgettext("a win", "shared")
    elif len(finished.seats) > 1 and finished.place is not None:
        best = (seat for seat in finished.seats if finished.result.place_of(seat) == finished.place)
        note = listing([seat_name(seat) for seat in best])
    return Cell(text, note, Face.BOLD, palette.GREEN_INK if finished.won else palette.RED_INK)


def _place_text(place: int, players: int) -> str:
    ordinals = _("1st"), _("2nd"), _("3rd"), _("4th"), _("5th")
    ordinal = ordinals[place - 1] if place <= len(ordinals) else f"{place}."
    return pgettext("a place among the players", "{place} of {n}").format(place=ordinal, n=players)


def _how_lost(finished: FinishedGame) -> str:
    if any(seat.resigned for seat in finished.seats):
        return pgettext("a lost game", "resigned")
    has_left = all(seat.left_by is not None for seat in finished.seats)
    return pgettext("a lost game", "left early") if has_left else ""


def _heading(text: str) -> list[Cell]:
    return [Cell(text, face=Face.TITLE, colour=palette.RED_INK)]


def _totals_row(game: str, name: Cell, games: list[FinishedGame]) -> list[Cell]:
    totals, face = Totals.of(games), name.face
    share = totals.wins / totals.games
    return [
        name,
        Cell(format_number(totals.games), face=face),
        Cell(format_number(totals.wins), face=face),
        Cell(percent(share), face=face, share=share),
        Cell(format_number(totals.best), face=face),
        Cell(solo_title(game, totals), face=Face.ITALIC),
    ]
