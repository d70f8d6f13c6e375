"""Makes what a step wants stand out from all else that the rules allow."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from PySide6.QtCore import QRectF

from boardgames.core.game import Move
from boardgames.ui.render.geometry import centre_of
from boardgames.ui.table.choice import Amend, Ask, Choice, Gesture, Outcome, Play
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.sprite import Key, Pointer, Sprite

Wanted = Callable[[Move], bool]


def spotlit(
    choice: Choice, is_wanted: Wanted, pointer: Pointer | None, shown: Mapping[Key, Sprite]
) -> Choice:
    """Only the piece at the arrow glows. The others can still be tried."""
    ways = [gesture for gesture in choice.gestures if _leads(gesture.outcome, is_wanted)]
    pressed = [Answer(b.label) for b in choice.buttons if _leads(b.outcome, is_wanted)]
    pieces = [way.source for way in ways if way.source in shown]
    wanted: Key | None = next(iter((*pieces, *pressed)), None)
    if pointer is not None and pieces:
        start = pointer.origin or pointer.target
        wanted = min(pieces, key=lambda piece: _distance(shown[piece].bounds, start))

    def lit(gesture: Gesture) -> Gesture:
        if gesture.source == wanted and gesture in ways:
            return replace(gesture, quiet=False, unmarked=False)
        return replace(gesture, unmarked=True, outcome=_unwarned(gesture.outcome, is_wanted))

    buttons = (replace(b, outcome=_unwarned(b.outcome, is_wanted)) for b in choice.buttons)
    return replace(
        choice, gestures=tuple(map(lit, choice.gestures)), buttons=tuple(buttons), wanted=wanted
    )


def _leads(outcome: Outcome, is_wanted: Wanted) -> bool:
    match outcome:
        case Play():
            return is_wanted(outcome.moves[0])
        case Amend():
            return is_wanted(outcome.move)
        case Ask():
            question = outcome.question()
            answers = [g.outcome for g in question.gestures if not g.quiet]
            answers += [button.outcome for button in question.buttons]
            return any(_leads(answer, is_wanted) for answer in answers)
    return False


def _unwarned(outcome: Outcome, is_wanted: Wanted) -> Outcome:
    """A move that the lesson will refuse is not first offered with an “anyway”."""
    if isinstance(outcome, Ask) and (question := outcome.question()).is_warning:
        (anyway,) = question.buttons
        return outcome if _leads(anyway.outcome, is_wanted) else anyway.outcome
    return outcome


def _distance(one: QRectF, other: QRectF) -> float:
    return math.dist(centre_of(one), centre_of(other))
