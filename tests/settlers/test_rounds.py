"""The phases of a round: drawing and drafting, production, and clean-up."""

import pytest

from boardgames.settlers import events as e
from boardgames.settlers.table import Location
from tests.settlers.playing import (
    alone,
    backs,
    built,
    choices,
    deals,
    discards,
    draft,
    foundations,
    hand,
    legal,
    location,
    match_at,
    next_round,
    of_kind,
    pass_round,
    play,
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
    gain,
    plain,
    player,
    production,
)
from tests.settlers.sample_cards import BARN, FORUM, HUT, MILL, RUIN, VILLA, WOODS, tool

A_TO_F = [plain(name) for name in "abcdef"]


def test_everyone_draws_a_faction_card_before_the_draft():
    match = match_at(player(next_cards=[VILLA]), player())
    pass_round(match)
    assert (hand(match, 0), backs(match, 1)) == (["villa"], ["barbarians"])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_draft_reveals_one_card_more_than_there_are_players(players):
    match = match_at(*[player() for _ in range(players)])
    revealed = of_kind(e.CardsRevealed, next_round(match))
    assert [len(event.cards) for event in revealed] == [players + 1] * 2
    assert len(discards(match)) == 2


def test_the_first_draft_runs_clockwise_and_the_second_back():
    match = match_at(player(), player(), player(), player(), first=1, turn=1)
    drafted = of_kind(e.Drafted, next_round(match))
    assert [event.seat for event in drafted] == [2, 3, 0, 1, 1, 0, 3, 2]


def test_each_takes_one_card_and_the_last_is_discarded():
    match = match_at(player(deck=0), player(deck=0), next_cards=A_TO_F)
    pass_round(match)
    assert choices(match) == {"a", "b", "c"}
    play(match, "choose b")
    assert choices(match) == {"a", "c"}
    play(match, "choose c", "choose d", "choose f")
    assert (hand(match, 0), hand(match, 1)) == (["c", "d"], ["b", "f"])
    assert discards(match) == ["a", "e"]


def test_an_empty_common_deck_is_refilled_from_its_discards():
    match = match_at(player(supply="2 worker"), player(), deck=0)
    events = play(match, "exchange workers for common_card")
    assert of_kind(e.DeckReshuffled, events)
    assert (backs(match), discards(match)) == (["common"], [])


def test_the_last_cards_of_the_deck_come_before_the_refill():
    match = match_at(player(), player(), next_cards=[HUT, BARN], deck=2)
    pass_round(match)
    assert len(choices(match)) == 3
    assert {"hut", "barn"} < choices(match)


def test_a_faction_deck_is_never_refilled():
    match = match_at(player(deck=0), player())
    pass_round(match)
    assert hand(match) == []
    assert discards(match, ROMANS)


def test_an_empty_deck_cannot_be_chosen():
    match = match_at(player(deck=0, supply="2 worker", built=[tool(gain("card"))]), player())
    assert "exchange workers for faction_card" not in legal(match)
    play(match, "activate tool")
    assert backs(match) == ["common"]


def test_a_draw_that_runs_short_goes_on_while_cards_last():
    match = match_at(player(deck=2, built=[tool(gain("3 faction_card"))]), player())
    play(match, "activate tool")
    assert len(hand(match)) == 2


def hoarding_all_but(count):
    """Return a match for three with only `count` common cards outside the first player's hand."""
    match = match_at(player(), player(), player())
    state = match.state
    state.hands[0], state.decks["common"] = (
        state.decks["common"][count:],
        state.decks["common"][:count],
    )
    return match


@pytest.mark.parametrize(("left", "takers"), [(0, []), (2, [1, 2]), (5, [1, 2, 0, 0, 2])])
def test_a_draft_that_runs_short_goes_on_while_cards_last(left, takers):
    match = hoarding_all_but(left)
    assert [event.seat for event in of_kind(e.Drafted, next_round(match))] == takers


def test_a_card_is_gained_from_the_deck_of_ones_choice_one_at_a_time():
    match = match_at(player(built=[tool(gain("2 card"))]), player(), next_cards=[HUT])
    play(match, "activate tool")
    assert choices(match) == {"common_card", "faction_card"}
    play(match, "choose common_card")
    assert hand(match) == ["hut"]
    play(match, "choose faction_card")
    assert backs(match) == ["common", ROMANS]


def test_there_is_no_hand_limit():
    match = match_at(player(hand=[HUT] * 12), player())
    pass_round(match)
    draft(match)
    assert len(hand(match)) == 15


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
