"""The map editor, used through its widgets."""

import json
import math
from random import Random

import pytest
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from boardgames import Match, new_game
from boardgames.core import pictures
from boardgames.storage.folders import maps_folder, pictures_folder
from boardgames.storage.maps import map_files
from boardgames.storage.pictures import find_picture, keep_picture
from boardgames.ui.app.new_game import NewGameForm
from boardgames.ui.render.art import render_art
from boardgames.ui.render.cache import disk_cache
from boardgames.ui.render.own_pictures import image_of, picture_of
from boardgames.ui.render.picture import Group, paint_layers
from boardgames.ui.utopia.board_art import STANDARD_BOARD, PaintedBoard, photo_played_on
from boardgames.ui.utopia.map_editor.page import MapEditorPage
from boardgames.ui.utopia.map_editor.session import Tool
from boardgames.ui.utopia.map_editor.start_page import MapStartPage
from boardgames.ui.utopia.own_maps import own_maps
from boardgames.ui.utopia.places import BOARD, BOARD_WITH_EDGE
from boardgames.ui.widgets.cropping import CropSheet
from boardgames.utopia import map_edits
from boardgames.utopia.map import MOST_DISTRICTS, standard_map
from boardgames.utopia.map_files import encode_map, read_draft
from boardgames.utopia.material import Island
from tests.ui.app.test_dropping import drop
from tests.ui.utopia.test_options import loaded, open_picker, started
from tools.rig.window_driver import WindowDriver

FOUR_ISLES = map_edits.copy_of(standard_map(), "Mine")
PLACES = {district.id: district.place for district in FOUR_ISLES.districts}


class Mapmaker(WindowDriver):
    """Works the editor as a player does."""

    @property
    def page(self):
        return self.window.page

    @property
    def draft(self):
        return self.page.session.draft

    def use(self, widget):
        self.deliver()
        assert widget.isVisible()
        corner = widget.rect().center()
        corner.setX(min(corner.x(), 12))  # A check box ends with its text.
        self.click(widget.mapTo(self.window, corner))
        self.deliver()

    def at(self, point):
        canvas = self.page.canvas
        return canvas.mapTo(self.window, canvas.to_widget(point).toPoint())

    def drag(self, start, *pixels):
        self.move(start)
        self.press()
        for pixel in pixels:
            self.move(pixel)
        self.release()

    def type(self, text):
        QTest.keyClicks(self.window.focusWidget(), text)

    def open_start_page(self):
        self.window.menu_actions.game_pages["maps"].trigger()
        self.deliver()
        return self.page

    def begin(self, draft=FOUR_ISLES):
        self.window.workshops.by_game["utopia"].begin(draft)
        self.deliver()
        return self.page

    def listed_problems(self):
        model = self.page.problems.list.model()
        return [model.item(row).text() for row in range(model.rowCount())]


@pytest.fixture(autouse=True)
def painted(monkeypatch):
    """The drafts whose boards were painted. Painting has its own tests."""
    drafts = []

    def render(board, size):
        drafts.append(board.draft)
        (image := QImage(size, QImage.Format.Format_RGB32)).fill(QColor("teal"))
        return image

    monkeypatch.setattr(PaintedBoard, "render", render)
    return drafts


@pytest.fixture
def maker(qapp, bots):
    yield (driver := Mapmaker(bots, QSize(1280, 720)))
    driver.close()


def small_board():
    return render_art(STANDARD_BOARD, QSize(727, 491), disk_cache())


@pytest.fixture
def screenshot(qapp, tmp_path):
    """The whole window with the standard board, at half the table's size."""
    (image := QImage(960, 540, QImage.Format.Format_RGB32)).fill(QColor("#5b3820"))
    with QPainter(image) as painter:
        painter.drawImage(BOARD_WITH_EDGE.topLeft() / 2, small_board())
    image.save(str(file := tmp_path / "screenshot.png"))
    return file


def test_a_screenshot_of_the_standard_board_is_traced_with_the_mouse_and_played_on(
    qtbot, maker, screenshot
):
    maker.open_start_page()
    drop(maker.window, screenshot)
    maker.deliver()
    sheet, board = maker.page.findChild(CropSheet), QRectF(BOARD.topLeft() / 2, BOARD.size() / 2)
    corners = (sheet.area.to_widget().map(at) for at in (board.topLeft(), board.bottomRight()))
    maker.drag(*(sheet.area.mapTo(maker.window, corner.toPoint()) for corner in corners))
    assert (sheet.area.frame.center() - board.center()).manhattanLength() < 12
    maker.use(sheet.use)

    page, unsteady = maker.page, Random(1)
    assert "each district that belongs to the Water island" in page.advice.text()
    for district in FOUR_ISLES.districts:
        maker.use(page.districts.islands[district.island])
        maker.click(maker.at([n + unsteady.uniform(-15, 15) for n in district.place]))
        maker.keys(str(district.value))
        if district.port:
            maker.use(page.districts.port)
    assert not page.play.isEnabled()
    traced = dict(zip(PLACES, (district.id for district in maker.draft.districts), strict=True))
    wanted = {frozenset((traced[a], traced[b])) for a, b in map_edits.links_of(FOUR_ISLES)}
    maker.use(page.tools[Tool.LINKS])
    maker.use(page.links.link_all)
    for link in sorted(map(sorted, wanted ^ set(map(frozenset, maker.draft.streets)))):
        for end in link:
            maker.click(maker.at(map_edits.district_in(maker.draft, end).place))
    maker.use(page.tools[Tool.PHOTO])
    maker.use(page.photo.played_on)
    maker.use(page.play)

    form = maker.page
    assert isinstance(form, NewGameForm)
    loaded(qtbot, form.options.loader)
    played = started(form).map
    assert set(map(frozenset, map_edits.links_of(played))) == wanted
    assert (len(played.bridges), played.title) == (6, "My board")
    for copy, original in zip(played.districts, FOUR_ISLES.districts, strict=True):
        assert (copy.island, copy.value, copy.port) == (
            original.island,
            original.value,
            original.port,
        )
    photo = image_of(find_picture(photo_played_on(played)), 727)
    for district in played.districts:  # Each lies on its own land in the photo, not in the sea.
        land = photo.copy(*(round(n * photo.width() / 1450) - 9 for n in district.place), 18, 18)
        colour = land.smoothScaled(1, 1).pixelColor(0, 0)
        assert colour.red() > 90


def test_a_map_is_made_by_keys_alone(maker):
    page = maker.begin(map_edits.empty_map("Mine"))
    walks = ("Left", "Up"), ("Right",), ("Down",), ("Left",)
    for island, walk in zip(Island, walks, strict=True):
        page.districts.islands[island].setFocus()
        maker.keys("Space")
        page.canvas.setFocus()
        for key in walk * (7 if island is Island.WATER else 14):
            maker.keys(key)
        maker.keys("Return")
    for key in ("9", "P", "Shift+Right", "Shift+Right", "N"):
        maker.keys(key)
    maker.type("Top  Hill ")
    maker.keys("Return")
    last = maker.draft.districts[-1]
    assert (last.name, last.value, last.port, last.place) == ("Top Hill", 9, True, (531, 628))
    page.tools[Tool.LINKS].click()
    for key in ("PgDown", *("Return", "PgDown", "Return") * 3):
        maker.keys(key)
    assert len(maker.draft.bridges) == 3
    assert page.play.isEnabled()
    page.tools[Tool.DISTRICTS].click()
    for key in ("PgUp", "Del"):
        maker.keys(key)
    assert (len(maker.draft.districts), len(maker.draft.bridges)) == (3, 1)


def test_a_drag_is_one_step_and_the_board_is_painted_only_after_it(qtbot, maker, painted):
    page = maker.begin()
    maker.move(maker.at(PLACES["forge"]))
    maker.press()
    for step in range(1, 4):
        maker.move(maker.at((PLACES["forge"][0], PLACES["forge"][1] - 15 * step)))
        maker.wait(1000)
    maker.window.renderer.finish()
    assert set(painted) <= {FOUR_ISLES}
    maker.release()
    moved = maker.draft
    assert math.dist(page.session.selected.place, PLACES["forge"]) == pytest.approx(45, abs=3)
    qtbot.waitUntil(lambda: page.canvas.board.is_painted(moved), timeout=60_000)
    maker.keys("Ctrl+Z")
    assert (maker.draft, page.undo.isEnabled()) == (FOUR_ISLES, False)
    maker.use(page.redo)
    assert maker.draft == moved


def test_the_controls_set_all_that_a_district_and_the_map_have(maker):
    page = maker.begin()
    maker.click(maker.at(PLACES["amber"]))
    assert (maker.draft, page.districts.name.text()) == (FOUR_ISLES, "Amber")
    QTest.keyClicks(page.districts.island, "E")
    maker.use(page.districts.values.button(7))
    assert page.session.selected.value == 7
    maker.keys("3")
    assert (page.session.selected.island, page.session.selected.value) == (Island.EARTH, 3)
    maker.use(page.districts.delete)
    assert not maker.draft.neighbours("amber")
    maker.use(page.tools[Tool.LINKS])
    maker.drag(maker.at(PLACES["kilns"]), maker.at(PLACES["willows"]))
    assert ("kilns", "willows") in maker.draft.bridges
    for box in (page.links.water, *page.links.sea.values()):
        maker.use(box)
    assert maker.draft.water_stays_open
    assert not set(map(frozenset, maker.draft.sea_neighbours)) & set(
        map(frozenset, FOUR_ISLES.sea_neighbours)
    )
    maker.use(page.name)
    for key in ("Ctrl+A", "Del", "Tab"):
        maker.keys(key)
    assert page.name.text() == maker.draft.name == "Mine"


def test_problems_are_listed_and_marked_and_lead_to_their_district(qtbot, maker):
    page = maker.begin()
    maker.click(maker.at(PLACES["saffron"]))
    maker.keys("P")
    qtbot.waitUntil(lambda: page.session.is_checked, timeout=60_000)
    assert "Saffron is a port" in maker.listed_problems()[0]
    assert not page.play.isEnabled()
    maker.keys("N")
    maker.type("Forge")
    assert maker.listed_problems()[1:] == ["More than one district is called Forge."]
    maker.use(page.tools[Tool.LINKS])
    problems = page.problems.list
    first = problems.visualRect(problems.model().index(0, 0)).center()
    maker.click(problems.viewport().mapTo(maker.window, first))
    assert (page.session.tool, page.session.selected.id) == (Tool.DISTRICTS, "saffron")
    mark = page.canvas.to_widget(PLACES["forge"]) + QPointF(-22, -9)
    colour = page.canvas.grab().toImage().pixelColor(mark.toPoint())
    assert (colour.red() > 180, colour.green() < 90) == (True, True)


def test_a_full_map_takes_no_more_districts(maker):
    draft = FOUR_ISLES
    while len(draft.districts) < MOST_DISTRICTS:
        draft = map_edits.with_new_district(draft, Island.FIRE, (600, 400))
    maker.begin(draft)
    maker.click(maker.at((130, 850)))
    assert maker.draft == draft
    assert "at most 36 districts" in maker.window.notice.text


def test_an_unfinished_map_is_saved_reopened_copied_deleted_and_brought_back(maker):
    start = maker.open_start_page()
    maker.use(start.new_maps[0])
    maker.click(maker.at((600, 400)))
    maker.wait(1000)
    (file,), draft = map_files(), maker.draft
    assert read_draft(file).draft == draft
    maker.window.preferences.change(language="de")
    assert (maker.draft, maker.page.undo.isEnabled()) == (draft, True)
    maker.window.preferences.change(language="en")
    maker.use(maker.page.back)
    maker.use((start := maker.page).open)
    assert (maker.draft, maker.page.undo.isEnabled()) == (draft, True)
    maker.use(maker.page.back)
    maker.use(start.copy)
    assert (maker.draft.name, maker.draft.districts) == ("Copy of My map", draft.districts)
    maker.use(maker.page.back)
    maker.use(start.delete)
    assert map_files() == []
    maker.use(start.restore)
    assert read_draft(file).draft == draft


def test_a_file_that_was_typed_by_hand_stays_as_it_is(maker):
    maps_folder().mkdir(parents=True)
    typed = "// Our board\n" + json.dumps(FOUR_ISLES.dump())
    (file := maps_folder() / "mine.map.json").write_text(typed)
    maker.use(maker.open_start_page().open)
    maker.click(maker.at(PLACES["forge"]))
    maker.keys("7")
    maker.wait(1000)
    (new,) = set(map_files()) - {file}
    assert (file.read_text(), read_draft(new).draft) == (typed, maker.draft)
    assert new.name in maker.window.notice.text


def test_an_exported_map_brings_its_photo_to_another_computer(maker, screenshot, tmp_path):
    page = maker.begin()
    drop(maker.window, screenshot)
    maker.keys("Return")
    page.export_to(archive := tmp_path / "mine.map.zip")
    (pictures_folder() / maker.draft.photo.picture).unlink()
    maker.open_start_page()
    drop(maker.window, archive)
    assert maker.draft.districts == FOUR_ISLES.districts
    assert find_picture(maker.draft.photo.picture) is not None


def test_the_new_islands_in_the_form_are_copied_and_come_back_to_it(qtbot, maker):
    maker.window.show_form("utopia")
    form = maker.page
    picker = open_picker(form, "New islands")
    shown = loaded(qtbot, picker.loader)
    maker.use(picker.editor)
    maker.use(maker.page.copies[-1])
    maker.use(maker.page.play)
    assert maker.page is form
    chosen = loaded(qtbot, form.options.loader)
    assert (chosen.name, chosen.districts) == ("Copy of New Islands", shown.districts)


def test_the_map_of_the_open_game_can_be_copied(maker):
    state = new_game("utopia", players=2, map="random", seed=3)
    maker.window.begin(Match(state))
    maker.use(maker.open_start_page().copies[-1])
    assert maker.draft.districts == state.table.board.map.districts
    assert maker.draft.name == "Copy of New Islands"


@pytest.mark.parametrize("on_start_page", [True, False])
def test_a_bad_photo_or_map_is_refused_and_nothing_is_lost(
    maker, screenshot, tmp_path, monkeypatch, on_start_page
):
    page = maker.open_start_page() if on_start_page else maker.begin()
    whole = screenshot.read_bytes()
    bad = {
        "cut.png": (whole[: len(whole) // 2], "damaged or incomplete"),
        "phone.heic": (b"\0\0\0\x18ftypheic", "save it as JPEG or PNG"),
        "cut.map.json": (encode_map(FOUR_ISLES)[:900], "not valid JSON"),
        "large.map.json": (b'{"districts": []}' + b" " * 2**21, "larger than 1 MB"),
        "large.png": (whole, "megapixels"),
    }
    for name, (data, cause) in bad.items():
        if name == "large.png":
            monkeypatch.setattr(pictures, "MOST_PIXELS", 1000)
        (file := tmp_path / name).write_bytes(data)
        drop(maker.window, file)
        assert name in maker.window.notice.text
        assert cause in maker.window.notice.text
        assert (maker.page, page.findChild(CropSheet), file.read_bytes()) == (page, None, data)
    assert isinstance(page, MapStartPage) or maker.draft == FOUR_ISLES


def test_an_unplayable_map_that_is_opened_can_be_mended_in_the_editor(maker, tmp_path):
    broken = map_edits.changed(FOUR_ISLES, bridges=(), sea_neighbours=())
    (file := tmp_path / "broken.map.json").write_bytes(encode_map(broken))
    drop(maker.window, file)
    assert "cannot be played" in maker.window.notice.text
    maker.use(maker.window.notice.offer_button)
    assert isinstance(maker.page, MapEditorPage)
    assert "No street, bridge or sea route" in maker.listed_problems()[0]


@pytest.mark.parametrize("is_installed", [False, True])
def test_an_export_spares_the_typed_file_and_opening_that_again_offers_the_copy(
    maker, tmp_path, is_installed
):
    maps_folder().mkdir(parents=True)
    file = (maps_folder() if is_installed else tmp_path) / "mine.map.json"
    file.write_text(typed := "// Our board\n" + json.dumps(FOUR_ISLES.dump()))
    (workshop := maker.window.workshops.by_game["utopia"]).edit(file)
    maker.page.session.change_map(water_stays_open=True)
    workshop.document.flush()
    copy = workshop.document.file
    maker.page.export_to(file)
    assert file.read_text() == typed
    workshop.edit(file)
    assert f"are in {copy.name}" in maker.window.notice.text
    assert len({own.text for own in own_maps().values()}) == len(map_files())


def test_a_map_that_cannot_be_drawn_is_not_listed_as_fit_for_any_players():
    maps_folder().mkdir(parents=True)
    crowded = map_edits.with_district_moved(FOUR_ISLES, "forge", FOUR_ISLES.districts[0].place)
    (file := maps_folder() / "mine.map.json").write_bytes(encode_map(crowded))
    assert own_maps()[file].text == f"Mine\nOwn map, {len(crowded.districts)} districts"


def test_districts_get_no_red_mark_before_the_first_link_and_streets_are_to_be_checked(maker):
    page = maker.begin(map_edits.changed(FOUR_ISLES, streets=(), bridges=()))
    assert (bool(page.session.problems), page.session.marked) == (True, set())
    page.session.select("amber")
    assert "check its made-up value (keys 1–9)" in page.advice.text()
    maker.use(page.tools[Tool.LINKS])
    maker.use(page.links.link_all)
    assert page.session.marked
    assert page.advice.text().startswith("Check the streets")


def test_a_marker_leaves_a_photo_in_view_while_it_is_traced(maker):
    page = maker.begin()

    def covers_its_place():
        face = page.canvas.marker_of(maker.draft.districts[0])
        (image := QImage(60, 20, QImage.Format.Format_ARGB32)).fill(0)
        with QPainter(image) as painter:
            paint_layers(painter, Group(face.layers, 30, 10))
        return image.pixelColor(30, 10).alpha() > 0

    assert covers_its_place()
    keep_picture(picture := picture_of(small_board()))
    page.session.set_photo(small_board(), picture.id)
    assert not covers_its_place()
