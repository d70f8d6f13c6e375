"""The log and its panel."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStyle, QStyleOptionViewItem

from boardgames import Match
from boardgames.core.seats import Colour, seat_players
from boardgames.ui.app.log_panel import LogModel
from boardgames.ui.table.choice import Command, Play
from boardgames.ui.table.log import LogLine, events_of, lines_of
from tests.ui.positions import KILNS, PRINCE, prince_to_move, random_match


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


def test_no_line_loses_its_last_word(player, window):
    player.sit_down(prince_to_move())
    table = window.table
    table.log.replace([LogLine("Red exchanges " + "i " * n, Colour.RED) for n in range(10, 60)])
    table.toggle_log()
    entries = table.log_panel.list
    entries.doItemsLayout()
    for row in range(table.log.rowCount()):
        index, entry = table.log.index(row), QStyleOptionViewItem()
        entries.initViewItemOption(entry)
        entries.itemDelegate().initStyleOption(entry, index)
        entry.rect = entries.visualRect(index)
        room = entries.style().subElementRect(QStyle.SubElement.SE_ItemViewItemText, entry, entries)
        needed = entry.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        assert needed.height() <= room.height()
