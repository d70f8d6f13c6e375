import json
from pathlib import Path

import pytest

from boardgames import Match, new_game, save
from boardgames.core.rng import Rng


@pytest.fixture
def match():
    """A game for three, after forty random moves."""
    match, rng = Match(new_game("utopia", players=3, seed=7)), Rng.seeded(7)
    for _ in range(40):
        match.play(rng.choice(match.state.legal_moves()))
    return match


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "saves").mkdir()
    return tmp_path / "saves"


@pytest.fixture
def file(match, folder):
    """The save of `match`, alone in its folder."""
    save(match, folder / "evening.boardgame")
    return folder / "evening.boardgame"


@pytest.fixture
def edit(file):
    """A function that changes the JSON in `file` and returns the file's new bytes."""

    def edit(change):
        document = json.loads(file.read_bytes())
        change(document)
        file.write_text(json.dumps(document), encoding="utf-8")
        return file.read_bytes()

    return edit


@pytest.fixture
def cases():
    """The folder of small files that once went wrong."""
    return Path(__file__).parent / "cases"
