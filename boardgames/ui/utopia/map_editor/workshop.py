"""Opens maps in the editor. Its modules are imported only then, for a quick start."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from boardgames.core.errors import BadInput
from boardgames.core.game import MAP_SUFFIX
from boardgames.core.i18n import N_
from boardgames.storage.folders import maps_folder
from boardgames.storage.maps import is_map
from boardgames.ui.editing.document import Document
from boardgames.ui.editing.workshop import PageEntry, Workshop
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.utopia.options import UtopiaOptions
from boardgames.utopia.map import MapDraft
from boardgames.utopia.state import UtopiaState

if TYPE_CHECKING:
    from boardgames.ui.utopia.map_editor.session import MapSession


class UtopiaWorkshop(Workshop):
    entries = (PageEntry("maps", N_("Map editor for Utopia")),)

    def __init__(self, renderer: Renderer, parent: QObject) -> None:
        super().__init__(renderer, parent)
        self._session: MapSession | None = None

    def show(self, page: str, in_view: object) -> None:
        from boardgames.ui.utopia.map_editor.start_page import MapStartPage

        shown = None
        if isinstance(in_view, UtopiaState):
            shown = in_view.table.board.map
        elif isinstance(in_view, UtopiaOptions):
            shown = in_view.shown_map

        def build() -> MapStartPage:
            start = MapStartPage(self, shown)
            start.begun.connect(self.begin)
            return start

        self.open_page(MapStartPage, build)

    def can_edit(self, file: Path) -> bool:
        from boardgames.utopia.map_files import read_draft

        try:
            return is_map(file) and bool(read_draft(file))
        except BadInput:
            return False

    def edit(self, file: Path) -> None:
        """Open a map. Only one in the maps folder that needs no mending is saved where it is."""
        from boardgames.ui.utopia.map_editor.page import read_with_photo
        from boardgames.utopia import map_edits

        try:
            draft = read_with_photo(file)
        except BadInput as error:
            self.warn(str(error))
            return
        session = self._session
        if session and session.document.file == file and session.document.saved_value == draft:
            self._show_editor(session)  # Its steps can then still be undone.
        elif (mended := map_edits.editable(draft)) == draft and file.parent == maps_folder():
            self._open(draft, file)
        else:
            self._open(map_edits.with_name(mended, draft.title), None)
            if self._session is not session and self.document is not None:
                self.document.original = file
        self.offer_edited_copy(file)

    def begin(self, draft: MapDraft, photo: QImage | None = None) -> None:
        """Edit a new map, whose file is made on the first change. A photo is cropped first."""
        self._open(draft, None, photo)

    def _open(self, draft: MapDraft, source: Path | None, photo: QImage | None = None) -> None:
        from boardgames.ui.utopia.map_editor.session import MapSession
        from boardgames.utopia.map_files import encode_map

        document = Document(draft, encode_map, _file_for, source, suffix=MAP_SUFFIX)
        if self.set_document(document):
            self._session = MapSession(document)
            self._session.refused.connect(self.warned)
            self._session.being_cropped = photo
            self._show_editor(self._session)

    def _show_editor(self, session: "MapSession") -> None:
        from boardgames.ui.utopia.map_editor.page import MapEditorPage

        self.open_page(MapEditorPage, partial(MapEditorPage, session, self))


def _file_for(draft: MapDraft) -> Path:
    return maps_folder() / f"{draft.id}{MAP_SUFFIX}"
