"""A scenario on the real table: its briefing, its goals, its result and its hooks."""

import pytest
from PySide6.QtCore import Qt

from boardgames.core.scenario import Kind
from boardgames.games import GAMES
from boardgames.scenarios.files import read_scenario, shipped_files
from boardgames.scenarios.starting import begin
from boardgames.storage.save_index import saved_games, with_summary
from boardgames.ui.app.saved_games import status_of
from boardgames.ui.render.picture import Text
from boardgames.ui.render.text import SMALLEST
from boardgames.ui.table.choice import Button, Call, Play
from boardgames.ui.table.scenario_art import CardButton
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE
from tests.scenarios.samples import BUILD, CHALLENGE, MOVE, PUZZLE, goal, scenario
from tests.ui.app.test_dropping import drop
from tests.ui.legibility import SMALLEST_TEXT, illegible, prints
from tools.gallery.positions import positions
from tools.gallery.scenarios import sample


def make(player, *moves):
    for text in moves:
        move = next(move for move in player.match.state.legal_moves() if str(move) == text)
        player.controller.perform(Play((move,)))
        player.finish_animations()


def rows(window):
    return [f"{row.text} {row.detail}" for row in window.table.words_panel.list.contents.rows]


def test_a_dropped_puzzle_is_briefed_failed_tried_again_and_solved(player, window, tmp_path, heard):
    (file := tmp_path / "mine.toml").write_text(PUZZLE)
    drop(window, file)
    assert "You have this one turn." in player.words(SceneLayer.SUMMARY)
    assert "One card is all that you need." in " ".join(heard())
    player.press(Qt.Key.Key_Return)
    assert not player.sprites(SceneLayer.SUMMARY)

    make(player, "end turn")
    assert player.prompt == "Not solved."
    player.click(CardButton("Try again"))
    assert (player.played, player.sprites(SceneLayer.SUMMARY)) == ([], {})
    make(player, MOVE, BUILD)
    assert "Solved" in player.words(SceneLayer.NOTE)
    assert "Now: 1. Achieved." in window.table.goal_strip.accessibleDescription()
    assert not player.match.known_deal
    window.session.flush()
    on_the_shelf = [status_of(with_summary(game).summary) for game in saved_games()]
    assert on_the_shelf == ["Solved", "Not solved"]
    player.shortcut("Ctrl+Z")
    assert (player.match.is_over, player.sprites(SceneLayer.NOTE)) == (False, {})


def test_the_hooks_are_reached_by_mouse_by_keys_and_in_the_lists(player, window):
    pressed = []

    def join(table):
        table.next_button = Button("Onward", Call(lambda: pressed.append("onward")))

    window.scenarios.table_opened.connect(join)
    window.scenarios.start(scenario(CHALLENGE), is_briefed=True)
    player.push_button("Goals")
    assert "Use no privilege" in player.words(SceneLayer.SUMMARY)
    player.press(Qt.Key.Key_Escape)
    player.shortcut("F2")
    assert "Goals " in rows(window)
    player.shortcut("Ctrl+P")
    assert (window.page, window.notice.text) == (window.table, "The seats of this game are fixed.")
    window.session.mark_hinted()
    make(player, MOVE, BUILD)
    assert {"3 of 3 stars", "For practice: you had help"} <= set(player.words(SceneLayer.NOTE))
    player.shortcut("F3")
    assert "Star 2 Use no privilege. Now: 0. Achieved." in rows(window)
    player.shortcut("F3")
    player._tab_until(lambda: player.view.keyboard.ringed == CardButton("Onward"))
    player.press(Qt.Key.Key_Return)
    assert pressed == ["onward"]


@pytest.mark.parametrize("game", GAMES)
def test_the_strip_leaves_the_tables_text_legible_and_uncovered(player, window, game):
    window.resize(1280, 720)
    window.scenarios.start(read_scenario(shipped_files(Kind.PUZZLE, game)[0]), is_briefed=True)
    window.grab()
    strip, camera = window.table.goal_strip, player.view.scene.camera
    assert SMALLEST * camera.scale >= SMALLEST_TEXT
    assert min(button.height() for button in strip.buttons) >= 24
    top = min(
        sprite.at[1] + piece.letters().boundingRect().top()
        for sprite in player.sprites(SceneLayer.TABLE).values()
        for piece in prints(sprite.picture.group)
        if isinstance(piece.layer, Text)
    )
    assert player.view.y() + camera.to_window((0, top)).y() > strip.height()


def test_the_result_lights_each_star_by_its_number(player, window):
    stars = [{}, {"goals": [goal("monuments", at_most=0)]}, {}]
    window.scenarios.start(scenario(CHALLENGE, star=stars), is_briefed=True)
    make(player, MOVE, BUILD)
    card = player.sprites(SceneLayer.NOTE)
    assert card["star", 0].picture == card["star", 2].picture != card["star", 1].picture


def test_the_goal_is_the_first_stars_row_and_a_win_leads_on_without_every_star(player, window):
    stars = [{}, {"goals": [goal("monuments", at_most=0)]}, {"goals": [goal("monuments")]}]
    window.scenarios.start(scenario(CHALLENGE, star=stars), is_briefed=True)
    window.table.scenario.next_button = Button("Onward", Call(list))
    make(player, MOVE, BUILD)
    words = player.words(SceneLayer.NOTE)
    assert ("2 of 3 stars" in words, "Reach the goal" in words) == (True, False)
    assert [b.label for b in window.table.scenario.result_buttons() if b.primary] == ["Onward"]


def test_the_rivals_wait_for_the_briefing_to_close(player, window, bots, qtbot):
    window.scenarios.start(scenario(CHALLENGE, seats=["easy", "human"]))
    assert bots.answer()
    assert not player.played
    player.click_at(player.pixel((900, 500)))
    qtbot.waitUntil(lambda: bool(player.played))


def test_a_bad_file_leaves_the_open_game_alone(player, window, tmp_path):
    window.scenarios.start(scenario())
    match = player.match
    (file := tmp_path / "mine.toml").write_text(PUZZLE.replace('"kilns"]', '"moon"]'))
    window.open(file)
    assert player.match is match
    assert "mine.toml: a piece stands outside" in window.notice.text


def test_the_result_of_a_whole_game_follows_its_score_pad(german, player, window):
    played = positions()["settlers-2-end"].match()
    start = len(played.history) - 1
    match = begin(sample(Kind.CHALLENGE, played, start, played.history[start].seat))
    window.begin(match)
    assert not illegible(player.sprites(SceneLayer.SUMMARY).values())
    make(player, str(played.moves[-1]))
    card = player.sprites(SceneLayer.NOTE)
    assert TABLE.contains(card["scenario"].bounds)
    assert not illegible(card.values())
    player.click(player.buttons()[1])
    assert "score pad" in player.sprites(SceneLayer.NOTE)
    player.click(player.buttons()[1])
    assert player.sprites(SceneLayer.NOTE) == card
