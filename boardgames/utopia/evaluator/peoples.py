"""The features of one seat's princes and cards of one people."""

from typing import NamedTuple

from boardgames.core.network import Rows
from boardgames.utopia.evaluator import features as f
from boardgames.utopia.evaluator.atlas import FAR, Court, Places
from boardgames.utopia.evaluator.city import Ground
from boardgames.utopia.material import CARDS_TO_DISGRACE, PEOPLES, Island

_SOON = 1
_MOST_ROOM = 5


class Lack(NamedTuple):
    """What a wonder on one island still takes."""

    cards: int
    peoples: int
    not_in_hand: int
    """Of those cards."""
    not_waiting: int
    """Of those peoples."""

    @classmethod
    def on(cls, place: int, lacks: int) -> "Lack":
        """Each number of each open island is one byte of `lacks`, so that these can be added."""
        return cls(*(lacks >> (32 * place) & 0xFFFFFFFF).to_bytes(4))


def survey_people(
    rows: Rows,
    ground: Ground,
    places: Places,
    cards: int,
    privileges: int,
    guests: tuple[Island, ...],
) -> tuple[int, int]:
    """The sum of the rows, and the lacks. `guests` are those that the seat may yet welcome."""
    court = ground.court(places)
    total = _monuments(rows, ground) + _princes(rows, ground, court, len(places))
    if guests:
        total += _guests(rows, ground, places, guests)
    if cards >= 0:
        total += _cards(rows, ground, court, len(places), cards, privileges)
    lacks = b""
    for island, steps in zip(ground.atlas.islands, court.to_islands, strict=True):
        lack = steps, steps > 0, max(steps - max(cards, 0), 0), steps > 0 and island not in guests
        lacks = bytes(lack) + lacks
    return total, int.from_bytes(lacks)


def _monuments(rows: Rows, ground: Ground) -> int:
    if not (owned := ground.owned):
        return 0
    rivals = len(ground.homes) - owned
    return (
        rows[f.MONUMENTS[ground.prestige - 1]] * owned
        + rows[f.MORE_MONUMENTS] * (owned - 1)
        + rows[f.SHARED_MONUMENTS] * min(owned, rivals)
        + rows[f.EXPOSED] * (max(owned - rivals, 0) * (ground.prestige - 1))
    )


def _princes(rows: Rows, ground: Ground, court: Court, princes: int) -> int:
    total, prestige, (cards, sites) = 0, ground.prestige, court.monument
    if cards < FAR:
        total += rows[f.CARDS_TO_BUILD[min(princes, 3)][cards]]
        total += rows[f.PRESTIGE_TO_BUILD[cards]] * prestige
    if not princes:
        return total
    total += rows[f.PRINCES[min(princes, 5) - 1]]
    total += rows[f.PRINCES_BY_PRESTIGE] * (princes * prestige)
    total += rows[f.ROOM] * min(court.room, _MOST_ROOM)
    if ground.homes:
        total += rows[f.PRINCES_WITH_OWN if ground.owned else f.PRINCES_WITH_RIVALS] * princes
        total += rows[f.AT_HOME] * court.at_home + rows[f.NEAR_HOME] * court.near_home
    if court.pair < len(f.CARDS_TO_PAIR):
        total += rows[f.CARDS_TO_PAIR[court.pair]] + rows[f.PRESTIGE_TO_PAIR[court.pair]] * prestige
    if toll := _best_toll(ground, sites):
        total += rows[(f.TOLL_TO_GAIN if toll > 0 else f.TOLL_TO_PAY)[cards > _SOON]] * abs(toll)
    return total


def _best_toll(ground: Ground, sites: int) -> int:
    best = 0
    for toll, charged in ground.tolls:
        if sites & charged:
            best = best or toll
            sites &= ~charged
    return max(best, 0) if sites else best


def _guests(rows: Rows, ground: Ground, places: Places, guests: tuple[Island, ...]) -> int:
    atlas = ground.atlas
    total = rows[f.GUESTS[len(guests) > 1]] if places else 0
    cards = FAR
    for island in guests:
        others = 1 if guests.count(island) > 1 else 2
        reach = atlas.reach(places, ground.homes, others)
        goal = atlas.nearest(reach, atlas.islands[island] & ground.free)
        cards = min(cards, goal.cards + (others == 1))  # a second guest is less sure than a card
    if cards < len(f.CARDS_WITH_GUEST):
        total += rows[f.CARDS_WITH_GUEST[cards]]
        total += rows[f.PRESTIGE_WITH_GUEST[cards]] * ground.prestige
    return total


def _cards(
    rows: Rows, ground: Ground, court: Court, princes: int, cards: int, privileges: int
) -> int:
    total, price = 0, court.monument.cards
    if price < FAR and (means := f.means(price - cards, privileges)) is not None:
        total += rows[f.CAN_BUILD[means]] + rows[f.CAN_BUILD_CARDS[means]] * price
        total += rows[f.CAN_BUILD_PRESTIGE[means]] * ground.prestige
    if not cards:
        return total
    total += rows[f.CARDS[min(cards, 5) - 1]]
    if princes:
        total += rows[f.CARDS_WITH_PRINCES[princes > 1]] * cards
        total += rows[f.CAN_PAIR] * (0 < court.pair <= cards)
    if ground.homes:
        at_once = min(cards, court.at_home)
        after_a_move = max(min(cards - at_once - 1, court.near_home), 0)
        total += rows[f.CAN_RECALL[0]] * at_once + rows[f.CAN_RECALL[1]] * after_a_move
        total += rows[f.CARDS_WITH_HOME] * cards + rows[f.ADD_AND_RECALL] * ((cards - at_once) // 2)
        total += rows[f.CAN_RAISE] * (min(cards, len(PEOPLES) - ground.prestige) * ground.owned)
        if cards >= CARDS_TO_DISGRACE:
            rivals_more = max(len(ground.homes) - 2 * ground.owned, 0)
            total += rows[f.CAN_DISGRACE] * (rivals_more * (ground.prestige - 1))
    return total
