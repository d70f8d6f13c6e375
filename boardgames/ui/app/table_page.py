"""The page of a running game: its table, and the panel that is open beside it."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from boardgames.storage.save_index import Summary
from boardgames.ui.actions import Actions
from boardgames.ui.app import photos
from boardgames.ui.app.errors import only_logged
from boardgames.ui.app.log_panel import LogModel
from boardgames.ui.app.side_place import arrange
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.choice import Command
from boardgames.ui.table.game_view import GameView
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.widgets.parts import WoodenPage

if TYPE_CHECKING:
    from boardgames.ui.app.log_panel import LogPanel
    from boardgames.ui.pages.lesson import LessonController
    from boardgames.ui.pages.words_panel import WordsPanel


class TablePage(WoodenPage):
    def __init__(self, session: GameSession, actions: Actions, renderer: Renderer) -> None:
        super().__init__()
        self._actions = actions
        self.session, match = session, session.match
        presenter = PRESENTERS[match.state.game](match.seats)
        self.match = match
        self.view = GameView(session, presenter, renderer, self)
        self.controller = self.view.controller
        self.log = LogModel(self)
        self._side_panel: QWidget | None = None
        self.controller.log_extended.connect(self.log.extend)
        self.controller.log_reset.connect(self.log.restart)
        self.controller.log_reset.connect(self._update_log)
        self.controller.commanded.connect(self._obey)
        self.setFocusProxy(self.view)
        self.lesson = self._start_lesson() if match.lesson and not match.left_lesson else None

    @cached_property
    def log_panel(self) -> "LogPanel":
        """Made when it is first opened."""
        from boardgames.ui.app.log_panel import LogPanel

        return LogPanel(self.log, self.toggle_log, self)

    @cached_property
    def words_panel(self) -> "WordsPanel":
        from boardgames.ui.pages.words_panel import WordsPanel

        return WordsPanel(self.controller, partial(self.show_beside, None), self)

    def undo(self) -> None:
        self.controller.perform(Command.UNDO)

    def redo(self) -> None:
        self.controller.perform(Command.REDO)

    def explain(self) -> None:
        self.controller.perform(Command.HELP)

    def hint(self) -> None:
        self.controller.perform(Command.HINT)

    def toggle_log(self) -> None:
        self.show_beside(None if self._shows_log else self.log_panel)

    def list_in_words(self, *, moves: bool) -> None:
        """Or else the position. Asked for from within, the list closes."""
        panel = self.words_panel
        if panel.isAncestorOf(self.focusWidget()) and panel.lists_moves == moves:
            self.show_beside(None)
        else:
            self.show_beside(panel)
            panel.turn_to(moves=moves)

    def show_beside(self, panel: QWidget | None) -> None:
        """One panel at a time lies beside the table."""
        if self._side_panel is not None and self._side_panel is not panel:
            self.view.setFocus()
            self._side_panel.hide()
        self._side_panel = panel
        arrange(self, self.view, panel)
        if panel is not None:
            panel.show()
        self._update_log()

    def look_like(self, other: "TablePage") -> None:
        """Open what was open on the page that it replaces, and zoom in on the same spot."""
        if other._shows_log:
            self.toggle_log()
        elif other._side_panel is not None:
            self.list_in_words(moves=other.words_panel.lists_moves)
        if self.match.state.is_over and not other.view.scene.sprites(SceneLayer.NOTE):
            self.controller.perform(Command.RESULT)
        aim = other.view.scene.camera
        camera = replace(
            self.view.scene.camera, window=aim.window, zoom=aim.zoom, centre=aim.centre
        )
        self.view.scene.set_camera(camera, other.devicePixelRatioF())

    def leave(self, *, with_photo: bool) -> None:
        """A table that is still being painted gets no photo, as that would mean waiting."""
        is_painted = self.view.scene.is_sharp
        self.controller.stop()
        if with_photo and is_painted:
            with only_logged():
                photos.keep(Summary.of(self.match).position, self._photo())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The table keeps the focus while the log is open."""
        pages = event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
        if pages and self._shows_log:
            self.log_panel.list.verticalScrollBar().keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        arrange(self, self.view, self._side_panel)

    @property
    def _shows_log(self) -> bool:
        """Without making its panel."""
        return self._side_panel is not None and self._side_panel is vars(self).get("log_panel")

    def _start_lesson(self) -> "LessonController":
        from boardgames.ui.pages.lesson import LessonController

        lesson = LessonController(self.controller)
        lesson.restart_wanted.connect(self._actions.lessons[self.match.state.game].trigger)
        self.view.scene.camera_changed.connect(lesson.place_card)
        return lesson

    def _photo(self) -> QImage:
        """Of the whole table after the last move, showing only what the log's reader may see."""
        scene, session = self.view.scene, self.controller.session
        view = self.match.state.view(session.log_reader)
        sprites = self.controller.presenter.lay_out(view, session.host)
        for sheet in SceneLayer:
            scene.show(sheet, sprites if sheet is SceneLayer.TABLE else [])
        scene.finish_rendering()
        camera = scene.camera
        table = QRectF(camera.to_window((0, 0)), TABLE.size() * camera.scale)
        photo = QImage((TABLE.size() * camera.fitted().scale).toSize(), QImage.Format.Format_RGB32)
        with QPainter(photo) as painter:
            scene.renderer.paint_wood(painter, self)
            scene.render(painter, QRectF(photo.rect()), table)
        return photo

    def _update_log(self) -> None:
        if self._shows_log:
            self.log.catch_up()

    def _obey(self, command: Command) -> None:
        actions = {
            Command.MENU: self._actions.menu,
            Command.NEW_DEAL: self._actions.new_game,
            Command.SAME_DEAL: self._actions.same_deal,
            Command.TIMELINE: self._actions.timeline,
            Command.RULES: self._actions.rules,
            Command.REVIEW: self._actions.review,
            Command.SHELF: self._actions.shelf,
        }
        if command in actions:
            actions[command].trigger()
        elif command is Command.LOG:
            self.toggle_log()
        elif command is Command.CANCEL and self._side_panel is not None:
            self.show_beside(None)
