"""The page of a running game: its table, and the panel that is open beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QCloseEvent, QImage, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from boardgames.core.i18n import _
from boardgames.storage.save_index import Summary
from boardgames.ui.actions import Actions
from boardgames.ui.app import thumbnails
from boardgames.ui.app.errors import only_logged
from boardgames.ui.app.log_list import LogModel
from boardgames.ui.app.log_panel import LogPanel
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.lesson import LessonController
from boardgames.ui.pages.words_panel import WordsPanel
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.camera import Camera
from boardgames.ui.table.choice import Command
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.screen_reader import GameReader
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.view import TableView
from boardgames.ui.widgets.parts import Page
from boardgames.ui.widgets.style import scale_of

if TYPE_CHECKING:
    from boardgames.ui.app.goal_strip import GoalStrip
    from boardgames.ui.table.scenario_table import ScenarioTable

_PANEL_WIDTHS = 240, 330
"""The narrowest and the widest that the side panel gets."""
_PANEL_MARGIN = 8


class GameView(TableView):
    """A table view with the controller and the screen reader of a session."""

    def __init__(
        self,
        session: GameSession,
        renderer: Renderer,
        actions: Mapping[Command, QAction],
        parent: QWidget | None = None,
    ) -> None:
        presenter = PRESENTERS[session.match.state.game](session.match.seats, session.hand_orders)
        scene = TableScene(renderer)
        controller = TableController(session, presenter, scene, actions, self._is_covered)
        super().__init__(scene, controller, presenter.bar_area.top(), parent)
        self.controller = controller
        reader = GameReader(self, session, presenter)
        controller.prompt_changed.connect(reader.read_prompt)
        controller.log_extended.connect(reader.read_log)
        controller.log_reset.connect(reader.forget_prompt)
        self._panel = scene.camera.panel
        scene.camera_changed.connect(self._follow_panel)
        self.setAccessibleName(_("The table"))

    def _is_covered(self) -> bool:
        has_popup = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        return bool(has_popup) or not self.isEnabled()

    def _follow_panel(self) -> None:
        before, self._panel = self._panel, self.scene.camera.panel
        if before != self._panel:
            self.controller.redraw_notes()


@dataclass
class TableState:
    """What a table page passes on to the one that replaces it after a change of language."""

    panel: Literal["log", "moves", "position"] | None = None
    camera: Camera | None = None
    hides_score: bool = False


class TablePage(Page):
    def __init__(
        self, session: GameSession, state: TableState, actions: Actions, renderer: Renderer
    ) -> None:
        super().__init__()
        self.session, self.match = session, session.match
        self._state, self._has_started = state, False
        button_actions = {
            Command.MENU: actions.menu,
            Command.LOG: actions.log,
            Command.RULES: actions.rules,
            Command.REVIEW: actions.review,
            Command.TIMELINE: actions.timeline,
            Command.NEW_DEAL: actions.new_game,
            Command.SAME_DEAL: actions.same_deal,
            Command.SHELF: actions.shelf,
        }
        self.view = GameView(session, renderer, button_actions, self)
        self.controller = controller = self.view.controller
        self.setFocusProxy(self.view)

        self.scenario: ScenarioTable | None = None
        self.goal_strip: GoalStrip | None = None
        if self.match.scenario is not None:
            self._add_goals()

        self.log = LogModel(self)
        self.log_panel = LogPanel(self.log, controller, self.toggle_log, self)
        self.words_panel = WordsPanel(controller, self._close_panel, self, self.scenario)
        self.log_panel.hide()
        self.words_panel.hide()
        self._panel: QWidget | None = None
        controller.log_extended.connect(self.log.extend)
        controller.log_reset.connect(self.log.restart)
        controller.log_reset.connect(self._update_log)
        controller.dismissed.connect(self._close_panel)

        self.lesson: LessonController | None = None
        if self.match.follows_lesson:
            self.lesson = LessonController(controller)
            self.lesson.restart_wanted.connect(actions.lessons[self.match.state.game].trigger)
            self.view.scene.camera_changed.connect(self.lesson.place_card)

    def _add_goals(self) -> None:
        # Importing these would slow down every start.
        from boardgames.ui.app.goal_strip import GoalStrip
        from boardgames.ui.table.scenario_table import ScenarioTable

        self.scenario = ScenarioTable(self.controller)
        self.goal_strip = GoalStrip(self.scenario, self)

    def start(self) -> None:
        """Let the game run. The first time, open what was open on the page before this one."""
        self.controller.start()
        if not self._has_started:
            self._has_started = True
            self._restore_state()
            if self.goal_strip is not None:
                self.goal_strip.refresh()

    def pause(self) -> None:
        self.controller.pause()

    def leave(self, *, with_thumbnail: bool) -> None:
        """Stop for good. A table that is still being drawn gets no thumbnail, to spare the wait."""
        is_drawn = self.view.scene.is_sharp
        self.controller.stop()
        if with_thumbnail and is_drawn:
            with only_logged():
                thumbnails.keep(Summary.of(self.match).position, self._thumbnail())

    def _thumbnail(self) -> QImage:
        """Draw the whole table after the last move, with only what the log's reader may see."""
        scene, session = self.view.scene, self.session
        view = self.match.state.view(session.log_reader)
        sprites = self.controller.presenter.lay_out(view, session.host)
        for layer in SceneLayer:
            scene.show(layer, sprites if layer is SceneLayer.TABLE else [])
        scene.finish_rendering()
        camera = scene.camera
        table = QRectF(camera.to_window((0, 0)), TABLE.size() * camera.scale)
        thumbnail = QImage(
            (TABLE.size() * camera.fitted().scale).toSize(), QImage.Format.Format_RGB32
        )
        with QPainter(thumbnail) as painter:
            scene.renderer.paint_wood(painter, self)
            scene.render(painter, QRectF(thumbnail.rect()), table)
        return thumbnail

    # What the window's actions do

    def undo(self) -> None:
        self.controller.perform(Command.UNDO)

    def redo(self) -> None:
        self.controller.perform(Command.REDO)

    def explain(self) -> None:
        self.controller.perform(Command.HELP)

    def show_goals(self) -> None:
        if self.scenario is not None:
            self.scenario.show_briefing()

    def hint(self) -> None:
        self.controller.perform(Command.HINT)

    def toggle_log(self) -> None:
        self._show_panel(None if self._panel is self.log_panel else self.log_panel)
        if self._panel is self.log_panel and self.log.lines:
            self.log_panel.list.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def list_in_words(self, *, moves: bool) -> None:
        """List the moves or else the position, or close that list if it has the focus."""
        panel = self.words_panel
        if panel.isAncestorOf(self.focusWidget()) and panel.lists_moves == moves:
            self._close_panel()
        else:
            self._show_panel(panel)
            panel.turn_to(moves=moves)

    # The side panel

    def _close_panel(self) -> None:
        self._show_panel(None)

    def _show_panel(self, panel: QWidget | None) -> None:
        if self._panel is not None and self._panel is not panel:
            self.view.setFocus()
            self._panel.hide()
        self._panel = panel
        self._arrange()
        if panel is not None:
            panel.show()
        self._update_log()

    def _update_log(self) -> None:
        if self._panel is self.log_panel:
            self.log.catch_up()

    def _arrange(self) -> None:
        """Put the panel on the left of the table, which stays in view and shrinks if it must.

        The prompt bar keeps its size below both.
        """
        view, margin, area = self.view, _PANEL_MARGIN, self.rect()
        if self.goal_strip is not None:
            area.setTop(self.goal_strip.room_needed())
            self.goal_strip.setGeometry(0, 0, area.width(), self.goal_strip.sizeHint().height())
        if self._panel is None:
            view.setGeometry(area)
            if view.scene.camera.panel:
                view.set_panel(None)
            return
        narrowest, widest = (round(width * scale_of(self)) for width in _PANEL_WIDTHS)
        spare = max(0, self.width() - round(area.height() * TABLE.width() / TABLE.height()))
        width = min(max(spare, narrowest), widest)
        view.setGeometry(area.adjusted(min(spare, width), 0, 0, 0))
        bottom = self._top_of_bar() if width > spare else area.height()
        view.set_panel((width - spare, bottom) if width > spare else None)
        self._panel.setGeometry(margin, area.top() + margin, width - margin, bottom - 2 * margin)

    def _top_of_bar(self) -> int:
        camera = Camera(self.view.size().toSizeF())
        top = self.controller.presenter.bar_area.top() if camera.headroom == 1 else TABLE.bottom()
        return int(camera.to_window((0, top)).y())

    # Qt's events, and the state that outlasts the page

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let the page keys lead from the table into the open log."""
        is_page_key = event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if is_page_key and self._panel is self.log_panel:
            self.log_panel.list.setFocus(Qt.FocusReason.ShortcutFocusReason)
            self.log_panel.list.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.view.scene.cancel_prefetches()  # They would read the scene after it is deleted.
        if not self._has_started:  # The page was covered all along, so the state still holds.
            return
        state = self._state
        if self._panel is self.words_panel:
            state.panel = "moves" if self.words_panel.lists_moves else "position"
        else:
            state.panel = "log" if self._panel is self.log_panel else None
        state.camera = self.view.scene.camera
        state.hides_score = self.match.is_over and not self.controller.final_score.is_shown

    def _restore_state(self) -> None:
        state, scene = self._state, self.view.scene
        if state.panel == "log":
            self.toggle_log()
        elif state.panel is not None:
            self.list_in_words(moves=state.panel == "moves")
        if state.hides_score:
            self.controller.perform(Command.RESULT)
        if (old := state.camera) is not None:
            camera = replace(scene.camera, window=old.window, zoom=old.zoom, centre=old.centre)
            scene.set_camera(camera, self.devicePixelRatioF())
