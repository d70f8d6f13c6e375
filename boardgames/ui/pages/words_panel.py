"""The panel beside the table that lists the moves or the position in words."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QVBoxLayout, QWidget

from boardgames.core.descriptions import Instruction, one_line
from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import _, ngettext, pgettext
from boardgames.core.seats import verdict
from boardgames.core.state import Move
from boardgames.games import find_game
from boardgames.ui.pages.row_list import Group, Row, RowList, filter_rows
from boardgames.ui.table.choice import Ask, Call, Choice, Command, Outcome, Play, move_behind
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.final_score import final_tally
from boardgames.ui.table.log import whole_log
from boardgames.ui.table.presenter import is_legal, world_of
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.table.sprite import printed_on
from boardgames.ui.widgets.parts import Panel, SearchField, add_parts, button, is_typing, label

if TYPE_CHECKING:
    from boardgames.ui.table.scenario_table import ScenarioTable

_ENTER = Qt.Key.Key_Return, Qt.Key.Key_Enter
_LATEST_MOVES = 30


class WordsPanel(Panel):
    """While the panel is hidden it is empty, so it costs no time and cannot give away a hand."""

    def __init__(
        self,
        controller: TableController,
        on_close: Callable[[], None],
        parent: QWidget,
        scenario: "ScenarioTable | None",
    ) -> None:
        super().__init__(parent)
        self.lists_moves = True
        """True if the moves are listed, and False if the position is."""
        self._controller, self._on_close = controller, on_close
        self._scenario = scenario
        self._groups: list[Group] = []
        self._choice: Choice | None = None
        """The choice whose moves are listed."""
        self._latest, self._viewer = controller.drag_and_drop.choice, controller.session.viewer
        self._refresh_timer = QTimer(self, singleShot=True)
        self._refresh_timer.timeout.connect(self._refresh)
        controller.prompt_changed.connect(self._follow_choice)
        controller.scene.layer_changed.connect(self._follow_hint)

        titles = {True: _("Moves"), False: _("Position")}
        self._tabs = {m: button(text, partial(self.turn_to, moves=m)) for m, text in titles.items()}
        self.search = SearchField(_("Type to search"))
        self.search.setAccessibleName(_("Search the list"))
        self.search.textChanged.connect(self._filter)
        self.list = RowList("")
        self.list.doubleClicked.connect(self._activate_row)
        self.list.installEventFilter(self)
        self.search.stepped_down.connect(self.list.setFocus)
        self.search.entered.connect(lambda: self.list.setFocus())
        self._no_match = label(_("No entry contains these words."), "note", wrap=True)
        tabs, column = QHBoxLayout(), QVBoxLayout(self)
        for tab in self._tabs.values():
            tab.setObjectName("tab")
            tab.setCheckable(True)
            tabs.addWidget(tab)
        column.setContentsMargins(0, 0, 0, 0)
        close = button(_("Close"), on_close)
        add_parts(column, tabs, self.search, self._no_match, (self.list, 1), close)
        close.setObjectName("tab")
        for widget in (*self._tabs.values(), close):
            widget.installEventFilter(
                self.search
            )  # The search field then gets what is typed there.

    def turn_to(self, *, moves: bool) -> None:
        self.lists_moves = moves
        for other, tab in self._tabs.items():
            tab.setChecked(other == moves)
        self.list.setAccessibleName(_("List of moves") if moves else _("Position in words"))
        self.list.setFocus()  # Without the focus, a screen reader is not told of the first row.
        self._reset()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_soon()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # A spontaneous event means that the window was minimised.
            self._refresh_timer.stop()
            self._groups, self._choice = [], None
            self.list.contents.replace([])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape:
            super().keyPressEvent(event)
        elif self.search.text():
            self.search.clear()
        elif self.lists_moves:
            self._controller.back_out()  # This closes the panel if no question is open.
        else:
            self._on_close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """In the list, Enter makes the move, and letters go to the search."""
        if not isinstance(event, QKeyEvent) or event.type() == QEvent.Type.KeyRelease:
            return False
        key, is_press = event.key(), event.type() == QEvent.Type.KeyPress
        if key in _ENTER:
            if is_press and not event.isAutoRepeat():
                self._activate_row()
            return True
        if key in (Qt.Key.Key_Space, Qt.Key.Key_Backspace) or is_typing(event):
            event.accept()  # This also overrides a shortcut of the window on that letter.
            if is_press:
                QApplication.sendEvent(self.search, event)
            return True
        return False

    def _activate_row(self) -> None:
        controller, row = self._controller, self.list.current
        if controller.skip() or self._choice is not controller.drag_and_drop.choice:
            return  # The list is about to change.
        if row is not None and row.action is not None:
            controller.perform(_outcome_of(row.action, controller))
        elif row is not None and self.lists_moves and not row.group_size:
            controller.refuse(IllegalMove(_("This entry is only an explanation, not a move.")))

    def _follow_choice(self) -> None:
        if self._controller.drag_and_drop.choice is not self._latest:
            self._latest = self._controller.drag_and_drop.choice
            self._refresh_soon()

    def _follow_hint(self, layer: SceneLayer) -> None:
        if layer is SceneLayer.HINT:
            self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._refresh_timer.start()

    def _refresh(self) -> None:
        session, choice = self._controller.session, self._controller.drag_and_drop.choice
        if self._choice is None or session.viewer != self._viewer:
            self._reset()
        elif not self.lists_moves or choice is self._choice:
            self._groups = self._current_groups()
            self.list.contents.update(filter_rows(self._groups, self.search.text()))
        # While the player's own move is animated, a new list would interrupt a screen reader.
        elif choice.prompt or (self._choice.prompt and not session.person_to_move):
            self._reset()

    def _reset(self) -> None:
        """Fill the list anew and select its first heading, where a second Enter plays nothing."""
        self._refresh_timer.stop()
        self._groups = []
        self.search.clear()
        self._choice = self._controller.drag_and_drop.choice
        self._viewer = self._controller.session.viewer
        self._groups = self._current_groups()
        self._fill(first=0)

    def _current_groups(self) -> list[Group]:
        groups = (_move_groups if self.lists_moves else _position_groups)(self._controller)
        if self._scenario is None:
            return groups
        if self.lists_moves:
            return [*groups, (self._scenario.scenario.kind.label, _offers(self._scenario))]
        return [_goals(self._scenario), *groups]

    def _filter(self, wanted: str) -> None:
        if self._groups:
            self._fill(first=1 if wanted.strip() else 0)
            n = sum(row.group_size for row in self.list.contents.rows)
            if self.search.hasFocus() or not n:  # Otherwise the first match is read out.
                announce(ngettext("{n} entry", "{n} entries", n).format(n=n))

    def _fill(self, first: int) -> None:
        self.list.contents.replace(filter_rows(self._groups, self.search.text()))
        self._no_match.setVisible(not self.list.contents.rows)
        self.list.go_to(first)


def _move_groups(controller: TableController) -> list[Group]:
    """Return all that the person at the table can do now, in groups of rows."""
    choice = controller.drag_and_drop.choice
    if not choice.prompt:
        return [(_("Please wait"), [Row(_("There is nothing for you to decide now."))])]
    moves, buttons = _legal_moves(controller), list(_buttons(controller))
    if controller.is_asking:
        return [(choice.prompt, buttons), *moves]
    listed = {row.action for _title, rows in moves for row in rows}
    implied = controller.presenter.implied_move(controller.session.view()) if moves else None
    others = [row for row in buttons if move_behind(row.action, implied) not in listed]
    if not moves:
        return [(choice.prompt, others)]
    return [
        (_("Lesson"), list(_lesson(controller))),
        *_hint(controller),
        *moves,
        (_("Other options"), [*others, *_controls(controller)]),
    ]


def _outcome_of(action: Move | Outcome, controller: TableController) -> Outcome:
    """Return what a row does. A move gets the warning that its button or gesture would show."""
    if not isinstance(action, Move | Play):
        return action
    moves = action.moves if isinstance(action, Play) else (action,)
    choice, view = controller.drag_and_drop.choice, controller.session.view()
    if (implied := controller.presenter.implied_move(view)) and not is_legal(view, moves[0]):
        moves = implied, *moves
    offered = [button.outcome for button in choice.buttons] + [g.outcome for g in choice.gestures]
    warnings = (o for o in offered if isinstance(o, Ask) and move_behind(o, implied) == action)
    return next(warnings, Play(moves))


def _legal_moves(controller: TableController) -> list[Group]:
    session, presenter, match = controller.session, controller.presenter, controller.match
    view = session.view()
    if not session.person_to_move or (session.viewer is None and presenter.needs_hand(view)):
        return []
    views, groups, listed = [view], defaultdict(list), set()
    if (implied := presenter.implied_move(view)) is not None:
        (world := world_of(view)).apply(implied)
        views.append(world.view(session.viewer))
    for each in views:
        reading = presenter.describe(each)
        for move, words in find_game(match.state.game).describe_moves(each, match.names).items():
            if move not in listed:
                listed.add(move)
                detail = one_line(reading.result_of(move), words.detail)
                groups[words.group].append(Row(words.text, detail, move))
    return list(groups.items())


def _buttons(controller: TableController) -> Iterator[Row]:
    for click in reversed(controller.drag_and_drop.controls):
        if isinstance(click.source, Answer):
            yield Row(click.source.label, action=click.outcome)


def _controls(controller: TableController) -> Iterator[Row]:
    """Yield rows for what is no move: sorting the hand, and commands whose keys would type here."""
    if controller.is_curtain_closed:
        yield Row(_("Show my cards"), action=Command.OPEN_CURTAIN)
    choice = controller.drag_and_drop.choice
    for prop in choice.props:
        if prop.tip and (click := choice.click_on(prop.key)) and isinstance(click.outcome, Call):
            yield Row(prop.tip().title, action=click.outcome)
    commands = {
        _("Hint"): Command.HINT,
        _("Undo"): Command.UNDO,
        _("Replay the last turns"): Command.REPLAY,
    }
    for text, command in commands.items():
        if not controller.drag_and_drop.is_greyed(command):
            yield Row(text, action=command)


def _lesson(controller: TableController) -> Iterator[Row]:
    """Yield rows for the lesson's card and its buttons."""
    for key, sprite in controller.scene.sprites(SceneLayer.LESSON).items():
        if (click := controller.drag_and_drop.click_on(key)) is not None:
            yield Row(printed_on(sprite), action=click.outcome)
        else:
            yield Row(_("This step"), printed_on(sprite))


def _offers(table: "ScenarioTable") -> list[Row]:
    """Return rows for the buttons beside a scenario's goals, or for those of its result."""
    in_bar = {button.label for button in table.controller.drag_and_drop.choice.buttons}
    buttons = table.result_buttons() if table.match.is_over else table.buttons()
    return [Row(b.label, action=b.outcome) for b in buttons if b.label not in in_bar]


def _goals(table: "ScenarioTable") -> Group:
    return table.scenario.kind.label, [Row(text, detail) for text, detail in table.in_words()]


def _hint(controller: TableController) -> Iterator[Group]:
    """Yield the hint's rows. Only its next step can be played now, so only that row is a move."""
    if (advice := controller.hint.advice) is None:
        return
    to_do = [line for line in advice.instructions if line.steps]
    action = _action_of(to_do[0]) if to_do and controller.hint.is_due else None
    rows = [Row(line.text, line.reason, action) for line in to_do[:1]]
    if rest := to_do[1:]:
        rows.append(Row(_("Afterwards"), one_line(*(one_line(r.text, r.reason) for r in rest))))
    if not to_do:
        rows += [Row(advice.reason), Row(_("Show the plan"), advice.more, action=Command.HINT)]
    elif advice.reason:
        rows.append(Row(_("Why?"), advice.reason))
    if (contrast := advice.contrast) is not None:
        heading = contrast.heading or _("Next best")
        rows.append(Row(heading, one_line(contrast.other, contrast.gains, contrast.losses)))
    if advice.warning:
        rows.append(Row(_("Watch out"), advice.warning))
    if done := [line.text for line in advice.instructions if not line.steps]:
        rows.append(Row(pgettext("steps of a plan", "Done"), one_line(*done)))
    yield controller.hint.title, rows


def _action_of(line: Instruction) -> Move | Play:
    """Return the moves of a step of the hint, up to the first that a rival must make."""
    seat = line.steps[0].seat
    moves = tuple(step.move for step in takewhile(lambda step: step.seat == seat, line.steps))
    return moves[0] if len(moves) == 1 else Play(moves)


def _position_groups(controller: TableController) -> list[Group]:
    """Return all that the table shows to its viewer, in groups of rows."""
    match, view = controller.match, controller.session.view()
    sections = controller.presenter.describe(view).sections()
    first = max(0, len(match.history) - _LATEST_MOVES)
    log = whole_log(match, controller.session.log_reader, first)
    has_score = match.state.is_over or match.resigned is not None
    return [
        (_("Final score"), list(_final_score(controller)) if has_score else []),
        (_("The game"), list(_overview(controller))),
        (_("Moves against you since your last turn"), _missed(controller, losses=True)),
        (_("Since your last turn"), _missed(controller, losses=False)),
        *((s.title, [Row(fact.text, fact.detail) for fact in s.facts]) for s in sections),
        (_("Latest moves, the newest first"), [Row(line.text) for line in reversed(log)]),
    ]


def _missed(controller: TableController, *, losses: bool) -> list[Row]:
    return [
        Row(entry.sentence) for entry in controller.recap_entries if entry.deed.is_loss == losses
    ]


def _overview(controller: TableController) -> Iterator[Row]:
    match, heading = controller.match, controller.presenter.heading(controller.session.view())
    title = f"{heading.title}: {heading.subtitle}"
    yield Row(title, _("This is the last round.") if heading.urgent else "")
    if not match.is_over:
        mover = _("{name} is to move.").format(name=match.names[match.state.to_move])
        yield Row(mover, controller.drag_and_drop.choice.prompt)
        scores = (f"{name} {n}" for name, n in zip(match.names, match.state.scores, strict=True))
        yield Row(_("Scores"), ", ".join(scores))


def _final_score(controller: TableController) -> Iterator[Row]:
    match = controller.match
    tally = final_tally(match, controller.presenter)
    yield Row(verdict(match.seats, match.state.winners, match.resigned), tally.remark)
    for seat, name in enumerate(match.names):
        items = "; ".join(f"{label}: {points[seat]}" for label, points in tally.items)
        yield Row(f"{name}: {match.state.scores[seat]}", items)
