"""Whether a map can be played: by the rules, and with room on the board for all that it needs.

A save is checked only by the rules, so that it opens whatever becomes of the geometry.
"""

from boardgames.utopia.geometry import layout
from boardgames.utopia.map import MapDraft, Problem, problems


def all_problems(draft: MapDraft) -> list[Problem]:
    return problems(draft) + layout.problems(draft)
