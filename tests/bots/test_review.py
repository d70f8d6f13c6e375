"""The review of a game. Costs are scripted, so that no test depends on an evaluator."""

import pickle
from functools import cache
from pathlib import Path

import pytest

import boardgames
from boardgames import Match
from boardgames.bots.review import Review
from boardgames.core.rng import Rng
from boardgames.core.seats import seat_players
from boardgames.settlers.rounds import projected_score
from boardgames.settlers.steps import Phase
from tests.plans import reviewed, scripted
from tests.utopia.positions import position

SAVES = Path(__file__).parents[1] / "saves"


@cache
def finished(game):
    return boardgames.load(SAVES / f"{game}-finished.boardgame")


def seated(match, *players, moves=None):
    """Return the first moves of a match, as if these people and computers had played them."""
    moves = len(match.history) if moves is None else moves
    players = [*players, *["normal"] * match.state.players][: match.state.players]
    copy = Match(match.position(moves), seat_players(players))
    copy.history = match.history[:moves]
    return copy


@pytest.fixture
def asked(monkeypatch):
    """Every move is judged, and costs a point more than the one before."""
    questions = []

    def weigh(view, move):
        questions.append((view, move))
        world = view.sample(Rng(0))
        return scripted(world, world.legal_moves()[-1]), len(questions)

    monkeypatch.setattr("boardgames.bots.review.weigh", weigh)
    monkeypatch.setattr("boardgames.bots.review.choose", lambda *_question: None)
    for game in ("utopia.game.Utopia", "settlers.game.Settlers"):
        for method in ("winning_chances", "chances_with_hands"):
            monkeypatch.setattr(f"boardgames.{game}.{method}", lambda *_position: [0.2] * 5)
    return questions


def test_a_monument_left_unbuilt_in_the_last_round_is_found_by_jobs_that_can_be_sent():
    state = position(scores=[48, 50, 0], acted=(1, 2), princes={0: {"kilns": "maya maya maya"}})
    match = Match(state, seat_players(["human", "hard", "hard"]))
    match.play("end turn")
    review, shares = Review(match), []
    while not review.is_done:
        job = review.next_job()
        job.take(pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(job.work))())))
        shares.append(review.progress)
    [mistake] = review.costliest(0)
    assert str(mistake.better.steps[0].move) == "build maya monument in kilns"
    assert shares == [0.5, 1]
    assert sum(review.standings[0].chances) == pytest.approx(1, abs=0.01)
    assert review.standings[-1].chances == (0, 1, 0)


def test_only_a_persons_real_choices_are_judged_and_from_their_view(asked):
    match = seated(finished("settlers"), "human", moves=120)
    reviewed(match)
    own = [played for played in match.history if played.seat == 0]
    choices = [played for played in own if len(played.before.legal_moves()) > 1]
    assert 0 < len(choices) < len(own)
    assert asked == [(played.before.view(0), played.move) for played in choices]


def test_the_three_costliest_come_worst_first_and_from_different_turns(asked):
    review = reviewed(seated(finished("utopia"), "human", "human"))
    for seat in (0, 1):
        mistakes = review.costliest(seat)
        assert [mistake.played[0].seat for mistake in mistakes] == [seat] * 3
        assert mistakes[0].cost > mistakes[1].cost > mistakes[2].cost
        assert len({review.turn_of(mistake) for mistake in mistakes}) == 3


def test_in_a_long_game_what_normal_would_play_is_not_looked_into(asked, monkeypatch):
    match = seated(finished("utopia"), "human", moves=40)
    reviewed(match)
    everything = asked[:]
    asked.clear()
    monkeypatch.setattr("boardgames.bots.review.MOST_FULL_REVIEWS", 3)
    usual = everything[0][1]
    monkeypatch.setattr("boardgames.bots.review.choose", lambda *_question: usual)
    reviewed(match)
    assert asked == [(view, move) for view, move in everything if move != usual]


def test_the_chart_of_settlers_counts_locations_and_skips_half_made_production(asked):
    match = seated(finished("settlers"))
    standings = reviewed(match).standings
    assert (asked, standings[0].moves, standings[-1].scores) == ([], 0, tuple(match.state.scores))
    tables = [match.position(standing.moves).table for standing in standings]
    assert [s.scores[0] for s in standings] == [projected_score(table, 0) for table in tables]
    assert Phase.PRODUCTION not in {table.phase for table in tables}


def test_the_chart_of_utopia_skips_half_finished_passes(asked):
    match = seated(finished("utopia"))
    tables = [match.position(standing.moves).table for standing in reviewed(match).standings]
    assert not any(table.acted for table in tables)
    assert {table.round for table in tables} == set(range(1, match.state.round + 1))


def test_a_game_without_moves_has_one_standing():
    review = reviewed(Match(boardgames.new_game("settlers", 1, seed=1)))
    assert (len(review.standings), review.costliest(0)) == (1, [])


def test_until_the_end_only_the_person_to_move_is_reviewed_among_several(asked):
    match = seated(finished("utopia"), *["human"] * 5, moves=60)
    reviewed(match)
    assert {view.seat for view, _move in asked} == {match.state.to_move}


def test_playing_on_after_the_end_keeps_the_deal_and_leaves_the_game_alone(asked):
    match = seated(finished("utopia"), "human")
    moves, review = match.moves, reviewed(match)
    mistake = review.costliest(0)[0]
    branch = review.play_on(mistake.moves)
    assert (branch.state, branch.moves) == (match.position(mistake.moves), moves[: mistake.moves])
    branch.undo()
    branch.play(branch.state.legal_moves()[-1])
    assert (match.moves, match.state) == (moves, finished("utopia").state)


@pytest.mark.parametrize("game", ["utopia", "settlers"])
def test_playing_on_before_the_end_deals_the_hidden_cards_anew(asked, game, tmp_path):
    match = seated(finished(game), "human", moves=90)
    review = reviewed(match)
    for mistake in review.costliest(0):
        branch, then = review.play_on(mistake.moves), match.position(mistake.moves)
        assert (branch.state.view(0), branch.history) == (then.view(0), [])
        assert branch.state != then
        boardgames.save(branch, tmp_path / "branch.boardgame")
        assert boardgames.load(tmp_path / "branch.boardgame").state == branch.state


@pytest.mark.parametrize(("lead", "is_decisive"), [(-2, True), (20, False)])
def test_throwing_the_game_away_is_not_told_in_points(lead, is_decisive):
    state = position(
        players=2, scores=[50 + lead, 50], acted=[1], princes={0: {"kilns": "maya maya maya"}}
    )
    match = Match(state, seat_players(["human", "hard"]))
    match.play("end turn")
    review = Review(match)
    while not review.is_done:
        job = review.next_job()
        job.take(job.work())
    assert [mistake.is_decisive for mistake in review.costliest(0)] == [is_decisive]
