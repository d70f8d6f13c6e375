"""What the winning chances may see, in the API and in the review's chart."""

from dataclasses import replace
from pathlib import Path

import pytest

from boardgames import Bot, Match, load, new_game, winning_chances
from boardgames.bots.review import Review
from boardgames.core.match import first_moves
from boardgames.core.rng import Rng
from tests.bots.test_bot import SET_UPS, positions, reshuffled

ENGINE_BEATS_HARD = Path(__file__).with_name("engine-beats-hard.boardgame")
UTOPIA_FINISHED = Path(__file__).parents[1] / "saves" / "utopia-finished.boardgame"


def chart(match):
    review = Review(match)
    while not review.has_standings:
        job = review.next_job()
        job.take(job.work())
    return {standing.moves: list(standing.chances) for standing in review.standings}


@pytest.mark.parametrize(("game", "players", "options"), SET_UPS)
def test_only_open_hands_count_and_the_order_of_the_piles_never_does(game, players, options):
    differences = 0
    for key, state in enumerate(positions(game, players, **options)):
        before, other_hands, other_piles = state.copy(), reshuffled(state, None, key), state.copy()
        other_piles.rng = Rng(key)
        if game == "utopia":
            other_piles.deck.reverse()
            other_piles.bag.reverse()
        else:
            other_piles.decks = {deck: pile[::-1] for deck, pile in state.decks.items()}
        assert winning_chances(other_hands) == winning_chances(state)
        with_hands = winning_chances(state, open_hands=True)
        assert winning_chances(other_piles, open_hands=True) == with_hands
        assert players == 1 or sum(with_hands) == pytest.approx(1)
        differences += winning_chances(other_hands, open_hands=True) != with_hands
        assert state == before
    assert differences


@pytest.mark.parametrize("path", [ENGINE_BEATS_HARD, UTOPIA_FINISHED], ids=["settlers", "utopia"])
def test_a_finished_games_chart_counts_what_the_players_held(path):
    match = load(path)
    charted = chart(match)
    assert charted == {n: winning_chances(match.position(n), open_hands=True) for n in charted}
    assert any(charted[n] != winning_chances(match.position(n)) for n in charted)


def test_the_hands_favour_the_winner_of_that_game_as_the_last_round_begins():
    state = load(ENGINE_BEATS_HARD).position(196)
    assert winning_chances(state, open_hands=True)[0] > winning_chances(state)[0] + 0.1


def test_the_chart_of_a_game_under_way_gives_no_secret_away():
    match = first_moves(load(ENGINE_BEATS_HARD), 60)
    other = Match(reshuffled(match.state, None, 0), match.seats)
    other.history = [replace(p, before=reshuffled(p.before, None, 0)) for p in match.history]
    assert chart(other) == chart(match)


@pytest.mark.parametrize("faction", ["barbarians", "egyptians", "japanese", "romans"])
def test_the_solo_game_opens_as_one_that_is_mostly_won_and_the_draft_changes_little(faction):
    state, bot, chances = new_game("settlers", 1, seed=1, factions=[faction]), Bot("normal"), []
    for _move in range(4):
        chances += winning_chances(state)
        state.apply(bot.choose(state))
    assert min(chances) > 0.8
    assert max(chances) - min(chances) < 0.05
