"""A preview says exactly what making the move and valuing the position would say."""

import pytest

from boardgames import new_game
from boardgames.bots.search import DECIMALS, Line, Search
from boardgames.core.evaluation import Level
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.utopia import moves as m

PREVIEWED = {
    m.Welcome,
    m.MovePrinces,
    m.AddAtMonument,
    m.AddAnywhere,
    m.Recall,
    m.Raise,
    m.Disgrace,
}


@pytest.mark.parametrize(
    ("level", "players", "rules", "options"),
    [
        (Level.NORMAL, 2, "quick", {}),
        (Level.NORMAL, 3, "full", {"map": "narrows"}),
        (Level.MASTER, 2, "full", {"map": "far_shores"}),
    ],
)
def test_previews_agree_with_the_rules(level, players, rules, options):
    state, rng, kinds = new_game("utopia", players, 3, rules, **options), Rng(3), set()
    while not state.is_over:
        evaluator, moves = GAMES["utopia"].evaluator(state, level), state.legal_moves()
        search = Search(evaluator, state.to_move)
        lines = search.branches(Line((), state.copy()), moves)
        for line in lines:
            if line.reached is None:
                before, move = line.steps[-1]
                kinds.add(type(move))
                goes_on = search.goes_on(line)
                assert line.value == round(evaluator.value(line.state), DECIMALS), move
                assert line.ends_turn == any(e.ends_turn for e in before.copy().apply(move))
                assert search.goes_on(line) == goes_on
        best = max(lines, key=lambda line: line.value).steps[0].move
        state.apply(best if rng.below(5) else rng.choice(moves))
    assert kinds == PREVIEWED
