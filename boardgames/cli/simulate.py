"""`boardgames simulate`: let the bots play each other and report how they did."""

import json
import os
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import count
from pathlib import Path

from tqdm import tqdm

from boardgames.bots.arena import Outcome, Summary, Thinking, Trial, play_games, summarise
from boardgames.cli import options
from boardgames.cli.command import Command, show, table
from boardgames.core.i18n import N_, _, ngettext, number, percent
from boardgames.core.seats import LEVELS
from boardgames.games import find_game, fresh_seed
from boardgames.storage.files import explained, make_folder
from boardgames.storage.folders import SUFFIX
from boardgames.storage.saves import save


class Simulate(Command):
    summary = N_("Play games between computer players, without a window.")

    def add_arguments(self, parser: ArgumentParser) -> None:
        options.add_set_up(parser, LEVELS)
        parser.add_argument(
            "--games",
            required=True,
            type=options.count,
            metavar="N",
            help=_("games in all; each seed is played in every seat rotation"),
        )
        parser.add_argument(
            "--jobs",
            type=options.count,
            default=1,
            metavar="N",
            help=_("games to play at once, at most one for each core (default: %(default)s)"),
        )
        parser.add_argument(
            "--save-dir",
            type=options.path,
            metavar=_("DIR"),
            help=_("save every game in this folder"),
        )
        parser.add_argument(
            "--timing", action="store_true", help=_("also report how long each player thinks")
        )
        parser.add_argument("--json", action="store_true", help=_("print the result as JSON"))

    def run(self, arguments: Namespace) -> int:
        seed = fresh_seed() if arguments.seed is None else arguments.seed
        rules, chosen = arguments.rules, options.game_options(arguments)
        trial = Trial(arguments.game, arguments.seats, arguments.games, seed, rules, chosen)
        folder = arguments.save_dir
        jobs = min(arguments.jobs, os.cpu_count() or 1)
        outcomes = play_games(trial, jobs, keep_matches=folder is not None)
        if folder is not None:
            _prepare(folder)
            outcomes = _saving(outcomes, trial, folder)
        thinking = [Thinking() for _level in trial.levels] if arguments.timing else []
        if thinking:
            outcomes = _timing(outcomes, thinking)
        unseen = sys.stderr is None  # it was closed, or there is no console
        with tqdm(outcomes, total=trial.games, unit=_("game"), disable=unseen) as progress:
            summary = summarise(progress)
        show((_as_json if arguments.json else _as_table)(trial, summary, thinking))
        return 0


def _prepare(folder: Path) -> None:
    """Create the folder and check that it can be written to, before the first game is played."""
    make_folder(folder)
    with explained(_("Cannot write in the folder {file}: {cause}."), folder):
        tempfile.TemporaryFile(dir=folder).close()


def _saving(outcomes: Iterable[Outcome], trial: Trial, folder: Path) -> Iterator[Outcome]:
    digits = len(str(trial.games))
    for outcome in outcomes:
        assert outcome.match is not None
        stem = f"{trial.game}-{trial.seed}-{outcome.number:0{digits}}"
        save(outcome.match, _claim_name(folder, stem))
        yield outcome


def _timing(outcomes: Iterable[Outcome], thinking: list[Thinking]) -> Iterator[Outcome]:
    for outcome in outcomes:
        for entrant, turns in zip(thinking, outcome.turns, strict=True):
            entrant.count(turns)
        yield outcome


def _claim_name(folder: Path, stem: str) -> Path:
    """Create an empty file under a free name, so that a parallel run cannot take that name."""
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    with explained(_("Cannot write in the folder {file}: {cause}."), folder):
        while True:
            path = next(paths)
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path


def _as_json(trial: Trial, summary: Summary, thinking: list[Thinking]) -> str:
    set_up = {"game": trial.game, "rules": trial.rules, "seats": trial.levels, "seed": trial.seed}
    figures = asdict(summary)
    if thinking:
        figures["mean_turn_seconds"] = [entrant.mean for entrant in thinking]
        figures["longest_turn_seconds"] = [entrant.longest for entrant in thinking]
    return json.dumps({**figures, **set_up, **trial.options}, default=os.fspath)


def _as_table(trial: Trial, summary: Summary, thinking: list[Thinking]) -> str:
    heading = ngettext(
        "{game}, {rules} rules: {n} game from seed {seed}, {decisions} decisions",
        "{game}, {rules} rules: {n} games from seed {seed}, {decisions} decisions",
        summary.games,
    ).format(
        game=find_game(trial.game).title,
        rules=trial.rules,
        n=summary.games,
        seed=trial.seed,
        decisions=summary.decisions,
    )
    columns: dict[str, Sequence[str]] = {
        _("Player"): trial.levels,
        _("Wins"): [number(wins, 1) for wins in summary.wins],
        _("Share"): [percent(wins / summary.games) for wins in summary.wins],
        _("95% interval"): ["–".join(map(percent, ends)) for ends in summary.win_intervals],
        _("Mean score"): [number(score, 1) for score in summary.mean_scores],
    }
    if thinking:
        columns[_("Mean turn")] = [f"{1000 * entrant.mean:.0f} ms" for entrant in thinking]
        columns[_("Longest")] = [f"{1000 * entrant.longest:.0f} ms" for entrant in thinking]
    rows = [tuple(columns), *zip(*columns.values(), strict=True)]
    return "\n".join([heading, "", *table(rows, "<" + ">" * (len(columns) - 1))])
