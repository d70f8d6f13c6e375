from collections import Counter

from tools import map_strength


def test_every_game_has_its_own_seed_and_each_map_both_seats_equally():
    duels = list(map_strength.duels(["a", "b"], 8, 5, ("hard", "normal")))
    assert [duel.seed for duel in duels] == list(range(5, 13))
    assert set(Counter((duel.map, duel.seat) for duel in duels).values()) == {2}


def test_the_wins_are_those_of_the_first_level_in_either_seat(capsys):
    map_strength.main(["--maps", "four_isles", "--games", "2", "--levels", "easy", "random"])
    assert "| all | 2 | 100.0% | 34% to 100% |" in " ".join(capsys.readouterr().out.split())
