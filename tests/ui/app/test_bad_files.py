"""One bad save or pack keeps neither the shelf nor the form from opening."""

import os

import pytest

import boardgames
from boardgames.storage.folders import games_folder, packs_folder
from tests.ui.app.test_game_options import PACK
from tests.ui.positions import prince_to_move

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs pipes, links and odd names")


def fill_with_bad_files(folder, suffix):
    def named(stem):
        return folder / f"{stem}{suffix}"

    folder.mkdir(parents=True, exist_ok=True)
    named("garbage").write_bytes(bytes(range(256)))
    named("two\nlines <b>&").touch()
    named("closed").touch(mode=0)
    named("folder").mkdir()
    os.mkfifo(named("pipe"))
    named("broken").symlink_to("nowhere")
    named("loop").symlink_to(named("loop"))
    named("endless").symlink_to("/dev/zero")
    with named("huge").open("wb") as sparse:
        sparse.truncate(2**31)
    for time in (-(2**31), 2**33):
        named(time).touch()
        os.utime(named(time), (time, time))
    if os.uname().sysname == "Linux":
        named("Latin-1 \udce9").touch()


def fault(*_arguments):
    raise RecursionError


def entries(qtbot, window):
    window.show_shelf()
    model = window.shelf.saved
    qtbot.waitUntil(lambda: all(game.is_read for game in model.games), timeout=30_000)
    window.grab()
    return [model.index(row).data().splitlines() for row in range(model.rowCount())]


def test_the_shelf_lists_the_good_save_among_the_bad(qtbot, window):
    fill_with_bad_files(games_folder(), ".boardgame")
    boardgames.save(boardgames.Match(prince_to_move()), games_folder() / "good.boardgame")
    listed = entries(qtbot, window)
    assert {len(entry) for entry in listed} == {3}
    titles = [title for title, _name, _date in listed]
    assert titles.count("A file that cannot be read") == len(titles) - 1 >= 6
    for file in games_folder().iterdir():
        if file.stem != "good":
            window.open(file)
            assert (window.table, window.notice.text[:6]) == (None, "Cannot")


def test_a_save_that_raises_the_unforeseen_is_listed_and_logged(qtbot, window, monkeypatch, caplog):
    games_folder().mkdir()
    (games_folder() / "odd.boardgame").touch()
    monkeypatch.setattr("boardgames.storage.save_index.peek", fault)
    assert entries(qtbot, window)[0][:2] == ["A file that cannot be read", "odd.boardgame"]
    assert "RecursionError" in caplog.text


def test_the_form_offers_the_good_pack_among_the_bad(player, window):
    fill_with_bad_files(packs_folder(), ".toml")
    (packs_folder() / "sea.toml").write_text(PACK)
    window.show_form("settlers")
    assert [path.name for path in window.page.options.packs] == ["deep-roots.toml", "sea.toml"]
    player.push_button("Start")
    assert window.table is not None


def test_a_pack_that_raises_the_unforeseen_leaves_the_form_usable(player, window, monkeypatch):
    packs_folder().mkdir()
    (packs_folder() / "sea.toml").write_text(PACK)
    monkeypatch.setattr("boardgames.settlers.game.Settlers.check_pack", fault)
    window.show_form("settlers")
    player.push_button("Start")
    assert window.table is not None
