"""What a seat's pieces on the board are worth. Anyone at the table could work this out."""

from collections import Counter

from boardgames.utopia.evaluator import weights as w
from boardgames.utopia.evaluator.gathering import Places
from boardgames.utopia.evaluator.outlook import Outlook
from boardgames.utopia.material import WONDER_POINTS, Island, People
from boardgames.utopia.table import Step


def prospects(outlook: Outlook, seat: int, *, this_round: bool) -> float:
    """The score that the seat is heading for.

    `this_round` says whether to hope that unknown cards will yet build before the next scoring.
    """
    points = outlook.round_scores[seat] + _buildings(outlook, seat) + _extra_guest(outlook, seat)
    if outlook.is_last_round:
        if not this_round:
            return points
        points += _recalls(outlook, seat)
    points += w.PRINCE * sum(map(len, outlook.table.princes[seat].values()))
    if outlook.bases_left[seat]:
        points += _future_monuments(outlook, seat, this_round) + _future_wonder(outlook, seat)
    return points


def monuments_in_view(
    outlook: Outlook, seat: int, people: People, places: Places, *, this_round: bool
) -> list[float]:
    """For each gathering of these princes, its share of the monument that it is heading for."""
    income = outlook.later_income[people] + (outlook.prestige[people] if this_round else 0)
    return [
        gathering.share * max(0, income + outlook.toll(seat, gathering.site))
        for gathering in outlook.gatherings(people, places)
    ]


def _buildings(outlook: Outlook, seat: int) -> float:
    """What the monuments and wonders that stand will bring after this round."""
    table, later_income = outlook.table, outlook.later_income
    income = sum(later_income[m.people] for m in table.monuments.values() if m.owner == seat)
    return income + sum(
        outlook.later_tolls(island) for island, owner in table.wonders.items() if owner == seat
    )


def _future_monuments(outlook: Outlook, seat: int, this_round: bool) -> float:
    worths: list[float] = []
    for people, places in outlook.table.princes[seat].items():
        if places:
            worths += monuments_in_view(outlook, seat, people, places, this_round=this_round)
    return sum(sorted(worths, reverse=True)[: outlook.bases_left[seat]])


def _future_wonder(outlook: Outlook, seat: int) -> float:
    """A share of the profit on the most promising island, after paying the five princes."""
    table, island_of = outlook.table, outlook.table.board.island_of
    peoples_on: Counter[Island] = Counter()
    for places in table.princes[seat].values():
        for island in {island_of[place] for place in places}:
            peoples_on[island] += 1
    lone_share = w.PRINCE_SHARE + w.GATHERED_SHARE[1]
    price = sum(w.PRINCE + lone_share * income for income in outlook.later_income.values())
    best = 0.0
    for island in table.board.islands:
        if (share := w.WONDER_SHARE.get(peoples_on[island])) and island not in table.wonders:
            best = max(best, share * (WONDER_POINTS + outlook.later_tolls(island) - price))
    return best


def _recalls(outlook: Outlook, seat: int) -> float:
    """In the last round a prince is best kept at a monument of his people, to be recalled."""
    table = outlook.table
    court = table.princes[seat]
    ready = sum(court[m.people].count(district) for district, m in table.monuments.items())
    return ready * w.PRINCE_TO_RECALL


def _extra_guest(outlook: Outlook, seat: int) -> float:
    """A surprise guest's price: some rival is about to welcome a guest out of turn."""
    table = outlook.table
    if table.step is Step.NAME_RIVAL and seat != table.to_move:
        likelihood = 1 / (len(table.scores) - 1)
    elif table.step is Step.WELCOME and table.named_by is not None and seat == table.to_move:
        likelihood = 1
    else:
        return 0.0
    monument = w.USUAL_PRESTIGE * (1 + outlook.later_rounds)
    return likelihood * (w.PRINCE + w.EXTRA_GUEST_SHARE * monument)
