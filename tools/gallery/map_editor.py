"""The screens of the map editor."""

from PySide6.QtCore import QSize

from boardgames.storage.folders import maps_folder
from boardgames.storage.pictures import keep_picture
from boardgames.ui.render.art import render_art
from boardgames.ui.render.cache import disk_cache
from boardgames.ui.render.own_pictures import picture_of
from boardgames.ui.utopia.board_art import STANDARD_BOARD
from boardgames.ui.utopia.map_display import MapLoader
from boardgames.ui.utopia.map_editor.page import MapEditorPage
from boardgames.ui.utopia.map_editor.session import Tool
from boardgames.ui.utopia.map_editor.workshop import UtopiaWorkshop
from boardgames.utopia import map_edits
from boardgames.utopia.map import MapDraft, standard_map
from boardgames.utopia.map_files import encode_map
from tools.rig.window_driver import WindowDriver

_PHOTO_SIZE = QSize(727, 491)
_POLL_MS = 50


def start_page(driver: WindowDriver) -> None:
    maps_folder().mkdir(parents=True, exist_ok=True)
    for draft in (map_edits.copy_of(standard_map(), "Grandma’s board"), _half_traced()):
        (maps_folder() / f"{draft.id}.map.json").write_bytes(encode_map(draft))
    driver.window.workshops.show("maps")
    while not all(loader.map for loader in driver.window.findChildren(MapLoader)):
        driver.wait(_POLL_MS)


def empty(driver: WindowDriver) -> None:
    _editor(map_edits.empty_map("My map"), driver)


def districts(driver: WindowDriver) -> None:
    draft = map_edits.copy_of(standard_map(), "Grandma’s board")
    draft = map_edits.with_district_changed(draft, "saffron", port=True)
    _editor(draft, driver).session.select("saffron")


def links(driver: WindowDriver) -> None:
    page = _editor(map_edits.copy_of(standard_map(), "Grandma’s board"), driver)
    page.session.choose_tool(Tool.LINKS)
    page.session.select("vines")
    page.canvas.setFocus()
    driver.keys("Up")


def tracing(driver: WindowDriver) -> None:
    session = _editor(_half_traced(), driver).session
    image = render_art(STANDARD_BOARD, _PHOTO_SIZE, disk_cache())
    keep_picture(photo := picture_of(image))
    session.set_photo(image, photo.id)
    session.choose_tool(Tool.PHOTO)


def cropping(driver: WindowDriver) -> None:
    page = _editor(map_edits.empty_map("My board"), driver)
    page.take_photo(render_art(STANDARD_BOARD, _PHOTO_SIZE, disk_cache()))


def _half_traced() -> MapDraft:
    draft = map_edits.copy_of(standard_map(), "My board")
    return map_edits.editable(map_edits.changed(draft, districts=draft.districts[:14], bridges=()))


def _editor(draft: MapDraft, driver: WindowDriver) -> MapEditorPage:
    workshop = driver.window.workshops.by_game["utopia"]
    assert isinstance(workshop, UtopiaWorkshop)
    workshop.begin(draft)
    page = driver.window.page
    assert isinstance(page, MapEditorPage)
    page.session.check_now()
    return page
