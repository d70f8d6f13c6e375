"""Which of the legal moves are worth the search's time."""

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.abilities import can_afford
from boardgames.settlers.evaluator import weights as w
from boardgames.settlers.evaluator.holdings import location_worth
from boardgames.settlers.evaluator.prospects import Prospects
from boardgames.settlers.goods import RESOURCES, Good
from boardgames.settlers.state import SettlersState

CARDS_TRIED = 2
"""Of the locations to give up or the hand cards to discard, so many of the poorest are tried."""


def shortlist(state: SettlersState, prospects: Prospects) -> list[Move]:
    moves, agenda = state.legal_moves(), state.table.agenda
    if not agenda:
        moves = _without_unseen_cards(state, moves, prospects)
        return _without_idle_exchanges(state, _turn_moves(state, moves, prospects), prospects)
    cards = [move.card for move in moves if type(move) is m.PickCard]
    match agenda[-1].part:
        case s.Pay():
            return _with_least_gold(moves)
        case s.GiveUpHouse():
            cards = _houses(state, prospects)
        case s.DiscardCard() if cards:
            cards = sorted(cards, key=prospects.in_hand)[:CARDS_TRIED]
        case s.Keep() if prospects.seen.isdisjoint(cards):
            cards = cards[:1]  # unseen, so all alike
        case _:
            return moves
    return [m.PickCard(card) for card in cards]


def _without_unseen_cards(
    state: SettlersState, moves: list[Move], prospects: Prospects
) -> list[Move]:
    """A card drawn on the way is only a guess, so no plan may count on it."""
    unseen = set(state.hands[state.to_move]) - prospects.seen
    if not unseen:
        return moves
    return [move for move in moves if getattr(move, "card", None) not in unseen]


def _turn_moves(state: SettlersState, moves: list[Move], prospects: Prospects) -> list[Move]:
    """The shield waits until the action is done. Other free moves are weighed against actions."""
    acted = state.table.acted
    guard = m.PutShield if acted else m.PutSamurai
    put_off = (m.PutShield, m.PutSamurai, *((m.TuckCard, m.HoardGood) if acted else ()))
    kept = [move for move in moves if type(move) not in put_off]
    locations = state.table.empires[state.to_move].locations
    posts = {
        move: prospects.protection(move.card, samurai=not acted)
        for move in moves
        if type(move) is guard and not locations[move.card].is_protected
    }
    if any(posts.values()):
        kept.append(max(posts, key=posts.__getitem__))
    return kept


def _without_idle_exchanges(
    state: SettlersState, moves: list[Move], prospects: Prospects
) -> list[Move]:
    if m.Exchange not in map(type, moves):
        return moves
    idle = set(RESOURCES).difference(prospects.lacking(state))
    return [move for move in moves if not (type(move) is m.Exchange and move.good in idle)]


def _with_least_gold(moves: list[Move]) -> list[Move]:
    gold: dict[Move, int] = {
        move: move.goods.count(Good.GOLD) for move in moves if type(move) is m.PayWith
    }
    least = min(gold.values(), default=0)
    return [move for move in moves if gold.get(move, least) == least]


def _houses(state: SettlersState, prospects: Prospects) -> list[str]:
    empire, appraiser = state.table.empires[state.to_move], prospects.appraiser
    if empire.foundations:
        return [empire.foundations[0]]

    def loss(card: str) -> float:
        at, design = empire.locations[card], state.table.set_up.cards[card].design
        usable = design.kind is Kind.ACTION and can_afford(state, state.to_move, design)
        unused = design.uses - at.used if usable else 0
        return location_worth(empire, card, at, appraiser) + w.UNUSED * unused

    return sorted(empire.owned(), key=loss)[:CARDS_TRIED]
