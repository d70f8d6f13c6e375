"""Playing by the keys alone."""

import pytest
from PySide6.QtCore import QMarginsF, QPoint, QRectF

from boardgames.ui.render.geometry import polygon
from boardgames.ui.table.keyboard import Stop, reading_order, towards
from boardgames.ui.table.log import LogLine
from boardgames.ui.table.prompt_bar import PROMPT, Answer
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia import keys
from tests.ui.positions import GREEK, KILNS, PRINCE, STEP_TO_KILNS, prince_to_move, welcoming
from tools.rig import clock

END_TURN = Answer("End turn")
WAYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def ringed(player):
    return player.view.keyboard.ringed


def step_until(player, reached, keys="Tab"):
    for _ in range(120):
        if reached():
            return
        player.shortcut(keys)
    raise AssertionError("the keys do not get there")


def ring_fits(player):
    """Return whether the ring surrounds its sprite, going by the pixmaps in the scene."""
    scene = player.view.scene
    scene.finish_rendering()
    [ring] = scene.shown(SceneLayer.FOCUS)
    shown = [*scene.shown(SceneLayer.TABLE), *scene.shown(SceneLayer.BAR)]
    [sprite] = [each.sprite for each in shown if each.sprite.key == ringed(player)]
    camera, around = scene.camera_for(sprite), ring.item.sceneBoundingRect()
    corners = sprite.bounds.topLeft(), sprite.bounds.bottomRight()
    area = QRectF(*(camera.to_window(corner.toTuple()) for corner in corners))
    return around.contains(area) and around.width() < area.width() + 40 * camera.scale


def stop(name, x, y):
    return Stop(name, QRectF(x, y, 80, 100), 0)


def test_a_move_and_the_end_of_the_turn_need_no_mouse(player):
    player.sit_down(prince_to_move())
    step_until(player, lambda: ringed(player) == PRINCE)
    player.shortcut("Return")
    step_until(player, lambda: player.view.drag_and_drop.aimed.target.key == KILNS)
    assert "Move to Kilns" in player.words(SceneLayer.TIP)
    player.shortcut("Return")
    step_until(player, lambda: ringed(player) == END_TURN, "Shift+Tab")
    player.shortcut("Space")
    assert player.played == [STEP_TO_KILNS, "end turn"]


def test_enter_does_nothing_before_a_piece_is_chosen(player):
    player.sit_down(prince_to_move())
    player.shortcut("Return")
    assert (player.played, player.lit()) == ([], set())


def test_rows_that_lie_askew_are_read_from_left_to_right():
    stops = [stop("c", 0, 210), stop("b", 100, -8), stop("d", 100, 200), stop("a", 0, 5)]
    assert [each.thing for each in reading_order(stops)] == list("abcd")


def test_an_arrow_goes_straight_on_rather_than_to_what_is_near_but_aside():
    here, others = stop("here", 0, 0), [stop("aside", 60, 110), stop("ahead", 300, -6)]
    found = {name: towards(others, here, way) for name, way in WAYS.items()}
    assert found == {"Left": None, "Right": others[1], "Up": None, "Down": others[0]}


@pytest.mark.parametrize("lifted", [False, True])
def test_each_arrow_moves_its_own_way_among_pieces_and_among_targets(player, lifted):
    def place():
        hot = player.view.drag_and_drop.aimed
        return (hot.target.lit_area if lifted else player.sprites()[ringed(player)].bounds).center()

    player.sit_down(welcoming())
    player.shortcut("Tab, Return" if lifted else "Tab")
    moved = set()
    for arrow in ("Right", "Down", "Left", "Up", "Right"):
        before = place()
        player.shortcut(arrow)
        step, (x, y) = place() - before, WAYS[arrow]
        assert step.isNull() or step.x() * x + step.y() * y > 0
        moved |= set() if step.isNull() else {arrow}
    assert moved == WAYS.keys()


def test_the_ring_goes_along_with_the_piece_and_comes_back_with_it(player):
    player.sit_down(prince_to_move())
    step_until(player, lambda: ringed(player) == PRINCE)
    player.shortcut("Return, Esc")
    assert ringed(player) == PRINCE
    player.by_keys(PRINCE, KILNS)
    assert ringed(player) == keys.Princes(0, GREEK, "kilns")
    assert ring_fits(player)


def test_the_ring_follows_its_sprite_when_the_table_settles(player):
    player.sit_down(prince_to_move(hands={0: "maya greek greek", 1: "persian"}))
    cards = keys.Cards(GREEK)
    player.animate()
    step_until(player, lambda: ringed(player) == cards)
    before = player.sprites()[cards].bounds
    player.controller.perform(player.gesture(keys.OnScale(GREEK), "down").outcome)
    player.settle()
    player.shortcut("Ctrl+Z")
    player.controller.perform(player.gesture(PRINCE, KILNS).outcome)
    player.settle()
    assert ringed(player) == cards
    assert player.sprites()[cards].bounds != before
    assert ring_fits(player)


def test_the_ring_fits_on_the_zoomed_table_and_on_the_bar_which_is_not_zoomed(player):
    player.sit_down(prince_to_move())
    player.wheel(QPoint(640, 360), 4)
    for keys_pressed in ("Tab", "E", "Shift+Tab"):
        player.shortcut(keys_pressed)
        assert not player.leftovers()  # This holds even before the new ring has been drawn.
        assert ring_fits(player)


def test_no_key_ends_a_turn_by_itself_and_no_enter_ends_the_next(player, bots):
    player.sit_down(prince_to_move(), ["human"] * 3)
    player.shortcut("E, Return")  # This opens the curtain.
    player.shortcut("Return, Return, E, End")
    assert (player.played, ringed(player)) == ([], END_TURN)
    player.shortcut("Return")
    assert ringed(player) == PROMPT
    player.shortcut("Return, Return, Space")
    assert (player.played, player.controller.session.viewer) == (["end turn"], None)


def test_everything_that_has_a_tip_can_be_inspected(player):
    player.sit_down(prince_to_move())
    tipped, seen = {key for key, sprite in player.sprites().items() if sprite.tip}, set()
    for _ in tipped:
        player.shortcut("I")
        seen.add(ringed(player))
    assert seen == tipped > player.view.drag_and_drop.sources() - {END_TURN}
    step_until(player, lambda: ringed(player) == KILNS, "Shift+I")
    player.qtbot.waitUntil(lambda: "Kilns" in " ".join(player.words(SceneLayer.TIP)))
    player.shortcut("Shift+Left")
    assert ringed(player) in tipped - {KILNS}


def test_a_click_puts_the_ring_away(player):
    player.sit_down(prince_to_move())
    player.shortcut("Tab")
    player.click_at(QPoint(2, 2))
    player.drag(PRINCE, KILNS)
    assert not player.sprites(SceneLayer.FOCUS)


def test_the_zoomed_table_follows_the_keys(player):
    player.sit_down(welcoming())
    player.wheel(QPoint(640, 360), 10)
    for _ in range(4):
        player.shortcut("Tab")
        [ring] = player.sprites(SceneLayer.FOCUS).values()
        assert player.view.rect().contains(player.pixel(ring.bounds.center().toTuple()))
    player.shortcut("Return")
    for _ in range(5):
        middle = player.view.drag_and_drop.aimed.target.lit_area.center()
        assert player.view.rect().contains(player.pixel(middle.toTuple()))
        player.shortcut("Tab")


def test_the_zoomed_table_is_panned_by_keys(player):
    player.sit_down(welcoming())
    player.wheel(QPoint(640, 360), 10)
    x, y = player.view.scene.camera.centre
    player.shortcut("Ctrl+Right, Ctrl+Up")
    right, up = player.view.scene.camera.centre
    assert right > x
    assert up < y


def test_the_open_log_is_scrolled_by_keys(player):
    player.sit_down(prince_to_move())
    table = player.window.table
    player.shortcut("Ctrl+L")
    table.log.extend([LogLine(f"Line {n}") for n in range(80)])
    bar = table.log_panel.list.verticalScrollBar()
    player.qtbot.waitUntil(lambda: bar.value() > 0)
    player.shortcut("PgUp")
    assert bar.value() < bar.maximum()


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_table_opens_with_a_ring_only_for_someone_who_has_used_the_keys(player, window, by_keys):
    window.show_form("utopia")
    if by_keys:
        player.shortcut("Tab")
    window.show_shelf()
    player.push_button("Lesson")
    clock.deliver_events(window)
    assert ringed(player) == (player.choice.wanted if by_keys else None)


def test_the_ring_leaves_the_words_of_the_prompt_clear(player):
    player.sit_down(prince_to_move()).view.keyboard.show_ring()
    (ring,) = player.sprites(SceneLayer.FOCUS).values()
    casing = ring.picture.layers[0]
    inside = polygon(casing.outline).boundingRect() - QMarginsF(1, 1, 1, 1) * casing.ink.width / 2
    assert inside.contains(player.sprites()[PROMPT].bounds)
