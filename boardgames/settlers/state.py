"""A position of Imperial Settlers, and what one seat knows of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from boardgames.core.rng import Rng
from boardgames.core.state import Event, Move, State, View
from boardgames.settlers import actions, legal, refusals
from boardgames.settlers.goods import without
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import DealKind, Table

Cards = tuple[str, ...]


@dataclass(slots=True)
class SettlersState(State):
    game: ClassVar[str] = "settlers"

    table: Table
    decks: dict[str, Cards]
    """Drawn from the end."""
    hands: list[Cards]
    """One for each empire, like the next two."""
    looking_at: list[Cards]
    """Drawn, of which one is to be kept."""
    markers: list[Cards]
    """Of deals with locations. Not even their owner has seen them."""
    rng: Rng
    seed: int

    @property
    def rules(self) -> str:
        return self.table.set_up.rules

    @property
    def round(self) -> int:
        return self.table.round

    @property
    def to_move(self) -> int:
        return self.table.to_move

    @property
    def is_over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def mid_action(self) -> bool:
        return self.table.mid_action

    @property
    def scores(self) -> list[int]:
        return [empire.score for empire in self.table.empires if empire.faction is not None]

    @property
    def winners(self) -> list[int]:
        return list(self.table.winners)

    def legal_moves(self) -> list[Move]:
        return legal.legal_moves(self)

    def why_not(self, move: Move) -> str:
        return refusals.why_not(self, move)

    def unfold(self, move: Move) -> Iterator[Event]:
        return actions.make(self, move)

    def copy(self) -> "SettlersState":
        return SettlersState(
            self.table.copy(),
            self.decks.copy(),
            self.hands[:],
            self.looking_at[:],
            self.markers[:],
            self.rng.copy(),
            self.seed,
        )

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

    def take_from_hand(self, seat: int, card: str) -> None:
        self.hands[seat] = without(self.hands[seat], card)


@dataclass(frozen=True, slots=True)
class SettlersView(View):
    seat: int | None
    table: Table
    hand: Cards
    """The seat's own, like `looking_at`; empty for an onlooker."""
    looking_at: Cards
    hand_backs: tuple[tuple[str, ...], ...]
    """For each empire, the deck of each card in its hand."""
    looking_at_backs: tuple[tuple[str, ...], ...]
    deck_sizes: dict[str, int]

    def sample(self, rng: Rng) -> SettlersState:
        table = self.table
        seen = {*table.open_cards(), *self.hand, *self.looking_at}
        unseen = {d: [c for c in cards if c not in seen] for d, cards in table.set_up.decks.items()}
        for pile in unseen.values():
            rng.shuffle(pile)

        def guess(backs: tuple[tuple[str, ...], ...], own: Cards) -> list[Cards]:
            return [
                own if seat == self.seat else tuple([unseen[deck].pop() for deck in decks])
                for seat, decks in enumerate(backs)
            ]

        hands = guess(self.hand_backs, self.hand)
        looking_at = guess(self.looking_at_backs, self.looking_at)
        markers = [
            tuple(
                [
                    unseen[e.faction].pop()
                    for d in e.deals
                    if e.faction and d.kind is DealKind.LOCATION
                ]
            )
            for e in table.empires
        ]
        decks = {deck: tuple(pile) for deck, pile in unseen.items()}
        return SettlersState(table.copy(), decks, hands, looking_at, markers, Rng(rng.bits()), 0)
