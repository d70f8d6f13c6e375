"""How the shelf offers the lessons."""

from PySide6.QtCore import Qt

from boardgames import new_game


def offered(window, game):
    buttons = window.shelf.offers[game]
    return [buttons.first.text(), buttons.second.text()]


def test_a_new_player_is_offered_the_lesson_first(learner, window):
    assert offered(window, "utopia") == offered(window, "settlers") == ["Lesson", "New game"]
    learner.qtbot.keyClick(window.shelf.offers["settlers"].first, Qt.Key.Key_Space)
    assert (learner.match.lesson, learner.page.heading) == ("settlers", "Step 1 of 15")
    window.show_shelf()
    assert offered(window, "settlers") == ["Continue lesson", "New game"]


def test_after_its_end_the_lesson_comes_second(learner, window):
    learner.begin("utopia", None).click_on_card("Play on")
    window.show_shelf()
    assert offered(window, "utopia") == ["New game", "Lesson"]
    assert offered(window, "settlers") == ["Lesson", "New game"]


def test_after_a_game_the_lesson_comes_second(learner, window):
    learner.sit_down(new_game("utopia", seed=1))
    window.show_shelf()
    assert offered(window, "utopia") == ["New game", "Lesson"]
    learner.push_button("Lesson")
    window.show_shelf()
    assert offered(window, "utopia") == ["New game", "Continue lesson"]


def test_a_lesson_is_marked_as_that_and_nothing_else(window):
    window.begin_lesson("utopia")
    window.show_shelf()
    assert window.shelf.saved.index(0).data().splitlines()[0].endswith("· lesson")
