"""What a scenario's goals can measure in Utopia."""

from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.measures import Attempt, Counts, Measure
from boardgames.core.state import State
from boardgames.utopia import events as e
from boardgames.utopia.prospects import totals
from boardgames.utopia.state import UtopiaState


def _income(attempt: Attempt) -> int:
    assert isinstance(attempt.state, UtopiaState)
    return attempt.state.table.income(attempt.seat)


def scores_after_turn(state: State) -> list[int]:
    """Return the scores, with the income if the monuments score as soon as this turn ends."""
    assert isinstance(state, UtopiaState)
    table = state.table
    is_last_turn = table.phase == 2 and len(table.acted) == table.board.players - 1
    return totals(table) if is_last_turn else state.scores


def _lead_after_scoring(attempt: Attempt) -> int:
    rivals = scores_after_turn(attempt.state)
    return rivals.pop(attempt.seat) - max(rivals)


def _lead_sentence(points: int) -> str:
    if points == 1:
        return _("Be in the lead after the scoring")
    return _("Have a lead of {n} after the scoring")


MEASURES = {
    "score_after_scoring": Measure(
        lambda a: scores_after_turn(a.state)[a.seat],
        lambda n: ngettext(
            "Have {n} point after the scoring", "Have {n} points after the scoring", n
        ),
        can_fall=True,
        counts=Counts.POINTS,
    ),
    "lead_after_scoring": Measure(
        _lead_after_scoring, _lead_sentence, can_fall=True, counts=Counts.LEAD
    ),
    "wonders": Measure(
        lambda a: a.count(e.WonderBuilt),
        lambda n: ngettext("Build {n} wonder", "Build {n} wonders", n),
        lambda n: ngettext("Build at most {n} wonder", "Build at most {n} wonders", n),
        N_("Build no wonder"),
    ),
    "monuments": Measure(
        lambda a: a.count(e.MonumentBuilt),
        lambda n: ngettext("Build {n} monument", "Build {n} monuments", n),
        lambda n: ngettext("Build at most {n} monument", "Build at most {n} monuments", n),
        N_("Build no monument"),
    ),
    "privileges": Measure(
        lambda a: a.count(e.PrivilegeUsed),
        at_most=lambda n: ngettext("Use at most {n} privilege", "Use at most {n} privileges", n),
        none=N_("Use no privilege"),
    ),
    "surprises": Measure(
        lambda a: a.count(e.SurpriseDrawn),
        lambda n: ngettext("Draw {n} surprise guest", "Draw {n} surprise guests", n),
        lambda n: ngettext(
            "Draw at most {n} surprise guest", "Draw at most {n} surprise guests", n
        ),
        N_("Draw no surprise guest"),
    ),
    "recalls": Measure(
        lambda a: a.count(e.PrinceRecalled),
        lambda n: ngettext("Recall {n} prince", "Recall {n} princes", n),
        lambda n: ngettext("Recall at most {n} prince", "Recall at most {n} princes", n),
        N_("Recall no prince"),
    ),
    "income": Measure(
        _income,
        lambda n: ngettext(
            "Have monuments worth {n} point a round", "Have monuments worth {n} points a round", n
        ),
        can_fall=True,
    ),
}
