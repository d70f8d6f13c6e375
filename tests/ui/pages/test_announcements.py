"""Tests of what the table announces to a screen reader."""

import pytest
from PySide6.QtGui import QAccessible

from boardgames.ui.table.keyboard import at_sprite, at_target
from boardgames.ui.table.screen_reader import SceneReader, announce
from tests.ui.positions import KILNS, PRINCE, prince_to_move
from tools.gallery.positions import positions


def test_texts_that_come_together_are_said_as_one_and_each_once(window, heard):
    for text in ("One.", "Two.", "", "One."):
        announce(text)
    assert heard() == ["One.\nTwo."]
    assert heard() == []


def test_a_notice_is_announced_once(window, heard):
    window.notice.warn("The disk is full.")
    assert heard() == ["The disk is full."]
    window.notice.warn("The disk is full.")
    assert heard() == []


@pytest.fixture
def seated(listener, heard):
    listener.sit_down(prince_to_move()).pause()
    [greeting] = heard()
    assert greeting.startswith("F2 lists your moves")
    assert greeting.endswith(f"Your turn. {listener.prompt}")
    return listener


def test_the_table_is_described_by_its_prompt(seated):
    assert seated.focused.text(QAccessible.Text.Name) == "The table"
    assert seated.focused.text(QAccessible.Text.Description) == f"Your turn. {seated.prompt}"
    seated.shortcut("E, Return")
    assert seated.focused.text(QAccessible.Text.Description) == "Blue is to move."


def test_a_move_is_told_and_the_same_prompt_is_not_repeated(seated, heard):
    seated.drag(PRINCE, KILNS)
    seated.pause()
    [said] = heard()
    assert said.count("Red moves a Greek prince from Amber to Kilns.") == 1
    assert "Your turn" not in said


@pytest.mark.usefixtures("no_animation")
def test_the_rivals_turns_are_told_once_and_then_the_prompt(seated, heard, bots):
    seated.click("End turn")
    said = []
    while bots.answer():
        seated.pause()
        said += heard()
    assert " ".join(said).endswith(" ".join([*seated.log, "Your turn.", seated.prompt]))
    assert len(said) < len(seated.log)


def test_a_refusal_is_said_each_time_and_the_prompt_does_not_follow(seated, heard):
    for _ in range(2):
        seated.shortcut("Ctrl+Z")
        seated.pause()
        assert heard() == ["There is no move to take back."]
    seated.shortcut("Esc")
    seated.pause()
    assert heard() == []


def test_the_piece_and_the_target_that_the_keys_reach_are_named(seated, heard):
    while seated.view.keyboard.ringed != PRINCE:
        heard()
        seated.shortcut("Tab")
    assert heard() == ["Red: a Greek prince in Amber"]
    seated.shortcut("Return")
    [said] = heard()
    assert said.startswith(
        f"{seated.view.drag_and_drop.aimed.preview().title}. Costs a Greek card."
    )


@pytest.mark.parametrize("name", ["utopia-2-early", "settlers-3-question"])
def test_everything_that_the_keys_reach_is_announced(listener, heard, name):
    listener.window.begin(positions()[name].match())
    listener.pause()
    commentary, choice = listener.view.findChild(SceneReader), listener.choice
    sources = listener.view.drag_and_drop.sources()
    pieces = [s for s in listener.sprites().values() if s.tip or s.key in sources]
    drops = {(g.target.key, bool(g.preview)): g for g in choice.gestures if g.target}
    for stop in (*map(at_sprite, pieces), *map(at_target, drops.values())):
        heard()
        commentary.arrive(stop)
        assert any(map(str.isalpha, "".join(heard()))), stop.thing


def test_the_hint_is_read_out(seated, heard, bots):
    seated.shortcut("H")
    bots.work()
    seated.pause()
    assert seated.controller.hint.advice.reason in " ".join(heard())
    seated.shortcut("H")
    seated.pause()
    assert seated.controller.hint.advice.instructions[0].text in " ".join(heard())


def test_the_summary_card_is_read_out_once(seated, heard):
    seated.shortcut("Shift+F1")
    seated.pause()
    assert len(heard()) == 1
