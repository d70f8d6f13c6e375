"""The manual's example game works wherever the others do, once it stands in the two registries."""

import json

import pytest
from PySide6.QtWidgets import QLabel

from boardgames import Match, games, load, new_game, save
from boardgames.bots.bot import choose
from boardgames.cli import main
from boardgames.core.rng import Rng
from boardgames.ui import games as tables
from boardgames.ui.table.scene import SceneLayer
from docs.example.game import LastStone
from docs.example.presenter import StonesPresenter
from docs.example.rules import Take
from tools.rig import clock


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    monkeypatch.setitem(games.GAMES, "stones", LastStone())
    monkeypatch.setitem(tables.PRESENTERS, "stones", StonesPresenter)


@pytest.fixture(autouse=True)
def _red_begins(monkeypatch):
    monkeypatch.setattr(games, "fresh_seed", lambda: 1)


def test_it_is_saved_loaded_and_checked(tmp_path, capsys):
    match, file = Match(new_game("stones", rules="full")), tmp_path / "stones.boardgame"
    match.play("take 3")
    match.play("take 1")
    save(match, file)
    loaded = load(file)
    assert (loaded.state, loaded.moves) == (match.state, match.moves)
    assert main(["check", str(file)]) == 0
    assert "Last Stone" in capsys.readouterr().out

    damage = {"position": {"first": 0, "takes": [4]}}
    file.write_text(json.dumps(json.loads(file.read_bytes()) | damage))
    with pytest.raises(ValueError, match="nobody can take 4 stones"):
        load(file)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_each_computer_beats_chance_at_it(level, capsys):
    assert main(f"simulate stones --seats {level},random --games 40 --seed 1 --json".split()) == 0
    wins, losses = json.loads(capsys.readouterr().out)["wins"]
    assert wins > losses


def with_the_mouse(player, stones):
    player.drag(("stone", sum(player.match.state.takes) + stones - 1), ("tray", 0))


def through_the_list(player, stones):
    if player.view.hasFocus():
        player.shortcut("F2")
    clock.ring_timers(player.window.table.words_panel, 0)
    player.qtbot.keyClicks(player.window.focusWidget(), f"take {stones}")
    player.shortcut("Return")


@pytest.mark.parametrize("take", [with_the_mouse, through_the_list])
def test_it_is_played_from_the_shelf_to_its_result(player, bots, take):
    offers = player.window.page.offers["stones"]
    assert (offers.first.text(), offers.second.isVisible()) == ("New game", False)
    offers.first.click()
    player.push_button("Start")
    state = player.match.state
    while not state.is_over:
        turns = len(state.takes)
        if state.to_move == 0:
            take(player, state.left % 4)
        else:
            bots.answer(choose("hard", state.view(1), Rng.seeded(turns)))
        player.settle()
        assert len(state.takes) == turns + 1
    assert state.winners == [0]
    assert player.log[0] == "Red takes 2 stones."
    assert {"Red wins", "The last stone"} <= set(player.words(*SceneLayer))


def test_it_has_a_hint_and_no_curtain(player, bots):
    player.sit_down(new_game("stones"), ["human", "human"]).make(Take(1))
    player.shortcut("H")
    assert bots.work()
    assert [line.text for line in player.controller.hint.advice.instructions] == ["Take 1 stone."]


def test_it_has_a_review_a_timeline_and_statistics(player, bots):
    window = player.sit_down(new_game("stones"), ["human", "human"]).window
    for stones in (3, 3, 1, 3):
        player.make(Take(stones))
    player.shortcut("Ctrl+R")
    while bots.work():
        pass
    assert "Take 2 stones." in " ".join(player.words(*SceneLayer))
    player.shortcut("Esc")

    player.shortcut("Ctrl+T")
    player.shortcut("Home")
    player.shortcut("Right")
    assert "Red takes 3 stones." in [label.text() for label in window.page.findChildren(QLabel)]
    player.shortcut("Esc")

    player.shortcut("Ctrl+I")
    assert window.page.game == "stones"


@pytest.mark.parametrize("keys", ["F1", "Shift+F1"])
def test_it_does_without_a_rule_book(player, keys):
    window = player.sit_down(new_game("stones")).window
    player.shortcut(keys)
    assert (window.page, window.notice.text) == (window.table, "This game has no rule book.")
    window.show_shelf()
    window.show_rules()
    assert window.page.games.findData("stones") == -1
