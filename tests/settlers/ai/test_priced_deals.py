"""By the published rule book a deal costs food, so a faction card in the hand may be of no use."""

import pytest

from boardgames.settlers.ai.card_values import situation_of, usual_values
from boardgames.settlers.goods import FACTION_CARD
from tests.settlers.ai.test_evaluation import moves_of, passed_opponent
from tests.settlers.positions import plain, player, position

TOWERS = [plain(f"tower-{n}", cost="3 stone, house", deal="wood") for n in range(3)]


def worth_of_a_draw(hand, *others, rules):
    state = position(player(hand=hand), *others, rules=rules)
    return usual_values(situation_of(state, 0)).now[FACTION_CARD]


def test_normal_buys_food_for_the_cards_it_holds_before_it_draws_more():
    hand = [plain("mint", cost="3 stone, house", deal="gold"), *TOWERS]
    state = position(player(hand=hand, supply="2 worker"), passed_opponent(), rules="full")
    assert moves_of("normal", state)[:2] == ["exchange workers for food", "deal mint.1"]


def test_each_waiting_card_makes_another_worth_less():
    worths = [worth_of_a_draw(TOWERS[:n], player(), rules="full") for n in range(3)]
    assert worth_of_a_draw([], player(), rules="quick") > worths[0] > worths[1] > worths[2]


@pytest.mark.parametrize(("others", "rules"), [([player()], "quick"), ([], "full")])
def test_cards_keep_their_worth_if_deals_are_free_and_in_the_solo_game(others, rules):
    with_towers = worth_of_a_draw(TOWERS, *others, rules=rules)
    assert with_towers == worth_of_a_draw([], *others, rules=rules)
