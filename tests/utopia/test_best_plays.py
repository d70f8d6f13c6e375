"""Positions with an obvious best play, put to the computer players."""

from functools import partial

import pytest

from boardgames.bots.bot import Bot
from boardgames.core.rng import Rng
from boardgames.utopia.ai.evaluation import shipped_model
from boardgames.utopia.table import Step
from tests.utopia.positions import ALL_FIVE, hand, position

NO_PRIVILEGES = {0: 0}


def turn_of(level, state):
    """Let the player to move have its turn; the moves in notation, without the last "end turn"."""
    seat, moves, rng = state.to_move, [], Rng.seeded(1)
    bot = Bot(level)
    while True:
        move = bot.choose(state.view(seat), rng)
        moves.append(str(move))
        if any(event.ends_turn for event in state.apply(move)) or state.to_move != seat:
            return [move for move in moves if move != "end turn"]


@pytest.fixture(params=["normal", "hard"])
def turn(request):
    return partial(turn_of, request.param)


def test_welcomes_the_guest_that_completes_a_monument_and_builds_it(turn):
    state = position(
        step=Step.WELCOME,
        waiting="maya@wind greek@fire persian@fire",
        princes={0: {"amber": "greek greek"}},
    )
    assert turn(state) == ["welcome greek to amber", "build greek monument in amber"]


def test_moves_two_princes_with_one_card(turn):
    state = position(
        hands={0: "maya"},
        princes={0: {"embers": "maya maya", "forge": "maya"}},
        monuments={"embers": (1, "greek")},
        privileges=NO_PRIVILEGES,
    )
    assert turn(state) == ["move 2 maya from embers to forge", "build maya monument in forge"]


def test_breaks_up_two_pairs_for_a_monument_two_steps_away(turn):
    state = position(
        hands={0: "maya maya"},
        princes={0: {"forge": "maya maya", "kilns": "maya maya"}},
        privileges=NO_PRIVILEGES,
    )
    turn(state)
    assert len(state.table.monuments) == 1


def test_builds_where_its_own_wonder_takes_the_higher_toll(turn):
    state = position(
        hands={0: "maya"},
        princes={0: {"embers": "maya maya", "forge": "maya"}},
        wonders={"fire": 0},
        privileges=NO_PRIVILEGES,
    )
    assert "build maya monument in forge" in turn(state)


@pytest.mark.parametrize(("round_", "score"), [(4, 15), (6, 40), (7, 50)])
def test_takes_the_wonder(turn, round_, score):
    princes = dict(
        zip(["embers", "forge", "kilns", "amber", "basalt"], ALL_FIVE.split(), strict=True)
    )
    state = position(round=round_, scores=[score] * 3, princes={0: princes})
    assert turn(state) == ["build wonder on fire"]


def test_pays_for_the_wonder_with_the_prince_it_can_spare(turn):
    state = position(
        round=5,
        scores=[30, 30, 30],
        princes={0: {"amber": ALL_FIVE, "forge": "maya maya"}},
    )
    assert turn(state) == ["build wonder on fire", "return maya from amber"]


def test_raises_its_own_people_and_not_a_rivals(turn):
    state = position(
        hands={0: "greek chinese"},
        monuments={"amber": (0, "greek"), "forge": (0, "greek"), "reeds": (1, "chinese")},
        privileges=NO_PRIVILEGES,
    )
    moves = turn(state)
    assert "raise greek" in moves
    assert "raise chinese" not in moves


def test_disgraces_the_leaders_people(turn):
    state = position(
        round=5,
        scores=[34, 36, 25],
        scale="maya greek",
        hands={0: "maya maya"},
        monuments={
            "amber": (1, "maya"),
            "forge": (1, "maya"),
            "kilns": (1, "maya"),
            "reeds": (0, "greek"),
        },
        privileges=NO_PRIVILEGES,
    )
    assert turn(state) == ["disgrace maya"]


def test_keeps_cards_and_privileges_that_would_gain_nothing(turn):
    assert turn(position(hands={0: ALL_FIVE})) == []


def test_spends_a_privilege_for_a_monument(turn):
    state = position(hands={0: "maya maya greek"}, princes={0: {"amber": "maya maya"}})
    assert turn(state) == [
        "privilege greek as maya",
        "add maya to amber",
        "build maya monument in amber",
    ]


def test_keeps_the_card_that_will_build(turn):
    state = position(
        step=Step.DISCARD,
        owed={0: 2, 1: 1},
        hands={0: "maya greek greek persian chinese", 1: ALL_FIVE},
        princes={0: {"embers": "maya maya", "forge": "maya", "amber": "greek"}},
    )
    turn(state)
    assert "maya" in hand(state, 0)


@pytest.mark.parametrize(("score", "winners"), [(46, [0]), (42, [])])
def test_ends_the_game_only_when_that_wins_it(turn, score, winners):
    """The monument would score 5, and its toll would take the rival to 50."""
    state = position(
        players=2,
        acted=[1],
        scores=[score, 46],
        princes={0: {"forge": "maya maya maya"}},
        wonders={"fire": 1},
    )
    turn(state)
    assert state.winners == winners


def test_builds_into_the_lead_although_a_rival_has_yet_to_play(turn):
    state = position(
        players=2,
        round=7,
        scores=[46, 43],
        hands={1: f"{ALL_FIVE} {ALL_FIVE}"},
        princes={0: {"forge": "maya maya maya"}},
    )
    assert turn(state) == ["build maya monument in forge"]


def test_a_win_is_better_than_a_loss_on_equal_points(turn):
    state = position(scores=[50, 50, 40], acted=[1, 2])
    turn(state)
    first, second, third = shipped_model().worths(state, known=())
    assert first > second > third


# What takes a plan, or a look at the replies


def test_hard_builds_on_the_site_that_a_rival_is_about_to_take():
    state = position(
        players=2,
        hands={0: "maya"},
        princes={0: {"embers": "maya maya", "forge": "maya"}, 1: {"forge": "persian persian"}},
        privileges=NO_PRIVILEGES,
    )
    assert "build maya monument in forge" in turn_of("hard", state)


def test_hard_spends_everything_on_recalls_in_the_last_round():
    state = position(
        scores=[50, 50, 50],
        hands={0: "maya maya maya"},
        princes={0: {"forge": "maya maya"}},
        monuments={"embers": (1, "maya")},
        scale="greek persian chinese egyptian maya",
    )
    assert turn_of("hard", state) == [
        "move 2 maya from forge to embers",
        *["recall maya from embers"] * 2,
    ]


def test_hard_saves_a_lost_last_round_by_putting_off_the_end():
    state = position(
        players=2,
        acted=[1],
        scores=[40, 46],
        hands={0: "maya maya"},
        princes={0: {"amber": "maya maya"}},
        monuments={"amber": (1, "maya")},
        privileges=NO_PRIVILEGES,
    )
    assert turn_of("hard", state) == ["disgrace maya"]
    assert not state.is_over


def test_hard_raises_twice_to_win_by_a_point():
    state = position(
        players=2,
        acted=[1],
        scores=[48, 48],
        scale="greek maya persian",
        hands={0: "persian persian"},
        monuments={"amber": (0, "persian"), "forge": (1, "greek")},
        privileges=NO_PRIVILEGES,
    )
    assert turn_of("hard", state) == ["raise persian"] * 2
    assert state.winners == [0]


def test_hard_gathers_a_wonder_from_three_islands_to_win():
    state = position(
        players=2,
        acted=[1],
        scores=[45, 50],
        hands={0: "greek egyptian egyptian"},
        princes={0: {"amber": "maya persian chinese", "heath": "greek", "barley": "egyptian"}},
        privileges=NO_PRIVILEGES,
    )
    assert turn_of("hard", state)[-1] == "build wonder on fire"
    assert state.winners == [0]


def test_hard_builds_the_wonder_first_and_takes_its_own_toll():
    state = position(
        round=3, princes={0: {"amber": ALL_FIVE, "forge": "maya maya maya"}}, hands={0: ""}
    )
    turn_of("hard", state)
    assert state.scores[0] == 6 + 4


def test_hard_takes_the_guest_that_would_give_the_leader_a_wonder():
    state = position(
        players=2,
        step=Step.WELCOME,
        round=5,
        scores=[36, 40],
        standing=[1, 0],
        acted=[1],
        waiting="egyptian@fire maya@wind persian@earth",
        princes={1: {"amber": "maya persian chinese greek"}},
        surprised=[0, 1],
    )
    assert turn_of("hard", state)[0].startswith("welcome egyptian")


def test_hard_takes_first_the_guest_that_the_rival_wants_too():
    state = position(
        players=2,
        step=Step.WELCOME,
        round=3,
        waiting="maya@fire greek@wind greek@wind persian@earth",
        scale="greek maya",
        princes={0: {"amber": "maya maya", "larks": "greek greek"}, 1: {"forge": "maya maya"}},
        surprised=[0, 1],
    )
    assert turn_of("hard", state)[0] == "welcome maya to amber"


# The beginner


def test_easy_builds_what_lies_before_it():
    state = position(hands={0: "maya"}, princes={0: {"embers": "maya maya", "forge": "maya"}})
    turn_of("easy", state)
    assert len(state.table.monuments) == 1


def test_easy_leaves_the_leader_alone_and_wastes_no_card():
    state = position(
        scores=[10, 25, 10],
        hands={0: "maya maya"},
        monuments={"amber": (1, "maya"), "forge": (1, "maya")},
        privileges=NO_PRIVILEGES,
    )
    assert not any(move.startswith(("disgrace", "raise")) for move in turn_of("easy", state))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_ready_monument_is_built_although_the_cards_promise_another(level):
    state = position(
        players=2,
        round=4,
        scores=[4, 2],
        scale="greek egyptian maya chinese persian",
        hands={0: "maya maya chinese greek greek"},
        princes={0: {"mills": "egyptian egyptian egyptian maya greek", "embers": "egyptian greek"}},
        monuments={"larks": (0, "chinese"), "vines": (0, "maya"), "heath": (1, "maya")},
    )
    assert "build egyptian monument in mills" in turn_of(level, state)


def test_easy_builds_even_when_that_ends_the_game():
    state = position(players=2, round=6, scores=[46, 30], princes={0: {"forge": "maya maya maya"}})
    assert turn_of("easy", state) == ["build maya monument in forge"]
