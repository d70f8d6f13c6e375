"""How soon a file past a limit is refused, and how loading grows below the limits."""

import json
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path

from boardgames.cli import main
from boardgames.core.match import Match
from boardgames.games import new_game
from boardgames.settlers.cards import card_set_from_json
from boardgames.settlers.packs import check_pack, standard_content
from boardgames.storage.saves import open_save, save
from tools.benchmark.figures import Figure
from tools.benchmark.oversized import PACK_HEAD, BadFile, cards, faulty_throughout, past_the_limits

USUAL_MOVES = 500
MID_GAME = 150
LINEAR = 12
"""The most that ten times the size may cost, with room for noise."""


def measure(brief: bool) -> Iterator[Figure]:
    repeats = 1 if brief else 7
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from _refusals(folder, min(repeats, 3))
        for what, make in _GROWING.items():
            usual, tenfold = (_quickest(make(folder, times), repeats) for times in (1, 10))
            result = f"{1000 * usual:.0f} ms; {1000 * tenfold:.0f} ms ({tenfold / usual:.1f}×)"
            yield Figure(f"Loading {what}", result, "linear", tenfold / usual <= LINEAR)


def _refusals(folder: Path, repeats: int) -> Iterator[Figure]:
    def checks(files: dict[str, BadFile]) -> Iterator[tuple[str, float]]:
        for what, file in files.items():
            (path := folder / f"bad{file.suffix}").write_bytes(file.content)
            yield what, _quickest(partial(_refuse, ["check", str(path)], file.cause), repeats)

    picture = ["picture", "any.boardgame", "any.png", "--size", "99999x99999"]
    past = dict(checks(past_the_limits()))
    past["a picture too large"] = _quickest(partial(_refuse, picture, "is not a size"), repeats)
    measure = f"Slowest of {len(past)} refusals past a limit"
    yield Figure(measure, _slowest(past), "under 1 s", max(past.values()) < 1)
    within = dict(checks(faulty_throughout()))
    yield Figure("Slowest refusal of a file of mistakes, just within the limits", _slowest(within))


def _slowest(times: dict[str, float]) -> str:
    what = max(times, key=times.__getitem__)
    return f"{1000 * times[what]:.0f} ms ({what})"


def _refuse(command: list[str], cause: str) -> None:
    with redirect_stdout(StringIO()), redirect_stderr(told := StringIO()):
        main(command)
    if cause not in told.getvalue():
        raise RuntimeError(f"expected {cause!r}, but got {told.getvalue()!r}")


def _quickest(load: Callable[[], object], repeats: int) -> float:
    """In processor time, as the files were just written and no disk is waited for."""

    def once() -> float:
        card_set_from_json.cache_clear()
        began = time.process_time()
        load()
        return time.process_time() - began

    return min(once() for _ in range(repeats))


def _saved_game(folder: Path, moves: int, pack: str) -> Path:
    """Nobody passes while there is anything else to do."""
    (packed := folder / "pack.toml").write_text(PACK_HEAD + pack, encoding="utf-8")
    factions = ["romans", "egyptians", "barbarians", "japanese"]
    match = Match(new_game("settlers", 4, seed=1, packs=[packed], factions=factions))
    rng = random.Random(1)
    while len(match.history) < moves:
        legal = match.state.legal_moves()
        match.play(rng.choice([move for move in legal if str(move) != "pass"] or legal))
    (path := folder / "game.boardgame").unlink(missing_ok=True)
    save(match, path)
    return path


def _with_moves(folder: Path, times: int) -> Callable[[], object]:
    """No game with the standard cards lasts so long, so here each card brings many choices."""
    rich = 'kind = "action"\neffect = "6 resources"\nbonus = "common card"\nuses = 2\ncopies = 12\n'
    pack = 'replace = "common"\n' + "".join(f'[[card]]\nname = "Inn {n}"\n{rich}' for n in range(6))
    return partial(open_save, _saved_game(folder, times * USUAL_MOVES, pack))


def _with_cards(folder: Path, times: int) -> Callable[[], object]:
    more = (times - 1) * len(standard_content().cards)
    return partial(open_save, _saved_game(folder, MID_GAME, cards(more)))


def _with_bytes(folder: Path, times: int) -> Callable[[], object]:
    path = _saved_game(folder, MID_GAME, "")
    document, size = json.loads(path.read_bytes()), times * path.stat().st_size
    texts = (json.dumps(document, indent=spaces) for spaces in range(1000))
    if times > 1:
        path.write_text(next(text for text in texts if len(text) >= size), encoding="utf-8")
    return partial(open_save, path)


def _pack(folder: Path, times: int) -> Callable[[], object]:
    text = PACK_HEAD + cards(times * len(standard_content().cards))
    (path := folder / "pack.toml").write_text(text, encoding="utf-8")
    return partial(check_pack, path)


_GROWING = {
    f"a save of {USUAL_MOVES} moves; of ten times as many": _with_moves,
    "a save with the standard cards; with ten times as many": _with_cards,
    "a save as written; indented to ten times the bytes": _with_bytes,
    "a pack as large as the standard cards; ten times as large": _pack,
}
