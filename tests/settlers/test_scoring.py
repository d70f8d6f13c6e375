"""Final points and ties."""

import pytest

from boardgames.settlers.rounds import projected_score, title
from tests.settlers.playing import alone, match_at, pass_round, score, told
from tests.settlers.positions import player
from tests.settlers.sample_cards import HUT, RUIN, VILLA


def winners(*players, rules="quick"):
    match = match_at(*players, round=5, rules=rules)
    pass_round(match)
    return match.state.winners


@pytest.mark.parametrize(
    ("empire", "points"),
    [
        ({"built": [HUT]}, 1),
        ({"built": [VILLA]}, 2),
        ({"built": [HUT | {"vp": 5}, RUIN]}, 6),
        ({"built": [VILLA | {"vp": 0}]}, 0),
        ({"foundations": [RUIN | {"vp": 5}], "deals": [VILLA | {"vp": 5}]}, 0),
        ({"foundations": [RUIN]}, 0),
        ({"deals": [VILLA]}, 0),
        ({"hand": [VILLA], "supply": "5 gold"}, 0),
    ],
)
def test_only_locations_add_to_the_track(empire, points):
    match = alone(round=5, score=10, **empire)
    assert projected_score(match.state.table, 0) == 10 + points
    pass_round(match)
    assert score(match) == projected_score(match.state.table, 0) == 10 + points


def test_locations_score_only_after_round_five():
    match = alone(round=4, built=[HUT])
    pass_round(match)
    assert (score(match), match.state.winners) == (0, [])


def test_most_points_win_with_the_locations_counted():
    assert winners(player(score=11, supply="5 gold"), player(score=10, built=[VILLA])) == [1]


@pytest.mark.parametrize("rules", ["quick", "full"])
@pytest.mark.parametrize("good", ["wood", "stone", "food", "worker"])
def test_a_tie_goes_to_the_most_goods_before_the_most_cards(good, rules):
    assert winners(player(hand=[HUT, HUT]), player(supply=good), rules=rules) == [1]


@pytest.mark.parametrize("good", ["gold", "sword"])
@pytest.mark.parametrize(("rules", "winner"), [("quick", 1), ("full", 0)])
def test_gold_and_swords_break_a_tie_only_under_quick_rules(good, rules, winner):
    assert winners(player(supply="wood"), player(supply=f"2 {good}"), rules=rules) == [winner]


def test_then_it_goes_to_the_most_hand_cards():
    assert winners(player(supply="wood"), player(supply="food", hand=[HUT])) == [1]


def test_then_the_win_is_shared_and_the_shield_is_no_good():
    assert winners(player(score=5, shield=True), player(score=4), player(score=5)) == [0, 2]


@pytest.mark.parametrize(
    ("least", "most", "name"),
    [
        (0, 29, "Commoner"),
        (30, 39, "Servant"),
        (40, 49, "Squire"),
        (50, 59, "Knight"),
        (60, 69, "Castellan"),
        (70, 79, "King"),
        (80, 200, "Emperor"),
    ],
)
def test_a_solo_winners_score_gives_a_title(least, most, name):
    assert title(least) == title(most) == name


@pytest.mark.parametrize(("rules", "places"), [("quick", [1, 2, 3, 3]), ("full", [1, 2, 2, 2])])
def test_the_places_behind_the_winner_follow_the_same_tie_breaks(rules, places):
    players = player(score=9), player(score=5, supply="gold"), player(score=5), player(score=5)
    pass_round(match := match_at(*players, round=5, rules=rules))
    assert match.places == places


def test_a_cards_own_vp_are_scored_in_its_name():
    match = alone(round=5, built=[HUT | {"vp": 5}, RUIN])
    assert told(match, pass_round(match))[1:3] == [
        "Ann scores 1 VP for common locations.",
        "Ann scores 5 VP for Hut.",
    ]


def test_a_faction_location_without_vp_still_counts_against_the_solo_rival():
    match = match_at(player(built=[VILLA | {"vp": 0}]), line="wood", round=5)
    pass_round(match)
    assert (score(match), match.state.winners) == (0, [0])
