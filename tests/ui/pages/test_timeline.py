"""Tests of stepping through a game with the keys, the mouse and a screen reader."""

import json
from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

import boardgames
from boardgames.core.rng import Rng
from boardgames.storage.save_index import saved_games
from boardgames.ui.pages.replay import StepSize
from boardgames.ui.pages.timeline_widgets import RoundButton
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.screen_reader import GATHERING_MS
from tests.ui.app.test_labels import unreadable
from tests.ui.legibility import SMALLEST_TEXT
from tests.ui.pages.viewer import GAMES, SAVES, played
from tests.ui.player import LEFT, type_sizes
from tests.ui.positions import PRINCE, last_turn, prince_to_move, random_match
from tools.gallery.positions import positions
from tools.rig import clock

KEYS = ["Left", "Right", "Right", "Up", "Down", "Down", "PgUp", "PgDown", "Home", "End", "Space"]


def round_button(viewer, name):
    return next(
        d for d in viewer.page.findChildren(RoundButton) if d.accessibleName().startswith(name)
    )


def under_the_bar(viewer, player):
    camera, bar = player.view.scene.camera, QRectF(viewer.page.bar.geometry())
    corner, far = camera.to_table(bar.topLeft()), camera.to_table(bar.bottomRight())
    covered = QRectF(QPointF(*corner), QPointF(*far)).adjusted(0, 1, 0, 0)
    return [key for key, sprite in player.sprites().items() if sprite.bounds.intersects(covered)]


@pytest.mark.usefixtures("no_animation")
def test_each_key_and_its_button_take_the_same_step(viewer, qtbot):
    history = viewer.open(played("utopia", "human")).page.replay.history
    assert (viewer.move_number, viewer.move_text) == (0, "The table before the first move.")
    here = next(last - 2 for first, last, _colour in history.turns()[30:] if last - first > 3)
    steps = {
        ("Home", "To the start"): 0,
        ("PgUp", "A round back"): history.before(here, StepSize.ROUND),
        ("Up", "A turn back"): history.before(here, StepSize.TURN),
        ("Left", "A move back"): here - 1,
        ("Right", "A move forward"): here + 1,
        ("Down", "A turn forward"): here + 2,
        ("PgDown", "A round forward"): history.after(here, StepSize.ROUND),
        ("End", "To the end"): history.end,
    }
    for (key, name), move_number in steps.items():
        viewer.slider.setValue(here)
        assert viewer.press(key).move_number == move_number
        viewer.slider.setValue(here)
        qtbot.mouseClick(round_button(viewer, name), LEFT)
        assert (viewer.move_number, viewer.slider.hasFocus()) == (move_number, True)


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


def test_a_step_forward_is_animated_and_a_step_back_is_not(viewer, player):
    viewer.open(played("utopia", "human"))
    player.animate()
    viewer.press("Right")
    assert any(player.pass_time(100) and player.sprites(SceneLayer.FLIGHTS) for _frame in range(20))
    assert viewer.move_text.endswith("from the bag.")
    assert (viewer.press("Left").move_number, player.pass_time(1), viewer.leftovers(0)) == (
        0,
        False,
        [],
    )


def test_steps_in_quick_succession_all_count(viewer, player):
    history = viewer.open(played("utopia", "human")).page.replay.history
    viewer.press("PgDown", "PgDown")
    start = viewer.move_number
    player.animate()
    viewer.press(*["Down"] * 8)
    player.settle()
    assert viewer.move_number == [last for _f, last, _c in history.turns() if last > start][7]


@pytest.mark.usefixtures("no_animation")
def test_space_plays_to_the_end_pauses_and_starts_over(viewer, player):
    viewer.open(played("utopia", "human", moves=6)).press("Space")
    player.pass_time(1000)
    assert (viewer.press("Space").move_number, player.pass_time(1000)) == (2, False)
    viewer.press("Space")
    player.settle()
    assert (
        viewer.move_number,
        viewer.leftovers(0),
        round_button(viewer, "Play the").isVisible(),
    ) == (
        6,
        [],
        True,
    )


@pytest.mark.usefixtures("no_animation")
def test_playback_pauses_under_another_page(viewer, player, window):
    viewer.open(played("utopia", "human")).press("Space")
    window.pages.push(QWidget)
    assert (viewer.move_number, player.pass_time(1000), viewer.leftovers(0)) == (1, False, [])


def test_the_slider_follows_the_pointer_and_stops_playback(viewer, qtbot):
    slider = viewer.open(played("settlers", "human")).press("Space").slider
    qtbot.mousePress(slider, LEFT, pos=slider.rect().center())
    assert abs(viewer.move_number - slider.maximum() / 2) <= 1
    assert (viewer.page.replay.is_playing, viewer.leftovers(0)) == (False, [])
    qtbot.mouseMove(slider, QPoint(slider.width() + 50, 0))
    qtbot.mouseRelease(slider, LEFT)
    assert viewer.move_number == slider.maximum()


def test_a_piece_has_its_tip_until_the_table_changes_and_cannot_be_moved(viewer, player):
    player.sit_down(prince_to_move())
    viewer.press("Ctrl+T")
    player.rest_on(PRINCE)
    viewer.press("Home")
    assert not player.sprites(SceneLayer.TIP)
    player.lift(PRINCE)
    assert (player.view.drag_and_drop.carried, player.glowing()) == (None, set())
    player.let_go()


def test_a_question_in_mid_action_is_laid_out_for_its_player_only(viewer, player):
    match = played("settlers", "human")
    presenter = viewer.open(match).page.replay.presenter
    move_number, seat = next(
        (n, move.seat)
        for n, move in enumerate(match.history)
        if move.before.mid_action and presenter.choice(move.before.view(move.seat), None).props
    )
    viewer.slider.setValue(move_number)
    viewer.press(str(seat + 1))
    assert player.sprites(SceneLayer.PROPS)
    viewer.press(str((seat + 1) % 4 + 1))
    assert not player.sprites(SceneLayer.PROPS)


def test_a_screen_reader_finds_a_slider_and_hears_each_move(viewer, window, heard):
    viewer.open(played("utopia", "human"))
    clock.ring_timers(window, GATHERING_MS)  # The table's greeting must not come later.
    heard()
    slider = QAccessible.queryAccessibleInterface(viewer.slider)
    assert (slider.role(), slider.text(QAccessible.Text.Name)) == (slider.role().Slider, "Timeline")
    slider.valueInterface().setCurrentValue(8)
    assert (viewer.move_number, heard()) == (8, [viewer.move_text])
    assert slider.text(QAccessible.Text.Description).endswith(f"move 8 of 211\n{viewer.move_text}")


def test_tab_reaches_every_control_and_enter_presses_it(viewer, window):
    viewer.open(played("utopia", "human"))
    reached = {viewer.press("Tab").page.focusWidget() for _tab in range(20)}
    buttons = viewer.page.findChildren(QAbstractButton)
    assert reached == {viewer.slider, *buttons}
    assert all(button.text() or button.accessibleName() for button in buttons)
    round_button(viewer, "See the table as Blue saw it").setFocus()
    assert viewer.press("Return", "Right").leftovers(1) == []
    assert viewer.move_number == 1
    viewer.press("Esc")
    assert window.page is window.table


def test_a_change_of_language_keeps_the_place_and_the_seat(viewer, window, speak):
    english = viewer.open(played("utopia", "human")).press("Right", "2").move_text
    speak("de")
    window.rebuild()
    assert (window.page, viewer.move_number, viewer.leftovers(1)) == (viewer.page, 1, [])
    assert viewer.move_text != english


def test_no_text_is_clipped_and_the_bar_covers_no_piece(viewer, player, window, each_language):
    window.resize(960, 600)
    shared_screen = played("utopia", "human", "human", moves=60)
    for match in (random_match(5, 1, moves=2000), shared_screen, played("settlers", "human")):
        history = viewer.open(match).page.replay.history
        QApplication.sendPostedEvents()
        by_length = sorted(range(history.end), key=lambda n: len(history.describe_move(n, 0).text))
        for move_number in (by_length[0], by_length[len(by_length) * 9 // 10], by_length[-1]):
            viewer.slider.setValue(move_number)
            words = viewer.page.bar.move_text
            assert not unreadable(viewer.page)
            assert words.text().split() == viewer.move_text.split() or words.toolTip()
        assert min(size for _text, size in type_sizes(viewer.slider.track.group)) >= SMALLEST_TEXT
        assert not under_the_bar(viewer, player)
        assert viewer.slider.width() >= 300


@pytest.mark.parametrize("name", ["utopia-5-board", "utopia-3-hand", "settlers-4-empires"])
def test_the_text_on_the_table_above_the_bar_stays_readable(viewer, player, window, name):
    window.resize(1280, 720)
    viewer.open(positions()[name].match())
    pictures = (sprite.picture.group for sprite in player.sprites().values())
    smallest = min(size for group in pictures for _text, size in type_sizes(group))
    assert smallest * player.view.scene.camera.scale >= SMALLEST_TEXT
    assert not under_the_bar(viewer, player)


SEATINGS = [
    pytest.param(["normal", "human"], 1, 1, id="alone"),
    pytest.param(["human", "human"], None, 0, id="shared screen"),
    pytest.param([], None, 0, id="computers"),
]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "seat", "host"), SEATINGS)
def test_no_key_reveals_another_hand(viewer, player, game, players, seat, host):
    viewer.open(played(game, *players, moves=70))
    assert not any(
        round_button.isCheckable() for round_button in viewer.page.findChildren(RoundButton)
    )
    for key in ("1", "2", "Up", "PgUp"):
        assert viewer.press(key).leftovers(seat, host) == []
        assert "Show my cards" not in player.words(*SceneLayer)
        assert not player.choice.gestures
        assert viewer.page.replay.position.to_move == seat or not player.sprites(SceneLayer.PROPS)


@pytest.mark.parametrize(("players", "seat", "host"), SEATINGS)
def test_descriptions_and_animations_get_no_secrets(viewer, monkeypatch, players, seat, host):
    match = played("settlers", *players, moves=60)
    secrets = {id(e) for move in match.history for e in move.events if e.seen_by(seat) != e}
    replay, frames, events = viewer.open(match).page.replay, [], []
    monkeypatch.setattr(replay, "_show_position", lambda: None)
    monkeypatch.setattr(replay.animator, "run", lambda shown, own: frames.extend(shown))
    monkeypatch.setattr(
        "boardgames.settlers.game.Settlers.describe_event",
        lambda _game, e, *_rest: events.append(e),
    )
    for move_number in range(60):
        replay.jump(move_number)
        replay.play_or_pause()
    assert secrets
    assert {(frame.view.seat, frame.host) for frame in frames} == {(seat, host)}
    assert all(e == e.seen_by(seat) for e in (*events, *(frame.event for frame in frames)))
    assert not secrets & set(map(id, events))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("players", "seat"), [(["normal", "human"], 1), (["human"] * 2, None)])
def test_playing_on_at_a_rivals_turn_deals_that_hand_anew(viewer, monkeypatch, game, players, seat):
    monkeypatch.setattr("boardgames.ui.pages.replay.fresh_seed", Rng.seeded(1).bits)
    match = played(game, *players, moves=90)
    replay = viewer.open(match).page.replay
    move_number = max(
        n
        for n, move in enumerate(match.history)
        if move.seat == 0 and len(move.before.hands[0]) > 2
    )
    viewer.slider.setValue(move_number)
    then, branches = match.position(move_number), [replay.branch() for _try in range(5)]
    assert any(branch.state.hands[0] != then.hands[0] for branch in branches)
    for branch in branches:
        assert (branch.state.view(seat), branch.history) == (then.view(seat), [])
        assert branch.known_deal


def test_the_game_waits_beneath_its_timeline(viewer, player, bots, window):
    player.sit_down(prince_to_move()).animate()
    player.click("End turn")
    assert viewer.press("Ctrl+T").move_number == 1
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
    assert viewer.move_number == 20
    viewer.press("Left", "Esc")
    assert (window.page, saved.path.read_bytes()) == (window.shelf, before)


def test_the_result_leads_to_the_timeline(viewer, player):
    player.sit_down(last_turn()).click("End turn")
    player.click("Look back")
    player.click("Timeline")
    assert viewer.press("Right").move_text.startswith("Red wins.")
    viewer.press("Esc")
    assert player.buttons() == ["Play again", "Shelf", "Look back", "See the board"]


@pytest.mark.parametrize("name", ["utopia-finished", "settlers-mid-choice"])
def test_any_file_is_shown_and_played_on_without_being_changed(viewer, player, window, name):
    file = SAVES / f"{name}.boardgame"
    before = file.read_bytes()
    window.show_timeline(file)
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


def test_a_file_that_cannot_be_read_gets_a_notice(window, tmp_path):
    (tmp_path / "torn.boardgame").write_text("{")
    window.show_timeline(tmp_path / "torn.boardgame")
    assert (window.page, "torn.boardgame" in window.notice.text) == (window.shelf, True)


def test_a_lost_history_is_named(viewer, window, tmp_path):
    boardgames.save(played("utopia", "human", moves=20), file := tmp_path / "lost.boardgame")
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"moves": ["nonsense"]}))
    window.show_timeline(file)
    assert viewer.move_text.startswith("The moves of this game are lost.")


def test_a_game_without_moves_takes_every_key(viewer, player, window):
    player.sit_down(prince_to_move())
    viewer.press("Ctrl+T", "Right", "Left", "Down", "Up", "PgDown", "PgUp", "End", "Space")
    window.grab()
    assert (viewer.move_number, viewer.move_text) == (
        0,
        "This game has no moves to review yet.",
    )


def test_two_tables_of_different_sizes_do_not_keep_rendering_the_board(viewer, player, window):
    player.sit_down(prince_to_move()).view.scene.finish_rendering()
    arrivals = []

    def count():
        arrivals.append(True)
        if len(arrivals) > 5:
            window.pages.pop()
            window.table.view.scene.close()

    viewer.press("Ctrl+T")
    window.renderer.large_art_ready.connect(count)
    player.view.scene.finish_rendering()
    window.renderer.large_art_ready.disconnect(count)
    assert len(arrivals) <= 2


@pytest.mark.parametrize("keys", ["Ctrl+T", "Ctrl+R"])
@pytest.mark.usefixtures("no_animation", "empty_caches")
def test_no_drawing_is_left_for_an_overlay_that_is_closed(player, window, keys):
    player.sit_down(prince_to_move())
    window.resize(1400, 777)  # The table has not been drawn at this size.
    player.shortcut(keys)
    scene = player.view.scene
    assert window.renderer.has_requests(scene)
    window.pages.pop()
    assert not window.renderer.has_requests(scene)
