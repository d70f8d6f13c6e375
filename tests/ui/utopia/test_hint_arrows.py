"""Arrows and rings leave in view what they are about."""

import pytest

from boardgames.core.seats import seat_players
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.table.advice import drawn_marks
from boardgames.ui.table.hint_marks import NOW, HintMark
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.places import places_for
from boardgames.ui.utopia.presenter import UtopiaPresenter
from boardgames.utopia import moves as m
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import People
from tests.lessons.following import lesson_at, step_with
from tests.ui.legibility import hidden
from tests.utopia.positions import position

pytestmark = pytest.mark.usefixtures("qapp")

DISTRICTS = [district.id for district in standard_map().districts]


def pointing(state, move):
    presenter, view = UtopiaPresenter(seat_players(["human"] * state.players)), state.view(0)
    shown = {sprite.key: sprite for sprite in presenter.lay_out(view, 0)}
    return presenter, shown, presenter.pointer(view, move, shown)


def test_an_arrow_ends_in_its_district_beside_the_prince_who_stands_there():
    for district in DISTRICTS:
        state = position(players=3, princes={0: {district: "greek"}})
        _presenter, shown, pointer = pointing(state, m.AddAnywhere(People.GREEK, district))
        end = centre_of(pointer.target)
        assert places_for(standard_map()).district_at(end) == district
        assert not shown[keys.Princes(0, People.GREEK, district)].covers(end)


@pytest.mark.usefixtures("each_language")
def test_a_ring_passes_beneath_the_districts_names():
    for district in DISTRICTS:
        move = m.BuildMonument(People.GREEK, district)
        presenter, shown, pointer = pointing(position(players=3), move)
        drawn, _sights = drawn_marks([HintMark(pointer, "2", NOW)], presenter, shown)
        marks = {sprite.key: sprite for sprite in drawn}
        names = [marks.get(("name", key), shown[key]) for key in map(keys.District, DISTRICTS)]
        assert not hidden(names, [marks["arrow", 0]])


def test_after_a_privilege_the_arrow_begins_at_its_card():
    state = lesson_at("utopia", step_with("utopia", "add chinese")).state
    _presenter, shown, pointer = pointing(state, m.AddAnywhere(People.CHINESE, "heath"))
    assert shown[keys.Cards(People.CHINESE)].bounds.contains(pointer.origin)
