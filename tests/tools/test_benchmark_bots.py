"""The benchmark counts each judged position once."""

from boardgames.utopia.ai.evaluation import EasyEvaluator
from tools.benchmark import bots


def test_the_count_is_that_of_the_evaluations(monkeypatch):
    value, valued = EasyEvaluator.value, []

    def counted(evaluator, state):
        valued.append(state)
        return value(evaluator, state)

    monkeypatch.setattr(EasyEvaluator, "value", counted)
    positions, _seconds = bots.judge_positions("utopia", "easy", range(1))
    # `easy` also values the position that it starts from, once for each of its few welcomes.
    assert 0.9 * len(valued) < positions <= len(valued)


def test_both_figures_are_reported_for_both_games():
    rows = list(bots.measure(brief=True))
    assert len({row.name for row in rows}) == 4
    assert all(int(row.result.replace(",", "")) > 0 for row in rows)
