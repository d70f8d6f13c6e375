import pytest

from boardgames import Match, save
from boardgames.scenarios.checking import check_file
from tests.puzzles.samples import GATHER, three_maya
from tools.puzzles.__main__ import main


def test_a_puzzle_is_mined_from_a_save_and_selected_again_without_mining(tmp_path, monkeypatch):
    match = Match(three_maya((46, 45, 0), round=5, hands={0: "maya maya persian"}))
    match.play("end turn")
    save(match, tmp_path / "utopia-1.boardgame")
    for _run in range(2):
        main(["utopia", "--games", "0", "--save-dir", str(tmp_path)])
        (draft,) = (tmp_path / "drafts").iterdir()
        puzzle = check_file(draft)
        assert (puzzle.goals[0].measure, len(puzzle.solution)) == ("win", len(GATHER))
        draft.unlink()
        monkeypatch.setattr("tools.puzzles.mining.mine", pytest.fail)
