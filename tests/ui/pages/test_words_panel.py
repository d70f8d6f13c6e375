"""Tests of the moves and the position in words, read through the accessibility interface."""

from random import Random

import pytest
from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible

from boardgames import Match
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.scenarios.lessons import Due
from boardgames.settlers import words
from boardgames.settlers.moves import Pass
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.review import ReviewPage
from boardgames.ui.pages.row_list import Row, RowModel
from boardgames.ui.table.choice import Command, Play
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from tests.ui.positions import STEP_TO_KILNS, last_turn, prince_to_move
from tools.gallery.positions import positions
from tools.rig import clock

SECRETIVE = "utopia-3-hand", "settlers-3-hand", "settlers-1-hand"


def read_all(listener):
    texts = []
    for key in ("F2", "F3"):
        listener.shortcut(key)
        texts.append(listener.everything())
    return "\n".join(texts)


def names_of(state, cards):
    known = state.table.set_up.cards
    return {words.card_name(known[card]) for card in cards if card in known}


def test_a_move_is_found_by_typing_and_made_with_enter(listener):
    listener.sit_down(prince_to_move()).shortcut("F2")
    assert listener.focused.role() == QAccessible.Role.List
    listener.type("move from amber KILNS")  # M and F are shortcuts elsewhere.
    move = "Move a Greek prince from Amber to Kilns. Costs a Greek card."
    assert (listener.entries, listener.entry) == (["Princes in Amber. 1 entry", move], move)
    listener.shortcut("Return, Return")
    assert listener.played == [STEP_TO_KILNS]
    assert not listener.window.preferences.settings.muted
    listener.shortcut("Ctrl+Z")
    assert move in listener.entries


@pytest.mark.parametrize("name", ["utopia-4-hand", "settlers-4-hand", "settlers-3-question"])
def test_every_legal_move_is_listed(listener, name):
    listener.window.begin(match := positions()[name].match())
    listener.shortcut("F2")
    state, entries = match.state, listener.entries
    for worded in GAMES[state.game].describe_moves(state.view(state.to_move), match.names).values():
        assert any(entry.startswith(worded.text) for entry in entries)


def test_left_and_right_go_from_heading_to_heading(listener):
    listener.sit_down(prince_to_move()).shortcut("F3, Right, Down")
    assert listener.entry == "2 Greek cards"
    listener.shortcut("Right")
    assert listener.entry == "Players. 3 entries"
    listener.shortcut("Left")
    assert listener.entry == "Your hand. 1 entry"


def test_a_warning_comes_up_as_after_a_click_and_can_be_left(listener):
    listener.sit_down(prince_to_move(princes={0: {"amber": "greek greek greek"}})).shortcut("F2")
    for answer, played in (("go back", []), ("anyway", ["end turn"])):
        listener.type("end your turn")
        listener.shortcut("Return, Return")
        assert listener.entry.startswith("You can still build a Greek monument in Amber.")
        listener.type(answer)
        listener.shortcut("Return")
        assert listener.played == played
    assert listener.entries[1:] == ["There is nothing for you to decide now."]


def test_a_district_has_its_occupants_and_neighbours(listener):
    listener.sit_down(prince_to_move(monuments={"amber": (1, "maya")})).shortcut("F3")
    [amber] = [entry for entry in listener.entries if entry.startswith("Amber")]
    assert amber.startswith("Amber. Red: a Greek prince. Blue: a Maya monument.")
    assert "Kilns" in amber.partition("Streets and bridges lead to")[2]


def test_the_result_and_its_buttons_are_listed(listener):
    listener.sit_down(last_turn()).shortcut("E, Return, F3")
    assert listener.entries[1] == "Red wins"
    assert listener.entries[2].startswith(f"Red: {listener.match.state.scores[0]}. ")
    listener.shortcut("F2")
    assert listener.entries[1:] == listener.buttons()[::-1]
    listener.type("shelf")
    listener.shortcut("Return")
    assert listener.window.page is listener.window.shelf


def test_esc_clears_the_search_and_then_returns_to_the_table(listener):
    listener.sit_down(prince_to_move()).shortcut("F2")
    whole = listener.entries
    listener.type("zebra")
    assert listener.entries == []
    listener.shortcut("Esc")
    assert listener.entries == whole
    listener.shortcut("Esc")
    assert listener.view.hasFocus()
    assert listener.window.table.words_panel.isHidden()


def test_nothing_is_described_while_the_panel_is_closed_and_nobody_listens(listener, monkeypatch):
    listener.sit_down(prince_to_move()).shortcut("F2, F2")
    QAccessible.setActive(False)
    monkeypatch.delattr(type(listener.controller.presenter), "describe")
    monkeypatch.delattr(type(GAMES["utopia"]), "describe_moves")
    listener.shortcut("Tab, Return, Return")
    listener.pause()
    assert len(listener.played) == 1


@pytest.mark.parametrize("name", SECRETIVE)
@pytest.mark.parametrize("hot_seat", [False, True], ids=["alone", "curtain"])
def test_positions_that_differ_only_in_secrets_read_the_same(listener, name, hot_seat):
    match = positions()[name].match(hot_seat=hot_seat)
    viewer = None if hot_seat and match.state.players > 1 else match.state.to_move
    other = match.state.copy()
    other.reshuffle_hidden(viewer, Rng.seeded(1))
    assert other != match.state
    texts = []
    for state in (match.state, other):
        listener.window.begin(Match(state, match.seats))
        texts.append(read_all(listener))
    assert texts[0] == texts[1]
    assert listener.prompt in texts[0]
    assert ("Your hand" in texts[0]) == (viewer is not None)


def test_a_hand_and_its_deck_are_read_only_while_their_curtain_is_open(listener):
    match = positions()["settlers-3-hand"].match(hot_seat=True)
    listener.window.begin(match := Match(match.state, match.seats))
    state = match.state
    face_up = names_of(state, state.table.open_cards())
    own = names_of(state, state.hands[state.to_move]) - face_up
    secret = names_of(state, sum([*state.hands, *state.decks.values()], ())) - face_up
    own_deck = names_of(state, state.decks[state.table.set_up.factions[state.to_move]]) - face_up
    others = [hand for seat, hand in enumerate(state.hands) if seat != state.to_move]
    assert own
    assert own_deck - own
    assert names_of(state, sum(others, ())) - face_up - own - own_deck

    def named(text):
        return {name for name in secret if name in text}

    assert named(read_all(listener)) == set()
    listener.shortcut("F2, Down, Return")
    assert named(read_all(listener)) == own | own_deck
    entries = listener.entries
    heading = next(n for n, entry in enumerate(entries) if entry.startswith("Your hand"))
    assert named("\n".join(entries[heading:][: 1 + len(state.hands[state.to_move])])) == own
    listener.controller.perform(Play((Pass(),)))
    listener.catch_up()
    assert named(listener.everything()) == set()


def test_every_kept_position_can_be_read():
    for position in positions().values():
        if position.players not in (1, 2) or position.kind == "end":
            continue
        state = (match := position.match()).state
        reading = PRESENTERS[state.game](match.seats).describe(state.view(state.to_move))
        facts = [fact for section in reading.sections() for fact in section.facts]
        texts = [*map(reading.result_of, state.legal_moves()), *(f.text + f.detail for f in facts)]
        assert all(fact.text for fact in facts)
        assert all(text.isprintable() and "{" not in text for text in texts)


@pytest.mark.parametrize("new", ["abcde", "xabde", "ade", "axyzde", "", "cdeab"])
def test_rows_are_updated_in_place(qtmodeltester, new):
    model = RowModel(owner := QObject())
    model.replace(map(Row, "abcde"))
    qtmodeltester.check(model)
    model.update(rows := [Row(text, "changed") for text in new])
    assert model.rows == rows
    owner.deleteLater()


@pytest.mark.usefixtures("no_animation")
def test_a_reader_keeps_their_place_in_the_position_while_others_move(listener, bots):
    listener.sit_down(prince_to_move()).shortcut("E, Return, F3, Right, Right, Right")
    while bots.answer():
        listener.catch_up()
    assert listener.entry == "Prestige. 5 entries"
    assert listener.entries[-1] == listener.log[0]


def test_the_list_stays_open_when_the_pages_are_built_anew(listener):
    listener.sit_down(prince_to_move()).shortcut("F3")
    entries = listener.entries
    listener.window.rebuild()
    listener.catch_up()
    assert listener.entries == entries


@pytest.mark.parametrize("name", ["utopia-3-early", "settlers-3-early"])
def test_enter_on_the_first_step_of_a_hint_makes_it(listener, bots, name):
    listener.window.begin(match := positions()[name].match())
    listener.shortcut("H")
    bots.work()
    listener.shortcut("H")
    first, made = listener.controller.hint.advice.instructions[0], len(match.moves)
    listener.shortcut("F2, Down")
    assert listener.entry.startswith(first.text)
    listener.shortcut("Return")
    assert list(match.moves[made:]) == [step.move for step in first.steps]


def test_the_rest_of_a_hint_says_that_it_is_no_move(listener, bots):
    listener.window.begin(match := positions()["utopia-3-early"].match())
    listener.shortcut("H")
    bots.work()
    listener.shortcut("H")
    second, made = listener.controller.hint.advice.instructions[1], len(match.moves)
    listener.shortcut("F2, Down, Down, Return")
    assert listener.entry.startswith(f"Afterwards. {second.text}")
    assert listener.prompt == "This entry is only an explanation, not a move."
    assert len(match.moves) == made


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
    tab_until(listener, lambda: listener.view.keyboard.ringed == Answer(label))
    listener.shortcut("Return")


def act_on_the_table(listener, dice):
    view, choice = listener.view, listener.choice
    assert view.drag_and_drop.aimed or listener.sprites(SceneLayer.FOCUS), "the focus does not show"
    if view.drag_and_drop.held is not None:
        listener.shortcut(f"Tab, {dice.choice(['Left', 'Right', 'Up', 'Down'])}, Return")
    elif choice.buttons and (not choice.gestures or choice.is_warning or dice.random() < 0.6):
        listener.shortcut("E, Return")
    else:
        listener.shortcut(dice.choice(["Tab", "Tab, Tab", "Tab, Right"]))
        # Enter on a plaque would open the page of seats.
        tab_until(listener, lambda: not view.drag_and_drop.is_plaque(view.keyboard.ringed))
        if not isinstance(view.keyboard.ringed, Command):
            listener.shortcut("Return")


def act_in_the_list(listener, dice):
    rows = listener.window.focusWidget().contents.rows
    moves = [n for n, row in enumerate(rows) if not isinstance(row.action, Command | None)]
    first = rows[dice.choice([moves[0], moves[-1], dice.choice(moves)])].text
    listener.type(first.encode("ascii", "replace").decode().replace("?", " "))
    listener.shortcut("Return")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("no_animation")
def test_a_whole_game_needs_no_mouse(listener, bots, monkeypatch, game):
    """The first round is played in the list of moves, and the others on the table."""
    monkeypatch.setattr("boardgames.games.fresh_seed", lambda: 7)
    QAccessible.setActive(False)  # Announcing takes time, and has its own tests.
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
    assert isinstance(window.page, ReviewPage)
    press_in_the_bar(listener, "Back")
    press_in_the_bar(listener, "Shelf")
    assert window.page is window.shelf
    assert window.shelf.isAncestorOf(window.focusWidget()), "the focus does not show"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.usefixtures("no_animation")
def test_a_lesson_can_be_followed_in_the_list_of_moves(listener, game):
    listener.window.begin_lesson(game)
    listener.shortcut("F2, Down")
    assert f"{listener.window.table.lesson.card_text.title}. " in listener.entry
    controller, moves = listener.controller, listener.window.focusWidget()
    script = controller.session.script
    while (due := script.reached.due) is not Due.NOTHING:
        made = listener.match.moves
        if due is Due.AUTOMATIC_MOVES:
            clock.ring_timers(listener.window, AN_HOUR_MS)
            listener.catch_up()
        else:
            deeds = [getattr(row.action, "move", row.action) for row in moves.contents.rows]
            moves.go_to(deeds.index(script.reached.moves[0]))
            listener.shortcut("Return")
        if controller.is_asking:
            listener.shortcut("Down, Down, Return")
        assert listener.match.moves != made, listener.prompt
