"""One seat's prospects against those of its rivals."""

from boardgames.utopia.evaluator import weights as w
from boardgames.utopia.evaluator.hand import errands, kept, unseen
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
    theirs = [_rival_prospects(outlook, state, rival) for rival in rivals]
    value = own - _opposition(theirs)
    if outlook.is_last_round:
        value += _victory(outlook, own, rivals)
    return value


def _own_prospects(outlook: Outlook, state: UtopiaState, seat: int) -> float:
    """Before the deal a seat can only hope, like its rivals. After it, it knows its cards."""
    hand, before_deal = state.hands[seat], state.table.phase == 1
    points = prospects(outlook, seat, this_round=before_deal) + kept(outlook, seat, hand)
    if not before_deal and outlook.has_cards_to_play(seat):
        points += errands(outlook, seat, hand)
    return points


def _rival_prospects(outlook: Outlook, state: UtopiaState, rival: int) -> float:
    hand_size = sum(state.hands[rival].values())  # the one thing about it that is public
    points = prospects(outlook, rival, this_round=outlook.has_cards_to_play(rival))
    return points + unseen(outlook, rival, hand_size)


def _victory(outlook: Outlook, own: float, rivals: list[int]) -> float:
    """From `-VICTORY` to `VICTORY`, so that a seat seeks an end it wins and shuns one it loses.

    Turns still to come only add doubt. A rival who can overtake can also end the game unaided,
    so they are no reason to hold back.
    """
    lead = own - max(outlook.round_scores[rival] for rival in rivals)
    doubt = w.DOUBT + w.DOUBT_PER_RIVAL * sum(map(outlook.has_cards_to_play, rivals))
    return w.VICTORY * lead / (abs(lead) + doubt)


def _opposition(rivals: list[float]) -> float:
    if len(rivals) == 1:
        return rivals[0]
    mean = sum(rivals) / len(rivals)
    return w.RIVALRY * (mean + w.BEST_RIVAL_SHARE * (max(rivals) - mean))
