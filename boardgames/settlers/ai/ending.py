"""The exact search of the last actions, once all rivals have passed or in solo's last round.

It counts the points that are sure. A card that is drawn on the way can only be discarded, tucked or
laid as a foundation, and the search begins anew when the card is known.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import cycle, permutations, takewhile
from typing import NamedTuple

from boardgames.core.endings import VICTORY, Ending, Rank, Solution
from boardgames.core.rng import Rng
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers.ai.ending_moves import Holdings, Reach
from boardgames.settlers.events import SecretCards
from boardgames.settlers.goods import DECK_GOODS, WORKER, Goods
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.rounds import faction_locations, projected_score
from boardgames.settlers.solo import PLAYER, RIVAL, cards_to_come
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ATTACK, ATTACK_CARDS, MOST_ACTIONS, Table

PIECES_PER_DOUBLING = 1.5
"""Each time that the budget doubles, the search takes on so many more goods and hand cards."""
LUCKY_POINTS = 5
"""A seat that is sure to lose by no more than this tries whether a draw could save it."""
LUCKY_WORLDS, LUCKY_SHARE = 6, 0.35
"""The number of guesses at the decks in which it tries that, and the share of the budget for it."""
UNSPENT = 0.5
"""What each good and hand card adds to the real points, where those order the search."""
_SLIGHT = 1 / 1024
"""The weight of a drawn card, which only breaks ties."""

Moves = tuple[Move, ...]
Guide = Callable[[SettlersState], float]
"""An estimate of a position. It decides only in which order positions are searched."""


def is_small_enough(state: SettlersState, budget: int) -> bool:
    """With much to spend, the search would see a sliver of the lines, and new cards matter most."""
    return _pieces(state, state.to_move) <= PIECES_PER_DOUBLING * budget.bit_length()


class _Line(NamedTuple):
    rank: Rank
    actions: tuple[Moves, ...]
    """The moves up to the end of the game, by the action that they belong to."""
    first_draw: int | None
    """The index of the first action that draws a card."""
    deficit: float

    @property
    def moves(self) -> Moves:
        return sum(self.actions, ())


class LastActions(Ending):
    """Ranks a line by the share of the win, then by the points, then by the cards that it draws."""

    def __init__(self, start: SettlersState, guide: Guide) -> None:
        self._start, self._seat, self._guide = start, start.to_move, guide
        self._results = _Results(start)
        self.nodes = 0

    def solve(self, budget: int, known: Iterable[Move], opening: Move | None = None) -> Solution:
        begun, known = () if opening is None else (opening,), tuple(known)
        best, search = self._searched(budget, known, begun)
        if search.may_draw and opening is None:
            best = self._with_early_draw(best)
            is_close = best.rank[0] < VICTORY and best.deficit <= LUCKY_POINTS
            if is_close and (gamble := self._gamble(budget, best, self._played(known))):
                return Solution(gamble.moves, gamble.rank, True, False, False)
        is_proved = search.is_complete and search.reach.rivals_are_simple and not search.may_draw
        # A draw may be worth more than the sure points that it costs.
        is_decisive = opening is None or best.first_draw != 0
        return Solution(best.moves, best.rank, is_decisive, search.is_complete, is_proved)

    def winning_moves(self, budget: int) -> Moves:
        line, _search = self._searched(budget, (), (), allows_draws=False)
        return line.moves if line.rank[0] == VICTORY else ()

    def sure_line(self, budget: int) -> tuple[Moves, Rank]:
        """Return the best line that takes no chances."""
        line = self._with_early_draw(self._searched(budget, (), ())[0])
        return line.moves, line.rank

    def _searched(
        self, budget: int, known: Sequence[Move], begun: Moves, *, allows_draws: bool = True
    ) -> tuple[_Line, "_Search"]:
        best, limit = self._played(known or begun), self.nodes + budget
        for minds_tie_breaks in (False, True):
            reach = Reach(self._start, self._seat, minds_tie_breaks=minds_tie_breaks)
            search = _Search(self._start, reach, self._results, self._guide, best.rank)
            search.run(begun, limit - self.nodes, allows_draws=allows_draws)
            self.nodes += search.nodes
            if search.best is not None:
                best = self._played(search.best)
            if best.rank[0] == VICTORY or not (reach.takes_shortcuts and self._results.met_a_tie):
                break
        return best, search

    def _played(self, wishes: Iterable[Move]) -> _Line:
        """Make those of these moves that are legal when their time comes, and then pass."""
        state, waiting = self._start.copy(), [x for x in wishes if x != m.END_TURN][::-1]
        seen = Reach.seen_by(state, self._seat)
        actions: list[Moves] = []
        first_draw = None
        while True:
            table, legal = state.table, state.legal_moves()
            if table.to_move == self._seat and waiting and waiting[-1] in legal:
                move = waiting.pop()
                # Which card is drawn is only a guess, so no line may count on it.
                if Reach.counts_on_unseen(state, move, seen):
                    if not table.agenda:
                        continue
                    move = next((x for x in legal if getattr(x, "card", None) in seen), move)
            elif table.agenda or table.acted:
                move = legal[0] if table.agenda else m.END_TURN
            elif waiting:
                waiting.pop()
                continue
            else:
                move = m.PASS
            if not actions or not (table.agenda or move == m.END_TURN):
                actions.append(())
            actions[-1] += (move,)
            if move == m.PASS:
                results, points = self._results, projected_score(table, self._seat)
                rank, deficit = results.rank(state, points), results.deficit(state, points)
                return _Line(rank, tuple(actions), first_draw, deficit)
            self.nodes += 1
            if _draws(state, move, self._seat) and first_draw is None:
                first_draw = len(actions) - 1

    def _with_early_draw(self, line: _Line) -> _Line:
        """Draw a card as early as that costs nothing, so that most can be made of it."""
        actions, draw = line.actions, line.first_draw
        first = int(bool(self._start.table.agenda or self._start.table.acted))
        for place in range(first, len(actions) if draw is None else draw):
            before, after = actions[:place], actions[place:]
            orders = [(*before, (m.Exchange(good),), *after) for good in DECK_GOODS]
            if draw is not None:
                orders.append((*before, actions[draw], *actions[place:draw], *actions[draw + 1 :]))
            for order in orders:
                other = self._played(sum(order, ()))
                if other.first_draw == place and other.rank >= line.rank:
                    return other
        return line

    def _gamble(self, budget: int, sure: _Line, usual: _Line) -> _Line | None:
        """Return a line that gives up sure points for a draw, if it wins in more guessed worlds."""
        exchanges = [self._played([m.Exchange(good), *sure.moves]) for good in DECK_GOODS]
        lines: dict[Moves, _Line] = {}
        for line in (sure, usual, *exchanges):
            if line is sure or line.first_draw is not None:
                lines.setdefault(self._until_a_draw(line.moves), line)
        if len(lines) == 1:
            return None
        wins, rng = dict.fromkeys(lines, 0.0), Rng.seeded(len(self._start.hands[self._seat]))
        share = int(LUCKY_SHARE * budget) // (LUCKY_WORLDS * len(lines))
        for _world in range(LUCKY_WORLDS):
            world = self._start.view(self._seat).sample(rng)
            for moves, line in lines.items():
                if line.first_draw is None:
                    wins[moves] += line.rank[0]
                    continue
                state = world.copy()
                for move in moves:
                    state.apply(move)
                rest = LastActions(state, self._guide)
                wins[moves] += rest._searched(share, line.moves[len(moves) :], ())[0].rank[0]
                self.nodes += rest.nodes
        best = lines[max(wins, key=wins.__getitem__)]
        return None if best is sure else best

    def _until_a_draw(self, moves: Moves) -> Moves:
        state = self._start.copy()
        for made, move in enumerate(moves, 1):
            if _draws(state, move, self._seat):
                return moves[:made]
        return moves


def _draws(state: SettlersState, move: Move, seat: int) -> bool:
    """Make a move, and return whether the seat has drawn a card."""
    return any(isinstance(e, SecretCards) and e.reveals(seat) for e in state.apply(move))


class _Results:
    """Ranks what the seat would end with if it passed. `points` is always its projected score."""

    def __init__(self, start: SettlersState) -> None:
        table, self._seat = start.table, start.to_move
        self._is_solo, self._seen = table.set_up.is_solo, Reach.seen_by(start, start.to_move)
        self._start = table
        self._rivals = {n: projected_score(table, n) for n in table.set_up.seats if n != self._seat}
        """Each rival's score at the start."""
        self._attacks: dict[Hashable, list[tuple[int, list[tuple[int, int]]]]] = {}
        self.met_a_tie = False
        self.nodes = 0

    def deficit(self, state: SettlersState, points: int) -> int:
        """Return the points, or in solo the locations, that the seat lacks to draw level."""
        table = state.table
        if self._is_solo:
            return -_solo_lead(table)
        return max([self._score_of(table, rival) for rival in self._rivals]) - points

    def _score_of(self, table: Table, rival: int) -> int:
        is_unchanged = table.empires[rival] == self._start.empires[rival]
        return self._rivals[rival] if is_unchanged else projected_score(table, rival)

    def rank(self, state: SettlersState, points: int, least: Rank = ()) -> Rank:
        """Return the rank, or nothing if it is sure not to be above `least`."""
        drawn = _SLIGHT * sum([card not in self._seen for card in state.hands[self._seat]])
        if (VICTORY, points, drawn) <= least:
            return ()
        deficit = self.deficit(state, points)
        if self._is_solo:
            if deficit >= 0 and (0, points, drawn) <= least:
                return ()
            return *self._after_the_attacks(state, -deficit, points), drawn
        if deficit:
            return VICTORY * (deficit < 0), points, drawn
        self.met_a_tie, end = True, state.copy()
        end.apply(m.PASS)
        return VICTORY * end.win_shares[self._seat], points, drawn

    def _after_the_attacks(
        self, state: SettlersState, lead: int, points: int
    ) -> tuple[float, float]:
        """Return the mean victory and points over all attack cards that may come."""
        table, cards = state.table, state.table.set_up.cards
        locations = table.empires[self._seat].locations.items()
        exposed = [
            (c, at.lender, len(at.tucked), len(at.hoard)) for c, at in locations if cards[c].raze
        ]
        key = frozenset(exposed), table.empires[RIVAL].deals
        if key not in self._attacks:
            deck = sorted(state.decks[ATTACK])
            one_of = {
                ATTACK_CARDS[card]: [c for c in deck if ATTACK_CARDS[c] is ATTACK_CARDS[card]]
                for card in deck
            }
            attacks = min(table.set_up.conditions.rival.attacks, len(deck))
            orders = Counter(permutations(map(ATTACK_CARDS.__getitem__, deck), attacks))
            self._attacks[key] = []
            for goods, count in orders.items():
                end = state.copy()
                end.decks[ATTACK] = tuple(
                    one_of[g][goods[:n].count(g)] for n, g in enumerate(goods)
                )
                losses = [(lead - a, points - b) for a, b in self._ends(end, m.PASS)]
                self._attacks[key].append((count, losses))
        orders_in_all = wins = total = 0
        for count, losses in self._attacks[key]:
            won, left = max([(lead > fewer, points - less) for fewer, less in losses])
            orders_in_all, wins, total = (
                orders_in_all + count,
                wins + count * won,
                total + count * left,
            )
        return VICTORY * wins / orders_in_all, total / orders_in_all

    def _ends(self, state: SettlersState, move: Move) -> Iterator[tuple[int, int]]:
        """Yield the lead and the score for each choice of the locations that are lost."""
        self.nodes += 2
        state.apply(move)
        if state.is_over:
            yield _solo_lead(state.table), state.scores[self._seat]
        for answer in state.legal_moves():
            yield from self._ends(state.copy(), answer)


def _solo_lead(table: Table) -> int:
    """Return by how many the faction locations outnumber all that the rival has or will collect."""
    return faction_locations(table, PLAYER) - len(table.collection) - cards_to_come(table)


def unspent_worth(state: SettlersState, seat: int) -> float:
    """Return a rough worth of the seat's goods and hand cards, to add to its real points."""
    return UNSPENT * _pieces(state, seat)


def _pieces(state: SettlersState, seat: int) -> int:
    return sum(state.table.empires[seat].supply.values()) + len(state.hands[seat])


@dataclass(slots=True)
class _Node:
    state: SettlersState
    moves: Moves
    holdings: Holdings
    only_hoards: bool
    """True once hoarding has begun, as that can always wait until the end."""
    is_outdone: bool = False
    is_expanded: bool = False


_Queue = list[tuple[float, int, _Node]]
"""A heap of positions, with the best by one estimate first, and of equal ones the oldest."""


def _next_of(queue: _Queue) -> _Node | None:
    while queue:
        node = heappop(queue)[-1]
        if not (node.is_outdone or node.is_expanded):
            return node
    return None


class _Search:
    """Looks at every position that matters, in an order that finds good lines early.

    It goes down through the depths again and again, and takes the most promising position that is
    waiting at each. That is a beam which widens until it is complete or the budget is spent.

    The guide and the real points take turns to say what is promising. The guide sees what goods
    can still buy, but it puts off some good lines for too long, which real points do not.
    """

    def __init__(
        self, start: SettlersState, reach: Reach, results: _Results, guide: Guide, least: Rank
    ) -> None:
        self._start, self._seat = start, start.to_move
        self.reach, self._results, self._guide, self._rank = reach, results, guide, least
        self._waiting: tuple[list[_Queue], list[_Queue]] = [], []
        """For each of the two estimates, a queue for each depth."""
        self._known: dict[Hashable, list[_Node]] = {}
        self._moves_made, self._results_before = 0, results.nodes
        self._budget, self._allows_draws = 0, True
        self.best: Moves | None = None
        """The moves of the best line, if any ranks above `least`."""
        self.is_complete, self.may_draw = True, False

    @property
    def nodes(self) -> int:
        return self._moves_made + self._results.nodes - self._results_before

    def run(self, begun: Moves, budget: int, *, allows_draws: bool = True) -> None:
        self._budget, self._allows_draws = budget, allows_draws
        if m.PASS in begun:
            return
        for state, moves in self._finished(self._after(self._start, begun), begun):
            self._add(state, moves, 0, only_hoards=False)
        for queues in takewhile(any, cycle(self._waiting)):
            for depth, queue in enumerate(queues):
                if node := _next_of(queue):
                    if self._is_spent():
                        return
                    self._expand(node, depth)

    def _is_spent(self) -> bool:
        is_spent = self.nodes >= self._budget
        self.is_complete &= not is_spent
        return is_spent

    def _expand(self, node: _Node, depth: int) -> None:
        node.is_expanded = True
        empire = node.state.table.empires[self._seat]
        self.may_draw |= empire.supply[WORKER] >= WORKERS_PER_EXCHANGE
        # Near the limit it matters how many actions a line takes, which the search leaves out.
        self.is_complete &= empire.actions < MOST_ACTIONS // 2
        exchanged: dict[Goods, tuple[SettlersState, Moves, list[Move]]] = {}
        for goods, move in self.reach.actions(node.state, only_hoards=node.only_hoards):
            if goods not in exchanged:
                exchanged[goods] = self._exchanged(node.state, goods)
            state, made, legal = exchanged[goods]
            if move in legal:
                hoards = self.reach.takes_shortcuts and type(move) is m.HoardGood
                for after, moves in self._finished(self._after(state, [move]), (*made, move)):
                    self._add(after, node.moves + moves, depth + 1, only_hoards=hoards)

    def _exchanged(
        self, state: SettlersState, goods: Goods
    ) -> tuple[SettlersState, Moves, list[Move]]:
        moves: Moves = ()
        for exchange in map(m.Exchange, goods):
            if state.table.empires[self._seat].actions >= MOST_ACTIONS:
                break
            state, moves = next(self._finished(self._after(state, [exchange]), (*moves, exchange)))
        return state, moves, state.legal_moves()

    def _after(self, state: SettlersState, moves: Sequence[Move]) -> SettlersState:
        state = state.copy()
        for move in moves:
            self._moves_made += 1
            self.may_draw |= _draws(state, move, self._seat)
        return state

    def _finished(
        self, state: SettlersState, moves: Moves
    ) -> Iterator[tuple[SettlersState, Moves]]:
        """Yield each way to finish the turn. `state` is used up."""
        table = state.table
        if not table.agenda:
            if table.acted:
                state.apply(m.END_TURN)
            yield state, moves
        elif table.to_move != self._seat:
            yield from self._finished(self._after(state, state.legal_moves()[:1]), moves)
        else:
            for tried, answer in enumerate(self.reach.answers(state)):
                if tried and self._is_spent():
                    break
                yield from self._finished(self._after(state, [answer]), (*moves, answer))

    def _add(self, state: SettlersState, moves: Moves, depth: int, *, only_hoards: bool) -> None:
        if not (self._allows_draws or state.decks == self._start.decks):
            return
        key, holdings = self.reach.key(state)
        alike = self._known.setdefault((key, only_hoards), [])
        if any(self.reach.covers(other.holdings, holdings) for other in alike):
            return
        for other in alike:
            other.is_outdone = self.reach.covers(holdings, other.holdings)
        self._moves_made += 1
        node = _Node(state, moves, holdings, only_hoards)
        alike[:] = [node, *[other for other in alike if not other.is_outdone]]
        points = projected_score(state.table, self._seat)
        estimates = points + unspent_worth(state, self._seat), self._guide(state)
        for queues, estimate in zip(self._waiting, estimates, strict=True):
            if depth == len(queues):
                queues.append([])
            heappush(queues[depth], (-estimate, self._moves_made, node))
        if (rank := self._results.rank(state, points, self._rank)) > self._rank:
            self._rank, self.best = rank, moves
