"""Kills a process that plays and autosaves as fast as it can, and checks the save that is left."""

import multiprocessing
import os
import random
import shutil
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication

from boardgames.core.errors import BadInput
from boardgames.core.match import Match
from boardgames.games import GAMES, new_game
from boardgames.storage.autosave import Autosave, new_autosave_path
from boardgames.storage.folders import SUFFIX, games_folder
from boardgames.storage.saves import open_save, save, to_bytes
from boardgames.ui.table.session import GameSession
from tools.benchmark import campaign_kills
from tools.benchmark.harness import Measurement

KILLS = 200
MOVES_BEFORE = 100
LATEST_KILL = 0.08
"""The most seconds between the first move and the kill."""


@dataclass(frozen=True, slots=True)
class KillResult:
    inside_write: bool
    """True if the temporary file of a write was still there."""
    moves_lost: int | None
    """How many moves were shown but not saved, or None if the save is damaged."""


def measure(brief: bool) -> Iterator[Measurement]:
    found = list(kill_until(5 if brief else KILLS))
    inside = sum(result.inside_write for result in found)
    lost = Counter(result.moves_lost for result in found)
    damaged = lost.pop(None, 0)
    most = max(filter(None, lost), default=0)
    yield Measurement("Kills while saving", f"{len(found)}, of which {inside} inside a write")
    yield Measurement("Saves that a kill damaged", str(damaged), "0", damaged == 0)
    yield Measurement("Most moves lost to a kill", str(most), "at most 1", most <= 1)
    if not brief:
        yield from campaign_kills.measure()
    for game in GAMES:
        yield _cost(game)


def kill_until(inside_writes: int) -> Iterator[KillResult]:
    """Kill until so many kills have hit a write. Half aim at a write, and half fall at random."""
    rng = random.Random(1)
    scripts = [_whole_game(game) for game in GAMES]
    for number in range(50 * inside_writes):
        script, after = rng.choice(scripts), rng.uniform(0, LATEST_KILL)
        result = _kill(script, after, aimed=number % 2 == 0)
        yield result
        if not (inside_writes := inside_writes - result.inside_write):
            return
    raise RuntimeError("hardly any kill falls inside a write")


def _whole_game(game: str) -> Match:
    match, rng = Match(new_game(game, players=4, seed=1)), random.Random(1)
    while not match.state.is_over:
        match.play(rng.choice(match.state.legal_moves()))
    return match


def _kill(script: Match, after: float, *, aimed: bool) -> KillResult:
    notation = [str(move) for move in script.moves]
    begun = Match(script.start)
    for move in notation[:MOVES_BEFORE]:
        begun.play(move)
    shutil.rmtree(games_folder(), ignore_errors=True)
    games_folder().mkdir(parents=True)
    save(begun, path := new_autosave_path(script.state.game))

    def wait_for_the_moment() -> None:
        time.sleep(after)
        end = time.monotonic() + LATEST_KILL
        while aimed and not _is_being_written() and time.monotonic() < end:
            pass

    shown = _moves_shown(path, notation[MOVES_BEFORE:], wait_for_the_moment)

    files = set(games_folder().iterdir())
    inside_write = _is_being_written()
    with suppress(BadInput):
        loaded = open_save(path)
        kept = len(loaded.match.history)
        is_whole = not loaded.history_lost and loaded.match.history == script.history[:kept]
        if is_whole and {file for file in files if file.suffix == SUFFIX} == {path}:
            return KillResult(inside_write, max(0, shown - kept))
    return KillResult(inside_write, None)


def _is_being_written() -> bool:
    return any(file.suffix == ".tmp" for file in games_folder().iterdir())


def _moves_shown(path: Path, moves: list[str], wait_for_the_moment: Callable[[], None]) -> int:
    """Start a process, kill it, and return how many moves it had shown by then."""
    context = multiprocessing.get_context("forkserver")  # Each process is spared its imports.
    context.set_forkserver_preload([__name__, "boardgames.settlers.game", "boardgames.utopia.game"])
    receiver, sender = context.Pipe(duplex=False)
    process = context.Process(target=_play, args=(path, moves, sender), daemon=True)
    with receiver:
        with sender:
            process.start()
        shown: int = receiver.recv()
        wait_for_the_moment()
        process.kill()
        process.join()
        with suppress(EOFError):
            while True:
                shown = receiver.recv()
    return shown


def _play(path: Path, moves: list[str], screen: Connection) -> None:
    """Play the moves through a session, as the window does, and report each one."""
    os.environ["BOARDGAMES_HOME"] = str(path.parent.parent)
    app = QCoreApplication([])
    match = open_save(path).match
    session = GameSession(match, app)
    session.start_saving(path)
    for notation in moves:
        session.play([move for move in match.state.legal_moves() if str(move) == notation])
        screen.send(len(match.history))
        app.processEvents()
    app.exec()


def _cost(game: str) -> Measurement:
    """Measure an autosave in CPU time. The writer holds the GIL only while it encodes."""
    script = _whole_game(game)
    match = Match(script.start)
    autosave = Autosave(match)
    handing_over, encoding = [], []
    for move in script.moves:
        match.play(move)
        began = time.thread_time()
        autosave.save()
        handing_over.append(time.thread_time() - began)
        autosave.flush()
        began = time.thread_time()
        to_bytes(match)
        encoding.append(time.thread_time() - began)
    autosave.close()
    interface, writer = (1000 * median(times) for times in (handing_over, encoding))
    return Measurement(
        f"Autosave of {GAMES[game].title}: interface thread; writer's encoding (medians)",
        f"{interface:.2f} ms; {writer:.2f} ms",
        "under 1 ms in the interface",
        interface < 1,
    )
