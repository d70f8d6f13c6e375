"""The exact search of a seat's last turn. It puts the best turn together from its parts."""

from collections.abc import Iterable, Iterator, Sequence
from operator import add, itemgetter, mul, sub
from typing import NamedTuple

from boardgames.core.endings import VICTORY, Ending, Rank, Solution
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia.ai.ending_options import (
    Gains,
    Option,
    PrinceSearch,
    ScaleOption,
    scale_options,
    wonders_in_reach,
)
from boardgames.utopia.material import LAST_ROUND, PEOPLES, WONDER_POINTS, Island, People
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table

NEAR_THE_END = 12
"""A turn is searched if the known line leaves a seat no further than this from the end score."""
MOST_IN_A_TURN = 30
"""No win is looked for while the seat is further than this from the end score."""
USUAL_PER_CARD = 1.5
"""The points that a rival who is still to play is expected to make of each card."""
HOPELESS, SAFE = -12, 20
"""While rivals are still to play, the lead counts within these limits. Own points come second."""
_SLIGHT = 1 / 1024
"""The weight of what only breaks ties, so that a review does not count it as a mistake."""


def ending_of(state: UtopiaState) -> Ending | None:
    """Return the exact search for a turn of cards. It finds out itself if that may be the last."""
    return LastTurn(state) if state.table.step in (Step.PLAY, Step.DISCARD_DOWN) else None


def is_sure_to_end(table: Table) -> bool:
    """Return whether the game ends with this round, however the scale may change."""

    def least_total(seat: int) -> int:
        counts = sorted(_monuments_by_people(table, seat), reverse=True)
        return table.scores[seat] + sum(value * count for value, count in enumerate(counts, 1))

    most = max(map(least_total, range(table.board.players)))
    return table.is_last_round or most >= table.board.end_score


def _monuments_by_people(table: Table, seat: int) -> list[int]:
    owned = [monument.people for monument in table.monuments.values() if monument.owner == seat]
    return [owned.count(people) for people in PEOPLES]


class _Turn(NamedTuple):
    rank: Rank
    moves: tuple[Move, ...]
    is_last: bool
    """True if the seat is sure to have no further turn."""
    is_late: bool


def _by_rank(turn: _Turn) -> tuple[Rank, int]:
    return turn.rank, -len(turn.moves)


class LastTurn(Ending):
    """Ranks a turn by the win, then by the seat's points, then by those of its best rival.

    If rivals are still to play, the lead over them stands in for the win, and nothing is proved.
    """

    def __init__(self, start: UtopiaState) -> None:
        self._start, self.seat = start, start.to_move
        self._to_come = {
            rival: USUAL_PER_CARD * sum(start.hands[rival].values())  # A hand's size is public.
            for rival in start.table.queue()
            if rival != self.seat
        }
        self._rivals = [n for n in range(start.players) if n != self.seat]
        self._options: dict[object, tuple[list[Option], bool]] = {}
        self.nodes_left = 0

    def solve(
        self, budget: int, known: Iterable[Move], opening: Move | None = None
    ) -> Solution | None:
        self.nodes_left = budget
        best = usual = self._played(known)
        if not usual.is_late:
            return None
        most, is_complete = best.rank, True
        for begun, state in self._beginnings(() if opening is None else (opening,)):
            if state is None:
                best = max(best, self._played(begun), key=_by_rank)
                continue
            options, found_all = self._options_of(state)
            # A tie may hang on who is awarded points last, which the parts leave open.
            for arrives_first in (True, False):
                found = _Combination(self, state, options, best.rank, arrives_first=arrives_first)
                most = max(most, found.rank)
                for turns in range(len(PEOPLES)) if found.parts else ():
                    turn = self._played(begun + _moves_of(state, found, turns))
                    best = max(best, turn, key=_by_rank)
                    if turn.rank >= found.rank:
                        break
                if best.rank >= found.rank:
                    break
            is_complete &= found_all and self.nodes_left > 0
        if self._to_come:
            return Solution(
                best.moves, best.rank, best.is_last and usual.is_last, is_complete, False
            )
        is_proved = is_complete and best.is_last and best.rank >= most
        is_decisive = best.is_last or best.rank[0] > usual.rank[0]  # Any chance beats a sure loss.
        return Solution(best.moves, best.rank, is_decisive, is_complete, is_proved)

    def winning_moves(self, budget: int) -> tuple[Move, ...]:
        table, last = self._start.table, self._start.copy()
        lacking = table.board.end_score - table.scores[self.seat] - table.income(self.seat)
        if self._to_come or (lacking > MOST_IN_A_TURN and table.round < LAST_ROUND):
            return ()
        last.table.round = LAST_ROUND  # A turn is then searched however far away the end is.
        solution = LastTurn(last).solve(budget, ())
        assert solution is not None
        turn = self._played(solution.moves)
        return turn.moves if turn.rank[0] == VICTORY else ()

    def rank(self, totals: Sequence[int], wins_ties: bool) -> Rank:
        """Rank the scores after the monuments have scored. It never falls as the seat's rises."""
        own, table = totals[self.seat], self._start.table
        rival = max([totals[n] + self._to_come.get(n, 0) for n in self._rivals])
        if self._to_come:
            result = min(max(own - rival, HOPELESS), SAFE)
        elif max(own, rival) < table.board.end_score and table.round < LAST_ROUND:
            result = VICTORY / 2
        else:
            result = VICTORY * (own > rival or (own == rival and wins_ties))
        return result, own, -rival * _SLIGHT

    def _played(self, moves: Iterable[Move]) -> _Turn:
        """Make these moves, and then end the turn if they have not."""
        state, made, has_ended = self._start.copy(), [], False
        planned = iter(moves)
        while not has_ended:
            made.append(next(planned, None) or state.legal_moves()[-1])
            has_ended = any(event.ends_turn for event in state.unfold(made[-1]))
        table = state.table
        totals = [score + table.income(n) for n, score in enumerate(table.scores)]
        # The monuments score in the order of the standing, and of equals the first to arrive wins.
        rank = self.rank(totals, max(table.standing, key=totals.__getitem__) == self.seat)
        ends_now = not self._to_come and max(totals) >= table.board.end_score
        is_last = ends_now or is_sure_to_end(table)
        is_late = is_last or max(totals) + NEAR_THE_END >= table.board.end_score
        return _Turn(rank, tuple(made), is_last, is_late)

    def _beginnings(
        self, moves: tuple[Move, ...]
    ) -> Iterator[tuple[tuple[Move, ...], UtopiaState | None]]:
        """Yield each way to finish a half-made action, with the position if play goes on."""
        state = self._start.copy()
        for move in moves:
            state.apply(move)
        if m.EndTurn() in moves or self._start.table.step is Step.DISCARD_DOWN:
            yield moves, None
        elif state.mid_action:
            for move in state.legal_moves():
                yield from self._beginnings((*moves, move))
        else:
            yield moves, state

    def _options_of(self, state: UtopiaState) -> tuple[list[list[Option]], bool]:
        """Return each people's options, and whether those are all."""
        table, hand = state.table, state.hands[self.seat]
        wonders = wonders_in_reach(table, [hand[people] for people in PEOPLES])
        found = {}
        # The small searches come first, and leave the rest of their share to the large ones.
        for done, people in enumerate(sorted(PEOPLES, key=hand.__getitem__)):
            cards = min(hand[people] + table.privileges[self.seat], sum(hand.values()))
            places = table.princes[self.seat][people]
            key = people, places, cards, wonders, *table.monuments, *table.wonders
            if key not in self._options:
                search = PrinceSearch(table, people, wonders)
                options = search.options(cards, self.nodes_left * 3 // (len(PEOPLES) - done + 3))
                self._options[key] = options, search.is_complete
                self.nodes_left -= search.nodes
            found[people] = self._options[key]
        return [found[p][0] for p in PEOPLES], all(map(itemgetter(1), found.values()))


class _Combination:
    """Finds the scale and the option for each people that rank highest, by branch and bound."""

    def __init__(
        self,
        turn: LastTurn,
        state: UtopiaState,
        options: list[list[Option]],
        least: Rank,
        *,
        arrives_first: bool,
    ) -> None:
        table, seat = state.table, state.to_move
        self._turn, self._table, self._seat = turn, table, seat
        self._arrives_first = arrives_first
        self._hand = tuple(state.hands[seat][people] for people in PEOPLES)
        self._privileges = table.privileges[seat]
        self.rank, self._cards = least, sum(self._hand) + 1
        self.parts: tuple[ScaleOption, tuple[Option, ...]] | None = None
        """What was found, if anything reaches the rank `least`."""
        self._owned = [_monuments_by_people(table, n) for n in range(state.players)]
        scales = scale_options(tuple(table.scale), self._hand, self._privileges)
        for wonders in dict.fromkeys(option.wonders for option in options[0]):
            fitting = [[o for o in of_people if o.wonders == wonders] for of_people in options]
            if all(fitting):
                self._search(scales, fitting, wonders)

    def _search(
        self, scales: list[ScaleOption], options: list[list[Option]], wonders: tuple[Island, ...]
    ) -> None:
        values = range(1, len(PEOPLES) + 1)
        ranked = [{v: self._ranked(of_people, v) for v in values} for of_people in options]
        most = [{v: self._most(of_people[v]) for v in values} for of_people in ranked]
        self._bases = self._table.bases_left(self._seat) - len(wonders)
        gains = tuple(WONDER_POINTS * len(wonders) * (n == self._seat) for n in self._seats)
        starts = []
        for scale in scales:
            self._scale = scale
            self._most_points = list(map(dict.__getitem__, most, scale.prestige))
            self._incomes = [sum(map(mul, owned, scale.prestige)) for owned in self._owned]
            bound = self._bound(0, gains, 0, sum(scale.cards), self._privileges_after_scale())
            starts.append((bound, scale, self._most_points, self._incomes))
        starts.sort(key=itemgetter(0), reverse=True)
        for bound, self._scale, self._most_points, self._incomes in starts:
            if bound < self.rank:
                break
            self._choices = list(map(dict.__getitem__, ranked, self._scale.prestige))
            self._choose((), gains, 0, sum(self._scale.cards), self._privileges_after_scale())

    @property
    def _seats(self) -> range:
        return range(len(self._owned))

    def _privileges_after_scale(self) -> int:
        return self._privileges - sum([n for n in map(sub, self._scale.cards, self._hand) if n > 0])

    def _ranked(self, options: list[Option], prestige: int) -> list[tuple[int, Option]]:
        """Pair options with the seat's points from them, the most first."""
        paired = [(o.gains[self._seat] + prestige * len(o.monuments), o) for o in options]
        return sorted(paired, key=lambda pair: (-pair[0], pair[1].cards, -sum(pair[1].gains)))

    def _most(self, ranked: list[tuple[int, Option]]) -> list[int]:
        """Return the most points for each number of cards. They are very few if none will do."""
        return [
            next((points for points, option in ranked if option.cards <= cards), -1000)
            for cards in range(sum(self._hand) + 1)
        ]

    def _own_cards(self, people: int) -> int:
        return max(self._hand[people] - self._scale.cards[people], 0)

    def _totals(self, gains: Gains, income: int) -> list[int]:
        totals = list(map(add, map(add, self._table.scores, self._incomes), map(abs, gains)))
        totals[self._seat] += income
        return totals

    def _bound(self, first: int, gains: Gains, income: int, cards: int, privileges: int) -> Rank:
        """Return the best rank that the peoples from `first` on can still bring."""
        self._turn.nodes_left -= 3  # It takes as long as three positions of princes.
        left = sum(self._hand) - cards
        best = [0] * (privileges + 1)  # by the number of privileges that may be used
        for people in range(first, len(PEOPLES)):
            most, own = self._most_points[people], self._own_cards(people)
            for spent in range(privileges, -1, -1):
                best[spent] = max(
                    [best[spent - n] + most[min(own + n, left)] for n in range(spent + 1)]
                )
        return self._turn.rank(self._totals(gains, income + best[-1]), wins_ties=True)

    def _choose(
        self, chosen: tuple[Option, ...], gains: Gains, income: int, cards: int, privileges: int
    ) -> None:
        """Try each option of the next people. `income` is that of the new monuments so far."""
        people = len(chosen)
        if people == len(PEOPLES):
            totals = self._totals(gains, income)
            rank = self._turn.rank(totals, self._wins_ties(totals, gains))
            if (rank, -cards) > (self.rank, -self._cards):
                self.rank, self._cards, self.parts = rank, cards, (self._scale, chosen)
            return
        sites = [site for option in chosen for site in option.monuments]
        for _points, option in self._choices[people]:
            spent = cards + option.cards
            kept = privileges - max(option.cards - self._own_cards(people), 0)
            if kept < 0 or spent > sum(self._hand) or self._turn.nodes_left <= 0:
                continue
            if len(sites) + len(option.monuments) > self._bases or {*sites} & {*option.monuments}:
                continue
            gained = tuple(map(add, gains, option.gains))
            earned = income + self._scale.prestige[people] * len(option.monuments)
            bound = self._bound(people + 1, gained, earned, spent, kept)
            if (bound, -spent) > (self.rank, -self._cards):
                self._choose((*chosen, option), gained, earned, spent, kept)

    def _wins_ties(self, totals: list[int], gains: Gains) -> bool:
        """Return whether the seat may stand before its equals when the monuments score."""
        table = self._table

        def standing(n: int) -> tuple[int, ...]:
            is_first = (n == self._seat) == self._arrives_first
            arrival = is_first if gains[n] else len(totals) + 1 - table.standing.index(n)
            return totals[n], table.scores[n] + abs(gains[n]), arrival

        return max(self._seats, key=standing) == self._seat


def _moves_of(state: UtopiaState, found: _Combination, turns: int) -> tuple[Move, ...]:
    """Return the legal moves of a combination, with the order of peoples rotated by `turns`."""
    assert found.parts is not None
    scale, chosen = found.parts
    state, moves = state.copy(), []
    hand = state.hands[state.to_move]
    needed = {p: o.cards + n for p, o, n in zip(PEOPLES, chosen, scale.cards, strict=True)}

    def make(move: Move) -> None:
        if isinstance(move, m.CardMove):
            for _card in range(move.cost - hand[move.people]):
                spare = next(people for people in PEOPLES if hand[people] > needed[people])
                make(m.UsePrivilege(spare, move.people))
            needed[move.people] -= move.cost
        moves.append(move)
        state.apply(move)

    remaining = [iter(option.moves) for option in chosen[turns:] + chosen[:turns]]
    for island in (*chosen[0].wonders, None):
        shares: dict[People, Move] = {}
        for of_people in remaining:
            for move in of_people:
                if isinstance(move, m.ReturnPrince):
                    shares[move.people] = move
                    break
                make(move)
        if island is not None:
            make(m.BuildWonder(island))
            while state.table.unpaid_wonder:
                make(shares[state.table.unpaid_peoples[0]])
    for move in scale.moves:
        make(move)
    return tuple(moves)
