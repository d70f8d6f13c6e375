"""From the shelf through the booklet to a table, and back with the stars."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames import save
from boardgames.core.scenario import Kind
from boardgames.scenarios.checking import replay
from boardgames.scenarios.files import read_scenario, shipped_files
from boardgames.scenarios.starting import begin
from boardgames.storage.folders import games_folder, progress_file
from boardgames.storage.progress import Achievement
from boardgames.storage.save_index import saved_games
from boardgames.ui.table.scenario_art import CardButton
from boardgames.ui.table.scene import SceneLayer
from tests.ui.table.test_scenario_table import make

FIRST, SECOND = map(read_scenario, shipped_files(Kind.CHALLENGE, "utopia")[:2])
PUZZLES = shipped_files(Kind.PUZZLE, "utopia")


def on_the_shelf(window):
    window.grab()
    QTest.qWait(1)
    booklet = window.shelf.booklets["utopia"]
    return *(
        line.figure.split("/")[0] for line in booklet.lines.values()
    ), booklet.suggestion.text()


@pytest.fixture
def killed(window):
    """The app was killed after it had saved the last move, but before it recorded the stars."""
    games_folder().mkdir(parents=True)
    save(replay(FIRST, FIRST.stars[-1].solution), games_folder() / "last.boardgame")
    window.show_shelf()


def test_a_new_player_is_sent_to_the_lesson(window):
    assert on_the_shelf(window) == ("0", "0", "Next: the lesson")
    window.shelf.booklets["utopia"].suggestion.click()
    assert window.session.match.follows_lesson


def test_stars_that_only_a_save_holds_are_recorded_and_outlive_it(player, window, killed):
    player.push_button("Remove")
    window.show_shelf()
    title = read_scenario(PUZZLES[0]).title
    assert (saved_games(), on_the_shelf(window)) == ([], ("3", "0", f"Next: {title}"))


def test_with_a_damaged_file_stars_are_shown_and_their_save_stays(qtbot, player, window, killed):
    progress_file().write_text("{\n,}")
    window.show_shelf()
    assert on_the_shelf(window)[0] == "3"
    qtbot.waitUntil(lambda: "line 2" in window.notice.text)
    player.push_button("Remove")
    assert len(saved_games()) == 1


def test_a_challenge_is_chosen_and_begun_by_keys_and_later_continued(player, window):
    window.shelf.booklets["utopia"].lines[Kind.CHALLENGE].click()
    assert window.page.lines.checkedButton().accessibleDescription() == "0 of 3 stars. Try next"
    QTest.qWait(1)
    player.shortcut("Down")
    window.rebuild()
    player.shortcut("Return")
    assert player.match.scenario == SECOND
    identity = player.match.identity
    player.shortcut("Ctrl+W")
    window.menu_actions.booklets["utopia", Kind.CHALLENGE].trigger()
    assert window.page.restart.isVisible()
    player.push_button("Continue")
    assert player.match.identity == identity


def test_a_solved_puzzle_leads_to_the_next_and_is_ticked(player, window):
    window.booklets.show("utopia", Kind.PUZZLE)
    QTest.mouseDClick(window.page.lines.button(1), Qt.MouseButton.LeftButton)
    make(player, *player.match.scenario.solution)
    player.click(CardButton("Next puzzle"))
    assert player.match.scenario == read_scenario(PUZZLES[1])
    player.press(Qt.Key.Key_Return)
    make(player, *player.match.scenario.solution)
    player.click(CardButton("Booklet"))
    assert window.page.lines.checkedId() == 3
    assert window.page.lines.button(1).accessibleDescription() == "Solved without help."
    player.shortcut("Esc")
    assert on_the_shelf(window) == ("0", "2", f"Next: {FIRST.title}")


def test_a_puzzles_page_shows_its_table(window):
    window.booklets.show("utopia", Kind.PUZZLE)
    preview = window.page.preview
    window.page.lines.button(2).click()
    preview.lay_out()
    assert preview.scene.sprites(SceneLayer.TABLE)
    window.page.kinds[Kind.CHALLENGE].click()
    assert (preview.isVisible(), preview.scene.sprites(SceneLayer.TABLE)) == (False, {})


def test_looking_at_a_finished_attempt_of_somebody_else_earns_nothing(window, tmp_path):
    save(replay(FIRST, FIRST.stars[-1].solution), file := tmp_path / "friend.boardgame")
    window.open(file)
    window.show_shelf()
    assert on_the_shelf(window)[0] == "0"


def test_reviewing_a_failed_puzzle_from_the_shelf_counts_as_help(window, tmp_path):
    puzzle = read_scenario(PUZZLES[0])
    save(replay(FIRST, FIRST.stars[-1].solution), friends := tmp_path / "friend.boardgame")
    save(replay(puzzle, ["end turn"]), failed := tmp_path / "failed.boardgame")
    for file in (friends, failed):
        window.show_review(file)
    assert window.results.progress([]) == {puzzle.id: Achievement(helped=True)}


def test_trying_again_plays_a_challenge_as_it_ships_now(player, window):
    window.begin(begin(FIRST.model_copy(update={"seed": FIRST.seed + 1})))
    assert "has changed" in window.table.scenario.caveat()
    window.menu_actions.same_deal.trigger()
    assert (player.match.scenario, window.table.scenario.caveat()) == (FIRST, "")
