"""A plan in words."""

from dataclasses import astuple

import pytest

from boardgames.utopia.table import Step
from tests.plans import advice_for, contrast_of, nudge_for, wording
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
        "each round. Bob’s wonder scores 3 points in toll.",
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
            "You have no Maya on the board for that card to move.",
        ),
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


LAST_TURN = {"scores": [40, 50, 0], "acted": [1, 2]}


def test_the_last_turn_promises_no_later_one():
    state = position(hands={0: "maya maya"}, monuments={"kilns": (0, "maya")}, **LAST_TURN)
    plan = ["add maya at monument in kilns", "end turn"]
    assert advice_for(state, *plan).reason == ""
    assert contrast_of(state, plan, ["end turn"]).losses == ""


def test_a_plan_is_set_against_the_next_best():
    state = position(
        hands={0: "maya maya"}, princes={0: {"kilns": "maya"}}, monuments={"kilns": (1, "maya")}
    )
    plan = ["recall maya from kilns", "end turn"]
    assert astuple(contrast_of(state, plan, ["disgrace maya", "end turn"])) == (
        "In place of step 1: Disgrace the Maya.",
        "The plan gains you 2 points and a Maya card in hand.",
        "You give up a Maya prince whom you can recall for 2 points. Bob’s income is 4 higher.",
        "",
    )


def test_a_nudge_counts_the_princes_to_a_wonder_and_names_no_move():
    state = position(
        step=Step.WELCOME, waiting="greek@fire", princes={0: {"kilns": "maya persian chinese"}}
    )
    assert wording(nudge_for(state, "welcome greek to kilns")) == [
        "You are 2 princes from the wonder of the Fire island."
    ]


def test_a_guest_that_a_rival_needs_is_warned_of_until_the_plan_takes_it():
    state = position(
        step=Step.WELCOME,
        waiting="greek@fire maya@wind",
        princes={1: {"kilns": "maya persian chinese egyptian"}},
    )
    taking, leaving = (str(state.legal_moves()[n]) for n in (0, -2))
    if "greek" not in taking:
        taking, leaving = leaving, taking
    warning = "Bob needs only a Greek guest for the wonder of the Fire island, and one is waiting."
    assert nudge_for(state, taking).warning == advice_for(state, leaving).warning == warning
    assert advice_for(state, taking).warning == ""
    assert "You take the guest that Bob needs" in contrast_of(state, [taking], [leaving]).gains


@pytest.mark.parametrize(
    ("set_up", "warning"),
    [
        ({"princes": {1: {"kilns": ALL_FIVE}}}, "Bob has the princes for the wonder of the Fire"),
        ({"princes": {1: {"kilns": ALL_FIVE}}, "acted": [1]}, ""),
        ({"princes": {1: {"kilns": "maya maya", "amber": "maya"}}}, "Bob needs only 1 card for a"),
        ({"princes": {1: {"kilns": "egyptian egyptian", "amber": "egyptian"}}}, ""),
        ({"scores": [9, 46, 0], "monuments": {"kilns": (1, "maya")}}, "As the scale stands, the"),
        ({"scores": [9, 41, 0], "monuments": {"kilns": (1, "maya")}}, "With this income, Bob"),
    ],
)
def test_a_rival_is_warned_of_only_when_it_matters(set_up, warning):
    found = advice_for(position(**set_up), "end turn").warning
    assert (found[: len(warning)], bool(found)) == (warning, bool(warning))
