"""Features that wait for a set of colours."""

import random
from itertools import product

import pytest

from boardgames.settlers.abilities.sets import count_sets, missing_colours
from tests.settlers.playing import alone, legal, next_round, play, score
from tests.settlers.positions import do, feature, gain, plain

RED, GREY = plain("red", colours=["red"]), plain("grey", colours=["grey"])
BOTH = plain("both", colours=["red", "grey"])


def guild(*wanted, limit=None, **fields):
    when = {"on": "set", "colours": wanted or ("red", "grey"), "limit": limit}
    return feature("guild", gain("vp"), when=when, **fields)


def scores_after(match, *cards):
    return [play(match, f"build {card}") and score(match) for card in cards]


def test_it_fires_for_each_set_and_a_location_counts_once():
    match = alone(built=[guild()], hand=[RED, RED, GREY, GREY, GREY])
    assert scores_after(match, "red", "red.2", "grey", "grey.2", "grey.3") == [0, 0, 1, 2, 2]


def test_a_location_counts_for_one_colour_whichever_helps():
    match = alone(built=[guild()], hand=[BOTH, BOTH, RED, GREY])
    assert scores_after(match, "both", "red", "both.2", "grey") == [0, 1, 1, 2]


def test_a_colour_may_repeat():
    match = alone(built=[guild("red", "red", "grey")], hand=[RED, RED, GREY])
    assert scores_after(match, "red", "grey", "red.2") == [0, 0, 1]


def test_a_location_counts_for_each_feature():
    assert scores_after(alone(built=[guild(), guild()], hand=[RED, GREY]), "red", "grey") == [0, 2]


def test_locations_of_earlier_rounds_do_not_count():
    match = alone(built=[guild()], hand=[RED, GREY])
    play(match, "build red")
    next_round(match)
    play(match, "pass")
    assert scores_after(match, "grey") == [0]


def test_a_location_that_was_given_up_has_still_been_built():
    match = alone(built=[guild()], hand=[RED, GREY | {"cost": "house"}])
    play(match, "build red", "build grey", "choose red")
    assert score(match) == 1


def test_the_feature_counts_itself_and_what_was_built_before_it():
    match = alone(hand=[RED, RED, GREY, guild(colours=["grey"])])
    assert scores_after(match, "red", "red.2", "grey", "guild") == [0, 0, 0, 2]


@pytest.mark.parametrize(
    ("before", "hand"),
    [([guild()], [GREY]), ([], [guild(colours=["grey"])])],
    ids=["set", "feature"],
)
def test_a_card_that_a_bonus_builds_fires_it_once(before, hand):
    match = alone(built=before, hand=[RED | {"bonus": [do("build_without_house")]}, *hand])
    play(match, "build red", f"choose {hand[0]['id']}")
    assert score(match) == 1


def test_a_feature_that_the_last_card_of_a_set_builds_fires_once():
    match = alone(hand=[GREY, RED | {"bonus": [do("build_without_house")]}, guild()])
    play(match, "build grey", "build red", "choose guild")
    assert score(match) == 1


def test_a_limit_holds():
    match = alone(built=[guild("red", limit=1)], hand=[RED, RED])
    assert scores_after(match, "red", "red.2") == [1, 1]


def test_a_price_is_offered_once_for_each_set():
    match = alone(hand=[RED, RED, RED, guild("red", pay="wood")], supply="5 wood")
    scores_after(match, "red", "red.2", "red.3", "guild")
    play(match, "choose guild", "decline", "choose guild")
    assert (score(match), legal(match, "choose")) == (2, set())


def test_the_missing_colours_are_those_of_the_next_set():
    wanted = ("red", "red", "grey")
    match = alone(built=[guild(*wanted)], hand=[RED, GREY, BOTH])
    missing = []
    for card in ("red", "grey", "both"):
        play(match, f"build {card}")
        missing.append(missing_colours(match.state.table, 0, wanted))
    assert missing == [("red", "grey"), ("red",), wanted]


def test_the_count_is_the_best_of_all_ways_to_pick_each_locations_colour():
    rng = random.Random(1)
    for _case in range(200):
        wanted = rng.choices("abc", k=rng.randint(1, 3))
        built = [rng.sample("abcd", rng.randint(1, 3)) for _ in range(rng.randint(0, 6))]
        ways = (min(way.count(c) // wanted.count(c) for c in wanted) for way in product(*built))
        assert count_sets(tuple(wanted), tuple(map(tuple, built))) == max(ways)
