"""Abilities that gain something or add to one's own empire, and the ways to pay."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

from boardgames.settlers.goods import HELD, Good, can_pay, ways_to_pay
from boardgames.settlers.refusals import missing
from tests.settlers.playing import (
    alone,
    backs,
    built,
    choices,
    deals,
    discards,
    foundations,
    hand,
    legal,
    location,
    match_at,
    next_round,
    play,
    score,
    supply,
)
from tests.settlers.positions import JAPANESE, ROMANS, at, do, gain, plain, player, production
from tests.settlers.sample_cards import BARN, FORUM, HUT, MILL, RUIN, SHRINE, VILLA, WOODS, tool

COPIER = production("copier", do("copy_production"))


def using(*effect, built=(), **seat):
    match = alone(built=[tool(*effect), *built], **seat)
    play(match, "activate tool")
    return match


def test_fixed_goods_and_points_are_gained():
    match = using(gain("2 wood, sword, 3 vp"), gain("gold"))
    assert (supply(match), score(match)) == ("2 wood, gold, sword", 3)


def test_any_resource_is_wood_stone_or_food():
    match = using(gain("2 resource"))
    assert choices(match) == {"wood", "stone", "food"}
    play(match, "choose food", "choose stone")
    assert supply(match) == "stone, food"


def test_one_of_several_options_is_chosen_among_those_that_are_possible():
    options = [[gain("wood")], [do("gain_deal_good")], [gain("gold"), gain("vp")]]
    match = using(do("choose", options=options))
    assert choices(match) == {"option 1", "option 3"}
    play(match, "choose option 3")
    assert (supply(match), score(match)) == ("gold", 1)


@pytest.mark.parametrize(("woods", "points"), [(0, 1), (1, 2), (2, 3), (5, 3)])
def test_a_good_per_own_location_of_a_colour_stops_at_its_cap(woods, points):
    striped = plain("striped", colours=["red", "brown"])
    mine = [tool(gain("vp", per="brown", cap=3)), striped, HUT, *[WOODS] * woods]
    match = match_at(player(built=mine, hand=[WOODS]), player(built=[WOODS]))
    play(match, "activate tool")
    assert score(match) == points


def test_a_good_per_common_location_counts_no_faction_location_and_no_opponent():
    mine = [plain("villa", deck=ROMANS), tool(gain("vp", per="common")), HUT]
    match = match_at(player(built=mine, hand=[WOODS]), player(built=[WOODS]))
    play(match, "activate tool")
    assert score(match) == 2


def test_a_good_per_samurai_does_not_count_the_shield():
    posts = [at(HUT, samurai=True), at(BARN, samurai=True), at(RUIN, shield=True)]
    assert supply(using(gain("food", per="samurai"), built=posts)) == "2 food"


def test_cards_come_from_the_deck_that_the_ability_names():
    assert backs(using(gain("common_card, 2 faction_card"))) == ["common", ROMANS, ROMANS]


def test_of_several_cards_one_is_kept_and_the_rest_discarded():
    match = match_at(
        player(built=[tool(do("sift", draw=3))]), player(), next_cards=[HUT, BARN, RUIN]
    )
    play(match, "activate tool", "choose common_card")
    assert choices(match) == {"hut", "barn", "ruin"}
    play(match, "choose barn")
    assert (hand(match), discards(match)) == (["barn"], ["hut", "ruin"])


def test_or_the_rest_are_shuffled_back():
    sift = do("sift", draw=2, deck="faction", rest="shuffle")
    match = using(sift, next_cards=[VILLA, FORUM])
    play(match, "choose forum")
    assert (hand(match), discards(match, ROMANS)) == (["forum"], [])
    assert "villa.1" in match.state.decks[ROMANS][:-1]


def test_sifting_takes_the_cards_that_are_left_and_needs_one():
    sift = do("sift", draw=3, deck="faction")
    assert hand(using(sift, next_cards=[VILLA], deck=1)) == ["villa"]
    assert not legal(alone(built=[tool(sift)], deck=0), "activate")


def test_another_own_production_is_copied_but_never_one_that_copies():
    farm = production("farm", gain("2 food"))
    match = using(do("copy_production"), built=[WOODS, farm, COPIER, MILL])
    assert choices(match) == {"woods", "farm"}
    play(match, "choose farm")
    assert supply(match) == "2 food"


def test_a_production_that_copies_yields_nothing_without_a_model():
    match = alone(faction="barbarians", built=[COPIER, COPIER])
    next_round(match)
    assert supply(match) == "5 worker, sword"


def test_a_free_samurai_is_placed_at_once_and_costs_no_worker():
    match = using(gain("samurai"), faction=JAPANESE, built=[HUT, at(BARN, samurai=True)])
    assert legal(match) == {"choose tool", "choose hut"}
    play(match, "choose hut")
    assert location(match, "hut").samurai


def test_a_free_samurai_without_a_post_is_lost():
    match = using(gain("3 samurai"), rules="full", faction=JAPANESE, built=[SHRINE])
    assert (location(match, "shrine").samurai, location(match, "tool").samurai) == (True, False)
    assert supply(match) == ""


def test_a_hand_card_is_built_for_its_resources_without_its_house():
    baths = production("baths", gain("vp"), cost="stone, house", deal="vp")
    match = using(
        do("build_without_house"), hand=[baths, plain("keep", cost="wood")], supply="stone"
    )
    assert choices(match) == {"baths"}
    play(match, "choose baths")
    assert (built(match), supply(match), score(match)) == (["tool", "baths"], "", 1)


def test_the_price_of_the_ability_and_of_the_card_must_both_be_at_hand():
    crane, keep = tool(do("build_without_house"), pay="wood"), plain("keep", cost="wood, house")
    assert not legal(alone(built=[crane], hand=[keep], supply="wood"), "activate")
    assert legal(alone(built=[crane], hand=[keep], supply="wood, gold"), "activate")


def test_a_common_hand_card_is_laid_as_a_foundation():
    match = using(do("lay_foundation"), hand=[WOODS, VILLA])
    assert (foundations(match), hand(match), supply(match)) == (["woods"], ["villa"], "")


@pytest.mark.parametrize("resource", ["wood", "stone", "food"])
def test_one_gold_replaces_one_resource(resource):
    match = alone(hand=[plain("hall", cost=f"2 {resource}")], supply=f"{resource}, gold")
    play(match, "build hall")
    assert supply(match) == ""


@pytest.mark.parametrize("price", ["worker", "sword"])
def test_gold_never_replaces_a_worker_or_a_sword(price):
    assert legal(alone(built=[tool(gain("vp"), pay=price)], hand=[HUT], supply="5 gold")) == {
        "build hut",
        "pass",
    }


def test_no_resource_replaces_gold_or_another_resource():
    assert not legal(alone(built=[tool(gain("vp"), pay="gold")], supply="5 wood"), "activate")
    assert not legal(alone(hand=[plain("hall", cost="stone")], supply="5 wood"), "build")


def test_the_payer_may_pay_gold_even_with_the_resource_at_hand():
    match = alone(hand=[plain("hall", cost="wood, stone")], supply="wood, stone, gold")
    play(match, "build hall")
    assert legal(match) == {"pay wood, stone", "pay wood, gold", "pay stone, gold"}
    play(match, "pay stone, gold")
    assert supply(match) == "wood"


def test_any_resources_may_be_mixed_and_replaced_by_gold():
    match = alone(built=[tool(gain("vp"), pay="2 resource")], supply="2 wood, food, gold, worker")
    play(match, "activate tool")
    assert legal(match) == {"pay 2 wood", "pay wood, food", "pay wood, gold", "pay food, gold"}


def test_an_action_may_cost_a_hand_card_of_the_payers_choice():
    sale = tool(gain("vp"), discard="card")
    assert not legal(alone(built=[sale]), "activate")
    match = alone(built=[sale], hand=[HUT, BARN])
    play(match, "activate tool", "choose barn")
    assert (hand(match), discards(match), score(match)) == (["hut"], ["barn"], 1)


def test_an_action_may_cost_a_deal_which_goes_to_its_own_pile():
    sale = tool(gain("vp"), discard="deal")
    assert not legal(alone(built=[sale]), "activate")
    match = alone(built=[sale], deals=[FORUM, VILLA])
    play(match, "activate tool")
    assert choices(match) == {"deal forum", "deal villa"}
    play(match, "choose deal forum")
    assert (deals(match), discards(match, ROMANS), score(match)) == ("gold", ["forum"], 1)


def test_a_price_is_payable_exactly_when_there_is_a_way_and_nothing_is_missing():
    kinds = (Good.WOOD, Good.STONE, Good.GOLD, Good.WORKER)
    for held in combinations_with_replacement(kinds, 3):
        purse = dict.fromkeys(HELD, 0) | Counter(held)
        for size in (1, 2, 3, 4):
            for price in combinations_with_replacement((*kinds, Good.RESOURCE), size):
                lacking = missing(purse, price)
                assert can_pay(purse, price) == bool(ways_to_pay(purse, price)) == (not lacking)


def sifting_each(rest="discard", **seat):
    scouts = tool(do("sift", draw=3, deck="each", rest=rest))
    me = player(built=[scouts], next_cards=[VILLA], **seat)
    match = match_at(me, player(), next_cards=[HUT, BARN])
    play(match, "activate tool")
    return match


def test_each_card_is_seen_before_the_next_deck_is_chosen():
    match = sifting_each()
    play(match, "choose common_card")
    assert (match.state.view(0).looking_at, match.state.view(1).looking_at) == (("hut.1",), ())
    play(match, "choose faction_card", "choose common_card")
    assert choices(match) == {"hut", "villa", "barn"}
    play(match, "choose barn")
    assert (hand(match), discards(match), discards(match, ROMANS)) == (["barn"], ["hut"], ["villa"])


def test_each_card_is_shuffled_back_into_its_own_deck():
    match = sifting_each("shuffle")
    play(match, "choose common_card", "choose faction_card", "choose common_card", "choose barn")
    assert "hut.1" in match.state.decks["common"]
    assert "villa.1" in match.state.decks[ROMANS]


def test_when_one_deck_runs_out_the_other_gives_the_rest():
    match = sifting_each(deck=1)
    play(match, "choose faction_card")
    assert choices(match) == {"villa", "hut", "barn"}
