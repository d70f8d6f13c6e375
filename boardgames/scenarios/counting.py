"""Whether an attempt at a challenge or a puzzle counts for the player's progress.

A game of a campaign counts if its run says so, whatever its marks.
"""

from enum import Enum, auto

from boardgames.core.match import Match
from boardgames.core.scenario import OWN, Kind
from boardgames.scenarios.files import shipped_scenario


class Practice(Enum):
    """Why an attempt is only for practice."""

    KNOWN_DEAL = auto()
    HELP = auto()
    """A challenge has had a hint. A puzzle with help counts, and is recorded as helped."""
    CHANGED = auto()
    """The scenario has the id of a shipped file, but no such file sets this task."""


def why_practice(match: Match) -> Practice | None:
    scenario = match.scenario
    if scenario is None or scenario.kind is Kind.CAMPAIGN:
        return None
    if match.known_deal:
        return Practice.KNOWN_DEAL
    if match.hinted and scenario.kind is Kind.CHALLENGE:
        return Practice.HELP
    if scenario.id.startswith(OWN):
        return None
    shipped = shipped_scenario(scenario.id)
    return None if shipped and shipped.task == scenario.task else Practice.CHANGED


def counts_for_progress(match: Match) -> bool:
    is_shipped = match.scenario is not None and shipped_scenario(match.scenario.id) is not None
    return is_shipped and why_practice(match) is None
