"""Kills a process that plays a campaign, round every choice and every end of a game."""

import multiprocessing
import os
import random
import shutil
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection

from boardgames.settlers.campaign.run import Run
from boardgames.storage.campaigns import CampaignStore
from boardgames.storage.folders import campaigns_folder, games_folder
from tools.benchmark.harness import Measurement
from tools.campaign.playing import play_game
from tools.campaign.scripts import Script

LATEST_KILL = 0.01
"""The most seconds between the step that is aimed at and the kill."""


def measure() -> Iterator[Measurement]:
    script, rng = (
        Script.of(Run.begin("romans", 1), partial(play_game, level="easy")),
        random.Random(1),
    )
    for folder in (games_folder(), campaigns_folder()):
        shutil.rmtree(folder, ignore_errors=True)
    whole = script.run
    entries = (script.steps(whole.until(n + 1)) for n in range(len(whole.entries)))
    aims = sorted({step - early for step in entries for early in (1, 2)})
    kills = most = last_shown = 0
    for aim in aims:
        if aim >= last_shown:
            shown = _steps_shown(script, aim, rng.uniform(0, LATEST_KILL))
            kills, most, last_shown = kills + 1, max(most, last_shown - shown[0]), shown[-1]
    most = max(most, last_shown - min(script.play_on()))
    is_same = CampaignStore(Run).current() == whole
    yield Measurement(
        "Campaign: kills; most steps lost; same end as without kills",
        f"{kills}; {most}; {'yes' if is_same else 'no'}",
        "at most 1; yes",
        most <= 1 and is_same,
    )


def _steps_shown(script: Script, aim: int, delay: float) -> list[int]:
    """Start a process, kill it soon after it has shown a step, and return all that it showed."""
    context = multiprocessing.get_context("forkserver")
    receiver, sender = context.Pipe(duplex=False)
    home = str(games_folder().parent)
    process = context.Process(target=_play, args=(script, home, sender), daemon=True)
    with receiver:
        with sender:
            process.start()
        shown: list[int] = [receiver.recv()]
        while shown[-1] < aim:
            shown.append(receiver.recv())
        time.sleep(delay)
        process.kill()
        process.join()
        with suppress(EOFError):
            while True:
                shown.append(receiver.recv())
    return shown


def _play(script: Script, home: str, screen: Connection) -> None:
    os.environ["BOARDGAMES_HOME"] = home
    for steps in script.play_on():
        screen.send(steps)
