"""What a seat is close to building, and what its rivals are about to do. All of it lies open."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgames.core.i18n import _, ngettext
from boardgames.utopia import words
from boardgames.utopia.ai.city import city_of
from boardgames.utopia.ai.distances import FAR
from boardgames.utopia.material import PEOPLES, PRINCES_PER_MONUMENT, Guest, Island, People
from boardgames.utopia.table import Table

NEAR_A_WONDER, NEAR_A_MONUMENT = 2, 1
"""A rival who needs no more cards than these is about to build."""
HIGH_PRESTIGE = 4
"""A rival's monument is worth a warning from this value up."""
MOST_WARNINGS = 2


def totals(table: Table) -> list[int]:
    """Return each seat's score after this round's scoring, as the scale stands."""
    return [score + table.income(seat) for seat, score in enumerate(table.scores)]


def is_ending(table: Table) -> bool:
    """Return whether the game ends with this round, as the scale stands."""
    return table.is_last_round or max(totals(table)) >= table.board.end_score


def has_later_turn(table: Table) -> bool:
    """Return whether whoever is playing now can count on another turn."""
    return table.phase == 1 or not is_ending(table)


def peoples_on(table: Table, seat: int, island: Island) -> int:
    return sum(bool(table.districts_with(seat, people, island)) for people in PEOPLES)


def can_build(table: Table, seat: int, people: People) -> bool:
    return bool(table.bases_left(seat) and table.monuments_left(people))


def largest_group(table: Table, seat: int, people: People) -> tuple[int, str]:
    """Return the most princes of a people that could become a monument together, and where."""
    places = table.princes[seat][people] if can_build(table, seat, people) else ()
    groups = ((places.count(d), d) for d in places if d not in table.monuments)
    size, district = max(groups, default=(0, ""))
    return min(size, PRINCES_PER_MONUMENT), district


def cards_to_monument(table: Table, seat: int, people: People) -> int:
    """Return the fewest cards of a people that lead to its monument, or `FAR`."""
    context = city_of(table).contexts[seat][people]
    return context.placement(table.princes[seat][people]).monument.cards


def cards_to_wonder(table: Table, seat: int, island: Island) -> int:
    """Return the fewest cards that lead to an island's wonder, or `FAR`."""
    if island in table.wonders or not table.bases_left(seat):
        return FAR
    contexts, place = city_of(table).contexts[seat], table.board.islands.index(island)
    needs = (contexts[p].placement(table.princes[seat][p]).to_islands[place] for p in PEOPLES)
    return min(sum(needs), FAR)


class Threat(NamedTuple):
    """A building that a rival can finish in this round."""

    rival: int
    building: Island | People
    cards: int = 0
    guest: Guest | None = None
    """The waiting guest that would finish it."""

    @property
    def title(self) -> str:
        if isinstance(self.building, Island):
            return _("the wonder of {island}").format(island=words.island(self.building))
        return words.monument(self.building)


def threats(table: Table, seat: int) -> list[Threat]:
    """Return the buildings of rivals that matter to the seat, the wonders first."""
    rivals = [rival for rival in table.standing if rival != seat and table.bases_left(rival)]
    if table.phase == 2:
        rivals = [rival for rival in rivals if rival not in table.acted]
    found = [t for rival in rivals for t in _wonders(table, seat, rival)]
    return found + [t for rival in rivals for t in _monuments(table, seat, rival)]


def _wonders(table: Table, seat: int, rival: int) -> Iterator[Threat]:
    for island in table.board.islands:
        if island in table.wonders:
            continue
        missing = [p for p in PEOPLES if not table.districts_with(rival, p, island)]
        # Before the cards are dealt, what cards can do matters only in a race for the same wonder.
        is_race = peoples_on(table, seat, island) >= len(PEOPLES) - NEAR_A_WONDER
        cards = cards_to_wonder(table, rival, island)
        if len(missing) == 1 and _may_welcome(table, rival, guest := Guest(missing[0], island)):
            yield Threat(rival, island, guest=guest)
        elif cards <= NEAR_A_WONDER and (table.phase == 2 or is_race):
            yield Threat(rival, island, cards)


def _monuments(table: Table, seat: int, rival: int) -> Iterator[Threat]:
    """Yield the monuments that are valuable, take the seat's own site, or end the game."""
    own_sites = {d for n, d in (largest_group(table, seat, p) for p in PEOPLES) if n > 1}
    short_of_the_end = table.board.end_score - totals(table)[rival]
    for people in reversed(table.scale):
        size, district = largest_group(table, rival, people)
        value, is_contested = table.prestige(people), size > 1 and district in own_sites
        if not size or not (
            value >= HIGH_PRESTIGE or is_contested or 0 < short_of_the_end <= value
        ):
            continue
        guest = Guest(people, table.board.island_of[district])
        if size == PRINCES_PER_MONUMENT - 1 and _may_welcome(table, rival, guest):
            yield Threat(rival, people, guest=guest)
        elif (
            table.phase == 2
            and (cards := cards_to_monument(table, rival, people)) <= NEAR_A_MONUMENT
        ):
            yield Threat(rival, people, cards)


def _may_welcome(table: Table, rival: int, guest: Guest) -> bool:
    """Return whether a guest is waiting, and the rival has a turn before the ships are empty."""
    queue, waiting = table.queue(), len(table.waiting)
    has_turn = rival in queue[:waiting] or waiting > len(queue)
    return has_turn and guest in table.waiting and table.princes_left(rival, guest.people) > 0


def warnings(table: Table, seat: int, names: Sequence[str]) -> list[str]:
    found = [*_end_of_game(table, seat, names)]
    found += (_threat_in_words(table, threat, names) for threat in threats(table, seat))
    return found[:MOST_WARNINGS]


def _threat_in_words(table: Table, threat: Threat, names: Sequence[str]) -> str:
    parts: dict[str, object] = {"name": names[threat.rival], "building": threat.title}
    if isinstance(threat.building, People):
        parts["building"] = _("{monument} worth {n}").format(
            monument=threat.title, n=table.prestige(threat.building)
        )
    if threat.guest is not None:
        sentence = _("{name} needs only {guest} for {building}, and one is waiting.")
        return sentence.format(guest=words.guest(threat.guest.people), **parts)
    if not threat.cards:
        return _("{name} has the princes for {building}.").format(**parts)
    return ngettext(
        "{name} needs only {n} card for {building}.",
        "{name} needs only {n} cards for {building}.",
        threat.cards,
    ).format(n=threat.cards, **parts)


def _end_of_game(table: Table, seat: int, names: Sequence[str]) -> Iterator[str]:
    """Warn of an end that the table does not yet announce, when a rival brings it about."""
    points, goal = totals(table), table.board.end_score
    rival = max((n for n in table.standing if n != seat), key=points.__getitem__)
    parts = {"name": names[rival], "points": points[rival], "own": points[seat]}
    if table.is_last_round:
        return
    if points[rival] >= goal:
        yield _(
            "As the scale stands, the game ends this round: {name} reaches {points}, and you {own}."
        ).format(**parts)
    elif table.phase == 2 and not is_ending(table) and points[rival] + table.income(rival) >= goal:
        yield _("With this income, {name} ends the game next round.").format(**parts)
