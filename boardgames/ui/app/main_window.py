"""The app's one window. It carries out the actions, opens the pages and holds the open game."""

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from boardgames.bots.review import Review
from boardgames.core.errors import BadInput
from boardgames.core.game import RULE_SETS
from boardgames.core.i18n import _, as_text
from boardgames.core.match import Match, same_deal
from boardgames.core.processes import return_free_memory
from boardgames.core.rule_book import Edition
from boardgames.games import GAMES
from boardgames.scenarios.lessons import dictated_moves, lesson_for
from boardgames.storage.autosave import TrackedFile, remove_earlier_trials
from boardgames.storage.file_kinds import FileKind, kind_of
from boardgames.storage.save_index import Summary, saved_games
from boardgames.ui.actions import Actions
from boardgames.ui.app.booklets import Booklets
from boardgames.ui.app.drops import FileDrops
from boardgames.ui.app.errors import ErrorReport, only_logged
from boardgames.ui.app.form_files import FormFiles, is_for_a_form
from boardgames.ui.app.menu import MainMenu
from boardgames.ui.app.new_game import FormState, NewGameForm
from boardgames.ui.app.notices import Notice, Offer, ProgressSign
from boardgames.ui.app.page_stack import PageStack
from boardgames.ui.app.placement import place, placement_of
from boardgames.ui.app.result_recorder import ResultRecorder
from boardgames.ui.app.scenarios import ScenarioRunner
from boardgames.ui.app.seats_page import ResignPage, SeatsPage, SeatsState
from boardgames.ui.app.settings import Preferences, SettingsSheet
from boardgames.ui.app.shelf import Shelf, ShelfState
from boardgames.ui.app.table_page import TablePage, TableState
from boardgames.ui.app.workshops import Workshops
from boardgames.ui.games import PRESENTERS
from boardgames.ui.keys import LatinKeyFilter
from boardgames.ui.opening import Opening
from boardgames.ui.pages.review import ReviewPage, ReviewState, count_as_hint
from boardgames.ui.pages.rules import RulesPage, RulesState, current_rule
from boardgames.ui.pages.shortcuts import ShortcutPage
from boardgames.ui.pages.statistics import StatisticsPage, StatisticsState
from boardgames.ui.pages.timeline import TimelinePage, TimelineState
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.render.text import Face, font
from boardgames.ui.table.bot_runner import BotRunner
from boardgames.ui.table.choice import Command
from boardgames.ui.table.game_options import Options
from boardgames.ui.table.scene import prepare_large_art
from boardgames.ui.table.session import GameSession
from boardgames.ui.widgets import file_dialogs
from boardgames.ui.widgets.parts import Overlay
from boardgames.ui.widgets.repeats import RepeatFilter
from boardgames.ui.widgets.style import SMALLEST_WINDOW, magnification, style_sheet

_PREPARE_BOARDS_MS = 300


class MainWindow(QMainWindow):
    def __init__(self, *, on_shelf: bool = True) -> None:
        """A window that is not `on_shelf` stays blank until it is given a game."""
        super().__init__()
        self.session: GameSession | None = None
        """The open game. It outlives the table's widgets."""
        self._running_table: TablePage | None = None
        self._last_file: Path | None = None
        self._last_form: str | None = None
        self._last_options: dict[str, Options] = {}
        self._must_close = False
        self._scale = 0.0
        self._repeat_filter = RepeatFilter(self)

        self.preferences = Preferences(self)
        self.setMinimumSize(SMALLEST_WINDOW)
        place(self, self.preferences.settings.window)
        FileDrops(self).dropped.connect(self._open_dropped)
        self.setFont(font(Face.BODY, 18))
        self._restyle()  # This comes before the widgets, or each would be styled twice.

        LatinKeyFilter(self)
        self.renderer = Renderer(self)
        self._preparing_boards = QTimer(self, singleShot=True, interval=_PREPARE_BOARDS_MS)
        self._preparing_boards.timeout.connect(self._prepare_boards)
        self.bots = BotRunner(self)
        self.results = ResultRecorder(self)
        self.menu_actions = Actions(self)
        self.menu = MainMenu(self.menu_actions, self)
        self.pages = PageStack(self.renderer, self)
        self.setCentralWidget(self.pages)
        self.progress = ProgressSign(self, self._is_painting)
        self.notice = Notice(self)
        self._form_files = FormFiles(self.pages, self)
        self.scenarios = ScenarioRunner(self._may_leave, self.begin, self)
        self.booklets = Booklets(
            self.pages, self.menu_actions, self.scenarios, self.results, self.renderer
        )
        self.workshops = Workshops(self.pages, self.notice, self.renderer, self)
        self.settings_sheet = self._build_settings_sheet()

        self._connect_actions()
        self.pages.changed.connect(self._follow_top_page)
        self.preferences.changed.connect(self._follow_settings)
        self.preferences.look_changed.connect(self.rebuild)
        self.preferences.warning.connect(self.notice.warn)
        self.workshops.trial_wanted.connect(self._begin_trial)
        self.workshops.game_wanted.connect(self._play)
        self.workshops.shelf_wanted.connect(self.show_shelf)
        self.workshops.rules_wanted.connect(self.show_rules)
        self.workshops.form_wanted.connect(self._form_files.open_from_editor)
        self._form_files.form_wanted.connect(self.show_form)
        self._form_files.mistake_found.connect(self.workshops.report_mistake)
        self.scenarios.warning.connect(self.notice.warn)
        self.scenarios.table_opened.connect(self.workshops.join_scenario)
        self.booklets.save_wanted.connect(self.open)
        self.bots.warning.connect(self.notice.warn)
        self.results.warning.connect(self.notice.add)
        self.renderer.large_art_ready.connect(self.progress.hide_if_done)
        self._follow_settings()
        self._follow_top_page()
        if on_shelf:
            self.show_shelf()
        for warning in self.preferences.load_warnings:
            self.notice.add(warning)

    @property
    def page(self) -> QWidget | None:
        """The page on top."""
        return self.pages.currentWidget()

    @property
    def table(self) -> TablePage | None:
        """The page of the open game, even if it is covered."""
        return self.pages.topmost(TablePage)

    @property
    def shelf(self) -> Shelf | None:
        return self.pages.topmost(Shelf)

    # Actions

    def _connect_actions(self) -> None:
        actions = self.menu_actions
        on_the_table: dict[QAction, Callable[[TablePage], object]] = {
            actions.undo: TablePage.undo,
            actions.redo: TablePage.redo,
            actions.hint: TablePage.hint,
            actions.goals: TablePage.show_goals,
            actions.replay: lambda table: table.controller.perform(Command.REPLAY),
            actions.log: TablePage.toggle_log,
            actions.moves_in_words: lambda table: table.list_in_words(moves=True),
            actions.position_in_words: lambda table: table.list_in_words(moves=False),
            actions.zoom_in: lambda table: table.view.zoom(1),
            actions.zoom_out: lambda table: table.view.zoom(-1),
            actions.fit_table: lambda table: table.view.fit(),
            actions.how_to_play: TablePage.explain,
        }
        self._table_actions = list(on_the_table)
        commands: dict[QAction, Callable[[], object]] = {
            actions.menu: lambda: self.menu.open(),  # A change of language makes a new menu.
            actions.new_game: lambda: self.show_form(self._last_game()),
            actions.open: partial(self._ask_for_save, self.open),
            actions.seats: self.show_seats,
            actions.resign: self.ask_to_resign,
            actions.save: self.save,
            actions.save_as: self.save_as,
            actions.full_screen: self._toggle_full_screen,
            actions.review: self.show_review,
            actions.review_saved: partial(self._ask_for_save, self.show_review),
            actions.timeline: self._show_this_timeline,
            actions.timeline_saved: partial(self._ask_for_save, self.show_timeline),
            actions.statistics: self.show_statistics,
            actions.rules: self.show_rules,
            actions.keys: self.show_keys,
            actions.mute: self._toggle_mute,
            actions.settings: self.show_settings,
            actions.shelf: self.show_shelf,
            actions.quit: self.close,
            actions.same_deal: self._repeat_deal,
        }
        for game, action in actions.lessons.items():
            commands[action] = partial(self.begin_lesson, game)
        for page, action in actions.game_pages.items():
            commands[action] = partial(self.workshops.show, page)
        for action, command in on_the_table.items():
            commands[action] = partial(self._on_the_table, command)
        self._in_an_editor = {
            actions.undo: self.workshops.undo,
            actions.redo: self.workshops.redo,
            actions.save: self.workshops.save,
            actions.save_as: self.workshops.export,
        }
        for action, do in commands.items():
            action.triggered.connect(lambda _checked, a=action, do=do: self._carry_out(a, do))
        self.addActions(actions.all())  # Their keys then work while the menu is closed.

    def _carry_out(self, action: QAction, command: Callable[[], object]) -> None:
        (self._in_an_editor.get(action, command) if self.workshops.editor else command)()

    def _enable_actions(self) -> None:
        actions, in_settings = self.menu_actions, not self.settings_sheet.isHidden()
        at_table = isinstance(self.page, TablePage)
        for action in (
            actions.save,
            actions.save_as,
            actions.review,
            actions.seats,
            actions.resign,
        ):
            action.setEnabled(at_table)
        actions.timeline.setEnabled(at_table or isinstance(self.page, ReviewPage))
        for action in self._table_actions:
            action.setEnabled(at_table and not in_settings)
        if self.session is None or self.session.match.scenario is None:
            actions.goals.setEnabled(False)
        if self.workshops.editor:
            for action in self._in_an_editor:
                action.setEnabled(not in_settings)
        actions.shelf.setEnabled(in_settings or not isinstance(self.page, Shelf))

    def _on_the_table(self, command: Callable[[TablePage], object]) -> None:
        if self.table is not None:
            command(self.table)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _toggle_mute(self) -> None:
        muted = not self.preferences.settings.muted
        if not self.notice.is_warning:
            self.notice.confirm(_("The sound is off.") if muted else _("The sound is on."))
        self.preferences.change(muted=muted)

    # The shelf and the form

    def show_shelf(self) -> None:
        if self._may_leave():
            self._leave()
            self.pages.replace(partial(self._build_shelf, ShelfState()))

    def _build_shelf(self, state: ShelfState) -> Shelf:
        shelf = Shelf(self.menu_actions, state, self.renderer, self.results)
        shelf.painted.connect(self.progress.watch)
        shelf.game_chosen.connect(self.show_form)
        shelf.lesson_chosen.connect(self.begin_lesson)
        shelf.save_chosen.connect(self.open)
        shelf.review_wanted.connect(self.show_review)
        shelf.timeline_wanted.connect(self.show_timeline)
        shelf.warning.connect(self.notice.warn)
        shelf.confirmed.connect(self.notice.confirm)
        shelf.refresh()
        return shelf

    def show_form(self, game: str) -> None:
        """Show the new-game form, filled in like the last ordinary game of its kind."""
        if not self._may_leave():
            return
        played = (each for each in self._recent_games() if each.game == game)
        last = next((each for each in played if each.is_ordinary), None)
        state = FormState.like(last, self._last_options.get(game, {}))
        self._leave()
        self._last_form = game
        self.pages.replace(partial(self._build_form, game, state))
        self.bots.warm_up()

    def _build_form(self, game: str, state: FormState) -> NewGameForm:
        form = NewGameForm(GAMES[game], state, self.menu_actions, self.renderer)
        form.started.connect(self._begin_from_form)
        form.failed.connect(self.notice.warn)
        form.options.mistake_found.connect(self.workshops.report_mistake)
        return form

    def _begin_from_form(self, match: Match, options: Options) -> None:
        self._last_options[match.state.game] = options
        self.begin(match)

    def _recent_games(self) -> list[Summary]:
        """Return the open game and then the saved ones, newest first."""
        saves = self.shelf.saved.games if self.shelf else saved_games()
        newest_first = sorted(saves, key=lambda save: save.age)
        summaries = [save.summary for save in newest_first if save.summary]
        return [Summary.of(self.session.match), *summaries] if self.session else summaries

    def _last_game(self) -> str:
        return next((summary.game for summary in self._recent_games()), next(iter(GAMES)))

    # Opening, saving and leaving a game

    def start_on(self, opening: Opening) -> None:
        """Show what the app was started on, and keep the warnings that are already up."""
        warnings = [self.notice.text, opening.warning]
        if opening.match is not None:
            self._open_table(opening)
        elif opening.form_file is not None:
            self._form_files.open(opening.form_file)
        if any(warnings):
            self.notice.warn("\n".join(filter(None, warnings)))

    def begin(self, match: Match) -> None:
        """Put a new game on the table, whatever is open."""
        self._open_table(Opening(match))

    def begin_lesson(self, game: str) -> None:
        if self._may_leave():
            self.begin(lesson_for(game).begin())

    def open(self, path: Path) -> None:
        """Open a save or a scenario on the table, or a pack or a map in the form for a new game."""
        if is_for_a_form(path):
            self._form_files.open(path)
        elif kind_of(path) is FileKind.SCENARIO:
            self.scenarios.open_file(path)
        elif self._may_leave() and (opening := self._read(path)):
            self._open_table(opening)

    def save(self) -> None:
        if self.session is not None and self.session.file is not None:
            self.save_to(self.session.file)
        else:
            self.save_as()

    def save_as(self) -> None:
        if (session := self.session) is not None:
            file_dialogs.ask_to_save(self, session.file, session.suggested_name(), self.save_to)

    def save_to(self, path: Path) -> None:
        assert self.session is not None
        try:
            self.session.save_to(path)
        except BadInput as error:
            self.notice.warn(str(error))
        else:
            self.notice.confirm(_("Saved as {file}.").format(file=path.name))

    def _ask_for_save(self, use: Callable[[Path], None]) -> None:
        beside = (self.session.file if self.session else None) or self._last_file
        file_dialogs.ask_to_open(self, beside, use)

    def _read(self, path: Path | None) -> Opening | None:
        """Return a save, or without a path the open game. Warn of a save that cannot be read."""
        if path is None:
            return Opening(self.session.match) if self.session else None
        try:
            return Opening.of_file(path)
        except BadInput as error:
            self.notice.warn(str(error))
            return None

    def _open_dropped(self, files: list[Path], at: QPoint) -> None:
        """Unless the page takes them, open all packs, decks and maps, or else the first file."""
        if not self.workshops.take_files(files, self, at):
            for file in list(filter(is_for_a_form, files)) or files[:1]:
                self.open(file)

    def _play(self, game: Path | Match) -> None:
        if isinstance(game, Path):
            self.open(game)
        elif self._may_leave():
            self.begin(game)

    def _begin_trial(self, match: Match, note: str, back: Offer) -> None:
        if self._may_leave():
            self.begin(match)
            remove_earlier_trials(match)
            self.notice.inform(note, back)

    def _repeat_deal(self) -> None:
        if self.session is not None and (scenario := self.session.match.scenario):
            self.scenarios.start(scenario, is_briefed=True)
        elif self.session is not None and self._may_leave():
            self.begin(same_deal(self.session.match))

    def _play_on(self, branch: Match) -> None:
        if self._may_leave():
            self.begin(branch)
            self.notice.confirm(_("This is a new game. The original game is unchanged."))

    def _open_table(self, opening: Opening, named: TrackedFile | None = None) -> None:
        assert opening.match is not None
        self._leave()
        QTimer.singleShot(0, self, return_free_memory)
        self.session = session = GameSession(opening.match, self, bots=self.bots)
        session.changed.connect(partial(self.results.record, session.match))
        session.marked.connect(partial(self.results.record, session.match))
        session.warning.connect(self.notice.warn)
        session.saving_failed.connect(self.notice.warn_until_resolved)
        session.saving_resumed.connect(self.notice.resolve)
        session.start_saving(opening.source, intact=opening.intact, named=named)
        self.pages.replace(partial(self._build_table, session, TableState()))
        if opening.warning:
            self.notice.warn(opening.warning)

    def _build_table(self, session: GameSession, state: TableState) -> TablePage:
        table = TablePage(session, state, self.menu_actions, self.renderer)
        table.controller.apply_settings(self.preferences.settings)
        table.controller.seat_chosen.connect(self.show_seats)
        self.scenarios.join(table)
        return table

    def _may_leave(self) -> bool:
        return self.session is None or self.session.may_leave()

    def _leave(self) -> None:
        """Close all pages and the open game."""
        session, table, self.session = self.session, self.table, None
        with ExitStack() as steps:  # The steps run from the last to the first, even if one fails.
            steps.callback(self.notice.clear)
            if session is not None:
                self._last_file = session.file or self._last_file
                steps.callback(session.deleteLater)
                steps.callback(session.close)
                if table is not None:  # A thumbnail would wait for a disk that is stuck.
                    steps.callback(table.leave, with_thumbnail=not session.save_error)
            steps.callback(self.pages.clear)

    # Pages that cover the shelf, the form or the table

    def show_rules(self) -> None:
        """Open the rule for the table's present decision, or else the start of a rule book."""
        if self.pages.return_to(RulesPage):
            return
        section = ""
        if rule := self.workshops.rule():
            edition, section = rule
        elif not isinstance(table := self.page, TablePage):
            books = [game.id for game in GAMES.values() if game.has_rule_book]
            likely = (self.session is None and self._last_form) or self._last_game()
            edition = Edition(likely if likely in books else books[0], RULE_SETS[0])
        elif GAMES[table.match.state.game].has_rule_book:
            controller = table.controller
            view, presenter = table.session.view(), controller.presenter
            edition = presenter.edition(view)
            section = current_rule(presenter, view, controller.drag_and_drop)
            controller.clear_notes()
        else:
            self.notice.confirm(_("This game has no rule book."))
            return
        self._cover_with(partial(RulesPage, RulesState(edition, section), self.renderer))

    def show_seats(self, seat: int | None = None) -> None:
        """Open the page that changes the seats, with the focus on the name of `seat`."""
        if self.session is not None and self.session.match.scenario is not None:
            self.notice.confirm(_("The seats of this game are fixed."))
        elif (session := self._changeable_session()) is not None:
            state = SeatsState(session.match.seats, session.match.open_hands)
            first = session.host if seat is None else seat
            self._cover_with(partial(self._build_seats, session, state, first))

    def _build_seats(self, session: GameSession, state: SeatsState, seat: int) -> SeatsPage:
        page = SeatsPage(session, state, seat)
        page.resign_wanted.connect(self.ask_to_resign)
        return page

    def ask_to_resign(self) -> None:
        if (session := self._changeable_session()) is None:
            return
        if len(session.match.people) == 1:
            self._cover_with(partial(ResignPage, session), self.table)
        else:
            self.notice.confirm(_("Only a person who plays alone can resign."))

    def _changeable_session(self) -> GameSession | None:
        """Return the open game, or else say why its seats cannot change."""
        if self.session is not None and self.session.match.is_over:
            self.notice.confirm(_("The game is over."))
        elif self.session is not None and self.session.match.follows_lesson:
            self.notice.confirm(_("Leave the lesson first."))
        else:
            return self.session
        return None

    def show_keys(self) -> None:
        if not self.pages.return_to(ShortcutPage):
            game_pages = self.menu_actions.game_pages.values()
            self._cover_with(partial(ShortcutPage, self.actions(), game_pages))

    def show_statistics(self) -> None:
        if self.session is not None:
            self.session.flush()  # A game that has just ended then has its save.
        self.results.flush()
        if not self.pages.return_to(StatisticsPage):
            self._cover_with(partial(self._build_statistics, StatisticsState()))

    def _build_statistics(self, state: StatisticsState) -> StatisticsPage:
        page = StatisticsPage(state)
        self.results.keep_filled(page)
        page.new_game_wanted.connect(self.show_form)
        page.games.open_wanted.connect(self.open)
        page.games.review_wanted.connect(self.show_review)
        return page

    def show_review(self, path: Path | None = None) -> None:
        """Review a save, or without a path the open game."""
        if (opening := self._read(path)) and opening.match is not None:
            count_as_hint(opening.match, opening.source, self.session, is_review=True)
            self.results.record_help(opening.match)
            state = ReviewState(Review(opening.match, dictated_moves(opening.match)))
            self._cover_with(partial(self._build_review, opening, state), self._page_to_cover())
            if opening.warning:
                self.notice.warn(opening.warning)

    def _build_review(self, opening: Opening, state: ReviewState) -> ReviewPage:
        def cover_with_timeline(move_number: int | None, seat: int | None) -> None:
            assert opening.match is not None
            asked = page.controller.open_to_questions()
            timeline = TimelineState(opening.match, opening.history_lost, move_number, seat, asked)
            self._cover_with(partial(self._build_timeline, timeline))

        page = ReviewPage(state, self.renderer)
        page.controller.branched.connect(self._play_on)
        page.controller.puzzle_wanted.connect(self.scenarios.start)
        page.controller.timeline_wanted.connect(cover_with_timeline)
        return page

    def show_timeline(self, path: Path | None = None) -> None:
        """Step through a save, which is only read, or without a path through the open game."""
        if (opening := self._read(path)) and opening.match is not None:
            count_as_hint(opening.match, opening.source, self.session, is_review=False)
            state = TimelineState(opening.match, history_lost=opening.history_lost)
            self._cover_with(partial(self._build_timeline, state), self._page_to_cover())

    def _show_this_timeline(self) -> None:
        if isinstance(self.page, ReviewPage):
            self.page.controller.request_timeline()
        else:
            self.show_timeline()

    def _build_timeline(self, state: TimelineState) -> TimelinePage:
        page = TimelinePage(state, self.preferences.settings.speed, self.renderer)
        page.branched.connect(self._play_on)
        page.bar.asked.connect(self._ask_review)
        return page

    def _ask_review(self, moves: int) -> None:
        self.pages.pop()
        assert isinstance(self.page, ReviewPage)
        self.page.controller.ask_about(moves)

    def _page_to_cover(self) -> QWidget | None:
        """A review or a timeline replaces all pages above the statistics or the bottom page."""
        return self.pages.topmost(StatisticsPage) or self.pages.widget(0)

    def _cover_with(
        self, build: Callable[[], Overlay | ReviewPage], onto: QWidget | None = None
    ) -> None:
        def build_and_connect() -> QWidget:
            page = build()
            page.left.connect(self.pages.pop)
            return page

        self.pages.push(build_and_connect, onto)

    def _follow_top_page(self) -> None:
        """Let the game run only while its table is on top, and update the title and the actions."""
        self.settings_sheet.close()
        self._preparing_boards.start()
        self._enable_actions()
        if self.session is None:
            self.setWindowTitle(_("Boardgames"))
        else:
            match = self.session.match
            title = as_text(match.title) or (match.scenario and str(match.scenario.title))
            game = title or GAMES[match.state.game].title
            self.setWindowTitle(_("{game} – Boardgames").format(game=game))
        self._run_table(self.page if isinstance(self.page, TablePage) else None)

    def _run_table(self, table: TablePage | None) -> None:
        before, self._running_table = self._running_table, table
        if before is not None and before is not table:
            before.pause()
        if table is not None and table is not before:
            table.start()
            self.progress.watch()

    # Settings

    def show_settings(self) -> None:
        self.settings_sheet.open()

    def _build_settings_sheet(self) -> SettingsSheet:
        sheet = SettingsSheet(self.preferences, self.pages)
        sheet.toggled.connect(self._enable_actions)
        return sheet

    def _follow_settings(self) -> None:
        settings = self.preferences.settings
        self.menu_actions.mute.setChecked(settings.muted)
        if self.table is not None:
            self.table.controller.apply_settings(settings)
        for timeline in self.pages.all(TimelinePage):
            timeline.set_speed(settings.speed)

    def rebuild(self, changed_setting: str = "") -> None:
        """Build all widgets again, in the current language and text size. The game carries on."""
        was_in_settings = not self.settings_sheet.isHidden()
        self.settings_sheet.close()
        for old in (self.settings_sheet, self.menu):
            old.setEnabled(False)  # The key that is being pressed could give it the focus again.
            old.deleteLater()
        self._restyle()
        self.notice.translate()
        self.menu_actions.translate()
        self.menu = MainMenu(self.menu_actions, self)
        self.settings_sheet = self._build_settings_sheet()
        self._run_table(None)
        self.pages.rebuild()
        if was_in_settings:
            self.settings_sheet.open(at=changed_setting)

    def _restyle(self) -> None:
        if (scale := magnification(self.size())) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale))

    def _is_painting(self) -> bool:
        if self.table is None:
            return self.renderer.is_rendering_large_art
        return not self.table.view.scene.is_sharp

    def _prepare_boards(self) -> None:
        """Have the boards rendered while the player is still choosing a game."""
        if isinstance(self.page, Shelf | NewGameForm):
            for presenter in PRESENTERS.values():
                prepare_large_art(self.renderer, presenter.backdrop(), self)

    # Errors

    def recover(self, report: ErrorReport) -> None:
        """Save the game after an unforeseen exception, reopen it, and tell the player.

        Only a new error reopens the game, so that one which comes back cannot cause a loop.
        """
        if self.session is None:
            if self.page is None:
                self._reopen(None)
            if report.is_new:
                self.notice.add(report.message())
        elif (rescued := self.session.rescue()) is not None:
            self._reopen(rescued if report.is_new else None)
            self.notice.add(report.message(_("Your game is saved in {file}").format(file=rescued)))
        elif report.is_new:
            self.notice.warn(report.message(_("Your game could not be saved. Try “Save as…”.")))

    def _reopen(self, save: Path | None) -> None:
        """Open a save on a fresh table. Without one, or if that fails, show the shelf."""
        named = self.session.named_file if self.session else None
        with only_logged():
            self._leave()
        if save is not None:
            with only_logged():
                self._open_table(Opening.of_file(save), named)
                return
            with only_logged():
                self._leave()
        with only_logged():
            self.show_shelf()

    # Events

    def force_close(self) -> None:
        """Close even if the game cannot be saved, as a signal from the system demands."""
        self._must_close = True
        self.close()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._repeat_filter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._restyle()
        self._preparing_boards.start()
        self.notice.place()
        self.progress.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        session = self.session
        if not self.workshops.may_close() and not self._must_close:
            event.ignore()
            return
        if session is not None and self._must_close:
            session.rescue_unattended()
        elif not self._may_leave():
            event.ignore()
            return
        with ExitStack() as steps:  # The steps run from the last to the first, even if one fails.
            # A disk that is stuck is not waited for, and damaged settings are left for mending.
            if not (session and session.save_error) and not self.preferences.load_warnings:
                steps.callback(self.preferences.change, window=placement_of(self))
            steps.callback(self.results.flush)
            steps.callback(self.bots.close)
            steps.callback(self._leave)
