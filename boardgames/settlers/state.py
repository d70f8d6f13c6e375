"""A position of Imperial Settlers, and what one seat knows of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import filterfalse
from random import Random
from typing import ClassVar

from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, View
from boardgames.settlers import actions, legal, refusals, rounds
from boardgames.settlers.table import BaseState, Cards, DealKind, Empire, Table


class SettlersState(BaseState):
    __slots__ = ()

    game: ClassVar[str] = "settlers"

    @property
    def ranks(self) -> list[tuple[int, ...]]:
        seats = self.table.set_up.seats
        return [rounds.score_and_tie_breaks(self.table, s, len(self.hands[s])) for s in seats]

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self)

    def why_not(self, move: Move) -> str:
        return refusals.why_not(self, move)

    def unfold(self, move: Move) -> Iterator[Event]:
        return actions.make(self, move)

    def view(self, seat: int | None) -> "SettlersView":
        self.check_seat(seat)
        cards = self.table.set_up.cards
        return SettlersView(
            seat,
            self.table.copy(),
            () if seat is None else self.hands[seat],
            () if seat is None else self.looking_at[seat],
            tuple([tuple([cards[card].deck for card in hand]) for hand in self.hands]),
            tuple([tuple([cards[card].deck for card in held]) for held in self.looking_at]),
            {deck: len(pile) for deck, pile in self.decks.items()},
        )

    def reshuffle_hidden(self, seat: int | None, rng: Rng) -> None:
        guess = self.view(seat).sample(rng)
        self.decks, self.hands, self.rng = guess.decks, guess.hands, guess.rng
        self.looking_at, self.markers = guess.looking_at, guess.markers


@dataclass(frozen=True, slots=True)
class SettlersView(View):
    seat: int | None
    table: Table
    hand: Cards
    """The seat's own hand. Like `looking_at`, it is empty for an onlooker."""
    looking_at: Cards
    hand_backs: tuple[tuple[str, ...], ...]
    """For each empire, the deck of each card in its hand."""
    looking_at_backs: tuple[tuple[str, ...], ...]
    deck_sizes: dict[str, int]

    def unseen(self, deck: str) -> list[str]:
        """Return the cards of a deck whose place the seat does not know, as the deck lists them."""
        seen = {*self.table.open_cards(), *self.hand, *self.looking_at}
        return [card for card in self.table.set_up.decks[deck] if card not in seen]

    def sample(self, rng: Rng) -> SettlersState:
        table = self.table
        seen = {*table.open_cards(), *self.hand, *self.looking_at}
        # Sorting by random numbers is several times quicker than `rng.shuffle`, and bots guess
        # before every move. Python promises the same numbers for a seed in every version.
        random = Random(rng.bits()).random
        unseen = {
            deck: sorted(filterfalse(seen.__contains__, cards), key=lambda _card: random())
            for deck, cards in table.set_up.decks.items()
        }

        def guess(backs: tuple[tuple[str, ...], ...], own: Cards) -> list[Cards]:
            return [
                own if seat == self.seat else tuple([unseen[deck].pop() for deck in decks])
                for seat, decks in enumerate(backs)
            ]

        hands = guess(self.hand_backs, self.hand)
        looking_at = guess(self.looking_at_backs, self.looking_at)

        def guess_markers(empire: Empire) -> Cards:
            marked = [deal for deal in empire.deals if deal.kind is DealKind.LOCATION]
            return tuple([unseen[empire.faction].pop() for _deal in marked if empire.faction])

        markers = [guess_markers(empire) for empire in table.empires]
        decks = {deck: tuple(pile) for deck, pile in unseen.items()}
        return SettlersState(table.copy(), decks, hands, looking_at, markers, Rng(rng.bits()), 0)
