"""A button in the bar says what its move would do."""

from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from tests.ui.positions import KILNS, PRINCE, last_turn, prince_to_move
from tools.gallery.positions import positions


def tip_on(player, label):
    player.rest_on(Answer(label))
    return " ".join(player.words(SceneLayer.TIP))


def test_one_that_amends_a_move_words_the_whole_move(player):
    player.sit_down(prince_to_move(princes={0: {"amber": "greek greek"}})).drag(PRINCE, KILNS)
    assert "Greek princes from Amber to Kilns" in tip_on(player, "Bring a second prince")


def test_one_that_warns_first_words_the_move_behind_the_warning(player, window):
    window.begin(positions()["settlers-3-early"].match())
    assert "A pass is final for this round." in tip_on(player, "Pass")


def test_one_that_makes_no_move_has_none(player):
    player.sit_down(last_turn()).click("End turn")
    assert player.sprites()[Answer("Shelf")].tip is None
