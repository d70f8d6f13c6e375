"""Building locations, paying for houses, and razing."""

import pytest

from boardgames.settlers import events as e
from boardgames.settlers.moves import Activate, PickCard
from tests.settlers.playing import (
    alone,
    built,
    choices,
    discards,
    foundations,
    hand,
    legal,
    location,
    match_at,
    next_round,
    of_kind,
    play,
    refusal,
    score,
    supply,
)
from tests.settlers.positions import (
    JAPANESE,
    ROMANS,
    action,
    at,
    do,
    gain,
    plain,
    player,
    production,
)
from tests.settlers.sample_cards import (
    BARN,
    FORUM,
    HUT,
    MILL,
    RUIN,
    SHRINE,
    VILLA,
    WOODS,
    tool,
    watcher,
)


def test_building_pays_the_cost_and_moves_the_card_from_the_hand():
    match = alone(hand=[plain("hall", cost="2 wood, food")], supply="3 wood, food")
    play(match, "build hall")
    assert (hand(match), built(match), supply(match)) == ([], ["hall"], "wood")


def test_a_house_needs_a_location_or_a_foundation_and_a_deal_is_neither():
    assert not legal(alone(hand=[FORUM], deals=[VILLA], supply="5 gold"), "build")


def test_any_location_or_foundation_pays_for_a_house():
    match = alone(hand=[FORUM], built=[at(MILL, used=1), VILLA], foundations=[RUIN])
    play(match, "build forum")
    assert choices(match) == {"mill", "villa", "ruin"}


def test_what_pays_for_a_house_goes_to_the_discard_pile_of_its_deck():
    match = alone(hand=[FORUM, FORUM], built=[VILLA], foundations=[RUIN])
    play(match, "build forum", "choose ruin", "build forum.2", "choose villa")
    assert (built(match), foundations(match)) == (["forum", "forum.2"], [])
    assert (discards(match), discards(match, ROMANS)) == (["ruin"], ["villa"])


def test_whatever_lies_on_a_location_that_is_given_up_is_lost():
    laden = at(MILL, used=1, paid="worker", shield=True, samurai=True)
    match = alone(hand=[FORUM], built=[laden])
    play(match, "build forum")
    assert (supply(match), legal(match)) == ("", {"pass"})
    assert not location(match, "forum").is_protected


def test_two_houses_take_two_cards():
    palace = plain("palace", cost="2 house")
    assert not legal(alone(hand=[palace], built=[HUT]), "build")
    match = alone(hand=[palace], built=[HUT], foundations=[RUIN])
    play(match, "build palace", "choose hut")
    assert (built(match), foundations(match)) == (["palace"], [])


def test_a_production_location_produces_at_once():
    match = alone(hand=[WOODS])
    play(match, "build woods")
    assert supply(match) == "wood"


def test_the_bonus_comes_first_then_the_production_then_the_features():
    farm = production("farm", gain("food"), bonus=[gain("stone")])
    match = alone(hand=[farm], built=[watcher("build", gain("gold"))])
    gained = of_kind(e.Gained, play(match, "build farm"))
    assert [event.goods for event in gained] == [("stone",), ("food",), ("gold",)]


def test_an_action_location_gives_its_bonus_once_and_can_be_used_next_turn():
    match = alone(hand=[action("gate", gain("vp"), bonus=[gain("sword")])])
    play(match, "build gate")
    assert (supply(match), score(match)) == ("sword", 0)
    play(match, "activate gate")
    assert (supply(match), score(match)) == ("sword", 1)


def test_a_new_feature_fires_for_its_own_building():
    match = alone(hand=[watcher("build", of="red", colours=["red"])])
    play(match, "build watcher")
    assert score(match) == 1


def test_a_feature_given_up_as_payment_does_not_fire():
    match = alone(hand=[FORUM], built=[watcher("build")])
    play(match, "build forum")
    assert score(match) == 0


def test_duplicates_are_allowed_and_add_up():
    match = alone(hand=[watcher("build")], built=[watcher("build")] * 2)
    play(match, "build watcher")
    assert score(match) == 3


PROTECTIONS = [{"shield": True}, {"samurai": True}, {"shield": True, "samurai": True}]
TRIUMPH = tool(do("raze_for_vp", vp=2))


def test_a_hand_card_is_razed_for_one_sword_and_discarded():
    assert not legal(alone(hand=[HUT]), "raze")
    match = alone(hand=[HUT], supply="2 sword")
    play(match, "raze hut")
    assert (supply(match), hand(match), discards(match)) == ("wood, stone, sword", [], ["hut"])


def test_only_cards_with_a_raze_field_are_razed():
    seat = player(hand=[RUIN, VILLA], supply="5 sword")
    match = match_at(seat, player(JAPANESE, built=[RUIN, SHRINE]))
    assert legal(match, "raze") == {"raze shrine"}


def test_own_locations_foundations_deals_and_opponents_hands_are_not_razed():
    victim = player(JAPANESE, hand=[HUT], foundations=[BARN], deals=[SHRINE])
    assert not legal(match_at(player(built=[HUT], supply="5 sword"), victim), "raze")


@pytest.mark.parametrize("rules", ["quick", "full"])
def test_an_opponents_location_costs_two_swords_and_becomes_a_foundation(rules):
    assert not legal(match_at(player(supply="sword"), player(built=[BARN]), rules=rules), "raze")
    match = match_at(player(supply="3 sword"), player(built=[BARN]), rules=rules)
    play(match, "raze barn")
    assert (supply(match, 0), supply(match, 1)) == ("2 food, sword", "wood")
    assert (built(match, 1), foundations(match, 1), discards(match)) == ([], ["barn"], [])


@pytest.mark.parametrize("marks", PROTECTIONS, ids=" and ".join)
def test_any_protection_makes_it_three_swords(marks):
    assert not legal(match_at(player(supply="2 sword"), player(built=[at(BARN, **marks)])), "raze")
    match = match_at(player(supply="4 sword"), player(built=[at(BARN, **marks)]))
    play(match, "raze barn")
    assert supply(match) == "2 food, sword"


def test_whatever_lay_on_a_razed_location_is_lost():
    laden = at(MILL, used=1, paid="worker", shield=True)
    match = match_at(player(supply="3 sword"), player(built=[laden, HUT]))
    play(match, "raze mill")
    assert (supply(match, 0), supply(match, 1), legal(match)) == ("food, gold", "wood", {"pass"})


@pytest.mark.parametrize(("rules", "consolation"), [("quick", "stone"), ("full", "")])
def test_a_japanese_faction_location_is_discarded(rules, consolation):
    match = match_at(player(supply="2 sword"), player(JAPANESE, built=[SHRINE]), rules=rules)
    play(match, "raze shrine")
    assert (score(match), supply(match, 1), foundations(match, 1)) == (1, consolation, [])
    assert discards(match, JAPANESE) == ["shrine"]


def test_a_foundation_has_no_colour_or_ability():
    counter = tool(gain("vp", per="brown"))
    match = match_at(player(supply="2 sword"), player(built=[WOODS, counter]))
    play(match, "raze woods", "activate tool")
    next_round(match)
    assert (score(match, 1), supply(match, 1)) == (0, "5 worker, sword")


@pytest.mark.parametrize("marks", PROTECTIONS, ids=" and ".join)
def test_an_ability_razes_for_its_own_price_whatever_the_protection(marks):
    raider = player(built=[tool(do("raze_opponent"), pay="sword")], supply="sword")
    match = match_at(raider, player(built=[at(BARN, **marks), RUIN]))
    play(match, "activate tool")
    assert (supply(match, 0), supply(match, 1), foundations(match, 1)) == (
        "2 food",
        "wood",
        ["barn"],
    )


def test_razing_an_own_location_gives_the_reward_and_what_a_razed_owner_gets():
    match = alone(built=[tool(do("raze_own")), BARN, SHRINE, RUIN])
    play(match, "activate tool")
    assert (supply(match), foundations(match)) == ("wood, 2 food", ["barn"])


def test_a_japanese_who_razes_an_own_location_keeps_no_foundation():
    match = alone(faction=JAPANESE, built=[tool(do("raze_own")), BARN])
    play(match, "activate tool")
    assert (supply(match), foundations(match), discards(match)) == ("stone, 2 food", [], ["barn"])


def test_razing_for_points_asks_the_usual_price_of_each_target():
    def targets(swords):
        raider = player(built=[TRIUMPH], hand=[HUT], supply=swords)
        match = match_at(raider, player(built=[BARN, at(MILL, shield=True)]))
        play(match, "activate tool")
        return choices(match)

    assert not legal(alone(built=[TRIUMPH], hand=[HUT]), "activate")
    assert targets("sword") == {"hut"}
    assert targets("2 sword") == {"hut", "barn"}
    assert targets("3 sword") == {"hut", "barn", "mill"}


@pytest.mark.parametrize(
    ("answers", "kept", "points"),
    [
        (["decline"], "wood, stone", 0),
        (["choose stone", "decline"], "wood", 2),
        (["choose stone", "choose wood"], "", 4),
    ],
)
def test_any_goods_of_the_reward_are_traded_for_points(answers, kept, points):
    match = match_at(
        player(built=[TRIUMPH], supply="3 sword"), player(built=[at(HUT, shield=True)])
    )
    play(match, "activate tool", "choose hut", *answers)
    assert (supply(match), score(match), foundations(match, 1)) == (kept, points, ["hut"])


def test_the_trade_is_decided_before_any_card_is_drawn():
    match = alone(built=[TRIUMPH], hand=[plain("school", raze="2 card")], supply="sword")
    events = play(match, "activate tool", "choose school", "choose card", "decline")
    assert not of_kind(e.CardDrawn, events)
    play(match, "choose common_card")
    assert (len(hand(match)), score(match)) == (1, 2)


@pytest.mark.parametrize(
    ("effect", "moves", "fired"),
    [
        (gain("wood"), ["raze hut"], 1),
        (gain("wood"), ["raze barn.2"], 1),
        (do("raze_own"), ["activate tool"], 1),
        (do("raze_opponent"), ["activate tool"], 1),
        (do("raze_for_vp", vp=2), ["activate tool", "choose hut", "decline"], 1),
        (do("remove"), ["activate tool", "choose barn.2"], 0),
    ],
)
def test_you_raze_covers_every_kind_of_razing_but_not_removal(effect, moves, fired):
    raider = player(hand=[HUT], built=[tool(effect), BARN, watcher("raze")], supply="2 sword")
    match = match_at(raider, player(built=[BARN, watcher("raze")]))
    play(match, *moves)
    assert match.state.scores == [fired, 0]


def test_a_free_build_may_be_limited_to_faction_cards():
    crane = tool(do("build_without_house", faction_only=True))
    match = alone(built=[crane], hand=[HUT, FORUM])
    play(match, "activate tool")
    assert choices(match) == {"forum"}
    assert "choose a faction card" in refusal(match, PickCard("hut.1"))
    without = alone(built=[crane], hand=[HUT])
    assert "You need a faction card" in refusal(without, Activate("tool.1"))
