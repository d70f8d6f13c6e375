"""Changed conditions, and the solo levels that are made of them."""

import pickle

import pytest

from boardgames import Match, new_game
from boardgames.core.errors import BadInput
from boardgames.core.rng import Rng
from boardgames.games import GAMES
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers.conditions import RIVALS
from boardgames.settlers.goods import parse_goods
from boardgames.settlers.rounds import faction_locations, projected_score, upkeep_paid
from boardgames.settlers.save import dump_position, restore_position
from tests.settlers.playing import draft, legal, of_kind, pass_round, play, refusal, restored, told

SETTLERS = GAMES["settlers"]


def gain(goods):
    return [{"do": "gain", "goods": goods}]


VALE = {"id": "vale", "name": "Vale", "kind": "production", "effect": gain("2 food")}
TOLL = {"id": "toll", "name": "Toll", "kind": "feature", "upkeep": "gold, stone"}
FAIR = {"id": "fair", "name": "Fair", "kind": "action", "pay": "worker", "effect": gain("3 vp")}
GUILD = {"id": "guild", "name": "Guild", "kind": "feature", "when": {"on": "deal"}}
GUILD |= {"effect": gain("vp"), "bonus": gain("resource")}
CARDS = new_game("settlers", 1, 1).table.set_up.card_set
COMMON, ROMAN = (CARDS.cards[CARDS.decks[deck][0]].design for deck in ("common", "romans"))
EVERYTHING = {
    "round": 4,
    "rival": {"head_start": 3, "cards": 3, "attacks": 3},
    "seats": [
        {
            "score": 7,
            "goods": "2 wood, faction_card",
            "locations": [COMMON.id],
            "foundations": 1,
            "deals": [ROMAN.id],
            "hand": [ROMAN.id],
            "deck": [ROMAN.id],
            "lasting": [VALE, TOLL, FAIR, GUILD],
        }
    ],
}


def solo(faction="romans", **conditions):
    return new_game("settlers", 1, 5, factions=[faction], conditions=conditions)


def with_effects(*effects, faction="romans"):
    match = Match(solo(faction, seats=[{"lasting": effects}]))
    return match, draft(match)


def test_a_game_begins_with_what_its_conditions_give():
    state = solo(**EVERYTHING)
    table, empire = state.table, state.table.empires[0]
    assert (state.round, state.scores, len(table.collection), len(table.offer)) == (4, [7], 3, 5)
    assert (empire.supply["wood"], len(empire.foundations), len(state.hands[0])) == (2, 1, 7)
    assert empire.owned() == [f"{COMMON.id}.1"]
    assert (empire.deals[0].card, state.hands[0][0]) == (f"{ROMAN.id}.1", f"{ROMAN.id}.2")
    assert len(table.set_up.decks["romans"]) == 31


def test_no_conditions_give_the_usual_game():
    usual = new_game("settlers", 1, 5)
    assert new_game("settlers", 1, 5, conditions={"round": 1}, rival="Raider") == usual
    assert (SETTLERS.save_format(usual), SETTLERS.house_rules(usual, ["Ann"])) == (2, [])
    assert "conditions" not in dump_position(usual)


def test_every_position_of_a_changed_game_is_stored_and_valued():
    state, rng = solo(**EVERYTHING), Rng(1)
    assert SETTLERS.save_format(state) == 3
    assert pickle.loads(pickle.dumps(state)) == state
    while not state.is_over:
        assert restored(state) == state
        assert 0 <= SETTLERS.winning_chances(state.view(None))[0] <= 1
        state.apply(rng.choice(state.legal_moves()))
    assert restored(state) == state


def test_a_lasting_effect_produces_and_its_upkeep_is_paid_afterwards():
    match, events = with_effects(VALE, TOLL)
    assert told(match, events)[-3:-1] == [
        "Ann gains 2 food from Vale.",
        "Ann pays 1 stone and 1 worker in upkeep.",
    ]


@pytest.mark.parametrize(
    ("held", "paid"),
    [({"food": 2}, "2 food"), ({"food": 1, "worker": 3}, "food, worker"), ({"gold": 1}, "")],
)
def test_a_worker_stands_in_for_upkeep_that_is_lacking(held, paid):
    assert upkeep_paid(parse_goods("2 food"), held) == parse_goods(paid)


def test_a_bonus_comes_in_the_first_production_only_and_a_feature_fires():
    match, _events = with_effects(GUILD)
    play(match, "choose food")
    play(match, min(legal(match, "deal")))
    assert match.state.scores == [1]
    pass_round(match)
    draft(match)
    assert "choose food" not in legal(match)


def test_a_lasting_action_is_used_once_a_round():
    match, _events = with_effects(FAIR)
    play(match, "activate lasting:fair")
    assert (match.state.scores, legal(match, "activate")) == ([3], set())
    pass_round(match)
    draft(match)
    assert legal(match, "activate") == {"activate lasting:fair"}


def test_a_lasting_effect_is_no_house_needs_no_guard_and_scores_nothing():
    match, _events = with_effects(VALE, faction="japanese")
    table = match.state.table
    assert not table.empires[0].has_houses(1)
    assert (faction_locations(table, 0), projected_score(table, 0)) == (0, 0)
    for guard in (m.PutShield, m.PutSamurai):
        assert "needs no guard" in refusal(match, guard("lasting:vale"))


def test_an_opponent_cannot_reach_a_lasting_effect():
    state = new_game("settlers", 2, 5, conditions={"seats": [{"lasting": [FAIR]}]})
    assert state.table.opposing_locations(1) == []


@pytest.mark.parametrize("level", RIVALS)
def test_the_rival_drafts_and_attacks_as_its_level_says(level):
    match, rival = Match(new_game("settlers", 1, 5, rival=level)), RIVALS[level]
    assert len(of_kind(e.RivalDrafted, draft(match))) == rival.cards
    assert len(of_kind(e.AttackRevealed, pass_round(match))) == rival.attacks
    assert len(match.state.table.collection) == rival.head_start + rival.cards
    assert SETTLERS.variants(match.state) == (() if level == "raider" else (level,))


def test_a_stronger_rival_lowers_the_chances():
    views = [new_game("settlers", 1, 5, rival=level).view(None) for level in RIVALS]
    first, second, third = (SETTLERS.winning_chances(view)[0] for view in views)
    assert first > second + 0.15 > third + 0.3


def test_the_conditions_are_put_into_words():
    seat = {"score": 5, "lasting": [TOLL, VALE | {"origin": "province"}]}
    changed = {"round": 2, "rival": {"attacks": 1}, "seats": [seat]}
    assert SETTLERS.house_rules(solo(**changed), ["Ann"]) == [
        "The game begins in round 2",
        "Start of Ann: 5 VP",
        "Toll (Upkeep: 1 stone and 1 gold a round)",
        "Provinces and advances: Vale",
        "The rival (2 cards and 1 attack a round)",
    ]


def test_a_shorter_game_earns_no_title():
    ending, views = e.GameEnded((0,), 22), [solo(round=n).view(0) for n in (1, 3)]
    whole, short = (SETTLERS.describe_event(ending, view, ["Ann"]) for view in views)
    assert ("Commoner" in whole, short) == (True, "Ann wins with 22 VP.")


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (1, {"rival": "king"}, "no rival called 'king'"),
        (2, {"rival": "raider"}, "Only a solo game"),
        (2, {"conditions": {"rival": {"cards": 3}}}, "Only a solo game"),
        (1, {"rival": "warlord", "conditions": {"rival": {"cards": 1}}}, "not both"),
        (1, {"conditions": "hard"}, "cannot be used"),
        (1, {"conditions": {"round": 6}}, "round"),
        (1, {"conditions": {"rival": {"atacks": 1}}}, "atacks"),
        (1, {"conditions": {"seats": [{}, {}]}}, "more seats"),
        (1, {"conditions": {"seats": [{"locations": ["castle"]}]}}, "No card called 'castle'"),
        (1, {"conditions": {"seats": [{"deck": [COMMON.id]}]}}, "has no card called"),
        (1, {"conditions": {"seats": [{"lasting": [VALE, VALE]}]}}, "used twice"),
        (1, {"conditions": {"seats": [{"lasting": [VALE | {"raze": "wood"}]}]}}, "has none"),
    ],
)
def test_bad_conditions_are_refused_with_their_cause(players, options, cause):
    with pytest.raises(BadInput, match=cause):
        new_game("settlers", players, 5, **options)


@pytest.mark.parametrize("change", [{"round": 5}, {"seats": []}])
def test_a_position_that_contradicts_its_conditions_is_refused(change):
    state = solo(**EVERYTHING)
    stored = dump_position(state)
    stored["conditions"] |= change
    with pytest.raises(BadInput, match="does not fit the changed conditions"):
        restore_position(state.table.set_up.card_set, stored, 5, "quick")
