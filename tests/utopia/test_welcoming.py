"""Phase 1: the guests on the ships."""

from collections import Counter

from boardgames.utopia.table import Step
from tests.utopia.playing import (
    districts_of,
    end_turns,
    legal,
    match_at,
    play,
    refusal,
    targets,
    welcome_any,
    welcoming,
)
from tests.utopia.positions import guests, princes_of

NO_MAYA_LEFT = {
    0: {"reeds": "maya maya", "vines": "maya maya", "mills": "maya maya", "kites": "maya maya"}
}


def test_a_guest_is_welcomed_to_any_district_of_its_island():
    match = welcoming(waiting="maya@fire greek@wind")
    assert targets(match, "welcome maya") == districts_of("fire")
    assert targets(match, "welcome greek") == districts_of("wind")
    assert not legal(match, "welcome persian")


def test_welcoming_places_a_prince_and_takes_one_guest_off_the_ship():
    match = welcoming(waiting="maya@fire maya@fire greek@wind")
    play(match, "welcome maya to amber")
    assert princes_of(match.state, 0) == {"amber": "maya"}
    assert Counter(match.state.table.waiting) == Counter(guests("maya@fire greek@wind"))


def test_a_guest_cannot_be_led_to_another_island():
    reason = refusal(welcoming(waiting="maya@fire"), "welcome maya to reeds")
    assert reason == "The ship of the Water island does not carry a Maya guest."


def test_the_turn_ends_by_itself_when_nothing_can_be_built():
    match = welcoming()
    welcome_any(match)
    assert match.state.to_move == 1


def test_a_turn_has_one_guest_even_if_it_goes_on_for_building():
    match = welcoming(waiting="maya@fire greek@wind", princes={0: {"amber": "maya maya"}})
    play(match, "welcome maya to amber")
    assert legal(match) == {"build maya monument in amber", "end turn"}


def test_welcoming_to_a_rivals_monument_pays_nothing():
    match = welcoming(waiting="maya@fire greek@wind", monuments={"amber": (1, "maya")})
    play(match, "welcome maya to amber")
    assert match.state.scores == [0, 0, 0]


def test_a_guest_needs_a_prince_from_the_supply():
    match = welcoming(waiting="maya@fire greek@wind", princes=NO_MAYA_LEFT)
    reason = refusal(match, "welcome maya to amber")
    assert reason == "You need a Maya prince, but all of yours are on the board."


def test_a_player_who_can_serve_a_guest_may_not_pick_another():
    match = welcoming(waiting="maya@fire greek@wind", princes=NO_MAYA_LEFT)
    reason = refusal(match, "dismiss maya from fire")
    assert reason == "You have a prince for one of the waiting guests, so you must welcome one."


def test_a_player_who_can_serve_no_guest_picks_one_and_places_nothing():
    match = welcoming(waiting="maya@fire maya@wind", princes=NO_MAYA_LEFT)
    assert targets(match, "dismiss maya") == {"fire", "wind"}
    assert refusal(match, "dismiss maya from earth") == "That guest is not on any ship."
    play(match, "dismiss maya from wind")
    assert princes_of(match.state, 0) == NO_MAYA_LEFT[0]
    assert match.state.table.waiting == guests("maya@fire")
    assert match.state.to_move == 1


def test_building_first_frees_princes_for_a_guest():
    match = welcoming(waiting="maya@fire", princes={0: {"reeds": "maya " * 8}})
    play(match, "build maya monument in reeds")
    assert legal(match, "welcome maya")
    assert not legal(match, "dismiss")


def test_all_guests_go_back_into_the_bag_served_or_not():
    match = welcoming(waiting="maya@fire", princes=NO_MAYA_LEFT)
    play(match, "dismiss maya from fire")
    assert match.state.table.step is Step.DISCARD
    assert len(match.state.bag) == 40


def test_every_round_draws_three_guests_per_player_afresh():
    arrivals = set()
    for seed in range(5):
        match = match_at(players=4, seed=seed, next_guests="maya@fire maya@fire")
        end_turns(match)
        assert len(match.state.table.waiting) == 12
        arrivals.add(match.state.table.waiting.count(*guests("maya@fire")))
    assert arrivals != {2}
