"""The screens of the card editor."""

from collections.abc import Callable
from functools import partial

from boardgames.settlers.packs.editing import PACK, Entry
from boardgames.storage.folders import packs_folder
from boardgames.ui.settlers.workshop.editor import CardEditor
from tools.rig.window_driver import WindowDriver

_PACK = """
format = 2
name = { en = "Sea Folk", de = "Seevolk" }
deck = "sea-folk"
[[faction]]
name = { en = "Sea Folk", de = "Seevolk" }
style = "barbarian"
produces = "food, 4 workers, sword"
stores = "food"
[[card]]
name = { en = "Fish Market", de = "Fischmarkt" }
kind = "action"
colours = "red, purple"
cost = "2 wood, stone"
deal = "gold"
copies = 3
pay = "worker, food"
effect = { do = "choose", options = ["2 vp", ["gold", "steal"]] }
[[card]]
name = { en = "Harbour Light", de = "Hafenfeuer" }
kind = "feature"
cost = "2 stone, house"
deal = "vp"
copies = [{}, { deal = "worker" }]
bonus = { do = "gain", goods = "vp", per = "red", cap = 6 }
when = { on = "build", of = "red" }
effect = "vp, worker"
[[card]]
name = { en = "Tide Mill", de = "Flutmühle" }
deck = "common"
kind = "production"
cost = "2 wod"
usses = 2
pay = "worker"
effect = { do = "sift", draw = 9 }
"""


def _show(entry: Entry, driver: WindowDriver) -> CardEditor:
    packs_folder().mkdir(parents=True, exist_ok=True)
    (file := packs_folder() / "sea-folk.toml").write_text(_PACK, encoding="utf-8")
    driver.window.workshops.by_game["settlers"].edit(file)
    file.unlink()  # The other screens are drawn without packs.
    editor = driver.window.page
    assert isinstance(editor, CardEditor)
    editor.pack.choose(entry)
    return editor


EDITOR_SCREENS: dict[str, Callable[[WindowDriver], object]] = {
    "editor-action": partial(_show, Entry("card", 0)),
    "editor-mistakes": partial(_show, Entry("card", 2)),
}
MORE_EDITOR_SCREENS: dict[str, Callable[[WindowDriver], object]] = {
    "editor-feature": partial(_show, Entry("card", 1)),
    "editor-faction": partial(_show, Entry("faction", 0)),
    "editor-pack": partial(_show, PACK),
    "editor-pictures": lambda driver: _show(Entry("card", 0), driver).choose_picture(),
}
