"""Why a move is not legal, in words that a player can act on.

`legal` alone decides what is legal. Each function here returns the first obstacle that it finds.
"""

from boardgames.core.i18n import _, listing
from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.map import standard_map
from boardgames.utopia.material import (
    PEOPLES,
    PRINCES_PER_MONUMENT,
    Guest,
    Hand,
    Island,
    People,
)
from boardgames.utopia.table import Step, Table

_BUILDING = (Step.WELCOME, Step.FINISH_WELCOME, Step.NAME_RIVAL, Step.PLAY)
_STEPS: dict[type, tuple[Step, ...]] = {
    m.Welcome: (Step.WELCOME, Step.PLACE_SURPRISE),
    m.Dismiss: (Step.WELCOME,),
    m.DrawSurprise: (Step.WELCOME,),
    m.NameRival: (Step.NAME_RIVAL,),
    m.BuildMonument: _BUILDING,
    m.BuildWonder: _BUILDING,
    m.Discard: (Step.DISCARD, Step.DISCARD_DOWN),
    m.UsePrivilege: (Step.PLAY,),
    m.CardMove: (Step.PLAY,),
    m.EndTurn: (Step.FINISH_WELCOME, Step.PLAY),
}


def why_not(table: Table, hand: Hand, move: Move) -> str:
    return (
        _wrong_moment(table, move)
        or _wrong_place(table, move)
        or _obstacle(table, hand, move)
        or _("That move is not legal now.")
    )


def _wrong_moment(table: Table, move: Move) -> str | None:
    if table.unpaid_wonder is not None:
        return _("First choose {prince} on {island} to give up for the wonder.").format(
            prince=words.princes(table.unpaid_peoples[0]), island=words.island(table.unpaid_wonder)
        )
    if table.turned_into is not None and not (
        isinstance(move, m.CardMove | m.UsePrivilege) and move.people is table.turned_into
    ):
        return _("First play the card under your privilege as {card}.").format(
            card=words.cards(table.turned_into)
        )
    if any(isinstance(move, kind) and table.step in steps for kind, steps in _STEPS.items()):
        return None
    match table.step:
        case Step.WELCOME if isinstance(move, m.CardMove | m.UsePrivilege):
            return _("You can play cards only after all guests have been welcomed.")
        case Step.WELCOME:
            return _("First welcome a guest.")
        case Step.FINISH_WELCOME:
            return _("You have already welcomed a guest in this turn. Build, or end your turn.")
        case Step.PLACE_SURPRISE:
            return _("First place your surprise guest.")
        case Step.NAME_RIVAL:
            return _(
                "You have already welcomed a guest. Now choose the rival who gets an extra one."
            )
        case Step.DISCARD | Step.DISCARD_DOWN:
            return _("First discard a card.")
        case Step.PLAY if isinstance(move, m.Discard):
            return _("You do not have to discard now. You keep the cards that you do not play.")
        case Step.PLAY if isinstance(move, m.Welcome | m.Dismiss | m.DrawSurprise | m.NameRival):
            return _("New guests arrive in the next round.")
        case Step.PLAY if isinstance(move, m.ReturnPrince):
            return _("You do not have to give up a prince for a wonder now.")
        case Step.OVER:
            return _("The game is over.")
    return None


def _wrong_place(table: Table, move: Move) -> str | None:
    board = table.board
    closed = _("With two players the Water island is closed.")
    for field in ("district", "origin", "destination"):
        place = getattr(move, field, None)
        if place is not None and place not in board.districts:
            on_map = any(district.id == place for district in board.map.districts)
            return closed if on_map else _("That district is not on this map.")
    return closed if isinstance(move, m.BuildWonder) and move.island not in board.islands else None


def _obstacle(table: Table, hand: Hand, move: Move) -> str | None:
    seat = table.to_move
    match move:
        case m.Welcome():
            return _welcome(table, Guest(move.people, table.board.island_of[move.district]))
        case m.Dismiss() if move.guest not in table.waiting:
            return _("That guest is not on any ship.")
        case m.Dismiss():
            return _("You have a prince for one of the waiting guests, so you must welcome one.")
        case m.DrawSurprise() if table.named_by is not None:
            return _("In an extra turn you may not take a surprise guest.")
        case m.DrawSurprise() if seat in table.surprised:
            return _("You have already drawn a surprise guest this round.")
        case m.DrawSurprise():
            return _("The bag is empty.")
        case m.NameRival():
            return _("Choose one of the other players.")
        case m.BuildMonument():
            return _monument(table, move.people, move.district) or _no_base(table)
        case m.BuildWonder():
            return _wonder(table, move.island) or _no_base(table)
        case m.Discard():
            return _("You do not hold {card}.").format(card=words.cards(move.people))
        case m.UsePrivilege():
            return _privilege(table, hand, move)
        case m.CardMove():
            return _card_effect(table, move) or _payment(table, hand, move)
    return None


def _welcome(table: Table, guest: Guest) -> str | None:
    if table.surprise is not None:
        return _("Your surprise guest is {guest} for {island}.").format(
            guest=words.guest(table.surprise.people), island=words.island(table.surprise.island)
        )
    if guest not in table.waiting:
        return _("The ship of {island} does not carry {guest}.").format(
            island=words.island(guest.island), guest=words.guest(guest.people)
        )
    return _no_prince(table, guest.people)


def _no_prince(table: Table, people: People) -> str | None:
    if table.princes_left(table.to_move, people):
        return None
    return _("You need {prince}, but all of yours are on the board.").format(
        prince=words.princes(people)
    )


def _no_base(table: Table) -> str | None:
    return None if table.bases_left(table.to_move) else _("You have no base left to build on.")


def _too_few(table: Table, people: People, district: str, needed: int) -> str | None:
    present = table.princes[table.to_move][people].count(district)
    if present >= needed:
        return None
    return _("You need {princes} in {district}, but you have {n} there.").format(
        princes=words.princes(people, needed),
        district=words.district(table.board, district),
        n=present,
    )


def _monument(table: Table, people: People, district: str) -> str | None:
    if district in table.monuments:
        return _("That district already has a monument.")
    if not table.monuments_left(people):
        return _("All monuments of the {people} have been built.").format(
            people=words.people(people)
        )
    return _too_few(table, people, district, PRINCES_PER_MONUMENT)


def _wonder(table: Table, island: Island) -> str | None:
    if island in table.wonders:
        return _("That island already has a wonder.")
    missing = [p for p in PEOPLES if not table.districts_with(table.to_move, p, island)]
    if not missing:
        return None
    return _("For the wonder of {island} you still need {princes} there.").format(
        island=words.island(island), princes=listing([words.princes(p) for p in missing])
    )


def _privilege(table: Table, hand: Hand, move: m.UsePrivilege) -> str:
    if not table.privileges[table.to_move]:
        return _("You have already used both privileges.")
    if not hand[move.printed]:
        return _("You do not hold {card}.").format(card=words.cards(move.printed))
    if move.printed is move.people:
        return _("That is {card} already.").format(card=words.cards(move.people))
    return _("There is no move that you could make with {card} now.").format(
        card=words.cards(move.people)
    )


def _card_effect(table: Table, move: m.CardMove) -> str | None:
    people, board = move.people, table.board
    match move:
        case m.MovePrinces() if move.count not in (1, 2):
            return _("A card moves one or two princes.")
        case m.MovePrinces() if move.destination not in board.routes[move.origin]:
            return _no_route(table, move.origin, move.destination)
        case m.MovePrinces():
            return _too_few(table, people, move.origin, move.count)
        case m.AddAtMonument():
            return _no_monument(table, people, move.district) or _no_prince(table, people)
        case m.AddAnywhere():
            return _no_prince(table, people)
        case m.Recall():
            district = move.district
            return _no_monument(table, people, district) or _too_few(table, people, district, 1)
        case m.Raise() if table.scale[-1] is people:
            return _("The {people} are at the top already.").format(people=words.people(people))
        case m.Disgrace() if table.scale[0] is people:
            return _("The {people} are at the bottom already.").format(people=words.people(people))
    return None


def _no_route(table: Table, origin: str, destination: str) -> str:
    a, b = table.board.districts[origin], table.board.districts[destination]
    if not (a.port and b.port) or a is b:
        return _("No street or bridge joins {origin} and {destination}.").format(
            origin=words.district(table.board, origin),
            destination=words.district(table.board, destination),
        )
    if a.island is b.island:
        return _("By the summary sheet, princes must sail to another island.")
    if table.board.map.sea_neighbours == standard_map().sea_neighbours:
        return _("Princes sail only to the next island: Fire – Water – Earth – Wind.")
    return _("No sea route joins {a} and {b}.").format(
        a=words.island(a.island), b=words.island(b.island)
    )


def _no_monument(table: Table, people: People, district: str) -> str | None:
    monument = table.monuments.get(district)
    if monument is not None and monument.people is people:
        return None
    return _("There must be {monument} in {district} for that.").format(
        monument=words.monument(people), district=words.district(table.board, district)
    )


def _payment(table: Table, hand: Hand, move: m.CardMove) -> str | None:
    if move.cost < len(table.turned):
        return _("This move must use both of the cards that your privileges have changed.")
    held = hand[move.people] + len(table.turned)
    if held >= move.cost:
        return None
    return _("You need {cards}, but you have {n}.").format(
        cards=words.cards(move.people, move.cost), n=held
    )
