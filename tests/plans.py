"""Plans made of scripted moves, so that no test of their wording depends on an evaluator."""

from boardgames.bots.review import Review
from boardgames.core.evaluation import Plan
from boardgames.core.state import Played
from boardgames.games import find_game

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def scripted(state, *notations):
    """Play moves as a search does, where the rivals do not move when a turn ends."""
    steps = []
    for notation in notations:
        move = next(move for move in state.legal_moves() if str(move) == str(notation))
        before, state, events = state, state.copy(), []
        for event in state.unfold(move):
            events.append(event)
            if event.ends_turn:
                break
        steps.append(Played(before, move, tuple(events)))
    return Plan(tuple(steps), 0)


def advice_for(state, *notations):
    steps = scripted(state, *notations).steps
    return find_game(state.game).advise(steps, NAMES[: state.players])


def wording(advice):
    lines = [text for line in advice.instructions for text in (line.text, line.reason)]
    return [text for text in (*lines, advice.reason) if text]


def reviewed(match):
    review = Review(match)
    while not review.is_done:
        job = review.next_job()
        job.take(job.work())
    return review
