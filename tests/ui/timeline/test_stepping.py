"""Stepping through a game, by keys, mouse and screen reader."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

from boardgames.ui.table.stage import Sheet
from boardgames.ui.timeline.course import Stride
from boardgames.ui.timeline.parts import Disc
from tests.ui.app.test_labels import unreadable
from tests.ui.legibility import SMALLEST_TEXT
from tests.ui.player import LEFT, type_sizes
from tests.ui.scenes import PRINCE, prince_to_move, random_match
from tests.ui.timeline.viewer import GAMES, played
from tools.gallery.positions import positions

KEYS = ["Left", "Right", "Right", "Up", "Down", "Down", "PgUp", "PgDown", "Home", "End", "Space"]


def disc(viewer, name):
    return next(d for d in viewer.page.findChildren(Disc) if d.accessibleName().startswith(name))


def under_the_bar(viewer, player):
    camera, bar = player.view.stage.camera, QRectF(viewer.page.bar.geometry())
    corner, far = camera.to_table(bar.topLeft()), camera.to_table(bar.bottomRight())
    covered = QRectF(QPointF(*corner), QPointF(*far)).adjusted(0, 1, 0, 0)
    return [key for key, sprite in player.sprites().items() if sprite.bounds.intersects(covered)]


def test_each_key_and_its_button_take_the_same_step(viewer, qtbot):
    course = viewer.open(played("utopia", "human")).page.replay.course
    assert (viewer.place, viewer.told) == (0, "The table before the first move.")
    here = next(last - 2 for first, last, _colour in course.turns()[30:] if last - first > 3)
    steps = {
        ("Home", "To the start"): 0,
        ("PgUp", "A round back"): course.before(here, Stride.ROUND),
        ("Up", "A turn back"): course.before(here, Stride.TURN),
        ("Left", "A move back"): here - 1,
        ("Right", "A move forward"): here + 1,
        ("Down", "A turn forward"): here + 2,
        ("PgDown", "A round forward"): course.after(here, Stride.ROUND),
        ("End", "To the end"): course.end,
    }
    for (key, name), place in steps.items():
        viewer.slider.setValue(here)
        assert viewer.press(key).place == place
        viewer.slider.setValue(here)
        qtbot.mouseClick(disc(viewer, name), LEFT)
        assert (viewer.place, viewer.slider.hasFocus()) == (place, True)


@pytest.mark.parametrize("game", GAMES)
def test_wherever_the_keys_lead_the_table_equals_a_fresh_drawing(viewer, player, game):
    viewer.open(played(game, "human"))
    player.animate()
    dice, seat = Random(game), 0
    for _round in range(6):
        for key in dice.choices(KEYS, k=3):
            viewer.press(key)
            player.pass_time(dice.choice([1, 120]))
            player.pass_time(dice.choice([1, 300]))
        if viewer.page.replay.is_playing:
            viewer.press("Space")
        player.settle()
        assert viewer.leftovers(seat) == []
        seat = dice.randrange(2)
        assert viewer.press(str(seat + 1)).leftovers(seat) == []


def test_a_step_forward_has_its_beats_and_a_step_back_has_none(viewer, player):
    viewer.open(played("utopia", "human"))
    player.animate()
    viewer.press("Right")
    assert any(player.pass_time(100) and player.sprites(Sheet.FLIGHTS) for _frame in range(20))
    assert viewer.told.startswith("Blue draws a surprise")
    assert (viewer.press("Left").place, player.pass_time(1), viewer.leftovers(0)) == (0, False, [])


def test_steps_in_quick_succession_all_count(viewer, player):
    course = viewer.open(played("utopia", "human")).page.replay.course
    viewer.press("PgDown", "PgDown")
    start = viewer.place
    player.animate()
    viewer.press(*["Down"] * 8)
    player.settle()
    assert viewer.place == [last for _f, last, _c in course.turns() if last > start][7]


def test_space_plays_to_the_end_pauses_and_starts_over(viewer, player):
    viewer.open(played("utopia", "human", moves=6)).press("Space")
    player.pass_time(1000)
    assert (viewer.press("Space").place, player.pass_time(1000)) == (2, False)
    viewer.press("Space")
    player.settle()
    assert (viewer.place, viewer.leftovers(0), disc(viewer, "Play the").isVisible()) == (
        6,
        [],
        True,
    )


def test_it_pauses_under_another_page(viewer, player, window):
    viewer.open(played("utopia", "human")).press("Space")
    window.overlays.lay(QWidget(), again=lambda: None)
    assert (viewer.place, player.pass_time(1000), viewer.leftovers(0)) == (1, False, [])


def test_the_peg_follows_the_pointer_and_stops_the_play(viewer, qtbot):
    slider = viewer.open(played("settlers", "human")).press("Space").slider
    qtbot.mousePress(slider, LEFT, pos=slider.rect().center())
    assert abs(viewer.place - slider.maximum() / 2) <= 1
    assert (viewer.page.replay.is_playing, viewer.leftovers(0)) == (False, [])
    qtbot.mouseMove(slider, QPoint(slider.width() + 50, 0))
    qtbot.mouseRelease(slider, LEFT)
    assert viewer.place == slider.maximum()


def test_a_piece_has_its_tip_until_the_table_changes_and_cannot_be_moved(viewer, player):
    player.sit_down(prince_to_move())
    viewer.press("Ctrl+T")
    player.rest_on(PRINCE)
    viewer.press("Home")
    assert not player.sprites(Sheet.TIP)
    player.lift(PRINCE)
    assert (player.view.handling.carried, player.glowing()) == (None, set())
    player.let_go()


def test_a_question_in_mid_action_is_laid_out_for_its_player_only(viewer, player):
    match = played("settlers", "human")
    presenter = viewer.open(match).page.replay.presenter
    place, seat = next(
        (n, move.seat)
        for n, move in enumerate(match.history)
        if move.before.mid_action and presenter.choice(move.before.view(move.seat), None).props
    )
    viewer.slider.setValue(place)
    viewer.press(str(seat + 1))
    assert player.sprites(Sheet.PROPS)
    viewer.press(str((seat + 1) % 4 + 1))
    assert not player.sprites(Sheet.PROPS)


def test_a_screen_reader_finds_a_slider_and_hears_each_move(viewer, heard):
    viewer.open(played("utopia", "human"))
    heard()
    slider = QAccessible.queryAccessibleInterface(viewer.slider)
    assert (slider.role(), slider.text(QAccessible.Text.Name)) == (slider.role().Slider, "Timeline")
    slider.valueInterface().setCurrentValue(8)
    assert (viewer.place, heard()) == (8, [viewer.told])
    assert slider.text(QAccessible.Text.Description).endswith(f"move 8 of 211\n{viewer.told}")


def test_tab_reaches_every_control_and_enter_presses_it(viewer, window):
    viewer.open(played("utopia", "human"))
    reached = {viewer.press("Tab").page.focusWidget() for _tab in range(20)}
    buttons = viewer.page.findChildren(QAbstractButton)
    assert reached == {viewer.slider, *buttons}
    assert all(button.text() or button.accessibleName() for button in buttons)
    disc(viewer, "Look from the seat of Blue").setFocus()
    assert viewer.press("Return", "Right").leftovers(1) == []
    assert viewer.place == 1
    viewer.press("Esc")
    assert window.page is window.table


def test_a_change_of_language_keeps_the_place_and_the_seat(viewer, window, speak):
    english = viewer.open(played("utopia", "human")).press("Right", "2").told
    speak("de")
    window.rebuild()
    assert (window.page, viewer.place, viewer.leftovers(1)) == (viewer.page, 1, [])
    assert viewer.told != english


def test_no_text_is_clipped_and_the_bar_covers_no_piece(viewer, player, window, each_language):
    window.resize(960, 600)
    shared_screen = played("utopia", "human", "human", moves=60)
    for match in (random_match(5, 1, moves=2000), shared_screen, played("settlers", "human")):
        course = viewer.open(match).page.replay.course
        QApplication.sendPostedEvents()
        by_length = sorted(range(course.end), key=lambda n: len(course.told(n, 0).text))
        for place in (by_length[0], by_length[len(by_length) * 9 // 10], by_length[-1]):
            viewer.slider.setValue(place)
            words = viewer.page.bar.words
            assert not unreadable(viewer.page)
            assert words.text().split() == viewer.told.split() or words.toolTip()
        assert min(size for _text, size in type_sizes(viewer.slider.track.group)) >= SMALLEST_TEXT
        assert not under_the_bar(viewer, player)
        assert viewer.slider.width() >= 300


@pytest.mark.parametrize("name", ["utopia-5-board", "utopia-3-hand", "settlers-4-empires"])
def test_the_table_above_the_bar_keeps_its_print_readable(viewer, player, window, name):
    window.resize(1280, 720)
    viewer.open(positions()[name].match())
    pictures = (sprite.picture.group for sprite in player.sprites().values())
    smallest = min(size for group in pictures for _text, size in type_sizes(group))
    assert smallest * player.view.stage.camera.scale >= SMALLEST_TEXT
    assert not under_the_bar(viewer, player)
