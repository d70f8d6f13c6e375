"""What a scenario's goals can measure in Utopia."""

from boardgames.core.i18n import N_, ngettext
from boardgames.core.measures import Attempt, Measure
from boardgames.utopia import events as e
from boardgames.utopia.state import UtopiaState


def _income(attempt: Attempt) -> int:
    assert isinstance(attempt.state, UtopiaState)
    return attempt.state.table.income(attempt.seat)


MEASURES = {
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
