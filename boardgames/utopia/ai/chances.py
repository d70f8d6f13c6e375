"""The winning chances, from the score and victory that the model sees each seat heading for."""

import math
from functools import cache

from boardgames.core.chances import ChanceInputs, Fit, chances, load_fits
from boardgames.core.package import RESOURCES
from boardgames.utopia.ai.evaluation import final_worths, shipped_model
from boardgames.utopia.ai.features import FEATURES, LAST_PERIOD
from boardgames.utopia.state import UtopiaState

FITS = RESOURCES / "utopia" / "chances.json"


def winning_chances(state: UtopiaState, *, open_hands: bool) -> list[float]:
    if state.is_over:
        return state.win_shares
    return chances(_shipped_fits(), chance_inputs(state, open_hands=open_hands))


def chance_inputs(state: UtopiaState, *, open_hands: bool) -> ChanceInputs:
    model, table, seats = shipped_model(), state.table, range(state.players)
    encodings = model.encoder.encode_seats(state, known=seats if open_hands else ())
    is_last = encodings[0].stage // FEATURES.parts == LAST_PERIOD
    return ChanceInputs(
        group="all hands" if open_hands else "open table",
        stage="level first round" if table.round == 1 and not any(table.scores) else "later",
        # The model has learned what the turn order is worth from other players than `normal`.
        estimates=[
            [model.network.worth(own), seat == table.standing[0]]
            for seat, own in enumerate(encodings)
        ],
        doubts=[1, math.log(len(seats) - 1), is_last],
    )


def results(state: UtopiaState) -> list[float]:
    """Return what the estimates foretell, for a finished game."""
    return final_worths(state.scores, state.winners[0])


@cache
def _shipped_fits() -> dict[str, Fit]:
    return load_fits(FITS)
