"""Plays whole runs, with a computer player at the table and the chooser between the games."""

from pathlib import Path
from typing import Literal

from boardgames.bots.bot import Bot
from boardgames.core.match import Match
from boardgames.core.processes import collector_paused
from boardgames.core.rng import Rng
from boardgames.scenarios.starting import begin
from boardgames.settlers.campaign.content import campaign_content
from boardgames.settlers.campaign.entries import Stage
from boardgames.settlers.campaign.run import Run
from boardgames.storage.files import make_folder, write_atomically
from tools.campaign.chooser import best_province, best_purchase


@collector_paused()
def play_game(run: Run, level: str) -> Match:
    """Play the game that is under way to its end."""
    match, bot = begin(run.scenario()), Bot(level)
    match.identity, rng = run.game_identity, Rng.seeded(match.state.seed)
    while not match.state.is_over:
        match.play(bot.choose(match.state.view(0), rng))
    return match


def next_step(run: Run, level: str) -> Run:
    if run.stage is Stage.PROVINCE:
        return run.annex(best_province(run))
    if run.stage is Stage.GAME:
        return run.with_result(play_game(run, level))
    purchase = best_purchase(run)
    return run.buy(purchase) if purchase else run.march()


def play_run(run: Run, level: str) -> Run:
    while not run.is_over:
        run = next_step(run, level)
    return run


def run_as_json(level: str, rules: Literal["quick", "full"], folder: Path | None, seed: int) -> str:
    """Play the run of a seed, unless the folder has it. The factions take turns."""
    file = folder and folder / f"{level}-{rules}-{seed}.json"
    if file and file.exists():
        return file.read_text(encoding="utf-8")
    factions = list(campaign_content().supplies)
    run = play_run(Run.begin(factions[seed % len(factions)], seed, rules), level)
    text = run.model_dump_json(exclude_defaults=True)
    if file:
        make_folder(file.parent)
        write_atomically(file, text.encode())
    return text
