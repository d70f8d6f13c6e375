"""Tests of the lessons on the real table."""

import pytest
from PySide6.QtCore import Qt

from boardgames import new_game
from boardgames.bots.bot import choose
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.scenarios.lessons import Due, dictated_moves, lesson_for, progress
from boardgames.ui.pages.lesson_card import CARD, card_face, pointer_for, step_text
from boardgames.ui.table.choice import Command, Play
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.screen_reader import GATHERING_MS
from boardgames.ui.utopia.keys import Cards
from tests.lessons.following import lesson_at, step_with
from tests.ui.legibility import illegible
from tests.ui.player import way_to
from tools.rig import clock

every_lesson = pytest.mark.parametrize("game", GAMES)


def wrong_move(learner):
    """Return a move that the rules allow and the lesson does not, if there is one."""
    match = learner.match
    for move in reversed(match.state.legal_moves()):
        match.play(move)
        is_wrong = progress(lesson_for(match.lesson), match) is None
        match.undo()
        if is_wrong and way_to(learner.controller, move):
            return move
    return None


def check_card(learner):
    """Check that the card is legible, and hides neither the arrow nor the piece to take."""
    lesson = list(learner.sprites(SceneLayer.LESSON).values())
    assert not illegible([*lesson, *learner.sprites(SceneLayer.BAR).values()])
    card, *buttons = (sprite.bounds for sprite in lesson)
    assert learner.view.scene.camera.in_view.contains(card)
    assert all(map(card.contains, buttons))
    assert not buttons[0].intersects(buttons[1])
    if not learner.is_finished:
        source, _target = way_to(learner.controller, learner.reached.moves[0])[0]
        piece = learner.sprites().get(source)
        assert piece is None or not card.intersects(piece.bounds)
        assert learner.choice.wanted is not None
        assert set(learner.glowing()) <= {learner.choice.wanted, learner.choice.selected}
        arrow = learner.sprites(SceneLayer.GUIDE)["arrow", 0]
        assert not any(card.contains(*point) for point in arrow.picture.layers[0].outline)


@every_lesson
def test_a_lesson_is_played_by_mouse_with_a_slip_at_every_step(learner, bots, game):
    learner.begin(game)
    assert learner.card.at == learner.controller.presenter.lesson_areas[0].topLeft().toTuple()
    steps, slips, said = lesson_for(game).steps, 0, []
    learner.controller.prompt_changed.connect(lambda line: said.append(line.text))
    for number, step in enumerate(steps, 1):
        assert learner.card_text.heading == f"Step {number} of {len(steps)}"
        check_card(learner)
        if (move := wrong_move(learner)) is not None:
            before, slips = learner.played, slips + 1
            said.clear()
            learner.make(move)
            learner.settle()
            assert learner.played == before
            assert f"Follow the lesson first: {step.task}" in said
            assert not illegible(learner.sprites(SceneLayer.BAR).values())
        assert learner.controller.countdown.pending is None
        learner.do_step()
    assert slips >= len(steps) - 2  # Two steps may have only one legal move.
    assert learner.played == [str(move) for move in lesson_at(game).moves]
    assert learner.card_text.heading == "Lesson finished"
    assert not bots.questions
    assert not learner.leftovers()


@every_lesson
def test_show_me_leads_through_a_lesson_in_german(german, learner, game):
    learner.begin(game)
    for step in lesson_for(game).steps:
        assert learner.card_text.task == step.task.root["de"]
        check_card(learner)
        if (move := wrong_move(learner)) is not None:
            learner.controller.perform(Play((move,)))
            assert learner.prompt.endswith(learner.card_text.task)
            assert not illegible(learner.sprites(SceneLayer.BAR).values())
        learner.click(list(learner.sprites(SceneLayer.LESSON))[-1])
        learner.watch()
    assert learner.is_finished
    check_card(learner)


def test_a_lesson_is_played_by_keys(learner, monkeypatch):
    def by_keys(source, target):
        if learner.choice.click_on(source):  # Enter takes a card of the draft at once.
            learner.confirm_by_keys(source)
        else:
            learner.by_keys(source, target)

    monkeypatch.setattr(learner, "click", learner.confirm_by_keys)
    monkeypatch.setattr(learner, "hover", None)
    learner.begin("settlers")
    while not learner.is_finished:
        learner.do_step(by=by_keys)
    learner.click_on_card("Play on")
    assert learner.match.left_lesson


@every_lesson
@pytest.mark.parametrize("language", ["en", "de"])
def test_no_steps_card_is_taller_than_its_place(learner, speak, game, language):
    speak(language)
    room = learner.begin(game).controller.presenter.lesson_areas[0].size()
    for number in range(len(lesson_for(game).steps)):
        face = card_face(step_text(lesson_for(game), number), room)
        assert face.bounds.bottom() <= room.height() + 5


@every_lesson
def test_the_card_follows_the_text_size_and_the_language(learner, window, game):
    usual = learner.begin(game, 5).card.bounds.width()
    window.preferences.change(scale=150, language="de")
    learner.qtbot.waitUntil(lambda: learner.card.bounds.width() > 1.25 * usual)
    assert learner.card_text.task == lesson_for(game).steps[4].task.root["de"]
    check_card(learner)


@every_lesson
def test_the_card_is_larger_on_the_screen_at_each_text_size(learner, window, game):
    widths = []
    for scale in (100, 150, 200):
        window.preferences.change(scale=scale)
        learner.begin(game)
        widths.append(learner.card.bounds.width() * learner.view.scene.camera.scale)
        check_card(learner)
    assert widths[0] * 1.1 < widths[1] < widths[2] / 1.1


@every_lesson
@pytest.mark.usefixtures("no_animation")
def test_the_keys_are_taught_and_start_on_what_each_step_wants(learner, game):
    learner.begin(game)
    assert learner.card_text.keys == "Drag or click the pieces, or press Tab."
    learner.press(Qt.Key.Key_Tab)
    while not learner.is_finished:
        assert "Ctrl+K" in learner.card_text.keys
        assert learner.choice.wanted is not None
        assert learner.view.keyboard.ringed == (learner.choice.selected or learner.choice.wanted)
        learner.controller.perform(Play(learner.reached.moves[:1]))
        learner.watch()


def test_passing_too_early_repeats_the_task_without_a_warning(learner):
    learner.begin("settlers").click("Pass")
    assert learner.prompt == f"Follow the lesson first: {learner.card_text.task}"
    assert "Pass anyway" not in learner.buttons()


def test_clicking_the_card_that_a_step_names_repeats_the_task(learner):
    learner.begin("settlers", step_with("settlers", "samurai"))
    learner.click(next(key for key in learner.sprites() if "quiet-cup" in repr(key)))
    assert learner.prompt == f"Follow the lesson first: {learner.card_text.task}"


@every_lesson
@pytest.mark.usefixtures("no_animation")
def test_no_piece_that_is_lifted_or_refused_replaces_the_task(learner, game):
    learner.begin(game)
    drag_and_drop = learner.controller.drag_and_drop
    while not learner.is_finished:
        if not learner.match.state.mid_action:
            for sprite in learner.sprites(SceneLayer.TABLE).values():
                if learner.choice.click_on(sprite.piece):
                    continue
                if learner.choice.drops_of(sprite.piece):
                    drag_and_drop.activate(sprite.piece)
                    assert learner.prompt == learner.card_text.task
                    drag_and_drop.cancel()
                    drag_and_drop.missed.emit(sprite.piece, sprite.at)
                elif sprite.tip:
                    drag_and_drop.missed.emit(sprite.piece, None)
                assert learner.prompt.endswith(learner.card_text.task)
                learner.controller.clear_notes()
        learner.controller.perform(Play(learner.reached.moves[:1]))
        learner.watch()


def test_undo_goes_back_to_the_last_task_and_redo_returns(learner):
    step = step_with("settlers", "raze grape")
    learner.begin("settlers", step).shortcut("Ctrl+Z")  # This undoes the rivals' moves too.
    assert learner.played == [str(move) for move in lesson_at("settlers", step - 1).moves]
    assert (learner.card_text.heading, learner.card_text.is_done) == (
        f"Step {step - 1} of 15",
        False,
    )
    learner.shortcut("Ctrl+Y")
    assert learner.card_text.heading == f"Step {step} of 15"


def test_undo_stops_at_a_task_that_was_the_only_move(learner):
    step = step_with("utopia", "dismiss")
    learner.begin("utopia", step + 1).shortcut("Ctrl+Z")
    assert learner.reached.step + 1 == step
    assert learner.controller.countdown.pending is None


def test_a_pair_is_moved_one_after_the_other_and_not_left_half_way(learner):
    step = step_with("utopia", "move 2")
    learner.begin("utopia", step)
    (pair,) = learner.reached.moves
    learner.drag(*way_to(learner.controller, pair)[0])
    assert learner.reached.due is Due.AMENDMENT
    learner.click("End turn")
    assert learner.controller.line.refusal
    learner.click_on_card("Show me")
    assert (learner.match.moves[-1], learner.reached.step) == (pair, step)


def test_no_step_shows_a_button_that_the_lesson_does_not_explain(learner):
    learner.begin("utopia", step_with("utopia", "add greek")).do_step()
    assert [button.label for button in learner.choice.buttons] == ["End turn"]


def test_the_cards_can_be_dragged_as_the_lesson_says(learner):
    learner.begin("utopia", step_with("utopia", "add chinese"))
    (move,) = learner.reached.moves
    _prince, district = way_to(learner.controller, move)[0]
    learner.drag(Cards(move.people), district)
    assert learner.match.moves[-1] == move


def test_the_card_moves_away_from_an_island_that_a_step_needs(learner):
    learner.begin("utopia", step_with("utopia", "dismiss"))
    assert not learner.card.bounds.intersects(learner.controller.presenter.lesson_areas[0])


def test_show_me_goes_on_after_the_countdown_was_stopped(learner):
    learner.begin("settlers", step_with("settlers", "deal")).click_on_card("Show me")
    assert learner.card_text.is_done
    assert not learner.sprites(SceneLayer.GUIDE)
    free_move = learner.match.state.legal_moves()[0]
    learner.make(free_move)
    assert learner.prompt.endswith("Choose “Show me”.")
    learner.click_on_card("Show me")
    assert learner.played[-1] == "end turn"


def test_the_next_step_waits_until_the_rivals_have_been_shown(learner):
    learner.begin("utopia", 2).animate()
    learner.click_on_card("Show me")
    while learner.reached.due is Due.AUTOMATIC_MOVES:
        learner.settle()
        assert (learner.card_text.heading, learner.card_text.is_done) == ("Step 2 of 16", True)
        learner.play_scripted_move()
    assert learner.card_text.heading == "Step 2 of 16"
    learner.settle()
    assert (learner.card_text.heading, learner.card_text.is_done) == ("Step 3 of 16", False)


def test_a_screen_reader_hears_the_rivals_then_the_card_then_the_task(learner, window, heard):
    def listen():
        clock.ring_timers(window, GATHERING_MS)
        return " ".join(heard())

    learner.begin("utopia", 2)
    assert "Step 2 of 16. Your first monument. For each guest" in listen()
    learner.do_step()
    said, step = listen(), lesson_for("utopia").steps[2]
    parts = "Kilns", "Step 3 of 16", *str(step.text).splitlines(), str(step.task)
    assert sorted(parts, key=said.index) == list(parts)
    assert "Step 2" not in said


def test_neither_the_hint_nor_escape_disturbs_a_step(learner, bots):
    learner.begin("utopia").click(Command.HINT)
    assert "lesson" in learner.prompt
    learner.press(Qt.Key.Key_Escape)
    assert not bots.jobs
    assert not learner.match.hinted
    check_card(learner)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_the_card_keeps_its_size_beside_a_panel_and_leaves_the_arrow_in_view(learner, game):
    size = learner.begin(game).card.bounds.size()
    learner.shortcut("Ctrl+L")
    camera, card = learner.view.scene.camera, learner.card.bounds
    assert card.left() >= camera.beside_panel.left() > 0
    assert card.size() == size
    asked = Play(learner.controller.session.script.reached.moves[:1])
    origin = next(g.source for g in learner.choice.gestures if g.outcome == asked)
    assert not card.intersects(camera.as_fixed(learner.sprites()[origin].bounds))


@pytest.mark.parametrize("moves", [6, 7])
def test_a_save_from_the_middle_goes_on_where_it_was(learner, window, moves):
    match = lesson_at("settlers")
    while len(match.history) > moves:
        match.undo()
    window.begin(match)
    window.show_shelf()
    learner.push_button("Continue lesson")
    learner.watch()
    assert learner.card_text.heading == f"Step {3 if moves == 6 else 4} of 15"
    learner.do_step()
    assert not learner.card_text.is_done


def test_after_leaving_the_game_is_free_and_stays_so(learner, window, bots):
    learner.begin("utopia", 3).click_on_card("Play freely")
    learner.click("Go back")
    assert (learner.match.left_lesson, learner.prompt) == (False, learner.card_text.task)
    learner.click_on_card("Play freely")
    learner.click("End the lesson")
    assert not learner.sprites(SceneLayer.LESSON, SceneLayer.GUIDE)
    learner.make(learner.match.state.legal_moves()[0])
    assert bots.is_thinking
    window.show_shelf()
    learner.push_button("Continue")
    assert window.table.lesson is None


def test_a_save_that_no_longer_fits_its_lesson_is_a_free_game(learner, window):
    match = lesson_for("utopia").begin()
    match.play("draw surprise guest")
    window.begin(match)
    assert learner.card_text is None
    assert match.left_lesson


@every_lesson
def test_the_game_goes_on_to_its_end_against_the_easy_computer(learner, bots, game):
    learner.begin(game, None)
    match, rng = learner.match, Rng.seeded(1)
    while match.state.to_move == 0:
        learner.controller.perform(Play((choose("easy", match.state.view(0), rng),)))
    assert CARD not in learner.sprites()
    assert match.left_lesson
    assert bots.is_thinking
    assert [seat.player for seat in match.seats[1:]] == ["easy", "easy"]
    while not match.state.is_over:
        view = match.state.view(match.state.to_move)
        match.play(choose("random", view, rng))
    learner.controller.start()
    assert "Play again" in learner.buttons()


@pytest.mark.parametrize("keys", ["Esc", "H"])
def test_escape_or_a_hint_closes_the_last_card(learner, bots, keys):
    learner.begin("utopia", None).shortcut(keys)
    assert bots.work() == (keys == "H")
    assert learner.match.left_lesson
    assert not learner.sprites(SceneLayer.LESSON)


def test_a_lesson_restarts_from_its_last_card_and_from_the_menu(learner, window):
    finished = learner.begin("settlers", None).match
    learner.click_on_card("Start again")
    assert finished.left_lesson
    assert (learner.played, learner.card_text.heading) == ([], "Step 1 of 15")
    lessons = next(a for a in window.menu.actions() if a.text() == "Begin a lesson").menu()
    lessons.actions()[0].trigger()
    assert (learner.match.lesson, learner.played) == ("utopia", [])


def piece_at_the_tail(learner, move):
    """Return the piece at which the arrow starts, if dragging it makes the whole move."""
    shown, choice = learner.sprites(), learner.choice
    pointer = pointer_for(move, learner.match.state, learner.controller.presenter, choice, shown)
    if pointer is None or pointer.origin is None:
        return None
    plays = (g for g in choice.gestures if g.target and isinstance(g.outcome, Play))
    pieces = (gesture.source for gesture in plays if gesture.outcome.moves[0] == move)
    return next((p for p in pieces if shown[p].bounds.contains(pointer.origin.center())), None)


@pytest.mark.parametrize("game", GAMES)
def test_a_drop_at_the_tip_of_each_arrow_makes_the_move(learner, game):
    drops = 0
    learner.begin(game)
    while not learner.is_finished:
        move, before = learner.reached.moves[0], len(learner.played)
        if (piece := piece_at_the_tail(learner, move)) is None:
            learner.make(move)
        else:
            outline = learner.sprites(SceneLayer.GUIDE)["arrow", 0].picture.layers[0].outline
            learner.lift(piece)
            learner.hover(learner.pixel(outline[len(outline) // 2]))
            learner.let_go()
            assert learner.played[before : before + 1] == [str(move)]
            drops += 1
        learner.watch()
    assert drops >= 8


@pytest.mark.parametrize("game", GAMES)
def test_only_the_moves_of_the_lesson_count_as_dictated(game):
    match = lesson_at(game)
    length = len(match.history)
    match.play(match.state.legal_moves()[0])
    assert dictated_moves(match) == length
    match.lesson = None  # A game that has branched from a lesson looks like this.
    assert dictated_moves(match) == length


def test_the_review_judges_only_what_was_played_after_the_lesson(learner, window):
    match = lesson_at("utopia")
    window.begin(match)
    learner.shortcut("Ctrl+R")
    assert not learner.view.controller.review.has_decided(0)
    match = lesson_at("utopia", 1)
    match.play("draw surprise guest")
    window.begin(match)
    learner.shortcut("Ctrl+R")
    assert learner.view.controller.review.has_decided(0)


@pytest.mark.parametrize("by_the_shelf", [False, True])
def test_the_form_starts_from_the_game_before_the_lesson(learner, window, by_the_shelf):
    learner.sit_down(new_game("utopia", players=2, seed=1)).shortcut("Ctrl+W")
    learner.begin("utopia")
    if by_the_shelf:
        learner.shortcut("Ctrl+W")
    learner.shortcut("Ctrl+N")
    assert (window.page.counts.checkedId(), window.page.free_undo.isChecked()) == (2, False)


def offered(window, game):
    buttons = window.shelf.offers[game]
    return [buttons.first.text(), buttons.second.text()]


def test_a_new_player_is_offered_the_lesson_first(learner, window):
    assert offered(window, "utopia") == offered(window, "settlers") == ["Lesson", "New game"]
    learner.qtbot.keyClick(window.shelf.offers["settlers"].first, Qt.Key.Key_Space)
    assert (learner.match.lesson, learner.card_text.heading) == ("settlers", "Step 1 of 15")
    window.show_shelf()
    assert offered(window, "settlers") == ["Continue lesson", "New game"]


def test_after_its_end_the_lesson_comes_second(learner, window):
    learner.begin("utopia", None).click_on_card("Play on")
    window.show_shelf()
    assert offered(window, "utopia") == ["New game", "Lesson"]
    assert offered(window, "settlers") == ["Lesson", "New game"]


def test_after_a_game_the_lesson_comes_second(learner, window):
    learner.sit_down(new_game("utopia", seed=1))
    window.show_shelf()
    assert offered(window, "utopia") == ["New game", "Lesson"]
    learner.push_button("Lesson")
    window.show_shelf()
    assert offered(window, "utopia") == ["New game", "Continue lesson"]


def test_a_lesson_is_marked_as_that_and_nothing_else(window):
    window.begin_lesson("utopia")
    window.show_shelf()
    assert window.shelf.saved.index(0).data().splitlines()[0].endswith("· lesson")
