import pytest

from boardgames.cli import main as boardgames
from tools import calibration


def test_forecasts_are_compared_tenth_by_tenth():
    honest, boastful = [(0.25, 1), *[(0.25, 0)] * 3], [(1.0, 1), (0.9, 0)]
    lines = calibration.report(calibration.by_tenths(honest + boastful)).splitlines()
    assert lines[2:] == [
        "| 20% to 30% | 4 | 25.0% | 25.0% | yes |",
        "| 90% to 100% | 2 | 95.0% | 50.0% | **no** |",
    ]


def test_it_reads_the_games_of_a_simulation(tmp_path, capsys):
    options = ["--seats", "easy,random", "--games", "1", "--seed", "1"]
    assert boardgames(["simulate", "utopia", *options, "--save-dir", str(tmp_path)]) == 0
    capsys.readouterr()
    calibration.main([str(tmp_path)])
    lowest, *_others, highest = capsys.readouterr().out.splitlines()[2:]
    assert "| 0.0% |" in lowest
    assert "| 100.0% |" in highest


def test_an_empty_folder_is_refused(tmp_path, capsys):
    with pytest.raises(SystemExit):
        calibration.main([str(tmp_path)])
    assert "no saved games" in capsys.readouterr().err
