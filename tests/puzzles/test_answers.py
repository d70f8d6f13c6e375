"""The greedy line of a puzzle, its nudge and its answer, and how an attempt falls short."""

import pickle

import pytest

from boardgames.scenarios.answers import answer_to
from boardgames.scenarios.checking import replay
from boardgames.scenarios.judging import judge
from boardgames.scenarios.lines import Puzzle
from boardgames.scenarios.starting import begin, position_fields
from boardgames.scenarios.wording import progress_of, shortfall
from tests.puzzles.samples import (
    GATHER,
    feature_first,
    gathering,
    herald_and_tower,
    puzzle,
    three_maya,
)
from tests.settlers import positions as settlers
from tests.settlers.positions import gain, plain, player

NAMES = ["Red", "Blue", "White"]


def greedy_moves(scenario):
    return [str(step.move) for step in Puzzle(scenario, begin(scenario).start).greedy_line().steps]


def advice_after(scenario, *moves):
    match = replay(scenario, moves)
    answer = pickle.loads(pickle.dumps(answer_to(scenario)))
    return answer.advice(match.history, match.state, NAMES[: match.state.players])


def test_the_greedy_line_takes_the_biggest_gain_and_looks_one_preparation_ahead():
    assert greedy_moves(gathering()) == ["recall maya from vines"]
    nearer = three_maya(princes={0: {"amber": "maya maya", "vines": "maya"}})
    assert greedy_moves(puzzle(nearer, {"measure": "win"}, ()))[:2] == list(GATHER[1:3])


def test_the_greedy_line_draws_no_card():
    school = plain("school", bonus=[gain("common_card, 5 vp")], cost="wood")
    you = player(hand=[school, plain("hut", cost="wood")], supply="wood")
    state = settlers.position(you, player(passed=True))
    assert greedy_moves(puzzle(state, {"measure": "gained"}, ())) == ["build hut.1"]


def test_the_answer_gives_the_points_the_key_step_and_where_the_greedy_line_goes_wrong():
    advice = advice_after(gathering())
    assert advice.instructions[2].text == "Build a Maya monument in Amber. (+5)"
    assert advice.reason.startswith("The key is step 3. The moves of the Maya score nothing")
    assert advice.contrast.other == "Recall a Maya prince from Vines. (+2)"
    assert advice.contrast.losses.startswith("After that, step 2 fails. ")
    assert "Maya" in advice.contrast.losses


def nudge_after(scenario, *moves):
    match = replay(scenario, moves)
    return answer_to(scenario).nudge(match.history, match.state)


def test_the_nudge_says_whether_the_answer_still_works():
    on_the_way, astray = (
        nudge_after(gathering(), x) for x in (GATHER[1], "recall maya from vines")
    )
    assert ("still reach" in on_the_way.more, on_the_way.warning) == (True, "")
    assert "no longer works" in astray.warning


def test_an_order_that_matters_is_the_idea_and_the_other_order_leaves_the_answer():
    scenario = feature_first()
    assert nudge_after(scenario).reason.startswith("A feature rewards only what you do after")
    advice = advice_after(scenario)
    assert (
        advice.reason == "The key is step 1. Herald is built early enough to reward a later step."
    )
    assert advice.contrast.losses.endswith("the other steps bring too little.")
    assert advice_after(scenario, "build tower.1") is None


def test_steps_are_ticked_off_in_any_order_that_works():
    advice = advice_after(gathering(), GATHER[1])
    assert [bool(line.steps) for line in advice.instructions] == [True, False, True]


def test_a_later_step_may_be_begun_first_and_with_another_card_under_its_privilege():
    state = three_maya(hands={0: "maya greek persian"})
    state.table.privileges[0] = 1
    solution = GATHER[0], "privilege greek as maya", *GATHER[1:]
    scenario = puzzle(state, {"measure": "monuments"}, solution)
    advice = advice_after(scenario, "privilege persian as maya")
    assert [bool(line.steps) for line in advice.instructions] == [True, False, True, True]


def test_a_file_may_bring_its_own_words():
    scenario = gathering(nudge="Count to three.", explanation="They meet in the middle.")
    assert nudge_after(scenario).reason == "Count to three."
    assert advice_after(scenario).reason == "They meet in the middle."


@pytest.mark.parametrize("solution", [(), ("end turn",), ("fly away",)])
def test_a_solution_that_does_not_solve_gives_no_answer(solution):
    assert answer_to(gathering().model_copy(update={"solution": solution})) is None


def test_a_puzzle_that_the_greedy_line_solves_has_no_obvious_line_to_refute():
    easy = puzzle(three_maya(), {"measure": "gained", "at_least": 2}, GATHER)
    assert advice_after(easy).contrast is None


def test_a_solution_with_a_rivals_moves_lists_only_the_players():
    state = three_maya()
    state.table.acted = (1,)
    goal = {"measure": "score", "at_least": 15}
    advice = advice_after(puzzle(state, goal, (*GATHER, "end turn"), limit="round"))
    assert len(advice.instructions) == len(GATHER)


@pytest.mark.parametrize(
    ("scores", "goal", "sentence"),
    [
        ((10, 6, 0), {"measure": "gained", "at_least": 1}, "That is 1 point short of the goal."),
        ((10, 6, 0), {"measure": "monuments"}, "That does not reach the goal."),
        ((10, 6, 0), {"measure": "monuments", "at_least": 2}, "That reaches only 0 of 2."),
        (
            (9, 6, 0),
            {"measure": "rival_score", "at_most": 9},
            "That is 2 more than the goal allows.",
        ),
        ((48, 46, 0), {"measure": "win"}, "That is 3 points behind {rival}."),
        ((48, 6, 0), {"measure": "win"}, "That makes 48 points, which does not end the game."),
        ((50, 6, 0), {"measure": "win"}, ""),
    ],
)
def test_a_failed_attempt_is_told_by_how_much(scores, goal, sentence):
    match = replay(puzzle(three_maya(scores), goal, ()), ["end turn"])
    assert shortfall(match) == sentence.format(rival=match.names[1])


@pytest.mark.parametrize(("own", "text"), [(2, "4 behind"), (6, "level"), (7, "1 ahead")])
def test_a_lead_is_given_in_words(own, text):
    match = begin(puzzle(three_maya((own, 6, 0)), {"measure": "lead", "at_least": 3}, ()))
    assert progress_of(judge(match).goals[0]) == text


def test_the_next_rounds_card_is_no_gain_of_the_pass():
    state = herald_and_tower()
    state.table.round = 2
    early = puzzle(
        state, {"measure": "gained", "at_least": 7}, feature_first().solution, limit="round"
    )
    assert advice_after(early, *early.solution[:2]).instructions[-1].reason == ""


def test_a_puzzle_may_begin_after_a_card_of_this_round_has_gone_back_into_its_deck():
    state = herald_and_tower(actions=1)
    fields = position_fields(state)
    fields["start"]["players"][0]["built"] = [state.decks["common"][0]]
    fields["content"]["cards"][0]["when"] = {"on": "set", "colours": ["red", "grey"]}
    fields["content"]["cards"][0]["effect"] = [gain("vp")]
    again = begin(puzzle(state, {"measure": "win"}, (), **fields)).state
    assert state.decks["common"][0] in again.decks["common"]
