"""Each unbuilt wonder's site shows and says who has which peoples on its island."""

from dataclasses import replace
from itertools import product

import pytest

from boardgames.core.seats import seat_players
from boardgames.ui.render.picture import Art
from boardgames.ui.table.sprite import printed_on
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import Island
from tests.ui.legibility import hidden, illegible, prints
from tests.utopia.positions import ALL_FIVE, position

pytestmark = pytest.mark.usefixtures("qapp")

PRINCES = {
    0: {"amber": "greek greek greek", "reeds": "maya persian"},
    1: {"kilns": "maya greek", "forge": "chinese greek"},
}
CHART = keys.Chart(Island.FIRE)


def presenter(state):
    return UtopiaPresenter(seat_players(["human"] * state.players))


def sprites(state):
    return {sprite.key: sprite for sprite in presenter(state).lay_out(state.view(None), 0)}


def symbols(sprite):
    layers = (piece.layer for piece in prints(sprite.picture.group))
    return " ".join(layer.name.split("-")[-1] for layer in layers if isinstance(layer, Art))


def test_the_chart_counts_each_people_once_and_puts_the_nearest_player_first():
    chart = sprites(position(princes=PRINCES))[CHART]
    assert symbols(chart) == "blue maya chinese greek red greek"
    assert printed_on(chart) == "3 1"


def test_the_tooltip_and_the_position_in_words_say_the_same():
    state = position(princes=PRINCES)
    lines = [
        "Blue has 3 of the 5 peoples here: Maya, Chinese and Greeks. "
        "Missing: Persians and Egyptians.",
        "Red has 1 of the 5 peoples here: Greeks.",
    ]
    assert sprites(state)[keys.Site(Island.FIRE)].tip().text.splitlines()[:2] == lines
    sections = {s.title: s.facts for s in presenter(state).describe(state.view(None)).sections()}
    assert [fact.text for fact in sections["The Fire island"][1:3]] == lines


def test_the_chart_is_the_same_whoever_looks_and_whatever_the_hands_are():
    state = position(princes=PRINCES, hands={0: "maya", 1: "persian egyptian"})
    chart = sprites(position(princes=PRINCES))[CHART]
    assert all(chart in presenter(state).lay_out(state.view(seat), seat) for seat in range(3))


def test_a_built_wonder_has_no_chart():
    assert CHART not in sprites(position(princes=PRINCES, wonders={"fire": 2}))


def test_a_player_without_a_base_is_not_in_the_race():
    districts = [district.id for district in standard_map().districts[:8]]
    monuments = {d: (1, ("maya", "greek")[n % 2]) for n, d in enumerate(districts)}
    assert symbols(sprites(position(princes=PRINCES, monuments=monuments))[CHART]) == "red greek"


@pytest.mark.parametrize("island", Island)
@pytest.mark.usefixtures("each_language")
def test_the_fullest_chart_neither_hides_nor_is_hidden_by_a_crowded_island(island):
    districts = [d.id for d in standard_map().districts if d.island is island]
    princes = {seat: dict.fromkeys(districts, "") for seat in range(5)}
    for n, (seat, people) in enumerate(product(range(5), ALL_FIVE.split() * 2)):
        princes[seat][districts[n % len(districts)]] += f" {people}"
    shown = sprites(position(players=5, princes=princes))
    assert not illegible(shown.values())
    assert not hidden([replace(sprite, fan=None) for sprite in shown.values()])
    chart = shown[keys.Chart(island)].bounds
    figures = [sprite for key, sprite in shown.items() if isinstance(key, keys.Princes)]
    assert not [s.key for s in figures if chart.contains(s.at[0], s.at[1] - 30)]
