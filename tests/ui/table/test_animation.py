"""Pieces on their way, and whatever may interrupt them."""

import pytest
from PySide6.QtCore import QPoint

import boardgames
from boardgames import Match
from boardgames.core.seats import seat_players
from boardgames.ui.table.choice import Command
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.utopia.keys import Princes
from boardgames.utopia.moves import EndTurn, Raise
from tests.ui.positions import GREEK, KILNS, PERSIAN, PRINCE, prince_to_move, random_match

NOWHERE = QPoint(2, 2)


def in_flight(player, bots):
    player.click_click(PRINCE, KILNS)
    player.pass_time(200)
    assert player.sprites(SceneLayer.FLIGHTS)


def thinking(player, bots):
    player.click("End turn")
    player.settle()
    assert bots.questions


def computer_in_flight(player, bots):
    thinking(player, bots)
    bots.answer(Raise(PERSIAN))
    player.pass_time(200)
    assert player.sprites(SceneLayer.FLIGHTS)


@pytest.fixture(params=[in_flight, thinking, computer_in_flight])
def busy(request, player, bots):
    player.sit_down(prince_to_move(), free_undo=True).animate()
    request.param(player, bots)
    return player


def test_a_prince_travels_and_stands_in_its_district_when_it_has_landed(player, bots):
    player.sit_down(prince_to_move()).animate()
    start = player.sprites()[PRINCE].at
    in_flight(player, bots)
    arrived = Princes(0, GREEK, "kilns")
    assert arrived not in player.sprites()
    player.pass_time(350)
    midway = player.view.scene.shown(SceneLayer.FLIGHTS)[-1].pose.at
    player.settle()
    assert player.sprites()[arrived].at[1] < midway[1] < start[1]
    assert player.leftovers() == []


def test_a_click_skips_to_the_next_decision(player, bots):
    player.sit_down(prince_to_move(players=2, hands={1: "persian persian"})).animate()
    computer_in_flight(player, bots)
    player.click_at(NOWHERE)
    bots.answer(EndTurn())
    while bots.answer():
        assert not player.controller.animator.running
    assert player.controller.waits_for_person
    assert "Blue raises the Persians to prestige 5." in player.log
    assert player.leftovers() == []


def test_undo_leaves_a_fresh_table_and_drops_the_computers_answer(busy, bots):
    busy.shortcut("Ctrl+Z")
    assert busy.leftovers() == []
    bots.answer()
    busy.settle()
    assert (busy.played, busy.log, busy.leftovers()) == ([], [], [])


def test_opening_a_save_leaves_its_table_and_nothing_of_the_last(busy, bots, tmp_path):
    other = Match(prince_to_move(round=3), seat_players(["human", "normal", "normal"]))
    boardgames.save(other, file := tmp_path / "other.boardgame")
    left = busy.match
    moves = left.moves
    busy.window.open(file)
    bots.answer()
    busy.settle()
    assert (busy.match.state, busy.leftovers()) == (other.state, [])
    assert left.moves == moves


def test_resizing_leaves_a_fresh_table(busy):
    busy.window.resize(1000, 760)
    busy.settle()
    assert busy.view.scene.camera.window.toSize() == busy.window.size()
    assert busy.leftovers() == []


def test_closing_stops_the_game(busy, bots):
    match, view = busy.match, busy.view
    moves = match.moves
    busy.window.close()
    bots.answer()
    assert match.moves == moves
    assert not view.controller.animator.running


def test_a_control_that_is_pressed_while_the_game_goes_on_still_takes_the_click(player, bots):
    player.sit_down(prince_to_move(to_move=1))
    player.push(player.pixel_on(Command.LOG))
    bots.answer(Raise(PERSIAN))
    player.let_go()
    assert player.window.table.log_panel.isVisible()


def test_every_animation_of_a_game_ends_on_a_fresh_table(player, bots):
    recorded = random_match(3, 2)
    player.sit_down(recorded.start, ["normal"] * 3).animate()
    for move in recorded.moves[:50]:
        bots.answer(move)
        player.pass_time(150)
        player.settle()
        assert player.leftovers() == []
    assert player.match.moves == recorded.moves[:50]
