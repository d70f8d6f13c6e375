"""The file of stars and solved puzzles, and what to try next."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames import load, save
from boardgames.core.scenario import Kind
from boardgames.scenarios.checking import replay
from boardgames.scenarios.files import id_of, read_scenario, shipped_files
from boardgames.scenarios.starting import begin
from boardgames.scenarios.wording import caveat
from boardgames.storage.autosave import new_autosave_path
from boardgames.storage.booklet import Booklet
from boardgames.storage.folders import games_folder, progress_file
from boardgames.storage.progress import Achievement, ProgressStore
from boardgames.storage.save_index import Summary

CHALLENGES = shipped_files(Kind.CHALLENGE, "utopia")
PUZZLES = shipped_files(Kind.PUZZLE, "utopia")
CHALLENGE, PUZZLE = id_of(CHALLENGES[0]), id_of(PUZZLES[0])


def finished(file, **marks):
    scenario = read_scenario(file)
    match = replay(scenario, scenario.solution or scenario.stars[-1].solution)
    vars(match).update(marks)
    return Summary.of(match)


def earning(*earned):
    summary = finished(CHALLENGES[0])
    return summary.model_copy(update={"scenario": summary.scenario._replace(earned=earned)})


def record(*summaries, warn=pytest.fail):
    return ProgressStore(warn).record(zip(summaries, range(len(summaries)), strict=True))


def test_stars_add_up_over_attempts_and_recording_again_writes_nothing():
    attempts = earning(True, False, True), earning(True, True, False), earning(False, False, False)
    assert [record(each)[CHALLENGE].stars for each in attempts] == [{1, 3}, {1, 2, 3}, {1, 2, 3}]
    written = progress_file().stat().st_ino
    record(*attempts)
    assert progress_file().stat().st_ino == written


def test_help_forfeits_stars_and_is_noted_for_a_puzzle_and_a_known_deal_earns_nothing():
    files = CHALLENGES[0], PUZZLES[0]
    assert record(*(finished(file, known_deal=True) for file in files)) == {}
    helped = record(*(finished(file, hinted=True) for file in files))
    assert helped == {PUZZLE: Achievement(solved=True, helped=True)}


@pytest.mark.parametrize(
    ("changes", "counts"),
    [
        ({"title": "Older"}, True),
        ({"star": [{}] * 3}, False),
        ({"id": id_of(CHALLENGES[1])}, False),
    ],
)
def test_a_save_earns_stars_only_for_the_task_that_ships_now(tmp_path, changes, counts):
    shipped = read_scenario(CHALLENGES[0])
    match = replay(shipped.model_validate(shipped.dump() | changes), shipped.stars[-1].solution)
    save(match, file := tmp_path / "a.boardgame")
    assert any((summary := Summary.of(load(file))).scenario.earned)
    assert (bool(record(summary)), "has changed" in caveat(match)) == (counts, not counts)


def test_only_finished_recorded_untitled_attempts_at_shipped_puzzles_are_deleted():
    def autosaved(match, title=""):
        match.title = title
        save(match, path := new_autosave_path("utopia"))
        return path

    games_folder().mkdir(parents=True)
    first, second = map(read_scenario, PUZZLES[:2])
    record(finished(PUZZLES[0]), finished(CHALLENGES[0]))
    challenge = read_scenario(CHALLENGES[0])
    kept = {
        autosaved(replay(first, first.solution[:1])),
        autosaved(replay(first, first.solution), title="Neat"),
        autosaved(replay(second, second.solution)),
        autosaved(replay(first.model_copy(update={"id": "own:mine"}), first.solution)),
        autosaved(replay(challenge, challenge.stars[-1].solution)),
    }
    autosaved(replay(first, first.solution))
    ProgressStore(pytest.fail).delete_recorded_puzzles("utopia")
    assert set(games_folder().iterdir()) == kept


def test_help_counts_only_if_it_came_before_the_first_solution():
    (asked := begin(read_scenario(PUZZLES[0]))).hinted = True
    alone = finished(PUZZLES[0])
    assert record(Summary.of(asked), alone)[PUZZLE] == Achievement(solved=True, helped=True)
    progress_file().unlink()
    assert record(alone, Summary.of(asked))[PUZZLE] == Achievement(solved=True)


def test_a_copy_of_a_shipped_file_does_not_pass_for_it(tmp_path):
    (folder := tmp_path / "challenges" / "utopia").mkdir(parents=True)
    copy = Path(shutil.copy(CHALLENGES[0], folder))
    copy.write_text(f'id = "{CHALLENGE}"\n{copy.read_text("utf-8")}', "utf-8")
    assert any((summary := finished(copy)).scenario.earned)
    assert record(summary) == {}


@pytest.mark.parametrize(("text", "cause"), [("{\n,}", "line 2"), ('{"format": 2}', "format 2")])
def test_a_damaged_or_newer_file_stays_and_no_star_is_lost(home, text, cause):
    home.mkdir()
    progress_file().write_text(text)
    warnings = []
    record(earning(True, False, False), warn=warnings.append)
    assert record(warn=warnings.append)[CHALLENGE].stars == {1}
    assert (cause in warnings[0], progress_file().read_text()) == (True, text)
    progress_file().write_text(json.dumps({CHALLENGE: {"stars": [2]}}))
    assert record()[CHALLENGE].stars == {1, 2}
    assert [file.name for file in home.glob("progress*")] == ["progress.json"]


def test_a_damaged_entry_is_named_and_kept_like_the_fields_of_a_later_version(home):
    home.mkdir()
    stored = {PUZZLE: {"solved": "yes"}, CHALLENGE: {"stars": [2], "best": 7}}
    progress_file().write_text(json.dumps(stored))
    warnings = []
    record(earning(True, False, False), warn=warnings.append)
    stored[CHALLENGE]["stars"] = [1, 2]
    assert json.loads(progress_file().read_text()) == {"format": 1, **stored}
    assert PUZZLE in warnings[0]


def test_the_stored_progress_is_read(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "saves" / "progress-format-1.json", progress_file())
    booklet = Booklet("utopia", progress := record())
    assert progress["challenges/utopia/first-stones"].stars == {1, 2, 3}
    assert (booklet.tally(Kind.CHALLENGE), booklet.tally(Kind.PUZZLE)[0]) == ((4, 36), 2)
    assert [each.helped for each in progress.values() if each.solved] == [False, True]


def test_the_suggestion_keeps_both_lists_level_and_then_asks_for_missing_stars():
    progress, suggested = {}, []
    while entry := Booklet("utopia", progress).next_to_try():
        suggested.append(entry.file)
        done = Achievement(stars={1, 2, 3} if entry.achieved.stars else {1})
        progress[entry.id] = Achievement(solved=True) if entry.kind is Kind.PUZZLE else done
    assert suggested[:3] == [CHALLENGES[0], *PUZZLES[:2]]
    assert suggested[len(CHALLENGES) + len(PUZZLES) :] == CHALLENGES
