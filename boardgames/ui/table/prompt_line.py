"""What the prompt bar says."""

from boardgames.core.i18n import _
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.log import LogLine
from boardgames.ui.table.prompt_bar import Line
from boardgames.ui.table.session import GameSession


def prompt_line(
    controller: GameSession,
    drag_and_drop: DragAndDrop,
    refusal: str | None,
    narration: LogLine | None,
    obvious: AutoMove | None,
) -> Line:
    """The reason for a miss comes first, then what is wanted, then what has just happened."""
    match, choice = controller.match, drag_and_drop.choice
    seat, asked = match.seats[match.state.to_move], bool(choice.prompt) and not match.state.is_over
    if refusal is not None:
        return Line(refusal, seat.colour if asked else None, refusal=True)
    if asked:
        named = _("{name}:").format(name=seat.label)
        is_named = controller.shares_screen or not seat.is_human
        if obvious is not None:
            return Line(obvious.reason, seat.colour, named if is_named else "")
        wanted = choice.guides.get(drag_and_drop.held, choice.prompt)
        return Line(wanted, seat.colour, named if is_named else _("Your turn."))
    if choice.prompt:
        return Line(choice.prompt)
    if narration is not None:
        return Line(narration.text, narration.colour)
    waiting = _("{name} is to move.") if seat.is_human else _("{name} is thinking…")
    return Line(waiting.format(name=seat.label), seat.colour)
