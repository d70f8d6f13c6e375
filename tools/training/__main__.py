"""`python -m tools.training GAME` learns a model by self-play, and writes its weights."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the matrices are small, and games need cores

from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from boardgames.cli import options
from boardgames.core.neural_network import Network
from tools.jobs import mapper_for
from tools.training.loop import TrainingLoop
from tools.training.play_off import play_off
from tools.training.settlers import SettlersSpec
from tools.training.spec import TrainingSpec
from tools.training.utopia import UtopiaSpec
from tools.training.utopia_master import UtopiaMasterSpec

SPECS: dict[str, type[TrainingSpec]] = {
    "utopia": UtopiaSpec,
    "utopia-master": UtopiaMasterSpec,
    "settlers": SettlersSpec,
}


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="training", description="Learn a game's weights by self-play.")
    parser.add_argument("game", choices=SPECS)
    parser.add_argument(
        "--seed", type=options.whole_number, default=0, help="0, the default, is the shipped one"
    )
    parser.add_argument("--jobs", type=options.count, default=1, help="changes no result")
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("build/training"),
        help="keeps each generation, so that a stopped run goes on; empty it after changing the"
        " code (default: %(default)s)",
    )
    parser.add_argument("--out", type=Path, help="default: the game's file under resources/")
    arguments = parser.parse_args(argv)

    spec = SPECS[arguments.game]()
    folder = arguments.folder / f"{arguments.game}-{arguments.seed}"
    folder.mkdir(parents=True, exist_ok=True)
    loop = TrainingLoop(spec, arguments.seed, folder)
    with mapper_for(arguments.jobs) as mapper:
        list(tqdm(loop.run(mapper), total=spec.schedule.generations, disable=None))
        models = {name: loop.weights(name) for name in loop.learners}
        best = "network"
        if spec.schedule.play_off:
            entrants = play_off(spec, models, mapper)
            print(*entrants, sep="\n")
            best = max(entrants, key=lambda entrant: entrant.wins.value).name
    out = arguments.out or spec.weights_file
    Network(spec.features, models[best]).save(out)
    print(f"The {best} model is in {out}.")
    if arguments.game == spec.game:  # The winning chances use no model of `master`.
        print(f"Now fit its winning chances: python -m tools.calibration fit {arguments.game}")


if __name__ == "__main__":
    main()
