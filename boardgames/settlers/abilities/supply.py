"""Drawing cards, gaining goods and victory points, and paying."""

from collections.abc import Generator, Iterator
from functools import lru_cache
from typing import Any

from boardgames.core.i18n import N_, _, listing, ngettext
from boardgames.core.state import Event, Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.abilities import Census, EffectRule, EffectWithChoice, rule_for
from boardgames.settlers.agenda import Decision, Events, automatic, decision
from boardgames.settlers.cards import COMMON
from boardgames.settlers.goods import (
    CARDS,
    COMMON_CARD,
    DECK_GOODS,
    FACTION_CARD,
    HELD,
    RESOURCES,
    Amounts,
    Good,
    Goods,
    Rates,
    count_goods,
    goods_of,
    ways_to_pay,
    without,
)
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState, EarnedBy, Earning, Table

# Drawing cards


def deck_for(state: BaseState, seat: int, good: Good) -> str:
    return COMMON if good is COMMON_CARD else state.table.set_up.factions[seat]


def can_gain(state: BaseState, seat: int, good: Good) -> bool:
    """Return False for the cards of an empty deck. Other goods never run out."""
    if good is COMMON_CARD:
        return bool(state.decks[COMMON] or state.table.discards[COMMON])
    return good is not FACTION_CARD or bool(state.decks[deck_for(state, seat, good)])


def take_cards(state: BaseState, deck: str, count: int) -> Generator[Event, None, tuple[str, ...]]:
    """Remove and return the top cards, as many as there are. Only the common deck is refilled."""
    discards = state.table.discards
    if deck == COMMON and len(state.decks[deck]) < count and discards[deck]:
        # Putting the discards under the last few cards equals shuffling when those run out.
        state.decks[deck], discards[deck] = state.shuffled(discards[deck]) + state.decks[deck], ()
        yield e.DeckReshuffled()
    pile = state.decks[deck]
    state.decks[deck] = pile[:-count]
    return pile[: -count - 1 : -1]


def draw_card(state: BaseState, seat: int, deck: str) -> Iterator[Event]:
    if cards := (yield from take_cards(state, deck, 1)):
        state.hands[seat] += cards
        yield e.card_drawn(seat, deck, 1, cards)


def look_at_cards(state: BaseState, seat: int, deck: str, count: int) -> Iterator[Event]:
    if cards := (yield from take_cards(state, deck, count)):
        state.looking_at[seat] += cards
        yield e.CardsLookedAt(seat, deck, len(cards), cards)


_SIFTED = {"any": Good.CARD, "each": Good.CARD, "common": COMMON_CARD, "faction": FACTION_CARD}
_BETTER_PER_CARD = 0.2
"""The share by which a kept card is better for each other card that it is picked from."""


@rule_for(p.Sift)
class SiftRule(EffectWithChoice[p.Sift]):
    prompt = N_("Choose the deck whose top cards you want to see.")
    refusal = N_("First choose a deck to draw from.")
    no_target = N_("There are no cards left to draw.")
    rule_section = "sift"
    is_always_usable = True

    def options(self, state: BaseState, task: Task[p.Sift]) -> list[Move]:
        drawn = _SIFTED[task.part.deck]
        decks = DECK_GOODS if drawn is Good.CARD else [drawn]
        return [m.pick_good(good) for good in decks if can_gain(state, task.seat, good)]

    def apply(self, state: BaseState, task: Task[p.Sift], move: m.PickGood) -> Events:
        drawn = len(state.looking_at[task.seat])
        count = 1 if task.part.deck == "each" else task.part.draw
        if not drawn:
            state.table.push(task.then(s.Keep(task.part.rest)))
        if drawn + count < task.part.draw:
            state.table.push(task)
        return look_at_cards(state, task.seat, deck_for(state, task.seat, move.good), count)

    def prompt_for(self, part: p.Sift) -> str:
        if part.deck == "each":
            prompt = _("Choose the deck for your next card. You draw {n} and keep one.")
            return prompt.format(n=part.draw)
        return _(self.prompt)

    def instruction_for(self, table: Table, task: Task[p.Sift], move: Move) -> str:
        is_common = move == m.PickGood(COMMON_CARD)
        if task.part.deck == "each":
            return _("Look at a common card.") if is_common else _("Look at a faction card.")
        return _("Look at common cards.") if is_common else _("Look at faction cards.")

    def describe(self, part: p.Sift) -> str:
        if part.deck == "any":
            cards = ngettext("{n} card from one deck", "{n} cards from one deck", part.draw)
            cards = cards.format(n=part.draw)
        elif part.deck == "each":
            cards = _("{n} cards, each from either deck").format(n=part.draw)
        else:
            cards = words.amount(_SIFTED[part.deck], part.draw)
        if part.rest == "shuffle":
            return _("draw {cards}, keep one and shuffle the rest back").format(cards=cards)
        return _("draw {cards}, keep one and discard the rest").format(cards=cards)

    def expected_gains(self, part: p.Sift, census: Census, rates: Rates) -> Amounts:
        return {_SIFTED[part.deck]: 1 + _BETTER_PER_CARD * (part.draw - 1)}

    def goods_given(self, part: p.Sift) -> Goods:
        return (Good.CARD,)


@decision(s.Keep)
class KeepRule(Decision[s.Keep]):
    prompt = N_("Choose the card that you want to keep.")
    refusal = N_("First choose which of the drawn cards to keep.")
    instruction = N_("Keep {card}.")

    def options(self, state: BaseState, task: Task[s.Keep]) -> list[Move]:
        return [m.pick_card(card) for card in state.looking_at[task.seat]]

    def apply(self, state: BaseState, task: Task[s.Keep], move: m.PickCard) -> Events:
        seat, table = task.seat, state.table
        rest = state.looking_at[seat] = without(state.looking_at[seat], move.card)
        state.hands[seat] += (move.card,)
        yield e.CardKept(seat, table.set_up.deck_of(move.card), 1, (move.card,))
        if task.part.rest == "shuffle":
            for deck in dict.fromkeys(map(table.set_up.deck_of, rest)):
                back = tuple(card for card in rest if table.set_up.deck_of(card) == deck)
                state.looking_at[seat] = tuple(c for c in state.looking_at[seat] if c not in back)
                state.decks[deck] = state.shuffled(state.decks[deck] + back)
                yield e.CardsShuffledBack(seat, deck, len(back))
        elif task.part.rest == "discard":
            for card in rest:
                state.looking_at[seat] = state.looking_at[seat][1:]
                table.discard(card)
                yield e.CardDiscarded(seat, card)

    def prompt_for(self, part: s.Keep) -> str:
        if part.rest == "pass":
            return _("Choose one card to keep. The other two go to the next player.")
        return _(self.prompt)


# Gaining

_CHOICES = {
    Good.CARD: s.GainOne(DECK_GOODS),
    Good.RESOURCE: s.GainOne(RESOURCES),
    Good.SAMURAI: s.FreeSamurai(),
}


def receive(state: BaseState, task: Task[Any], goods: Goods) -> Iterator[Event]:
    """Give the task's seat goods. Those that need a choice come last, one piece at a time."""
    seat, table = task.seat, state.table
    held, points, decks, choices = _by_kind(goods)
    if choices:
        table.push(*map(task.then, choices))
    if held:
        supply = table.empires[seat].supply
        for good in held:
            supply[good] += 1
        yield e.gained(seat, held, task.source)
    if points:
        yield award(table, seat, points, task.source)
    for good in decks:
        yield from draw_card(state, seat, deck_for(state, seat, good))


@lru_cache(maxsize=1024)
def _by_kind(goods: Goods) -> tuple[Goods, int, Goods, tuple[object, ...]]:
    """Return what goes into the supply, the VP, the cards of a given deck, and the choices."""
    return (
        tuple(good for good in goods if good in HELD),
        goods.count(Good.VP),
        tuple(good for good in goods if good in DECK_GOODS),
        tuple(_CHOICES[good] for good in goods if good in _CHOICES),
    )


_count_vp, _earning = lru_cache(maxsize=64)(s.CountVp), lru_cache(maxsize=1024)(Earning)
_ABILITY = EarnedBy.ABILITY


def award(table: Table, seat: int, points: int, source: str | None) -> Event:
    """Score points. They also count towards the innermost thing that is happening "at once"."""
    empire = table.empires[seat]
    empire.score += points
    if source in empire.locations:
        empire.earnings += (_earning(source, _ABILITY, points),)
    else:
        empire.earnings += _other_earnings(table, seat, points, source)
    for place in range(len(table.agenda) - 1, -1, -1):
        task = table.agenda[place]
        if type(task.part) is s.CountVp:
            if task.seat == seat:
                table.agenda[place] = task.then(_count_vp(task.part.vp + points))
            break
    return e.scored(seat, points, source)


def _other_earnings(
    table: Table, seat: int, points: int, source: str | None
) -> tuple[Earning, ...]:
    """Credit points to cards. Without a source they come from the deals, or from trading those."""
    empire, cards = table.empires[seat], table.set_up.cards
    if source is not None:
        if _has_been_sent_a_worker(table, source):
            return (Earning(source, EarnedBy.ABILITY, points),)
        is_deal = any(deal.card == source for deal in empire.deals)
        return (Earning(source, EarnedBy.DEAL if is_deal else EarnedBy.RAZE_FIELD, points),)
    earned = [Earning(d.card, EarnedBy.DEAL, 1) for d in empire.deals if d.good is Good.VP][:points]
    traders = (key for key in empire.locations if type(cards[key].design.standing) is p.DealsForVp)
    if points > len(earned) and (trader := next(traders, None)):
        earned.append(Earning(trader, EarnedBy.ABILITY, points - len(earned)))
    return tuple(earned)


def _has_been_sent_a_worker(table: Table, card: str) -> bool:
    holder = table.holder(card) if card in table.set_up.card_set.open_productions else None
    return holder is not None and table.empires[holder].locations[card].used > 0


@automatic(s.Receive)
def _receive(state: BaseState, task: Task[s.Receive]) -> Events:
    return receive(state, task, task.part.goods)


def goods_gained(table: Table, seat: int, gain: p.Gain) -> Goods:
    """Return what a gain brings the seat, counting its locations or samurai as they are now."""
    if gain.per is None:
        return gain.goods
    locations, cards = table.empires[seat].locations, table.set_up.cards
    if gain.per == "samurai":
        times = sum(location.samurai for location in locations.values())
    else:
        times = sum(gain.per in cards[card].counts_as for card in locations)
    return goods_of(gain.goods * min(times, gain.cap or times))


@automatic(p.Gain)
def _gain(state: BaseState, task: Task[p.Gain]) -> Events:
    return receive(state, task, goods_gained(state.table, task.seat, task.part))


def gain_verb(good: Good) -> str:
    """Return the phrase for gaining this kind of good, with a placeholder for `goods`."""
    if good in CARDS:
        return _("draw {goods}")
    return _("place {goods} for free") if good is Good.SAMURAI else _("gain {goods}")


@rule_for(p.Gain)
class GainRule(EffectRule[p.Gain]):
    def describe(self, part: p.Gain) -> str:
        if part.per is None:
            by_verb: dict[str, Goods] = {}
            for good in part.goods:
                verb = gain_verb(good)
                by_verb[verb] = (*by_verb.get(verb, ()), good)
            return listing([verb.format(goods=words.goods(by_verb[verb])) for verb in by_verb])
        per = _("per samurai") if part.per == "samurai" else words.per_location(part.per)
        if part.cap is None:
            phrase = _("gain {goods} {per} you own")
        elif len(part.goods) == 1:
            phrase = _("gain {goods} {per} you own (at most {cap})")
        else:
            phrase = _("gain {goods} {per} you own (counting at most {cap})")
        return phrase.format(goods=words.goods(part.goods), per=per, cap=part.cap)

    def expected_gains(self, part: p.Gain, census: Census, rates: Rates) -> Amounts:
        if part.per is None:
            return count_goods(part.goods)
        times = census.get(part.per, 0)
        return count_goods(part.goods, min(times, part.cap or times))

    def goods_given(self, part: p.Gain) -> Goods:
        return part.goods

    def output(self, part: p.Gain, table: Table, seat: int) -> Goods:
        return goods_gained(table, seat, part)


@decision(s.GainOne)
class GainOneRule(Decision[s.GainOne]):
    prompt = N_("Choose the good to gain.")
    refusal = N_("First choose one of the goods on offer.")
    instruction = N_("Take {goods}.")

    def options(self, state: BaseState, task: Task[s.GainOne]) -> list[Move]:
        goods = dict.fromkeys(task.part.options)
        return [m.pick_good(good) for good in goods if can_gain(state, task.seat, good)]

    def apply(self, state: BaseState, task: Task[s.GainOne], move: m.PickGood) -> Events:
        return receive(state, task, (move.good,))

    def prompt_for(self, part: s.GainOne) -> str:
        if part.options == DECK_GOODS:
            return _("Choose the deck to draw your card from.")
        return _(self.prompt)

    def instruction_for(self, table: Table, task: Task[s.GainOne], move: Move) -> str:
        draws = isinstance(move, m.PickGood) and move.good in DECK_GOODS
        return _("Draw {goods}.") if draws else _(self.instruction)


@decision(s.Trade)
class TradeRule(Decision[s.Trade]):
    prompt = N_("On the right, choose a good to trade for {n} VP.")
    refusal = N_("First choose which goods to trade for VP, if any.")
    instruction = N_("Take VP in place of {goods}.")
    rule_section = "raze-abilities"

    def options(self, state: BaseState, task: Task[s.Trade]) -> list[Move]:
        trade = task.part
        goods = [good for good in dict.fromkeys(trade.goods) if good is not Good.VP or trade.vp > 1]
        return [*map(m.pick_good, goods if trade.limit else ()), m.DECLINE]

    def apply(self, state: BaseState, task: Task[s.Trade], move: m.PickGood | m.Decline) -> Events:
        trade = task.part
        if isinstance(move, m.Decline):
            return receive(state, task, trade.goods + (Good.VP,) * trade.points)
        goods, points = without(trade.goods, move.good), trade.points + trade.vp
        state.table.push(task.then(s.Trade(goods, trade.vp, trade.limit - 1, points)))
        return ()

    def prompt_for(self, part: s.Trade) -> str:
        return _(self.prompt).format(n=part.vp)

    def instruction_for(self, table: Table, task: Task[s.Trade], move: Move) -> str:
        return _("Trade nothing more.") if move == m.DECLINE else _(self.instruction)


def samurai_posts(table: Table, seat: int) -> list[str]:
    """Return the seat's locations that can take a samurai."""
    cards, anywhere = table.set_up.cards, not table.set_up.full_rules
    locations = table.empires[seat].locations
    return [
        card
        for card, at in locations.items()
        if not (at.samurai or at.lasting) and (anywhere or not cards[card].is_common)
    ]


def post_samurai(table: Table, seat: int, card: str) -> Event:
    locations = table.empires[seat].locations
    locations[card] = locations[card]._replace(samurai=True)
    return e.SamuraiPlaced(seat, card)


@decision(s.FreeSamurai)
class FreeSamuraiRule(Decision[s.FreeSamurai]):
    prompt = N_("Choose the location for a free samurai.")
    refusal = N_("First place your free samurai on a location that can take one.")
    instruction = N_("Place the free samurai on {card}.")
    rule_section = "protect"

    def options(self, state: BaseState, task: Task[s.FreeSamurai]) -> list[Move]:
        return [m.pick_card(card) for card in samurai_posts(state.table, task.seat)]

    def apply(self, state: BaseState, task: Task[s.FreeSamurai], move: m.PickCard) -> Events:
        yield post_samurai(state.table, task.seat, move.card)


# Paying


def pay(table: Table, seat: int, goods: Goods, onto: str | None = None) -> Event:
    """Take goods from the seat's supply, and lay them on the location `onto` if one is given."""
    empire = table.empires[seat]
    for good in goods:
        empire.supply[good] -= 1
    if onto is not None:
        locations = table.empires[table.holder_of_location(onto)].locations
        locations[onto] = locations[onto]._replace(paid=locations[onto].paid + goods)
    return e.paid(seat, goods, onto)


@decision(s.Pay)
class PayRule(Decision[s.Pay]):
    prompt = N_("On the right, choose how to pay. Gold can replace any resource.")
    refusal = N_("First choose how to pay.")
    instruction = N_("Pay {goods}.")
    rule_section = "goods"

    def options(self, state: BaseState, task: Task[s.Pay]) -> list[Move]:
        supply = state.table.empires[task.seat].supply
        return [*map(m.pay_with, ways_to_pay(supply, task.part.price))]

    def apply(self, state: BaseState, task: Task[s.Pay], move: m.PayWith) -> Events:
        onto = task.source if task.part.onto_source else None
        yield pay(state.table, task.seat, move.goods, onto)

    def refusal_for(self, table: Table, task: Task[s.Pay], move: Move) -> str:
        if not isinstance(move, m.PayWith):
            return _(self.refusal)
        reason = _("This costs {goods}. You may pay gold in place of resources.")
        return reason.format(goods=words.goods(task.part.price))


@decision(s.DiscardCard)
class DiscardCardRule(Decision[s.DiscardCard]):
    prompt = N_("Choose the hand card to discard.")
    refusal = N_("First discard one of your hand cards.")
    instruction = N_("Discard {card}.")

    def options(self, state: BaseState, task: Task[s.DiscardCard]) -> list[Move]:
        return [*map(m.pick_card, state.hands[task.seat])]

    def apply(self, state: BaseState, task: Task[s.DiscardCard], move: m.PickCard) -> Events:
        state.take_from_hand(task.seat, move.card)
        state.table.discard(move.card)
        yield e.CardDiscarded(task.seat, move.card)
