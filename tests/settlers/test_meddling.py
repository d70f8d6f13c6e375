"""Abilities that reach into an opponent's empire, other than razing, deals and borrowing."""

import pytest

from tests.settlers.playing import (
    built,
    choices,
    discards,
    foundations,
    hand,
    legal,
    match_at,
    next_round,
    play,
    supply,
)
from tests.settlers.positions import BARBARIANS, at, do, player
from tests.settlers.sample_cards import BARN, FORUM, HUT, MILL, RUIN, VILLA, WOODS, tool

AGAINST_OPPONENTS = [
    *map(do, ["steal", "loot", "raze_opponent", "remove", "break_deal", "take_deal"]),
    *map(do, ["deal_with_location", "force_discard", "block", "borrow"]),
    do("raze_for_vp", vp=1),
]


def using(effect, *opponents):
    match = match_at(player(built=[tool(effect)]), *opponents)
    play(match, "activate tool")
    return match


@pytest.mark.parametrize("effect", AGAINST_OPPONENTS, ids=lambda effect: effect["do"])
@pytest.mark.parametrize("passed", [False, True])
def test_nothing_targets_a_player_who_has_passed(effect, passed):
    victim = player(hand=[HUT], built=[MILL, VILLA], deals=[FORUM], supply="wood", passed=passed)
    match = match_at(player(built=[tool(effect)], supply="2 sword"), victim)
    assert bool(legal(match, "activate")) is not passed


def test_only_resources_are_stolen_and_gold_is_none():
    match = using(do("steal"), player(supply="wood, gold, worker, sword"), player(supply="2 food"))
    assert legal(match) == {"steal wood from seat 1", "steal food from seat 2"}
    play(match, "steal food from seat 2")
    assert (supply(match, 0), supply(match, 2)) == ("food", "food")


def test_a_theft_of_several_goes_on_while_there_is_something_to_steal():
    match = using(do("steal", count=3), player(supply="2 stone, gold"))
    assert (supply(match, 0), supply(match, 1)) == ("2 stone", "gold")


def test_looting_gains_one_good_of_a_raze_field_and_leaves_the_location():
    match = using(do("loot"), player(built=[at(HUT, shield=True), RUIN]))
    assert choices(match) == {"wood", "stone"}
    play(match, "choose stone")
    assert (supply(match), built(match, 1), supply(match, 1)) == ("stone", ["hut", "ruin"], "")


def test_removal_gives_no_reward_and_no_foundation_and_protection_does_not_help():
    match = using(do("remove"), player(built=[at(BARN, shield=True, samurai=True), VILLA]))
    assert (built(match, 1), foundations(match, 1), discards(match)) == (["villa"], [], ["barn"])
    assert (supply(match, 0), supply(match, 1)) == ("", "")


def test_some_removals_reach_faction_locations():
    match = using(do("remove", target="any"), player(built=[RUIN, VILLA]))
    play(match, "choose villa")
    assert discards(match, BARBARIANS) == ["villa"]


def test_the_opponent_chooses_the_card_to_discard_and_then_play_goes_on():
    match = using(do("force_discard"), player(), player(hand=[HUT, BARN]))
    assert (match.state.to_move, choices(match)) == (2, {"hut", "barn"})
    play(match, "choose hut")
    assert (hand(match, 2), discards(match), match.state.to_move) == (["barn"], ["hut"], 1)


def test_an_action_location_is_blocked_for_the_round():
    match = using(do("block"), player(built=[MILL, WOODS], supply="worker"))
    assert (match.state.to_move, legal(match)) == (1, {"pass"})
    next_round(match)
    assert legal(match, "activate") == {"activate mill"}
