"""What the others did stays marked on the table until the player acts, and can be replayed."""

from dataclasses import replace

import pytest

from boardgames import Match, load, save
from boardgames.core.match import first_moves
from boardgames.core.seats import seat_players
from boardgames.settlers.goods import Good
from boardgames.ui.render.geometry import between
from boardgames.ui.render.picture import Trace
from boardgames.ui.settlers import keys as settlers_keys
from boardgames.ui.table.choice import Command, Play
from boardgames.ui.table.common_art import CURTAIN
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import printed_on
from boardgames.ui.table_picture import draw_png
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import places_for
from boardgames.utopia import moves as m
from tests.settlers import positions as settlers
from tests.settlers.positions import BARBARIANS, action, do
from tests.ui.legibility import hidden, illegible, outside
from tests.ui.positions import GREEK, KILNS, MAYA, PERSIAN, PRINCE, prince_to_move, random_match
from tests.ui.settlers.positions import FARM, HUT, INN, LODGE, random_game
from tests.ui.test_crowded_positions import set_up


def played(state, *moves, players=("human", "normal")):
    match = Match(state, seat_players(players), free_undo=True)
    for move in moves:
        match.play(move)
    return match


def labels(table):
    return [printed_on(s) for s in table.scene.sprites(SceneLayer.RECAP).values() if s.tip]


def says(player, *words):
    return any(all(word in label for word in words) for label in labels(player.view))


def marked(player):
    return {key[1] for key in player.sprites(SceneLayer.RECAP) if key[0] == "recap mark"}


def attacked(effect, players=("human", "normal")):
    """Red uses an inn, and Blue answers with a card that has this effect."""
    red = settlers.player(
        hand=[FARM, FARM], built=[INN, INN, HUT], deals=[LODGE], supply="wood, 4 worker"
    )
    tool = action("tool", do(effect))
    blue = settlers.player(BARBARIANS, hand=[HUT], built=[tool], supply="2 sword")
    match = played(settlers.position(red, blue), "activate inn.1", players=players)
    match.play("activate tool.1")
    while match.state.mid_action:
        match.play(match.state.legal_moves()[0])
    return match


def razed(**options):
    return attacked("raze_opponent", **options)


def test_a_razed_location_is_named_with_whoever_razed_it(player):
    player.window.begin(razed())
    assert says(player, "Blue", "razed your Hut")
    assert says(player, "Blue", "used Tool")
    assert marked(player) == {settlers_keys.Foundations(0), settlers_keys.Card("tool.1")}


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        ("remove", "removed your"),
        ("borrow", "borrowed your"),
        ("block", "blocked your Inn"),
        ("loot", "looted your Hut"),
        ("steal", "stole 1 wood from you"),
        ("break_deal", "broke your deal for 1 food"),
        ("take_deal", "took your deal for 1 food"),
        ("force_discard", "made you discard a card"),
    ],
)
def test_whatever_is_done_to_the_player_is_told_as_a_loss(player, effect, words):
    player.window.begin(attacked(effect))
    assert says(player, "Blue", words)
    assert sum(entry.deed.is_loss for entry in player.controller.recap_entries) == 1


def test_stolen_goods_are_marked_in_the_supply(player):
    player.window.begin(attacked("steal"))
    assert settlers_keys.Held(Good.WOOD) in marked(player)


def test_the_solo_rivals_hit_is_still_shown_in_the_next_draft(player):
    state = settlers.position(settlers.player(built=[HUT]), line="wood", next_attacks="stone")
    match = played(state, "pass", players=["human"])
    while match.state.round == 1:
        match.play(match.state.legal_moves()[0])
    player.window.begin(match)
    assert says(player, "The rival", "took your Hut")


def test_the_marks_stay_until_the_player_acts_and_return_with_undo(player):
    player.window.begin(razed())
    before = player.sprites(SceneLayer.RECAP)
    player.click_at(player.pixel((1500, 400)))
    player.shortcut("Esc")
    assert player.sprites(SceneLayer.RECAP) == before
    player.controller.perform(Play((player.match.state.legal_moves()[0],)))
    assert not player.sprites(SceneLayer.RECAP)
    player.shortcut("Ctrl+Z")
    assert player.sprites(SceneLayer.RECAP) == before


def test_a_turn_that_the_table_made_does_not_clear_the_marks(player):
    red = settlers.player(built=[INN, HUT], supply="worker")
    blue = settlers.player(BARBARIANS, hand=[FARM], supply="2 sword")
    state = settlers.position(red, blue, first=1)
    player.window.begin(played(state, "activate inn.1", "raze hut.1", "pass", "pass"))
    assert player.match.state.round == 2
    assert says(player, "Blue", "razed your Hut")


def test_tooltips_and_the_position_in_words_say_the_same(player):
    player.window.begin(razed())
    sentence = "Blue razes Red’s Hut."
    tips = [s.tip().text for s in player.sprites(SceneLayer.RECAP).values() if s.tip]
    assert sentence in tips
    assert player.sprites()[settlers_keys.Foundations(0)].tip().text.endswith(sentence)
    player.shortcut("F3")
    rows = [row.text for row in player.window.table.words_panel.list.contents.rows]
    assert rows[rows.index("Moves against you since your last turn") + 1] == sentence


def test_opening_the_curtain_announces_the_recap_and_covers_nothing(player, heard):
    player.window.begin(razed(players=["human", "human"]))
    player.window.activateWindow()
    before = labels(player.view)
    player.click(CURTAIN)
    assert labels(player.view) == before != []
    assert not player.sprites(SceneLayer.NOTE)
    assert "Blue razes Red’s Hut." in " ".join(heard())


def test_a_loaded_game_and_its_picture_have_the_marks(player, tmp_path):
    save(razed(), file := tmp_path / "razed.boardgame")
    player.window.begin(match := load(file))
    assert says(player, "Blue", "razed your Hut")
    without_history = Match(match.state, match.seats)
    assert draw_png(match, (320, 180), None) != draw_png(without_history, (320, 180), None)


def utopia_after(*moves):
    """Red has ended a turn, and Blue has answered."""
    state = prince_to_move(
        players=2,
        hands={0: "greek greek", 1: "persian persian maya maya maya maya"},
        princes={0: {"amber": "greek"}, 1: {"amber": "persian"}},
        monuments={"forge": (0, "maya")},
        scale="maya persian chinese greek egyptian",
    )
    return played(state, m.EndTurn(), *moves, m.EndTurn())


def test_a_moved_prince_has_an_arrow_from_where_he_stood(player):
    player.window.begin(utopia_after(m.MovePrinces(PERSIAN, 1, "amber", "kilns")))
    prince = keys.Princes(1, PERSIAN, "kilns")
    assert marked(player) == {prince}
    assert ("recap arrow", keys.District("amber"), prince) in player.sprites(SceneLayer.RECAP)


def test_a_disgrace_says_what_it_costs_the_player(player):
    player.window.begin(utopia_after(m.Disgrace(MAYA)))
    assert says(player, "Blue", "disgraced the Maya", "Your income fell by 4.")
    assert marked(player) == {keys.OnScale(MAYA)}


def test_only_the_others_deeds_are_marked(player):
    player.sit_down(prince_to_move()).drag(PRINCE, KILNS)
    assert keys.Princes(0, GREEK, "kilns") in player.sprites()
    assert not player.sprites(SceneLayer.RECAP)


@pytest.mark.parametrize("start", [lambda p: p.click(Command.REPLAY), lambda p: p.shortcut("R")])
def test_a_replay_shows_the_turns_again_and_changes_nothing(player, start):
    player.window.begin(razed())
    before = player.played, player.match.state.copy(), player.log, labels(player.view)
    player.animate()
    start(player)
    assert settlers_keys.Card("hut.1") in player.sprites(SceneLayer.TABLE)
    assert player.controller.line.lead == "Replay:"
    assert not player.choice.gestures
    player.settle()
    assert (player.played, player.match.state, player.log, labels(player.view)) == before
    assert player.choice.gestures
    assert not player.leftovers()


@pytest.mark.parametrize("key", ["R", "Space", "Ctrl+Z"])
def test_a_replay_can_be_interrupted(player, key):
    player.window.begin(razed())
    player.animate()
    player.shortcut("R")
    assert not player.controller.waits_for_person
    player.shortcut(key)
    assert player.controller.waits_for_person
    assert not player.leftovers()


def test_there_is_no_replay_before_anything_has_happened(player):
    player.sit_down(prince_to_move()).shortcut("R")
    assert player.prompt == "Nothing has happened since your last turn."


def test_a_replay_shows_nobody_elses_cards(player):
    player.window.begin(razed(players=["human", "human"]))
    viewers = []
    player.controller.animator.showing.connect(lambda step: viewers.append(step.frame.view.seat))
    for expected in (None, 0):
        player.shortcut("R")
        player.settle()
        assert set(viewers) == {expected}
        viewers.clear()
        player.controller.perform(Command.OPEN_CURTAIN)


def starts_of_turns(game):
    """Yield late positions of a four-player game, each at the start of a turn."""
    match = random_match(4, 3) if game == "utopia" else [*random_game(4, 3)][-1][0]
    history = match.history
    starts = [n for n in range(1, len(history)) if history[n].seat != history[n - 1].seat]
    for n in starts[len(starts) // 2 :: len(starts) // 12]:
        late = first_moves(match, n)
        late.seats = tuple(replace(seat, name="Maximiliane Ott") for seat in late.seats)
        yield late


@pytest.mark.parametrize("game", ["utopia", "settlers"])
@pytest.mark.usefixtures("each_language")
def test_labels_can_be_read_and_cover_nothing_that_they_tell_of(qtbot, renderer, game):
    count = 0
    for match in starts_of_turns(game):
        qtbot.addWidget(view := set_up(match, renderer))
        table = view.scene.sprites(SceneLayer.TABLE)
        recap = list(view.scene.sprites(SceneLayer.RECAP).values())
        told = [table[e.deed.mark] for e in view.controller.recap_entries if e.deed.mark in table]
        plates = [sprite for sprite in recap if sprite.tip]
        assert not illegible(plates) | outside(plates) | hidden([*table.values(), *plates], recap)
        assert not [p.key for p in plates for piece in told if p.bounds.intersects(piece.bounds)]
        count += len(plates)
        view.scene.close()
    assert count > 10


def test_no_line_runs_over_a_number_of_the_prestige_scale(qtbot, renderer):
    match = first_moves(random_match(4, 1), 150)  # The 3 lies between a label and its figure.
    qtbot.addWidget(view := set_up(match, renderer))
    recap = view.scene.sprites(SceneLayer.RECAP)
    leaders = [sprite for key, sprite in recap.items() if key[0] == "recap leader"]
    lines = [layer for s in leaders for layer in s.picture.layers if isinstance(layer, Trace)]
    points = [between(*line.points, n / 100) for line in lines for n in range(101)]
    numbers = places_for(match.state.table.board.map).prestige_numbers()
    assert any(number.adjusted(-8, -8, 8, 8).contains(*p) for number in numbers for p in points)
    assert not [p for number in numbers for p in points if number.contains(*p)]
