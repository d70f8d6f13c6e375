"""Looking at a saved copy of a running game puts the Hints mark on that game."""

import pytest

from boardgames import Match, load, save
from boardgames.core.seats import seat_players
from boardgames.storage.results import ResultStore
from boardgames.storage.save_index import saved_games
from boardgames.ui.app.main_window import MainWindow
from tests.ui.positions import STEP_TO_KILNS, last_turn


def play(window, move):
    legal = window.session.match.state.legal_moves()
    window.session.play([next(each for each in legal if str(each).startswith(move))])
    window.session.flush()


def shelf_marks():
    return [load(game.path).hinted for game in saved_games()]


@pytest.fixture
def copy(window, tmp_path):
    """Open a game that Red can end in this turn, and return a named save of it."""
    state = last_turn(princes={0: {"amber": "greek"}}, hands={0: "greek greek"})
    window.begin(match := Match(state, seat_players(["human", "easy", "easy"])))
    play(window, STEP_TO_KILNS)
    save(match, file := tmp_path / "copy.boardgame")
    return file


def play_on_in(file, *, to_the_end):
    match = load(file)
    match.play("end turn" if to_the_end else "raise greek")
    assert match.state.is_over == to_the_end
    save(match, file)


def test_reviewing_a_copy_marks_the_game_on_the_table_but_not_the_copy(window, copy):
    window.show_review(copy)
    assert (window.session.match.hinted, shelf_marks(), load(copy).hinted) == (True, [True], False)


def test_reviewing_a_copy_marks_the_game_on_the_shelf(window, copy):
    window.show_shelf()
    window.show_review(copy)
    assert shelf_marks() == [True]


def test_reviewing_a_copy_marks_the_game_in_another_window_and_its_result(qtbot, window, copy):
    qtbot.addWidget(other := MainWindow())
    other.show_review(copy)
    play(window, "end turn")
    qtbot.waitUntil(lambda: shelf_marks() == [True], timeout=30_000)
    window.results.flush()
    assert [result.hinted for result in ResultStore(pytest.fail).record([]).values()] == [True]


def test_a_file_that_was_reviewed_is_marked_when_it_is_played_on(qtbot, window, copy):
    window.show_shelf()
    saved_games()[0].path.unlink()
    window.show_review(copy)
    window.open(copy)
    play(window, "raise greek")
    qtbot.waitUntil(lambda: shelf_marks() == [True], timeout=30_000)


@pytest.mark.parametrize("show", ["show_review", "show_timeline"])
@pytest.mark.parametrize("to_the_end", [False, True])
@pytest.mark.parametrize("on_shelf", [False, True])
def test_a_copy_that_has_gone_further_marks_the_game(window, copy, show, to_the_end, on_shelf):
    play_on_in(copy, to_the_end=to_the_end)
    if on_shelf:
        window.show_shelf()
    getattr(window, show)(copy)
    assert shelf_marks() == [True]


def test_the_timeline_of_a_copy_that_shows_nothing_new_marks_nothing(window, copy):
    window.show_timeline(copy)
    window.pages.pop()
    play(window, "raise greek")
    assert (window.session.match.hinted, shelf_marks()) == (False, [False])


def test_reviewing_an_early_copy_does_not_mark_a_finished_game(window, copy):
    play(window, "end turn")
    window.show_review(copy)
    assert (window.session.match.hinted, shelf_marks()) == (False, [False])


def test_reviewing_another_game_marks_nothing(window, copy):
    other = load(copy)
    other.identity = "another"
    save(other, copy)
    window.show_review(copy)
    assert (window.session.match.hinted, shelf_marks()) == (False, [False])
