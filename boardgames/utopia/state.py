"""A position of Utopia, and what one seat knows of it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State, View
from boardgames.utopia import actions, legal, refusals
from boardgames.utopia.material import (
    CARDS_PER_PEOPLE,
    PEOPLES,
    Guest,
    Hand,
    People,
    cards_in,
    hand_of,
)
from boardgames.utopia.table import Step, Table


@dataclass(slots=True)
class UtopiaState(State):
    game: ClassVar[str] = "utopia"

    table: Table
    hands: list[Hand]
    deck: list[People]
    """Cards are drawn from the end of the deck, and guests from the end of the bag."""
    bag: list[Guest]
    rng: Rng
    seed: int

    @property
    def rules(self) -> str:
        return self.table.board.rules

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def to_move(self) -> int:
        return self.table.to_move

    @property
    def is_over(self) -> bool:
        return self.table.step is Step.OVER

    @property
    def mid_action(self) -> bool:
        return self.table.mid_action

    @property
    def scores(self) -> list[int]:
        return self.table.scores[:]

    @property
    def winners(self) -> list[int]:
        return self.table.standing[:1] if self.is_over else []

    @property
    def ranks(self) -> list[tuple[int, ...]]:
        return [(-self.table.standing.index(seat),) for seat in range(self.players)]

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self.table, self.hands[self.table.to_move])

    def why_not(self, move: Move) -> str:
        return refusals.why_not(self.table, self.hands[self.table.to_move], move)

    def unfold(self, move: Move) -> Iterator[Event]:
        return actions.make(self, move)

    def copy(self) -> "UtopiaState":
        return UtopiaState(
            self.table.copy(),
            [hand.copy() for hand in self.hands],
            self.deck[:],
            self.bag[:],
            self.rng.copy(),
            self.seed,
        )

    def view(self, seat: int | None) -> "UtopiaView":
        self.check_seat(seat)
        hand = hand_of() if seat is None else self.hands[seat].copy()
        sizes = tuple(sum(held.values()) for held in self.hands)
        return UtopiaView(seat, self.table.copy(), hand, sizes, len(self.deck))

    def reshuffle_hidden(self, seat: int | None, rng: Rng) -> None:
        rivals = [other for other in range(len(self.hands)) if other != seat]
        self._deal_anew(rivals, rng)
        # Whoever has begun a move with a privilege is known to hold the rest of its price.
        while self.table.turned and self.to_move != seat and not self.legal_moves():
            self._deal_anew(rivals, rng)
        rng.shuffle(self.bag)
        self.rng = Rng(rng.bits())

    def _deal_anew(self, seats: list[int], rng: Rng) -> None:
        for seat in seats:
            self.deck += cards_in(self.hands[seat])
        rng.shuffle(self.deck)
        for seat in seats:
            size = sum(self.hands[seat].values())
            self.hands[seat] = hand_of(*(self.deck.pop() for _ in range(size)))


@dataclass(frozen=True, slots=True)
class UtopiaView(View):
    seat: int | None
    table: Table
    hand: Hand
    """The seat's own hand. It is empty for an onlooker."""
    hand_sizes: tuple[int, ...]
    deck_size: int

    def sample(self, rng: Rng) -> UtopiaState:
        table = self.table
        seen = Counter((*table.discards, *table.turned, *cards_in(self.hand)))
        cards = [people for people in PEOPLES for _ in range(CARDS_PER_PEOPLE - seen[people])]
        hands = [
            self.hand.copy() if seat == self.seat else hand_of(*(cards.pop() for _ in range(size)))
            for seat, size in enumerate(self.hand_sizes)
        ]
        guests = Counter(table.board.guests)
        guests.subtract(
            filter(None, (*table.waiting, *table.taken, *table.departed, table.surprise))
        )
        state = UtopiaState(table.copy(), hands, cards, list(guests.elements()), Rng(0), seed=0)
        state.reshuffle_hidden(self.seat, rng)
        return state
