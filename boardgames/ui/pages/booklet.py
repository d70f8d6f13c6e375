"""A game's challenges and puzzles as an open booklet: the contents left, and one entry right."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import groupby, pairwise
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _, ngettext
from boardgames.core.scenario import STARS, Goal, Kind, Scenario
from boardgames.games import GAMES
from boardgames.scenarios import wording
from boardgames.scenarios.files import read_scenario
from boardgames.scenarios.judging import sentence_of
from boardgames.scenarios.starting import begin
from boardgames.storage.booklet import KINDS, Booklet, Entry
from boardgames.storage.progress import Progress
from boardgames.storage.save_index import SavedGame
from boardgames.ui.actions import Actions
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages import booklet_art as art
from boardgames.ui.pages.table_preview import TablePreview
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.widgets.flow import FlowLayout
from boardgames.ui.widgets.parts import Overlay, add_parts, button, label, separator
from boardgames.ui.widgets.style import scale_of

_WIDEST = 1200
_LONGEST_CONDITION = 50
"""Longer phrases list cards, which are better seen on the table."""
_shipped = cache(read_scenario)


@dataclass
class BookletState:
    """What the booklet keeps when it is built again in another language or size."""

    game: str
    kind: Kind
    chosen: dict[tuple[str, Kind], Path] = field(default_factory=dict)
    """The entry that the player has chosen in each list."""


class BookletPage(Overlay):
    """The page on which a challenge or a puzzle is chosen. It is empty until `fill` is called."""

    attempt_wanted = Signal(object)
    """This `Scenario` is to be begun."""
    save_wanted = Signal(Path)

    def __init__(self, state: BookletState, actions: Actions, renderer: Renderer) -> None:
        super().__init__(_("Challenges and puzzles"))
        self._state = state
        self._progress: Progress = {}
        self._under_way: dict[str, Path] = {}
        self._shown: Entry | None = None
        self.lines = QButtonGroup(self)
        """The buttons of the contents, by the numbers of their entries."""

        games = dict.fromkeys(game for game, _kind in actions.booklets)
        self.games = {g: button(GAMES[g].title, partial(self._turn_to, game=g)) for g in games}
        self.kinds = {k: art.Tab(k, partial(self._turn_to, kind=k)) for k in KINDS}
        for tabs in (self.games, self.kinds):
            group = QButtonGroup(self)
            for tab in tabs.values():
                tab.setCheckable(True)
                group.addButton(tab)
        self._contents, self._entry = _scroll_area(), _scroll_area()
        self.preview = TablePreview(renderer, self)
        self.start = button("", self._start, primary=True)
        self.restart = button(_("Start again"), self._begin)
        self._lay_out(button(_("Open your own file…"), actions.open.trigger))

    def _lay_out(self, open_file: QPushButton) -> None:
        back = button(_("Back"), self.left.emit)
        top = add_parts(QHBoxLayout(), *self.games.values(), None, open_file, back)
        tabs = add_parts(QHBoxLayout(), *self.kinds.values())
        left = add_parts(QVBoxLayout(), tabs, (self._contents, 1))
        buttons = add_parts(QHBoxLayout(), None, self.restart, self.start)
        right = add_parts(QVBoxLayout(), (self._entry, 1), buttons)
        for layout in (tabs, left, buttons, right):
            layout.setSpacing(6)  # They would otherwise take the gap between the pages.
        self._book = art.OpenBooklet()
        self._spread = add_parts(QHBoxLayout(self._book), (left, 1), (right, 1))
        self._page = add_parts(QVBoxLayout(self), top, (self._book, 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = scale_of(self)
        side = max(round(16 * scale), round(self.width() - _WIDEST * scale) // 2)
        self._page.setContentsMargins(side, round(8 * scale), side, round(6 * scale))
        self._spread.setContentsMargins(*(round(n * scale) for n in (40, 24, 40, 34)))
        self._spread.setSpacing(round(56 * scale))
        for printed in self.findChildren(QWidget):
            printed.updateGeometry()

    def fill(self, progress: Progress, saves: Sequence[SavedGame]) -> None:
        """Show this progress, and offer the newest unfinished attempt at each entry."""
        self._progress = progress
        self._under_way = {
            summary.scenario.id: save.path
            for save in sorted(saves, key=lambda save: save.age, reverse=True)
            if (summary := save.summary) and summary.scenario and not summary.is_over
        }
        self._show_contents()

    def _turn_to(self, game: str = "", kind: Kind | None = None) -> None:
        self._state.game, self._state.kind = game or self._state.game, kind or self._state.kind
        self._show_contents()

    # The left page

    def _show_contents(self) -> None:
        game, kind = self._state.game, self._state.kind
        booklet = Booklet(game, self._progress)
        self.games[game].setChecked(True)
        self.kinds[kind].setChecked(True)
        for each, tab in self.kinds.items():
            tab.show_tally(*booklet.tally(each))
        self._book.bind_in(PRESENTERS[game].box_art.colour)

        entries, suggested = booklet.entries[kind], booklet.next_of(kind)
        had_focus = self.focusWidget() in self.lines.buttons()
        self._contents.setWidget(self._graded(entries, suggested))
        chosen = (e for e in entries if e.file == self._state.chosen.get((game, kind)))
        under_way = (e for e in entries if e.id in self._under_way and not e.achieved.is_done)
        entry = next(chosen, None) or next(under_way, None) or suggested or entries[0]
        self._show_entry(entry)
        line = self.lines.button(entry.number)
        line.setChecked(True)
        self.setFocusProxy(line)
        self._chain_focus()
        if had_focus:
            line.setFocus()

    def _graded(self, entries: Sequence[Entry], suggested: Entry | None) -> QWidget:
        """Return the entries in a block for each difficulty, whose name stands in the margin."""
        for old in self.lines.buttons():
            self.lines.removeButton(old)
        grid = QGridLayout(sheet := QWidget())
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(1, 1)
        for difficulty, alike in groupby(entries, lambda e: _shipped(e.file).difficulty or 1):
            block: QLayout = FlowLayout() if self._state.kind is Kind.PUZZLE else QVBoxLayout()
            block.setSpacing(0)
            for entry in alike:
                block.addWidget(self._line(entry, is_suggested=entry == suggested))
            if grid.count():
                grid.addWidget(separator(), grid.rowCount(), 0, 1, 2)
            row = grid.rowCount()
            grid.addWidget(art.Difficulty(difficulty, wording.difficulty_name(difficulty)), row, 0)
            grid.addLayout(block, row, 1, Qt.AlignmentFlag.AlignVCenter)
            grid.setRowStretch(row, 1)
        if n := sum(entry.achieved.solved and entry.achieved.helped for entry in entries):
            legend = ngettext(
                "Pale tick: {n} solved with the answer",
                "Pale ticks: {n} solved with the answer",
                n,
            )
            note = label(legend.format(n=n), "note")
            note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(note, grid.rowCount(), 0, 1, 2)
        return sheet

    def _line(self, entry: Entry, *, is_suggested: bool) -> art.EntryButton:
        kind = art.PuzzleSeal if entry.kind is Kind.PUZZLE else art.ChallengeLine
        note = _("Under way") if entry.id in self._under_way else _("Try next") * is_suggested
        line = kind(entry, str(_shipped(entry.file).title), note)
        line.setAccessibleDescription(" ".join(filter(None, (_standing(entry), note))))
        line.setToolTip(line.text())
        line.toggled.connect(partial(self._choose, entry))
        line.activated.connect(self._start)
        self.lines.addButton(line, entry.number)
        return line

    def _chain_focus(self) -> None:
        """Let Tab go through the page as it is read, although its parts are made at other times."""
        order = [*self.kinds.values(), *self.lines.buttons(), self.restart, self.start]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def _choose(self, entry: Entry, is_chosen: bool) -> None:
        if not is_chosen:
            return
        self._contents.ensureWidgetVisible(self.lines.button(entry.number), 0, 0)
        if entry != self._shown:
            self._state.chosen[self._state.game, entry.kind] = entry.file
            self._show_entry(entry)

    # The right page

    def _show_entry(self, entry: Entry) -> None:
        self._shown, scenario = entry, _shipped(entry.file)
        column = add_parts(QVBoxLayout(sheet := QWidget()), _heading(entry, scenario), separator())
        column.setContentsMargins(0, 0, 4, 0)
        for paragraph in filter(None, str(scenario.text or "").splitlines()):
            column.addWidget(label(paragraph, wrap=True))
        match = begin(scenario)
        first, *others = (phrase.rstrip(".") for phrase in wording.set_up(match) or [""])
        set_up = first, *(phrase for phrase in others if len(phrase) <= _LONGEST_CONDITION)
        if conditions := " · ".join(filter(None, set_up)):
            column.addWidget(label(conditions, "note", wrap=True))
        self.preview.setParent(self)  # This hides it, and saves it from going with the last sheet.
        if entry.kind is Kind.PUZZLE:
            column.addWidget(self.preview, 1)
            self.preview.show_match(match, scenario.seat)
        else:
            column.addWidget(art.Tailpiece(PRESENTERS[scenario.game].box_art.pieces), 1)
        add_parts(column, separator(), *_goal_rows(entry, scenario))
        column.addWidget(label(_footnote(entry, scenario), "note", wrap=True))
        self._entry.setWidget(sheet)

        is_under_way = entry.id in self._under_way
        fresh = _("Play again") if entry.achieved.is_done else _("Begin")
        self.start.setText(_("Continue") if is_under_way else fresh)
        self.start.setAccessibleDescription(f"{scenario.title}. {scenario.text or ''}")
        self.restart.setVisible(is_under_way)

    def _start(self) -> None:
        if self._shown is not None and (save := self._under_way.get(self._shown.id)):
            self.save_wanted.emit(save)
        else:
            self._begin()

    def _begin(self) -> None:
        if self._shown is not None:
            self.attempt_wanted.emit(_shipped(self._shown.file))


def _scroll_area() -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setObjectName("form")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def _heading(entry: Entry, scenario: Scenario) -> QLayout:
    difficulty = wording.difficulty_name(scenario.difficulty or 1)
    above = label(f"{entry.kind.label} {entry.number} · {difficulty}", "label", wrap=True)
    title = label(str(scenario.title), "entryTitle", wrap=True)
    if not scenario.picture:
        return add_parts(QVBoxLayout(), above, title)
    words = add_parts(QVBoxLayout(), None, above, title, None)
    row = add_parts(QHBoxLayout(), art.Vignette(scenario.picture), (words, 1))
    row.setSpacing(14)
    return row


def _goal_rows(entry: Entry, scenario: Scenario) -> Iterator[QLayout]:
    def row(sign: QWidget, goals: Sequence[Goal]) -> QLayout:
        sentences = " ".join(f"{sentence_of(scenario, goal)}." for goal in goals)
        return add_parts(QHBoxLayout(), sign, (label(sentences, "advice", wrap=True), 1))

    if not scenario.stars:
        yield row(art.Tick(is_met=entry.achieved.solved), scenario.goals)
    for number, star in enumerate(scenario.stars, 1):
        goals = scenario.goals + star.goals if number == 1 else star.goals
        yield row(art.Star(is_lit=number in entry.achieved.stars), goals)


def _footnote(entry: Entry, scenario: Scenario) -> str:
    if entry.kind is Kind.PUZZLE:
        return " ".join((*wording.rules(scenario), _standing(entry) * entry.achieved.solved))
    return wording.challenge_rules()


def _standing(entry: Entry) -> str:
    achieved = entry.achieved
    if entry.kind is Kind.CHALLENGE:
        return _("{n} of {all} stars").format(n=len(achieved.stars), all=STARS) + "."
    if not achieved.solved:
        return _("Not solved") + "."
    return _("Solved with help.") if achieved.helped else _("Solved without help.")
