"""Tests of the statistics page, which read it as a screen reader would."""

import json

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QPushButton

from boardgames import Match, new_game
from boardgames.storage.folders import results_file
from boardgames.storage.results import Result, ResultStore
from boardgames.storage.save_index import Summary
from boardgames.ui.pages import statistics_panels
from boardgames.ui.pages.score_plot import running_average, ticks
from boardgames.ui.pages.statistics_counts import person_of
from boardgames.ui.widgets.parts import Role
from boardgames.ui.widgets.style import SMALLEST_WINDOW
from tests.endings import ending
from tests.ui.player import LEFT

GAMES = (
    ending("0", {"Ann": 61, "easy": 20}),
    ending("1", {"Ann": 52}, factions="romans"),
    ending("2", {"Ann": 75}, factions="romans", winners=()),
    ending("3", {"ann ": 40, "easy": 10, "hard": 40}, factions="japanese romans egyptians"),
    ending("4", {"Ann": 30, "Bob": 35}, factions="sea-folk japanese", hinted=True),
)


EASY_ROMANS = """
format = 1
name = "Easy"
faction = [{ id = "romans", name = "Romans", style = "roman", produces = "20 vp" }]
"""


def read_out(view):
    model = view.model()
    return [
        [model.index(row, n).data(Role.AccessibleTextRole) for n in range(model.columnCount())]
        for row in range(model.rowCount())
    ]


def records(page):
    return {name: " ".join(rest).strip() for name, *rest in read_out(page.totals.table)}


@pytest.fixture
def page(window):
    ResultStore(pytest.fail).record((game, 86_400 * day) for day, game in enumerate(GAMES, 1))
    window.show_statistics()
    return window.page


def test_games_wins_best_scores_and_titles_by_opponent_faction_and_person(page):
    assert records(page) == {
        "Imperial Settlers": "4 3 75% 75 Knight",
        "By opponent": "",
        "Hard computer": "1 1 100% 40",
        "People only": "1 1 100% 35",
        "Solo game": "2 1 50% 75 Knight",
        "By faction": "",
        "Romans": "2 1 50% 75 Knight",
        "Japanese": "2 2 100% 40",
        "Sea Folk": "1 0 0% 30",
        "By person": "",
        "Ann": "4 2 50% 75 Knight",
        "Bob": "1 1 100% 35",
    }


def test_the_average_place_leaves_solo_games_out(page):
    page.person_filter.setCurrentText("Ann")
    figures = [figure.text() for figure in page.totals.findChildren(QLabel, "sum")]
    assert figures == ["4", "2", "75", "1.5"]


def test_a_place_behind_the_winner_can_be_shared(window):
    ResultStore(pytest.fail).record([(ending("0", {"Ann": 40, "easy": 40, "hard": 51}), 1)])
    window.show_statistics()
    assert read_out(window.page.games.list)[0][2] == "2nd of 3\nshared"


def test_the_list_tells_players_scores_marks_and_results_the_newest_first(page):
    assert [row[1:] for row in read_out(page.games.list)] == [
        ["Bob 35, Ann 30\n* hints · People only · Sea Folk, Japanese", "1st of 2\nBob"],
        ["ann 40, White 40, Blue 10\nHard computer · Japanese", "1st of 3\nshared"],
        ["Ann 75\nSolo game · Romans", "Lost"],
        ["Ann 52\nSolo game · Romans", "Won\nKnight"],
    ]


def test_a_screen_reader_finds_a_table_with_its_headings_and_cells(page):
    table, name = QAccessible.queryAccessibleInterface(page.games.list), QAccessible.Text.Name
    heard = {table.child(n).text(name) for n in range(table.childCount())}
    assert (table.role(), table.text(name)) == (QAccessible.Role.Table, "Finished games")
    assert heard >= {"Players and scores", "Ann 52\nSolo game · Romans", "Won\nKnight"}


def test_each_game_has_its_own_pages(player, page):
    player.push_button("Utopia")
    assert list(records(page)) == ["Utopia", "By opponent", "Easy computer"]
    assert not page.person_filter.isVisible()


@pytest.mark.parametrize(
    ("level", "cogs"), [("random", 1), ("easy", 1), ("normal", 2), ("hard", 3)]
)
def test_a_computer_has_as_many_cogs_as_on_the_table(window, level, cogs):
    ResultStore(pytest.fail).record([(ending("0", {"Ann": 61, level: 20}), 0)])
    window.show_statistics()
    rows = window.page.totals.table.rows
    cell = rows.cell(rows.index(2, 0))
    assert (cell.icon, cell.icon_count) == ("table/computer", cogs)


def set_ups(page):
    return [page.set_up_filter.itemText(n) for n in range(page.set_up_filter.count())]


def test_games_with_packs_or_variants_are_counted_apart(window):
    special = (
        ending("5", {"Ann": 9, "easy": 8}, factions="romans japanese", variants=("peaceful",)),
        ending("6", {"Ann": 140}, factions="romans", changed_decks=("common", "romans")),
    )
    special = (ending("7", {"Ann": 99}, factions="romans", variants=("deep-roots",)), *special)
    ResultStore(pytest.fail).record((game, day) for day, game in enumerate(GAMES + special))
    window.show_statistics()
    page, totals = window.page, {}
    assert page.set_up_filter.currentText() == "Own cards: Common cards, Romans"
    for name in set_ups(page):
        page.set_up_filter.setCurrentText(name)
        page.grab()
        games, _wins, _rate, best, *_title = records(page)["Imperial Settlers"].split()
        assert len(page.games.plot.dots) == len(read_out(page.games.list)) == int(games)
        totals[name] = games, best
    assert totals == {
        "Standard games": ("4", "75"),
        "Deep Roots": ("1", "99"),
        "Peaceful": ("1", "9"),
        "Own cards: Common cards, Romans": ("1", "140"),
    }
    page.set_up_filter.setCurrentText("Peaceful")
    window.rebuild()
    assert window.page.set_up_filter.currentText() == "Peaceful"


def test_a_long_set_up_leaves_room_for_the_back_button(german, window):
    decks, variants = ("common", "japanese", "romans"), ("pass-along", "peaceful")
    game = ending("5", {"Ann": 9, "Bob": 8}, factions="romans japanese", variants=variants)
    ResultStore(pytest.fail).record([(game.model_copy(update={"changed_decks": decks}), 0)])
    window.resize(SMALLEST_WINDOW)
    window.show_statistics()
    window.grab()
    back = next(b for b in window.page.findChildren(QPushButton) if b.text() == "Zurück")
    assert window.size() == SMALLEST_WINDOW
    assert window.page.rect().contains(back.geometry())
    assert back.width() >= back.sizeHint().width()


def test_an_old_result_counts_as_standard_until_its_save_says_otherwise(qtbot, window, tmp_path):
    (pack := tmp_path / "easy.toml").write_text(EASY_ROMANS)
    match = Match(new_game("settlers", 1, 1, factions=["romans"], packs=[pack]))
    match.identity = "old"
    while not match.state.is_over:
        match.play(match.state.legal_moves()[-1])
    ResultStore(pytest.fail).record([(Summary.of(match), 0)])
    stored = json.loads(results_file().read_text())
    result = stored[Summary.of(match).key]
    del result["changed_decks"]
    results_file().write_text(json.dumps(stored))
    window.show_statistics()
    assert not window.page.set_up_filter.isVisible()
    window.begin(match)
    window.show_statistics()
    page = window.page
    qtbot.waitUntil(page.set_up_filter.isVisible, timeout=30_000)
    assert (page.set_up_filter.isVisible(), set_ups(page)) == (True, ["Own cards: Romans"])


def test_one_person_can_be_looked_at(page):
    page.person_filter.setCurrentIndex(page.person_filter.findText("Ann"))
    assert records(page)["People only"] == "1 0 0% 30"
    assert read_out(page.games.list)[0][2] == "2nd of 2"


def test_a_name_is_one_person_however_it_is_typed():
    spellings = ending("5", {"Süden": 1, "su\u0308den": 2, " SÜDEN ": 3})
    assert len(set(map(person_of, Result.of(spellings, 0).seats))) == 1


def test_one_switch_leaves_marked_games_out(player, page):
    player.push_button("Leave out marked games")
    assert records(page)["Imperial Settlers"] == "3 2 67% 75 Knight"
    assert len(read_out(page.games.list)) == 3


def test_a_game_is_struck_out_and_counted_again(player, page):
    player.shortcut("PgDown")
    player.push_button("Do not count")
    assert records(page)["Solo game"] == "1 0 0% 75"
    assert read_out(page.games.list)[3][2] == "Not counted"
    player.push_button("Count again")
    assert records(page)["Solo game"] == "2 1 50% 75 Knight"


def test_with_all_games_struck_out_nothing_counts(player, page):
    player.push_button("Utopia")
    player.push_button("Do not count")
    page.grab()
    assert (records(page), page.games.caption.text()) == (
        {},
        "No game is counted in this selection.",
    )


def test_the_plot_is_also_told_in_words(page):
    words = "First 2 games: 1 won, average score 64. Last 2: 2 won, average score 38."
    assert page.games.caption.text() == page.games.plot.accessibleDescription() == words


def test_a_click_on_a_dot_chooses_its_game(qtbot, page):
    page.grab()
    plot = page.games.plot
    assert min(plot.dots, key=lambda key: plot.dots[key].y()) == "settlers-2"
    qtbot.mouseClick(plot, LEFT, pos=plot.dots["settlers-2"].toPoint())
    assert page.games.selected.score == 75


def test_tab_reaches_every_control_and_escape_leaves(player, window, page):
    reached = set()
    for _press in range(8):
        player.shortcut("Tab")
        reached.add(window.focusWidget())
    totals, games = page.totals, page.games
    controls = page.tabs["settlers"], page.person_filter, totals.table, totals.unmarked_only
    assert reached >= {*controls, games.list, games.strike}
    player.shortcut("Esc")
    assert window.page is window.shelf


def test_the_arrows_turn_to_the_other_game(player, page):
    page.tabs["settlers"].setFocus()
    player.shortcut("Left")
    assert "Utopia" in records(page)


def test_a_rebuilt_page_shows_the_same(player, window, page):
    page.person_filter.setCurrentIndex(1)
    player.push_button("Leave out marked games")
    before = records(page)
    window.rebuild()
    assert window.page is not page
    assert records(window.page) == before


def test_a_level_and_a_colour_of_a_later_version_go_by_their_ids(window, page):
    window.pages.pop()
    later = results_file().read_text().replace('"easy"', '"oracle"').replace('"blue"', '"green"')
    results_file().write_text(later)
    window.show_statistics()
    window.grab()
    assert records(window.page)["oracle"] == "1 1 100% 40"
    assert "green 10" in read_out(window.page.games.list)[1][1]


def test_empty_statistics_offer_a_new_game(player, window):
    player.push_button("Statistics")
    assert not window.page.games.isVisible()
    player.shortcut("Space")
    player.push_button("Start")
    assert player.match.state.game == "utopia"


def test_only_the_rows_near_the_view_are_made(window, monkeypatch):
    ResultStore(pytest.fail).record(
        (GAMES[0].model_copy(update={"identity": str(n)}), n) for n in range(500)
    )
    worded, word = [], statistics_panels.game_row
    monkeypatch.setattr(
        statistics_panels, "game_row", lambda *game: worded.append(game) or word(*game)
    )
    window.show_statistics()
    window.grab()
    assert (records(window.page)["Utopia"], len(worded) < 50) == ("500 500 100% 61", True)


def test_the_models_keep_qts_rules(qtmodeltester, page):
    for view in (page.totals.table, page.games.list):
        qtmodeltester.check(view.model())
    assert "Bob 35" in page.games.list.model().index(0, 1).data(Role.ToolTipRole)


@pytest.mark.parametrize(("lowest", "highest"), [(0, 0), (3, 50), (40, 119), (-7, 51), (0, 10**9)])
def test_the_axis_covers_every_score(lowest, highest):
    scale = ticks(lowest, highest)
    assert scale[0] <= lowest <= highest <= scale[-1]
    assert 2 <= len(scale) <= 6


def test_the_line_is_the_average_of_the_games_round_each():
    assert running_average([10, 20, 60, 10]) == [15, 30, 30, 35]


def test_a_narrow_table_gives_up_its_bars_and_keeps_every_column(german, page, window):
    table = page.totals.table
    for size, has_bars in (((960, 600), False), ((1280, 720), True)):
        window.resize(*size)
        window.grab()
        widths = [table.columnWidth(n) for n in range(table.model().columnCount())]
        assert (table.has_bars, min(widths) > 0) == (has_bars, True)
        assert sum(widths) <= table.viewport().width()


def test_the_footnote_says_that_lessons_are_left_out(page):
    notes = [note.text() for note in page.totals.findChildren(QLabel)]
    assert any("began as a lesson is not counted" in note for note in notes)
