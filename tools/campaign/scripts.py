"""Plays a known run through the store and the autosave, as the window does, to test kills."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from boardgames.core.errors import FileError
from boardgames.core.match import Match
from boardgames.settlers.campaign.entries import Stage
from boardgames.settlers.campaign.run import Run
from boardgames.storage.autosave import Autosave
from boardgames.storage.campaigns import CampaignStore
from boardgames.storage.saves import open_save
from tools.campaign.playing import next_step


@dataclass(frozen=True)
class Script:
    """A whole run with the moves of its games. Each entry and each move is one step."""

    run_json: str
    moves: tuple[tuple[str, ...], ...]

    @classmethod
    def of(cls, run: Run, play: Callable[[Run], Match]) -> "Script":
        moves = []
        while not run.is_over:
            if run.stage is Stage.GAME:
                moves.append(tuple(map(str, (match := play(run)).moves)))
                run = run.with_result(match)
            else:
                run = next_step(run, "normal")
        return cls(run.model_dump_json(), tuple(moves))

    @property
    def run(self) -> Run:
        return Run.model_validate_json(self.run_json)

    def steps(self, run: Run) -> int:
        """Return the steps up to the last entry of an earlier stage of the run."""
        return len(run.entries) + sum(map(len, self.moves[: len(run.results)]))

    def play_on(self) -> Iterator[int]:
        """Go on from whatever is stored. Yield the number of steps whenever a player sees them."""
        store, whole = CampaignStore(Run), self.run
        if (run := store.current()) is None:
            store.begin(run := whole.until(0))
        while not run.is_over:
            assert run == whole.until(len(run.entries))
            if run.stage is Stage.GAME:
                game = store.game(run)
                source = game if isinstance(game, Path) else None
                match = open_save(game).match if isinstance(game, Path) else game
                yield from self._play_game(run, match, source)
                run = store.record(match)
                assert run is not None
            else:
                yield self.steps(run)
                store.save(run := whole.until(len(run.entries) + 1))
        yield self.steps(run)

    def _play_game(self, run: Run, match: Match, source: Path | None) -> Iterator[int]:
        with closing(Autosave(match, source)) as autosave:
            for move in (*self.moves[len(run.results)][len(match.history) :], None):
                yield self.steps(run) + len(match.history)
                autosave.flush()
                if autosave.error:
                    raise FileError(autosave.error)
                if move is not None:
                    match.play(move)
                    autosave.save()
