"""A name is text, whatever it looks like."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLabel

from boardgames import Match
from boardgames.cli.command import printable
from boardgames.core.seats import LONGEST_NAME, Colour, Seat
from boardgames.settlers import words as settlers_words
from boardgames.storage.folders import packs_folder
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.utopia import keys
from boardgames.utopia import words as utopia_words
from boardgames.utopia.map import board_for, standard_map
from tests.ui.app.test_game_options import PACK
from tests.ui.positions import last_turn

NAME = "<b>&%s{0}"


def seats(name):
    return [Seat(colour, "human", name) for colour in list(Colour)[:3]]


def of_a_player(name):
    return Seat(Colour.RED, name=name).label


def of_a_card(name):
    return settlers_words.name({"en": name})


def of_a_district(name):
    game_map = standard_map()
    first, *others = game_map.districts
    districts = first.model_copy(update={"name": name}), *others
    board = board_for(game_map.model_copy(update={"districts": districts}), 3, "quick")
    return utopia_words.district(board, first.id)


def test_markup_stays_text_on_the_table_in_the_log_and_on_the_shelf(player, window):
    window.begin(Match(last_turn(), seats(NAME)))
    assert NAME in player.words(SceneLayer.TABLE)
    assert f"{NAME}:" in player.words(SceneLayer.BAR)
    assert player.sprites()[keys.Plaque(0)].tip().title == NAME
    player.click("Show my cards")
    player.click("End turn")
    assert f"{NAME} wins" in player.words(SceneLayer.NOTE)
    assert player.log[-1] == f"{NAME} wins with 52 points."
    player.click("Shelf")
    assert f"{NAME} 52" in window.shelf.saved.index(0).data()


def test_no_label_reads_markup(player, window):
    window.begin(Match(last_turn(), seats(NAME)))
    assert {label.textFormat() for label in window.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }


@pytest.mark.parametrize(
    "name", ["דנה", "ليلى", "Ann\u202e", "\u2069\u202bAnn", "Ann\u200f", "A\nn"]
)
@pytest.mark.parametrize("shown", [of_a_player, of_a_card, of_a_district])
def test_no_name_reorders_or_breaks_the_line_that_it_stands_in(qapp, name, shown):
    label = shown(name)
    layout = QTextLayout(text := f"{label} 12, {label} 34")
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(text.index(digit))[0] for digit in "234"]
    assert 0 < places[0] < places[1] < places[2]
    assert len(text.splitlines()) == 1


def test_a_terminal_is_spared_the_marks_that_keep_a_name_apart():
    assert printable(Seat(Colour.RED, name="דנה").label) == "דנה"


def test_the_form_shows_the_names_in_a_pack_as_they_are(window):
    packs_folder().mkdir()
    named = PACK.replace("Sea & Shore", NAME).replace("Sea Folk", NAME)
    (packs_folder() / "sea.toml").write_text(named)
    window.show_form("settlers")
    options = window.page.options
    _expansion, entry = options.packs.values()
    entry.trigger()
    assert entry.iconText() == options.pack_button.accessibleDescription() == NAME
    assert options.factions[0].findText(NAME) > 0


def test_the_longest_names_push_nothing_off_the_table(player, window):
    window.begin(Match(last_turn(), seats("W" * LONGEST_NAME)))
    player.click("Show my cards")
    player.click("End turn")
    shown = [sprite for sprite in player.sprites(*SceneLayer).values() if sprite.picture.layers]
    assert [sprite.key for sprite in shown if not TABLE.contains(sprite.bounds)] == []
