"""Compare `hard` with a plain, wide beam search in the last turns of games of `normal` players."""

import time
from argparse import ArgumentParser
from collections.abc import Hashable, Sequence
from functools import partial
from operator import itemgetter
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from tqdm import tqdm

from boardgames import load, save
from boardgames.bots.arena import Trial, play_games
from boardgames.bots.bot import Bot
from boardgames.bots.planner import best_plan
from boardgames.core.game import RULE_SETS
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from boardgames.settlers import moves as settlers_moves
from boardgames.settlers.ai.ending import unspent_worth
from boardgames.settlers.ai.ending_moves import Reach
from boardgames.settlers.rounds import projected_score
from boardgames.settlers.state import SettlersState
from boardgames.utopia.moves import AddAnywhere, AddAtMonument, MovePrinces, UsePrivilege
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step
from tools.jobs import mapper_for
from tools.markdown import markdown_table

PLAYERS = {"utopia": (2, 3, 2, 4, 2, 5), "settlers": (2, 3, 2, 4)}
"""The player counts, which the seeds take in turn."""
GOES_ON = 0.2
"""The share of the win for a game that goes on: better than a loss, and worse than any win."""
WITHOUT_POINTS = {MovePrinces, AddAtMonument, AddAnywhere, UsePrivilege}

Result = tuple[float, int]
"""The seat's share of the win, and its score."""


class Finding(NamedTuple):
    seed: int
    hard: Result
    beam: Result
    is_proved: bool
    plan_seconds: float
    beam_seconds: float


def match_of(game: str, seed: int, folder: Path) -> Match:
    """Return the game of this seed. It is played only if the folder does not hold it yet."""
    path, counts = folder / f"{game}-{seed}.boardgame", PLAYERS[game]
    if not path.exists():
        levels = ("normal",) * counts[seed % len(counts)]
        rules = RULE_SETS[seed // len(counts) % len(RULE_SETS)]
        (outcome,) = play_games(Trial(game, levels, 1, seed, rules), keep_matches=True)
        assert outcome.match is not None
        save(outcome.match, path)
    return load(path)


def last_turn(match: Match) -> State:
    """Return the position from which one seat made all the remaining moves of its turn or round."""
    seat, start = match.history[-1].seat, match.history[-1].before
    for played in reversed(match.history):
        if not is_in_ending(played.before, seat):
            break
        start = played.before
    return start


def is_in_ending(state: State, seat: int) -> bool:
    if isinstance(state, UtopiaState):
        return state.to_move == seat and state.table.step in (Step.PLAY, Step.DISCARD_DOWN)
    assert isinstance(state, SettlersState)
    passed = [empire.passed for empire in state.table.empires]
    return not passed.pop(seat) and all(passed)


def result_of(state: State, seat: int) -> Result:
    """A game that goes on has no score yet, as cards and princes that were kept will add to it."""
    return (state.win_shares[seat], state.scores[seat]) if state.is_over else (GOES_ON, 0)


def by_hard(start: State) -> tuple[Result, bool, float]:
    """Return what `hard` ends with, whether its first plan is proved, and that plan's seconds."""
    state, seat, began = start.copy(), start.to_move, time.process_time()
    plan = best_plan(state.view(seat), Rng.seeded(0))
    seconds = time.process_time() - began
    for move in plan.this_turn:
        state.apply(move)
    bots, rng = [Bot("hard") for _seat in range(state.players)], Rng.seeded(0)
    while is_in_ending(state, seat):
        state.apply(bots[state.to_move].choose(state.view(state.to_move), rng))
    return result_of(state, seat), plan.is_proved, seconds


def by_beam(start: State, width: int) -> Result:
    """Try every move in each of the best positions by real points, and merge equal positions."""
    seat, beam, best = start.to_move, [start], (0.0, 0)
    seen = Reach.seen_by(start, seat) if isinstance(start, SettlersState) else set()
    known: set[Hashable] = set()
    while beam:
        found: list[tuple[float, State, Move | None]] = []
        for state in beam:
            points = _points(state, seat)
            for move in _fair_moves(state, seat, seen):
                if type(move) in WITHOUT_POINTS:  # To save time, it is made only if it is kept.
                    found.append((points, state, move))
                elif is_in_ending(after := _after(state, move), seat):
                    found.append((_points(after, seat), after, None))
                else:
                    best = max(best, result_of(after, seat))
        beam = []
        for _points_then, state, to_make in sorted(found, key=itemgetter(0), reverse=True):
            after = state if to_make is None else _after(state, to_make)
            if (key := _key(after, seat)) not in known:
                known.add(key)
                beam.append(after)
            if len(beam) == width:
                break
    return best


def _after(state: State, move: Move) -> State:
    state = state.copy()
    state.apply(move)
    return state


def _fair_moves(state: State, seat: int, seen: set[str]) -> list[Move]:
    """The beam may not look at cards before they are drawn. It is spared the useless shield."""
    moves = state.legal_moves()
    if not isinstance(state, SettlersState):
        return moves
    if state.to_move != seat:
        return moves[:1]
    return [
        move
        for move in moves
        if type(move) is not settlers_moves.PutShield
        and not Reach.counts_on_unseen(state, move, seen)
    ]


def _points(state: State, seat: int) -> float:
    if isinstance(state, UtopiaState):
        return state.table.scores[seat] + state.table.income(seat)
    assert isinstance(state, SettlersState)
    return projected_score(state.table, seat) + unspent_worth(state, seat)


def _key(state: State, seat: int) -> Hashable:
    if isinstance(state, UtopiaState):
        t = state.table
        own = *t.princes[seat].values(), *state.hands[seat].values(), t.privileges[seat]
        shared = *t.scores, *t.scale, frozenset(t.monuments.items()), *t.wonders
        return own, shared, t.step, len(t.turned), t.turned_into, t.unpaid_wonder
    assert isinstance(state, SettlersState)
    table, empire = state.table, state.table.empires[seat]
    locations = frozenset((card, at._replace(paid=())) for card, at in empire.locations.items())
    cards = frozenset(state.hands[seat]), frozenset(empire.deals), len(empire.foundations)
    turn = tuple(table.agenda), table.acted, table.exchanging
    return *state.scores, *empire.supply.values(), locations, cards, turn


def examine(game: str, folder: Path, width: int, seed: int) -> Finding:
    state = last_turn(match_of(game, seed, folder))
    hard, is_proved, seconds = by_hard(state)
    began = time.process_time()
    return Finding(
        seed, hard, by_beam(state, width), is_proved, seconds, time.process_time() - began
    )


def report(findings: Sequence[Finding]) -> str:
    plans = [finding.plan_seconds for finding in findings]
    beaten = [str(finding.seed) for finding in findings if finding.beam > finding.hard]
    rows = [
        ["Last turns", str(len(findings))],
        ["The beam finds more", f"{len(beaten)}" + f" (seeds {', '.join(beaten)})" * bool(beaten)],
        ["`hard` finds more", str(sum(finding.hard > finding.beam for finding in findings))],
        ["`hard` plays for another round", str(sum(f.hard[0] == GOES_ON for f in findings))],
        ["Proved the best", f"{fmean(finding.is_proved for finding in findings):.1%}"],
        ["The search: mean, longest", f"{fmean(plans):.2f} s, {max(plans):.2f} s"],
        ["The beam: mean", f"{fmean(finding.beam_seconds for finding in findings):.2f} s"],
    ]
    return markdown_table(["Measure", "Result"], rows)


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLAYERS)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=800_000)
    parser.add_argument("--width", type=int, default=500)
    parser.add_argument("--save-dir", type=Path, default=Path("build/endings"))
    parser.add_argument("--jobs", type=int, default=1)
    chosen = parser.parse_args(argv)
    chosen.save_dir.mkdir(parents=True, exist_ok=True)
    seeds = range(chosen.seed, chosen.seed + chosen.games)
    with mapper_for(chosen.jobs) as mapper:
        found = mapper(partial(examine, chosen.game, chosen.save_dir, chosen.width), seeds)
        print(report(list(tqdm(found, total=len(seeds)))))


if __name__ == "__main__":
    main()
