"""Changes to whole groups of cards."""

import pytest

from boardgames import new_game
from boardgames.core.errors import BadInput
from boardgames.settlers.card_changes import CardChange
from boardgames.settlers.goods import write_goods


def cards_with(**change):
    state = new_game("settlers", 1, factions=["romans"], conditions={"changes": [change]})
    return state.table.set_up.cards


@pytest.mark.parametrize(
    ("change", "roman", "common"),
    [
        ({"swap": ["wood", "food"]}, "stone, food, house", "stone, 2 food"),
        ({"cards": "faction", "cheaper": "house, 2 wood"}, "stone", "2 wood, stone"),
        ({"cards": "common", "dearer": "food"}, "wood, stone, house", "2 wood, stone, food"),
        ({"cards": "action", "dearer": "food"}, "wood, stone, house", "2 wood, stone"),
        ({"dearer": "8 food"}, "7 food, house", "8 food"),
    ],
)
def test_costs_change_only_in_their_group(change, roman, common):
    cards = cards_with(**change)
    assert write_goods(cards["tile-works.1"].cost) == roman
    assert write_goods(cards["plank-mill.1"].cost) == common


def test_a_copy_with_a_raze_field_or_deal_good_of_its_own_changes_too():
    cards = cards_with(raze="2 gold", deal="")
    assert write_goods(cards["pine-stand.2"].raze) == "2 gold"
    assert cards["tile-works.2"].deal is None


def test_only_actions_are_used_twice_and_only_productions_are_open():
    cards = cards_with(twice=True, open=True, vp=4)
    action, production = cards["old-wood.1"], cards["pine-stand.1"]
    assert (action.activations, action.design.open, action.points) == (2, False, 4)
    assert (production.activations, production.design.open) == (0, True)


def test_cards_are_left_out_of_the_common_deck_only():
    cards = cards_with(cards="production", left_out=True)
    assert {card.is_common for card in cards.values() if card.is_production} == {False}


def test_the_changes_are_told_in_sentences():
    change = CardChange(cards="faction", swap=("wood", "stone"), dearer="house", deal="")
    assert list(change.sentences()) == [
        "Faction cards cost stone in place of wood.",
        "Faction cards cost 1 location more.",
        "Faction cards cannot be made into deals.",
    ]


def test_a_mistake_is_named():
    with pytest.raises(BadInput, match="dearer"):
        cards_with(dearer="sword")
