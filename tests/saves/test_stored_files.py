"""Stored files of every format keep opening whole. Add new ones; never rewrite these."""

import json
import shutil
from pathlib import Path

import pytest

from boardgames import load, new_game, save
from boardgames.core.match import Marks
from boardgames.core.seats import Colour, Seat
from boardgames.scenarios.judging import judge
from boardgames.storage.results import ResultStore
from boardgames.storage.save_index import Summary
from boardgames.storage.saves import open_save, peek
from boardgames.storage.settings import Settings, Speed, load_settings

HERE = Path(__file__).parent
KNOWN = {
    # file: moves, round, scores, winners
    "campaign-game.boardgame": (60, 4, [10], []),
    "settlers-finished.boardgame": (362, 5, [32, 33, 23, 30], [1]),
    "settlers-format-2.boardgame": (158, 5, [88], [0]),
    "settlers-format-3.boardgame": (115, 2, [10, 9, 3], []),
    "settlers-format-3-challenge.boardgame": (52, 5, [12, 5], [0]),
    "settlers-format-3-conditions.boardgame": (2, 4, [7], []),
    "settlers-mid-choice.boardgame": (89, 3, [4, 11], []),
    "settlers-solo.boardgame": (50, 4, [5], []),
    "utopia-finished.boardgame": (211, 10, [40, 55], [1]),
    "utopia-format-2.boardgame": (40, 3, [0, 0], []),
    "utopia-format-3.boardgame": (60, 3, [6, 7, 9], []),
    "utopia-format-3-map.boardgame": (70, 4, [20, 17], []),
    "utopia-mid-privilege.boardgame": (304, 6, [0, 0, 0, 6, 6], []),
    "utopia-mid-wonder.boardgame": (62, 3, [0, 6, 0], []),
}
OPTIONS = {
    "utopia-format-3-map.boardgame": {
        "map": HERE / "utopia-map.zip",
        "end_score": 40,
        "first": 0,
        "head_start": [0, 6],
    }
}
FILES = sorted(path.name for path in HERE.glob("*.boardgame"))


@pytest.mark.parametrize("name", FILES)
def test_a_stored_game_replays_to_its_known_position(name):
    loaded = open_save(HERE / name)
    state = loaded.match.state
    assert not loaded.history_lost
    assert (len(loaded.match.moves), state.round, state.scores, state.winners) == KNOWN[name]


# A new game of Settlers has the cards of today, and a save those of its own day.
@pytest.mark.parametrize("name", [name for name in FILES if name.startswith("utopia")])
def test_its_seed_still_gives_the_same_game(name):
    start, options = load(HERE / name).start, OPTIONS.get(name, {})
    assert new_game(start.game, start.players, start.seed, start.rules, **options) == start


def test_a_game_saved_in_the_middle_of_a_wonder_offers_the_same_choice():
    state = load(HERE / "utopia-mid-wonder.boardgame").state
    choices = [str(move) for move in state.legal_moves()]
    assert choices == ["return egyptian from basalt", "return egyptian from forge"]


def test_a_game_saved_with_a_card_under_a_privilege_can_take_it_back():
    match = load(HERE / "utopia-mid-privilege.boardgame")
    assert match.state.mid_action
    assert str(match.undo()) == "privilege egyptian as chinese"
    assert not match.state.mid_action


def test_a_game_saved_while_paying_for_a_house_offers_the_same_choice_and_builds():
    match = load(HERE / "settlers-mid-choice.boardgame")
    moves = match.state.legal_moves()
    assert list(map(str, moves)) == [
        "choose footbridge.2",
        "choose fish-morning.2",
        "choose still-water.1",
    ]
    match.play(moves[0])
    assert "bow-court.2" in match.state.table.empires[1].locations


def test_stored_seats_and_options_are_read():
    match = load(HERE / "utopia-mid-wonder.boardgame")
    assert match.seats[:2] == (Seat(Colour.PINK, name="Süden"), Seat(Colour.BLUE, "normal"))
    assert (match.state.rules, match.free_undo) == ("full", True)


def test_stored_marks_and_identities_are_read():
    lesson, solo = (load(HERE / f"{game}-format-2.boardgame") for game in ("utopia", "settlers"))
    assert lesson.marks == Marks(lesson="utopia", left_lesson=True)
    assert (solo.marks, solo.identity) == (Marks(hinted=True, known_deal=True), "5e61eee7d4cb5279")


def test_a_stored_challenge_is_judged_as_it_was():
    match = load(HERE / "settlers-format-3-challenge.boardgame")
    assert (str(match.scenario.title), judge(match).earned) == (
        "A short reign",
        (True, False, True),
    )


def test_a_title_changed_seats_open_hands_and_a_resignation_are_read():
    match = load(HERE / "utopia-format-3.boardgame")
    assert (match.title, match.open_hands, match.resigned) == ("Sunday at Jörg’s", True, 2)
    assert match.marks == Marks(seats_changed=True, hands_opened=True)
    ada, cleo = Seat(Colour.RED, name="Ada"), Seat(Colour.WHITE, name="Cleo")
    assert match.seat_changes() == [
        (20, Seat(Colour.WHITE, "easy"), cleo),
        (45, ada, Seat(Colour.RED, "hard", "Ada")),
    ]


@pytest.mark.parametrize("name", [name for name in FILES if "format" in name])
def test_a_stored_game_is_written_again_in_its_own_format(name, tmp_path):
    save(load(HERE / name), new := tmp_path / name)
    assert json.loads(new.read_bytes()) == json.loads((HERE / name).read_bytes())


def test_format_1_is_written_as_format_2_with_no_marks_and_nothing_else_changed(tmp_path):
    old = HERE / "utopia-mid-wonder.boardgame"
    save(load(old), new := tmp_path / "new.boardgame")
    marks = {"hinted": False, "known_deal": False, "lesson": None, "left_lesson": False}
    added = {"format": 2, "identity": None, "marks": marks}
    assert json.loads(new.read_bytes()) == json.loads(old.read_bytes()) | added


def test_stored_results_are_read_and_still_belong_to_their_saves(home):
    home.mkdir()
    shutil.copy(HERE / "results-format-1.json", home / "results.json")
    names = "utopia-finished", "settlers-finished", "settlers-format-2"
    games = [(Summary.of(peek(HERE / f"{name}.boardgame")), 0) for name in names]
    results = ResultStore(pytest.fail).record(games).values()
    assert [(r.ended.day, r.seats[0].score, r.is_marked, r.struck) for r in results] == [
        (20, 40, False, False),
        (21, 32, False, True),
        (22, 88, True, False),
    ]


def test_stored_settings_are_read(home):
    home.mkdir()
    shutil.copy(HERE / "settings.json", home)
    assert load_settings() == Settings(Speed.FAST)
    shutil.copy(HERE / "settings-all.json", home / "settings.json")
    assert load_settings(pytest.fail) == Settings(Speed.SLOW, 65, True, "de", 150)


def test_a_game_saved_between_two_cards_of_a_draw_keeps_its_sets_and_sent_workers():
    state = load(HERE / "settlers-format-3.boardgame").state
    assert list(map(str, state.legal_moves())) == ["choose common_card", "choose faction_card"]
    assert len({state.table.set_up.deck_of(card) for card in state.looking_at[state.to_move]}) == 2
    assert state.table.set_up.variants == ("rolling",)
    assert any(empire.built for empire in state.table.empires)
    sent = [at.used for e in state.table.empires for c, at in e.locations.items() if "open" in c]
    assert any(sent)
