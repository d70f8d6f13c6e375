"""Stored positions that cannot occur are refused, each with its cause."""

import pytest

from boardgames.games import GAMES
from boardgames.utopia.table import Step
from tests.utopia.positions import position

UTOPIA = GAMES["utopia"]


def restore(state, **changes):
    stored = UTOPIA.dump_position(state) | changes
    return UTOPIA.restore(UTOPIA.dump_content(state), stored, state.seed, state.rules)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"to_move": 3}, "a seat that is not in the game"),
        ({"monuments": {"amber": [-1, "maya"]}}, "a seat that is not in the game"),
        ({"standing": [0, 1, 1]}, "does not list each seat once"),
        ({"standing": [2, 1, 0]}, "contradicts the scores"),
        ({"acted": [0]}, "has had their turn"),
        ({"named_by": 1}, "has had their turn"),
        ({"step": "over"}, "ended too early"),
        ({"step": "score"}, "has no move"),
        ({"scale": ["maya"] * 5}, "does not list each people once"),
        ({"monuments": {"atlantis": [0, "maya"]}}, "outside the open districts"),
        ({"departed": [["maya", "fire"]]}, "guests do not add up"),
        ({"step": "welcome"}, "guests do not fit the phase"),
        ({"discards": ["maya"]}, "cards do not add up"),
        ({"step": "discard"}, "cards to discard do not fit"),
        ({"step": "discard down"}, "cards to discard do not fit"),
        ({"turned_into": "maya"}, "under a privilege do not fit"),
        ({"unpaid_wonder": "fire"}, "owed for a wonder do not fit"),
    ],
    ids=str,
)
def test_a_position_that_contradicts_itself_is_refused(changes, cause):
    with pytest.raises(ValueError, match=cause):
        restore(position(scores=[3, 2, 1]), **changes)


@pytest.mark.parametrize(
    ("set_up", "cause"),
    [
        ({"princes": {0: {"amber": "maya " * 9}}}, "more pieces than the box holds"),
        ({"players": 2, "princes": {0: {"reeds": "maya"}}}, "outside the open districts"),
        ({"players": 2, "wonders": {"water": 0}}, "outside the open districts"),
        ({"step": Step.WELCOME, "hands": {1: "maya " * 6}}, "impossible size"),
        ({"step": Step.PLACE_SURPRISE}, "surprise guest does not fit"),
    ],
    ids=["a ninth prince", "a prince on Water", "a wonder on Water", "six cards", "no surprise"],
)
def test_a_position_that_breaks_a_rule_is_refused(set_up, cause):
    with pytest.raises(ValueError, match=cause):
        position(**set_up)
