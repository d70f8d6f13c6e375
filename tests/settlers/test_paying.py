"""Gold, and the choice of how to pay."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

from boardgames.settlers.goods import HELD, Good, can_pay, ways_to_pay
from boardgames.settlers.refusals import missing
from tests.settlers.playing import alone, choices, deals, discards, hand, legal, play, score, supply
from tests.settlers.positions import ROMANS, gain, plain
from tests.settlers.sample_cards import BARN, FORUM, HUT, VILLA, tool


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
