"""What a scenario's goals can measure in Utopia."""

from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.measures import Attempt, Measure, Unit
from boardgames.core.state import State
from boardgames.utopia import events as e
from boardgames.utopia.material import People
from boardgames.utopia.prospects import totals
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Table

_WITH_INCOME = N_("In the last turn of a round, the figure includes the income.")


def _table(attempt: Attempt) -> Table:
    assert isinstance(attempt.state, UtopiaState)
    return attempt.state.table


def _own_monuments(attempt: Attempt) -> dict[str, People]:
    monuments = _table(attempt).monuments.items()
    return {district: each.people for district, each in monuments if each.owner == attempt.seat}


def _tolls(attempt: Attempt, *, taken: bool) -> int:
    """Add up the tolls that the player has taken, or else paid to the rivals."""
    seat = attempt.seat
    return sum(
        event.points
        for played in attempt.history
        for event in played.events
        if isinstance(event, e.Scored)
        and event.reason is e.Reason.WONDER_TOLL
        and (event.seat == seat if taken else played.seat == seat != event.seat)
    )


def _voyages(attempt: Attempt) -> int:
    game_map = _table(attempt).board.map
    return attempt.count_if(
        lambda event: (
            isinstance(event, e.PrincesMoved)
            and event.seat == attempt.seat
            and {event.origin, event.destination}
            not in map(set, (*game_map.streets, *game_map.bridges))
        )
    )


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
        note=_WITH_INCOME,
        unit=Unit.POINTS,
    ),
    "lead_after_scoring": Measure(
        _lead_after_scoring, _lead_sentence, can_fall=True, note=_WITH_INCOME, unit=Unit.LEAD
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
        lambda a: _table(a).income(a.seat),
        lambda n: ngettext(
            "Have monuments worth {n} point a round", "Have monuments worth {n} points a round", n
        ),
        can_fall=True,
    ),
    "tolls": Measure(
        lambda a: _tolls(a, taken=True),
        lambda n: ngettext("Take {n} point in tolls", "Take {n} points in tolls", n),
    ),
    "tolls_paid": Measure(
        lambda a: _tolls(a, taken=False),
        at_most=lambda n: ngettext(
            "Pay rivals at most {n} point in tolls", "Pay rivals at most {n} points in tolls", n
        ),
        none=N_("Pay no toll to a rival"),
    ),
    "prince_moves": Measure(
        lambda a: a.count(e.PrincesMoved),
        at_most=lambda n: ngettext(
            "Move princes at most once", "Move princes at most {n} times", n
        ),
        none=N_("Move no prince"),
    ),
    "voyages": Measure(_voyages, lambda n: ngettext("Sail once", "Sail {n} times", n)),
    "islands": Measure(
        lambda a: len({_table(a).board.island_of[district] for district in _own_monuments(a)}),
        lambda n: ngettext("Own a monument on {n} island", "Own monuments on {n} islands", n),
    ),
    "peoples": Measure(
        lambda a: len(set(_own_monuments(a).values())),
        lambda n: ngettext("Own a monument of {n} people", "Own monuments of {n} peoples", n),
        lambda n: ngettext(
            "Own monuments of only one people", "Own monuments of at most {n} peoples", n
        ),
        N_("Own no monument"),
    ),
}
