"""What a scenario's goals can measure in any game. `Game.measures` adds a game's own."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.state import Event, Played, State


class Attempt(NamedTuple):
    """A scenario's game so far, and the player's seat in it."""

    seat: int
    start: State
    history: Sequence[Played]
    state: State

    def count(self, *kinds: type[Event]) -> int:
        """Count the player's own events of these kinds."""
        return self.count_if(lambda event: isinstance(event, kinds) and event.actor == self.seat)

    def count_if(self, predicate: Callable[[Event], bool]) -> int:
        return sum(predicate(event) for played in self.history for event in played.events)


Sentence = Callable[[int], str]
"""A function that words a goal with this bound. `{n}` in its result stands for the bound."""


class Unit(Enum):
    """What a measure counts, and so what the greedy line of a puzzle plays for."""

    THINGS = auto()
    POINTS = auto()
    LEAD = auto()
    """Points, of which one that a rival loses is as good as one that the player gains."""


class Measure(NamedTuple):
    """A figure about the player, and the words for the goals that can be set on it."""

    figure: Callable[[Attempt], int]
    at_least: Sentence | None = None
    at_most: Sentence | None = None
    none: str | None = None
    """The sentence for "at most 0", marked with `N_`."""
    at_once: Sentence | None = None
    """This replaces `at_least` in a puzzle that is solved the moment that its goal holds."""
    can_fall: bool = False
    """True if the figure can go down again, so that only the end decides a goal."""
    is_shown: bool = True
    """False if the figure only stands for yes or no."""
    note: str = ""
    """A sentence for the briefing on how the figure is counted, marked with `N_`."""
    unit: Unit = Unit.THINGS

    @property
    def is_margin(self) -> bool:
        """True if the figure is by how many points the player is ahead."""
        return self.unit is Unit.LEAD and self.at_least is not None


def _lead_sentence(points: int) -> str:
    if points > 0:
        return ngettext("Finish in the lead", "Finish at least {n} points ahead", points)
    if points == 0:
        return _("Finish level with the best rival, or ahead")
    behind = ngettext(
        "Finish at most {n} point behind", "Finish at most {n} points behind", -points
    )
    return behind.format(n=-points)


def _taking_the_lead(points: int) -> str:
    if points > 0:
        return ngettext("Take the lead", "Take a lead of {n} points", points)
    if points == 0:
        return _("Draw level with the best rival")
    behind = ngettext(
        "Come within {n} point of the lead", "Come within {n} points of the lead", -points
    )
    return behind.format(n=-points)


def general_measures(
    scores: Callable[[State], list[int]], *, scores_can_fall: bool, note: str = ""
) -> dict[str, Measure]:
    """Return the measures of every game. `scores` gives the points of each seat.

    `note` says how those are counted, if they are not just the points on the track.
    """

    def score(attempt: Attempt) -> int:
        return scores(attempt.state)[attempt.seat]

    def rival_score(attempt: Attempt) -> int:
        points = scores(attempt.state)
        return max(points[: attempt.seat] + points[attempt.seat + 1 :], default=0)

    return {
        "win": Measure(
            lambda a: a.seat in a.state.winners,
            lambda n: _("Win the game"),
            is_shown=False,
            unit=Unit.LEAD,
        ),
        "lead": Measure(
            lambda a: score(a) - rival_score(a),
            _lead_sentence,
            at_once=_taking_the_lead,
            can_fall=True,
            note=note,
            unit=Unit.LEAD,
        ),
        "score": Measure(
            score,
            lambda n: ngettext("Reach {n} point", "Reach {n} points", n),
            can_fall=scores_can_fall,
            note=note,
            unit=Unit.POINTS,
        ),
        "gained": Measure(
            lambda a: score(a) - scores(a.start)[a.seat],
            lambda n: ngettext("Gain {n} point", "Gain {n} points", n),
            can_fall=scores_can_fall,
            note=note,
            unit=Unit.POINTS,
        ),
        "rival_score": Measure(
            rival_score,
            at_most=lambda n: ngettext(
                "Hold every rival to {n} point", "Hold every rival to {n} points", n
            ),
            none=N_("Let no rival score"),
            can_fall=scores_can_fall,
            note=note,
            unit=Unit.LEAD,
        ),
        "round": Measure(
            lambda a: a.state.round,
            lambda n: _("Hold out until round {n}"),
            lambda n: _("Finish by round {n}"),
        ),
        "turns": Measure(
            lambda a: a.count_if(lambda event: event.ends_turn and event.actor == a.seat),
            at_most=lambda n: ngettext("Take at most {n} turn", "Take at most {n} turns", n),
        ),
    }
