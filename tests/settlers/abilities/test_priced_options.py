"""Actions that offer several exchanges, each at its own price."""

import pytest
from pydantic import ValidationError

from boardgames.settlers.cards import Design
from boardgames.settlers.goods import Good
from boardgames.settlers.moves import Activate, PickOption
from tests.settlers.playing import (
    alone,
    built,
    choices,
    legal,
    location,
    play,
    refusal,
    score,
    supply,
)
from tests.settlers.positions import do, gain, plain, priced, production
from tests.settlers.sample_cards import CHANGER, HUT, tool

FREE_OR_GOLD = priced(("", gain("wood")), ("gold", gain("vp")))


def test_the_chosen_price_goes_on_the_card():
    match = alone(built=[CHANGER], supply="stone, gold")
    play(match, "activate changer", "choose option 1")
    assert (score(match), supply(match), location(match, "changer").paid) == (
        2,
        "stone",
        (Good.GOLD,),
    )


def test_gold_may_pay_for_the_resource_of_an_option():
    match = alone(built=[CHANGER], supply="stone, gold")
    play(match, "activate changer", "choose option 2")
    assert legal(match) == {"pay stone", "pay gold"}


def test_the_only_affordable_option_is_taken():
    match = alone(built=[CHANGER], supply="stone")
    play(match, "activate changer")
    assert (score(match), supply(match)) == (1, "")


def test_one_option_must_be_affordable():
    match = alone(built=[CHANGER], supply="wood")
    assert refusal(match, Activate("changer.1")) == "You need 1 more gold or 1 more stone."


def test_an_option_that_is_too_dear_is_refused_with_its_price():
    options = priced(("wood", gain("vp")), ("food", gain("vp")), ("2 sword", gain("5 vp")))
    match = alone(built=[tool(options)], supply="wood, food")
    play(match, "activate tool")
    assert choices(match) == {"option 1", "option 2"}
    assert refusal(match, PickOption(3)) == "You cannot afford that option. It costs 2 swords."


@pytest.mark.parametrize(("goods", "twice"), [("gold", False), ("stone, gold", True)])
def test_two_uses_need_two_prices_from_the_start(goods, twice):
    match = alone(built=[CHANGER | {"uses": 2}], supply=goods)
    assert ("activate changer twice" in legal(match)) is twice


def test_each_use_picks_anew():
    match = alone(built=[CHANGER | {"uses": 2}], supply="stone, gold")
    play(match, "activate changer twice", "choose option 1")
    assert (score(match), supply(match)) == (3, "")


@pytest.mark.parametrize(("goods", "usable"), [("stone", False), ("2 stone", True)])
def test_the_cards_own_price_comes_on_top(goods, usable):
    assert (
        bool(legal(alone(built=[CHANGER | {"pay": "stone"}], supply=goods), "activate")) is usable
    )


@pytest.mark.parametrize(("goods", "usable"), [("wood", False), ("2 wood", True)])
def test_an_option_needs_its_target_after_it_is_paid_for(goods, usable):
    options = priced(("wood", do("build_without_house")), ("sword", gain("vp")))
    match = alone(built=[tool(options)], hand=[plain("shed", cost="wood")], supply=goods)
    assert bool(legal(match, "activate")) is usable


def test_an_option_may_be_free():
    match = alone(built=[tool(FREE_OR_GOLD)])
    play(match, "activate tool")
    assert supply(match) == "wood"


def test_a_card_that_has_razed_itself_is_still_paid_for():
    match = alone(built=[tool(do("raze_own"), FREE_OR_GOLD, raze=HUT["raze"])], supply="gold")
    play(match, "activate tool", "choose option 2")
    assert (built(match), score(match), supply(match)) == ([], 1, "2 wood, stone")


@pytest.mark.parametrize(
    ("design", "mistake"),
    [
        (production("farm", FREE_OR_GOLD), "only an action’s effect"),
        (tool(gain("vp"), bonus=[FREE_OR_GOLD]), "only an action’s effect"),
        (tool(priced(("wood", FREE_OR_GOLD), ("food", gain("vp")))), "only one list"),
    ],
)
def test_only_an_action_has_priced_options_and_only_once(design, mistake):
    with pytest.raises(ValidationError, match=mistake):
        Design(**design)
