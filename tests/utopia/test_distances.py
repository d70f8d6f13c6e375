"""The cards that the evaluator thinks a monument takes, against trying the rules' moves."""

import pytest

from boardgames import new_game
from boardgames.core.rng import Rng
from boardgames.utopia import moves as m
from boardgames.utopia.ai import encoder
from boardgames.utopia.ai.city import city_of
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import People
from boardgames.utopia.table import Step
from tests.utopia.positions import position

MOST_CARDS = 3


def cards_by_trial(state):
    """The fewest Maya cards after which a monument can be built, or one more than there are."""
    frontier, seen, fewest = [(state, 0)], {}, MOST_CARDS + 1
    for here, spent in frontier:
        if buildings(here.table):
            fewest = min(fewest, spent)
        for move in here.legal_moves() if spent + 1 < fewest else ():
            if isinstance(move, m.MovePrinces | m.AddAtMonument | m.AddAnywhere):
                after, price = here.copy(), spent + move.cost
                after.apply(move)
                if seen.get(places := after.table.princes[0][People.MAYA], 9) > price:
                    seen[places] = price
                    frontier.append((after, price))
    return fewest


@pytest.mark.parametrize("seed", range(24))
def test_the_atlas_counts_the_cards_to_a_monument(seed):
    rng, fire = Rng.seeded(seed), ["embers", "forge", "kilns", "amber", "bazaar", "basalt"]
    places = [rng.choice([*fire, "vines", "lagoon"]) for _ in range(1 + seed % 4)]
    state = position(
        rules=("quick", "full")[seed % 2],
        hands={0: "maya " * MOST_CARDS},
        privileges={0: 0},
        princes={0: {place: "maya " * places.count(place) for place in places}},
        monuments={rng.choice(fire): (1, "greek"), rng.choice(fire): (1, "maya")},
    )
    context = city_of(state.table).contexts[0][People.MAYA]
    counted = context.placement(state.table.princes[0][People.MAYA]).monument.cards
    assert min(counted, MOST_CARDS + 1) == cards_by_trial(state)


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_turns_to_come_are_those_that_follow(players):
    """Turns are counted rightly also just as one ends, before the next player is named."""
    state, rng, forecasts = new_game("utopia", players, seed=3), Rng.seeded(3), []

    def forecast():
        is_owed = any(encoder.extra_guests(state.table))
        forecasts.append(encoder.guests_to_come(state.table, one_is_owed=is_owed))

    while state.round < 6:
        table, round_ = state.table, state.round
        if table.phase == 1:
            forecast()
        moves = state.legal_moves()
        move = m.DrawSurprise() if m.DrawSurprise() in moves else rng.choice(moves)
        takes_a_turn = isinstance(move, m.Welcome | m.Dismiss | m.DrawSurprise)
        if takes_a_turn and table.step is Step.WELCOME and table.named_by is None:
            for left in forecasts:
                left[state.to_move] -= 1
        for event in state.unfold(move):
            if event.ends_turn and table.phase == 1:
                forecast()
        if state.round != round_:
            assert {left for by_seat in forecasts for left in by_seat} == {0}
            forecasts.clear()
