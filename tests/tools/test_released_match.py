from pathlib import Path

import boardgames
from tools.released_match import series
from tools.released_match.__main__ import main

TODAY_UNDER_THE_RELEASED_NAMES = f"""
import sys, types
sys.path.insert(0, {str(Path(boardgames.__file__).parents[1])!r})
from boardgames.bots import bot
from boardgames.core.rng import Rng
sys.modules["boardgames.bots.levels"] = bot
sys.modules["boardgames.core.chance"] = types.SimpleNamespace(Chance=Rng)
"""


def test_the_wins_are_those_of_todays_player_in_either_seat(tmp_path, capsys):
    (tmp_path / "sitecustomize.py").write_text(TODAY_UNDER_THE_RELEASED_NAMES, encoding="utf-8")
    levels = ["--level", "easy", "--released-level", "random"]
    main(["utopia", "--checkout", str(tmp_path), "--games", "2", *levels])
    series.released_process(tmp_path.resolve()).communicate()
    assert "| 2 | 100.0% | 21% to 100% |" in " ".join(capsys.readouterr().out.split())
