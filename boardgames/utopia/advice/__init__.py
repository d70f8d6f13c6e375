"""A plan of Utopia as instructions, and the reason for it."""

from collections.abc import Sequence
from itertools import groupby

from boardgames.core.descriptions import Advice, Instruction
from boardgames.core.state import Played
from boardgames.utopia.advice.instructions import instruction
from boardgames.utopia.advice.reasons import Reasons
from boardgames.utopia.state import UtopiaState


def advise(steps: Sequence[Played], names: Sequence[str]) -> Advice:
    start = steps[0].before
    assert isinstance(start, UtopiaState)
    instructions = []
    for move, run in groupby(steps, key=lambda step: step.move):
        alike = tuple(run)
        instructions.append(
            Instruction(instruction(move, len(alike), start.table.board, names), alike)
        )
    return Advice(tuple(instructions), " ".join(Reasons(steps, names).sentences()))
