"""The production phase."""

import pytest

from boardgames.settlers import events as e
from tests.settlers.playing import choices, match_at, next_round, of_kind, play, score, supply
from tests.settlers.positions import (
    BARBARIANS,
    EGYPTIANS,
    JAPANESE,
    ROMANS,
    gain,
    plain,
    player,
    production,
)
from tests.settlers.sample_cards import FORUM, MILL, VILLA, WOODS


@pytest.mark.parametrize("rules", ["quick", "full"])
@pytest.mark.parametrize(
    ("faction", "output"),
    [
        (BARBARIANS, "5 worker, sword"),
        (ROMANS, "wood, stone, 2 worker, sword"),
        (EGYPTIANS, "gold, 3 worker, sword"),
        (JAPANESE, "wood, 4 worker, sword"),
    ],
)
def test_each_board_produces_its_goods_a_sword_and_the_shield(faction, output, rules):
    match = match_at(player(faction), player(), rules=rules)
    next_round(match)
    assert supply(match) == output
    assert match.state.table.empires[0].has_shield


def test_deals_and_production_locations_add_to_the_board():
    match = match_at(player(BARBARIANS, built=[WOODS, WOODS], deals=[FORUM, VILLA]), player())
    next_round(match)
    assert supply(match) == "2 wood, stone, gold, 5 worker, sword"


def test_actions_foundations_and_hand_cards_produce_nothing():
    seat = player(BARBARIANS, hand=[WOODS], built=[MILL], foundations=[WOODS])
    match = match_at(seat, player())
    next_round(match)
    assert (supply(match), score(match)) == ("5 worker, sword", 0)


def test_players_produce_clockwise_from_the_first():
    match = match_at(player(), player(), player(), first=1, turn=1)
    assert [event.seat for event in of_kind(e.Gained, next_round(match))] == [2, 0, 1]


def test_points_and_cards_are_produced_like_goods():
    library, statue = plain("library", deal="card"), production("statue", gain("2 vp"))
    match = match_at(player(built=[statue], deals=[library]), player())
    next_round(match)
    assert (match.state.to_move, choices(match)) == (0, {"common_card", "faction_card"})
    play(match, "choose faction_card")
    assert (score(match), len(match.state.hands[0])) == (2, 4)
