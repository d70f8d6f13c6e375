"""Which section of the rule book explains a decision."""

from collections.abc import Sequence

from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.piles import DECK_GOODS
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import Table, Variant

_OF_MOVE: dict[type[Move], str] = {
    m.Build: "build",
    m.MakeDeal: "deal",
    m.Raze: "raze",
    m.Activate: "activate",
    m.Exchange: "exchange",
    m.PutShield: "protect",
    m.PutSamurai: "protect",
    m.TuckCard: "hoard",
    m.HoardGood: "hoard",
    m.Pass: "pass",
}
_OF_QUESTION: dict[type, str] = {
    s.Pay: "goods",
    s.GiveUpHouse: "build",
    s.FreeSamurai: "protect",
    s.Offer: "triggers",
    s.DiscardDeal: "deal-abilities",
    p.Sift: "decks",
    p.BuildWithoutHouse: "build",
    p.LayFoundation: "foundation",
    p.RazeOwn: "foundation",
    p.RazeOpponent: "foundation",
    p.RazeForVp: "raze-abilities",
    p.Remove: "raze-abilities",
    p.GainDealGood: "deal-abilities",
    p.BreakDeal: "deal-abilities",
    p.TakeDeal: "deal-abilities",
    p.DealWithLocation: "deal-abilities",
    p.Steal: "hoard",
    p.Refresh: "refresh",
    p.Block: "refresh",
    p.Borrow: "borrow",
}
"""Any other question is one that its card's own text explains."""
_OF_PHASE = {
    Phase.PRODUCTION: "production",
    Phase.ACTIONS: "actions",
    Phase.CLEAN_UP: "clean-up",
    Phase.ATTACK: "attack",
}


def rule_for(view: SettlersView, meant: Sequence[Move]) -> str:
    """Only the player who is asked is led to a question, as it may tell of their hand."""
    table = view.table
    if table.phase is not Phase.ACTIONS or view.seat != table.to_move:
        return _of_phase(table)
    if table.agenda:
        return _of_question(table.agenda[-1].part)
    sections = (_OF_MOVE.get(type(move)) for move in meant)
    return next(filter(None, sections), "pass" if table.acted else "actions")


def _of_phase(table: Table) -> str:
    set_up = table.set_up
    if table.phase is Phase.OVER:
        return "solo-end" if set_up.is_solo else "end"
    if table.phase is not Phase.CARDS:
        return _OF_PHASE[table.phase]
    if set_up.is_solo:
        return "solo-draft"
    return "pass-along" if Variant.PASS_ALONG in set_up.variants else "draft"


def _of_question(part: object) -> str:
    if isinstance(part, s.GainOne) and part.options == DECK_GOODS:
        return "decks"
    if isinstance(part, s.Trade):
        return "raze-abilities"
    return _OF_QUESTION.get(type(part), "targets")
