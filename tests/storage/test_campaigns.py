"""The campaign's files, and how they keep in step with the saves of its games."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from boardgames.core.errors import BadInput, FileError
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.content import campaign_content
from boardgames.settlers.campaign.entries import Stage
from boardgames.settlers.campaign.run import Run
from boardgames.storage import files
from boardgames.storage.autosave import new_autosave_path
from boardgames.storage.campaign_summary import campaign_summary, run_file, run_files
from boardgames.storage.campaigns import CampaignStore
from boardgames.storage.folders import campaigns_folder, games_folder
from boardgames.storage.removal import remove
from boardgames.storage.saves import save
from tests.settlers.campaign.quick import after, finish, new_match, use_content, use_quick_games
from tools.campaign.scripts import Script

STORED = Path(__file__).parents[1] / "saves" / "campaign-format-1.json"


@pytest.fixture
def store():
    return CampaignStore(Run)


@pytest.fixture
def run(store, monkeypatch):
    """A stored run whose first game has begun."""
    use_quick_games(monkeypatch)
    store.begin(begun := after("").march())
    return begun


def autosaved(match):
    files.make_folder(games_folder())
    save(match, path := new_autosave_path("settlers"))
    return path


def test_a_stop_at_every_write_loses_at_most_one_step_and_pays_nothing_twice(monkeypatch):
    """Each start of the app completes one write, and is stopped in the next."""
    use_quick_games(monkeypatch)
    script = Script.of(
        Run.begin("romans", 1), lambda run: finish(new_match(run), won=not run.results)
    )
    whole, rename, writes = script.run, files._rename, []
    assert (whole.wins, whole.defeats, bool(whole.advances)) == (1, 3, True)

    def rename_once(temporary, target):
        writes.append(target)
        if len(writes) > 1:
            raise OSError("stopped")
        rename(temporary, target)

    monkeypatch.setattr(files, "_rename", rename_once)
    last_shown, total = 0, script.steps(whole)
    starts = iter(range(2 * total))
    while last_shown < total:
        next(starts)
        shown = []
        writes.clear()
        with suppress(FileError):
            shown.extend(script.play_on())
        assert min(shown, default=last_shown) >= last_shown - 1
        last_shown = max([last_shown, *shown])
    assert next(starts) >= total
    assert CampaignStore(Run).current() == whole
    assert len([*games_folder().iterdir()]) == len(whole.results)


def test_a_result_that_was_recorded_before_the_last_move_was_saved_stands(store, run):
    match = finish(store.game(run), won=False)
    recorded = store.record(match)
    while match.history:
        match.undo()
    autosaved(finish(match, won=True))
    assert store.record(match) is None
    assert CampaignStore(Run).current() == recorded
    assert (recorded.wins, recorded.defeats) == (0, 1)


def test_of_two_copies_of_a_game_the_one_that_ended_first_counts(store, run):
    autosaved(finish(new_match(run), won=True))
    os.utime(autosaved(finish(new_match(run), won=False)), (1000, 1000))
    assert [result.won for result in store.current().results] == [False]


def test_a_branch_of_the_game_does_not_count(store, run):
    branch = finish(new_match(run), won=True)
    branch.identity = "another"
    autosaved(branch)
    assert store.record(branch) is None
    assert store.current() == run


def test_only_the_awaited_game_and_the_ending_that_was_recorded_count(store, run):
    branch, won = new_match(run), finish(new_match(run), won=True)
    branch.identity = "another"
    assert (store.counts(new_match(run)), store.counts(branch)) == (True, False)
    store.record(lost := finish(new_match(run), won=False))
    assert [*map(store.counts, (lost, won, new_match(run)))] == [True, False, False]


def test_the_saves_of_other_games_are_not_replayed_in_the_search_for_one(store, run, monkeypatch):
    (other := new_match(run)).identity = "another"
    autosaved(other)
    remove(autosaved(other))
    monkeypatch.setattr("boardgames.storage.campaigns.with_summary", pytest.fail)
    assert store.game(store.current()).identity == run.game_identity


def test_a_removed_save_comes_back_and_its_result_counts(store, run):
    remove(path := autosaved(new_match(run)))
    assert store.game(run) == path
    save(finish(new_match(run), won=False), path)
    remove(path)
    assert store.current().defeats == 1


def test_a_game_whose_save_is_damaged_begins_again_with_the_same_deal(store, run):
    (path := autosaved(match := store.game(run))).write_text("{")
    assert store.game(store.current()).state == match.state
    assert path.read_text() == "{"


def test_a_second_window_cannot_spend_the_same_points_or_end_a_run_unseen(store):
    store.begin(camp := after("W", score=60))
    other, stranger = CampaignStore(Run), CampaignStore(Run)
    assert other.current() == camp
    store.save(bought := camp.buy(camp.advance_offers[0]))
    with pytest.raises(BadInput, match="another window"):
        other.save(camp.buy(camp.advance_offers[1]))
    with pytest.raises(BadInput, match="still under way"):
        stranger.begin(after(""))
    assert other.current() == bought


def test_a_new_run_must_wait_for_the_end_of_the_last_and_the_shelf_shows_the_new_one(store):
    assert (campaign_summary(), store.current(), store.past()) == (None, None, [])
    store.begin(old := after("W"))
    with pytest.raises(BadInput, match="still under way"):
        store.begin(new := after("WL", faction="japanese"))
    store.save(old.give_up())
    store.begin(new)
    assert store.past() == [old.give_up()]
    summary = campaign_summary()
    assert (summary.faction, summary.number, summary.won) == ("japanese", 3, 1)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda fields: json.dumps(fields)[:-20], "Cannot read"),
        (lambda fields: json.dumps(fields | {"format": 2}), "format 2"),
        (lambda fields: json.dumps(fields | {"seed": "x"}), "seed"),
        (lambda fields: json.dumps(fields | {"entries": fields["entries"] * 2}), "entry 5"),
        (lambda fields: "", "format"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_as_it_is(store, damage, cause):
    store.begin(after("W"))
    run_file(1).write_text(damaged := damage(json.loads(run_file(1).read_text())))
    with pytest.raises(BadInput, match=cause):
        store.current()
    store.begin(new := after(""))
    assert (store.current(), store.past(), len(store.problems)) == (new, [], 1)
    assert run_file(1).read_text() == damaged


def test_the_stored_run_of_format_1_opens_whole(store):
    files.make_folder(campaigns_folder())
    shutil.copy(STORED, run_file(1))
    run = store.current()
    assert (run.faction, run.wins, run.defeats, run.score) == ("barbarians", 6, 2, 515)
    assert (text.title(run), campaign_summary().is_triumph) == ("Triumph", True)
    assert [*run_files()] == [1]


def test_a_run_goes_on_when_the_data_no_longer_has_what_it_took(store, monkeypatch):
    fields = json.loads(STORED.read_text())
    whole = Run.model_validate({k: v for k, v in fields.items() if k not in ("format", "summary")})
    run = whole.until(-1)
    before = run.points, text.chronicle(run), run.scenario()
    content = campaign_content()
    fewer = {"provinces": content.provinces[:1], "advances": (), "events": content.events[:1]}
    use_content(monkeypatch, content.model_copy(update=fewer | {"surcharge": 99}))
    store.begin(run)
    run = store.current()
    assert (run.stage, run.points, text.chronicle(run), run.scenario()) == (Stage.GAME, *before)
    assert store.game(run).state.table.set_up.conditions.rival == run.rival
