"""A newcomer lets go exactly where the arrow ends."""

import pytest

from boardgames.games import GAMES
from boardgames.ui.lessons.pointing import pointer_for
from boardgames.ui.table.choice import Play
from boardgames.ui.table.stage import Sheet


def piece_at_the_tail(learner, move):
    """None unless the arrow shows a drag that is the whole move."""
    shown, choice = learner.sprites(), learner.choice
    pointer = pointer_for(move, learner.match.state, learner.director.presenter, choice, shown)
    if pointer is None or pointer.origin is None:
        return None
    plays = (g for g in choice.gestures if g.target and isinstance(g.outcome, Play))
    pieces = (gesture.source for gesture in plays if gesture.outcome.moves[0] == move)
    return next((p for p in pieces if shown[p].bounds.contains(pointer.origin.center())), None)


@pytest.mark.parametrize("game", GAMES)
def test_a_drop_at_the_tip_of_each_arrow_makes_the_move(learner, game):
    drops = 0
    learner.begin(game)
    while not learner.is_finished:
        move, before = learner.reached.moves[0], len(learner.played)
        if (piece := piece_at_the_tail(learner, move)) is None:
            learner.make(move)
        else:
            outline = learner.sprites(Sheet.GUIDE)["arrow", 0].picture.layers[0].outline
            learner.lift(piece)
            learner.hover(learner.pixel(outline[len(outline) // 2]))
            learner.let_go()
            assert learner.played[before : before + 1] == [str(move)]
            drops += 1
        learner.watch()
    assert drops >= 8
