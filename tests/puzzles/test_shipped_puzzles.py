"""What every shipped puzzle must be, beyond having a solution."""

from functools import cache

import pytest

from boardgames.core.i18n import languages
from boardgames.core.rng import Rng
from boardgames.core.scenario import DIFFICULTIES, Kind
from boardgames.games import GAMES
from boardgames.scenarios.answers import MOST_GREEDY_STEPS, answer_to
from boardgames.scenarios.files import read_scenario, shipped_files
from boardgames.scenarios.lines import Puzzle, line_of
from boardgames.scenarios.starting import begin

FILES = {f"{path.parent.name}/{path.stem}": path for path in shipped_files(Kind.PUZZLE)}
shipped = cache(read_scenario)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_thirty_puzzles_from_gentle_to_hard_with_titles_of_their_own(game):
    puzzles = [*map(shipped, shipped_files(Kind.PUZZLE, game))]
    difficulties = [puzzle.difficulty for puzzle in puzzles]
    assert (difficulties, {*difficulties}) == (sorted(difficulties), {*DIFFICULTIES})
    for language in languages():
        assert len({puzzle.title.root[language] for puzzle in puzzles}) == len(puzzles) >= 30


@pytest.mark.parametrize("name", FILES)
def test_the_greedy_line_fails_and_the_answer_needs_nothing_hidden(name):
    scenario = shipped(FILES[name])
    answer, match = answer_to(scenario), begin(scenario)
    puzzle = Puzzle(scenario, match.start)
    assert not puzzle.is_solved_by(answer.greedy)
    assert puzzle.is_sure(answer.solution)
    assert answer.ideas()
    advice = answer.advice([], match.state, match.names)
    assert advice.reason
    if 0 < len(answer.greedy.steps) <= MOST_GREEDY_STEPS:  # A longer line may tempt nobody.
        assert advice.contrast

    other = match.start.copy()
    other.reshuffle_hidden(scenario.seat, Rng.seeded(1))
    line = line_of(other, [step.move for step in answer.solution.steps])
    assert Puzzle(scenario, other).is_solved_by(line)
