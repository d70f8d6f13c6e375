"""What cards and privileges are worth: kept for later, or played this turn."""

from collections.abc import Iterator

from boardgames.utopia.evaluator import weights as w
from boardgames.utopia.evaluator.gathering import Gathering, Places, without
from boardgames.utopia.evaluator.outlook import Outlook
from boardgames.utopia.evaluator.prospects import monuments_in_view
from boardgames.utopia.legal import buildings
from boardgames.utopia.material import (
    HAND_LIMIT,
    RECALL_POINTS,
    WONDER_POINTS,
    Hand,
    People,
)
from boardgames.utopia.moves import BuildWonder
from boardgames.utopia.table import Step

PRINCES_PER_MOVE = 2


def kept(outlook: Outlook, seat: int, hand: Hand) -> float:
    """The cards and privileges, if no more were played in this turn."""
    table = outlook.table
    cards: list[float] = []
    for people, count in hand.items():
        if count:
            cards += [_card_worth(outlook, seat, people)] * count
    privileges = table.privileges[seat] * w.PRIVILEGE
    if table.phase == 1 or table.step is Step.DISCARD:  # the turn to play them is still to come
        return sum(cards) + privileges
    if outlook.is_last_round:
        return w.SPARE_SHARE * (sum(cards) + privileges)
    cards.sort(reverse=True)
    return sum(cards[:HAND_LIMIT]) + w.SPARE_SHARE * sum(cards[HAND_LIMIT:]) + privileges


def unseen(outlook: Outlook, rival: int, hand_size: int) -> float:
    """A rival's cards and privileges. Like one's own, they lose their worth as the game ends."""
    worth = hand_size * w.CARD + outlook.table.privileges[rival] * w.PRIVILEGE
    if not outlook.is_last_round:
        return worth
    return w.LAST_TURN_SHARE * worth if outlook.has_cards_to_play(rival) else 0.0


def errands(outlook: Outlook, seat: int, hand: Hand) -> float:
    """What the cards can still gain in this turn, over several moves.

    Counting it early is what lets a search of one move start on such an errand, and keep the
    cards for it.
    """
    gains = [
        max(_errands_of(outlook, seat, people, hand[people]), default=0.0)
        for people, places in outlook.table.princes[seat].items()
        if places
    ]
    return sum(gain for gain in gains if gain > 0) + _last_wonder(outlook, seat)


def _errands_of(outlook: Outlook, seat: int, people: People, cards: int) -> Iterator[float]:
    """The gain from each thing that so many cards can do with the princes of one people."""
    table = outlook.table
    places = table.princes[seat][people]
    card_share = w.SPARE_SHARE if outlook.is_last_round else 1
    step_price = w.STEP_EFFORT + card_share * _card_worth(outlook, seat, people)
    trio = outlook.quickest_monument(people, places)
    if trio is not None and trio.steps <= cards and outlook.bases_left[seat]:
        yield _building_gain(outlook, seat, people, trio) - trio.steps * step_price
    if outlook.is_last_round:
        for steps, princes in _ways_to_recall(outlook, people, places):
            if (recalls := min(princes, cards - steps)) > 0:
                yield recalls * w.SURE_SHARE * RECALL_POINTS - (steps + recalls) * step_price


def _ways_to_recall(outlook: Outlook, people: People, places: Places) -> Iterator[tuple[int, int]]:
    """The steps to a monument of that people, and how many princes can take them together."""
    for district, monument in outlook.table.monuments.items():
        if monument.people is people:
            for place in dict.fromkeys(places):
                steps, princes = outlook.atlas.distance[place][district], places.count(place)
                yield steps, min(princes, PRINCES_PER_MOVE) if steps else princes


def _building_gain(outlook: Outlook, seat: int, people: People, trio: Gathering) -> float:
    """A monument in this turn, against three princes who wait for another round."""
    income = outlook.prestige[people] + outlook.later_income[people]
    built = w.SURE_SHARE * (income + outlook.toll(seat, trio.site))
    if outlook.is_last_round:
        return built
    places = outlook.table.princes[seat][people]
    before, after = (
        len(princes) * w.PRINCE
        + sum(monuments_in_view(outlook, seat, people, princes, this_round=False))
        for princes in (places, without(places, trio.places))
    )
    return built + after - before + w.BLOCKED_PAIR * _rival_pairs(outlook, seat, trio.site)


def _rival_pairs(outlook: Outlook, seat: int, site: str) -> int:
    courts = (court for rival, court in enumerate(outlook.table.princes) if rival != seat)
    return sum(places.count(site) > 1 for court in courts for places in court.values())


def _last_wonder(outlook: Outlook, seat: int) -> float:
    """In the last turn, when princes count for nothing else, a wonder that is ready to build."""
    table = outlook.table
    if not outlook.is_last_round or table.to_move != seat:
        return 0.0
    is_ready = any(isinstance(move, BuildWonder) for move in buildings(table))
    return w.SURE_SHARE * WONDER_POINTS if is_ready else 0.0


def _card_worth(outlook: Outlook, seat: int, people: People) -> float:
    worth = w.CARD
    if outlook.table.princes[seat][people]:
        worth += w.CARD_WITH_PRINCES
    if outlook.monuments_built[people]:
        worth += w.CARD_WITH_MONUMENT
    return worth
