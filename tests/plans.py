"""Plans made of scripted moves, so that no test of their wording depends on an evaluator."""

from dataclasses import astuple

from boardgames.bots.review import Review
from boardgames.core.evaluation import Plan
from boardgames.core.hints import Alternative, Suggestion, explain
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


def suggested(state, *notations, instead=()):
    """Return scripted moves as the coach suggests them, with the moves `instead` as next best."""
    plan = scripted(state.copy(), *notations)
    others = (Alternative(scripted(state.copy(), *instead).steps, 2),) if instead else ()
    return Suggestion(plan, plan.steps, others)


def contrast_of(state, plan, instead):
    suggestion = suggested(state, *plan, instead=instead)
    return explain(find_game(state.game), suggestion, NAMES[: state.players]).contrast


def nudge_for(state, *notations):
    return find_game(state.game).nudge(scripted(state, *notations).steps, NAMES[: state.players])


def advice_for(state, *notations):
    steps = scripted(state, *notations).steps
    return find_game(state.game).advise(steps, NAMES[: state.players])


def wording(advice):
    lines = [text for line in advice.instructions for text in (line.text, line.reason)]
    contrast = astuple(advice.contrast) if advice.contrast else ()
    return [text for text in (*lines, advice.reason, *contrast, advice.warning) if text]


def reviewed(match):
    review = Review(match)
    while not review.is_done:
        job = review.next_job()
        job.take(job.work())
    return review
