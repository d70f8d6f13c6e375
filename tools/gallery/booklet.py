"""The booklet of challenges and puzzles, and the shelf of a player who is well into them."""

from boardgames.core.scenario import Kind
from boardgames.games import GAMES
from boardgames.scenarios.files import id_of, read_scenario, shipped_files
from boardgames.storage.files import make_folder, write_entries
from boardgames.storage.folders import progress_file
from boardgames.storage.progress import FORMAT
from boardgames.ui.pages.table_preview import TablePreview
from tools.rig.window_driver import WindowDriver

_STARS = [1, 2, 3], [1, 2], [1, 2, 3], [1], [1, 3]
_SOLVED = 12


def write_progress() -> None:
    entries: dict[str, object] = {"format": FORMAT}
    for game in GAMES:
        for file, stars in zip(shipped_files(Kind.CHALLENGE, game), _STARS, strict=False):
            entries[id_of(file)] = {"stars": stars}
        for number, file in enumerate(shipped_files(Kind.PUZZLE, game)[:_SOLVED]):
            entries[id_of(file)] = {"solved": True, "helped": number % 5 == 3}
    make_folder(progress_file().parent)
    write_entries(progress_file(), entries)


def booklet(game: str, kind: Kind, driver: WindowDriver) -> None:
    """Show a booklet in which the first challenge without a star is under way."""
    write_progress()
    if kind is Kind.CHALLENGE:
        driver.window.scenarios.start(read_scenario(shipped_files(kind, game)[len(_STARS)]))
        driver.window.show_shelf()
    driver.window.booklets.show(game, kind)
    for preview in driver.window.findChildren(TablePreview):
        preview.lay_out()
