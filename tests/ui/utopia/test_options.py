"""The map and the house rules in the new-game form, and where they show afterwards."""

from pathlib import Path

import pytest
from PySide6.QtCore import Qt

from boardgames import Match, new_game, save
from boardgames.core.seats import seat_players
from boardgames.storage.folders import games_folder, maps_folder
from boardgames.storage.results import Result
from boardgames.storage.save_index import Summary, cache_summaries, saved_games, with_summary
from boardgames.ui.app.saved_games import map_and_expansions, marks_of
from boardgames.ui.pages.statistics_counts import FactionNames, FinishedGame, set_up_name
from boardgames.ui.utopia.map_preview import MapPreview
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia.house_rules import HouseRules
from boardgames.utopia.map import shipped_map_ids
from tests.ui.app.test_dropping import drop
from tests.utopia.test_map_files import SMALL


@pytest.fixture(autouse=True)
def previewed(monkeypatch):
    """The maps that were previewed. Painting them has its own tests."""
    maps = []
    monkeypatch.setattr(MapPreview, "show_map", lambda _self, shown, _players: maps.append(shown))
    return maps


@pytest.fixture
def form(window):
    window.show_form("utopia")
    return window.page


def open_picker(form, entry):
    form.options.map_button.click()
    model = form.picker.list.model()
    form.picker.list.setCurrentIndex(model.match(model.index(0, 0), 0, entry)[0])
    return form.picker


def loaded(qtbot, loader):
    qtbot.waitUntil(lambda: bool(loader.map or loader.problem), timeout=60_000)
    return loader.map


def started(form):
    """Return the board of the game that Start begins, without laying its table."""
    form.started.disconnect()
    form.started.connect(lambda match, _entries: boards.append(match.state.table.board))
    boards = []
    form.start.click()
    return boards[0]


def test_the_keys_choose_a_map_and_esc_leaves_the_choice_alone(player, form):
    for last_key, expected in ((Qt.Key.Key_Escape, 0), (Qt.Key.Key_Return, 1)):
        form.options.map_button.click()
        player.qtbot.keyClick(form.picker.list, Qt.Key.Key_Down)
        player.qtbot.keyClick(form.picker.list, last_key)
        assert (form.picker, form.focusWidget()) == (None, form.options.map_button)
        assert started(form).map.id == shipped_map_ids()[expected]


def test_new_islands_are_played_as_previewed_and_differ_in_the_next_game(
    qtbot, window, form, previewed
):
    form.counts.button(2).click()
    picker = open_picker(form, "New islands")
    first = loaded(qtbot, picker.loader)
    picker.draw_again.click()
    second = loaded(qtbot, picker.loader)
    assert first != second == previewed[-1]
    assert 2 in second.players
    picker.choose.click()
    window.rebuild()
    options = window.page.options
    assert started(window.page).map == second
    assert options.entries_for_next_game()["map"] != options.entries()["map"]


def test_a_dropped_map_is_kept_and_chosen(qtbot, window, tmp_path):
    (file := tmp_path / "gift.json").write_text(SMALL.replace("Small Isles", "Cat & Dog"), "utf-8")
    drop(window, file)
    file.unlink()
    loaded(qtbot, window.page.options.loader)
    assert window.page.options.map_button.text() == "Map: Cat && Dog"
    assert started(window.page).map.name == "Cat & Dog"


def test_an_unplayable_map_says_why_and_cannot_be_chosen(qtbot, window, form):
    maps_folder().mkdir(parents=True)
    (file := maps_folder() / "a.map.json").write_text(SMALL.replace('"wind"', '"fire"'), "utf-8")
    picker = open_picker(form, "Small Isles\nNot playable yet")
    assert loaded(qtbot, picker.loader) is None
    assert "The Wind island needs a district" in picker.display.caption.text()
    assert not picker.choose.isEnabled()
    drop(window, file)
    assert "The Wind island needs a district" in window.notice.text


def test_house_rules_are_played_and_leave_with_their_seat(window, form):
    form.options.house_rules_button.click()
    page = form.picker
    page.head_starts[2].setValue(30)
    page.end_score.setValue(25)
    page.first.setCurrentIndex(3)
    page.left.emit()
    window.rebuild()
    form = window.page
    assert (
        form.options.first_player_note()
        == "House rules: Game to 25 points · Otto begins · Head start"
    )
    assert started(form).house_rules == HouseRules(25, 2, (0, 0, 24))
    form.counts.button(2).click()
    assert started(form).house_rules == HouseRules(25)


def test_the_shelf_the_statistics_and_the_score_pad_name_them(tmp_path, qapp):
    (file := tmp_path / "a.map.json").write_text(SMALL, "utf-8")
    match = Match(new_game("utopia", map=file, end_score=30, head_start=[4, 0]))
    summary = Summary.of(match)
    assert (map_and_expansions(summary), list(marks_of(summary))) == (
        ["Small Isles"],
        ["house rules"],
    )
    result = Result.of(summary, 0)
    set_up = FinishedGame.of("", result, list(result.seats)).set_up
    name = set_up_name("utopia", set_up, FactionNames("utopia", []))
    assert name == "Own map · Game to 30 points · Head start"
    items = UtopiaPresenter(match.seats).tally(match.state.view(0), []).items
    assert [item for item in items if any(item[1])] == [("Head start", (4, 0))]


def test_a_stored_game_opens_on_the_table_without_its_photo(player, window):
    window.open(Path(__file__).parents[2] / "saves" / "utopia-format-3-map.boardgame")
    player.settle()
    districts = player.match.state.table.board.districts.values()
    assert {district.name for district in districts} <= set(player.words())
    assert not window.notice.text


@pytest.mark.parametrize("choice", ["narrows", "random", "small.map.json"])
def test_a_fresh_form_offers_the_map_of_the_last_game(window, choice):
    maps_folder().mkdir(parents=True)
    (file := maps_folder() / "small.map.json").write_text(SMALL, "utf-8")
    source = file if choice == file.name else choice
    state = new_game("utopia", 2, 0, map=source)
    games_folder().mkdir(exist_ok=True)
    save(Match(state, seat_players(["human"] * 2)), games_folder() / "last.boardgame")
    cache_summaries(map(with_summary, saved_games()))
    window.show_shelf()
    window.show_form("utopia")
    assert window.page.options.loader.choice.source == source


def test_house_rules_that_carry_over_show_on_their_button(form):
    form.options.fill({"house_rules": HouseRules(25, None, (3, 0, 0))})
    form.counts.button(3).click()
    shown = form.options.house_rules_button
    assert (shown.text(), shown.objectName()) == ("2 house rules…", "inForce")
