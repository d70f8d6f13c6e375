"""The table shows every changed condition, and the form offers the solo levels."""

from itertools import combinations

import pytest

from boardgames import Match, new_game
from boardgames.games import GAMES
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.settlers import keys, places
from boardgames.ui.settlers.layout import table_sprites
from boardgames.ui.settlers.options import SettlersOptions
from boardgames.ui.settlers.screen_reader import SettlersDescription
from boardgames.ui.settlers.tooltips import expected_production
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.sprite import printed_on
from tests.settlers.test_conditions import EVERYTHING, TOLL, VALE, draft, solo

pytestmark = pytest.mark.usefixtures("qapp")


def sprites_of(state):
    return {sprite.key: sprite for sprite in table_sprites(state.view(0), Match(state).seats, 0)}


@pytest.mark.parametrize("count", [1, 13, 26])
def test_each_lasting_effect_has_a_plaque_of_its_own_beside_the_empire(count):
    effects = [VALE | {"id": f"vale-{n}"} for n in range(count)]
    sprites = sprites_of(solo(seats=[{"lasting": effects}]))
    plaques = [sprites[keys.Card(f"lasting:vale-{n}")] for n in range(count)]
    areas = [plaque.bounds.adjusted(1, 1, -1, -1) for plaque in plaques]
    assert all(places.EMPIRE.contains(area) for area in areas)
    assert min(plaque.bounds.height() for plaque in plaques) >= 36
    areas.append(sprites[keys.Board(0)].bounds)
    assert not any(one.intersects(other) for one, other in combinations(areas, 2))
    assert plaques[0].tip().picture is not None


def test_the_other_conditions_are_told_on_the_table_and_in_words():
    state = solo(**EVERYTHING)
    sprites = sprites_of(state)
    assert "The game begins in round 4." in sprites["conditions"].tip().text
    assert "3 cards and 3 attacks a round, and a head start of 3" in sprites["level"].tip().text
    groups = SettlersDescription(state.view(0), Match(state).seats, ()).sections()
    said = " ".join(f"{fact.text} {fact.detail}" for group in groups for fact in group.facts)
    for words in ("begins in round 4", "Upkeep: 1 stone and 1 gold a round.", "3 attacks"):
        assert words in said
    assert "conditions" not in sprites_of(new_game("settlers", 1, 1))


def test_the_forecast_counts_gifts_and_upkeep():
    table = solo(seats=[{"lasting": [VALE, TOLL]}]).table
    assert expected_production(table, 0) == ("wood", "food", "food", "worker", "sword")


def test_the_form_passes_a_rival_on_only_for_a_solo_game(qapp):
    options = SettlersOptions(GAMES["settlers"], Renderer(qapp), qapp)
    assert "rival" not in options.for_game(1)
    options.rivals["warlord"].click()
    assert options.for_game(1)["rival"] == "warlord"
    assert "rival" not in options.for_game(2)
    options.renderer.deleteLater()
    options.deleteLater()


@pytest.mark.parametrize(
    ("card", "players", "is_marked"),
    [
        ("crow-perch", 1, True),
        ("wolf-keel", 1, True),
        ("pony-pen", 1, False),
        ("wolf-keel", 2, False),
    ],
)
def test_a_card_that_needs_opponents_is_marked_in_a_solo_game(card, players, is_marked):
    factions, seats = ["barbarians", "romans"][:players], [{"hand": [card]}, {}][:players]
    state = new_game("settlers", players, 5, factions=factions, conditions={"seats": seats})
    sprite = sprites_of(state)[keys.Card(f"{card}.1")]
    assert ("No effect solo" in printed_on(sprite)) == is_marked
    assert ("does nothing in a solo game" in sprite.tip().text) == is_marked


def test_a_solo_game_says_what_the_opponents_deals_are():
    sprites = sprites_of(solo("egyptians", seats=[{"hand": ["linen-fair"]}]))
    assert "attack line" in sprites[keys.Card("linen-fair.1")].tip().text


def test_a_lifted_shield_does_not_dim_the_lasting_effects(you):
    match = Match(solo(seats=[{"lasting": [VALE], "locations": ["hearth-row"]}]))
    draft(match)
    you.sit_down(match.state)
    you.lift(keys.Spot.SHIELD)
    veiled = [key[1] for key in you.sprites(SceneLayer.HIGHLIGHTS) if key[0] == "veil"]
    assert veiled == []
