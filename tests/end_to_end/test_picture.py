"""`boardgames picture`, with no display."""

import pytest
from PySide6.QtGui import QImage

import boardgames
from boardgames import Match
from tests.end_to_end.programs import run
from tests.ui.positions import STEP_TO_KILNS, prince_to_move


@pytest.fixture
def file(tmp_path):
    match = Match(prince_to_move())
    match.play(STEP_TO_KILNS)
    boardgames.save(match, path := tmp_path / "game.boardgame")
    return path


def draw(file, *options, **variables):
    out = file.with_suffix(".png")
    done = run("picture", file, out, "--size", "641x400", *options, **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return QImage(str(out))


def test_the_picture_follows_its_options_and_leaves_the_save_alone(file):
    before = file.read_bytes()
    usual = draw(file)
    assert usual.size().toTuple() == (641, 400)
    assert draw(file, "--move", 1, "--seat", 0) == usual
    assert draw(file, "--move", 0) != usual
    assert draw(file, "--seat", 1) != usual
    assert file.read_bytes() == before


def test_the_size_does_not_depend_on_the_desktops_scale(file):
    assert draw(file, QT_SCALE_FACTOR="1.5").size().toTuple() == (641, 400)
