"""Whether a map can be played: by the rules, and with room on the board for all that it needs."""

from boardgames.utopia.map import MapDraft, Problem, problems


def all_problems(draft: MapDraft) -> list[Problem]:
    return problems(draft)
