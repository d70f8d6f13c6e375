"""The map that is chosen in the new-game form: how it is loaded, and how it is shown."""

from concurrent.futures import Future
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QMouseEvent, QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from boardgames import games
from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.storage.maps import keep_photo_in
from boardgames.ui.latest_job import LatestJob
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.utopia.map_preview import MapPreview
from boardgames.ui.widgets.parts import add_parts, keep_room_for, label
from boardgames.utopia.map import RANDOM, STANDARD_MAP, Map, shipped_map
from boardgames.utopia.map_choice import chosen_map
from boardgames.utopia.set_up_text import map_description, map_size, suited_players


class MapChoice(NamedTuple):
    source: str | Path = STANDARD_MAP
    """The id of a shipped map, `RANDOM`, or a file."""
    seed: int = 0
    """The seed from which new islands are drawn."""

    def load(self, players: int) -> Map:
        """Return the map, or raise `BadInput`. This can take a second, and any thread may do it."""
        if self.source == RANDOM:
            return _new_islands(players, self.seed)
        if isinstance(self.source, Path):
            keep_photo_in(self.source)
        return chosen_map(self.source, players, self.seed)


_new_islands = lru_cache(maxsize=8)(partial(chosen_map, RANDOM))


class MapLoader(QObject):
    """Loads one map at a time in the background. It skips requests that a later one replaces."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.choice, self.players = MapChoice(), 0
        self.map: Map | None = None
        """This is None while the map is loading, and if there is a `problem`."""
        self.problem = ""
        self._job = LatestJob(self)
        self._job.finished.connect(self._take_result)

    def load(self, choice: MapChoice, players: int) -> None:
        self.choice, self.players, self.map, self.problem = choice, players, None, ""
        self._job.cancel()
        if isinstance(choice.source, str) and choice.source != RANDOM:
            self.map = shipped_map(choice.source)
        else:
            self._job.run(partial(choice.load, players))
        self.changed.emit()

    def draw_again(self) -> None:
        self.load(MapChoice(RANDOM, games.fresh_seed()), self.players)

    def _take_result(self, job: Future[Map]) -> None:
        try:
            self.map = job.result()
        except BadInput as error:
            file = Path(self.choice.source)
            self.problem = str(error).replace(str(file), file.name, 1)
        self.changed.emit()


class MapDisplay(QWidget):
    """A loader's map as a picture, with a few words beneath it."""

    clicked = Signal()

    def __init__(self, loader: MapLoader, renderer: Renderer) -> None:
        super().__init__()
        self._loader = loader
        self.preview, self.caption = MapPreview(renderer, self), label("", "onWood", wrap=True)
        keep_room_for(self.preview)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.column = add_parts(QVBoxLayout(self), (self.preview, 1), self.caption)
        self.column.setContentsMargins(0, 0, 0, 0)
        loader.changed.connect(self._follow_loader)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_loader()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (
            event.button() == Qt.MouseButton.LeftButton
            and self.childAt(event.position()) is self.preview
        ):
            self.clicked.emit()

    def _follow_loader(self) -> None:
        loader = self._loader
        self.caption.setText(describe(loader))
        self.preview.setVisible(not loader.problem)
        self.preview.setEnabled(loader.map is not None)
        if loader.map is not None and self.isVisible():
            self.preview.show_map(loader.map, loader.players)


def describe(loader: MapLoader) -> str:
    """Return two lines about the loader's map, or else why there is none."""
    if (game_map := loader.map) is None:
        waiting = _("Drawing new islands…") if loader.choice.source == RANDOM else _("Reading…")
        return loader.problem or f"{waiting}\n"
    if loader.players not in game_map.players:
        fit = _("This map is made for {players}.").format(players=suited_players(game_map))
    elif loader.players == 2 and not game_map.water_stays_open:
        fit = _("With two players the Water island is closed.")
    elif description := map_description(game_map):
        fit = description
    else:
        fit = _("For {players}").format(players=suited_players(game_map))
    return f"{map_size(game_map)}\n{fit}"
