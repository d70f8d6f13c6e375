"""From the shelf through a whole game and its review and back, by key events alone."""

from random import Random

import pytest
from PySide6.QtGui import QAccessible

from boardgames.games import GAMES
from boardgames.lessons.progress import Due
from boardgames.ui.table.choice import Command
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.stage import Sheet
from tools.rig import clock

MOST_STEPS = 3000
AN_HOUR_MS = 3_600_000


def tab_until(listener, reached, key="Tab"):
    for _ in range(80):
        if reached():
            return
        listener.shortcut(key)
    raise AssertionError("the keys do not get there")


def tab_to(listener, name, key="Tab"):
    tab_until(listener, lambda: listener.focused.text(QAccessible.Text.Name) == name, key)


def press_in_the_bar(listener, label):
    tab_until(listener, lambda: listener.view.keys.ringed == Answer(label))
    listener.shortcut("Return")


def act_on_the_table(listener, dice):
    view, choice = listener.view, listener.choice
    assert view.handling.hot or listener.sprites(Sheet.FOCUS), "the focus does not show"
    if view.handling.held is not None:
        listener.shortcut(f"Tab, {dice.choice(['Left', 'Right', 'Up', 'Down'])}, Return")
    elif choice.buttons and (not choice.gestures or choice.is_warning or dice.random() < 0.6):
        listener.shortcut("E, Return")
    else:
        listener.shortcut(dice.choice(["Tab", "Tab, Tab", "Tab, Right"]))
        if not isinstance(view.keys.ringed, Command):
            listener.shortcut("Return")


def act_in_the_list(listener, dice):
    rows = listener.window.focusWidget().contents.rows
    moves = [n for n, row in enumerate(rows) if not isinstance(row.deed, Command | None)]
    first = rows[dice.choice([moves[0], moves[-1], dice.choice(moves)])].text
    listener.type(first.encode("ascii", "replace").decode().replace("?", " "))
    listener.shortcut("Return")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_needs_no_mouse(listener, bots, monkeypatch, game):
    """The first round is played in the list of moves, and the others on the table."""
    monkeypatch.setattr("boardgames.games.fresh_seed", lambda: 7)
    QAccessible.setActive(False)  # announcing takes time, and has tests of its own
    window, dice = listener.window, Random(7)
    tab_to(listener, GAMES[game].title)
    listener.shortcut("Return")
    tab_until(listener, lambda: window.focusWidget() in window.page.counts.buttons())
    tab_to(listener, "2 players", "Right")
    listener.shortcut("Space")
    tab_to(listener, "Start")
    listener.shortcut("Return, F2")
    state = listener.match.state
    assert state.players == 2
    for _ in range(MOST_STEPS):
        if state.is_over:
            break
        if bots.answer():
            listener.catch_up()
        elif listener.view.hasFocus():
            act_on_the_table(listener, dice)
        elif state.round == 1:
            act_in_the_list(listener, dice)
        else:
            listener.shortcut("F2")
    assert state.is_over
    press_in_the_bar(listener, "Look back")
    press_in_the_bar(listener, "Review")
    assert window.page is window.reviewing.view
    press_in_the_bar(listener, "Back")
    press_in_the_bar(listener, "Shelf")
    assert window.page is window.shelf
    assert window.shelf.isAncestorOf(window.focusWidget()), "the focus does not show"


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_can_be_followed_in_the_list_of_moves(listener, game):
    listener.window.begin_lesson(game)
    listener.shortcut("F2, Down")
    assert f"{listener.window.table.tutor.page.title}. " in listener.entry
    director, moves = listener.director, listener.window.focusWidget()
    script = director.controller.script
    while (due := script.reached.due) is not Due.NOTHING:
        made = listener.match.moves
        if due is Due.SEQUEL:
            clock.ring_timers(listener.window.table, AN_HOUR_MS)
            listener.catch_up()
        else:
            deeds = [getattr(row.deed, "move", row.deed) for row in moves.contents.rows]
            moves.go_to(deeds.index(script.reached.moves[0]))
            listener.shortcut("Return")
        if director.prompter.is_asking:
            listener.shortcut("Down, Down, Return")
        assert listener.match.moves != made, listener.prompt
