"""One seat's prospects against those of its rivals."""

from boardgames.utopia.evaluator import weights as w
from boardgames.utopia.evaluator.hand import errands, kept
from boardgames.utopia.evaluator.outlook import Outlook
from boardgames.utopia.evaluator.prospects import prospects
from boardgames.utopia.state import UtopiaState


def evaluate(state: UtopiaState, seat: int) -> float:
    """The lead that the seat can expect at the end of the game; negative if it trails."""
    table = state.table
    rivals = [other for other in range(len(table.scores)) if other != seat]
    if state.is_over:
        margin = table.scores[seat] - max(table.scores[rival] for rival in rivals)
        return margin + (w.VICTORY if seat in state.winners else -w.VICTORY)

    outlook = Outlook(table)
    own = _own_prospects(outlook, state, seat)
    theirs = [prospects(outlook, r, this_round=outlook.has_cards_to_play(r)) for r in rivals]
    value = own - _opposition(theirs)
    if outlook.is_last_round:
        doubt = w.DOUBT + w.DOUBT_PER_RIVAL * sum(map(outlook.has_cards_to_play, rivals))
        lead = own - max(theirs)
        value += w.VICTORY * lead / (abs(lead) + doubt)
    return value + kept(outlook, seat, state.hands[seat])


def _own_prospects(outlook: Outlook, state: UtopiaState, seat: int) -> float:
    """Before the deal a seat can only hope, like its rivals. After it, it knows its cards."""
    before_deal = state.table.phase == 1
    points = prospects(outlook, seat, this_round=before_deal)
    if not before_deal and outlook.has_cards_to_play(seat):
        points += errands(outlook, seat, state.hands[seat])
    return points


def _opposition(rivals: list[float]) -> float:
    if len(rivals) == 1:
        return rivals[0]
    mean = sum(rivals) / len(rivals)
    return w.RIVALRY * (mean + w.BEST_RIVAL_SHARE * (max(rivals) - mean))
