"""What a card does, as a line of icons made from its data. `rows` sets it."""

from collections import Counter
from typing import NamedTuple, assert_never

from boardgames.core.garbage import cached_for_one_game
from boardgames.settlers import parts
from boardgames.settlers.designs import Design
from boardgames.settlers.goods import RESOURCES, Good, Goods


class Term(NamedTuple):
    icon: str = ""
    pieces: int = 1
    label: str = ""
    """Figures, on the icon or in place of one."""
    detail: bool = False
    """Whether a cramped formula can do without it."""


Formula = tuple[Term, ...]

GIVES, OR, TIMES, PLUS, COLON, SWAP, MORE = map(
    Term, ("gives", "or", "times", "plus", "colon", "swap", "more")
)
_RIVAL_LOCATION, _RIVAL_DEAL = Term("rival-location"), Term("rival-deal")
_WHOSE = Term("rival-location", detail=True)
_DECKS = {"any": Good.CARD, "common": Good.COMMON_CARD, "faction": Good.FACTION_CARD}


def ability(design: Design) -> Formula:
    if design.standing:
        return _standing(design.standing)
    price = goods(design.pay) + ((Term(f"discard-{design.discard}"),) if design.discard else ())
    if when := design.when:
        cause = _trigger(when) + ((COLON, *price) if price else ())
        return (*cause, GIVES, *effects(design.effect), *_each_round(when.limit))
    cause = (*price, GIVES) if price else ()
    return cause + effects(design.effect) + (_each_round(design.uses) if design.uses > 1 else ())


def bonus(design: Design) -> Formula:
    return (Term("bonus"), *effects(design.bonus)) if design.bonus else ()


@cached_for_one_game(maxsize=128)
def goods(pieces: Goods) -> Formula:
    return tuple(
        _vp(n) if good is Good.VP else Term(good, n) for good, n in Counter(pieces).items()
    )


def effects(sequence: tuple[parts.AnyEffect, ...]) -> Formula:
    return joined(PLUS, [_effect(part) for part in sequence])


def brief(formula: Formula) -> Formula:
    return tuple(term for term in formula if not term.detail)


def joined(sign: Term, formulas: list[Formula]) -> Formula:
    return tuple(term for formula in formulas for term in (sign, *formula))[1:]


def stored(pieces: Goods) -> Formula:
    return (Term("store"), *map(Term, dict.fromkeys(pieces)))


def _effect(part: parts.AnyEffect) -> Formula:
    match part:
        case parts.Gain(per=None):
            return goods(part.goods)
        case parts.Gain():
            counted = Term(Good.SAMURAI if part.per == "samurai" else f"colour-{part.per}")
            return (*goods(part.goods), TIMES, counted, *_at_most(part.cap))
        case parts.Choose():
            return joined(OR, [effects(option) or (Term(label="–"),) for option in part.options])
        case parts.Sift():
            return Term(_DECKS[part.deck], part.draw), Term("sift")
        case parts.CopyProduction():
            return Term("copy"), Term("production")
        case parts.GainDealGood():
            return Term("copy"), Term("deal")
        case parts.BuildWithoutHouse():
            source = Term("deal") if part.source == "deal" else Term(Good.CARD, detail=True)
            return Term("build"), source, Term("no-house")
        case parts.Refresh():
            return Term("refresh"), Term("action", detail=True)
        case parts.LayFoundation():
            return Term(Good.COMMON_CARD, detail=True), Term("foundation")
        case parts.RazeOwn():
            return Term("raze"), Term(Good.HOUSE)
        case parts.Steal():
            return Term("steal"), Term(Good.RESOURCE, part.count)
        case parts.Loot():
            return Term("loot"), _WHOSE
        case parts.RazeOpponent():
            return Term("raze"), _RIVAL_LOCATION
        case parts.RazeForVp():
            return Term("raze"), SWAP, _vp(part.vp)
        case parts.Remove():
            return Term("remove"), _RIVAL_LOCATION
        case parts.BreakDeal():
            spoils = (Term("loot", detail=True),) if part.gain else ()
            return Term("remove"), _RIVAL_DEAL, *spoils
        case parts.TakeDeal():
            return Term("steal"), _RIVAL_DEAL
        case parts.DealWithLocation():
            return Term("deal"), _RIVAL_LOCATION
        case parts.ForceDiscard():
            return Term("opponent"), Term("discard-card")
        case parts.Block():
            return Term("block"), _WHOSE
        case parts.Borrow():
            return Term("borrow"), _WHOSE
        case _:
            assert_never(part)


def _trigger(when: parts.Trigger) -> Formula:
    match when:
        case parts.Trigger(on="build", of=parts.Colour() as colour):
            return Term("build"), Term(f"colour-{colour}")
        case parts.Trigger(on="build", of="faction"):
            return Term("build"), Term("faction-location")
        case parts.Trigger(on="vp"):
            return Term(label="≥"), _vp(when.at_least)
        case parts.Trigger(on="opponent_exchange"):
            return Term("opponent"), Term(Good.WORKER, 2)
    return (Term(when.on),)


def _standing(part: parts.AnyStanding) -> Formula:
    match part:
        case parts.Store():
            return stored(part.goods)
        case parts.DealsForVp():
            return Term("deal"), SWAP, _vp(part.vp), *_at_most(part.limit)
        case parts.Tuck():
            prize = (Term(label=f"{part.enough}:"), _vp(part.bonus))
            return Term("tuck"), GIVES, _vp(part.vp), *(t._replace(detail=True) for t in prize)
        case parts.Hoard():
            count, vp = max(part.steps)
            kinds = (Good.RESOURCE,) if part.goods == RESOURCES else dict.fromkeys(part.goods)
            wanted = joined(OR._replace(detail=True), [(Term(kind),) for kind in kinds])
            return Term("hoard"), Term(label=str(count), detail=True), *wanted, GIVES, _vp(vp)
        case _:
            assert_never(part)


def _vp(n: int) -> Term:
    return Term(Good.VP, label=str(n))


def _each_round(times: int | None) -> Formula:
    return (Term("each-round", label=str(times), detail=True),) if times else ()


def _at_most(n: int | None) -> Formula:
    return (Term(label=f"≤{n}", detail=True),) if n else ()
