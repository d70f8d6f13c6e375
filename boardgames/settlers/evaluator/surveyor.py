"""Describes an empire to the model."""

from collections.abc import Container
from functools import lru_cache, reduce

from boardgames.core.network import Encoding, Rows
from boardgames.settlers.designs import Kind
from boardgames.settlers.evaluator import features as f
from boardgames.settlers.evaluator.appraiser import (
    Situation,
    census_of,
    situation_of,
)
from boardgames.settlers.evaluator.describer import Describer, Flows
from boardgames.settlers.evaluator.hauls import Census, counted
from boardgames.settlers.evaluator.hoards import goal
from boardgames.settlers.goods import HELD
from boardgames.settlers.rounds import stored_goods
from boardgames.settlers.scoring import projected_score
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Table

_PARTS = {Phase.CARDS: f.PREPARING, Phase.PRODUCTION: f.PREPARING, Phase.ACTIONS: f.ACTING}


class Surveyor:
    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self.describer = lru_cache(maxsize=4 * ROUNDS)(
            lambda cards, round_: Describer(rows, round_)
        )

    def surveys(self, state: SettlersState, known: Container[int]) -> list[Encoding]:
        """By seat. Only the hands of the `known` seats are looked at, beyond their backs."""
        return [self._survey(state, seat, seat in known) for seat in state.table.set_up.seats]

    def empire(self, situation: Situation, census: Census) -> tuple[int, Flows]:
        """The board, the deals and the locations, but not yet their balance."""
        set_up = situation.set_up
        describe, board = (
            self.describer(set_up.card_set, situation.round),
            set_up.boards[situation.seat],
        )
        pieces = [
            describe.income(counted(board.produces)),
            *[describe.deal[good] for good in situation.deals],
            *[describe.location(set_up.cards[card], census) for card in situation.built],
        ]
        total = (
            self._rows[f.ALWAYS]
            + describe.amount(f.PERIODS[situation.round - 1], 1)
            + describe.amount(f.RIVALS, set_up.players - 1)
            + describe.amount(f.SOLO, set_up.is_solo)
            + describe.amount(f.FULL_RULES, set_up.full_rules)
            + describe.amount(f.SAMURAI_RULES, board.japanese_rules)
            + sum([piece.total for piece in pieces])
        )
        return total, reduce(Flows.plus, [piece.flows for piece in pieces if piece.flows])

    def _survey(self, state: SettlersState, seat: int, is_known: bool) -> Encoding:
        table, empire, hand = state.table, state.table.empires[seat], state.hands[seat]
        describe, cards = self.describer(table.set_up.card_set, table.round), table.set_up.cards
        situation = situation_of(state, seat)
        census = census_of(situation)
        part = f.PASSED if empire.passed else _PARTS.get(table.phase, f.PASSED)
        total, flows = self.empire(situation, census)
        total += describe.balance(flows, situation.deck) + describe.amount(f.PARTS[part], 1)
        total += describe.amount(f.FOUNDATIONS, len(empire.foundations))
        total += describe.amount(f.HAND_KNOWN, is_known)
        total += sum([describe.amount(row, len(hand) - size) for size, row in f.CROWDED.items()])
        for card in hand:
            total += describe.amount(f.HAND[cards[card].is_common], 1)
            total += describe.held(cards[card], census) if is_known else 0
        if part == f.PREPARING:
            total += describe.goods(f.SUPPLY, dict(zip(HELD, flows.income, strict=False)))
        total += _goods(describe, table, seat, census, part)
        return Encoding(projected_score(table, seat), f.stage(table.round, part), total)


def _goods(describe: Describer, table: Table, seat: int, census: Census, part: int) -> int:
    empire, total = table.empires[seat], 0
    for card, at in empire.locations.items():
        design = table.set_up.cards[card].design
        if at.hoard or at.tucked:
            step = goal(design, at, empire.supply, ROUNDS - table.round)
            total += describe.amount(f.HOARDED, step.per_piece * step.gathered)
        if part != f.PASSED and design.kind is Kind.ACTION and not at.blocked:
            unused = max(design.uses - at.used, 0)
            total += describe.amount(f.UNUSED_WORTH, unused * describe.profit_now(design, census))
    if part == f.PASSED:
        stored = sum([empire.supply[good] for good in stored_goods(table, seat)])
        return total + describe.amount(f.STORED, stored * (table.round < ROUNDS))
    return total + describe.goods(f.SUPPLY, empire.supply) * (part == f.ACTING)
