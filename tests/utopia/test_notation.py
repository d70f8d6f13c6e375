"""The notation is stored in saves, so it stays as the manual gives it."""

import re
from pathlib import Path

from tests.utopia.playing import every_move

MANUAL = Path(__file__).parents[2] / "docs" / "utopia.md"


def test_the_manual_has_a_true_example_of_every_kind_of_move():
    _, table = MANUAL.read_text(encoding="utf-8").split("## Move notation")
    examples = re.findall(r"^\| `(.+?)` \|", table, flags=re.MULTILINE)
    moves = every_move()
    assert {type(moves[example]) for example in examples} == set(map(type, moves.values()))
