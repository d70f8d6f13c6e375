"""The comparison of `hard` with a wide beam in last turns."""

import pytest

from tools import endings


@pytest.mark.parametrize("game", endings.PLAYERS)
def test_it_reports_on_games_that_it_plays_only_once(game, tmp_path, capsys, monkeypatch):
    endings.main([game, "--games", "1", "--seed", "0", "--width", "5", "--save-dir", str(tmp_path)])
    assert "| The beam finds more | 0 |" in capsys.readouterr().out
    monkeypatch.delattr(endings, "play_games")
    match = endings.match_of(game, 0, tmp_path)
    start = endings.last_turn(match)
    assert match.is_over
    assert endings.is_in_ending(start, match.history[-1].seat)


def test_a_turn_in_which_the_beam_finds_more_is_named():
    finding = endings.Finding(7, (0, 50), (1, 49), is_proved=False, plan_seconds=1, beam_seconds=2)
    assert "| 1 (seeds 7) |" in endings.report([finding])
