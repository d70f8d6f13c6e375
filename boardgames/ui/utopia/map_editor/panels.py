"""The controls beside the board: those of each tool, and the list of problems."""

from collections.abc import Callable
from functools import partial
from itertools import combinations

from PySide6.QtCore import QModelIndex, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSlider,
    QVBoxLayout,
    QWidget,
)

from boardgames.core.i18n import _, language
from boardgames.ui.editing.workshop import TextField
from boardgames.ui.keys import on_activated
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.utopia.map_editor import text
from boardgames.ui.utopia.map_editor.session import MapSession, Tool
from boardgames.ui.widgets.parts import (
    InlaidButton,
    WrappingList,
    add_parts,
    button,
    combo_box,
    label,
    plain_icon,
    separator,
)
from boardgames.ui.widgets.style import scale_of
from boardgames.utopia import map_edits, words
from boardgames.utopia.map import LONGEST_MAP_NAME, District, MapDraft, Photo, Problem
from boardgames.utopia.material import Island
from boardgames.utopia.set_up_text import map_size

_VALUES = range(1, 10)
_ICON_SIZE = 22


def tab(
    title: str, on_click: Callable[[], object], group: QButtonGroup | None = None
) -> QPushButton:
    """Return a narrow button. Of those in a `group`, one stays pressed."""
    made = button(title, on_click)
    made.setObjectName("tab")
    if group is not None:
        made.setCheckable(True)
        group.addButton(made)
    return made


def icon_button(icon: str, name: str, on_click: Callable[[], object]) -> QPushButton:
    made = button("", on_click)
    made.setObjectName(icon)
    made.setAccessibleName(name)
    made.setToolTip(name)
    return made


def _check_box(title: str, on_click: Callable[[bool], object]) -> QCheckBox:
    box = QCheckBox(title)
    box.clicked.connect(lambda: on_click(box.isChecked()))
    return box


def _column(widget: QWidget) -> QVBoxLayout:
    column = QVBoxLayout(widget)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(5)
    return column


class NameField(TextField):
    """A field whose name is never empty: the last one stays until another is typed."""

    renamed = Signal(str)

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self._name = ""
        self.setMaxLength(LONGEST_MAP_NAME)
        self.textEdited.connect(self._pass_on)
        self.editingFinished.connect(lambda: self.show_text(self._name))

    def show_name(self, named: District | MapDraft | None) -> None:
        name = dict(named.translations).get(language(), named.name) if named else ""
        is_new, self._name = name != self._name, name
        if is_new and name != map_edits.tidy_name(self.text()):
            self.setText(name)

    def _pass_on(self, typed: str) -> None:
        if map_edits.tidy_name(typed):
            self.renamed.emit(typed)


class PhotoPanel(QWidget):
    photo_wanted = Signal()
    crop_wanted = Signal()

    def __init__(self, session: MapSession) -> None:
        super().__init__()
        self._session = session
        self.choose = tab(_("Choose a photo…"), self.photo_wanted.emit)
        self.crop = tab(_("Crop…"), self.crop_wanted.emit)
        self.remove = tab(_("Remove"), partial(session.change_map, photo=None))
        self.visibility = QSlider(Qt.Orientation.Horizontal)
        self.visibility.setRange(0, 100)
        self.visibility.setSingleStep(5)
        self.visibility.setAccessibleName(_("Visibility of the photo"))
        self.visibility.valueChanged.connect(session.set_visibility)
        self.played_on = _check_box(_("Play on the photo"), self._play_on_photo)
        note = _("New games then show it. A game that has begun keeps its board.")
        add_parts(
            _column(self),
            self.choose,
            add_parts(QHBoxLayout(), self.crop, self.remove),
            label(_("Visibility"), "label"),
            self.visibility,
            self.played_on,
            label(note, "note", wrap=True),
            None,
        )

    def refresh(self) -> None:
        photo = self._session.photo
        is_played_on = photo is not None and photo.played_on
        self.crop.setEnabled(photo is not None)
        self.remove.setEnabled(self._session.draft.photo is not None)
        self.played_on.setEnabled(photo is not None)
        self.played_on.setChecked(is_played_on)
        self.visibility.setEnabled(photo is not None and not is_played_on)
        with QSignalBlocker(self.visibility):
            self.visibility.setValue(100 if is_played_on else self._session.visibility)

    def _play_on_photo(self, played_on: bool) -> None:
        if (photo := self._session.photo) is not None:
            self._session.change_map(photo=Photo(picture=photo.picture, played_on=played_on))


class DistrictPanel(QWidget):
    """The island for new districts, above the selected district."""

    def __init__(self, session: MapSession) -> None:
        super().__init__()
        self._session = session
        group, grid = QButtonGroup(self), QGridLayout()
        self.islands = {i: tab("", partial(session.choose_island, i), group) for i in Island}
        for n, (island, choice) in enumerate(self.islands.items()):
            choice.setIcon(plain_icon(art_pixmap(f"utopia/wonder-{island}", 3 * _ICON_SIZE)))
            grid.addWidget(choice, *divmod(n, 2))
        self.name = NameField(_("Name of the district"))
        self.name.renamed.connect(self._rename)
        self.delete = icon_button("close", _("Delete the district"), session.delete_selected)
        self.island = combo_box(_("Island of the district"))
        self.island.addItems([text.short_island_name(island) for island in Island])
        self.island.activated.connect(lambda n: session.change_selected(island=list(Island)[n]))
        self.values, values = QButtonGroup(self), QHBoxLayout()
        values.setSpacing(2)
        for value in _VALUES:
            values.addWidget(choice := InlaidButton(str(value)))
            choice.setObjectName("value")
            choice.setCheckable(True)
            choice.setAccessibleName(_("Value {n}").format(n=value))
            choice.setToolTip(choice.accessibleName())
            self.values.addButton(choice, value)
        self.values.idToggled.connect(self._set_value)
        self.port = _check_box(_("Port"), lambda port: session.change_selected(port=port))
        self._details = QWidget()
        add_parts(
            _column(self._details),
            add_parts(QHBoxLayout(), (self.name, 1), self.delete),
            add_parts(QHBoxLayout(), (self.island, 1), self.port),
            values,
        )
        self._no_details = label(_("Select a district to change it."), "vacancy", wrap=True)
        add_parts(
            _column(self),
            label(_("New districts lie on"), "label"),
            grid,
            separator(),
            (self._details, 1),
            (self._no_details, 1),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The digits work here as on the board, since a click on a button takes the focus."""
        if (value := event.key() - Qt.Key.Key_0) in _VALUES:
            self._session.change_selected(value=value)
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for choice in self.islands.values():
            choice.setIconSize(QSize(_ICON_SIZE, _ICON_SIZE) * scale_of(self))

    def refresh(self) -> None:
        session, district = self._session, self._session.selected
        for island, choice in self.islands.items():
            count = sum(each.island is island for each in session.draft.districts)
            choice.setText(f" {text.short_island_name(island)} · {count}")
            choice.setAccessibleDescription(words.island_name(island))
        self.islands[session.island].setChecked(True)
        self._details.setVisible(district is not None)
        self._no_details.setVisible(district is None)
        self.name.show_name(district)
        if district is not None:
            self.island.setCurrentIndex(list(Island).index(district.island))
            with QSignalBlocker(self.values):
                self.values.button(district.value).setChecked(True)
            self.port.setChecked(district.port)

    def _set_value(self, value: int, is_chosen: bool) -> None:
        if is_chosen:
            self._session.change_selected(value=value)

    def _rename(self, name: str) -> None:
        if (district := self._session.selected) is not None:
            draft = map_edits.with_district_renamed(self._session.draft, district.id, name)
            self._session.edit(draft, merge="district name")


class LinkPanel(QWidget):
    def __init__(self, session: MapSession) -> None:
        super().__init__()
        self._session = session
        self.link_all = tab(_("Link all neighbours"), self._link_all)
        self.link_all.setToolTip(
            _("Lay streets between the neighbouring districts of each island.")
        )
        self.sea: dict[tuple[Island, Island], QCheckBox] = {}
        grid = QGridLayout()
        for n, pair in enumerate(combinations(Island, 2)):
            title = "–".join(map(text.short_island_name, pair))
            self.sea[pair] = _check_box(title, partial(self._set_sea_neighbours, *pair))
            grid.addWidget(self.sea[pair], n % 3, n // 3)
        self.water = _check_box(
            _("Water is open for two"), lambda is_open: session.change_map(water_stays_open=is_open)
        )
        self.water.setToolTip(_("Otherwise two players play without the Water island."))
        heading = label(_("Princes sail between"), "label")
        add_parts(_column(self), self.link_all, heading, grid, separator(), self.water, None)

    def refresh(self) -> None:
        draft = self._session.draft
        for pair, box in self.sea.items():
            box.setChecked(draft.are_sea_neighbours(*pair))
        self.water.setChecked(draft.water_stays_open)

    def _link_all(self) -> None:
        self._session.edit(map_edits.with_neighbours_linked(self._session.draft))

    def _set_sea_neighbours(self, a: Island, b: Island, joined: bool) -> None:
        self._session.edit(map_edits.with_sea_neighbours(self._session.draft, a, b, joined=joined))


class ProblemPanel(QWidget):
    """Says whether the map can be played. Choosing a problem selects one of its districts."""

    def __init__(self, session: MapSession) -> None:
        super().__init__()
        self._session = session
        self._shown: list[Problem] = []
        self.verdict, self._size = label("", "ready"), label("", "note", wrap=True)
        self._size.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._model = QStandardItemModel(self)
        self.list = WrappingList("problems", _("What keeps the map from being played"), 0.3)
        self.list.setEditTriggers(WrappingList.EditTrigger.NoEditTriggers)
        self.list.setModel(self._model)
        self.list.setMinimumHeight(30)
        self.list.clicked.connect(self._select_district)
        on_activated(self.list, self._select_district)
        add_parts(_column(self), self.verdict, (self.list, 1), (self._size, 1)).setSpacing(2)

    def refresh(self) -> None:
        problems = self._session.problems
        self.verdict.setText(_("Not playable yet") if problems else _("Ready to play"))
        if self.verdict.objectName() != (look := "unready" if problems else "ready"):
            self.verdict.setObjectName(look)
            self.verdict.style().polish(self.verdict)
        self._size.setText(map_size(self._session.draft))
        self._size.setVisible(not problems)
        self.list.setVisible(bool(problems))
        if problems != self._shown:
            self._shown = problems
            self._model.clear()
            for problem in problems:
                self._model.appendRow(QStandardItem(problem.text))

    def _select_district(self, index: QModelIndex) -> None:
        if districts := self._shown[index.row()].districts:
            self._session.choose_tool(Tool.DISTRICTS)
            self._session.select(districts[0])
