"""Features that trade deals for points, and those that hold cards or resources."""

import pytest

from tests.settlers.playing import (
    alone,
    choices,
    discards,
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
from tests.settlers.positions import BARBARIANS, at, do, feature, player
from tests.settlers.sample_cards import BARN, FORUM, HUT, RUIN, VILLA

ARCHIVE = feature("archive", standing=do("tuck", vp=1, enough=2, bonus=5), raze="vp")
GRANARY = feature("granary", standing=do("hoard", goods="wood, food", steps=[(2, 3), (4, 8)]))


def trading(**fields):
    market = feature("market", standing=do("deals_for_vp", **fields))
    match = alone(faction=BARBARIANS, built=[market], deals=[FORUM, VILLA, VILLA])
    next_round(match)
    return match


def test_in_production_goods_from_deals_may_be_taken_as_points():
    match = trading(vp=2)
    assert legal(match) == {"choose stone", "choose gold", "decline"}
    play(match, "choose gold", "choose stone", "decline")
    assert (score(match), supply(match)) == (4, "gold, 5 worker, sword")


def test_that_trade_stops_at_its_limit():
    match = trading(limit=1)
    play(match, "choose gold")
    assert (score(match), supply(match), choices(match)) == (
        1,
        "stone, gold, 5 worker, sword",
        set(),
    )


def test_tucking_a_hand_card_is_a_free_move_that_scores():
    match = match_at(player(built=[ARCHIVE], hand=[HUT, VILLA, RUIN]), player())
    play(match, "tuck hut under archive", "build ruin", "tuck villa under archive")
    assert (score(match), hand(match), match.state.to_move) == (2, [], 1)
    pass_round(match)
    assert location(match, "archive").tucked == ("hut.1", "villa.1")


@pytest.mark.parametrize(("cards", "bonus"), [(1, 0), (2, 5), (4, 5)])
def test_enough_tucked_cards_give_a_bonus_at_the_end(cards, bonus):
    match = alone(round=5, built=[at(ARCHIVE, tucked=[HUT] * cards)])
    pass_round(match)
    assert score(match) == 1 + bonus


def test_tucked_cards_are_lost_with_their_location_and_their_points_stay():
    match = match_at(
        player(built=[ARCHIVE], hand=[HUT, BARN, RUIN]), player(supply="2 sword"), round=5
    )
    play(match, "tuck hut under archive", "tuck barn under archive", "build ruin", "raze archive")
    pass_round(match)
    assert (score(match), discards(match)) == (2 + 1, ["hut", "barn"])


def test_only_the_listed_resources_are_hoarded_and_gold_is_none():
    match = alone(built=[GRANARY], supply="wood, stone, gold")
    assert legal(match, "hoard") == {"hoard wood on granary"}


def test_hoarding_is_a_free_move_and_for_good():
    match = match_at(player(built=[GRANARY], supply="wood, food"), player())
    play(match, "hoard wood on granary", "hoard food on granary")
    assert (supply(match), score(match), match.state.to_move) == ("", 0, 0)
    pass_round(match)
    assert location(match, "granary").hoard == ("wood", "food")


@pytest.mark.parametrize(("amount", "points"), [(1, 0), (2, 3), (3, 3), (4, 8), (9, 8)])
def test_a_hoard_scores_the_highest_step_that_it_reaches(amount, points):
    match = alone(round=5, built=[at(GRANARY, hoard=f"{amount} wood")])
    pass_round(match)
    assert score(match) == 1 + points


def test_a_hoard_belongs_to_one_card_and_is_lost_with_it():
    hoards = [at(GRANARY, hoard="wood"), at(GRANARY, hoard="wood"), at(GRANARY, hoard="4 food")]
    match = alone(round=5, built=hoards, hand=[FORUM])
    play(match, "build forum", "choose granary.3")
    pass_round(match)
    assert (score(match), supply(match)) == (1 + 1 + 2, "")
