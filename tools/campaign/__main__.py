"""Let computer players play the solo campaign, and compare the figures with their targets."""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from boardgames.cli import options
from boardgames.core.game import RULE_SETS
from boardgames.settlers.campaign.run import Run
from tools.campaign.playing import run_as_json
from tools.campaign.report import TARGETS, misses, report
from tools.jobs import mapper_for


def main(arguments: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(prog="python -m tools.campaign", description=__doc__)
    parser.add_argument("--levels", nargs="+", choices=[*TARGETS, "master"], default=[*TARGETS])
    parser.add_argument("--runs", type=options.count, default=40, help="for each level")
    parser.add_argument("--seed", type=options.whole_number, default=1, help="of the first run")
    parser.add_argument("--rules", choices=RULE_SETS, default=RULE_SETS[0])
    parser.add_argument("--jobs", type=options.count, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the runs, to go on from later")
    given = parser.parse_args(arguments)
    seeds, runs = range(given.seed, given.seed + given.runs), {}
    with mapper_for(given.jobs) as mapper:
        for level in given.levels:
            played = mapper(partial(run_as_json, level, given.rules, given.keep), seeds)
            shown = tqdm(played, level, len(seeds), disable=None)
            runs[level] = [*map(Run.model_validate_json, shown)]
    missed = list(misses(runs))
    print(report(runs), *missed, sep="\n\n")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
