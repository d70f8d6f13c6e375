"""An illegal move gets a reason that a player can act on."""

import pytest

from boardgames import new_game
from boardgames.core.rng import Rng
from boardgames.settlers import agenda
from boardgames.settlers import moves as m
from boardgames.settlers.goods import Good
from tests.settlers.playing import alone, match_at, pass_round, play, refusal
from tests.settlers.positions import JAPANESE, at, do, feature, gain, plain, player
from tests.settlers.sample_cards import FORUM, HUT, MILL, RUIN, SHRINE, STALL, VILLA, tool

HALL = plain("hall", cost="2 wood, 2 stone")
GRANARY = feature("granary", standing=do("hoard", goods="food", steps=[(1, 1)]))
USE = m.Activate("tool.1")


@pytest.mark.parametrize(
    ("seat", "move", "reason"),
    [
        ({"hand": [HALL], "supply": "2 wood, stone"}, m.Build("hall.1"), "You need 1 more stone."),
        ({"hand": [HALL], "supply": "wood"}, m.Build("hall.1"), "1 more wood and 2 more stone"),
        ({"hand": [HALL], "supply": "3 gold"}, m.Build("hall.1"), "You need 1 more stone."),
        ({"hand": [FORUM]}, m.Build("forum.1"), "You need a foundation or one of"),
        ({}, m.Build("hall.1"), "not in your hand"),
        ({"hand": [HUT]}, m.MakeDeal("hut.1"), "Only a faction card"),
        ({"hand": [VILLA], "rules": "full"}, m.MakeDeal("villa.1"), "You need 1 more food."),
        ({"hand": [HUT]}, m.Raze("hut.1"), "You need 1 more sword."),
        ({"hand": [RUIN]}, m.Raze("ruin.1"), "no raze field"),
        ({"built": [HUT]}, m.Raze("hut.1"), "your own empire"),
        ({}, m.Raze("hut.1"), "Only your hand cards"),
        ({}, m.Activate("mill.1"), "not one of your locations"),
        ({"built": [HUT]}, m.Activate("hut.1"), "Only action locations"),
        ({"built": [MILL]}, m.Activate("mill.1"), "You need 1 more worker."),
        ({"built": [at(MILL, used=1)]}, m.Activate("mill.1"), "cannot be used again"),
        ({"built": [at(MILL, blocked=True)]}, m.Activate("mill.1"), "blocked"),
        ({"built": [MILL]}, m.Activate("mill.1", 2), "that many times"),
        ({"built": [STALL], "supply": "wood"}, m.Activate("stall.1", 2), "You need 1 more wood."),
        (
            {"built": [tool(gain("vp"), pay="3 resource")], "supply": "food"},
            USE,
            "2 more resources",
        ),
        ({"built": [tool(gain("vp"), discard="card")]}, USE, "a hand card to discard"),
        ({"built": [tool(gain("vp"), discard="deal")]}, USE, "a deal to discard"),
        ({"built": [tool(do("raze_for_vp", vp=1))]}, USE, "You need 1 more sword."),
        ({"built": [tool(do("steal"))]}, USE, "an opponent who holds a resource"),
        ({"built": [tool(do("block"))]}, USE, "location of an opponent who has not passed"),
        ({"built": [tool(do("deal_with_location"))], "deck": 0}, USE, "your faction deck"),
        (
            {"built": [tool(do("lay_foundation"), discard="card")], "hand": [HUT]},
            USE,
            "After paying for it",
        ),
        ({"supply": "worker"}, m.Exchange(Good.WOOD), "You need 1 more worker."),
        ({"supply": "2 worker"}, m.Exchange(Good.GOLD), "wood, stone, food or a card"),
        ({"supply": "2 worker", "deck": 0}, m.Exchange(Good.FACTION_CARD), "deck is empty"),
        ({"built": [HUT]}, m.PutShield("hut.1"), "already placed"),
        ({"built": [at(HUT, shield=True)], "shield": True}, m.PutShield("hut.1"), "already"),
        ({"built": [VILLA], "shield": True, "rules": "full"}, m.PutShield("villa.1"), "common"),
        ({"built": [HUT], "supply": "worker"}, m.PutSamurai("hut.1"), "has no samurai"),
        (
            {"hand": [HUT], "built": [RUIN]},
            m.TuckCard("hut.1", "ruin.1"),
            "whose ability allows it",
        ),
        ({"built": [GRANARY]}, m.HoardGood(Good.FOOD, "granary.1"), "You need 1 more food."),
        ({"built": [GRANARY]}, m.HoardGood(Good.GOLD, "granary.1"), "cannot be hoarded"),
        ({}, m.EndTurn(), "First take an action, or pass."),
        ({}, m.Decline(), "nothing to choose"),
        ({"hand": [HUT], "actions": 100}, m.Build("hut.1"), "you can only pass"),
    ],
)
def test_a_move_of_a_turn_is_told_its_obstacle(seat, move, reason):
    assert reason in refusal(alone(**seat), move)


@pytest.mark.parametrize(
    ("card", "reason"),
    [("hut.1", "on a faction location"), ("shrine.1", "already"), ("shrine.2", "1 more worker")],
)
def test_a_samurai_is_told_its_obstacle(card, reason):
    match = alone("full", faction=JAPANESE, built=[HUT, at(SHRINE, samurai=True), SHRINE])
    assert reason in refusal(match, m.PutSamurai(card))


def test_razing_is_refused_against_a_player_who_has_passed_and_in_peace():
    raider = player(supply="3 sword")
    match = match_at(raider, player(built=[HUT], passed=True))
    assert "has passed" in refusal(match, m.Raze("hut.1"))
    match = match_at(raider, player(built=[HUT]), variants=["peaceful"])
    assert "peaceful" in refusal(match, m.Raze("hut.1"))


@pytest.mark.parametrize("move", [m.Build("ruin.1"), m.Exchange(Good.WOOD), m.Pass()], ids=str)
def test_after_the_action_the_turn_is_to_be_ended(move):
    match = alone(hand=[HUT, RUIN], supply="2 worker", shield=True)
    play(match, "build hut")
    assert refusal(match, move) == "You have already taken your action. End your turn."


def test_a_pending_question_comes_first():
    match = alone(hand=[plain("keep", cost="wood, house")], built=[HUT, RUIN], supply="wood, gold")
    play(match, "build keep")
    assert refusal(match, m.Pass()) == "First choose how to pay."
    assert refusal(match, m.PayWith((Good.FOOD,))).startswith("This costs 1 wood")
    play(match, "pay wood")
    assert refusal(match, m.PickCard("keep.1")).startswith("First give up a foundation")


def test_an_ability_is_told_that_its_target_has_passed():
    seats = (
        player(built=[tool(do("loot"))]),
        player(built=[HUT, MILL]),
        player(built=[HUT], passed=True),
    )
    match = match_at(*seats)
    play(match, "activate tool")
    assert "has passed" in refusal(match, m.PickCard("hut.2"))


def test_nothing_is_played_after_the_end():
    match = alone(round=5)
    pass_round(match)
    assert refusal(match, m.Pass()) == "The game is over."


def test_every_kind_of_decision_can_say_what_it_waits_for():
    assert all(rule.refusal.startswith("First ") for rule in agenda.DECISIONS.values())


@pytest.mark.parametrize("rules", ["quick", "full"])
def test_in_a_real_game_every_reason_is_specific_and_gives_no_secret_away(rules):
    state, rng = new_game("settlers", players=4, seed=5, rules=rules), Rng.seeded(5)
    seen = {}
    while moves := state.legal_moves():
        guess = state.view(state.to_move).sample(rng)
        for move in list(seen)[-60:]:
            if move not in moves:
                assert state.why_not(move) == guess.why_not(move) != "That move is not legal now."
        seen.update(dict.fromkeys(moves))
        state.apply(rng.choice(moves))
