"""A puzzle's nudge and answer on the table, and the puzzle that a review offers."""

import pytest

from boardgames.core.scenario import Kind
from boardgames.scenarios.files import read_scenario, shipped_files
from boardgames.scenarios.judging import judge
from boardgames.ui.pages.review import ReviewPage
from boardgames.ui.table.scenario_art import CardButton
from boardgames.ui.table.scene import SceneLayer
from tests.puzzles.samples import GATHER, gathering, three_maya

pytestmark = pytest.mark.usefixtures("no_animation")


def note(player):
    return " ".join(player.words(SceneLayer.HINT))


def make(player, *moves):
    for wanted in moves:
        player.make(next(move for move in player.match.state.legal_moves() if str(move) == wanted))


@pytest.fixture
def solver(player):
    player.window.scenarios.start(gathering(), is_briefed=True)
    return player


def test_the_nudge_is_free_and_the_answer_starts_over_and_is_followed_to_the_goal(solver, bots):
    make(solver, "recall maya from vines")
    solver.shortcut("H, H")
    bots.work()
    assert "Which people can gather?" in note(solver)
    assert (solver.match.hinted, len(solver.played)) == (False, 1)

    solver.shortcut("H")
    assert "The tempting line" in note(solver)
    assert (solver.match.hinted, solver.played) == (True, [])
    assert solver.words(SceneLayer.ARROWS)[:3] == ["1", "2", "3"]
    make(solver, "recall maya from vines")
    assert "no longer follow the answer" in note(solver)
    solver.shortcut("Ctrl+Z")
    make(solver, GATHER[0])
    solver.push_button("Nudge")
    solver.push_button("Answer")
    assert (len(solver.played), solver.words(SceneLayer.ARROWS)[:2]) == (1, ["2", "3"])
    make(solver, *GATHER[1:3])
    assert (judge(solver.match).is_solved, note(solver)) == (True, "")
    assert "Your key step: Build a Maya monument" in " ".join(solver.words(SceneLayer.NOTE))


def test_a_long_answer_is_shown_whole_and_played_from_the_list_of_moves(player, window, bots):
    window.scenarios.start(
        read_scenario(shipped_files(Kind.PUZZLE, "settlers")[23]), is_briefed=True
    )
    player.push_button("Answer")
    bots.work()
    steps = player.controller.hint.advice.instructions
    assert all(step.text in note(player) for step in steps)
    make(player, "exchange workers for stone")
    panel = window.table.words_panel
    player.shortcut("F2")
    assert "Build Duck Pond." in [row.text for row in panel.list.contents.rows]
    for _step in steps[1:]:
        panel.turn_to(moves=True)
        player.shortcut("Down, Return")
    assert judge(player.match).is_solved


def test_a_failure_says_by_how_much_and_offers_the_answer(solver, bots):
    make(solver, "recall maya from vines", "end turn")
    assert "That is 3 points short of the goal." in solver.words(SceneLayer.NOTE)
    solver.click(CardButton("Answer"))
    bots.work()
    assert "The key is step 3." in note(solver)
    assert (solver.match.hinted, solver.played) == (True, [])


def test_the_review_of_a_failure_counts_as_seeing_the_answer(solver):
    make(solver, "end turn")
    match = solver.match
    solver.shortcut("Ctrl+R")
    assert match.hinted


def test_the_review_offers_a_missed_win_without_showing_it(player, bots):
    player.sit_down(three_maya((46, 45, 0)))
    make(player, "end turn")
    player.shortcut("Ctrl+R")
    while bots.work():
        pass
    assert isinstance(player.window.page, ReviewPage)
    page = " ".join(player.words(*SceneLayer))
    assert ("could have won in round 1" in page, "Amber" in page) == (True, False)
    player.click("Try it as a puzzle")
    player.shortcut("Esc")
    make(player, *GATHER)
    assert judge(player.match).is_solved
