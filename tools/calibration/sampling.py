"""Samples the positions of a finished game, to fit the winning chances or to measure them."""

from pathlib import Path

from boardgames import load
from boardgames.settlers.ai import chances as settlers
from boardgames.utopia.ai import chances as utopia
from tools.calibration.fitting import Case
from tools.calibration.games import Fixture, kept, positions
from tools.calibration.measuring import Forecast, forecasts

MODULES = {"utopia": utopia, "settlers": settlers}


def cases_of(folder: Path, every: int, fixture: Fixture) -> list[Case]:
    match, module = kept(folder, fixture), MODULES[fixture.game]
    ending = module.results(match.state), match.state.win_shares
    return [
        Case(fixture.seed, module.chance_inputs(state, open_hands=open_hands), *ending)
        for state in positions(match, every)
        for open_hands in (False, True)
    ]


def forecasts_of(folder: Path, every: int, fixture: Fixture) -> list[Forecast]:
    return forecasts(kept(folder, fixture), every)


def forecasts_of_save(every: int, path: Path) -> list[Forecast]:
    return forecasts(load(path), every)
