"""The log and its panel."""

from contextlib import closing
from dataclasses import replace
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAccessible, QGuiApplication

from boardgames import Match
from boardgames.core.i18n import set_language
from boardgames.core.rng import Rng
from boardgames.core.seats import Colour, seat_players
from boardgames.settlers.events import Built
from boardgames.settlers.words import card_name
from boardgames.ui.app.log_list import LogModel, SetLine
from boardgames.ui.render.text import set_interface_scale
from boardgames.ui.settlers.keys import Card
from boardgames.ui.table.choice import Command, Play
from boardgames.ui.table.log import NO_BREAK, LogLine, events_of, lines_of
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import printed_on
from boardgames.ui.utopia import log as utopia_log
from boardgames.utopia.events import PrinceAdded, PrincesMoved
from tests.ui.positions import GREEK, KILNS, PRINCE, STEP_TO_KILNS, prince_to_move, random_match
from tools.gallery.positions import positions
from tools.rig.window_driver import WindowDriver

STEP_BACK = "move 1 greek from kilns to amber"


def test_the_model_keeps_qts_rules(qtmodeltester):
    model = LogModel()
    lines = [LogLine("Round 1", is_heading=True), LogLine("Red moves.", Colour.RED)]
    model.extend(lines)
    qtmodeltester.check(model)
    inserted = []
    model.rowsInserted.connect(lambda _parent, first, last: inserted.append((first, last)))
    model.extend(lines)
    model.extend([])
    model.replace(lines[:1])
    assert (inserted, model.rowCount()) == ([(2, 3)], 1)


def test_the_control_and_the_shortcut_show_and_hide_it(player, window):
    player.sit_down(prince_to_move()).click(Command.LOG)
    assert window.table.log_panel.isVisible()
    player.shortcut("Ctrl+L")
    assert not window.table.log_panel.isVisible()


def test_esc_puts_a_piece_back_first_and_then_closes_it(player, window):
    player.sit_down(prince_to_move()).click(Command.LOG)
    player.click(PRINCE)
    for is_open in (True, False, False):
        player.press(Qt.Key.Key_Escape)
        assert window.table.log_panel.isVisible() is is_open


def test_it_says_that_it_is_empty_until_the_first_move(player, window):
    player.sit_down(prince_to_move()).shortcut("Ctrl+L")
    assert window.table.log_panel.empty.isVisible()
    player.drag(PRINCE, KILNS)
    assert not window.table.log_panel.empty.isVisible()


def test_it_opens_at_the_newest_line(qtbot, player, window):
    recorded = random_match(3, 2)
    match = Match(recorded.start, seat_players(["human"] * 3))
    for move in recorded.moves[:60]:
        match.play(move)
    window.begin(match)
    player.shortcut("Ctrl+L")
    bar = window.table.log_panel.list.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > 0, timeout=30_000)
    assert bar.value() == bar.maximum()


def test_it_holds_the_whole_story_whenever_it_is_open(player, window):
    recorded = random_match(3, 2)
    match = Match(recorded.start, seat_players(["human"] * 3), free_undo=True)
    for move in recorded.moves[:30]:
        match.play(move)
    window.begin(match)
    player.controller.perform(Play((recorded.moves[30],)))
    for keys in ("Ctrl+L", "Ctrl+Z"):
        player.shortcut(keys)
        assert window.table.log.lines == lines_of(match, events_of(match.history), None)


def open_log(driver, match):
    driver.window.begin(match)
    driver.keys("Ctrl+L")
    driver.settle()
    return driver.table.log_panel.list


def drawn(lines, row):
    """Return a short line as text, with the names of its icons in brackets."""
    spans = lines.set_line(row).spans
    text = "".join(s.text + (s.icon and f"[{s.icon.rpartition('/')[2]}]") for s in spans)
    return text.replace(NO_BREAK, " ")


def last_row(driver, kind):
    return max(n for n, line in enumerate(driver.table.log.lines) if isinstance(line.event, kind))


def pixel_on(driver, row, *, card=False):
    lines = driver.table.log_panel.list
    lines.scrollTo(index := lines.model().index(row), lines.ScrollHint.PositionAtTop)
    offset = lines.set_line(row).cards[0][1][0].center().toPoint() if card else QPoint(9, 9)
    return lines.viewport().mapTo(driver.window, lines.visualRect(index).topLeft() + offset)


def lit(driver):
    return {
        key[1] for key in driver.table.view.scene.sprites(SceneLayer.SPOTLIGHT) if key != "veil"
    }


def named_card(driver):
    return driver.table.view.scene.sprites(SceneLayer.NAMED_CARD).get("tip")


def with_moves(state, *moves, name=""):
    seats = seat_players(["human"] + ["normal"] * (state.players - 1))
    match = Match(state, (replace(seats[0], name=name), *seats[1:]))
    for move in moves:
        match.play(move)
    return match


@pytest.fixture
def driver(qapp, bots):
    with closing(WindowDriver(bots, QSize(1280, 720))) as made:
        yield made


def test_the_bar_of_two_rows_has_the_button_too(player, window):
    set_interface_scale(1.5)
    player.sit_down(prince_to_move()).click(Command.LOG)
    assert window.table.log_panel.isVisible()


def test_a_line_is_short_but_a_screen_reader_gets_the_sentence(driver):
    lines = open_log(driver, with_moves(prince_to_move(), STEP_TO_KILNS, STEP_BACK))
    assert [drawn(lines, 0), drawn(lines, 1)] == [
        "Red moves [prince-red-greek] to Kilns",
        "moves [prince-red-greek] to Amber",
    ]
    table = QAccessible.queryAccessibleInterface(lines)
    cell = table.child(table.childCount() - 1)
    assert cell.text(QAccessible.Text.Name) == "Red moves a Greek prince from Kilns to Amber."


@pytest.mark.parametrize("name", ["<b>Ann</b>", "{things} {0}", "2 wood", "😀😀", "שרה"])
def test_a_name_stays_text_in_the_line_and_in_the_copy(driver, name):
    lines = open_log(driver, match := with_moves(prince_to_move(), STEP_TO_KILNS, name=name))
    assert drawn(lines, 0) == f"{match.names[0]} moves [prince-red-greek] to Kilns"
    driver.table.log_panel.copy_all()
    copied = QGuiApplication.clipboard().mimeData()
    assert copied.text() == f"{match.names[0]} moves a Greek prince from Amber to Kilns.\n"
    assert not copied.hasHtml()


def test_a_prince_is_lit_where_he_stands_now(driver):
    open_log(driver, with_moves(prince_to_move(), STEP_TO_KILNS, STEP_BACK))
    driver.move(pixel_on(driver, 0))
    assert {key for key in lit(driver) if isinstance(key, type(PRINCE))} == {PRINCE}
    driver.move(QPoint(700, 5))
    assert not lit(driver)


def test_of_equal_princes_the_last_to_come_leaves_first():
    came, left = PrinceAdded(0, GREEK, "amber"), PrincesMoved(0, GREEK, 1, "amber", "kilns")
    table = prince_to_move().table
    assert PRINCE in set(utopia_log.pieces_of(came, [came, left], table, 0))
    assert PRINCE not in set(utopia_log.pieces_of(came, [came, left, left], table, 0))


@pytest.mark.parametrize("by", ["mouse", "touch", "keys"])
def test_pointing_lights_a_card_and_its_name_shows_it(driver, by):
    lines = open_log(driver, match := positions()["settlers-3-empires"].match())
    row = last_row(driver, Built)
    card = driver.table.log.lines[row].event.card
    if by == "keys":
        driver.keys("PgUp")
        driver.keys("End")
        for _step in range(lines.currentIndex().row() - row):
            driver.keys("Up")
    else:
        point_at = driver.move if by == "mouse" else driver.touch_screen.tap
        point_at(pixel_on(driver, row))
        driver.deliver()
        assert (Card(card) in lit(driver), named_card(driver)) == (True, None)
        point_at(pixel_on(driver, row, card=True))
        driver.deliver()
    assert Card(card) in lit(driver)
    assert card_name(match.state.table.set_up.cards[card]) in printed_on(named_card(driver))
    driver.keys("Ctrl+L")
    assert (lit(driver), named_card(driver)) == (set(), None)


def test_the_keys_lead_into_it_through_a_lines_cards_and_out_again(driver):
    lines = open_log(driver, positions()["settlers-3-early"].match())
    assert (lines.hasFocus(), lit(driver)) == (True, set())
    driver.keys("Home")
    while len(lines.set_line(lines.currentIndex().row()).cards) < 2:
        driver.keys("Down")
    driver.keys("Right")
    assert lines.pointed.card == 1
    driver.keys("Tab")
    assert (driver.view.hasFocus(), lines.isVisible(), lit(driver)) == (True, True, set())
    driver.keys("PgUp")
    driver.keys("Esc")
    assert (driver.view.hasFocus(), lines.isVisible()) == (True, False)


def test_after_an_undo_the_keys_go_on_from_the_newest_line(driver):
    match = positions()["utopia-3-hand"].match()
    match.free_undo = True
    lines = open_log(driver, match)
    driver.keys("Ctrl+Z")
    driver.keys("Up")
    assert lines.pointed.row == len(driver.table.log.lines) - 2


def test_it_stands_still_while_a_line_is_pointed_at(driver):
    lines = open_log(driver, positions()["utopia-3-hand"].match())
    bar = lines.verticalScrollBar()
    driver.move(lines.mapTo(driver.window, QPoint(40, 40)))
    before = bar.value()
    driver.table.log.extend([LogLine("New")])
    assert bar.value() == before < bar.maximum()
    driver.move(QPoint(700, 5))
    assert bar.value() == bar.maximum()


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_whole_log_or_a_selection_is_copied(driver):
    open_log(driver, positions()["utopia-3-early"].match())
    panel, clipboard = driver.table.log_panel, QGuiApplication.clipboard()
    sentences = [line.text for line in driver.table.log.lines]
    driver.click(panel.copy_button.mapTo(driver.window, QPoint(9, 9)))
    whole, selection = panel.menu.actions()
    assert (panel.menu.isVisible(), selection.isEnabled()) == (True, False)
    panel.menu.close()
    whole.trigger()
    assert [line for line in clipboard.text().splitlines() if line] == sentences
    driver.click(pixel_on(driver, 1))
    driver.keys("Shift+Down")
    driver.keys("Ctrl+C")
    assert clipboard.text().splitlines() == sentences[1:3]
    assert panel.confirmation.text() == "Copied 2 lines."


def test_only_the_lines_in_view_are_laid_out(driver, monkeypatch):
    lines = open_log(driver, positions()["utopia-3-early"].match())
    monkeypatch.setattr("boardgames.ui.app.log_list.SetLine", laid_out := Mock(wraps=SetLine))
    driver.table.log.replace([LogLine(f"Line {n} " * (n % 9 + 1)) for n in range(5000)])
    driver.table.log.extend([LogLine("The newest line")])
    driver.window.grab()
    assert lines.visualRect(lines.model().index(5000)).bottom() == lines.viewport().height() - 1
    lines.verticalScrollBar().setValue(0)
    driver.window.grab()
    assert laid_out.call_count < 80


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["utopia-5-end", "settlers-4-end", "settlers-1-end"])
def test_every_line_of_a_game_can_be_drawn_and_pointed_at(driver, name, language):
    set_language(language)
    lines = open_log(driver, positions()[name].match())
    controller, log = driver.table.controller, driver.table.log.lines
    shown, view = controller.scene.sprites(SceneLayer.TABLE), controller.session.view()
    for row, line in enumerate(log):
        assert lines.set_line(row).height >= 24
        assert "{" not in drawn(lines, row)
        pieces = set(controller.presenter.pieces_of(line.event, [], view, controller.session.host))
        assert line.colour is None or pieces & shown.keys(), line.text
        assert all(span.card().layers for span, _areas in lines.set_line(row).cards[:1])


@pytest.mark.parametrize("hot_seat", [False, True])
@pytest.mark.parametrize("name", ["utopia-3-hand", "settlers-3-empires"])
def test_it_is_the_same_whatever_cards_were_drawn_in_secret(driver, name, hot_seat):
    def all_that_it_tells(match):
        lines = open_log(driver, match)
        driver.table.controller.perform(Command.OPEN_CURTAIN)
        panel = driver.table.log_panel
        panel.copy_all()
        rows = range(len(driver.table.log.lines))
        told = [(drawn(lines, row), panel._spotlight_on(row)) for row in rows]
        return told, QGuiApplication.clipboard().text()

    def with_other_cards(event):
        is_secret = event.seen_by(reader) != event
        return replace(event, cards=(other_card,) * event.count) if is_secret else event

    match, other = (positions()[name].match(hot_seat=hot_seat) for _copy in range(2))
    reader = None if hot_seat else match.state.to_move
    other_card = GREEK if "utopia" in name else next(iter(match.state.table.set_up.cards))
    other.history[:] = [
        replace(played, events=tuple(map(with_other_cards, played.events)))
        for played in other.history
    ]
    other.state.reshuffle_hidden(match.state.to_move, Rng(1))
    assert events_of(other.history) != events_of(match.history)
    assert all_that_it_tells(match) == all_that_it_tells(other)
