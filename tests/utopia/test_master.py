"""`master` has a model of its own, and searches who will welcome which guest."""

import json

import pytest

from boardgames import new_game
from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.core.state import Played
from boardgames.utopia import moves as m
from boardgames.utopia.ai import master_features as mf
from boardgames.utopia.ai.evaluation import MASTER_WEIGHTS
from boardgames.utopia.ai.guest_search import GuestSearch
from boardgames.utopia.ai.master import master_model
from boardgames.utopia.ai.master_encoder import MasterEncoder
from boardgames.utopia.table import Step
from tests.utopia.positions import position


def amounts(state, seat):
    """Return the amount of each feature, by its number."""
    count = len(mf.FEATURES.all)
    encoder = MasterEncoder([1 << (16 * feature) for feature in range(count)])
    total = encoder.encode_seats(state, (seat,))[seat].total
    return [total >> (16 * feature) & 0xFFFF for feature in range(count)]


def test_the_weights_are_those_of_todays_features():
    trained = json.loads(MASTER_WEIGHTS.read_bytes())["weights"]
    assert list(trained) == [feature.name for feature in mf.FEATURES.all]


@pytest.mark.parametrize(
    ("players", "options"),
    [(5, {"map": "great_realm", "end_score": 10}), (2, {"map": "narrows", "end_score": 150})],
)
def test_a_round_on_another_map_is_legal_and_owes_nothing_to_secrets(players, options):
    state, steps = (
        new_game("utopia", players, 2, head_start=[3] + [0] * (players - 1), **options),
        set(),
    )
    while state.round == 1:
        seat, rng = state.to_move, Rng.seeded(1)
        move = choose("normal", state.view(seat), rng.copy())
        if state.table.step not in steps:
            steps.add(state.table.step)
            other = state.copy()
            other.reshuffle_hidden(seat, Rng.seeded(2))
            move = choose("master", state.view(seat), rng.copy())
            assert move in state.legal_moves()
            assert choose("master", other.view(seat), rng) == move
        state.apply(move)
    assert {Step.WELCOME, Step.DISCARD, Step.PLAY} <= steps


def test_the_search_of_the_guests_reads_neither_the_bags_order_nor_a_rivals_hand():
    state = position(step=Step.WELCOME, hands={1: "maya maya", 2: "greek"})
    other = state.copy()
    other.reshuffle_hidden(0, Rng.seeded(1))
    assert other.bag != state.bag
    assert other.hands != state.hands
    for move in (state.legal_moves()[0], m.DrawSurprise()):
        one, two = (
            GuestSearch(master_model(), 0).lead_after(Played(world, move, ()))
            for world in (state, other)
        )
        assert one == two


def test_it_takes_the_guest_with_which_its_rival_would_build():
    state = position(
        players=2,
        step=Step.WELCOME,
        round=2,
        princes={0: {"olives": "greek"}, 1: {"amber": "maya maya"}},
        waiting="maya@fire greek@earth",
    )
    assert choose("master", state.view(0), Rng.seeded(1)).people == "maya"


def test_the_model_is_told_what_the_hand_can_gain_on_the_scale():
    def gain(hand):
        state = position(
            players=2,
            scale="maya persian chinese egyptian greek",
            monuments={"amber": (1, "maya"), "olives": (0, "greek")},
            hands={0: hand},
        )
        return amounts(state, 0)[mf.SCALE_GAIN[0]] / mf.SIXTHS

    assert gain("maya") == 0
    assert gain("greek greek") == 2
    assert gain("maya maya") == 5  # The rival loses 4, and the Greeks move up.
