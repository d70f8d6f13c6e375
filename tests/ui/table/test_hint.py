"""The hint, from the key to the arrows."""

from dataclasses import replace
from itertools import islice

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QRegion

from boardgames import new_game
from boardgames.bots.worker import WorkerStopped
from boardgames.core.descriptions import Advice
from boardgames.core.hints import explain
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.games import find_game
from boardgames.ui.games import PRESENTERS
from boardgames.ui.render.text import SMALLEST
from boardgames.ui.table.advice import show_advice
from boardgames.ui.table.advice_note import NOTE, advice_notes
from boardgames.ui.table.choice import Command
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.hint_marks import NOW, HintMark
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import TABLE, Pointer
from boardgames.ui.utopia.keys import OnScale
from boardgames.utopia.moves import MovePrinces
from tests.plans import NAMES, advice_for, nudge_for, suggested, wording
from tests.settlers import positions as settlers
from tests.ui.player import texts, type_sizes
from tests.ui.positions import (
    KILNS,
    PRINCE,
    STEP_TO_KILNS,
    last_turn,
    pick,
    prince_to_move,
    random_match,
)
from tests.ui.settlers.positions import EVERY_CASE, random_game, rare_moves
from tests.utopia.positions import position
from tools.gallery.positions import positions


def is_clear(player):
    return not player.sprites(SceneLayer.HINT, SceneLayer.ARROWS)


def note(player):
    return " ".join(player.words(SceneLayer.HINT))


@pytest.fixture
def hinted(player, bots):
    player.sit_down(prince_to_move()).shortcut("H, H")
    bots.work(suggested(player.match.state, STEP_TO_KILNS, "raise greek"))
    return player


def test_the_button_gives_a_nudge_and_then_a_plan_which_it_does_not_play(player, bots):
    glaring = position(
        scores=[48, 50, 0], acted=(1, 2), princes={0: {"kilns": "maya maya maya"}}, hands={}
    )
    player.sit_down(glaring).click(Command.HINT)
    assert player.words(SceneLayer.HINT) == ["Thinking…"]
    bots.work()
    assert "Kilns" not in note(player)
    assert ("Ask again" in note(player), player.sprites(SceneLayer.ARROWS)) == (True, {})
    assert player.match.hinted
    player.click(Command.HINT)
    assert "Build a Maya monument in Kilns." in player.words(SceneLayer.HINT)
    assert player.played == []


def test_the_steps_are_numbered_arrows_that_the_note_leaves_in_view(hinted):
    assert hinted.words(SceneLayer.ARROWS)[:2] == ["1", "2"]
    arrow = hinted.sprites(SceneLayer.ARROWS)["arrow", 0].bounds
    assert arrow.intersects(hinted.sprites()[PRINCE].bounds)
    area = hinted.sprites()[NOTE].bounds
    assert TABLE.contains(area)
    assert not area.intersects(arrow)


def test_a_long_plan_leaves_the_scale_and_the_names_in_view(player):
    match = positions()["utopia-5-hand"].match()
    player.window.begin(match)
    state, plan, rng = match.state.copy(), [], Rng.seeded(3)
    while moves := [move for move in state.legal_moves() if isinstance(move, MovePrinces)]:
        plan.append(pick(moves, rng))
        list(state.unfold(plan[-1]))
    advice = advice_for(match.state, *plan)
    advice = replace(advice, instructions=(advice.instructions * 13)[:13])
    show_advice(player.view.scene, player.controller.presenter, "Hint", advice)
    area, table = player.sprites()[NOTE].bounds, player.sprites(SceneLayer.TABLE)
    assert not any(area.intersects(s.bounds) for k, s in table.items() if isinstance(k, OnScale))
    assert any(key[0] == "name" for key in player.sprites(SceneLayer.ARROWS))


@pytest.mark.parametrize("side", [24, 60, 150])
@pytest.mark.parametrize("origin", [(100, 900), (900, 900), (1700, 450), (800, 50)])
def test_an_arrow_ends_well_inside_its_target_even_across_a_name(origin, side):
    target = QRectF(900, 400, side, side)
    mark = HintMark(Pointer(target, QRectF(*origin, 60, 60)), "", NOW)
    core = target.adjusted(side / 4, side / 4, -side / 4, -side / 4)
    for names in (QRegion(), QRegion(target.toRect())):
        assert core.contains(*mark.path(names)[-1])


def test_an_arrow_bends_round_a_name():
    mark = HintMark(Pointer(QRectF(900, 400, 60, 60), QRectF(300, 400, 60, 60)), "", NOW)
    x, y = mark.path(QRegion())[16]
    name = QRect(int(x) - 40, int(y) - 10, 80, 20)
    assert not any(name.contains(int(x), int(y)) for x, y in mark.path(QRegion(name)))


@pytest.mark.parametrize(
    ("plan", "crosses"),
    [
        (["recall maya from kilns", "end turn"], True),
        (["add maya at monument in kilns", "recall maya from kilns"], False),
    ],
)
def test_only_a_lone_arrow_runs_between_the_board_and_the_court(player, bots, plan, crosses):
    state = position(
        hands={0: "maya maya"}, princes={0: {"kilns": "maya"}}, monuments={"kilns": (0, "maya")}
    )
    player.sit_down(state).shortcut("H, H")
    bots.work(suggested(player.match.state, *plan))
    widest = max(sprite.bounds.width() for sprite in player.sprites(SceneLayer.ARROWS).values())
    badges = [s for key, s in player.sprites(SceneLayer.ARROWS).items() if key[0] == "badge"]
    steps = [text.text for badge in badges for text in texts(badge.picture)]
    assert (widest > TABLE.width() / 4, steps) == (crosses, ["1", "2"])


def ticks(player):
    return [not line.steps for line in player.controller.hint.advice.instructions]


def test_it_stays_and_is_ticked_off_step_by_step(hinted):
    hinted.lift(PRINCE)
    assert not is_clear(hinted)
    hinted.carry_to(hinted.point_in(hinted.gesture(PRINCE, KILNS)))
    hinted.let_go()
    assert (ticks(hinted), hinted.words(SceneLayer.ARROWS)[0]) == ([True, False], "2")
    hinted.shortcut("Ctrl+Z")
    assert ticks(hinted) == [False, False]
    for move in ("raise greek", STEP_TO_KILNS):
        hinted.make(next(m for m in hinted.match.state.legal_moves() if str(m) == move))
    assert note(hinted) == "You have followed the plan to its end."
    hinted.click("End turn")
    assert is_clear(hinted)


def test_it_says_when_it_is_left_and_returns_with_an_undo(hinted):
    hinted.make(next(m for m in hinted.match.state.legal_moves() if "to saffron" in str(m)))
    assert note(hinted).startswith("You have left the plan.")
    assert not hinted.sprites(SceneLayer.ARROWS)
    hinted.shortcut("Ctrl+Z")
    assert ticks(hinted) == [False, False]


def test_it_goes_when_an_earlier_move_is_undone(player, bots):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    player.shortcut("H, H")
    bots.work(suggested(player.match.state, "raise greek", "end turn"))
    player.shortcut("Ctrl+Z")
    assert is_clear(player)


def test_a_nudge_goes_with_the_next_move(player, bots):
    player.sit_down(prince_to_move()).shortcut("H")
    bots.work(suggested(player.match.state, STEP_TO_KILNS, "raise greek"))
    player.drag(PRINCE, KILNS)
    assert is_clear(player)


def test_the_first_of_two_princes_is_not_yet_a_step_off_the_plan(player, bots):
    state = position(hands={0: "greek"}, princes={0: {"amber": "greek greek"}})
    player.sit_down(state).shortcut("H, H")
    bots.work(suggested(state, STEP_TO_KILNS.replace("1", "2"), "end turn"))
    player.drag(PRINCE, KILNS)
    assert ticks(player) == [False, False]
    player.drag(PRINCE, KILNS)
    assert ticks(player) == [True, False]


def test_it_waits_beneath_the_rule_book(hinted):
    hinted.shortcut("F1")
    hinted.shortcut("Esc")
    assert ticks(hinted) == [False, False]


def test_a_plan_of_several_turns_waits_behind_the_curtain(player, bots):
    hand = [settlers.plain("hut"), settlers.plain("shed")]
    state = settlers.position(settlers.player(hand=hand), settlers.player(hand=hand[:1]))
    player.sit_down(state, ["human"] * 2).click("Show my cards")
    player.shortcut("H, H")
    bots.work(suggested(state, "build hut.1", "build shed.1"))
    for move in ("build hut.1", "build hut.2"):
        player.make(next(m for m in player.match.state.legal_moves() if str(m) == move))
        assert is_clear(player)
        player.click("Show my cards")
        assert is_clear(player) == (player.match.state.to_move == 1)
    assert ticks(player) == [True, False]
    assert not player.controller.hint.advice.instructions[1].later


@pytest.mark.parametrize("name", ["utopia-5-hand", "utopia-3-early", "settlers-3-early"])
def test_the_note_covers_no_step_however_many_there_are(player, name):
    player.window.begin(match := positions()[name].match())
    state, presenter, scene = match.state, player.controller.presenter, player.view.scene
    lines = [advice_for(state, move).instructions[0] for move in state.legal_moves()]
    Rng.seeded(1).shuffle(lines)
    for count in (1, 4, 9, 30):
        show_advice(scene, presenter, "Hint", Advice(tuple(lines[:count]), "why " * 60))
        area, shown = player.sprites()[NOTE].bounds, player.sprites(SceneLayer.TABLE)
        badges = [s for key, s in player.sprites(SceneLayer.ARROWS).items() if key[0] == "badge"]
        assert not any(area.intersects(badge.bounds) for badge in badges)
        for line in (line for line in lines[:count] if line.text in note(player)):
            if pointer := presenter.pointer(state.view(state.to_move), line.steps[0].move, shown):
                assert not area.intersects(pointer.shortened().target)


@pytest.mark.parametrize(
    "close",
    [
        lambda player: player.press(Qt.Key.Key_Escape),
        lambda player: player.shortcut("H"),
        lambda player: player.click_at(player.pixel(player.sprites()[NOTE].at) + QPoint(40, 40)),
    ],
    ids=["Esc", "its key", "a click on the note"],
)
def test_it_can_be_closed(hinted, close):
    close(hinted)
    assert (hinted.played, is_clear(hinted)) == ([], True)


@pytest.mark.parametrize("keys", ["Ctrl+Z", "Esc"])
def test_a_hint_that_is_still_being_sought_is_dropped(player, bots, keys):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    player.shortcut("H")
    player.shortcut(keys)
    [(thought, _job)] = bots.jobs
    assert (thought.cancelled(), is_clear(player)) == (True, True)


@pytest.mark.parametrize(
    ("state", "players", "reason"),
    [
        (prince_to_move(), ["human"] * 3, "open the curtain"),
        (prince_to_move(to_move=1), None, "your own turn"),
    ],
)
def test_it_is_refused_with_a_reason(player, bots, state, players, reason):
    player.sit_down(state, players).shortcut("H")
    assert reason in player.prompt
    assert (bots.jobs, is_clear(player)) == ([], True)


def test_it_is_gone_before_the_next_person_looks(player, bots):
    player.sit_down(prince_to_move(), ["human"] * 3).click("Show my cards")
    player.shortcut("H, H")
    bots.work(suggested(player.match.state, "end turn", "raise greek"))
    assert not is_clear(player)
    player.animate()
    player.click("End turn")
    assert is_clear(player)


def test_there_is_none_after_the_end(player):
    player.sit_down(last_turn()).click("End turn")
    player.shortcut("H")
    assert (player.prompt, is_clear(player)) == ("The game is over.", True)


def test_a_worker_that_keeps_failing_is_owned_up_to(qtbot, player, bots, monkeypatch):
    run = bots.run

    def fail(job):
        thought = run(job)
        thought.set_exception(WorkerStopped())
        return thought

    monkeypatch.setattr(bots, "run", fail)
    player.sit_down(prince_to_move()).shortcut("H")
    qtbot.waitUntil(lambda: "error" in player.words(SceneLayer.HINT)[0], timeout=30_000)


def _utopia_decisions():
    seen = set()
    for played in (*random_match(3, 2).history, *random_match(5, 1).history):
        for move in played.before.legal_moves():
            if (kind := (type(move), played.before.table.step)) not in seen:
                seen.add(kind)
                yield played.before, move


def _settlers_decisions():
    yield from rare_moves()
    for _kind, case in EVERY_CASE:
        legal = (state := case()).legal_moves()
        yield from ((state, move) for move in (legal[0], legal[-1]))
    seen = set()
    for players in (1, 3):
        for match, _move in islice(random_game(players, seed=2), 120):
            for move in match.state.legal_moves():
                if (kind := (players, type(move), match.state.table.phase)) not in seen:
                    seen.add(kind)
                    yield match.state.copy(), move


@pytest.mark.parametrize("decisions", [_utopia_decisions, _settlers_decisions])
def test_every_kind_of_decision_has_words_a_reason_and_a_place(qapp, decisions):
    for state, move in decisions():
        seat, other = state.to_move, state.legal_moves()[0]
        hint = suggested(state, move, instead=[other])
        advice = explain(find_game(state.game), hint, NAMES)
        assert len(wording(advice)) >= 2, move
        assert "{" not in "".join([*wording(advice), nudge_for(state, move).reason]), move
        face = next(advice_notes("Hint", advice))
        assert min(size for _text, size in type_sizes(face.group)) >= SMALLEST
        presenter = PRESENTERS[state.game](seat_players(["human"] * state.players))
        view = state.view(seat)
        choice = presenter.choice(view, None)
        bar, _clicks = prompt_bar(
            presenter.bar_area, presenter.heading(view), Line(""), choice.buttons, {}
        )
        shown = {s.key: s for s in (*presenter.lay_out(view, seat), *choice.props, *bar)}
        target = presenter.pointer(view, move, shown).target
        assert TABLE.intersects(target), move


def test_people_at_one_screen_get_a_hint_while_no_curtain_hides_a_card(player, bots):
    player.sit_down(new_game("utopia", 2, seed=3), ["human", "human"]).shortcut("H")
    assert (CURTAIN in player.sprites(), player.controller.line.refusal) == (False, False)
    bots.work()
    player.shortcut("H")
    assert player.controller.hint.advice.instructions
    player.shortcut("F2")
    assert "Show my cards" not in [
        row.text for row in player.window.table.words_panel.list.contents.rows
    ]
