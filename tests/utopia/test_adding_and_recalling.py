"""Phase 2: princes enter and leave the board for cards."""

import pytest

from tests.utopia.playing import districts_of, match_at, play, refusal, targets
from tests.utopia.positions import hand, princes_of

ADD_AT_MONUMENT = "add maya at monument in amber"
ADD_ANYWHERE = "add maya to amber"
RECALL = "recall maya from amber"


@pytest.mark.parametrize("rules", ["quick", "full"])
@pytest.mark.parametrize(("owner", "scores"), [(0, [0, 0, 0]), (2, [0, 0, 1])])
def test_one_card_adds_a_prince_at_a_monument_and_pays_a_rival_owner(rules, owner, scores):
    match = match_at(rules=rules, hands={0: "maya maya"}, monuments={"amber": (owner, "maya")})
    play(match, ADD_AT_MONUMENT)
    assert princes_of(match.state, 0) == {"amber": "maya"}
    assert hand(match.state, 0) == "maya"
    assert match.state.scores == scores


@pytest.mark.parametrize("move", [ADD_AT_MONUMENT, RECALL])
@pytest.mark.parametrize("monuments", [{"kilns": (0, "maya")}, {"amber": (0, "greek")}])
def test_the_monument_must_stand_there_and_be_of_the_cards_people(move, monuments):
    match = match_at(hands={0: "maya"}, princes={0: {"amber": "maya"}}, monuments=monuments)
    assert refusal(match, move) == "There must be a Maya monument in Amber for that."


def test_three_cards_add_a_prince_in_any_district():
    match = match_at(hands={0: "maya maya maya maya"})
    assert targets(match, "add maya to") == districts_of("water", "earth", "fire", "wind")
    play(match, ADD_ANYWHERE)
    assert princes_of(match.state, 0) == {"amber": "maya"}
    assert hand(match.state, 0) == "maya"


def test_the_three_cards_are_of_one_people():
    match = match_at(hands={0: "maya maya greek"})
    assert refusal(match, ADD_ANYWHERE) == "You need 3 Maya cards, but you have 2."


@pytest.mark.parametrize("people", ["maya", "greek"])
@pytest.mark.parametrize(
    ("rules", "owner", "scores"),
    [("quick", 1, [0, 1, 0]), ("quick", 0, [0, 0, 0]), ("full", 1, [0, 0, 0])],
)
def test_adding_anywhere_pays_a_rival_owner_under_the_quick_rules(people, rules, owner, scores):
    match = match_at(rules=rules, hands={0: "maya maya maya"}, monuments={"amber": (owner, people)})
    play(match, ADD_ANYWHERE)
    assert match.state.scores == scores


@pytest.mark.parametrize("move", [ADD_AT_MONUMENT, ADD_ANYWHERE])
def test_the_eighth_prince_of_a_people_is_the_last(move):
    match = match_at(
        hands={0: "maya " * 6},
        princes={0: {"reeds": "maya " * 7}},
        monuments={"amber": (1, "maya")},
    )
    play(match, move)
    assert refusal(match, move) == "You need a Maya prince, but all of yours are on the board."


@pytest.mark.parametrize("owner", [0, 1])
def test_one_card_recalls_one_prince_from_anyones_monument_for_2_points(owner):
    match = match_at(
        hands={0: "maya"}, princes={0: {"amber": "maya maya"}}, monuments={"amber": (owner, "maya")}
    )
    play(match, RECALL)
    assert princes_of(match.state, 0) == {"amber": "maya"}
    assert hand(match.state, 0) == ""
    assert match.state.scores == [2, 0, 0]


def test_a_rivals_prince_cannot_be_recalled():
    match = match_at(
        hands={0: "maya"}, princes={1: {"amber": "maya"}}, monuments={"amber": (0, "maya")}
    )
    assert refusal(match, RECALL) == "You need a Maya prince in Amber, but you have 0 there."


def test_a_prince_just_added_can_be_recalled_at_once():
    match = match_at(hands={0: "maya maya"}, monuments={"amber": (1, "maya")})
    play(match, ADD_AT_MONUMENT, RECALL)
    assert match.state.scores == [2, 1, 0]
