"""Follows the hints through seeded games, and checks their words against what really happens."""

import re
from collections import Counter
from functools import cache

import pytest

from boardgames import new_game
from boardgames.bots.bot import choose
from boardgames.bots.coach import judge, suggest
from boardgames.core.hints import Ending, explain, follow, played, replayed
from boardgames.core.rng import Rng
from boardgames.games import find_game
from boardgames.settlers import words
from boardgames.settlers.events import Built, GivenUp
from boardgames.settlers.moves import PASS
from boardgames.settlers.rounds import projected_score
from boardgames.utopia.words import district
from tests.plans import NAMES, scripted, wording
from tests.settlers.positions import action, gain, plain, player, position

GAMES = [("utopia", 2, 5), ("utopia", 3, 9), ("settlers", 1, 11), ("settlers", 2, 13)]
"""A game, its players, and every how many decisions a hint is asked for."""
LATER = re.compile(r"\b[Ll]ater\b|next round|(each|every|a) round\b|of income")


@cache
def hints(game, players, every):
    state, rng, found, moves = new_game(game, players, seed=21), Rng.seeded(21), [], 0
    while not state.is_over:
        view = state.view(state.to_move)
        if moves % every == 0:
            found.append((state.copy(), suggest(view)))
        state.apply(choose("easy", view, rng))
        moves += 1
    return found


def all_hints(game=None):
    for case in GAMES:
        if game in (None, case[0]):
            yield from hints(*case)


def end_of(steps):
    """Make a line's moves again, each in the position that the one before has led to."""
    state = steps[0].before
    for step in steps:
        if state.to_move != step.seat:  # The rivals' discards are passed over.
            state = step.before
        assert step.move in state.legal_moves()
        state = played(state, step.move)[1]
    return state


def comparisons(game):
    for state, hint in all_hints(game):
        for other in hint.alternatives[:3]:
            found = find_game(game).differences(hint.outlook, other.steps, NAMES)
            yield state.to_move, end_of(hint.outlook), end_of(other.steps), found


def claimed(found, pattern):
    """Return the number in the differences that match, as a gain or else below 0."""
    matches = ((re.fullmatch(pattern, each.text), each.is_gain) for each in found)
    return sum(int(m[1].replace("a", "1")) * (1 if gain else -1) for m, gain in matches if m)


def test_utopias_differences_are_those_of_the_two_positions():
    claims = Counter()
    for seat, ours, theirs, found in comparisons("utopia"):
        one, other = ours.table, theirs.table
        points, income = (
            one.scores[seat] - other.scores[seat],
            one.income(seat) - other.income(seat),
        )
        if final := claimed(found, r"(\d+) points? in the final score"):
            assert final == points + income
        for pattern, real in (
            (r"(\d+) points?", points),
            (r"(\d+) points? of income", income),
            (r"(a|\d) privileges?", one.privileges[seat] - other.privileges[seat]),
        ):
            said = claimed(found, pattern)
            is_ending = any(
                max(t.scores[n] + t.income(n) for n in t.standing) >= 50 for t in (one, other)
            )
            assert said == real or (is_ending and not said)
            claims[pattern] += bool(said)
    assert all(claims.values())


def test_settlers_differences_are_those_of_the_two_positions():
    final_rounds = locations = 0
    for seat, ours, theirs, found in comparisons("settlers"):
        if not (ours.table.empires[seat].passed and theirs.table.empires[seat].passed):
            continue
        one, other = ours.table, theirs.table
        if ours.round == 5:
            final_rounds += 1
            real = projected_score(one, seat) - projected_score(other, seat)
            assert claimed(found, r"(\d+) VP") == real
            continue
        cards = one.set_up.cards
        has, had = (
            Counter(words.mention(cards[key]) for key in table.empires[seat].owned())
            for table in (one, other)
        )
        titles = {words.mention(card) for card in cards.values()}
        texts = (
            (re.sub(r"^You keep | as a location|\.$| \(.*?\)+", "", d.text), d.is_gain)
            for d in found
        )
        said = {
            (title, is_gain)
            for text, is_gain in texts
            for title in re.split(", | and ", text)
            if not text.endswith("in hand")
        }
        real = {(title, True) for title in has - had} | {(title, False) for title in had - has}
        assert {pair for pair in said if pair[0] in titles} == real
        locations += len(real)
    assert final_rounds
    assert locations


def test_every_choice_is_compared_and_no_nudge_names_its_move():
    for state, hint in all_hints():
        game = find_game(state.game)
        advice, nudge = explain(game, hint, NAMES), game.nudge(hint.outlook, NAMES)
        if sum(bool(game.gist(state, move)) for move in state.legal_moves()) > 1:
            assert advice.contrast.other
            assert advice.contrast.gains
        assert not re.search(r"best use|[{}]", " ".join(wording(advice) + wording(nudge)))
        first = hint.plan.steps[0].move
        if place := getattr(first, "district", None):
            assert district(state.table.board, place) not in nudge.reason
        if card := getattr(first, "card", None):
            assert words.card_name(state.table.set_up.cards[card]) not in nudge.reason


def test_no_reason_praises_a_location_that_is_given_up_again():
    torn_down = 0
    for state, hint in all_hints("settlers"):
        events = [event for step in hint.outlook for event in step.events]
        lost = {event.card for event in events if isinstance(event, GivenUp)}
        for line in explain(find_game(state.game), hint, NAMES).instructions:
            built = {e.card for step in line.steps for e in step.events if isinstance(e, Built)}
            if built & lost:
                torn_down += 1
                assert not re.search("produces|says|is worth", line.reason)
    assert torn_down


@pytest.mark.parametrize("name", ["utopia", "settlers"])
def test_the_last_turn_or_round_speaks_of_no_later_one(name):
    game, said = find_game(name), []
    for state, hint in all_hints(name):
        table = state.table
        if state.round == 5 if name == "settlers" else table.is_last_round and table.phase == 2:
            said += wording(explain(game, hint, NAMES)) + wording(game.nudge(hint.outlook, NAMES))
    assert said
    assert [text for text in said if LATER.search(re.sub("“.*?”", "", text))] == []


def solo_positions():
    """Yield the positions in which the player passes, in a few quick games."""
    for seed in range(3):
        state, rng = new_game("settlers", 1, seed=seed), Rng.seeded(seed)
        while not state.is_over:
            moves = state.legal_moves()
            if (move := moves[0] if PASS in moves else rng.choice(moves)) == PASS:
                yield state.copy()
            state.apply(move)


def test_the_chance_of_the_solo_attack_is_the_share_of_cards_that_hit():
    warned = 0
    for state in solo_positions():
        warning = find_game("settlers").advise(scripted(state, "pass").steps, NAMES).warning
        if found := re.search(r"hits in (\d+) of (\d+) cases", warning):
            warned, deck, hits = warned + 1, state.decks["attack:"], 0
            for n in range(len(deck)):
                trial = state.copy()
                trial.decks["attack:"] = deck[:n] + deck[n + 1 :] + deck[n : n + 1]
                events = [type(event).__name__ for event in trial.apply(PASS)]
                hits += events[events.index("AttackRevealed") + 1 :][:1] != ["AttackMissed"]
            assert (hits, len(deck)) == (int(found[1]), int(found[2]))
    assert warned


def test_a_move_is_judged_against_the_best_plan_or_the_next_best():
    state = position(player(hand=[plain("hut")]), player(), round=5)
    building, passing = state.legal_moves()
    (good, no_cost), (better, cost) = (judge(state.view(0), move) for move in (building, passing))
    assert (no_cost, round(cost)) == (None, 1)
    for hint in (good, better):
        assert "gains you 1 VP" in explain(find_game("settlers"), hint, NAMES).contrast.gains


def test_a_plan_ends_when_a_rival_spoils_it_or_a_card_comes_to_light():
    game, hut = find_game("settlers"), plain("hut", raze="wood")
    mill = action("mill", gain("2 vp"), pay="worker", raze="wood")
    own = player(hand=[hut], built=[mill], supply="2 worker")
    state = position(own, player(supply="2 sword"))
    plan = scripted(state, "build hut.1", "activate mill.1").steps
    drawing = scripted(state, "exchange workers for common_card", "build hut.1").steps
    assert follow(game, drawing, drawing[:1]) is Ending.REVEALED
    assert follow(game, plan, drawing[:1]) is Ending.LEFT
    progress = follow(game, plan, plan[:1])
    state = state.copy()
    state.apply(plan[0].move)
    for reply, is_spoiled in (("raze mill.1", True), ("pass", False)):
        after = state.copy()
        after.apply(next(move for move in after.legal_moves() if str(move) == reply))
        assert (replayed(game, progress, after) is Ending.SPOILED) == is_spoiled
