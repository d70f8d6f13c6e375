"""Words the nudge and the answer of a puzzle from its solution."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from boardgames.core.descriptions import Advice, Contrast, Idea, Instruction, one_line
from boardgames.core.errors import IllegalMove
from boardgames.core.hints import Steps, played
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.scenario import Scenario
from boardgames.core.state import Played, State
from boardgames.games import find_game
from boardgames.scenarios.checking import replay
from boardgames.scenarios.judging import judge
from boardgames.scenarios.lines import Line, Puzzle
from boardgames.scenarios.wording import shortfall

MOST_GREEDY_STEPS = 3
"""A greedy line that takes more instructions than this to go wrong tempts nobody."""


def answer_to(scenario: Scenario) -> "Answer | None":
    """Work out a puzzle's answer, or return None if it has no solution that solves it."""
    try:
        solved = replay(scenario, scenario.solution)
    except IllegalMove:
        return None
    if not (judge(solved).is_solved and any(x.seat == scenario.seat for x in solved.history)):
        return None
    greedy = Puzzle(scenario, solved.start).greedy_line()
    # What follows the end of a turn, such as the next round's cards, is no gain of that step.
    steps = tuple(played(step.before, step.move)[0] for step in solved.history)
    return Answer(scenario, Line(steps, solved.state), greedy)


def idea_of(match: Match) -> str:
    """Name the most surprising step of a solved attempt, with what it achieved."""
    assert match.scenario is not None
    game, seat = find_game(match.state.game), match.scenario.seat
    steps = tuple(played(x.before, x.move)[0] for x in match.history if x.seat == seat)
    for idea in game.ideas(steps)[:1] if match.scenario.is_usual_puzzle else ():
        lines = game.advise(steps, match.names).instructions
        step = lines[_number_of([idea.step], lines) - 1].text
        return one_line(_("Your key step: {step}").format(step=step), idea.reason)
    return ""


@dataclass(frozen=True)
class Answer:
    """A puzzle's solution beside its greedy line. It holds no words, so a worker can make it."""

    scenario: Scenario
    solution: Line
    greedy: Line

    @cached_property
    def _puzzle(self) -> Puzzle:
        return Puzzle(self.scenario, self.solution.steps[0].before)

    def _own(self, steps: Sequence[Played]) -> Steps:
        return tuple(step for step in steps if step.seat == self.scenario.seat)

    def ideas(self) -> list[Idea]:
        """Return the solution's ideas that the greedy line lacks, the most surprising first."""
        puzzle, greedy = self._puzzle, self._own(self.greedy.steps)
        of_greedy = puzzle.game.ideas(greedy) if greedy else []
        obvious = {(idea.name, puzzle.gist(idea.step)) for idea in of_greedy}
        ideas = puzzle.game.ideas(self._own(self.solution.steps))
        return [idea for idea in ideas if (idea.name, puzzle.gist(idea.step)) not in obvious]

    def nudge(self, history: Sequence[Played], state: State) -> Advice:
        """Point to the key idea, and say whether the answer works after an attempt's moves."""
        nudges = [idea.nudge for idea in self.ideas()]
        nudges.append(_("The biggest gain at hand may use up what two smaller ones need."))
        nudge, more = str(self.scenario.nudge or nudges[0]), _("Ask again (H) to see the answer.")
        if self.steps_left(history, state) is None:
            warning = _("The answer no longer works from here. Undo, or find another way.")
            more = _("Ask again (H) to see the answer. The puzzle then starts over.")
            return Advice((), one_line(nudge), warning, more=more)
        standing = _("You can still reach the goal from here.") if history else ""
        return Advice((), one_line(nudge), more=one_line(standing, more))

    def steps_left(self, history: Sequence[Played], state: State) -> Steps | None:
        """Return the steps that an attempt has yet to make, or None if they would not solve it."""
        puzzle = self._puzzle
        to_do = puzzle.without(self.solution.steps, history)
        line, needless = puzzle.follow(Line(tuple(history), state), to_do)
        # A needless step is one that the player has done by other moves.
        return puzzle.without(to_do, needless) if puzzle.is_solved_by(line) else None

    def advice(
        self, history: Sequence[Played], state: State, names: Sequence[str]
    ) -> Advice | None:
        """Word the answer, with what an attempt has done ticked off.

        It returns None if the rest of the answer no longer solves the puzzle.
        """
        if (to_do := self.steps_left(history, state)) is None:
            return None
        lines = self._instructions(self.solution, names)
        reason = self._key_step(lines)
        contrast = None if history else self._contrast(lines, names)
        return Advice(tuple(_ticked_off(lines, to_do)), reason, contrast=contrast, is_whole=True)

    def _instructions(self, line: Line, names: Sequence[str]) -> list[Instruction]:
        """Word the player's steps of a line, each with the points that it makes."""
        instructions = self._puzzle.game.advise(self._own(line.steps), names).instructions
        positions = [*(step.before for step in line.steps[1:]), line.state]
        after = dict(zip(map(id, line.steps), positions, strict=True))
        worded, scores = [], self._puzzle.game.scores_after_turn
        for each in instructions:
            old, new = scores(each.steps[0].before), scores(after[id(each.steps[-1])])
            changes = ", ".join(self._changes(old, new, names))
            worded.append(replace(each, text=f"{each.text} ({changes})") if changes else each)
        return worded

    def _changes(self, old: list[int], new: list[int], names: Sequence[str]) -> Iterator[str]:
        """Yield the player's gain, and that of each rival who matters to the goal."""
        puzzle = self._puzzle
        ends = map(puzzle.game.scores_after_turn, (puzzle.start.state, self.solution.state))
        rivals = [seat for seat in range(len(old)) if seat != puzzle.seat]
        rivals_matter = bool(rivals) and puzzle.is_against_rivals
        best = {max(rivals, key=scores.__getitem__) for scores in ends if rivals_matter}
        for seat in (puzzle.seat, *sorted(best)):
            if change := new[seat] - old[seat]:
                signed = f"{change:+}".replace("-", "−")
                yield signed if seat == puzzle.seat else f"{names[seat]} {signed}"

    def _key_step(self, lines: Sequence[Instruction]) -> str:
        if self.scenario.explanation is not None:
            return one_line(str(self.scenario.explanation))
        for idea in self.ideas()[:1]:
            key = _("The key is step {n}.").format(n=_number_of([idea.step], lines))
            return one_line(key, idea.reason)
        return ""

    def _contrast(self, lines: Sequence[Instruction], names: Sequence[str]) -> Contrast | None:
        """Say where the greedy line goes wrong, and what comes of it."""
        ended = self._puzzle.with_turn_ended(self.greedy)
        attempt = self._puzzle.match_of(ended)
        if not (self.greedy.steps and attempt.is_over and (result := shortfall(attempt))):
            return None
        said = self._instructions(self.greedy, names)
        cause = one_line(_("After that, nothing gains at once."), result)
        if (mistake := self._first_mistake()) is not None:
            wrong, line, impossible = mistake
            said = said[: _number_of(wrong, said)]
            cause = _("After that, the other steps bring too little.")
            if impossible:
                barred = _("After that, step {n} fails.").format(
                    n=_number_of(impossible[:1], lines)
                )
                wanted = self._puzzle.without(self.solution.steps, line.steps)
                if why := self._puzzle.refusal(line, wanted, impossible[0]):
                    cause = one_line(barred, why)
        if len(said) > MOST_GREEDY_STEPS:
            return None
        return Contrast(one_line(*(each.text for each in said)), "", cause, _("The tempting line"))

    def _first_mistake(self) -> tuple[Steps, Line, Steps] | None:
        """Find the greedy gain that spoils the solution, the line up to it, and what it bars."""
        puzzle, line = self._puzzle, self._puzzle.start
        needless: Steps = ()
        for action in puzzle.actions_of(self.greedy.steps):
            before = puzzle.worth(line)
            for step in action:
                line = line.then(step.move)
            if puzzle.worth(line) <= before:  # It only prepares the next action.
                continue
            end, impossible = puzzle.follow(line, puzzle.without(self.solution.steps, line.steps))
            if not puzzle.is_solved_by(end):
                return action, line, self._own(puzzle.without(impossible, needless))
            needless = impossible  # The greedy line has done the same by other moves.
        return None


def _number_of(steps: Sequence[Played], lines: Sequence[Instruction]) -> int:
    """Return the number of the last instruction that holds one of these steps."""
    wanted = set(map(id, steps))
    return max(n for n, line in enumerate(lines, 1) if wanted.intersection(map(id, line.steps)))


def _ticked_off(lines: Sequence[Instruction], to_do: Steps) -> Iterator[Instruction]:
    """Leave each instruction its steps that are still to do. Only the next one keeps its reason."""
    waiting, is_first = set(map(id, to_do)), True
    for line in lines:
        steps = tuple(step for step in line.steps if id(step) in waiting)
        reason = line.reason if steps and is_first else ""
        yield Instruction(line.text, steps, reason, later=line.later and not is_first)
        is_first &= not steps
