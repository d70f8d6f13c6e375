"""Summaries of finished games, for the tests of the score book."""

from boardgames.core.match import Marks
from boardgames.core.seats import HUMAN, LEVELS, Colour, Seat
from boardgames.storage.save_index import Summary


def ending(identity, scores, *, winners=None, factions="", free_undo=False, **marks):
    """`scores` goes by a person's name or a level. By default the highest wins."""
    seats = (
        Seat(colour, who) if who in LEVELS else Seat(colour, HUMAN, who)
        for colour, who in zip(Colour, scores, strict=False)
    )
    points = tuple(scores.values())
    if winners is None:
        winners = tuple(seat for seat, score in enumerate(points) if score == max(points))
    game = "settlers" if factions else "utopia"
    facts = game, "quick", free_undo, 5, tuple(seats), points, winners, "0"
    return Summary(*facts, identity, Marks(**marks), tuple(factions.split()))
