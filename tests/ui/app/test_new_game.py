"""The form that sets a game up."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox

import boardgames
from boardgames.core.seats import LONGEST_NAME, Colour, Seat
from boardgames.storage.save_index import saved_games
from boardgames.ui.settlers.own_decks import DeckBox
from tests.ui.positions import last_turn


@pytest.fixture
def form(player, window, monkeypatch):
    monkeypatch.setattr("boardgames.games.fresh_seed", lambda: 3)
    player.push_button("New game")
    return window.page


def test_the_usual_game_is_one_person_against_two_computers(player, form):
    player.push_button("Start")
    assert [seat.player for seat in player.match.seats] == ["human", "normal", "normal"]
    assert (player.match.state.rules, player.match.free_undo) == ("quick", False)


def test_the_game_starts_as_it_was_filled_in(qtbot, player, form):
    for choice in ("2", "Published rule book", "Free undo"):
        player.push_button(choice)
    qtbot.keyClicks(form.rows[0].name, "  Fay   Wu ")
    qtbot.keyClick(form.rows[1].player, Qt.Key.Key_Home)
    qtbot.keyClick(form.rows[0].name, Qt.Key.Key_Return)
    assert player.match.seats == (Seat(Colour.RED, "human", "Fay Wu"), Seat(Colour.BLUE, "human"))
    assert (player.match.state.rules, player.match.free_undo) == ("full", True)


def test_each_computer_has_its_level_and_keeps_it_for_the_next_game(player, window, form):
    levels = form.rows[1].player
    assert [levels.itemData(n) for n in range(levels.count())] == [
        "human",
        "easy",
        "normal",
        "hard",
        "master",
    ]
    levels.setCurrentText("Hard computer")
    form.rows[2].player.setCurrentText("Easy computer")
    player.push_button("Start")
    seats = player.match.seats
    assert [seat.long_label for seat in seats] == [
        "Red",
        "Nora (Hard computer)",
        "Otto (Easy computer)",
    ]
    window.begin(boardgames.Match(last_turn(), seats))
    player.click("End turn")
    player.click("Play again")
    player.click("New deal")
    player.push_button("Start")
    assert player.match.seats == seats


@pytest.mark.parametrize("count", [2, 5])
def test_there_is_a_row_for_each_seat(player, form, count):
    player.push_button(str(count))
    assert sum(row.name.isVisible() for row in form.rows) == count


def test_taking_a_colour_swaps_it_with_its_owner(form):
    form.rows[0].colour.setCurrentText("White")
    assert [row.name.placeholderText() for row in form.rows[:3]] == ["White", "Nora", "Bruno"]
    assert {row.seat().colour for row in form.rows} == set(Colour)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
@pytest.mark.parametrize("size", [(944, 450), (960, 600), (1280, 720), (1920, 1080)])
def test_no_choice_is_cut(qapp, window, game, size):
    window.resize(*size)
    window.show_form(game)
    qapp.processEvents()  # This lays the page out.
    for choice in window.page.findChildren(QComboBox):
        if choice.isVisible():
            shown = choice.short_text if isinstance(choice, DeckBox) else choice.itemText
            widest = max(
                choice.fontMetrics().horizontalAdvance(shown(n)) for n in range(choice.count())
            )
            option, style = QStyleOptionComboBox(), choice.style()
            choice.initStyleOption(option)
            field = QStyle.SubControl.SC_ComboBoxEditField
            room = style.subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, choice)
            assert room.width() > choice.iconSize().width() + widest


def test_escape_goes_back_to_the_shelf(player, window, form):
    player.shortcut("Esc")
    assert window.page is window.shelf


@pytest.mark.parametrize(
    "pasted",
    ["x" * 99, "x" * (LONGEST_NAME - 1) + "😀", "a\x01b\tc\u2028d\x7f", "Zoë 李 😀"],
    ids=["long", "cut inside a character", "control characters", "any script"],
)
def test_any_pasted_name_can_be_saved_and_read_again(player, window, form, pasted):
    form.rows[0].name.insert(pasted)
    player.push_button("Start")
    seats = player.match.seats
    window.show_shelf()
    [saved] = saved_games()
    assert boardgames.load(saved.path).seats == seats
    assert seats[0].name.isprintable()


def test_a_character_gives_way_to_a_person_of_the_same_name(player, form):
    form.rows[0].name.setText("nora")
    assert form.rows[1].name.placeholderText() == "Kim"
    player.push_button("Start")
    assert player.match.names == ["nora", "Kim", "Otto"]


def test_a_person_in_the_next_game_does_not_inherit_the_name_of_a_character(player, window, form):
    player.push_button("Start")
    window.show_form("utopia")
    window.page.rows[1].player.setCurrentText("Person")
    player.push_button("Start")
    assert player.match.names == ["Red", "Blue", "Otto"]
