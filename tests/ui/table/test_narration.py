"""The computer's action can be understood from the prompt bar alone."""

import pytest

from boardgames.core.seats import Colour
from boardgames.settlers.goods import Good
from boardgames.settlers.moves import Build, Exchange
from boardgames.ui.games import PRESENTERS
from boardgames.ui.table.log import LogLine
from boardgames.ui.table.presenter import Heading
from boardgames.ui.table.prompt_bar import Line, Narration, prompt_bar
from tests.settlers import positions as settlers
from tests.ui.legibility import illegible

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
