"""Moves and gestures at the table play the right cues."""

from types import SimpleNamespace

import pytest

from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.utopia.moves import EndTurn, Raise
from tests.ui.positions import KILNS, PERSIAN, PRINCE, prince_to_move


@pytest.fixture
def heard(player, monkeypatch):
    """Calling this returns the cues since the last call, and moves the clock on by a second."""
    cues, clock = [], SimpleNamespace(now=100, monotonic=lambda: clock.now)

    def take():
        clock.now += 1
        taken, cues[:] = list(cues), []
        return taken

    monkeypatch.setattr("boardgames.ui.sound.speaker.time", clock)
    monkeypatch.setattr(speaker(), "_last_played", {})
    monkeypatch.setattr(speaker(), "_send", lambda request: cues.append(request.cue))
    player.sit_down(prince_to_move(hands={0: "greek", 1: "persian persian"}), free_undo=True)
    return take


def test_a_prince_is_heard_when_lifted_and_when_he_lands(player, heard):
    player.animate()
    player.drag(PRINCE, KILNS)
    assert heard() == [Cue.LIFT]
    cues = []
    while player.pass_time(50):
        cues += heard()
    assert cues == [Cue.WOOD, Cue.SLIDE]


def test_a_miss_is_heard(player, heard):
    player.drag_to(PRINCE, (1000, 800))
    assert heard() == [Cue.LIFT, Cue.MISS]


@pytest.mark.parametrize("skipping", [False, True], ids=["no motion", "skipped"])
@pytest.mark.usefixtures("no_animation")
def test_a_move_that_is_not_shown_makes_one_sound_and_its_undoing_none(player, heard, skipping):
    if skipping:
        player.animate()
    player.click_click(PRINCE, KILNS)
    player.controller.skip()
    assert heard() == [Cue.WOOD]
    player.shortcut("Ctrl+Z")
    assert heard() == []


@pytest.mark.usefixtures("no_animation")
def test_it_rings_only_when_play_comes_back(player, bots, heard):
    player.make(EndTurn())
    bots.answer(Raise(PERSIAN))
    assert Cue.YOUR_TURN not in heard()
    bots.answer(EndTurn())
    while not player.controller.waits_for_person:
        heard()
        bots.answer()
    assert heard() == [Cue.YOUR_TURN]
