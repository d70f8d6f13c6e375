"""Measure how hard challenges are, or find their solutions and write them into their files."""

from argparse import ArgumentParser
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from boardgames.core.evaluation import Level
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.scenario import Scenario
from boardgames.scenarios.checking import playable_scenario
from boardgames.scenarios.files import write_scenario
from boardgames.scenarios.judging import judge
from tools.challenges.attempts import figure, first_attempts, retries
from tools.markdown import markdown_table

FIRST_ATTEMPTS = 20
LEAST_SHARES = (0.8, 0.55, 0.3, 0.2, 0)
"""For each difficulty from 1, the least share of first attempts that earn the first star."""


def difficulty_of(share: float) -> int:
    return next(n for n, least in enumerate(LEAST_SHARES, 1) if share >= least)


def measured(scenario: Scenario, attempts: Sequence[Match]) -> list[str]:
    """Return the difficulty, how often each star was earned, and what the winners reached."""
    earned = [judge(match).earned for match in attempts]
    counts = [sum(each) for each in zip(*earned, strict=True)]
    solved = [match for match, stars in zip(attempts, earned, strict=True) if stars[0]]
    goals = {goal.measure: goal for star in scenario.stars for goal in star.goals}
    reached = (f"{name} {sorted(figure(m, goal) for m in solved)}" for name, goal in goals.items())
    difficulty = difficulty_of(counts[0] / len(attempts))
    return [str(scenario.title), *map(str, (difficulty, *counts)), "; ".join(reached)]


def with_solutions(scenario: Scenario, attempts: Iterable[Match]) -> Scenario:
    """Return the challenge with the fewest of these attempts that earn its stars."""
    lines = {judge(match).earned: tuple(map(str, match.moves)) for match in attempts}
    stars = [star.model_copy(update={"solution": ()}) for star in scenario.stars]
    unproven = set(range(len(stars)))
    for earned in sorted(lines, key=sum, reverse=True):
        if proved := {n for n in unproven if earned[n]}:
            stars[max(proved)] = stars[max(proved)].model_copy(update={"solution": lines[earned]})
            unproven -= proved
    if unproven:
        raise LookupError(f"no attempt has earned star {min(unproven) + 1}")
    return scenario.model_copy(update={"solution": (), "stars": tuple(stars)})


def solve(file: Path, level: Level, attempts: int, seed: int) -> str:
    scenario = playable_scenario(file)
    tried = list(islice(first_attempts(scenario, level, seed), min(attempts, FIRST_ATTEMPTS)))
    tried += islice(retries(tried, level, Rng.seeded(seed)), attempts - len(tried))
    try:
        file.write_text(write_scenario(with_solutions(scenario, tried)), encoding="utf-8")
    except LookupError as error:
        return f"{file}: {error}. Reached: {measured(scenario, tried)[-1]}"
    return f"{file}: solved"


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["measure", "solve"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--attempts", type=int, help="20 to measure, and at most 200 to solve")
    parser.add_argument("--level", type=Level, default=Level.NORMAL, help="of the player's seat")
    parser.add_argument("--seed", type=int, default=1000, help="of the attempts, not of the deal")
    chosen = parser.parse_args(argv)
    if chosen.job == "solve":
        for file in chosen.files:
            print(solve(file, chosen.level, chosen.attempts or 200, chosen.seed), flush=True)
        return
    rows = []
    for scenario in map(playable_scenario, chosen.files):
        attempts = first_attempts(scenario, chosen.level, chosen.seed)
        rows.append(measured(scenario, list(islice(attempts, chosen.attempts or FIRST_ATTEMPTS))))
    print(markdown_table(["Challenge", "Difficulty", "Star 1", "2", "3", "Reached"], rows))


if __name__ == "__main__":
    main()
