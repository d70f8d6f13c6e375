"""Moves at the wrong moment, and the promise that every refusal names its cause."""

import pytest

from boardgames import IllegalMove, new_game
from boardgames.core.rng import Rng
from boardgames.utopia.moves import AddAnywhere, MovePrinces
from boardgames.utopia.table import Step
from tests.utopia.playing import every_move, match_at, refusal

NO_CAUSE = "That move is not legal now."
MOMENTS = {
    Step.WELCOME: {},
    Step.FINISH_WELCOME: {"waiting": "maya@fire"},
    Step.PLACE_SURPRISE: {"surprise": "maya@fire"},
    Step.NAME_RIVAL: {},
    Step.DISCARD: {"owed": {0: 2}, "hands": {0: "greek greek"}},
    Step.PLAY: {},
}


@pytest.mark.parametrize(
    ("step", "move", "reason"),
    [
        (Step.WELCOME, "end turn", "First welcome a guest."),
        (Step.WELCOME, "name seat 1", "First welcome a guest."),
        (
            Step.WELCOME,
            "raise greek",
            "You can play cards only after all guests have been welcomed.",
        ),
        (
            Step.WELCOME,
            "privilege maya as greek",
            "You can play cards only after all guests have been welcomed.",
        ),
        (
            Step.FINISH_WELCOME,
            "welcome maya to amber",
            "You have already welcomed a guest in this turn. Build, or end your turn.",
        ),
        (Step.PLACE_SURPRISE, "draw surprise guest", "First place your surprise guest."),
        (
            Step.NAME_RIVAL,
            "end turn",
            "You have already welcomed a guest. Now choose the rival who gets an extra one.",
        ),
        (Step.DISCARD, "end turn", "First discard a card."),
        (Step.PLAY, "welcome maya to amber", "New guests arrive in the next round."),
        (Step.PLAY, "draw surprise guest", "New guests arrive in the next round."),
        (
            Step.PLAY,
            "return maya from amber",
            "You do not have to give up a prince for a wonder now.",
        ),
    ],
)
def test_a_move_at_the_wrong_moment_is_told_what_comes_first(step, move, reason):
    assert refusal(match_at(step=step, **MOMENTS[step]), move) == reason


@pytest.mark.parametrize(
    "move", [AddAnywhere("maya", "atlantis"), MovePrinces("maya", 1, "atlantis", "amber")], ids=str
)
def test_a_district_that_is_not_on_the_map_is_named_as_the_cause(move):
    with pytest.raises(IllegalMove, match="That district is not on this map"):
        match_at().play(move)


def varied_positions(players, rules):
    """From a random game: an early and a late position of every step and pending action."""
    state, rng = new_game("utopia", players=players, seed=3, rules=rules), Rng.seeded(3)
    seen = set()
    while not state.is_over:
        table = state.table
        kind = (table.step, len(table.turned), table.unpaid_wonder, state.round > 6)
        if kind not in seen:
            seen.add(kind)
            yield state
        state.apply(rng.choice(state.legal_moves()))


@pytest.mark.parametrize(("players", "rules"), [(2, "quick"), (4, "full")])
def test_the_legal_moves_are_exactly_those_against_which_no_cause_can_be_named(players, rules):
    # Privileges and the like are refused by elimination, so they always have a cause ready.
    by_elimination = ("welcome", "dismiss", "draw", "name", "discard", "privilege", "return")
    for state in varied_positions(players, rules):
        legal = set(state.legal_moves())
        without_cause = {move for move in every_move().values() if state.why_not(move) == NO_CAUSE}
        assert without_cause <= legal
        assert all(str(move).startswith(by_elimination) for move in legal - without_cause)
