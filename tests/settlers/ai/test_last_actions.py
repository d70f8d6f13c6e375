"""The exact search of the last actions finds what trying every legal move finds."""

import random
from itertools import islice, permutations
from statistics import fmean

import pytest

from boardgames import new_game
from boardgames.core.endings import VICTORY
from boardgames.games import find_game
from boardgames.settlers import moves as m
from boardgames.settlers.ai.ending import LastActions
from boardgames.settlers.ai.ending_moves import Reach
from boardgames.settlers.events import DeckReshuffled
from boardgames.settlers.goods import HELD
from boardgames.settlers.parts import Hoard, Tuck
from boardgames.settlers.rounds import projected_score
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ATTACK, ATTACK_CARDS, BARE, ROUNDS, Deal, DealKind
from tests.settlers.packs.test_random_packs import FACTIONS, Author, write_pack

PLENTY = 10**6


class CannotTell(Exception):
    pass


def game_for(seed, folder):
    """A game with a random pack, or with the standard cards and the expansion."""
    author, players = Author(seed), (2, 2, 1, 3, 2)[seed % 5]
    options = {"packs": list(find_game("settlers").expansions)}
    if seed % 2:
        options = {"packs": [write_pack(folder, author.pack())], "factions": FACTIONS[:players]}
    return new_game("settlers", players, seed, author.choice(["quick", "full"]), **options)


def is_tricky(card):
    """Return whether a card bears on the moves and positions that the search may leave out."""
    design = card.design
    watches = design.when and (design.has_price or design.when.on != "build")
    hoards = isinstance(design.standing, Hoard | Tuck)
    return bool(watches or hoards or card.counts or not card.only_gains or "gold" in design.pay)


def small_ending(game, seed, goods=5):
    """Deal a few cards and goods to a seat whose rivals have passed, in a close game."""
    state, rng = game.copy(), random.Random(seed)
    while state.table.phase is not Phase.ACTIONS or state.table.agenda:
        state.apply(rng.choice(state.legal_moves()))
    table, seat = state.table, state.to_move
    table.round, own = ROUNDS, table.empires[seat]

    def drawn(n, count):
        for deck in rng.choices(["common", table.set_up.factions[n]], k=count):
            pile = rng.sample(state.decks[deck], len(state.decks[deck]))
            if rng.random() < 0.6:
                pile.sort(key=lambda card: is_tricky(table.set_up.cards[card]))
            state.decks[deck] = tuple(pile)
            yield from state.decks[deck][-1:]
            state.decks[deck] = state.decks[deck][:-1]

    for n in table.set_up.seats:
        table.empires[n].passed = n != seat
        for card in drawn(n, rng.randint(1, 4)):
            table.empires[n].add_location(card, BARE)
    for card in drawn(seat, rng.randint(0, 3)):
        if good := table.set_up.cards[card].deal:
            own.deals += (Deal(card, good),)
        else:
            own.foundations += (card,)
    table.discard(*state.hands[seat])
    state.hands[seat] = tuple(drawn(seat, rng.randint(1, 3)))
    own.supply, own.has_shield = dict.fromkeys(HELD, 0), rng.random() < 0.1
    for good in rng.choices([*HELD, "worker", "worker"], k=rng.randint(2, goods)):
        own.supply[good] += 1
    own.score = 20
    for rival in set(table.set_up.seats) - {seat}:
        lead = projected_score(table, seat) - projected_score(table, rival)
        table.empires[rival].score += lead + rng.randint(0, 4)
        table.empires[rival].supply = dict.fromkeys(HELD, 0) | {"wood": rng.randint(0, 3)}
    if table.set_up.is_solo:
        unseen = state.decks[ATTACK]
        state.decks[ATTACK] = unseen[:3]
        table.discard(*unseen[8:])
        line = (Deal(card, ATTACK_CARDS[card], DealKind.ATTACK) for card in unseen[3:8])
        table.empires[1].deals += tuple(line)
    return state


def after(state, move):
    state = state.copy()
    state.apply(move)
    return state


def best_end(state, seat):
    if state.is_over:
        return VICTORY * state.win_shares[seat], state.scores[seat]
    return max(best_end(after(state, move), seat) for move in state.legal_moves())


def result_of_passing(state, seat):
    ends = []
    for order in permutations(state.decks.get(ATTACK, ())):
        world = state.copy()
        world.decks[ATTACK] = order
        ends.append(best_end(after(world, m.PASS), seat))
    return tuple(round(fmean(column), 6) for column in zip(*ends, strict=True))


def by_brute_force(start, most):
    """Try every move but those that need to know a drawn card. Rivals take their first option."""
    seat, known = start.to_move, Reach.seen_by(start, start.to_move)
    results, seen, waiting = set(), set(), [start]
    while waiting:
        state = waiting.pop()
        for move in state.legal_moves()[: None if state.to_move == seat else 1]:
            if move == m.PASS:
                results.add(result_of_passing(state, seat))
            elif state.to_move != seat or not Reach.counts_on_unseen(state, move, known):
                next_one = state.copy()
                if DeckReshuffled() in next_one.apply(move):  # A known card might come back.
                    raise CannotTell
                if (key := key_of(next_one, seat)) not in seen:
                    seen.add(key)
                    waiting.append(next_one)
        if len(seen) > most:
            raise CannotTell
    return max(results)


def key_of(state, seat):
    table = state.table
    empires = [
        (
            e.score,
            *e.supply.values(),
            frozenset((card, at._replace(paid=())) for card, at in e.locations.items()),
            *map(frozenset, (e.foundations, e.deals)),
            e.built,
        )
        for e in table.empires
    ]
    cards = frozenset(state.hands[seat]), state.looking_at[seat]
    return *empires, repr(table.agenda), cards, table.acted, table.exchanging


def agrees_with_brute_force(state, most=1500):
    """Return False if brute force cannot tell."""
    seat = state.to_move
    try:
        expected = by_brute_force(state, most)
    except CannotTell:
        return False
    solution = LastActions(state, lambda _state: 0).solve(PLENTY, [])
    if not solution.is_complete:  # It has taken a chance on a draw.
        assert solution.rank[0] < VICTORY > expected[0]
        return False
    assert tuple(round(number, 6) for number in solution.rank[:2]) == expected
    for move in solution.moves[:-1]:
        assert move in state.legal_moves()
        state = after(state, move)
    assert result_of_passing(state, seat) == expected
    return True


@pytest.mark.parametrize("seed", range(10))
def test_the_search_agrees_with_brute_force(seed, tmp_path):
    game = game_for(seed, tmp_path)
    checks = (agrees_with_brute_force(small_ending(game, n), most=400) for n in range(30))
    checked = sum(islice(checks, 6))
    # Which endings are small enough for brute force changes with the cards.
    checked += sum(islice(filter(None, checks), max(2 - checked, 0)))
    assert checked >= 2
