"""Compares a suggested plan with the next best one, and follows it while it is being played."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.descriptions import Advice, Contrast, Difference, Instruction, one_line
from boardgames.core.evaluation import Plan
from boardgames.core.game import Game
from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.rng import Rng
from boardgames.core.state import Move, Played, State

Steps = tuple[Played, ...]

MOST_DIFFERENCES = 3
"""So many gains are named, and so many losses."""
MOST_OTHER_STEPS, MOST_CHOICES = 3, 2
"""Of a line that is not the plan, so many steps are named, each with so many of its choices."""
CLOSE_CALL = 1.0
"""A margin of fewer points than this is within the evaluator's own error."""


class Alternative(NamedTuple):
    steps: Steps
    margin: float
    """The points by which the suggested plan is estimated to be better, without the replies."""
    fails_to_replies: bool = False
    """True if it would be the better plan, were it not for the rivals' likely replies."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    plan: Plan
    outlook: Steps
    """The plan, played on for as long as the seat has moves, and as if the rivals stood still."""
    alternatives: tuple[Alternative, ...] = ()
    """Other ways to play that go as far as the outlook, the best first."""

    @property
    def sequel(self) -> Steps:
        """The part of the outlook that is too uncertain for the plan."""
        return self.outlook[len(self.plan.steps) :]


def played(state: State, move: Move) -> tuple[Played, State]:
    """Make a move on a copy as a search does, which stops where the turn ends."""
    after, events = state.copy(), []
    for event in after.unfold(move):
        events.append(event)
        if event.ends_turn:
            break
    return Played(state, move, tuple(events)), after


def reveals(step: Played) -> bool:
    """Return whether the mover learns something hidden before the turn is over."""
    for event in step.events:
        if event.ends_turn or event.reveals(step.seat):
            return not event.ends_turn
    return False


# The comparison


def explain(game: Game, suggestion: Suggestion, names: Sequence[str]) -> Advice:
    """Word a plan, and compare it with the best alternative that makes a difference."""
    plan, outlook = suggestion.plan, suggestion.outlook
    advice = game.advise(plan.steps, names, suggestion.sequel)
    if plan.is_proved:
        proof = _("Every line was searched, and none is better.")
        advice = replace(advice, reason=one_line(advice.reason, proof))
    if len(plan.steps) == 1 == len(plan.steps[0].before.legal_moves()):
        return replace(advice, reason=one_line(_("There is no other move."), advice.reason))
    if not suggestion.alternatives:
        return advice
    compared = ((a, game.differences(outlook, a.steps, names)) for a in suggestion.alternatives)
    other, found = next((pair for pair in compared if pair[1]), (suggestion.alternatives[0], []))
    pattern = _("The plan gains you {things}.")
    if game.ends_round(outlook) and len(outlook) > 1:
        pattern = _("By the end of the round, the plan gains you {things}.")
    gains = _sentences(pattern, [each for each in found if each.is_gain])
    losses = _sentences(_("You give up {things}."), [each for each in found if not each.is_gain])
    if other.fails_to_replies:
        gains = one_line(gains, _("The plan does better against the rivals’ likely replies."))
    contrast = Contrast(
        _other_moves(game, advice, outlook, other.steps, names),
        gains or _without_gains(other.margin, differs=bool(found)),
        losses or (_("You give up nothing of note.") if found else ""),
    )
    # The differences may come from moves after the last step, and must be possible to trace.
    own = _lacking(game, _worded(game, outlook, names), other.steps)
    sequel, said = set(map(id, suggestion.sequel)), {line.text for line in advice.instructions}
    if found and (
        later := [line for _n, line in own if id(line.steps[0]) in sequel and line.text not in said]
    ):
        going_on = _("It could go on: {moves}").format(moves=_listed(later))
        advice = replace(advice, reason=one_line(advice.reason, going_on))
    return replace(advice, contrast=contrast)


def _sentences(pattern: str, differences: Sequence[Difference]) -> str:
    named = differences[:MOST_DIFFERENCES]
    things = listing([each.text for each in named if not each.is_sentence])
    sentences = (each.text for each in named if each.is_sentence)
    return one_line(things and pattern.format(things=things), *sentences)


def _without_gains(margin: float, *, differs: bool) -> str:
    """Own up to a choice for which the positions show no reason."""
    if abs(margin) < CLOSE_CALL:
        return _("It is a close call.") if differs else _("That is about as good.")
    if margin < 0:
        return _("That may be as good, or even better.")
    points = round(margin)
    return ngettext(
        "The gain does not show yet. It is estimated at {n} point.",
        "The gain does not show yet. It is estimated at {n} points.",
        points,
    ).format(n=points)


def _other_moves(
    game: Game, advice: Advice, ours: Steps, theirs: Steps, names: Sequence[str]
) -> str:
    """Word what an alternative does differently."""
    lines = _worded(game, theirs, names)
    added = [line for _n, line in _lacking(game, lines, ours)]
    dropped = [str(n) for n, _line in _lacking(game, advice.instructions, theirs)]
    if not (added or dropped):  # Only the order or a minor move differs.
        added = list(game.advise(theirs[:2], names).instructions[:1])
    moves = _listed(added)
    if not added and len(advice.instructions) == 1:
        return _("Do without this move.")
    if not added:
        sentence = ngettext("Leave out step {steps}.", "Leave out steps {steps}.", len(dropped))
    elif 0 < len(dropped) < min(len(advice.instructions), MOST_OTHER_STEPS + 1):
        sentence = ngettext(
            "In place of step {steps}: {moves}", "In place of steps {steps}: {moves}", len(dropped)
        )
    else:
        return moves
    return sentence.format(steps=listing(dropped), moves=moves)


def _worded(game: Game, steps: Steps, names: Sequence[str]) -> tuple[Instruction, ...]:
    """Word a line without its minor choices, or any after a draw, which may be about a guess."""
    kept, has_drawn, choices = [steps[0]], reveals(steps[0]), 0
    for step in steps[1:]:
        choices = choices + 1 if step.before.mid_action else 0
        if not choices or (choices <= MOST_CHOICES and _has_gist(game, [step]) and not has_drawn):
            kept.append(step)
        has_drawn |= reveals(step)
    return game.advise(kept, names).instructions


def _listed(lines: Sequence[Instruction]) -> str:
    more = "…" * (len(lines) > MOST_OTHER_STEPS)
    return one_line(*(line.text for line in lines[:MOST_OTHER_STEPS]), more)


def _lacking(
    game: Game, lines: Iterable[Instruction], others: Steps
) -> Iterator[tuple[int, Instruction]]:
    """Yield the numbered instructions with a move that the other steps do not make."""
    unmatched = Counter(game.gist(step.before, step.move) for step in others)
    for n, line in enumerate(lines, 1):
        gists = Counter(filter(None, (game.gist(step.before, step.move) for step in line.steps)))
        if gists - unmatched:
            yield n, line
        unmatched -= gists


# Following a plan


class Ending(Enum):
    """Why a plan is over."""

    FOLLOWED = auto()
    LEFT = auto()
    REVEALED = auto()
    SPOILED = auto()


class Progress(NamedTuple):
    done: Steps
    to_do: Steps


def follow(game: Game, plan: Steps, moves: Iterable[Played]) -> Progress | Ending:
    """Match the moves that were made since a plan was given. Its steps may come in any order."""
    seat, done, to_do = plan[0].seat, [], list(plan)
    for step in moves:
        if step.seat != seat:
            continue
        place = _place_in(game, to_do, step)
        if place is None:
            if game.gist(step.before, step.move) and len(step.before.legal_moves()) > 1:
                return Ending.LEFT
        else:
            planned, following = to_do[place], to_do[place + 1 :]
            if planned is plan[-1] and step.ends_turn and _has_gist(game, to_do[:place]):
                return Ending.LEFT
            # The choices that finish this action are due before any step that was passed over.
            choices = next((n for n, s in enumerate(following) if not s.before.mid_action), None)
            to_do = (
                following[:choices] + to_do[:place] + following[choices:] * (choices is not None)
            )
            done.append(step)
        if reveals(step):
            return Ending.REVEALED
        if not to_do or (step.ends_turn and not _has_gist(game, to_do)):
            return Ending.FOLLOWED
    return Progress(tuple(done), tuple(to_do))


def _place_in(game: Game, to_do: Sequence[Played], made: Played) -> int | None:
    gist = _gist_or_move(game, made.before, made.move)
    for place, step in enumerate(to_do):
        if _gist_or_move(game, step.before, step.move) == gist:
            return place
        if gist is made.move and not game.gist(made.before, made.move) and _has_gist(game, [step]):
            break  # A minor move, such as ending a turn, does not stand for a later one.
    return None


def _gist_or_move(game: Game, state: State, move: Move) -> Hashable:
    return game.gist(state, move) or move


def _has_gist(game: Game, steps: Iterable[Played]) -> bool:
    return any(game.gist(step.before, step.move) for step in steps)


def replayed(game: Game, progress: Progress, state: State) -> Progress | Ending:
    """Play the remaining steps from the present position, with its secrets guessed."""
    seat, steps = state.to_move, []
    if state.round != progress.to_do[0].before.round:
        return Ending.SPOILED
    state = state.view(seat).sample(Rng(0))
    for planned in progress.to_do:
        gist = _gist_or_move(game, planned.before, planned.move)
        legal = state.legal_moves() if state.to_move == seat else []
        alike = [move for move in legal if _gist_or_move(game, state, move) == gist]
        if alike:
            step, state = played(state, planned.move if planned.move in alike else alike[0])
            steps.append(step)
            if reveals(step) or state.to_move != seat:
                break
        elif _has_gist(game, [planned]):
            return Ending.SPOILED
    return Progress(progress.done, tuple(steps)) if steps else Ending.FOLLOWED


def advice_so_far(game: Game, progress: Progress, sequel: Steps, names: Sequence[str]) -> Advice:
    """Word a plan that is partly done. The reasons are those of the steps that are still to do."""
    done, to_do = progress
    begun = len(done)
    if to_do[0].before.mid_action:  # An action stays one instruction until it is finished.
        begun = max((n for n, step in enumerate(done) if not step.before.mid_action), default=0)
    lines = game.advise(done[:begun], names).instructions if begun else ()
    ticked = [Instruction(line.text, ()) for line in lines]
    advice = game.advise(done[begun:] + to_do, names, sequel)
    for line in advice.instructions:
        steps = tuple(step for step in line.steps if not any(step is made for made in done))
        ticked.append(replace(line, steps=steps))
    return replace(advice, instructions=tuple(ticked))
