"""The shipped challenges as a set, and the tool that measures and solves them."""

from pathlib import Path
from shutil import copy

import pytest

from boardgames.bots.bot import Bot
from boardgames.core.evaluation import Level
from boardgames.core.match import first_moves
from boardgames.core.rng import Rng
from boardgames.core.scenario import DIFFICULTIES, Goal, Kind
from boardgames.games import GAMES
from boardgames.scenarios.checking import check_file, replay
from boardgames.scenarios.files import id_of, read_scenario, shipped_files, write_scenario
from boardgames.ui.render.art import art_file
from tools.challenges.__main__ import main
from tools.challenges.attempts import figure, first_attempts


def named(name):
    return next(file for file in shipped_files(Kind.CHALLENGE) if file.stem.endswith(name))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_twelve_challenges_from_gentle_to_brutal_in_both_languages(game):
    challenges = [read_scenario(file) for file in shipped_files(Kind.CHALLENGE, game)]
    difficulties = [each.difficulty for each in challenges]
    assert (len(challenges), set(difficulties)) == (12, set(DIFFICULTIES))
    assert difficulties == sorted(difficulties)
    for each in challenges:
        assert each.title.root.keys() == each.text.root.keys() == {"en", "de"}
        assert art_file(each.picture).exists()


@pytest.mark.parametrize("file", shipped_files(Kind.CHALLENGE), ids=id_of)
def test_the_rivals_still_answer_every_solution_as_it_says(file):
    scenario, asked = read_scenario(file), set()
    bots = {n: Bot(seat.player) for n, seat in enumerate(scenario.seats) if n != scenario.seat}
    solutions = {scenario.solution, *(star.solution for star in scenario.stars)} - {()}
    for solution in solutions if bots else ():
        solved = replay(scenario, solution)
        for number, played in enumerate(solved.history):
            if played.seat in bots and (so_far := solution[: number + 1]) not in asked:
                asked.add(so_far)  # Solutions often begin alike.
                rng = Rng.seeded(first_moves(solved, number).bot_key)
                chosen = bots[played.seat].choose(played.before.view(played.seat), rng)
                assert chosen == played.move, number
    assert bool(asked) == bool(bots)


def test_the_steered_player_keeps_to_a_limit():
    scenario = read_scenario(named("grand-farewell"))
    match = next(first_attempts(scenario, Level.NORMAL, 0))
    assert figure(match, Goal(measure="monuments")) == 0 < figure(match, Goal(measure="recalls"))


def test_solutions_are_written_into_the_file_or_else_it_stays(tmp_path, capsys):
    scenario = read_scenario(file := Path(copy(named("first-stones"), tmp_path)))
    for score, outcome in ((5, "solved"), (500, "no attempt has earned star 1")):
        star = {"goals": [{"measure": "score", "at_least": score}]}
        unsolved = scenario.model_validate(scenario.dump() | {"star": [star] * 3})
        file.write_text(text := write_scenario(unsolved), "utf-8")
        main(["solve", str(file), "--attempts", "2"])
        assert outcome in capsys.readouterr().out
        assert check_file(file) if score == 5 else file.read_text("utf-8") == text
    main(["measure", str(file), "--attempts", "1"])
    assert "| The First Stones | 5 | 0 | 0 | 0 |" in capsys.readouterr().out
