"""What goes back at the end of a round, and what stays."""

import pytest

from boardgames.settlers.table import Location
from tests.settlers.playing import (
    alone,
    built,
    deals,
    foundations,
    hand,
    location,
    pass_round,
    score,
    supply,
)
from tests.settlers.positions import (
    BARBARIANS,
    EGYPTIANS,
    FACTIONS,
    JAPANESE,
    ROMANS,
    at,
    do,
    feature,
)
from tests.settlers.sample_cards import BARN, HUT, MILL, RUIN, VILLA

PLENTY = "2 wood, 2 stone, 2 food, 2 gold, 2 worker, 2 sword"
CELLAR = feature("cellar", standing=do("store", goods="wood, stone"))


@pytest.mark.parametrize("faction", FACTIONS)
def test_under_quick_rules_the_whole_supply_goes_back(faction):
    match = alone(faction=faction, supply=PLENTY, shield=True)
    pass_round(match)
    assert (supply(match), match.state.table.empires[0].has_shield) == ("", False)


@pytest.mark.parametrize(
    ("faction", "kept"),
    [(BARBARIANS, "2 worker"), (ROMANS, "2 sword"), (EGYPTIANS, "2 gold"), (JAPANESE, "2 food")],
)
def test_under_full_rules_each_board_stores_its_good(faction, kept):
    match = alone("full", faction=faction, supply=PLENTY)
    pass_round(match)
    assert supply(match) == kept


@pytest.mark.parametrize(
    ("rules", "kept"), [("quick", "2 wood, 2 stone"), ("full", "2 wood, 2 stone, 2 sword")]
)
def test_a_card_stores_its_kinds_under_either_rule_set(rules, kept):
    match = alone(rules, built=[CELLAR], supply=PLENTY)
    pass_round(match)
    assert supply(match) == kept


def test_goods_on_action_cards_are_not_stored_and_every_mark_is_reset():
    marked = at(MILL, used=1, refreshed=2, paid="worker", shield=True, blocked=True)
    match = alone("full", faction=BARBARIANS, built=[marked])
    pass_round(match)
    assert (supply(match), location(match, "mill")) == ("", Location())


def test_locations_foundations_deals_hand_cards_and_points_stay():
    match = alone(built=[HUT], foundations=[RUIN], deals=[VILLA], hand=[BARN], deck=0, score=7)
    pass_round(match)
    assert (built(match), foundations(match), deals(match)) == (["hut"], ["ruin"], "gold")
    assert (hand(match), score(match)) == (["barn"], 7)


def test_there_is_no_clean_up_in_round_five():
    match = alone(round=5, supply=PLENTY)
    pass_round(match)
    assert supply(match) == PLENTY
