"""Tests of the review, from opening it to playing on from one of its decisions."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt

import boardgames
from boardgames import Match
from boardgames.core.descriptions import Advice, Instruction
from boardgames.core.rng import Rng
from boardgames.core.seats import Colour, Seat, seat_players
from boardgames.storage.save_index import saved_games
from boardgames.ui.pages.review_overview import DECISIONS, decision_cards, player_line
from boardgames.ui.pages.timeline import TimelinePage
from boardgames.ui.render.picture import Group, Text
from boardgames.ui.render.text import SMALLEST
from boardgames.ui.table.hint_marks import CROSS, NOW, PLAYED, TICK, badge
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE
from boardgames.ui.utopia import keys
from tests.plans import reviewed, scripted
from tests.settlers import positions as settlers
from tests.ui.player import texts, type_sizes
from tests.ui.positions import GREEK, KILNS, PERSIAN, PRINCE, last_turn, prince_to_move

HANDS = {0: "greek", 1: "persian"}


@pytest.fixture(autouse=True)
def _every_move_costs_four(monkeypatch):
    def weigh(view, _move):
        world = view.sample(Rng(0))
        return scripted(world, world.legal_moves()[0]), 4.2

    monkeypatch.setattr("boardgames.bots.review.weigh", weigh)


def finish(bots):
    while bots.work():
        pass


def page(player):
    return " ".join(player.words(*SceneLayer))


@pytest.fixture
def overview(player, bots):
    player.sit_down(last_turn(hands=HANDS)).click("End turn")
    player.click("Look back")
    player.click("Review")
    finish(bots)
    return player


def test_the_charts_appear_while_the_progress_bar_still_runs(player, bots):
    player.sit_down(last_turn(hands=HANDS)).click("End turn")
    player.click("Look back")
    player.click("Review")
    assert player.words(SceneLayer.EXHIBIT)[-1] == "0%"
    bots.work()
    assert player.words(SceneLayer.EXHIBIT)[-1] == "50%"
    assert {"Scores", "Chances of winning", "52", "100%"} <= set(player.words(SceneLayer.TABLE))
    player.click("Cancel")
    assert (bots.work(), player.sprites(SceneLayer.EXHIBIT)) == (False, {})
    assert "Up to that point, the review had found no mistake by Red." in page(player)


def test_a_decision_that_cannot_be_judged_is_left_out(player, bots):
    player.sit_down(prince_to_move()).make(next(iter(player.match.state.legal_moves())))
    player.make(next(iter(player.match.state.legal_moves())))
    player.shortcut("Ctrl+R")
    bots.work()
    failing = bots.jobs[-1][1]
    while bots.jobs[-1][1] is failing:
        bots.jobs[-1][0].set_exception(ValueError())
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
    finish(bots)
    assert "1 decision was not reviewed." in page(player)
    assert "cost about 4 points" in page(player)


def test_without_the_chances_the_scores_and_decisions_are_still_shown(player, bots, monkeypatch):
    monkeypatch.setattr("boardgames.bots.review._TURNS_A_JOB", 1)
    player.sit_down(last_turn(hands=HANDS)).click("End turn")
    player.shortcut("Ctrl+R")
    failing = bots.jobs[-1][1]
    while bots.jobs[-1][1] is failing:
        bots.jobs[-1][0].set_exception(ValueError())
        QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
    finish(bots)
    assert "could not be worked out" in page(player)
    assert {"52", "cost about 4 points"} <= set(player.words(SceneLayer.TABLE, SceneLayer.PROPS))
    player.rest_on(next(key for key in player.sprites(SceneLayer.TABLE) if key[0] == "band"))
    assert "Red: 52 points" in player.words(SceneLayer.TIP)


def test_a_decision_leads_to_its_place_on_the_timeline_and_back(overview, window):
    overview.click(("lapse", 0))
    overview.click("Timeline")
    assert window.page.replay.position == last_turn(hands=HANDS)
    overview.shortcut("Esc")
    assert "Overview" in overview.buttons()


def test_the_better_plan_and_the_move_played_differ_without_colour(player, bots):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    player.shortcut("Ctrl+R")
    finish(bots)
    player.click(("lapse", 0))
    badges = [
        s.picture for key, s in player.sprites(SceneLayer.ARROWS).items() if key[0] == "badge"
    ]
    assert [face.layers for face in badges] == [(badge(TICK, NOW),), (badge(CROSS, PLAYED),)]


def test_a_decision_is_shown_as_its_player_saw_it(overview):
    assert {"cost about 4 points", "End your turn."} <= set(overview.words(SceneLayer.PROPS))
    overview.click(("lapse", 0))
    assert {"Better", "What was played", "It cost about 4 points."} <= set(
        overview.words(SceneLayer.HINT)
    )
    assert overview.sprites(SceneLayer.ARROWS)
    assert (keys.Cards(GREEK) in overview.sprites(), overview.glowing()) == (True, set())
    assert keys.Cards(PERSIAN) not in overview.sprites()


def test_any_move_can_be_asked_about_while_the_review_still_runs(player, bots):
    state = last_turn(princes={0: {"kilns": "maya maya maya"}}, hands={0: "greek"})
    match = Match(state, seat_players(["human", "easy", "easy"]))
    for move in ("build maya monument in kilns", "raise greek"):
        match.play(move)
    player.window.begin(match)
    player.shortcut("Ctrl+R")
    player.click("Every move")
    assert player.words(SceneLayer.HINT) == ["Thinking…"]
    finish(bots)
    assert {"Well played", "Next best"} <= set(player.words(SceneLayer.HINT))
    player.click("Previous")
    finish(bots)
    assert "Decision 2 of 2." in page(player)
    assert "Raise the Greeks a step." in " ".join(player.words(SceneLayer.HINT))


def test_the_timeline_leads_to_a_question_about_its_move(overview, window, bots):
    overview.click("Timeline")
    overview.shortcut("End")
    overview.shortcut("H")
    finish(bots)
    assert "Decision 1 of 1." in page(overview)
    assert "End your turn." in overview.words(SceneLayer.HINT)


def test_a_decision_is_shown_on_a_table_as_large_as_in_play(overview, window):
    overview.click(("lapse", 0))
    assert overview.view.scene.camera.scale == window.table.view.scene.camera.scale


def test_a_card_names_the_later_turns_that_a_pass_gave_up(qapp, monkeypatch):
    hand = [settlers.plain("hut"), settlers.plain("villa", deal="gold")]
    state = settlers.position(settlers.player(hand=hand), settlers.player())
    better = scripted(state, "build hut.1", "deal villa.1")
    monkeypatch.setattr("boardgames.bots.review.weigh", lambda _view, _move: (better, 25))
    match = Match(state, seat_players(["human", "easy"]))
    match.play("pass")
    review = reviewed(match)
    [card] = decision_cards(review, review.costliest(0), below_tabs=False)
    written = {text.text for text in texts(card.picture)}
    assert {"Build Hut.", "Then", "Make a deal with Villa.", "put the win at risk"} <= written


@pytest.mark.parametrize("below_tabs", [False, True])
def test_a_full_card_keeps_its_reason_and_stays_off_its_button(qapp, monkeypatch, below_tabs):
    match = Match(last_turn(hands=HANDS), seat_players(["human", "easy", "easy"]))
    match.play("end turn")
    review = reviewed(match)
    wordy = Advice((Instruction("step " * 99, (), "why " * 99), Instruction("on", (), later=True)))
    monkeypatch.setattr(
        "boardgames.ui.pages.review_overview.advice_on", lambda *_lapse: (wordy, wordy)
    )
    [card] = decision_cards(review, review.costliest(0), below_tabs=below_tabs)
    layers = card.picture.layers
    rows = [layer for layer in layers if isinstance(layer, Text)]
    button = [layer for layer in layers if isinstance(layer, Group)][-1]
    assert any(row.text.startswith("why") for row in rows)
    assert max(row.y for row in rows) + 6 < button.y


def test_escape_leads_back_step_by_step(overview, window):
    overview.click(("pin", 0))
    overview.press(Qt.Key.Key_Escape)
    assert ("lapse", 0) in overview.sprites()
    assert not overview.sprites(SceneLayer.ARROWS, SceneLayer.HINT)
    overview.press(Qt.Key.Key_Escape)
    assert window.page is window.table
    assert "Play again" in overview.buttons()


def test_the_keys_reach_a_decision(overview):
    overview.press(Qt.Key.Key_Tab)
    overview.press(Qt.Key.Key_Return)
    assert "Play on from here" in overview.buttons()


def test_playing_on_is_a_new_game_beside_the_old(overview, window):
    overview.click(("lapse", 0))
    overview.click("Play on from here")
    assert (window.page, overview.match.state) == (window.table, last_turn(hands=HANDS))
    assert overview.match.known_deal
    window.show_shelf()
    games = [boardgames.load(saved.path) for saved in saved_games()]
    assert sorted(match.state.is_over for match in games) == [False, True]


def test_a_file_is_reviewed_without_being_played_or_changed(player, window, bots, tmp_path):
    match, file = Match(last_turn(hands=HANDS)), tmp_path / "evening.boardgame"
    match.play("end turn")
    boardgames.save(match, file)
    before = file.read_bytes()
    window.show_review(file)
    finish(bots)
    assert (window.table, saved_games()) == (None, [])
    player.click(("person", 1))
    assert "Blue has had no choice to make." in page(player)
    player.click(("person", 0))
    player.click(("lapse", 0))
    player.click("Play on from here")
    player.click("Show my cards")
    player.make(player.match.state.legal_moves()[0])
    window.show_shelf()
    assert file.read_bytes() == before


def test_the_shelf_reviews_its_games_and_is_returned_to(player, window):
    player.sit_down(prince_to_move())
    window.show_shelf()
    player.push_button("Review")
    player.click("Back")
    assert window.page is window.shelf


def test_a_file_that_cannot_be_read_gets_a_notice(window, tmp_path):
    (tmp_path / "torn.boardgame").write_text("{")
    window.show_review(tmp_path / "torn.boardgame")
    assert window.page is window.shelf
    assert "torn.boardgame" in window.notice.text


def test_the_game_waits_beneath_its_review(player, bots):
    player.sit_down(prince_to_move()).animate()
    player.click("End turn")
    player.shortcut("Ctrl+R")
    player.shortcut("Ctrl+Z")
    assert (bots.answer(), player.played) == (False, ["end turn"])
    player.click("Back")
    assert player.leftovers() == []
    assert bots.answer()
    assert len(player.played) == 2


def test_before_the_end_a_shared_screen_shows_no_decision_unasked(player, window, bots):
    match = Match(prince_to_move(hands={0: "greek", 1: "persian persian"}))
    for move in ("end turn", "raise persian"):
        match.play(move)
    window.begin(match)
    player.shortcut("Ctrl+R")
    finish(bots)
    assert not player.sprites(SceneLayer.PROPS)
    assert "Every move" not in player.buttons()
    assert not window.page.controller.open_to_questions()
    player.click("Show my decisions")
    assert set(player.sprites(SceneLayer.PROPS)) == {("lapse", 0), ("pin", 0)}
    assert "Raise the Persians a step." in player.words(SceneLayer.PROPS)


@pytest.mark.parametrize(
    ("players", "moves", "remark"),
    [
        (["human"] * 3, [], "no moves to review"),
        (["easy"] * 3, ["end turn"], "Only computers play"),
        (["human", "easy", "human"], ["end turn"], "on your own turn"),
        (
            ["human", "easy", "easy"],
            ["end turn"],
            "Well played: the review found no mistake by Red.",
        ),
    ],
)
def test_the_review_says_why_it_lists_no_decision(
    player, window, bots, monkeypatch, players, moves, remark
):
    monkeypatch.setattr("boardgames.bots.review.LEAST_COST", 5)
    match = Match(prince_to_move(), seat_players(players))
    for move in moves:
        match.play(move)
    window.begin(match)
    window.show_review()
    finish(bots)
    assert remark in page(player)


def test_five_long_names_fit_and_a_round_can_be_read_off(player, window, bots):
    seats = [Seat(colour, "human", "W" * 40) for colour in Colour]
    match = Match(last_turn(players=5, scores=[47, 30, 30, 30, 30], acted=(), hands=HANDS), seats)
    while not match.state.is_over:
        match.play("end turn")
    window.begin(match)
    window.show_review()
    finish(bots)
    for sprite in player.sprites().values():
        assert TABLE.contains(sprite.bounds)
        assert all(size >= SMALLEST for _text, size in type_sizes(sprite.picture.group))
    player.rest_on(next(key for key in player.sprites(SceneLayer.TABLE) if key[0] == "band"))
    assert "At the end" in player.words(SceneLayer.TIP)


def test_no_two_lines_differ_only_in_colour():
    drawn = (player_line(colour, ((0, 0), (9, 9))) for colour in Colour)
    assert len({tuple((t.width, t.dashes) for t in traces) for traces in drawn}) == len(Colour)


def test_the_timelines_key_works_in_the_review(overview, window):
    overview.shortcut("Ctrl+T")
    assert isinstance(window.page, TimelinePage)


def test_playing_on_says_that_it_is_a_new_game(overview, window):
    overview.click(("lapse", 0))
    overview.click("Play on from here")
    assert window.notice.text.startswith("This is a new game.")


def test_a_long_reason_is_not_cut_while_the_panel_has_room(qapp, monkeypatch):
    match = Match(last_turn(hands=HANDS), seat_players(["human", "easy", "easy"]))
    match.play("end turn")
    review = reviewed(match)
    steps = Instruction("step " * 8, (), "why " * 40), Instruction("on " * 30, (), later=True)
    advice = Advice(steps), Advice(steps[:1])
    monkeypatch.setattr("boardgames.ui.pages.review_overview.advice_on", lambda *_lapse: advice)
    cards = decision_cards(review, review.costliest(0) * 3, below_tabs=False)
    assert not any("…" in text.text for card in cards for text in texts(card.picture))
    assert cards[-1].bounds.bottom() < DECISIONS.bottom()
