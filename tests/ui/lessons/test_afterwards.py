"""What a lesson leaves behind, and what it does not."""

import pytest

from boardgames import new_game
from boardgames.games import GAMES
from boardgames.lessons.progress import dictated_moves
from tests.lessons.following import lesson_at


@pytest.mark.parametrize("game", GAMES)
def test_only_the_moves_of_the_lesson_count_as_dictated(game):
    match = lesson_at(game)
    length = len(match.history)
    match.play(match.state.legal_moves()[0])
    assert dictated_moves(match) == length
    match.lesson = None  # as in a game that has branched from it
    assert dictated_moves(match) == length


def test_the_review_judges_only_what_was_played_after_the_lesson(learner, window):
    match = lesson_at("utopia")
    window.begin(match)
    learner.shortcut("Ctrl+R")
    assert not learner.view.guide.review.has_decided(0)
    match = lesson_at("utopia", 1)
    match.play("draw surprise guest")
    window.begin(match)
    learner.shortcut("Ctrl+R")
    assert learner.view.guide.review.has_decided(0)


@pytest.mark.parametrize("by_the_shelf", [False, True])
def test_the_form_starts_from_the_game_before_the_lesson(learner, window, by_the_shelf):
    learner.sit_down(new_game("utopia", players=2, seed=1)).shortcut("Ctrl+W")
    learner.begin("utopia")
    if by_the_shelf:
        learner.shortcut("Ctrl+W")
    learner.shortcut("Ctrl+N")
    assert (window.page.counts.checkedId(), window.page.free_undo.isChecked()) == (2, False)
