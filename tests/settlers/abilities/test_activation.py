"""Using action locations once, twice and again, and features that fire."""

import pytest

from boardgames.settlers import events as e
from tests.settlers.playing import (
    alone,
    built,
    choices,
    foundations,
    legal,
    location,
    match_at,
    names,
    next_round,
    of_kind,
    play,
    score,
    supply,
)
from tests.settlers.positions import BARBARIANS, action, at, do, gain, plain, player, production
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


HERALD = watcher("vp", gain("gold"), name="herald", at_least=2)
TOLL = watcher("opponent_exchange", name="toll", limit=2)


def fired(events):
    return names(event.card for event in of_kind(e.Triggered, events))


@pytest.mark.parametrize(
    ("of", "card", "points"),
    [
        ("brown", "woods", 1),
        ("brown", "villa", 0),
        ("faction", "villa", 1),
        ("faction", "woods", 0),
    ],
)
def test_a_feature_waits_for_a_colour_or_a_faction_location(of, card, points):
    match = alone(built=[watcher("build", of=of)], hand=[WOODS, VILLA])
    play(match, f"build {card}")
    assert score(match) == points


def test_an_opponents_building_and_dealing_fire_nothing():
    features = [watcher("build"), watcher("deal", name="trader")]
    match = match_at(player(hand=[HUT, VILLA]), player(built=features))
    assert not fired(play(match, "build hut", "pass", "deal villa"))


def test_an_opponents_exchange_fires_per_pair_up_to_a_cap_per_round():
    match = match_at(player(BARBARIANS, supply="6 worker"), player(built=[TOLL]))
    play(match, *["exchange workers for wood"] * 3)
    assert match.state.scores == [0, 2]
    next_round(match)
    play(match, "pass", "exchange workers for wood")
    assert match.state.scores == [0, 3]


def test_the_features_of_a_player_who_has_passed_still_work_but_not_on_own_exchanges():
    match = match_at(player(built=[TOLL], supply="2 worker"), player(built=[TOLL], passed=True))
    play(match, "exchange workers for wood")
    assert match.state.scores == [0, 1]


def test_a_trigger_may_offer_its_owner_a_choice_out_of_turn():
    either = do("choose", options=[[gain("vp")], [gain("gold")]])
    spy = player(built=[watcher("opponent_exchange", either)])
    match = match_at(player(supply="4 worker"), spy)
    play(match, "exchange workers for wood")
    assert match.state.to_move == 1
    play(match, "choose option 2")
    assert (supply(match, 1), match.state.to_move) == ("gold", 0)


@pytest.mark.parametrize(
    ("answer", "left", "points"), [("choose watcher", "", 3), ("decline", "food", 0)]
)
def test_a_payment_for_a_trigger_is_optional(answer, left, points):
    match = alone(built=[watcher("build", gain("3 vp"), pay="food")], hand=[RUIN], supply="food")
    play(match, "build ruin", answer)
    assert (supply(match), score(match)) == (left, points)


def test_a_trigger_that_cannot_be_paid_is_not_offered():
    match = alone(built=[watcher("build", pay="food")], hand=[RUIN])
    play(match, "build ruin")
    assert (legal(match), score(match)) == ({"pass"}, 0)


def test_free_triggers_come_first_then_the_others_in_their_owners_order():
    seller = watcher("build", gain("2 vp"), name="seller", pay="stone")
    trader = watcher("build", gain("stone"), name="trader", pay="food")
    donor = watcher("build", gain("food"), name="donor")
    match = alone(built=[seller, trader, donor], hand=[RUIN])
    assert fired(play(match, "build ruin")) == ["donor"]
    assert choices(match) == {"trader"}
    assert fired(play(match, "choose trader", "choose seller")) == ["trader", "seller"]
    assert (supply(match), score(match)) == ("", 2)


def test_a_location_that_has_left_play_does_not_fire():
    wrecker, victim = (
        watcher("build", do("raze_own"), name="wrecker"),
        watcher("build", raze="food"),
    )
    match = alone(built=[wrecker, victim], hand=[RUIN])
    assert fired(play(match, "build ruin")) == ["wrecker"]
    assert built(match) == ["wrecker", "ruin"]


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        ({"built": [tool(gain("vp"), gain("vp"))]}, "activate tool"),
        ({"hand": [plain("arch", bonus=[gain("2 vp")])]}, "build arch"),
        ({"hand": [production("arch", gain("2 vp"))]}, "build arch"),
        ({"hand": [RUIN], "built": [watcher("build", gain("2 vp"))]}, "build ruin"),
        ({"hand": [plain("arch", raze="2 vp")], "supply": "sword"}, "raze arch"),
    ],
    ids=["a use", "a bonus", "a production", "a trigger", "a raze reward"],
)
def test_enough_points_at_once_fire_a_feature(seat, move):
    match = alone(**seat | {"built": [HERALD, *seat.get("built", [])]})
    play(match, move)
    assert (score(match), supply(match)) == (2, "gold")


@pytest.mark.parametrize(
    ("seat", "move"),
    [
        ({"built": [STALL], "supply": "2 wood"}, "activate stall twice"),
        ({"hand": [production("arch", gain("vp"), bonus=[gain("vp")])]}, "build arch"),
        ({"hand": [RUIN], "built": [watcher("build")] * 2}, "build ruin"),
        ({"built": [tool(gain("vp"), do("raze_own")), plain("arch", raze="vp")]}, "activate tool"),
    ],
    ids=["two uses", "bonus and production", "two triggers", "use and raze reward"],
)
def test_points_from_two_things_are_not_gained_at_once(seat, move):
    match = alone(**seat | {"built": [HERALD, *seat.get("built", [])]})
    assert "herald" not in fired(play(match, move))
    assert score(match) == 2


def test_in_production_each_location_counts_by_itself_and_deals_do_not():
    statues = [production("bust", gain("vp"))] * 2 + [production("statue", gain("2 vp"))]
    match = alone(built=[HERALD, *statues], deals=[plain("games", deal="vp")] * 2)
    assert fired(next_round(match)) == ["herald"]
    assert score(match) == 6


def test_a_copied_production_is_part_of_the_use_that_copies_it():
    copier = tool(gain("vp"), do("copy_production"))
    match = alone(built=[HERALD, copier, production("bust", gain("vp"))])
    assert fired(play(match, "activate tool")) == ["herald"]


def test_points_from_such_a_feature_never_fire_another():
    echoes = [watcher("vp", gain("2 vp"), name=name, at_least=2) for name in ("a", "b")]
    match = alone(built=[*echoes, tool(gain("2 vp"))])
    assert fired(play(match, "activate tool")) == ["a", "b"]
    assert score(match) == 6
