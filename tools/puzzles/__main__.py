"""Mine puzzles from games of `normal` players, and write a varied selection as drafts.

The games and what was found in each are kept, so a later run does only what is missing. Any other
save in the folder is mined too.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from boardgames.scenarios.files import SUFFIX, write_scenario
from tools.jobs import mapper_for
from tools.markdown import markdown_table
from tools.puzzles.games import PLAYERS, saved_game
from tools.puzzles.mining import Find, finds_in
from tools.puzzles.selection import graded, select


def report(finds: Sequence[Find]) -> str:
    header = ["Draft", "Goal", "Difficulty", "Actions", "Width", "Good orders", "Margin", "Ideas"]
    rows = [
        [
            find.scenario.id,
            find.scenario.goals[0].measure,
            *map(str, (find.scenario.difficulty, find.actions, find.width)),
            f"{find.orders:.0%}",
            str(find.margin),
            ", ".join(find.ideas),
        ]
        for find in finds
    ]
    return markdown_table(header, rows)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=130)
    parser.add_argument("--seed", type=int, default=900_000)
    parser.add_argument("--puzzles", type=int, default=35)
    parser.add_argument("--save-dir", type=Path, default=Path("build/puzzles"))
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args(argv)
    drafts = chosen.save_dir / "drafts"
    drafts.mkdir(parents=True, exist_ok=True)
    seeds = range(chosen.seed, chosen.seed + chosen.games)
    with mapper_for(chosen.jobs) as mapper:
        list(
            tqdm(mapper(partial(saved_game, chosen.game, chosen.save_dir), seeds), total=len(seeds))
        )
        saves = sorted(chosen.save_dir.glob(f"{chosen.game}-*.boardgame"))
        finds = [
            find for found in tqdm(mapper(finds_in, saves), total=len(saves)) for find in found
        ]
    selected = select(graded(finds), chosen.puzzles)
    for find in selected:
        text = find.comment + write_scenario(find.scenario)
        (drafts / f"{find.scenario.id}{SUFFIX}").write_text(text, encoding="utf-8")
    print(report(selected))
    print(f"{len(selected)} of {len(finds)} puzzles from {len(saves)} games are in {drafts}.")


if __name__ == "__main__":
    main()
