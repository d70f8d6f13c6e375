"""The prompt bar tells what the computer has done, and what each of its buttons would do."""

import pytest

from boardgames.core.seats import Colour
from boardgames.settlers.goods import Good
from boardgames.settlers.moves import Build, Exchange
from boardgames.ui.games import PRESENTERS
from boardgames.ui.table.log import LogLine, Narration
from boardgames.ui.table.presenter import Heading
from boardgames.ui.table.prompt_bar import Answer, Line, prompt_bar
from boardgames.ui.table.scene import SceneLayer
from tests.settlers import positions as settlers
from tests.ui.legibility import illegible
from tests.ui.positions import KILNS, PRINCE, last_turn, prince_to_move
from tools.gallery.positions import positions

MILL = settlers.production("mill", settlers.gain("2 food"), cost="2 wood")


def told(*lines):
    narration = Narration()
    narration.begin_action()
    narration.add(lines)
    return narration.line


def test_each_action_is_told_whole_and_apart_from_the_last(player, monkeypatch):
    answers = []
    monkeypatch.setattr(
        "boardgames.ui.table.bot_runner.BotRunner.choose_move",
        lambda *asked: answers.append(asked[-1]),
    )
    rival = settlers.player(hand=[MILL], supply="2 wood, 2 worker")
    player.sit_down(settlers.position(settlers.player(), rival))
    player.click("Pass")
    player.animate()

    def line_after(move):
        answers[-1](move)
        player.settle()
        return player.prompt

    assert line_after(Build("mill.1")) == (
        "Blue pays 2 wood. Blue builds Mill. Blue gains 2 food from Mill."
    )
    assert line_after(Exchange(Good.STONE)) == "Blue exchanges 2 workers. Blue gains 1 stone."


def test_what_follows_an_action_is_told_line_by_line():
    last = LogLine("Red gains 1 wood.", Colour.RED)
    assert told(LogLine("Blue passes.", Colour.BLUE), LogLine("Round 2"), last) == last


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_a_long_action_keeps_its_beginning_and_its_latest_and_fits_the_bar(qapp, game):
    line = told(*(LogLine(f"Maximiliane scores {n} VP.", Colour.BLUE) for n in range(30)))
    assert line.text.startswith("Maximiliane scores 0 VP.")
    assert line.text.endswith("Maximiliane scores 29 VP.")
    area, heading = PRESENTERS[game]([]).bar_area, Heading("Round 1", "Actions")
    bar, _ = prompt_bar(area, heading, Line(line.text, line.colour), [], {})
    assert not illegible(bar)


def tip_on(player, label):
    player.rest_on(Answer(label))
    return " ".join(player.words(SceneLayer.TIP))


def test_one_that_amends_a_move_words_the_whole_move(player):
    player.sit_down(prince_to_move(princes={0: {"amber": "greek greek"}})).drag(PRINCE, KILNS)
    assert "Greek princes from Amber to Kilns" in tip_on(player, "Bring a second prince")


def test_one_that_warns_first_words_the_move_behind_the_warning(player, window):
    window.begin(positions()["settlers-3-early"].match())
    assert "Passing ends the round for you." in tip_on(player, "Pass")


def test_one_that_makes_no_move_has_none(player):
    player.sit_down(last_turn()).click("End turn")
    assert player.sprites()[Answer("Shelf")].tip is None
