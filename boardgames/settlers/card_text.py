"""What a card does, in words made from its data, so that it cannot say one thing and do another."""

from collections.abc import Sequence
from typing import assert_never

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import _, alternatives, listing, ngettext, pgettext
from boardgames.settlers import parts, words
from boardgames.settlers.cards import Card, Design
from boardgames.settlers.goods import Good, Goods
from boardgames.settlers.table import ATTACK_CARDS, SetUp

_CARDS = (Good.CARD, Good.COMMON_CARD, Good.FACTION_CARD)


class Phrase(str):
    """A translation may ask for `{effect:capital}`, as German does after a colon."""

    __slots__ = ()

    def __format__(self, spec: str) -> str:
        return self[:1].upper() + self[1:] if spec == "capital" else super().__format__(spec)


def ability(design: Design) -> str:
    """One or two full sentences."""
    if design.standing:
        return _standing(design.standing)
    if not design.effect:
        return _("No ability.")
    phrase = effects(design.effect)
    if design.has_price:
        pattern = _("you may {pay} to {effect}") if design.when else _("{pay} to {effect}")
        phrase = Phrase(pattern.format(pay=_price(design), effect=phrase))
    if design.when:
        sentence, limit = _trigger(design.when, phrase), design.when.limit
        return f"{sentence} {_at_most(limit)}" if limit else sentence
    sentence = f"{phrase:capital}."
    return " ".join((sentence, _("Twice a round."))) if design.uses > 1 else sentence


def bonus(design: Design) -> str:
    """A full sentence; empty without a build bonus."""
    return _("Build bonus: {effect}.").format(effect=effects(design.bonus)) if design.bonus else ""


def effects(sequence: Sequence[parts.AnyEffect]) -> Phrase:
    """A phrase in the imperative, to stand inside a sentence.

    >>> effects([parts.Gain(do="gain", goods="2 vp")])
    'gain 2 VP'
    """
    if not sequence:
        return Phrase(_("do nothing"))
    first, *rest = sequence
    if not rest:
        return Phrase(_effect(first))
    both = _("{first}, then {second}")
    return Phrase(both.format(first=_enclosed([first]), second=effects(rest)))


def _enclosed(sequence: Sequence[parts.AnyEffect]) -> str:
    """A phrase that more can follow: a list of options would seem to swallow that."""
    last = sequence[-1] if sequence else None
    is_open = isinstance(last, parts.Choose) and not all(map(_is_simple, last.options))
    return f"({effects(sequence)})" if is_open else effects(sequence)


def _effect(part: parts.AnyEffect) -> str:
    match part:
        case parts.Gain():
            return _gain(part)
        case parts.Choose():
            return _choose(part)
        case parts.Sift():
            return _sift(part)
        case parts.CopyProduction():
            return _("gain the output of another of your production locations")
        case parts.GainDealGood():
            return _("gain the good of one of your deals")
        case parts.BuildWithoutHouse(source="deal"):
            return _("build one of your deals without giving up a location")
        case parts.BuildWithoutHouse():
            return _("build a hand card without giving up a location")
        case parts.Refresh():
            return _("make another of your used action locations usable again")
        case parts.LayFoundation():
            return _("lay a common card from your hand as a foundation")
        case parts.RazeOwn():
            return _("raze one of your own common locations")
        case parts.Steal(count=n):
            return ngettext(
                "steal {n} resource from an opponent", "steal {n} resources from opponents", n
            ).format(n=n)
        case parts.Loot():
            return _("gain one good from the raze field of an opponent’s location")
        case parts.RazeOpponent():
            return _("raze an opponent’s location, whatever protects it")
        case parts.RazeForVp(vp=vp):
            phrase = _(
                "raze at the usual price and trade any goods of the raze field for {vp} each"
            )
            return phrase.format(vp=_vp(vp))
        case parts.Remove(target="common"):
            return _("remove an opponent’s common location")
        case parts.Remove():
            return _("remove an opponent’s location")
        case parts.BreakDeal(gain=True):
            return _("discard an opponent’s deal and gain its good")
        case parts.BreakDeal():
            return _("discard an opponent’s deal")
        case parts.TakeDeal():
            return _("take over an opponent’s deal")
        case parts.DealWithLocation():
            return _("make a deal with an opponent’s faction location")
        case parts.ForceDiscard():
            return _("make an opponent discard a hand card of their choice")
        case parts.Block():
            return _("block an opponent’s action location for the round")
        case parts.Borrow(target="common"):
            return _("borrow an opponent’s common location for the round")
        case parts.Borrow():
            return _("borrow an opponent’s location for the round")
        case _:
            assert_never(part)


def _verb(good: Good) -> str:
    """A phrase with a place for `goods`."""
    if good in _CARDS:
        return _("draw {goods}")
    return _("place {goods} for free") if good is Good.SAMURAI else _("gain {goods}")


def _gain(part: parts.Gain) -> str:
    if part.per is None:
        by_verb: dict[str, list[Good]] = {}
        for good in part.goods:
            by_verb.setdefault(_verb(good), []).append(good)
        return listing([verb.format(goods=words.goods(tuple(g))) for verb, g in by_verb.items()])
    per = _("per samurai") if part.per == "samurai" else words.per_location(part.per)
    if part.cap is None:
        phrase = _("gain {goods} {per} you own")
    elif len(part.goods) == 1:
        phrase = _("gain {goods} {per} you own (at most {cap})")
    else:
        phrase = _("gain {goods} {per} you own (counting at most {cap})")
    return phrase.format(goods=words.goods(part.goods), per=per, cap=part.cap)


def _is_simple(option: Sequence[parts.AnyEffect]) -> bool:
    """Whether it is one kind of goods and no more, so that a plain "or" cannot be misread."""
    match option:
        case [parts.Gain(goods=goods, per=None)]:
            return len(set(goods)) == 1
    return False


def _choose(part: parts.Choose) -> str:
    if not all(map(_is_simple, part.options)):
        *some, last = map(_enclosed, part.options)
        return _("choose one: {some}; or {last}").format(some=Phrase("; ".join(some)), last=last)
    gains = [gain for (gain,) in part.options if isinstance(gain, parts.Gain)]
    verb, *other_verbs = {_verb(gain.goods[0]) for gain in gains}
    if other_verbs:
        return alternatives([_gain(gain) for gain in gains])
    return verb.format(goods=alternatives([words.goods(gain.goods) for gain in gains]))


def _sift(part: parts.Sift) -> str:
    cards = {
        "any": ngettext("{n} card from one deck", "{n} cards from one deck", part.draw),
        "common": words.amount(Good.COMMON_CARD, part.draw),
        "faction": words.amount(Good.FACTION_CARD, part.draw),
    }[part.deck].format(n=part.draw)
    if part.rest == "shuffle":
        return _("draw {cards}, keep one and shuffle the rest back").format(cards=cards)
    return _("draw {cards}, keep one and discard the rest").format(cards=cards)


def _price(design: Design) -> str:
    """An action's price is an imperative, and a trigger's an infinitive."""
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


def _trigger(when: parts.Trigger, effect: Phrase) -> str:
    match when:
        case parts.Trigger(on="build", of=parts.Colour() as colour):
            sentence = _("Each time you build {location}, {effect}.")
            return sentence.format(location=words.location(colour), effect=effect)
        case parts.Trigger(on="build", of="faction"):
            return _("Each time you build a faction location, {effect}.").format(effect=effect)
        case parts.Trigger(on="vp", at_least=n) if n > 1:
            sentence = _("Each time you gain at least {vp} at once, {effect}.")
            return sentence.format(vp=_vp(n), effect=effect)
    return {
        "build": _("Each time you build a location, {effect}."),
        "raze": _("Each time you raze, {effect}."),
        "deal": _("Each time you make a deal, {effect}."),
        "vp": _("Each time you gain VP, {effect}."),
        "opponent_exchange": _("For each pair of workers that an opponent exchanges, {effect}."),
    }[when.on].format(effect=effect)


def _at_most(n: int) -> str:
    if n == 2:
        return _("At most twice a round.")
    return ngettext("At most once a round.", "At most {n} times a round.", n).format(n=n)


def _standing(part: parts.AnyStanding) -> str:
    match part:
        case parts.Store():
            return _("Keep your {goods} at clean-up.").format(goods=listing(_kinds(part.goods)))
        case parts.DealsForVp(limit=int(n)):
            return ngettext(
                "In production, you may take {vp} in place of one good from your deals.",
                "In production, you may trade up to {n} goods from your deals for {vp} each.",
                n,
            ).format(n=n, vp=_vp(part.vp))
        case parts.DealsForVp():
            sentence = _("In production, you may trade any goods from your deals for {vp} each.")
            return sentence.format(vp=_vp(part.vp))
        case parts.Tuck():
            return _(
                "On your turn, you may tuck hand cards under this for {vp} each. "
                "With {n} or more, score {bonus} at the end."
            ).format(vp=_vp(part.vp), n=part.enough, bonus=_vp(part.bonus))
        case parts.Hoard():
            counts, scores = ("/".join(map(str, s)) for s in zip(*sorted(part.steps), strict=True))
            return _(
                "On your turn, you may put {goods} here for good. "
                "At the end, score {scores} VP for {counts} or more."
            ).format(goods=alternatives(_kinds(part.goods)), scores=scores, counts=counts)
        case _:
            assert_never(part)


def _kinds(goods: Goods) -> list[str]:
    return [words.any_amount(good) for good in dict.fromkeys(goods)] or [_("nothing")]


def _vp(n: int) -> str:
    return words.amount(Good.VP, n)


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
    sentence = _("{kind}: {ability}")
    return sentence.format(kind=words.kind(design.kind), ability=ability(design))


def unbuilt(card: Card) -> str:
    return one_line(
        _("Cost: {goods}.").format(goods=words.goods(card.cost)),
        what_it_does(card),
        bonus(card.design),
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
