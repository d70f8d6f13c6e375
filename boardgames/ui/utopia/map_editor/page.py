"""The map editor's page: the board, the line that says what to do next, and the controls."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QRectF, QSize, QTimer
from PySide6.QtGui import QImage, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QStackedLayout, QVBoxLayout

from boardgames.core import pictures
from boardgames.core.errors import BadInput
from boardgames.core.game import MAP_SUFFIX
from boardgames.core.i18n import _
from boardgames.storage.files import write_atomically
from boardgames.storage.maps import is_map
from boardgames.storage.pictures import find_picture, keep_picture
from boardgames.ui.editing.document import Document
from boardgames.ui.editing.workshop import Workshop, WorkshopPage
from boardgames.ui.render.own_pictures import image_of
from boardgames.ui.render.picture import Group, paint_layers
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.utopia.board_art import FRAME
from boardgames.ui.utopia.map_editor import text
from boardgames.ui.utopia.map_editor.canvas import MapCanvas
from boardgames.ui.utopia.map_editor.panels import (
    DistrictPanel,
    LinkPanel,
    NameField,
    PhotoPanel,
    ProblemPanel,
    icon_button,
    tab,
)
from boardgames.ui.utopia.map_editor.session import MapSession, Tool
from boardgames.ui.utopia.map_editor.sketch import SHIP_SIGNS
from boardgames.ui.utopia.widget_image import WidgetImage
from boardgames.ui.widgets import file_dialogs
from boardgames.ui.widgets.cropping import CropSheet, image_to_crop
from boardgames.ui.widgets.parts import Panel, add_parts, button, label, separator
from boardgames.ui.widgets.style import scale_of
from boardgames.utopia import map_edits
from boardgames.utopia.map import BOARD_HEIGHT, BOARD_WIDTH, MapDraft
from boardgames.utopia.map_files import encode_archive, encode_map, read_draft

_COLUMN_WIDTH, _BAR_HEIGHT = 318, 62
_PHOTO_SIZE = QSize(BOARD_WIDTH, BOARD_HEIGHT) * 2
_ARCHIVE_SUFFIX = ".map.zip"


def read_with_photo(file: Path) -> MapDraft:
    """Read a map, and keep the photo that an archive holds with it. Raises `BadInput`."""
    draft, photo = read_draft(file)
    if photo is not None:
        keep_picture(photo)
    return draft


class MapPage(WorkshopPage):
    """A page of the map editor, on which photos and maps can be dropped."""

    def __init__(self, workshop: Workshop, document: Document[MapDraft] | None = None) -> None:
        super().__init__(_("Map editor"), document)
        self._workshop = workshop

    def take_photo(self, image: QImage) -> None:
        raise NotImplementedError

    def ask_for_photo(self) -> None:
        kinds = {_("Pictures"): pictures.SUFFIXES}
        file_dialogs.ask_for_file(self, _("Choose a photo of a board"), kinds, self._read_photo)

    def take_files(self, files: Sequence[Path], at: QPoint) -> bool:
        if pictures.is_photo(files[0]):
            self._read_photo(files[0])
        elif is_map(files[0]):
            self._workshop.edit(files[0])
        else:
            return False
        return True

    def _read_photo(self, file: Path) -> None:
        try:
            image = image_to_crop(file)
        except BadInput as error:
            self._workshop.warn(str(error))
        else:
            self.take_photo(image)


class MapEditorPage(MapPage):
    def __init__(self, session: MapSession, workshop: Workshop) -> None:
        super().__init__(workshop, session.document)
        self.session = session
        self.canvas = MapCanvas(session, workshop.renderer)
        self.advice = label("", "advice", wrap=True)
        self.undo = icon_button("undo", _("Undo"), session.document.undo)
        self.redo = icon_button("redo", _("Redo"), session.document.redo)
        self.name = NameField(_("Name of the map"))
        self.name.setObjectName("mapName")
        group = QButtonGroup(self)
        self.tools = {
            tool: tab(text.tool_name(tool), partial(session.choose_tool, tool), group)
            for tool in Tool
        }
        self.photo, self.districts = PhotoPanel(session), DistrictPanel(session)
        self.links, self.problems = LinkPanel(session), ProblemPanel(session)
        self.back = tab(_("Back"), self.left.emit)
        self.pass_on = tab(_("Export…"), self.export)
        self.pass_on.setToolTip(_("Save the map with its photo as one file to pass on."))
        self.play = button(_("Play on it"), self._play, primary=True)
        self._lay_out()

        self.name.renamed.connect(self._rename)
        self.photo.photo_wanted.connect(self.ask_for_photo)
        self.photo.crop_wanted.connect(self._crop_again)
        self.canvas.rename_wanted.connect(self._focus_district_name)
        self.districts.name.returnPressed.connect(self.canvas.setFocus)
        session.changed.connect(self._refresh)
        session.check_again()

    def _lay_out(self) -> None:
        """Add the widgets in the order in which Tab visits them."""
        self._column, self._bar, self._panels = Panel(), Panel(), QStackedLayout()
        self._column.setObjectName("column")
        self._bar.setObjectName("bar")
        row, left, column = QHBoxLayout(self), QVBoxLayout(), QVBoxLayout(self._column)
        add_parts(row, (left, 1), self._column).setContentsMargins(8, 6, 10, 8)
        add_parts(left, (self.canvas, 1), self._bar).setSpacing(4)
        bar = add_parts(QHBoxLayout(self._bar), (self.advice, 1), self.undo, self.redo)
        bar.setContentsMargins(0, 0, 0, 0)
        tools = add_parts(QHBoxLayout(), *self.tools.values())
        tools.setSpacing(3)
        add_parts(column, self.name, tools, self._panels).setContentsMargins(0, 0, 0, 0)
        for panel in (self.photo, self.districts, self.links):
            self._panels.addWidget(panel)
        saving = label(_("Your work is saved as you go."), "note")
        leaving = add_parts(QHBoxLayout(), self.back, self.pass_on)
        add_parts(column, separator(), (self.problems, 1), saving, self.play, leaving)
        self.setFocusProxy(self.canvas)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._resume_cropping)  # The page takes the focus first.

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._column.setFixedWidth(round(_COLUMN_WIDTH * scale_of(self)))
        self._bar.setMinimumHeight(round(_BAR_HEIGHT * scale_of(self)))

    def _refresh(self) -> None:
        session = self.session
        self.name.show_name(session.draft)
        self.tools[session.tool].setChecked(True)
        self._panels.setCurrentIndex(list(Tool).index(session.tool))
        for panel in (self.photo, self.districts, self.links, self.problems):
            panel.refresh()
        self.undo.setEnabled(session.document.can_undo)
        self.redo.setEnabled(session.document.can_redo)
        self.play.setEnabled(not session.problems)
        if (advice := text.next_step(session)) != self.advice.text():
            self.advice.setText(advice)
            announce(advice)

    def _rename(self, name: str) -> None:
        self.session.edit(map_edits.with_name(self.session.draft, name), merge="map name")

    def _focus_district_name(self) -> None:
        self.districts.name.setFocus()
        self.districts.name.selectAll()

    # The photo

    def take_files(self, files: Sequence[Path], at: QPoint) -> bool:
        return self.session.being_cropped is not None or super().take_files(files, at)

    def _resume_cropping(self) -> None:
        if self.session.being_cropped is not None and self.findChild(CropSheet) is None:
            self.take_photo(self.session.being_cropped)

    def _crop_again(self) -> None:
        """Crop the whole picture if it is still at hand, or else what has been kept of it."""
        photo = self.session.photo
        if photo is not None and photo.picture in self.session.uncropped:
            self.take_photo(self.session.uncropped[photo.picture])
        elif photo is not None and (kept := find_picture(photo.picture)) is not None:
            self.take_photo(image_of(kept, _PHOTO_SIZE.width()))

    def take_photo(self, image: QImage) -> None:
        """Let the player line a picture up with the board, and make it the map's photo."""

        def paint_frame(painter: QPainter, area: QRectF) -> None:
            frame.request(FRAME, self.canvas.area)
            painter.setOpacity(0.7)
            frame.paint(painter, area)
            paint_layers(painter, Group(SHIP_SIGNS, area.x(), area.y(), area.width() / BOARD_WIDTH))

        advice = _(
            "Drag a frame round the board, so that all islands lie inside the score track, clear "
            "of the ships and the prestige scale. An empty board from straight above works best. "
            "The arrow keys, + and − also change the frame, and Enter accepts it."
        )
        sheet = CropSheet(image, _PHOTO_SIZE, self, paint_frame, advice)
        frame = WidgetImage(self._workshop.renderer, sheet.area)
        sheet.cropped.connect(partial(self.session.set_photo, image))
        self.session.being_cropped = image
        sheet.left.connect(partial(setattr, self.session, "being_cropped", None))
        sheet.failed.connect(self._workshop.warned)

    # Playing and passing on

    def _play(self) -> None:
        session = self.session
        session.check_now()
        if not session.problems and session.document.save() and session.document.file:
            self._workshop.play_with(session.document.file)

    def export(self) -> None:
        suffix = _ARCHIVE_SUFFIX if self.session.photo else MAP_SUFFIX
        name, kinds = self.session.draft.id + suffix, {_("Maps"): [suffix]}
        file_dialogs.ask_for_name(self, _("Export the map"), kinds, name, self.export_to)

    def export_to(self, file: Path) -> None:
        draft, photo = self.session.draft, self.session.photo
        kept = find_picture(photo.picture) if photo else None
        try:
            self.session.document.require_not_open(file)
            write_atomically(file, encode_archive(draft, kept) if kept else encode_map(draft))
        except BadInput as error:
            self._workshop.warn(str(error))
        else:
            news = _("Saved as {file}. Whoever gets it can open it in this app.")
            self._workshop.confirm(news.format(file=file.name))
