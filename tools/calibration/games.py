"""The games of `normal` against itself, which are played once and then kept as saves."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from boardgames import Match, load, save
from boardgames.bots.arena import Trial, play_games
from boardgames.core.state import State
from boardgames.games import find_game
from boardgames.storage.folders import SUFFIX

SEEDS_PER_COUNT = 10_000
"""Each number of players has so many seeds of its own."""
FULL_RULES_EVERY = 3
EXTRAS_EVERY = 4
"""One game in this many has another map or an expansion."""


class Fixture(NamedTuple):
    game: str
    players: int
    seed: int
    rival: str = ""
    """The solo level, if it is not the usual one."""


def schedule(game: str, counts: Mapping[int, int], first_seed: int) -> list[Fixture]:
    """Return so many games for each number of players. Each game has a seed of its own."""
    return [
        Fixture(game, players, first_seed + players * SEEDS_PER_COUNT + number)
        for players, games in counts.items()
        for number in range(games)
    ]


def play(fixture: Fixture) -> Match:
    game, seed = find_game(fixture.game), fixture.seed
    extras: list[dict[str, object]] = [{"map": name} for name in game.map_choices()]
    extras += [{"packs": [name]} for name in game.expansions]
    turn, rest = divmod(seed, EXTRAS_EVERY)
    options = {} if rest else extras[turn % len(extras)]
    options = options | {"rival": fixture.rival} if fixture.rival else options
    rules = "quick" if seed % FULL_RULES_EVERY else "full"
    trial = Trial(game.id, ("normal",) * fixture.players, 1, seed, rules, options)
    (outcome,) = play_games(trial, keep_matches=True)
    assert outcome.match is not None
    return outcome.match


def kept(folder: Path, fixture: Fixture) -> Match:
    """Return a game from the folder. If it is not there yet, play it and keep it."""
    path = folder / f"{fixture.game}-{fixture.seed}{fixture.rival}{SUFFIX}"
    if path.exists():
        return load(path)
    match = play(fixture)
    save(match, path)
    return match


def fingerprint(name: str) -> str:
    """Return a digest that changes with the cards or maps, and with how `normal` plays."""
    game, digest = find_game(name), sha256()
    for players in game.player_counts[0], game.player_counts[-1]:
        match = play(Fixture(name, players, seed=0))
        digest.update(json.dumps([game.dump_content(match.start), *map(str, match.moves)]).encode())
    return digest.hexdigest()[:8]


def positions(match: Match, every: int) -> Iterator[State]:
    """Yield the first position, and that after one turn in `every`, but not the last."""
    ends = [n for n, played in enumerate(match.history[:-1], start=1) if played.ends_turn]
    for moves in (0, *ends[match.state.seed % every :: every]):
        yield match.position(moves)
