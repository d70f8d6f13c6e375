"""The map that is being edited, what is chosen on it, and what keeps it from being played."""

from collections.abc import Hashable
from concurrent.futures import Future
from enum import Enum, auto
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from boardgames.core.i18n import _
from boardgames.ui.editing.document import Document
from boardgames.ui.latest_job import LatestJob
from boardgames.ui.render.own_pictures import own_picture_size
from boardgames.utopia import map_edits
from boardgames.utopia.geometry import layout
from boardgames.utopia.geometry.shapes import Point
from boardgames.utopia.map import MOST_DISTRICTS, District, MapDraft, Photo, Problem, problems
from boardgames.utopia.material import Island

_PAUSE_MS = 350
_USUAL_VISIBILITY = 90


class Tool(Enum):
    PHOTO = auto()
    DISTRICTS = auto()
    LINKS = auto()


class MapSession(QObject):
    """Makes all edits to a document, which owns it. It outlives the editor's widgets.

    The rules are checked on every edit. Whether all can be drawn takes longer to find out, so a
    thread does that once the player pauses.
    """

    changed = Signal()
    """The map, a choice or the list of problems has changed."""
    refused = Signal(str)

    def __init__(self, document: Document[MapDraft]) -> None:
        super().__init__(document)
        self.document = document
        self.tool = Tool.DISTRICTS
        self.island = Island.WATER
        """The island to which new districts belong."""
        self.visibility = _USUAL_VISIBILITY
        """How much of the photo shows, in percent."""
        self.uncropped: dict[str, QImage] = {}
        """The whole picture from which the latest photo was cut, by that photo's id."""
        self.being_cropped: QImage | None = None
        self.problems: list[Problem] = []
        self.marked: set[str] = set()
        """The ids of the districts that get a red mark."""
        self._selected: str | None = None
        self._is_dragging = False
        self._checked: MapDraft | None = None
        self._drawing_problems: list[Problem] = []
        self._check = LatestJob(self)
        self._check.finished.connect(self._take_result)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin_check)
        document.changed.connect(self._follow_document)

    @property
    def draft(self) -> MapDraft:
        return self.document.value

    @property
    def selected(self) -> District | None:
        """The district that is being edited, or with the tool for links the start of a link."""
        return map_edits.district_in(self.draft, self._selected)

    @property
    def photo(self) -> Photo | None:
        """The map's photo, unless its picture has gone."""
        photo = self.draft.photo
        return photo if photo and own_picture_size(photo.picture) else None

    @property
    def is_checked(self) -> bool:
        """True if `problems` is complete."""
        return self._checked == self.draft

    # Choices

    def choose_tool(self, tool: Tool) -> None:
        self.tool, self._selected = tool, None
        self.changed.emit()

    def choose_island(self, island: Island) -> None:
        self.island, self._selected = island, None
        self.changed.emit()

    def select(self, district_id: str | None) -> None:
        self._selected = district_id
        self.document.end_step()
        self.changed.emit()

    def set_visibility(self, percent: int) -> None:
        self.visibility = percent
        self.changed.emit()

    # Edits

    def edit(self, draft: MapDraft, merge: Hashable = None) -> None:
        self.document.edit(draft, merge)

    def change_map(self, **fields: Any) -> None:
        self.edit(map_edits.changed(self.draft, **fields))

    def change_selected(self, **fields: Any) -> None:
        if self.selected is not None:
            self.edit(map_edits.with_district_changed(self.draft, self.selected.id, **fields))

    def put_down(self, point: Point) -> None:
        """Add a district and select it. Moving it straight away belongs to the same undo step."""
        self.select(None)
        if len(self.draft.districts) >= MOST_DISTRICTS:
            message = _("A map has room for at most {most} districts.")
            self.refused.emit(message.format(most=MOST_DISTRICTS))
            return
        draft = map_edits.with_new_district(self.draft, self.island, point)
        self._selected = draft.districts[-1].id
        self.edit(draft, merge="move")

    def move_selected(self, point: Point, *, dragging: bool = False) -> None:
        self._is_dragging = dragging
        if self.selected is not None:
            self.edit(map_edits.with_district_moved(self.draft, self.selected.id, point), "move")

    def end_drag(self) -> None:
        self._is_dragging = False
        self.document.end_step()

    def delete_selected(self) -> None:
        if (district := self.selected) is not None:
            self._selected = None
            self.edit(map_edits.without_district(self.draft, district.id))

    def link_to(self, district: District | None) -> None:
        """Begin a link at a district, or end the one that has been begun. None gives it up."""
        start = self.selected
        self.select(district.id if district and not start else None)
        if start and district and district.id != start.id:
            self.edit(map_edits.with_link_toggled(self.draft, start.id, district.id))

    def set_photo(self, uncropped: QImage, picture_id: str) -> None:
        self.uncropped = {picture_id: uncropped}
        self.visibility = max(self.visibility, _USUAL_VISIBILITY)
        is_played_on = self.draft.photo is not None and self.draft.photo.played_on
        self.change_map(photo=Photo(picture=picture_id, played_on=is_played_on))
        if not self.draft.districts:
            self.choose_tool(Tool.DISTRICTS)

    # Problems

    def check_again(self) -> None:
        """Find all problems anew, as their sentences depend on the language."""
        self._checked, self._drawing_problems = None, []
        self._follow_document()
        self._timer.start(0)

    def check_now(self) -> None:
        self._timer.stop()
        self._check.cancel()
        self._finish_check(self.draft, layout.problems(self.draft))

    def _follow_document(self) -> None:
        self._check.cancel()
        self._timer.start(_PAUSE_MS)
        self._list_problems()

    def _begin_check(self) -> None:
        if self._is_dragging:
            self._timer.start(_PAUSE_MS)
        elif not self.is_checked:
            self._check.run(partial(layout.problems, self.draft))

    def _take_result(self, check: Future[list[Problem]]) -> None:
        self._finish_check(self.draft, check.result())

    def _finish_check(self, draft: MapDraft, found: list[Problem]) -> None:
        self._checked, self._drawing_problems = draft, found
        self._list_problems()

    def _list_problems(self) -> None:
        """What could not be drawn stays listed until the next check, so the list does not jump."""
        ids = {district.id for district in self.draft.districts}
        lasting = [each for each in self._drawing_problems if ids.issuperset(each.districts)]
        self.problems = lasting + problems(self.draft)
        # Before the first link nearly every district is out of reach, which is no mistake yet.
        pressing = self.problems if map_edits.links_of(self.draft) else lasting
        self.marked = {district for problem in pressing for district in problem.districts}
        self.changed.emit()
