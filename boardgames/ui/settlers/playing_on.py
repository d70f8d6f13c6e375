"""When everyone else has passed, ending a turn decides nothing, so the next action does it."""

from dataclasses import replace

from boardgames.core.i18n import _
from boardgames.settlers.moves import EndTurn
from boardgames.settlers.state import SettlersState
from boardgames.ui.settlers.targets import Targets
from boardgames.ui.settlers.turn_gestures import TurnGestures
from boardgames.ui.table.choice import Ask, Choice, Outcome, Play
from boardgames.ui.table.presenter import LastMove


def turn_choice(world: SettlersState, targets: Targets, last: LastMove | None) -> Choice:
    choice = TurnGestures(world, targets, None if last is None else last.move).choice()
    if not world.table.acted:
        return choice
    after = world.copy()
    after.apply(EndTurn())
    if after.to_move != world.to_move:
        return choice
    following = _after_ending(TurnGestures(after, targets).choice())
    taken = {(g.source, g.target) for g in choice.gestures}
    further = (g for g in following.gestures if (g.source, g.target) not in taken)
    return replace(
        following,
        prompt=_("Nobody else is left to move: play on, or pass."),
        gestures=(*choice.gestures, *further),
        buttons=(*(replace(b, primary=False) for b in choice.buttons), *following.buttons),
    )


def _after_ending(choice: Choice) -> Choice:
    return replace(
        choice,
        gestures=tuple(replace(g, outcome=_ending_first(g.outcome)) for g in choice.gestures),
        buttons=tuple(replace(b, outcome=_ending_first(b.outcome)) for b in choice.buttons),
    )


def _ending_first(outcome: Outcome) -> Outcome:
    match outcome:
        case Play(moves):
            return Play((EndTurn(), *moves))
        case Ask(question):
            return Ask(lambda: _after_ending(question()))
    return outcome
