"""The order of turns, passing, the exchange of workers, and shields and samurai."""

import pytest

from boardgames.settlers import events as e
from tests.settlers.playing import (
    alone,
    backs,
    legal,
    location,
    match_at,
    next_round,
    of_kind,
    pass_round,
    play,
    supply,
)
from tests.settlers.positions import JAPANESE, ROMANS, at, player
from tests.settlers.sample_cards import HUT, RUIN, SHRINE


def test_players_take_one_action_each_clockwise():
    match = match_at(*[player(hand=[RUIN]) for _ in range(3)], first=1, turn=1)
    movers = []
    for card in ("ruin.2", "ruin.3", "ruin.1"):
        movers.append(match.state.to_move)
        play(match, f"build {card}")
    assert movers == [1, 2, 0]


def test_a_pass_is_final_for_the_round():
    match = match_at(player(hand=[HUT]), player(hand=[RUIN, RUIN]))
    play(match, "pass", "build ruin")
    assert match.state.to_move == 1
    play(match, "build ruin.2")
    assert (match.state.round, match.state.to_move) == (1, 1)


def test_the_round_ends_when_all_have_passed_and_the_next_seat_is_first():
    match = match_at(player(), player(), player(), first=2, turn=2)
    next_round(match)
    assert (match.state.round, match.state.to_move, match.state.table.first) == (2, 0, 0)


def test_a_game_has_five_rounds_of_four_phases_without_a_last_clean_up():
    match = match_at(player(), player(), round=4)
    events = next_round(match) + pass_round(match)
    began = [(event.round, event.phase) for event in of_kind(e.PhaseBegan, events)]
    assert began == [(4, "clean-up"), (5, "cards"), (5, "production"), (5, "actions")]
    assert match.state.is_over


def test_a_turn_cannot_be_ended_without_an_action():
    assert legal(alone()) == {"pass"}


@pytest.mark.parametrize("resource", ["wood", "stone", "food"])
def test_two_workers_give_a_resource(resource):
    match = alone(supply="3 worker")
    play(match, f"exchange workers for {resource}")
    assert supply(match) == f"{resource}, worker"


@pytest.mark.parametrize(("good", "deck"), [("common_card", "common"), ("faction_card", ROMANS)])
def test_two_workers_give_a_card(good, deck):
    match = alone(supply="2 worker")
    play(match, f"exchange workers for {good}")
    assert (backs(match), supply(match)) == ([deck], "")


def test_workers_give_nothing_else_and_gold_is_no_worker():
    goods = {name.split()[-1] for name in legal(alone(supply="2 worker"), "exchange")}
    assert goods == {"wood", "stone", "food", "common_card", "faction_card"}
    assert not legal(alone(supply="worker, 5 gold"), "exchange")


def test_several_pairs_are_one_action():
    match = match_at(player(supply="5 worker", hand=[RUIN]), player())
    play(match, "exchange workers for wood")
    assert legal(match) - legal(match, "exchange") == {"end turn"}
    play(match, "exchange workers for food")
    assert (supply(match), match.state.to_move) == ("wood, food, worker", 1)
    assert match.state.table.empires[0].actions == 1


def test_no_exchange_follows_another_action():
    match = match_at(player(supply="2 worker", hand=[RUIN], shield=True), player())
    play(match, "build ruin")
    assert legal(match) == {"shield ruin", "end turn"}


def test_the_shield_is_placed_before_the_action_without_using_the_turn():
    match = match_at(player(built=[HUT], hand=[RUIN], shield=True), player())
    play(match, "shield hut")
    assert location(match, "hut").shield
    assert (match.state.to_move, legal(match)) == (0, {"build ruin", "pass"})


def test_or_after_it_whereupon_the_turn_ends_by_itself():
    match = match_at(player(hand=[HUT], shield=True), player())
    play(match, "build hut")
    assert legal(match) == {"shield hut", "end turn"}
    play(match, "shield hut")
    assert match.state.to_move == 1


def test_a_player_may_end_the_turn_and_keep_the_shield():
    match = match_at(player(hand=[HUT], shield=True), player())
    play(match, "build hut", "end turn", "pass")
    assert legal(match) == {"shield hut", "pass"}


def test_the_shield_stays_for_the_round_and_comes_back_in_the_next():
    match = alone(built=[HUT, RUIN], shield=True)
    play(match, "shield hut")
    assert not legal(match, "shield")
    next_round(match)
    play(match, "pass")
    assert legal(match, "shield") == {"shield hut", "shield ruin"}


@pytest.mark.parametrize(
    ("rules", "shielded", "guarded"),
    [("quick", {"hut", "shrine"}, {"hut", "shrine"}), ("full", {"hut"}, {"shrine"})],
)
def test_the_rule_set_says_where_shield_and_samurai_go(rules, shielded, guarded):
    seat = player(JAPANESE, built=[HUT, SHRINE], foundations=[RUIN], supply="worker", shield=True)
    match = match_at(seat, player(built=[HUT]), rules=rules)
    assert legal(match, "shield") == {f"shield {card}" for card in shielded}
    assert legal(match, "samurai") == {f"samurai on {card}" for card in guarded}


def test_only_the_japanese_post_samurai_and_each_takes_a_worker():
    assert not legal(alone(built=[HUT], supply="worker"), "samurai")
    assert not legal(alone(faction=JAPANESE, built=[HUT], supply="gold"), "samurai")


def test_a_location_has_at_most_one_samurai():
    match = match_at(player(JAPANESE, built=[HUT, SHRINE], supply="3 worker"), player())
    play(match, "samurai on hut")
    assert legal(match, "samurai") == {"samurai on shrine"}
    assert (supply(match), match.state.to_move) == ("2 worker", 0)


def test_a_samurai_cannot_be_spent_and_stays_through_clean_up():
    match = alone(faction=JAPANESE, built=[at(HUT, samurai=True)], supply="worker")
    assert legal(match) == {"pass"}
    next_round(match)
    assert location(match, "hut").samurai
