"""Opening a timeline, and leaving it. Neither a save nor a waiting game ever changes."""

import json

import pytest

import boardgames
from boardgames.storage.shelf import saved_games
from boardgames.ui.render.large_art import large_art
from tests.ui.scenes import last_turn, prince_to_move
from tests.ui.timeline.viewer import SAVES, played


def test_the_game_waits_beneath_its_timeline(viewer, player, bots, window):
    player.sit_down(prince_to_move()).animate()
    player.click("End turn")
    assert viewer.press("Ctrl+T").place == 1
    viewer.press("Home", "Ctrl+Z", "Space")
    assert (bots.answer(), player.played) == (False, ["end turn"])
    player.push_button("Back")
    assert (window.page, player.leftovers(), bots.answer()) == (window.table, [], True)
    assert not any(player.match.marks)


def test_the_shelf_steps_through_its_games_and_is_returned_to(viewer, player, window):
    window.begin(played("utopia", "human", moves=20))
    window.show_shelf()
    [saved] = saved_games()
    before = saved.path.read_bytes()
    player.push_button("Timeline")
    assert viewer.place == 20
    viewer.press("Left", "Esc")
    assert (window.page, saved.path.read_bytes()) == (window.shelf, before)


def test_the_result_leads_to_it(viewer, player):
    player.sit_down(last_turn()).click("End turn")
    player.click("Look back")
    player.click("Timeline")
    assert viewer.press("Right").told.startswith("Red wins.")
    viewer.press("Esc")
    assert player.buttons() == ["Play again", "Shelf", "Look back", "See the board"]


@pytest.mark.parametrize("name", ["utopia-finished", "settlers-mid-choice"])
def test_any_file_is_shown_and_played_on_without_being_changed(viewer, player, window, name):
    file = SAVES / f"{name}.boardgame"
    before = file.read_bytes()
    window.step_through(file)
    assert (window.table, saved_games()) == (None, [])
    viewer.press("End")
    if viewer.page.replay.position.is_over:
        player.push_button("Play on from here")
        assert window.table is None
        viewer.press("Left")
    then = viewer.page.replay.position
    player.push_button("Play on from here")
    assert (window.page, player.match.state.view(None)) == (window.table, then.view(None))
    window.show_shelf()
    [saved] = saved_games()
    assert (boardgames.load(saved.path).known_deal, file.read_bytes()) == (True, before)


def test_a_file_that_cannot_be_read_gets_one_line(window, tmp_path):
    (tmp_path / "torn.boardgame").write_text("{")
    window.step_through(tmp_path / "torn.boardgame")
    assert (window.page, "torn.boardgame" in window.notice.text) == (window.shelf, True)


def test_a_lost_history_is_named(viewer, window, tmp_path):
    boardgames.save(played("utopia", "human", moves=20), file := tmp_path / "lost.boardgame")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"moves": ["nonsense"]}))
    window.step_through(file)
    assert viewer.told.startswith("The moves of this game are lost.")


def test_a_game_without_moves_takes_every_key(viewer, player, window):
    player.sit_down(prince_to_move())
    viewer.press("Ctrl+T", "Right", "Left", "Down", "Up", "PgDown", "PgUp", "End", "Space")
    window.grab()
    assert (viewer.place, viewer.told) == (0, "This game holds no moves to look back on.")


def test_its_table_and_the_larger_one_beneath_do_not_vie_for_the_board(viewer, player, window):
    player.sit_down(prince_to_move()).view.stage.sharpen()
    arrivals = []

    def count():
        arrivals.append(True)
        if len(arrivals) > 5:
            window.overlays.close()
            window.table.view.stage.put_away()

    viewer.press("Ctrl+T")
    large_art().arrived.connect(count)
    player.view.stage.sharpen()
    large_art().arrived.disconnect(count)
    assert len(arrivals) <= 2


@pytest.mark.parametrize("keys", ["Ctrl+T", "Ctrl+R"])
def test_no_drawing_is_left_on_the_easel_of_an_overlay(player, window, keys):
    player.sit_down(prince_to_move())
    window.resize(1300 + ord(keys[-1]), 777)  # no picture is in stock at this size
    player.shortcut(keys)
    easel = player.view.stage._easel
    assert not easel.is_done
    window.overlays.go_back()
    assert easel.is_done
