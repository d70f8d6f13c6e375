"""What happens between decisions: turns end, phases and rounds follow each other."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from boardgames.core.state import Event
from boardgames.utopia import events as e
from boardgames.utopia.material import CARDS_DEALT, GUESTS_PER_PLAYER, HAND_LIMIT
from boardgames.utopia.table import Step, Table

if TYPE_CHECKING:
    from boardgames.utopia.state import UtopiaState


def begin_round(state: UtopiaState) -> Iterator[Event]:
    """Begin phase 1, in which the guests arrive."""
    table = state.table
    table.round += 1
    _begin_pass(table, Step.WELCOME)
    yield e.PhaseBegan(table.round, 1)
    state.rng.shuffle(state.bag)
    arrivals = GUESTS_PER_PLAYER * table.board.players
    table.waiting = tuple(sorted(state.bag.pop() for _ in range(arrivals)))
    yield e.GuestsArrived(table.waiting)


def name_rival(table: Table, rival: int) -> Iterator[Event]:
    """Give a rival an extra turn, which does not use up their own turn in this pass."""
    seat = table.to_move
    table.acted += (seat,)
    table.named_by, table.to_move, table.step = seat, rival, Step.WELCOME
    yield e.RivalNamed(seat, rival)


def end_turn(state: UtopiaState) -> Iterator[Event]:
    table, seat = state.table, state.to_move
    if table.phase == 2 and sum(state.hands[seat].values()) > HAND_LIMIT:
        table.step = Step.DISCARD_DOWN
        return
    if table.named_by is None:
        table.acted += (seat,)
    table.named_by = None
    yield e.TurnEnded(seat)

    queue = table.queue()
    if table.phase == 2:
        if queue:
            table.to_move, table.step = queue[0], Step.PLAY
        else:
            yield from _score(state)
    elif not table.waiting:
        yield from _deal(state)
    elif queue:
        table.to_move, table.step = queue[0], Step.WELCOME
    else:
        _begin_pass(table, Step.WELCOME)


def call_next_discard(table: Table) -> None:
    for seat in table.standing:
        if table.owed[seat]:
            table.to_move = seat
            return
    _begin_pass(table, Step.PLAY)


def _begin_pass(table: Table, step: Step) -> None:
    table.acted, table.to_move, table.step = (), table.standing[0], step


def _deal(state: UtopiaState) -> Iterator[Event]:
    """Begin phase 2: the guests go back into the bag, and everyone gets cards."""
    table = state.table
    state.bag += table.taken
    table.taken = table.surprised = ()
    _begin_pass(table, Step.DISCARD)
    first, *middle, _last = table.standing
    table.owed[first] = 2
    for seat in middle:
        table.owed[seat] = 1
    yield e.PhaseBegan(table.round, 2)
    for seat in table.standing:
        if len(state.deck) < CARDS_DEALT:
            # Slipping them under the last few cards equals shuffling when those run out.
            discards, table.discards = list(table.discards), ()
            state.rng.shuffle(discards)
            state.deck[:0] = discards
            yield e.DeckReshuffled()
        cards = tuple(state.deck.pop() for _ in range(CARDS_DEALT))
        for people in cards:
            state.hands[seat][people] += 1
        yield e.CardsDealt(seat, len(cards), cards)


def _score(state: UtopiaState) -> Iterator[Event]:
    """Play phase 3: the monuments score, and the round or the game ends."""
    table = state.table
    _begin_pass(table, Step.SCORE)
    yield e.PhaseBegan(table.round, 3)
    # Scoring moves only the scorer's marker, so those still to come keep their order.
    for seat in table.queue():
        table.to_move = seat
        if income := table.income(seat):
            yield table.award(seat, income, e.Reason.MONUMENTS)
        table.acted += (seat,)

    at_start = [seat for seat in table.standing if table.scores[seat] == 0]
    if len(at_start) > 1:
        table.standing.remove(at_start[0])
        table.standing.append(at_start[0])
        yield e.SentToBack(at_start[0])

    if table.is_last_round:
        _begin_pass(table, Step.OVER)
        yield e.GameWon(table.to_move, table.scores[table.to_move])
    else:
        yield from begin_round(state)
