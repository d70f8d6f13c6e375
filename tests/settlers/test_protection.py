"""The free moves that every game has: the shield and the samurai."""

import pytest

from tests.settlers.playing import alone, legal, location, match_at, next_round, play, supply
from tests.settlers.positions import JAPANESE, at, player
from tests.settlers.sample_cards import HUT, RUIN, SHRINE


def test_the_shield_is_placed_before_the_action_without_using_the_turn():
    match = match_at(player(built=[HUT], hand=[RUIN], shield=True), player())
    play(match, "shield hut")
    assert location(match, "hut").shield
    assert (match.state.to_move, legal(match)) == (0, {"build ruin", "pass"})


def test_or_after_it_whereupon_the_turn_ends_by_itself():
    match = match_at(player(hand=[HUT], shield=True), player())
    play(match, "build hut")
    assert legal(match) == {"shield hut", "end turn"}
    play(match, "shield hut")
    assert match.state.to_move == 1


def test_a_player_may_end_the_turn_and_keep_the_shield():
    match = match_at(player(hand=[HUT], shield=True), player())
    play(match, "build hut", "end turn", "pass")
    assert legal(match) == {"shield hut", "pass"}


def test_the_shield_stays_for_the_round_and_comes_back_in_the_next():
    match = alone(built=[HUT, RUIN], shield=True)
    play(match, "shield hut")
    assert not legal(match, "shield")
    next_round(match)
    play(match, "pass")
    assert legal(match, "shield") == {"shield hut", "shield ruin"}


@pytest.mark.parametrize(
    ("rules", "shielded", "guarded"),
    [("quick", {"hut", "shrine"}, {"hut", "shrine"}), ("full", {"hut"}, {"shrine"})],
)
def test_the_rule_set_says_where_shield_and_samurai_go(rules, shielded, guarded):
    seat = player(JAPANESE, built=[HUT, SHRINE], foundations=[RUIN], supply="worker", shield=True)
    match = match_at(seat, player(built=[HUT]), rules=rules)
    assert legal(match, "shield") == {f"shield {card}" for card in shielded}
    assert legal(match, "samurai") == {f"samurai on {card}" for card in guarded}


def test_only_the_japanese_post_samurai_and_each_takes_a_worker():
    assert not legal(alone(built=[HUT], supply="worker"), "samurai")
    assert not legal(alone(faction=JAPANESE, built=[HUT], supply="gold"), "samurai")


def test_a_location_has_at_most_one_samurai():
    match = match_at(player(JAPANESE, built=[HUT, SHRINE], supply="3 worker"), player())
    play(match, "samurai on hut")
    assert legal(match, "samurai") == {"samurai on shrine"}
    assert (supply(match), match.state.to_move) == ("2 worker", 0)


def test_a_samurai_cannot_be_spent_and_stays_through_clean_up():
    match = alone(faction=JAPANESE, built=[at(HUT, samurai=True)], supply="worker")
    assert legal(match) == {"pass"}
    next_round(match)
    assert location(match, "hut").samurai
