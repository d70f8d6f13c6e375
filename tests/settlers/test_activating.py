"""Using action locations: once, twice, and again."""

from tests.settlers.playing import (
    alone,
    choices,
    foundations,
    legal,
    location,
    match_at,
    next_round,
    play,
    score,
    supply,
)
from tests.settlers.positions import action, at, do, gain, player
from tests.settlers.sample_cards import BARN, FORUM, HUT, MILL, STALL, WOODS, tool, watcher

AGAIN = action("again", do("refresh"))


def test_the_cost_goes_on_the_card_which_is_then_used_for_the_round():
    match = alone(built=[MILL], supply="3 worker")
    play(match, "activate mill")
    assert (score(match), supply(match), location(match, "mill").paid) == (
        2,
        "2 worker",
        ("worker",),
    )
    assert not legal(match, "activate")
    next_round(match)
    play(match, "pass")
    assert legal(match, "activate") == {"activate mill"}


def test_only_own_action_locations_whose_cost_is_at_hand_are_activated():
    seat = player(built=[WOODS, watcher("build"), STALL], hand=[MILL], supply="worker")
    assert not legal(match_at(seat, player(built=[MILL])), "activate")


def test_a_card_that_says_twice_may_be_used_on_two_turns():
    match = alone(built=[STALL], supply="5 wood")
    play(match, "activate stall")
    assert legal(match, "activate") == {"activate stall"}
    play(match, "activate stall")
    assert (score(match), legal(match, "activate")) == (2, set())


def test_or_twice_in_one_turn_for_twice_the_cost():
    match = match_at(player(built=[STALL], supply="2 wood"), player())
    play(match, "activate stall twice")
    assert (score(match), supply(match), match.state.to_move) == (2, "", 1)
    assert location(match, "stall").paid == ("wood", "wood")


def test_both_costs_must_be_at_hand_at_the_start():
    match = alone(built=[tool(gain("2 wood"), pay="wood", uses=2)], supply="wood")
    assert legal(match, "activate") == {"activate tool"}
    match = alone(built=[tool(gain("common_card"), discard="card", uses=2)], hand=[HUT])
    assert legal(match, "activate") == {"activate tool"}


def test_the_second_target_is_picked_after_the_first_use():
    match = alone(built=[tool(do("lay_foundation"), gain("common_card"), uses=2)], hand=[HUT, BARN])
    play(match, "activate tool twice", "choose hut")
    assert "barn" in choices(match)
    assert len(choices(match)) == 2


def test_without_a_second_target_that_use_is_lost_whole():
    mason = tool(do("lay_foundation"), gain("vp"), pay="wood", uses=2)
    match = alone(built=[mason], hand=[HUT], supply="2 wood")
    play(match, "activate tool twice")
    assert (foundations(match), score(match), supply(match)) == (["hut"], 1, "")
    assert location(match, "tool").used == 2


def test_an_action_needs_a_target_for_every_part():
    assert not legal(
        alone(built=[tool(gain("vp"), do("lay_foundation"))], hand=[FORUM]), "activate"
    )


def test_an_action_is_not_legal_if_its_price_uses_up_its_only_target():
    mason = tool(do("lay_foundation"), discard="card")
    assert not legal(alone(built=[mason], hand=[HUT]), "activate")
    assert legal(alone(built=[mason], hand=[HUT, BARN]), "activate") == {"activate tool"}


def test_a_location_made_usable_again_has_all_its_uses():
    match = alone(built=[AGAIN, at(STALL, used=2, paid="2 wood")], supply="2 wood")
    play(match, "activate again")
    assert legal(match, "activate") == {"activate stall", "activate stall twice"}
    assert supply(match) == "2 wood"


def test_only_another_used_action_location_is_made_usable_again():
    assert not legal(alone(built=[AGAIN, MILL, at(watcher("build"), used=1)]), "activate")
    assert not legal(alone(built=[at(tool(do("refresh"), uses=2), used=1)]), "activate")


def test_making_a_location_usable_again_does_not_lift_a_block():
    match = alone(built=[AGAIN, at(MILL, used=1, blocked=True)], supply="worker")
    play(match, "activate again")
    assert not legal(match, "activate")
