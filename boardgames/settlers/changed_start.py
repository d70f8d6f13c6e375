"""Sets a game up under changed conditions, and puts them into words."""

from collections.abc import Iterator, Mapping, Sequence

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, listing, ngettext
from boardgames.settlers import card_text, decks, words
from boardgames.settlers.cards import COMMON, Content, Copy, Design
from boardgames.settlers.conditions import (
    RIVAL_NAMES,
    RIVALS,
    USUAL_RIVAL,
    Conditions,
    Rival,
    read_conditions,
    seats_problem,
)
from boardgames.settlers.goods import Good, without
from boardgames.settlers.packs.checking import CardPool
from boardgames.settlers.packs.spelling import make_id
from boardgames.settlers.table import BARE, BaseState, Cards, Deal, Location, SetUp


def conditions_from(options: Mapping[str, object], players: int) -> Conditions:
    """Read the options "conditions" and "rival" of a new game."""
    conditions = read_conditions(options.get("conditions"))
    if level := options.get("rival"):
        if (rival := RIVALS.get(make_id(str(level)))) is None:
            message = _("There is no rival called {name!r}. Choose from: {choices}.")
            raise BadInput(message.format(name=level, choices=", ".join(RIVALS)))
        if players > 1:
            raise BadInput(_("Only a solo game has a rival."))
        if conditions.rival != USUAL_RIVAL:
            raise BadInput(_("Give the rival either a level or changed conditions, not both."))
        conditions = conditions.model_copy(update={"rival": rival})
    if problem := seats_problem(conditions, players):
        raise BadInput(problem)
    return conditions


def with_added_cards(
    content: Content, pool: CardPool, factions: Sequence[str], conditions: Conditions
) -> Content:
    """Return the content with the copies that the conditions add to the faction decks."""
    if not any(seat.deck for seat in conditions.seats):
        return content
    designs = {design.id: design for design in content.cards}
    for faction, seat in zip(factions, conditions.seats, strict=False):
        offered = decks.choices(pool, faction)
        for name in seat.deck:
            if name not in offered:
                message = _("The faction {faction!r} has no card called {name!r}.")
                raise BadInput(message.format(faction=faction, name=name))
            designs[name] = _with_one_more(offered[name], designs.get(name))
    return content.model_copy(update={"cards": tuple(designs.values())})


def _with_one_more(printed: Design, in_deck: Design | None) -> Design:
    count = in_deck.count + 1 if in_deck else 1
    if count > 12:
        raise BadInput(_("A deck cannot hold more copies of {name!r}.").format(name=printed.id))
    copies: int | tuple[Copy, ...] = count
    if not isinstance(printed.copies, int):
        copies = (printed.copies * count)[:count]
    return printed.model_copy(update={"copies": copies})


def lay_out(state: BaseState) -> None:
    """Give the seats and the rival what they begin with, apart from goods."""
    table, conditions = state.table, state.table.set_up.conditions
    table.round = conditions.round - 1
    for seat, own in enumerate(conditions.seats):
        empire, faction = table.empires[seat], table.set_up.factions[seat]
        empire.score = own.score
        empire.locations = {effect.key: Location(lasting=True) for effect in own.lasting}
        for name in own.locations:
            empire.add_location(_take(state, name, faction, COMMON), BARE)
        for name in own.deals:
            card = table.set_up.cards[_take(state, name, faction)]
            if card.deal is None:
                raise BadInput(_("The card {name!r} has no deal good.").format(name=name))
            empire.deals += (Deal(card.key, card.deal),)
        state.hands[seat] = tuple(_take(state, name, faction, COMMON) for name in own.hand)
    for empire, own in zip(table.empires, conditions.seats, strict=False):
        empire.foundations = _top_common_cards(state, own.foundations)
    table.collection = _top_common_cards(state, conditions.rival.head_start)


def _take(state: BaseState, design: str, *from_decks: str) -> str:
    """Take the first copy of a design that is still in one of these decks."""
    set_up = state.table.set_up
    for deck in from_decks:
        for card in set_up.decks[deck]:
            if set_up.cards[card].design.id == design and card in state.decks[deck]:
                state.decks[deck] = without(state.decks[deck], card)
                return card
    message = _("No card called {name!r} is left in these decks: {decks}.")
    raise BadInput(message.format(name=design, decks=", ".join(from_decks)))


def _top_common_cards(state: BaseState, count: int) -> Cards:
    pile = state.decks[COMMON]
    state.decks[COMMON] = pile[: max(len(pile) - count, 0)]
    return pile[len(state.decks[COMMON]) :]


# In words


def describe_conditions(set_up: SetUp, names: Sequence[str]) -> list[str]:
    """Return a phrase for each changed condition. A realm is long, so its parts are only named."""
    conditions = set_up.conditions
    phrases = [*describe_start(set_up, names)]
    for seat, own in enumerate(conditions.seats):
        owner = "" if set_up.is_solo else f"{names[seat]}, "
        for event in (effect for effect in own.lasting if effect.origin == "event"):
            ability = card_text.lasting(event).removesuffix(".")
            phrases.append(f"{owner}{words.name(event.name)} ({ability})")
        if realm := [words.name(each.name) for each in own.lasting if each.origin != "event"]:
            phrases.append(
                owner + _("Provinces and advances: {names}").format(names=listing(realm))
            )
    if conditions.rival != USUAL_RIVAL:
        phrases.append(f"{rival_title(conditions.rival)} ({describe_rival(conditions.rival)})")
    return phrases


def describe_start(set_up: SetUp, names: Sequence[str]) -> Iterator[str]:
    """Yield a phrase for each change to how the game began."""
    conditions = set_up.conditions

    def cards(phrase: str, designs: Sequence[str]) -> str:
        copies = (set_up.cards.get(f"{design}.1") for design in designs)
        titles = [words.mention(card) for card in copies if card]
        return phrase.format(cards=listing(titles)) if titles else ""

    if conditions.round > 1:
        yield _("The game begins in round {n}").format(n=conditions.round)
    for change in conditions.changes:
        yield from (sentence.removesuffix(".") for sentence in change.sentences())
    for name, own in zip(names, conditions.seats, strict=False):
        foundations = ngettext("{n} foundation", "{n} foundations", own.foundations)
        things = (
            words.vp(own.score) if own.score else "",
            words.goods(own.goods) if own.goods else "",
            foundations.format(n=own.foundations) if own.foundations else "",
            cards(_("{cards} built"), own.locations),
            cards(_("{cards} under the board"), own.deals),
            cards(_("{cards} in hand"), own.hand),
            cards(_("{cards} added to the deck"), own.deck),
        )
        if any(things):
            yield _("Start of {name}: {things}").format(
                name=name, things="; ".join(filter(None, things))
            )


def rival_title(rival: Rival) -> str:
    """Return the name of the rival's level, or a plain word if its strength is of no level."""
    level = next((level for level in RIVALS if RIVALS[level] == rival), None)
    return _(RIVAL_NAMES[level]) if level else _("The rival")


def rival_strength(rival: Rival) -> str:
    """Return what the rival does in each round, as a phrase."""
    attacks = ngettext("{n} attack", "{n} attacks", rival.attacks).format(n=rival.attacks)
    cards = words.amount(Good.CARD, rival.cards)
    return _("{cards} and {attacks} a round").format(cards=cards, attacks=attacks)


def describe_rival(rival: Rival) -> str:
    """Return `rival_strength` with any head start.

    >>> describe_rival(Rival(head_start=1))
    '2 cards and 2 attacks a round, and a head start of 1 card'
    """
    phrase = _("{strength}, and a head start of {cards}") if rival.head_start else "{strength}"
    cards = words.amount(Good.CARD, rival.head_start)
    return phrase.format(strength=rival_strength(rival), cards=cards)
