"""Looking through the own deck, the discards, production and points, and the tags of a choice."""

from collections import Counter

import pytest
from PySide6.QtCore import Qt

from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.cards import COMMON
from boardgames.settlers.game import Settlers
from boardgames.settlers.rounds import projected_score
from boardgames.settlers.table import EarnedBy, Earning
from boardgames.storage.saves import load, save
from boardgames.ui.render.picture import Art
from boardgames.ui.settlers import keys
from boardgames.ui.settlers.card_sheet import FOR_READING, CardGroup, card_sheet
from boardgames.ui.settlers.keys import Spot
from boardgames.ui.settlers.overviews import Overviews, unexplained_points
from boardgames.ui.settlers.places import SUPPLY
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.choice import Play
from boardgames.ui.table.final_score import ScorePad
from boardgames.ui.table.presenter import Tally
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import Sprite
from boardgames.ui.table.tooltips import tooltip
from tests.settlers.positions import action, do, feature, plain, player, position
from tests.ui.legibility import hidden, illegible, outside, prints
from tests.ui.settlers.positions import CASES, FORUM, LODGE, after, crowded
from tests.ui.test_contrast import faint_print
from tests.ui.touch_player import TouchPlayer
from tools.gallery.positions import positions

ENDS = [f"settlers-{players}-end" for players in range(1, 5)]


def seats_for(state):
    return seat_players(["human"] * state.players)


def overviews(state, seat):
    return Overviews(state.view(seat), seats_for(state))


def counted(group):
    return Counter(entry.name for entry in group.entries for _copy in range(entry.copies))


def names(state, cards):
    return Counter(words.card_name(state.table.set_up.cards[card]) for card in cards)


def early():
    return positions()["settlers-4-early"].match().state.copy()


def sit_down_to_move(you, state):
    return you.sit_down(state, ["human" if n == state.to_move else "easy" for n in range(4)])


# Piles


def test_a_player_sees_what_is_left_in_their_deck_but_not_its_order():
    state = early()
    seat, twin = state.to_move, state.copy()
    twin.reshuffle_hidden(seat, Rng.seeded(3))
    deck = state.table.set_up.factions[seat]
    shown = overviews(state, seat).faction_deck(seat)
    assert counted(shown.groups[0]) == names(state, state.decks[deck])
    assert twin.decks[deck] != state.decks[deck]
    assert overviews(twin, seat).faction_deck(seat) == shown


@pytest.mark.parametrize("viewer", [None, 1])
def test_nobody_else_sees_into_a_deck(viewer):
    state = early()
    (group,) = overviews(state, viewer).faction_deck(0).groups
    assert counted(group) == names(state, state.table.discards[state.table.set_up.factions[0]])


def test_a_card_that_marks_a_deal_is_not_given_away_by_its_absence():
    state = CASES[p.DealWithLocation][0]()
    before = overviews(state, 0).faction_deck(0)
    state.apply(state.legal_moves()[0])
    shown = overviews(state, 0).faction_deck(0)
    assert state.markers[0]
    assert shown.groups[0].entries == before.groups[0].entries
    assert "One of these cards lies face down" in shown.note


@pytest.mark.parametrize("name", ["settlers-4-empires", "settlers-2-end"])
def test_every_discard_pile_is_on_a_sheet_and_in_the_words(qapp, name):
    state = positions()[name].match().state
    presenter, view = SettlersPresenter(seats_for(state)), state.view(None)
    sprites = {sprite.key: sprite for sprite in presenter.lay_out(view, 0)}
    groups = list(presenter.describe(view).sections())
    places = {deck: keys.Board(seat) for seat, deck in enumerate(state.table.set_up.factions)}
    for deck, key in (places | {COMMON: Spot.DISCARDS}).items():
        pile = names(state, state.table.discards[deck])
        said = sprites[key].tip().on_click().text
        assert all(name in said for name in pile)
        listed = [{fact.text.split(" ×")[0] for fact in group.facts} for group in groups]
        assert not pile or set(pile) in listed


def test_copies_that_differ_in_their_deals_show_them_all():
    state = early()
    deck, cards = state.table.set_up.factions[0], state.table.set_up.cards
    mixed = [e for e in overviews(state, 0).faction_deck(0).groups[0].entries if e.detail]
    assert mixed
    for entry in mixed:
        deals = {
            cards[key].deal for key in state.decks[deck] if cards[key].design == entry.card.design
        }
        assert deals <= {term.icon for term in entry.formula}


def test_the_solo_rivals_discarded_attack_cards_are_named(qapp):
    state = position(player(built=[action("tool", do("break_deal"))]), line="gold")
    view = after(state, "activate tool.1").view(0)
    sprites = {s.key: s for s in SettlersPresenter(seats_for(state)).lay_out(view, 0)}
    assert "Discarded: Attack: Gold." in sprites[Spot.ATTACK_DECK].tip().text


def test_points_from_the_rivals_attack_cards_are_shown_as_one_entry(qapp):
    state = position(player(), line="gold")
    earned = (Earning(f"attack:vp.{n}", EarnedBy.DEAL, 1) for n in (1, 2))
    state.table.empires[0].earnings, state.table.empires[0].score = tuple(earned), 2
    points = overviews(state, 0).points(0)
    [deals] = points.facts()
    assert (deals.text, deals.detail) == ("Deals: 2 VP", "Attack: Victory point ×2: 2 VP.")
    assert not illegible([Sprite("sheet", points.tip().picture, (0, 60))])


def test_a_pile_too_large_for_a_sheet_is_cut_and_says_so(qapp):
    state = early()
    entries = overviews(state, state.to_move).faction_deck(state.to_move).groups[0].entries
    sheet = card_sheet("Pile", (CardGroup("Cards", entries * 12),), "", FOR_READING)
    assert not outside([Sprite("sheet", sheet, (0, 60))])
    assert "F3" in sheet.layers[-1].layers[-1].text


def test_an_opponents_production_is_given_card_by_card():
    state = CASES[p.CopyProduction][0]()
    production = overviews(state, 1).production(0)
    assert [(entry.name, entry.detail) for entry in production.entries[1:]] == [
        ("Deals", "1 gold and 1 VP"),
        *[(words.card_name(state.table.set_up.cards["farm.1"]), "1 food")] * 2,
    ]


@pytest.mark.usefixtures("qapp", "each_language")
def test_the_sheets_of_a_full_table_can_be_read():
    for state in (crowded(), positions()["settlers-4-end"].match().state, early()):
        shown = overviews(state, 0)
        for overview in (shown.faction_deck(0), shown.discards(), shown.board(1), shown.points(0)):
            note = tooltip(overview.tip(), SUPPLY, 1024)
            assert not illegible([note]) | outside([note]) | faint_print([note])


# Opening and closing a sheet


@pytest.mark.parametrize("by_touch", [False, True])
def test_a_click_keeps_a_sheet_open_and_the_next_only_closes_it(you, qtbot, window, by_touch):
    you = sit_down_to_move(TouchPlayer(qtbot, window) if by_touch else you, early())
    prompt, card = you.prompt, you.pixel((960, 810))
    you.click(Spot.FACTION_DECK)
    assert you.view.drag_and_drop.source_at(card.toPointF())
    if not by_touch:
        you.hover(card)
    assert "Cards left in your faction deck (not in drawing order): 27" in you.words(SceneLayer.TIP)
    you.click_at(card)
    assert (you.words(SceneLayer.TIP), you.view.drag_and_drop.held) == ([], None)
    assert you.prompt == prompt


def test_pointing_shows_the_deck_too(you):
    sit_down_to_move(you, early()).rest_on(Spot.FACTION_DECK)
    assert "Cards left in your faction deck (not in drawing order): 27" in you.words(SceneLayer.TIP)


def test_enter_opens_a_sheet_and_escape_closes_it(you):
    sit_down_to_move(you, early())
    board = keys.Board(you.match.state.to_move)
    for _step in range(80):
        if you.view.keyboard.ringed != board:
            you.press(Qt.Key.Key_I)
    you.press(Qt.Key.Key_Return)
    assert "Faction board" in you.words(SceneLayer.TIP)
    you.press(Qt.Key.Key_Escape)
    assert not you.words(SceneLayer.TIP)


def test_an_open_deck_closes_when_the_turn_passes(you):
    you.sit_down(early(), ["human"] * 4).click("Show my cards")
    you.click(Spot.FACTION_DECK)
    assert you.view.tooltips.is_pinned
    you.controller.perform(Play((m.Pass(),)))
    assert not you.words(SceneLayer.TIP)


def test_the_discards_open_in_the_timeline(you):
    you.window.begin(positions()["settlers-4-empires"].match())
    you.shortcut("Ctrl+T")
    you.click(Spot.DISCARDS)
    assert any(text.startswith("Discarded common cards") for text in you.words(SceneLayer.TIP))


# Points


def sum_of(group):
    return int(group.heading.split()[-2])


@pytest.mark.parametrize("name", [*ENDS, "settlers-3-empires"])
@pytest.mark.parametrize("has_history", [True, False])
def test_the_cards_points_add_up_to_the_score(name, has_history):
    state = positions()[name].match().state
    if not has_history:
        game = Settlers()
        state = game.restore(game.dump_content(state), game.dump_position(state), 1, state.rules)
    shown = overviews(state, None)
    for seat in range(state.players):
        groups = shown.points(seat).groups
        assert sum(map(sum_of, groups)) == projected_score(state.table, seat)
        assert all(sum_of(g) == sum(int(e.detail.split()[0]) for e in g.entries) for g in groups)
        assert not (has_history and unexplained_points(state.table, seat))
    if state.is_over:
        tally = SettlersPresenter(seats_for(state)).tally(state.view(None), [])
        assert tuple(sum(n for _name, n in own) for own in tally.earners) == tally.items[0][1]


def test_a_saved_game_still_knows_which_cards_scored(tmp_path):
    match = positions()["settlers-2-end"].match()
    save(match, path := tmp_path / "game.json")
    assert overviews(load(path).state, None).points(0) == overviews(match.state, None).points(0)


def test_points_go_to_the_ability_the_raze_field_or_the_deal_that_earned_them():
    trader = feature("trader", standing=do("deals_for_vp", vp=2))
    me = player(
        hand=[plain("ruin", raze="2 vp")], built=[trader], deals=[FORUM, LODGE], supply="sword"
    )
    state = after(position(me, player(passed=True)), "raze ruin.1", "pass")
    while not isinstance(state.table.agenda[-1].part, s.Trade):
        state.apply(state.legal_moves()[0])
    after(state, "choose food", "decline")
    assert [(e.card, e.by.value, e.points) for e in state.table.empires[0].earnings] == [
        ("ruin.1", "raze field", 2),
        ("forum.1", "deal", 1),
        ("trader.1", "ability", 2),
    ]


def test_the_score_pad_names_the_best_cards_and_a_column_shows_them_all(you):
    you.window.begin(positions()["settlers-4-end"].match())
    assert {"High Water", "22", "All the rest"} <= set(you.words(SceneLayer.NOTE))
    you.click(("column", 0))
    assert {"Red: 108 VP", "Abilities: 74 VP"} <= set(you.words(SceneLayer.TIP))


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.usefixtures("qapp", "each_language")
def test_the_fullest_pad_stays_on_the_table_and_cuts_no_cards_name(players):
    cards = sorted(names(early(), early().table.set_up.cards), key=len)[-4 * players :]
    earners = tuple([(name, 10) for name in cards[n::players]] * 2 for n in range(players))
    tally = Tally((("Points", (80,) * players),) * 4, "A remark of some length. " * 4, "", earners)
    pad = ScorePad(tally, seat_players(["human"] * players), [0], SettlersPresenter.panel_area, "")
    sprites = [*pad.filled_in(4), *pad.honours()]
    assert not illegible(sprites) | outside(sprites)


# What a choice is about


def props_of(state):
    presenter = SettlersPresenter(seats_for(state))
    return {prop.key: prop for prop in presenter.choice(state.view(state.to_move), None).props}


def signs(sprite):
    layers = [each.layer for each in prints(sprite.picture.group)]
    return [x.name.split("/")[-1] if isinstance(x, Art) else x.text for x in layers[1:]]


@pytest.mark.parametrize(
    ("kind", "card", "expected"),
    [
        (p.DealWithLocation, "lodge.1", ["deal", "food"]),
        (p.RazeForVp, "hut.1", ["sword"]),
        (p.CopyProduction, "farm.1", ["copy", "food"]),
        (p.Remove, "hut.7", ["vp", "−1"]),
        (s.GiveUpHouse, "hut.1", ["vp", "−1"]),
    ],
)
def test_a_lit_card_is_tagged_with_what_the_choice_is_about(qapp, kind, card, expected):
    assert signs(props_of(CASES[kind][0]())["choice tag", card]) == expected


@pytest.mark.parametrize("part", ["deal_with_location", "remove", "raze_for_vp", "copy_production"])
def test_on_a_full_table_each_answer_has_its_tag_and_no_tag_hides_another(qapp, part):
    state = after(
        crowded(tool=action("tool", do(part, **({"vp": 2} if "vp" in part else {})))),
        "activate tool.1",
    )
    tags = list(props_of(state).values())
    assert len(tags) == len(state.legal_moves())
    assert not illegible(tags) | outside(tags) | hidden(tags)


def test_a_deal_to_build_is_offered_as_a_whole_card(qapp):
    tool = action("tool", do("build_without_house", source="deal"))
    state = after(crowded(rows=(2,) * 6, deals=10, tool=tool), "activate tool.1")
    props, table = props_of(state), SettlersPresenter(seats_for(state)).lay_out(state.view(0), 0)
    panel = props[Spot.PANEL, "Choose"].bounds
    assert not [s.key for s in table if type(s.key) is keys.Card and s.bounds.intersects(panel)]
    assert all(props[move].bounds.height() > 220 for move in state.legal_moves())


def test_an_opponents_chip_says_what_they_hold(qapp):
    assert props_of(CASES[p.ForceDiscard][0]())[m.PickPlayer(1)].tip().text == "has 2 cards"
