"""The games that puzzles are mined from. A seed decides the set-up, and each is played once."""

from pathlib import Path

from boardgames import save
from boardgames.bots.arena import Trial, play_games
from boardgames.core.game import RULE_SETS, Json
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


def saved_game(game: str, folder: Path, seed: int) -> Path:
    """Return the save of this seed's game. It is played only if the folder does not hold it yet."""
    path = folder / f"{game}-{seed}.boardgame"
    if not path.exists():
        (outcome,) = play_games(trial_of(game, seed), keep_matches=True)
        assert outcome.match is not None
        save(outcome.match, path)
    return path
