"""The text of a card. It is made from the card's data, so it always says what the card does."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import N_, _, listing, ngettext, pgettext
from boardgames.settlers import words
from boardgames.settlers.abilities import STANDING, Phrase, describe_effects
from boardgames.settlers.abilities.activation import describe_trigger
from boardgames.settlers.cards import Card, CardSet, Content, Design, Faction, Kind
from boardgames.settlers.conditions import Lasting
from boardgames.settlers.expansions import DEEP_ROOTS, expansion_in
from boardgames.settlers.parts import BreakDeal, TakeDeal, every_part
from boardgames.settlers.solo import needs_opponents
from boardgames.settlers.table import ATTACK_CARDS, SetUp


def ability(design: Design) -> str:
    """Return the card's ability in whole sentences, with its own VP if it has any."""
    if isinstance(design, Lasting):
        return lasting(design, names_kind=False)
    sentences = [_what_happens(design)] if design.effect or design.standing else []
    return " ".join((*sentences, *extras(design))) or _("No ability.")


def extras(design: Design) -> Iterator[str]:
    """Yield the sentences that say that the card is open, and that it has its own VP."""
    if design.open:
        yield _("Open: twice a round, an opponent may pay you 1 worker for this.")
    if design.vp is not None and not isinstance(design, Lasting):
        yield _("Worth {vp} at the end.").format(vp=words.vp(design.vp))


def solo_note(design: Design) -> str:
    """Say what an ability that speaks of opponents means in a solo game, if that is not plain."""
    if needs_opponents(design):
        return _("Its ability does nothing in a solo game. The rest of the card works as usual.")
    if any(type(part) in (BreakDeal, TakeDeal) for part in every_part(design.effect)):
        return _("In a solo game, the cards of the attack line are the opponent’s deals.")
    return _("It produces as usual, but the rival never sends a worker.") if design.open else ""


def _what_happens(design: Design) -> str:
    if design.standing:
        return STANDING[type(design.standing)].describe(design.standing)
    phrase = describe_effects(design.effect)
    if design.has_price:
        pattern = _("you may {pay} to {effect}") if design.when else _("{pay} to {effect}")
        phrase = Phrase(pattern.format(pay=_price(design), effect=phrase))
    if design.when:
        sentence, limit = describe_trigger(design.when, phrase), design.when.limit
        return f"{sentence} {_at_most(limit)}" if limit else sentence
    sentence = f"{phrase:capital}."
    return " ".join((sentence, _("Twice a round."))) if design.uses > 1 else sentence


def bonus(design: Design) -> str:
    """Return the build bonus as a sentence, or "" if the card has none."""
    return (
        _("Build bonus: {effect}.").format(effect=describe_effects(design.bonus))
        if design.bonus and not isinstance(design, Lasting)
        else ""
    )


def lasting(effect: Lasting, *, names_kind: bool = True) -> str:
    """Return all that a lasting effect does, in whole sentences."""
    return one_line(gift(effect, names_kind=names_kind), upkeep(effect)) or _("No ability.")


def gift(effect: Lasting, *, names_kind: bool = True) -> str:
    """Return what a lasting effect does besides costing upkeep. A card shows its kind itself."""
    sentences = []
    if effect.bonus:
        once = _("In the first production, {effect}.")
        sentences.append(once.format(effect=describe_effects(effect.bonus)))
    if effect.kind is Kind.PRODUCTION:
        always = _("In each production, {effect}.")
        sentences.append(always.format(effect=describe_effects(effect.effect)))
    elif effect.kind is Kind.ACTION and names_kind:
        sentences.append(_("Action: {ability}").format(ability=_what_happens(effect)))
    elif effect.effect or effect.standing:
        sentences.append(_what_happens(effect))
    if effect.colours:
        counts = _("It counts as {location}.")
        sentences.append(counts.format(location=listing([*map(words.location, effect.colours)])))
    return " ".join(sentences)


def upkeep(effect: Lasting) -> str:
    sentence = _("Upkeep: {goods} a round.")
    return sentence.format(goods=words.goods(effect.upkeep)) if effect.upkeep else ""


def _price(design: Design) -> str:
    """Return the price in words: an imperative for an action, and an infinitive for a trigger."""
    if design.when:
        pay = pgettext("you may", "pay {goods}")
        card = pgettext("you may", "discard a hand card")
        deal = pgettext("you may", "discard one of your deals")
    else:
        pay, card, deal = _("pay {goods}"), _("discard a hand card"), _("discard one of your deals")
    steps = [pay.format(goods=words.goods(design.pay))] if design.pay else []
    if design.discard:
        steps.append(card if design.discard == "card" else deal)
    return listing(steps)


def _at_most(n: int) -> str:
    if n == 2:
        return _("At most twice a round.")
    return ngettext("At most once a round.", "At most {n} times a round.", n).format(n=n)


def title(set_up: SetUp, key: str) -> str:
    if key in ATTACK_CARDS:
        return _("Attack: {good}").format(good=words.good(ATTACK_CARDS[key]))
    return words.card_name(set_up.cards[key])


def among_namesakes(set_up: SetUp, key: str, place: Sequence[str]) -> tuple[int, int]:
    """Return the card's number among those of its name in one place, and how many these are."""
    name = title(set_up, key)
    namesakes = [other for other in place if title(set_up, other) == name]
    return namesakes.index(key) + 1, len(namesakes)


def numbered_title(set_up: SetUp, key: str, place: Sequence[str]) -> str:
    n, count = among_namesakes(set_up, key, place)
    pattern = _("{card}, {n} of {count}") if count > 1 else "{card}"
    return pattern.format(card=title(set_up, key), n=n, count=count)


def what_it_does(card: Card) -> str:
    """Return the card's kind and ability, or "" if it has no ability."""
    design = card.design
    if isinstance(design, Lasting):
        return lasting(design)
    if not (design.effect or design.standing) and design.vp is None:
        return ""
    sentence = _("{kind}: {ability}")
    return sentence.format(kind=words.kind(design.kind), ability=ability(design))


def unbuilt(card: Card) -> str:
    """Return all that is printed on a card."""
    return one_line(
        _("Cost: {goods}.").format(goods=words.goods(card.cost)),
        what_it_does(card),
        bonus(card.design),
        _corners(card),
    )


def built(card: Card) -> str:
    """Return what is printed on a card, without what only matters for building it."""
    return one_line(what_it_does(card), _corners(card))


def _corners(card: Card) -> str:
    if isinstance(card.design, Lasting):
        return _("A lasting effect.")
    colours = listing([words.colour(colour) for colour in card.design.colours])
    return one_line(
        _("A common card.") if card.is_common else _("A faction card."),
        _("Colours: {colours}.").format(colours=colours) if colours else "",
        _("Raze field: {goods}.").format(goods=words.goods(card.raze)) if card.raze else "",
        _("Deal good: {goods}.").format(goods=words.goods((card.deal,))) if card.deal else "",
    )


_HOW_FACTIONS_PLAY = {
    "barbarians": N_(
        "Raiders with many workers. They score by feasting and by razing, steal resources and "
        "break opponents’ deals."
    ),
    "romans": N_(
        "Builders with the most production. They are rewarded for building, and can remove "
        "opponents’ locations."
    ),
    "egyptians": N_(
        "They turn gold into points and use actions again. They block and borrow opponents’ "
        "locations, and take over deals."
    ),
    "japanese": N_(
        "Traders who score with food, deals and hoards. Their own faction locations can "
        "be razed, so samurai guard them."
    ),
}
_WHAT_DEEP_ROOTS_ADDS = {
    "barbarians": N_("With Deep Roots, their common locations pay tribute."),
    "romans": N_("With Deep Roots, they score for building sets of colours."),
    "egyptians": N_("With Deep Roots, they raise monuments that score at the end."),
    "japanese": N_("With Deep Roots, they open their production to opponents."),
}


def describe_faction(faction: Faction, cards: CardSet, standard: Content) -> str:
    """Say how a faction plays. Of one that is new or mostly changed, say what its data shows."""
    if cards.is_standard(faction.id):
        return _(_HOW_FACTIONS_PLAY[faction.id])
    if expansion_in(cards, faction.id) == DEEP_ROOTS:
        return f"{_(_HOW_FACTIONS_PLAY[faction.id])} {_(_WHAT_DEEP_ROOTS_ADDS[faction.id])}"
    usual = {design.id: design for design in standard.cards if design.deck == faction.id}
    designs = [cards.cards[key].design for key in cards.decks[faction.id]]
    n = sum(design != usual.get(design.id) for design in designs)
    if faction in standard.factions and 0 < 2 * n < len(designs):
        added = ngettext("{n} card is from a pack.", "{n} cards are from packs.", n)
        return f"{_(_HOW_FACTIONS_PLAY[faction.id])} {added.format(n=n)}"
    kinds = Counter(design.kind for design in designs)
    counts = ", ".join(f"{words.kind(kind)} {kinds[kind]}" for kind in Kind)
    text = _("Its board produces {goods}. Its cards by kind: {counts}.")
    samurai = [_("It has samurai.")] * faction.japanese_rules
    return " ".join([text.format(goods=words.goods(faction.produces), counts=counts), *samurai])
