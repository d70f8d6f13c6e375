"""A plan of Imperial Settlers as instructions, each with what it brings."""

from collections.abc import Sequence

from boardgames.core.descriptions import Advice, Instruction
from boardgames.core.i18n import _
from boardgames.core.state import Played
from boardgames.settlers.advice.deeds import Deed, deeds_of
from boardgames.settlers.advice.instructions import instructions_for
from boardgames.settlers.advice.reasons import Reasons
from boardgames.settlers.scoring import projected_score


def advise(steps: Sequence[Played], names: Sequence[str]) -> Advice:
    deeds = deeds_of(steps)
    instructions = tuple(
        Instruction(
            " ".join(instructions_for(deed.steps, names)),
            deed.steps,
            " ".join(Reasons(deed, deeds[n + 1 :], names).sentences(is_first=n == 0)),
            deed.later,
        )
        for n, deed in enumerate(deeds)
    )
    return Advice(instructions, _score(deeds))


def _score(deeds: Sequence[Deed]) -> str:
    first, last = deeds[0], deeds[-1]
    old, new = (projected_score(state.table, first.seat) for state in (first.before, last.after))
    if new <= old:
        return ""
    return _("Your score at the end rises from {old} to {new}.").format(old=old, new=new)
