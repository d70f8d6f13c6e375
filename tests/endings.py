"""Summaries of finished games, for the tests of the results."""

from boardgames.core.match import Marks
from boardgames.core.seats import HUMAN, LEVELS, Colour, Seat
from boardgames.storage.save_index import Summary


def ending(
    identity,
    scores,
    *,
    winners=None,
    factions="",
    free_undo=False,
    changed_decks=(),
    variants=(),
    **marks,
):
    """Return a summary with `scores` by a person's name or a level. The highest wins by default."""
    seats = (
        Seat(colour, who) if who in LEVELS else Seat(colour, HUMAN, who)
        for colour, who in zip(Colour, scores, strict=False)
    )
    points = tuple(scores.values())
    if winners is None:
        winners = tuple(seat for seat, score in enumerate(points) if score == max(points))
    game = "settlers" if factions else "utopia"
    return Summary.model_construct(
        game=game,
        rules="quick",
        free_undo=free_undo,
        round=5,
        seats=tuple(seats),
        scores=points,
        winners=winners,
        places=tuple(
            1 + sum((n in winners, p) > (seat in winners, own) for n, p in enumerate(points))
            for seat, own in enumerate(points)
        ),
        position="0",
        identity=identity,
        marks=Marks(**marks),
        factions=tuple(factions.split()),
        changed_decks=changed_decks,
        variants=variants,
    )
