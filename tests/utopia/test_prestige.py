"""Phase 2: the prestige scale, written from value 5 down."""

import pytest

from tests.utopia.playing import match_at, play, refusal
from tests.utopia.positions import hand, scale_of

SCALE = "maya persian chinese greek egyptian"


@pytest.mark.parametrize(
    ("people", "after"),
    [
        ("persian", "persian maya chinese greek egyptian"),
        ("egyptian", "maya persian chinese egyptian greek"),
    ],
)
def test_one_card_swaps_a_people_with_the_one_above(people, after):
    match = match_at(scale=SCALE, hands={0: people})
    play(match, f"raise {people}")
    assert (scale_of(match.state), hand(match.state, 0)) == (after, "")


@pytest.mark.parametrize(
    ("people", "after"),
    [
        ("maya", "persian chinese greek egyptian maya"),
        ("chinese", "maya persian greek egyptian chinese"),
    ],
)
def test_two_cards_drop_a_people_to_value_1_and_lift_those_below(people, after):
    match = match_at(scale=SCALE, hands={0: f"{people} {people}"})
    play(match, f"disgrace {people}")
    assert (scale_of(match.state), hand(match.state, 0)) == (after, "")


def test_the_top_people_cannot_be_raised():
    match = match_at(scale=SCALE, hands={0: "maya"})
    assert refusal(match, "raise maya") == "The Maya are at the top already."


def test_the_bottom_people_cannot_be_disgraced():
    match = match_at(scale=SCALE, hands={0: "egyptian egyptian"})
    assert refusal(match, "disgrace egyptian") == "The Egyptians are at the bottom already."


def test_a_disgrace_needs_two_cards_of_that_people():
    match = match_at(scale=SCALE, hands={0: "maya greek"})
    assert refusal(match, "disgrace maya") == "You need 2 Maya cards, but you have 1."
