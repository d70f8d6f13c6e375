"""Renders a picture of the table without a display."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtWidgets import QApplication

from boardgames.core.match import Match
from boardgames.ui.app.table_page import GameView
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.session import GameSession


def draw_png(match: Match, size: tuple[int, int], seat: int | None) -> bytes:
    """Draw the table as `seat` sees it. The default is a person, the one to move if possible."""
    app = QApplication.instance() or QApplication(["boardgames", "-platform", "offscreen"])
    renderer = Renderer(app)
    if seat is None:
        people = match.people
        seat = match.state.to_move if match.state.to_move in people or not people else people[0]
    view = GameView(GameSession(match, renderer, only_for=seat), renderer, actions={})
    view.resize(*size)
    view.grab()  # This lays the widget out and requests the wood.
    view.controller.start()
    view.scene.finish_rendering()
    png = QBuffer()
    # A scale factor in the environment makes the grab larger than the widget.
    exactly = Qt.AspectRatioMode.IgnoreAspectRatio, Qt.TransformationMode.SmoothTransformation
    view.grab().scaled(*size, *exactly).save(png, "png")
    view.controller.stop()
    view.deleteLater()
    renderer.deleteLater()
    return bytes(png.data().data())
