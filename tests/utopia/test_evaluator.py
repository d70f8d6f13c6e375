"""Positions with an obvious best play, put to the `normal` player."""

import pytest

from boardgames import new_game
from boardgames.bots.levels import choose
from boardgames.core.chance import Chance
from boardgames.utopia.evaluator import evaluate
from boardgames.utopia.table import Step
from tests.utopia.positions import ALL_FIVE, hand, position

NO_PRIVILEGES = {0: 0}


def turn(state):
    """Let the player to move have its turn; the moves in notation, without the last "end turn"."""
    seat, moves, chance = state.to_move, [], Chance.seeded(1)
    while True:
        move = choose("normal", state.view(seat), chance)
        moves.append(str(move))
        if any(event.ends_turn for event in state.apply(move)) or state.to_move != seat:
            return [move for move in moves if move != "end turn"]


def test_welcomes_the_guest_that_completes_a_monument_and_builds_it():
    state = position(
        step=Step.WELCOME,
        waiting="maya@wind greek@fire persian@fire",
        princes={0: {"amber": "greek greek"}},
    )
    assert turn(state) == ["welcome greek to amber", "build greek monument in amber"]


def test_moves_two_princes_with_one_card():
    state = position(
        hands={0: "maya"},
        princes={0: {"embers": "maya maya", "forge": "maya"}},
        monuments={"embers": (1, "greek")},
        privileges=NO_PRIVILEGES,
    )
    assert turn(state) == ["move 2 maya from embers to forge", "build maya monument in forge"]


def test_breaks_up_two_pairs_for_a_monument_two_steps_away():
    state = position(
        hands={0: "maya maya"},
        princes={0: {"forge": "maya maya", "kilns": "maya maya"}},
        privileges=NO_PRIVILEGES,
    )
    turn(state)
    assert len(state.table.monuments) == 1


def test_builds_on_the_site_that_a_rival_is_about_to_take():
    state = position(
        players=2,
        hands={0: "maya"},
        princes={0: {"embers": "maya maya", "forge": "maya"}, 1: {"forge": "persian persian"}},
        privileges=NO_PRIVILEGES,
    )
    assert "build maya monument in forge" in turn(state)


def test_builds_where_its_own_wonder_takes_the_higher_toll():
    state = position(
        hands={0: "maya"},
        princes={0: {"embers": "maya maya", "forge": "maya"}},
        wonders={"fire": 0},
        privileges=NO_PRIVILEGES,
    )
    assert "build maya monument in forge" in turn(state)


@pytest.mark.parametrize(("round_", "score"), [(2, 0), (4, 15), (6, 40), (7, 50)])
def test_takes_the_wonder(round_, score):
    princes = dict(
        zip(["embers", "forge", "kilns", "amber", "basalt"], ALL_FIVE.split(), strict=True)
    )
    state = position(round=round_, scores=[score] * 3, princes={0: princes})
    assert turn(state) == ["build wonder on fire"]


def test_pays_for_the_wonder_with_the_prince_it_can_spare():
    state = position(
        round=5,
        scores=[30, 30, 30],
        princes={0: {"amber": ALL_FIVE, "forge": "maya maya"}},
    )
    assert turn(state) == ["build wonder on fire", "return maya from amber"]


def test_raises_its_own_people_and_not_a_rivals():
    state = position(
        hands={0: "greek chinese"},
        monuments={"amber": (0, "greek"), "forge": (0, "greek"), "reeds": (1, "chinese")},
        privileges=NO_PRIVILEGES,
    )
    moves = turn(state)
    assert "raise greek" in moves
    assert "raise chinese" not in moves


def test_disgraces_the_leaders_people():
    state = position(
        scores=[10, 25, 10],
        scale="maya greek",
        hands={0: "maya maya"},
        monuments={"amber": (1, "maya"), "forge": (1, "maya"), "reeds": (2, "greek")},
        privileges=NO_PRIVILEGES,
    )
    assert turn(state) == ["disgrace maya"]


def test_keeps_cards_and_privileges_that_would_gain_nothing():
    assert turn(position(hands={0: ALL_FIVE})) == []


def test_spends_a_privilege_for_a_monument():
    state = position(hands={0: "maya maya greek"}, princes={0: {"amber": "maya maya"}})
    assert turn(state) == [
        "privilege greek as maya",
        "add maya to amber",
        "build maya monument in amber",
    ]


def test_discards_the_cards_it_has_no_use_for():
    state = position(
        step=Step.DISCARD,
        owed={0: 2, 1: 1},
        hands={0: "maya maya greek persian chinese", 1: ALL_FIVE},
        princes={0: {"embers": "maya maya", "forge": "maya", "amber": "greek"}},
    )
    turn(state)
    assert hand(state, 0) == "maya maya greek"


def test_spends_everything_on_recalls_in_the_last_round():
    state = position(
        scores=[50, 50, 50],
        hands={0: "maya maya maya"},
        princes={0: {"forge": "maya maya"}},
        monuments={"embers": (1, "maya")},
        scale="greek persian chinese egyptian maya",
    )
    assert turn(state) == ["move 2 maya from forge to embers", *["recall maya from embers"] * 2]


@pytest.mark.parametrize(("score", "winners"), [(46, [0]), (42, [])])
def test_ends_the_game_only_when_that_wins_it(score, winners):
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


def test_builds_into_the_lead_although_a_rival_has_yet_to_play():
    state = position(
        players=2,
        round=7,
        scores=[46, 43],
        hands={1: f"{ALL_FIVE} {ALL_FIVE}"},
        princes={0: {"forge": "maya maya maya"}},
    )
    assert turn(state) == ["build maya monument in forge"]


def test_saves_a_lost_last_round_by_putting_off_the_end():
    state = position(
        players=2,
        acted=[1],
        scores=[40, 46],
        hands={0: "maya maya"},
        princes={0: {"amber": "maya maya"}},
        monuments={"amber": (1, "maya")},
        privileges=NO_PRIVILEGES,
    )
    assert turn(state) == ["disgrace maya"]
    assert not state.is_over


def test_a_win_is_better_than_a_loss_on_equal_points():
    state = position(scores=[50, 50, 40], acted=[1, 2])
    turn(state)
    assert evaluate(state, 0) > 0 > evaluate(state, 1) > evaluate(state, 2)


@pytest.mark.parametrize("players", [2, 5])
def test_no_secret_changes_the_value(players):
    state, chance = new_game("utopia", players, seed=2), Chance.seeded(2)
    while not state.is_over:
        seat = chance.below(players)
        assert evaluate(state.view(seat).sample(chance), seat) == evaluate(state, seat)
        state.apply(chance.choice(state.legal_moves()))
