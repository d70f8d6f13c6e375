"""Abilities that reach into an opponent's empire, other than by razing or through deals."""

import pytest

from tests.settlers.playing import (
    built,
    choices,
    discards,
    foundations,
    hand,
    legal,
    location,
    match_at,
    next_round,
    pass_round,
    play,
    score,
    supply,
)
from tests.settlers.positions import BARBARIANS, JAPANESE, action, at, do, feature, plain, player
from tests.settlers.sample_cards import (
    BARN,
    FORUM,
    HUT,
    MILL,
    RUIN,
    STALL,
    VILLA,
    WOODS,
    tool,
    watcher,
)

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


GUEST = action("guest", do("borrow", target="any"))


def borrowing(card, *, also=(), round=1, **seat):
    """Return a match in which seat 0 has borrowed the card, and its owner has passed."""
    match = match_at(player(built=[GUEST, *also], **seat), player(built=[card]), round=round)
    play(match, "activate guest", "pass")
    return match


def test_a_borrowed_action_is_used_and_goes_back_at_clean_up():
    match = borrowing(MILL, supply="worker")
    play(match, "activate mill")
    assert (score(match), built(match, 1)) == (2, [])
    pass_round(match)
    assert (built(match, 0), built(match, 1), location(match, "mill").used) == (
        ["guest"],
        ["mill"],
        0,
    )


def test_a_borrowed_feature_works_for_the_borrower():
    match = borrowing(watcher("build"), hand=[RUIN])
    play(match, "build ruin")
    assert match.state.scores == [1, 0]


def test_some_abilities_borrow_only_common_locations():
    assert not legal(
        match_at(player(built=[tool(do("borrow"))]), player(built=[VILLA])), "activate"
    )


def test_it_does_not_produce_on_being_borrowed_and_is_not_built():
    match = borrowing(WOODS, also=[watcher("build")])
    assert (supply(match), score(match)) == ("", 0)


def test_spent_uses_stay_spent_and_whatever_lies_on_it_stays():
    match = borrowing(at(STALL, used=1, paid="wood", shield=True), supply="2 wood")
    assert legal(match, "activate") == {"activate stall"}
    assert (location(match, "stall").paid, location(match, "stall").shield) == (("wood",), True)


def test_it_lasts_through_clean_up():
    cellar = feature("cellar", standing=do("store", goods="wood"))
    match = match_at(player(built=[GUEST], supply="wood"), player(built=[cellar], supply="wood"))
    play(match, "activate guest")
    pass_round(match)
    assert (supply(match, 0), supply(match, 1)) == ("wood", "")


def test_in_round_five_it_goes_back_before_the_scoring():
    match = borrowing(VILLA, round=5)
    pass_round(match)
    assert (match.state.scores, built(match, 1)) == ([1, 2], ["villa"])


def test_nobody_may_give_it_up_for_a_house():
    tower = plain("tower", cost="house")
    match = match_at(player(hand=[tower], built=[GUEST]), player(hand=[tower], built=[BARN]))
    play(match, "activate guest")
    assert not legal(match, "build")
    play(match, "pass", "build tower")
    assert built(match) == ["barn", "tower"]


def test_its_borrower_cannot_raze_it():
    match = borrowing(BARN, also=[tool(do("raze_own"))], supply="3 sword")
    assert legal(match) == {"pass"}


@pytest.mark.parametrize(
    ("borrower", "owner", "good", "laid", "discarded"),
    [(JAPANESE, None, "wood", ["barn"], []), (None, JAPANESE, "stone", [], ["barn"])],
)
def test_when_razed_its_owners_faction_decides_and_the_borrower_takes_the_good(
    borrower, owner, good, laid, discarded
):
    seats = player(borrower, built=[GUEST]), player(supply="2 sword"), player(owner, built=[BARN])
    match = match_at(*seats)
    play(match, "activate guest", "raze barn")
    assert [supply(match, seat) for seat in range(3)] == [good, "2 food", ""]
    assert (foundations(match, 0), foundations(match, 2), discards(match)) == ([], laid, discarded)


def test_borrowed_on_by_a_third_player_it_still_goes_back_to_its_owner():
    match = match_at(player(built=[GUEST]), player(built=[GUEST]), player(built=[BARN]))
    play(match, "activate guest", "choose barn", "activate guest.2", "choose barn")
    pass_round(match)
    assert [built(match, seat) for seat in range(3)] == [["guest"], ["guest.2"], ["barn"]]


def test_borrowed_back_it_is_its_owners_again():
    match = match_at(player(built=[GUEST]), player(built=[GUEST, BARN]))
    play(match, "activate guest", "choose barn", "activate guest.2", "choose barn")
    assert (built(match, 1), location(match, "barn").lender) == (["guest.2", "barn"], None)
