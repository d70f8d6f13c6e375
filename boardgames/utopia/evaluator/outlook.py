"""What all seats can expect of the rest of the game."""

from boardgames.utopia.evaluator import weights as w
from boardgames.utopia.evaluator.gathering import (
    Gathering,
    Places,
    atlas_for,
    gatherings,
    quickest_monument,
)
from boardgames.utopia.material import (
    BASES,
    MONUMENTS_PER_PEOPLE,
    PEOPLES,
    WINNING_SCORE,
    Island,
    People,
)
from boardgames.utopia.table import Step, Table


class Outlook:
    """Worked out once for a position, with a single look at the monuments."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.atlas = atlas_for(tuple(table.board.routes.items()))
        self.prestige = {people: value for value, people in enumerate(table.scale, start=1)}
        self._built = frozenset(table.monuments)

        self.round_scores = table.scores[:]
        """The track after this round's scoring, if nothing changes until then."""
        self.bases_left = [BASES] * len(table.scores)
        self.monuments_built = dict.fromkeys(PEOPLES, 0)
        for owner, people in table.monuments.values():
            self.round_scores[owner] += self.prestige[people]
            self.bases_left[owner] -= 1
            self.monuments_built[people] += 1
        for owner in table.wonders.values():
            self.bases_left[owner] -= 1

        self.is_last_round = table.is_last_round or max(self.round_scores) >= WINNING_SCORE
        self.later_rounds = 0.0 if self.is_last_round else _later_rounds(table)
        self.later_income = {
            people: self.later_rounds * _blend(w.USUAL_PRESTIGE, value, w.LASTING_PRESTIGE)
            for people, value in self.prestige.items()
        }
        """What one monument will score after this round."""
        self._toll_share = self.later_rounds * w.TOLL_SHARE_PER_ROUND

    def has_cards_to_play(self, seat: int) -> bool:
        """Whether the seat's turn in phase 2 of this round is still to come, or going on."""
        table = self.table
        if table.phase == 1:
            return True
        is_done = table.step is Step.DISCARD_DOWN and table.to_move == seat
        return not is_done and seat not in table.acted

    def gatherings(self, people: People, places: Places) -> tuple[Gathering, ...]:
        if self.monuments_built[people] == MONUMENTS_PER_PEOPLE:
            return ()
        return gatherings(self.atlas, places, self._built)

    def quickest_monument(self, people: People, places: Places) -> Gathering | None:
        if self.monuments_built[people] == MONUMENTS_PER_PEOPLE:
            return None
        return quickest_monument(self.atlas, places, self._built)

    def later_tolls(self, island: Island) -> float:
        """What the island's wonder can expect from the monuments still to come."""
        districts = self.table.board.districts.values()
        free = sum(d.value for d in districts if d.island is island and d.id not in self._built)
        return free * self._toll_share

    def toll(self, seat: int, site: str) -> float:
        """What building here gains or loses the seat, beyond what `later_tolls` has counted."""
        district = self.table.board.districts[site]
        owner = self.table.wonders.get(district.island)
        if owner is None:
            return 0.0
        toll = district.value * (1 - self._toll_share)
        return toll if owner == seat else -toll


def _later_rounds(table: Table) -> float:
    """Mostly by the calendar: if a seat's own gains cut the game short, it would hold back."""
    by_round = w.USUAL_ROUNDS - table.round
    by_score = w.FEWEST_LATER_ROUNDS + (WINNING_SCORE - max(table.scores)) / w.LATE_PACE
    return max(w.FEWEST_LATER_ROUNDS, min(by_round, by_score))


def _blend(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
