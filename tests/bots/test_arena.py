import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, replace
from unittest.mock import patch

import pytest

from boardgames import new_game
from boardgames.bots.arena import QUEUED_PER_JOB, Outcome, Trial, play_games, summarise
from boardgames.core.errors import BadInput

RANDOM_PAIR = Trial("utopia", ("random", "random"), games=5, seed=3)


def test_normal_beats_random():
    summary = summarise(play_games(Trial("utopia", ("normal", "random"), games=4, seed=1)))
    assert summary.wins == [4, 0]


def test_each_seed_is_played_in_every_rotation():
    trial = Trial("utopia", ("normal", "random", "random"), games=4, seed=7, rules="full")
    outcomes = list(play_games(trial, keep_matches=True))

    assert [(o.number, o.seed) for o in outcomes] == [(1, 7), (2, 7), (3, 7), (4, 8)]
    for outcome, seat in zip(outcomes, [0, 1, 2, 0], strict=True):
        match = outcome.match
        assert match.start == new_game("utopia", 3, outcome.seed, "full")
        assert match.seats[seat].player == "normal"
        assert outcome.scores == match.state.scores[seat:] + match.state.scores[:seat]
        assert outcome.wins == [1, 0, 0]
        assert outcome.decisions == len(match.moves)


def test_jobs_do_not_change_the_games():
    def games(jobs):
        outcomes = play_games(RANDOM_PAIR, jobs, keep_matches=True)
        return [(o.number, o.scores, o.wins, o.match.moves) for o in outcomes]

    assert games(jobs=2) == games(jobs=1)


def test_the_options_reach_every_game_and_stay_with_the_seats():
    options = {"factions": ["romans", "japanese"], "variants": ["peaceful"]}
    trial = Trial("settlers", ("random", "random"), games=2, seed=3, options=options)
    starts = [outcome.match.start for outcome in play_games(trial, keep_matches=True)]
    assert starts == [new_game("settlers", 2, 3, **options)] * 2


def test_matches_are_kept_only_on_request():
    assert next(play_games(RANDOM_PAIR)).match is None


def test_few_games_are_queued_and_stopping_early_leaves_no_process():
    before = set(multiprocessing.active_children())
    submit = ProcessPoolExecutor.submit
    with patch.object(ProcessPoolExecutor, "submit", autospec=True, side_effect=submit) as queue:
        outcomes = play_games(replace(RANDOM_PAIR, games=1000), jobs=2)
        next(outcomes)
    outcomes.close()
    assert queue.call_count == 2 * QUEUED_PER_JOB
    assert set(multiprocessing.active_children()) <= before


@pytest.mark.parametrize(
    "trial",
    [
        Trial("chess", ("random", "random"), 1, 1),
        Trial("utopia", ("random", "human"), 1, 1),
        Trial("utopia", ("random",), 1, 1),
        Trial("utopia", ("random", "random"), 1, 1, rules="house"),
        Trial("settlers", ("random",), 1, 1, options={"packs": ["gone.toml"]}),
    ],
)
def test_a_bad_trial_is_refused_before_any_game(trial):
    with pytest.raises(BadInput):
        play_games(trial, jobs=2)


def test_the_summary_adds_wins_and_averages_scores():
    outcomes = [
        Outcome(1, 1, [60, 40], [1, 0], 100, None, []),
        Outcome(2, 1, [51, 51], [0.5, 0.5], 20, None, []),
    ]
    assert asdict(summarise(outcomes)) == {
        "games": 2,
        "wins": [1.5, 0.5],
        "mean_scores": [55.5, 45.5],
        "decisions": 120,
        "win_intervals": [pytest.approx(x, abs=0.001) for x in ((0.118, 0.985), (0.015, 0.882))],
        "score_intervals": [None, None],
    }


def test_playing_each_game_again_narrows_no_interval():
    once = [Outcome(1, n, [50 + n, 55], [n > 5, n <= 5], 1, None, []) for n in range(10)]
    single, double = summarise(once), summarise(once * 2)
    assert double.games == 2 * single.games
    assert double.win_intervals == single.win_intervals
    assert double.score_intervals == single.score_intervals
