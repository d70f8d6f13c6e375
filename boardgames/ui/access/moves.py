"""All that the person at the table can do now, as rows."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from boardgames.core.advice import Instruction
from boardgames.core.game import Move
from boardgames.core.i18n import _
from boardgames.core.telling import in_a_row
from boardgames.games import find_game
from boardgames.ui.access.rows import Group, Row
from boardgames.ui.table.choice import Ask, Choice, Command, Outcome, Play, move_behind
from boardgames.ui.table.director import Director
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.reading import printed_on
from boardgames.ui.table.stage import Sheet


def move_groups(director: Director) -> list[Group]:
    choice, prompter = director.handling.choice, director.prompter
    if not choice.prompt:
        return [(_("Please wait"), [Row(_("There is nothing for you to decide now."))])]
    moves, buttons = _legal_moves(director), list(_buttons(director))
    if prompter.is_asking:
        return [(choice.prompt, buttons), *moves]
    listed = {row.deed for _title, rows in moves for row in rows}
    others = [row for row in buttons if move_behind(row.deed) not in listed]
    if not moves:
        return [(choice.prompt, others)]
    return [
        (_("Lesson"), list(_lesson(director))),
        *_hint(director),
        *moves,
        (_("Also"), [*others, *_controls(director)]),
    ]


def outcome_of(deed: Move | Outcome, choice: Choice) -> Outcome:
    """A move gets the warning that its button or gesture would bring up."""
    if not isinstance(deed, Move):
        return deed
    offered = [button.outcome for button in choice.buttons] + [g.outcome for g in choice.gestures]
    warnings = (o for o in offered if isinstance(o, Ask) and move_behind(o) == deed)
    return next(warnings, Play((deed,)))


def _legal_moves(director: Director) -> list[Group]:
    controller, presenter, match = director.controller, director.presenter, director.match
    view = controller.view()
    if match.state.is_over or (controller.viewer is None and presenter.needs_hand(view)):
        return []
    reading, groups = presenter.reading(view), defaultdict(list)
    for move, words in find_game(match.state.game).word_moves(view, match.names).items():
        detail = in_a_row(reading.result_of(move), words.detail)
        groups[words.group].append(Row(words.text, detail, move))
    return list(groups.items())


def _buttons(director: Director) -> Iterator[Row]:
    for click in reversed(director.handling.controls):
        if isinstance(click.source, Answer):
            yield Row(click.source.label, deed=click.outcome)


def _controls(director: Director) -> Iterator[Row]:
    """Their letters are no shortcuts in the list, where typing searches."""
    if director.controller.viewer is None:
        yield Row(_("Show my cards"), deed=Command.TAKE_OVER)
    for label, command in ((_("Hint"), Command.HINT), (_("Undo"), Command.UNDO)):
        if not director.handling.is_greyed(command):
            yield Row(label, deed=command)


def _lesson(director: Director) -> Iterator[Row]:
    """Its card, and the buttons on that."""
    for key, sprite in director.stage.sprites(Sheet.LESSON).items():
        if (click := director.handling.click_on(key)) is not None:
            yield Row(printed_on(sprite), deed=click.outcome)
        else:
            yield Row(_("This step"), printed_on(sprite))


def _hint(director: Director) -> Iterator[Group]:
    """Only its first step can be made now, so the others are not printed like moves."""
    if (advice := director.hint.advice) is None:
        return
    rows = [Row(line.text, line.reason, _deed_of(line)) for line in advice.instructions[:1]]
    if rest := advice.instructions[1:]:
        rows.append(Row(_("Afterwards"), in_a_row(*(in_a_row(r.text, r.reason) for r in rest))))
    if advice.reason:
        rows.append(Row(_("Why?"), advice.reason))
    yield _("Hint"), rows


def _deed_of(line: Instruction) -> Move | Play:
    """As far as no rival has a say."""
    seat = line.steps[0].seat
    moves = tuple(step.move for step in takewhile(lambda step: step.seat == seat, line.steps))
    return moves[0] if len(moves) == 1 else Play(moves)
