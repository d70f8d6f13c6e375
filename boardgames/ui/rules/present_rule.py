"""Which rule the player is after, going by what they hold or are being asked."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from boardgames.core.game import View
from boardgames.ui.table.choice import Ask, Gesture, Play
from boardgames.ui.table.handling import Handling
from boardgames.ui.table.presenter import Presenter


def present_rule(presenter: Presenter[Any], view: View, handling: Handling) -> str:
    """A lifted piece stands for what it is mostly used for; an empty hand for all on offer."""
    gestures = [handling.hot] if handling.hot else handling.drops() or handling.choice.gestures
    plays = (play for gesture in gestures for play in _plays(gesture))
    sections = Counter(presenter.rule_for(view, play.moves) for play in plays)
    if len(sections) == 1 or (sections and handling.held is not None):
        return sections.most_common(1)[0][0]
    return presenter.rule_for(view)


def _plays(gesture: Gesture) -> Iterator[Play]:
    outcomes = [gesture.outcome]
    if isinstance(gesture.outcome, Ask):
        question = gesture.outcome.question()
        outcomes = [each.outcome for each in question.gestures]
        outcomes += [each.outcome for each in question.buttons]
    return (outcome for outcome in outcomes if isinstance(outcome, Play))
