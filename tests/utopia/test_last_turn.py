"""The exact search of a last turn finds what trying every legal move finds."""

import random
from operator import ge

import pytest

from boardgames import new_game
from boardgames.bots.coach import suggest, weigh
from boardgames.core.endings import VICTORY
from boardgames.utopia import moves as m
from boardgames.utopia.ai.ending import LastTurn
from boardgames.utopia.ai.ending_options import PrinceSearch
from boardgames.utopia.map_choice import map_choices
from boardgames.utopia.material import PEOPLES, Monument, People, hand_of
from boardgames.utopia.table import Step
from tests.utopia.positions import position

PLENTY = 10**7


def small_ending(seed, cards=3):
    """A close game's last turn on any map, often with a wonder or a monument within reach."""
    rng = random.Random(seed)
    players, end = rng.choice([2, 2, 3, 4]), rng.choice([50, 50, 30])
    options = {"map": rng.choice(map_choices()[:-1]), "end_score": end}
    state = new_game("utopia", players, seed, rng.choice(["quick", "full"]), **options)
    table, seat = state.table, state.to_move
    board, few = table.board, rng.sample(PEOPLES, rng.choice([1, 2, 3]))
    table.step, table.waiting, table.round = Step.PLAY, (), 4
    table.acted = tuple(n for n in range(players) if n != seat)
    for district in rng.sample(sorted(board.districts), rng.choice([0, 3, 6, 7])):
        owner = rng.choice([seat, rng.randrange(players)])
        table.monuments[district] = Monument(owner, rng.choice([*few, rng.choice(PEOPLES)]))
    for island in rng.sample(board.islands, rng.randint(0, 1)):
        table.wonders[island] = rng.randrange(players)
    centre = rng.choice(sorted(board.districts))
    for people in [*PEOPLES * (seed % 3 == 0), *rng.choices(few, k=rng.randint(1, 4))]:
        table.place_princes(seat, people, rng.choice([centre] * 4 + [*board.routes[centre]]))
    for n in rng.sample(range(players), players):
        target = end + rng.randint(-4, 3) - 4 * (n == seat)
        table.award(n, max(target - table.income(n), 1), None)
    table.privileges[seat] = rng.choice([0, 0, 1, 2]) if cards < 4 and seed % 3 else seed % 2
    state.hands[seat] = hand_of(*rng.choices(few, k=cards - table.privileges[seat] // 2))
    return state


def result_of(state, seat):
    table = state.table
    rival = max(score for n, score in enumerate(table.scores) if n != seat)
    win = VICTORY * (seat in state.winners) if state.is_over else VICTORY / 2
    return win, table.scores[seat], -rival / 1024


def by_brute_force(start):
    seat, results, seen, waiting = start.to_move, set(), set(), [start]
    while waiting:
        state = waiting.pop()
        for move in state.legal_moves():
            after = state.copy()
            after.apply(move)
            t = after.table
            if t.step not in (Step.PLAY, Step.DISCARD_DOWN):
                results.add(result_of(after, seat))
                continue
            key = (
                (*t.princes[seat].values(), *after.hands[seat].values(), t.privileges[seat]),
                (*t.scores, *t.standing, *t.scale, frozenset(t.monuments.items()), *t.wonders),
                (t.step, len(t.turned), t.turned_into, t.unpaid_wonder, t.unpaid_peoples),
            )
            if key not in seen:
                seen.add(key)
                waiting.append(after)
    return max(results)


def played(state, moves):
    state = state.copy()
    for move in moves:
        assert move in state.legal_moves()
        state.apply(move)
    return state


def check_against_brute_force(state):
    solution = LastTurn(state).solve(PLENTY, ())
    end = played(state, solution.moves)
    assert result_of(end, state.to_move) == solution.rank == by_brute_force(state)
    assert solution.is_proved == end.is_over
    return solution


@pytest.mark.parametrize("seed", range(18))
def test_the_search_agrees_with_brute_force(seed):
    state = small_ending(seed, cards=2 if seed % 3 == 0 else 3)
    moves = check_against_brute_force(state).moves
    # A hint may be asked for in the middle of a privilege or of a wonder.
    for made in range(1, len(moves)):
        if (later := played(state, moves[:made])).mid_action:
            check_against_brute_force(later)


class Unpruned(PrinceSearch):
    def _cards_to_score(self, monuments, wonders):
        return dict.fromkeys(self._board.districts, 0)


def options_by(kind, table, people, cards):
    options = kind(table, people, table.board.islands[:1]).options(cards, PLENTY)
    found = {option[:4] for option in options}
    # Within one number of cards, the order decides whether an option that is outdone is listed.
    return {
        (n, gains, *built)
        for n, gains, *built in found
        if not any(
            other == built and k == n and more != gains and all(map(ge, more, gains))
            for k, more, *other in found
        )
    }


@pytest.mark.parametrize("seed", range(6))
def test_longer_walks_are_left_out_only_if_they_lead_to_nothing(seed):
    table, rng = small_ending(seed).table, random.Random(seed)
    people = rng.choice(PEOPLES)
    places = rng.choices(sorted(table.board.districts), k=rng.randint(1, 3))
    table.princes[table.to_move][people] = tuple(sorted(places))
    assert options_by(PrinceSearch, table, people, 5) == options_by(Unpruned, table, people, 5)


def last_of_three(**changes):
    """Seat 0 has the game's last turn, and one card. Seat 1 will end with 55 points."""
    return position(
        acted=(1, 2),
        privileges={0: 0},
        **{"hands": {0: "greek"}, "monuments": {"amber": (1, "maya")}, **changes},
    )


def test_a_win_comes_before_points():
    monuments = {"amber": (1, "maya"), "forge": (2, "persian")}
    state = last_of_three(
        scores=[55, 50, 0],
        standing=[0, 1, 2],
        hands={0: "persian"},
        monuments=monuments,
        princes={0: {"forge": "persian"}},
    )
    assert suggest(state.view(0)).plan.this_turn[0] == m.Recall(People.PERSIAN, "forge")
    state = last_of_three(
        scores=[50, 50, 0],
        hands={0: "maya maya"},
        monuments={"amber": (1, "maya"), "reeds": (1, "maya"), "forge": (0, "greek")},
        princes={0: {"amber": "maya maya"}},
    )
    plan = suggest(state.view(0)).plan
    assert plan.is_proved
    assert plan.this_turn == [m.Disgrace(People.MAYA), m.EndTurn()]
    assert played(state, plan.this_turn).winners == [0]
    assert weigh(state.view(0), m.Recall(People.MAYA, "amber"))[1] == VICTORY


def test_the_review_counts_the_real_points_that_a_move_gives_away():
    state = last_of_three(
        scores=[10, 50, 0], hands={0: "maya maya"}, princes={0: {"amber": "maya maya"}}
    )
    costs = {str(move): weigh(state.view(0), move)[1] for move in state.legal_moves()}
    assert costs["recall maya from amber"] == 0
    assert costs["add maya at monument in amber"] == 2
    assert costs["end turn"] == costs["disgrace maya"] == 4


def test_a_search_that_runs_out_of_budget_proves_nothing_and_keeps_the_known_line():
    state = small_ending(1, cards=5)
    best = LastTurn(state).solve(PLENTY, ())
    hurried = LastTurn(state).solve(1, best.moves)
    assert best.is_proved
    assert (hurried.rank, hurried.is_proved) == (best.rank, False)


def test_nothing_is_proved_while_a_rival_is_still_to_play_or_the_game_goes_on():
    early = position(scores=[10, 50, 0], acted=(1,), hands={0: "maya", 2: "greek"})
    assert not suggest(early.view(0)).plan.is_proved
    assert not suggest(last_of_three(scores=[10, 40, 0]).view(0)).plan.is_proved


def test_it_keeps_the_game_going_rather_than_lose_it_with_more_points():
    state = last_of_three(
        scores=[10, 45, 0], hands={0: "maya maya"}, princes={0: {"amber": "maya maya"}}
    )
    plan = suggest(state.view(0)).plan
    assert not played(state, plan.this_turn).is_over
    assert not plan.is_proved
