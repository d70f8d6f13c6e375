"""A plan in words."""

import pytest

from boardgames.utopia.table import Step
from tests.plans import advice_for, wording
from tests.utopia.positions import ALL_FIVE, position


def test_the_moves_that_gather_a_monument_are_counted():
    state = position(
        scale="maya greek",
        hands={0: "greek greek maya"},
        princes={0: {"kilns": "greek", "amber": "greek", "saffron": "greek"}},
        wonders={"fire": 1},
    )
    advice = advice_for(
        state,
        "move 1 greek from amber to saffron",
        "move 2 greek from saffron to kilns",
        "build greek monument in kilns",
        "end turn",
    )
    assert wording(advice) == [
        "Move a Greek prince from Amber to Saffron.",
        "Move 2 Greek princes from Saffron to Kilns.",
        "Build a Greek monument in Kilns.",
        "End your turn.",
        "Two moves bring three Greeks to Kilns, enough for a monument that scores 4 points "
        "each round. Bob’s wonder scores 3 points in toll. You keep a Maya card.",
    ]


def test_equal_moves_are_one_line_and_the_scale_is_told_as_income():
    state = position(
        hands={0: "chinese chinese"}, monuments={"kilns": (0, "chinese"), "amber": (1, "maya")}
    )
    assert wording(advice_for(state, "raise chinese", "raise chinese")) == [
        "Raise the Chinese 2 steps.",
        "The change in prestige raises your income by 2. Bob’s income falls by 1.",
    ]


def test_no_monument_is_promised_a_round_that_will_not_come():
    state = position(scores=[0, 50, 0], acted=[1], princes={0: {"kilns": "maya maya maya"}})
    assert advice_for(state, "build maya monument in kilns").reason == (
        "You have three Maya in Kilns, enough for a monument that scores 5 points "
        "in the last scoring."
    )


@pytest.mark.parametrize(
    ("set_up", "move", "reason"),
    [
        ({"princes": {0: {"kilns": ALL_FIVE}}}, "build wonder on fire", "6 points now"),
        (
            {
                "hands": {0: "maya"},
                "princes": {0: {"kilns": "maya"}},
                "monuments": {"kilns": (1, "maya")},
            },
            "recall maya from kilns",
            "The recall scores 2 points.",
        ),
        (
            {"step": Step.WELCOME, "waiting": "maya@fire", "princes": {0: {"kilns": "maya"}}},
            "welcome maya to kilns",
            "You then have two Maya in Kilns. With a third, you can build a monument with an "
            "income of 5.",
        ),
        (
            {"step": Step.DISCARD, "owed": {0: 1}, "hands": {0: "maya greek"}},
            "discard maya",
            "You have no Maya on the board for that card to move. You keep a Greek card.",
        ),
        ({}, "end turn", "There is no other move."),
    ],
)
def test_the_reason_is_what_the_move_does(set_up, move, reason):
    assert reason in advice_for(position(**set_up), move).reason


def test_a_guessed_guest_is_not_named():
    states = [position(step=Step.WELCOME, next_guests=g) for g in ("maya@fire", "greek@wind")]
    one, other = (wording(advice_for(state, "draw surprise guest")) for state in states)
    assert one == other
    assert one[0] == "Draw a surprise guest."


def test_a_rivals_points_come_with_their_cause():
    state = position(hands={0: "maya"}, monuments={"kilns": (1, "maya")})
    assert advice_for(state, "add maya at monument in kilns").reason.startswith(
        "Bob scores 1 point as the monument’s owner."
    )


def test_no_empty_district_is_promised_a_round_that_will_not_come():
    state = position(scores=[0, 50, 0], step=Step.WELCOME, waiting="maya@fire")
    assert advice_for(state, "welcome maya to kilns").reason == (
        "Kilns has room for a Maya monument, which would score 5 in the last scoring."
    )


def test_cards_are_kept_for_want_of_a_use():
    assert advice_for(position(hands={0: "maya"}), "end turn").reason == (
        "No move that you can make now is worth spending a card on. You keep a Maya card."
    )
