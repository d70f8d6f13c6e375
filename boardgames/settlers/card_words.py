"""A card read out: all that is printed on it, and which of several it is."""

from collections.abc import Sequence

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import _, listing
from boardgames.settlers import sentences, words
from boardgames.settlers.cards import Card
from boardgames.settlers.table import ATTACK_CARDS, SetUp


def title(set_up: SetUp, key: str) -> str:
    if key in ATTACK_CARDS:
        return _("Attack: {good}").format(good=words.good(ATTACK_CARDS[key]))
    return words.card_name(set_up.cards[key])


def among_namesakes(set_up: SetUp, key: str, place: Sequence[str]) -> tuple[int, int]:
    """Its number among the cards of its name in one place, and how many these are."""
    name = title(set_up, key)
    namesakes = [other for other in place if title(set_up, other) == name]
    return namesakes.index(key) + 1, len(namesakes)


def numbered_title(set_up: SetUp, key: str, place: Sequence[str]) -> str:
    n, count = among_namesakes(set_up, key, place)
    pattern = _("{card}, {n} of {count}") if count > 1 else "{card}"
    return pattern.format(card=title(set_up, key), n=n, count=count)


def what_it_does(card: Card) -> str:
    """Empty for a card without an ability."""
    design = card.design
    if not (design.effect or design.standing):
        return ""
    ability = _("{kind}: {ability}")
    return ability.format(kind=words.kind(design.kind), ability=sentences.ability(design))


def unbuilt(card: Card) -> str:
    return one_line(
        _("Cost: {goods}.").format(goods=words.goods(card.cost)),
        what_it_does(card),
        sentences.bonus(card.design),
        _corners(card),
    )


def built(card: Card) -> str:
    return one_line(what_it_does(card), _corners(card))


def _corners(card: Card) -> str:
    colours = listing([words.colour(colour) for colour in card.design.colours])
    return one_line(
        _("A common card.") if card.is_common else _("A faction card."),
        _("Colours: {colours}.").format(colours=colours) if colours else "",
        _("Raze field: {goods}.").format(goods=words.goods(card.raze)) if card.raze else "",
        _("Deal: {goods}.").format(goods=words.goods((card.deal,))) if card.deal else "",
    )
