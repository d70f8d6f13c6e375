"""Chooses the legal moves that are worth searching, which are those with a purpose."""

from functools import lru_cache

from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia.ai.city import City, city_of
from boardgames.utopia.ai.distances import Distances, Placement, Places
from boardgames.utopia.ai.previews import after_moving
from boardgames.utopia.material import CARDS_TO_DISGRACE, Hand, People
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table

WONDER_IN_VIEW = 5
"""Princes are moved towards a wonder that takes no more cards than this."""
LATE = 14
"""With the leader this near to the winning score, a privilege is tried for anything."""
CARDS_TURNED = 2
"""For a privilege, this many of the least useful kinds of card are tried."""

_Steps = tuple[tuple[str, str, int], ...]
"""Moves of princes, each as its origin, its destination and their number."""


def candidate_moves(state: UtopiaState) -> list[Move]:
    table, moves = state.table, state.legal_moves()
    if table.step is not Step.PLAY or table.unpaid_wonder:
        return moves
    purposes = _Purposes(table, state.hands[table.to_move])
    return [move for move in moves if purposes.served_by(move)] or moves[:1]


class _Purposes:
    """Decides which moves serve a purpose for the player who is playing cards."""

    def __init__(self, table: Table, hand: Hand) -> None:
        self._table, self._hand = table, hand
        self._city: City = city_of(table)
        self._contexts = self._city.contexts[table.to_move]
        self._places = table.princes[table.to_move]
        self._placements = {
            p: context.placement(self._places[p]) for p, context in self._contexts.items()
        }
        lacking = [*map(sum, zip(*[p.to_islands for p in self._placements.values()], strict=True))]
        self._wonders = tuple(
            [
                place
                for place, _tolls in self._city.without_wonder
                if lacking[place] <= WONDER_IN_VIEW
            ]
        )
        self._steps: dict[People, _Steps] = {}
        self._spare: list[People] | None = None
        self._cards_to_turn: dict[People, list[People]] = {}

    def served_by(self, move: Move) -> bool:
        if type(move) is m.MovePrinces:
            if (steps := self._steps.get(move.people)) is None:
                c, places = self._contexts[move.people], self._places[move.people]
                steps = _useful_steps(c.distances, places, c.homes, c.free, self._wonders)
                self._steps[move.people] = steps
            return (move.origin, move.destination, move.count) in steps
        if type(move) is m.UsePrivilege:
            if (people := move.people) not in self._cards_to_turn:
                is_worth_it = self._is_worth_a_privilege(people)
                self._cards_to_turn[people] = self._spare_for(people) if is_worth_it else []
            return move.printed in self._cards_to_turn[people]
        if type(move) is m.AddAnywhere:
            return self._is_worth_three_cards(move)
        if type(move) is m.Raise:
            scale = self._table.scale
            return self._stake(move.people) > self._stake(scale[scale.index(move.people) + 1])
        if type(move) is m.Disgrace:
            return self._pays_to_disgrace(move.people)
        return True

    def _stake(self, people: People) -> int:
        """Return more than 0 if the seat wants this people high. Its own monuments count most."""
        context = self._contexts[people]
        soon = self._placements[people].pair == 0
        return 5 * context.owned - 2 * len(context.homes) + soon

    def _pays_to_disgrace(self, people: People) -> bool:
        context, scale = self._contexts[people], self._table.scale
        below = scale[: scale.index(people)]
        return len(context.homes) > context.owned or context.owned * len(below) < sum(
            [self._contexts[other].owned for other in below]
        )

    def _is_worth_three_cards(self, move: m.AddAnywhere) -> bool:
        if move.district in self._places[move.people]:
            return move.district not in self._table.monuments
        if not self._wonders:
            return False
        before = self._placements[move.people].to_islands
        islands = self._table.board.islands
        island = islands.index(self._table.board.island_of[move.district])
        return island in self._wonders and before[island] >= move.cost

    def _is_worth_a_privilege(self, people: People) -> bool:
        table, placement = self._table, self._placements[people]
        if table.turned_into:
            return True
        cards = self._hand[people]
        most = cards + table.privileges[table.to_move]
        needs = [
            placement.monument.cards,
            *[placement.to_islands[place] for place in self._wonders],
        ]
        if self._pays_to_disgrace(people) and self._contexts[people].prestige > 2:
            needs.append(CARDS_TO_DISGRACE)
        if any(cards < need <= most for need in needs):
            return True
        leader = max(map(int.__add__, table.scores, self._city.income))
        return leader >= table.board.end_score - LATE and bool(self._contexts[people].homes)

    def _spare_for(self, people: People) -> list[People]:
        if self._spare is None:
            self._spare = sorted([p for p, cards in self._hand.items() if cards], key=self._use)
        return [p for p in self._spare if p is not people][:CARDS_TURNED]

    def _use(self, people: People) -> tuple[bool, int]:
        placement, context = self._placements[people], self._contexts[people]
        builds = placement.monument.cards == self._hand[people]
        return builds, len(self._places[people]) + context.owned + bool(context.homes)


@lru_cache(maxsize=256)
def _useful_steps(
    distances: Distances, places: Places, homes: Places, free: int, wonders: tuple[int, ...]
) -> _Steps:
    before, steps = distances.placement(places, homes, free), []
    for origin in dict.fromkeys(places):
        for count in (1, 2)[: places.count(origin)]:
            for destination in distances.routes[origin]:
                moved = after_moving(places, origin, destination, count)
                if _is_progress(before, distances.placement(moved, homes, free), wonders):
                    steps.append((origin, destination, count))
    return tuple(steps)


def _is_progress(before: Placement, after: Placement, wonders: tuple[int, ...]) -> bool:
    """Return whether a move brings a monument, a pair, a recall or one of these wonders nearer."""
    return (
        (after.monument.cards < before.monument.cards)
        or (after.pair < before.pair)
        or (after.at_home > before.at_home)
        or (after.near_home > before.near_home and after.at_home == before.at_home)
        or any(after.to_islands[place] < before.to_islands[place] for place in wonders)
    )
