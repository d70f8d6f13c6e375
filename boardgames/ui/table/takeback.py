"""How far Undo goes back, and when it would not be fair."""

from collections.abc import Callable

from boardgames.core.errors import IllegalMove
from boardgames.core.i18n import _
from boardgames.core.match import Match, Played


def undo_point(match: Match, person: int | None, was_obvious: Callable[[Played], bool]) -> int:
    """How many moves remain when `person` takes back their last action, and the replies to it.

    An obvious move counts as a reply, or the table would only make it again.
    Raises `IllegalMove` with the reason if there is none, or if fair undo forbids it.
    """
    for point in reversed(range(len(match.history))):
        played = match.history[point]
        begins_action = point == 0 or not played.before.mid_action
        if match.seats[played.seat].is_human and begins_action and not was_obvious(played):
            break
    else:
        raise IllegalMove(_("There is no move to take back."))
    if match.free_undo:
        return point
    if played.seat != person:
        raise IllegalMove(_("Another person’s move cannot be taken back."))
    if any(event.reveals(played.seat) for later in match.history[point:] for event in later.events):
        raise IllegalMove(_("That cannot be taken back: something hidden has been revealed since."))
    return point
