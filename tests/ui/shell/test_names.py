"""A name is text, whatever it looks like."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from boardgames import Match
from boardgames.core.seats import LONGEST_NAME, Colour, Seat
from boardgames.ui.table.callout import recap
from boardgames.ui.table.lines import events_of, lines_of
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.table.stage import Sheet
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import BOARD
from tests.ui.scenes import last_turn, random_match

NAME = "<b>&%s{0}"


def seats(name):
    return [Seat(colour, "human", name) for colour in list(Colour)[:3]]


def test_markup_stays_text_on_the_table_in_the_log_and_on_the_shelf(player, window):
    window.begin(Match(last_turn(), seats(NAME)))
    assert NAME in player.words(Sheet.TABLE)
    assert f"{NAME}:" in player.words(Sheet.BAR)
    assert player.sprites()[keys.Plaque(0)].tip().title == NAME
    player.click("Show my cards")
    player.click("End turn")
    assert f"{NAME} wins" in player.words(Sheet.NOTE)
    assert player.log[-1] == f"{NAME} wins with 52 points."
    player.click("Shelf")
    assert f"{NAME} 52" in window.shelf.saved.index(0).data()


def test_no_label_reads_markup(player, window):
    window.begin(Match(last_turn(), seats(NAME)))
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }


def test_the_longest_names_push_nothing_off_the_table(player, window):
    window.begin(Match(last_turn(), seats("W" * LONGEST_NAME)))
    player.click("Show my cards")
    player.click("End turn")
    shown = [sprite for sprite in player.sprites(*Sheet).values() if sprite.picture.layers]
    assert [sprite.key for sprite in shown if not TABLE.contains(sprite.bounds)] == []


def test_a_recap_with_the_longest_names_fits_its_place(qapp):
    recorded = random_match(3, 2)
    match = Match(recorded.start, seats("WWWWWWWWWWWWW " * 2 + "W" * 12))
    lines = lines_of(match, events_of(recorded.history), 0)
    longest = sorted(lines, key=lambda line: len(line.text))[-20:]
    assert recap(longest, BOARD).bounds.top() >= 0
