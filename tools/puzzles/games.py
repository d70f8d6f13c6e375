"""The games that puzzles are mined from. A seed decides the set-up, and each is played once."""

from pathlib import Path

from boardgames import load, save
from boardgames.bots.arena import Trial, play_games
from boardgames.core.game import RULE_SETS, Json
from boardgames.core.match import Match
from boardgames.core.rng import Rng

PLAYERS = {"utopia": (2, 2, 2, 3, 3, 4, 5), "settlers": (1, 2, 2, 2, 2, 3, 3, 4)}
OPTIONS: dict[str, list[Json]] = {
    "utopia": [{}] * 3 + [{"map": name} for name in ("far_shores", "great_realm", "narrows")],
    "settlers": [{}, {}, {"packs": ["deep-roots"]}],
}


def trial_of(game: str, seed: int) -> Trial:
    rng = Rng.seeded(seed)
    levels = ("normal",) * rng.choice(PLAYERS[game])
    return Trial(game, levels, 1, seed, rng.choice(RULE_SETS), rng.choice(OPTIONS[game]))


def match_of(game: str, seed: int, folder: Path) -> Match:
    """Return the game of this seed. It is played only if the folder does not hold it yet."""
    path = folder / f"{game}-{seed}.boardgame"
    if path.exists():
        return load(path)
    (outcome,) = play_games(trial_of(game, seed), keep_matches=True)
    assert outcome.match is not None
    save(outcome.match, path)
    return outcome.match
