"""What each part of an ability does to a `Position`. Importing this module registers them."""

from collections.abc import Iterator

from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.ai.master.appraisal import ValuedCard
from boardgames.settlers.ai.master.effects import Effects, imitates, one_deal_a_good, strike
from boardgames.settlers.ai.master.payments import ONE, pay
from boardgames.settlers.ai.master.position import Deal, Position
from boardgames.settlers.goods import (
    COMMON_CARD,
    FACTION_CARD,
    RESOURCES,
)
from boardgames.settlers.table import MOST_REFRESHES, DealKind

Found = Iterator[Position]


@imitates(p.Choose)
def _choose(effects: Effects, position: Position, part: p.Choose, source: ValuedCard) -> Found:
    for number, option in enumerate(part.options, 1):
        yield from effects.parts(position.after(m.PickOption(number)), option, source)


@imitates(p.PricedOptions)
def _priced(
    effects: Effects, position: Position, part: p.PricedOptions, source: ValuedCard
) -> Found:
    for number, option in enumerate(part.options, 1):
        for paid in pay(position, option.pay, m.PickOption(number)):
            yield from effects.parts(paid, option.effect, source)


@imitates(p.Sift)
def _sift(effects: Effects, position: Position, part: p.Sift, source: ValuedCard) -> Found:
    for deck, other in ((COMMON_CARD, "faction"), (FACTION_CARD, "common")):
        seen = part.draw if deck is COMMON_CARD else min(part.draw, position.deck)
        if seen and part.deck != other:
            way = position.after(m.pick_good(deck))
            effects.draw(way, deck, seen=seen, lost=seen if part.rest == "discard" else 1)
            yield way


@imitates(p.CopyProduction)
def _copy(
    effects: Effects, position: Position, part: p.CopyProduction, source: ValuedCard
) -> Found:
    for card in {x.card.design.id: x for x in position.built if x.card.is_production}.values():
        produced = card.card.design.effect
        if card is not source and p.CopyProduction not in map(type, p.every_part(produced)):
            yield from effects.parts(position.after(m.pick_card(card.key)), produced, card)


@imitates(p.GainDealGood)
def _deal_good(
    effects: Effects, position: Position, part: p.GainDealGood, source: ValuedCard
) -> Found:
    for deal in one_deal_a_good(position):
        yield from effects.receive(position.after(m.pick_deal(deal.key)), (deal.good,))


@imitates(p.BuildWithoutHouse)
def _build(
    effects: Effects, position: Position, part: p.BuildWithoutHouse, source: ValuedCard
) -> Found:
    if effects.is_building:  # Cards that build each other have too many orders to plan.
        return
    for deal in position.deals if part.source == "deal" else ():
        if card := deal.card:
            for way in pay(position, card.card.price, m.pick_deal(deal.key)):
                way.drop_deal(deal)
                yield from effects.build(way, card)
    for card in position.hand if part.source == "hand" else ():
        if not (part.faction_only and card.card.is_common):
            for way in pay(position, card.card.price, m.pick_card(card.key)):
                way.take_from_hand(card)
                yield from effects.build(way, card)


@imitates(p.Refresh)
def _refresh(effects: Effects, position: Position, part: p.Refresh, source: ValuedCard) -> Found:
    for card in position.built:
        is_used = position.ready.count(card) < card.card.activations
        if is_used and card is not source and position.refreshed.count(card) < MOST_REFRESHES:
            way = position.after(m.pick_card(card.key))
            way.refresh(card)
            yield way


@imitates(p.LayFoundation)
def _lay(effects: Effects, position: Position, part: p.LayFoundation, source: ValuedCard) -> Found:
    for card in position.hand:
        if card.card.is_common:
            way = position.after(m.pick_card(card.key))
            way.take_from_hand(card)
            way.add_foundation(card.key)
            yield way


@imitates(p.RazeOwn)
def _raze_own(effects: Effects, position: Position, part: p.RazeOwn, source: ValuedCard) -> Found:
    for card in position.built:
        if card.card.is_common and card.card.raze and card not in position.fixed:
            way = position.after(m.pick_card(card.key))
            effects.lose_by_razing(way, card)
            yield from effects.reward(way, card)


@imitates(p.Steal)
def _steal(effects: Effects, position: Position, part: p.Steal, source: ValuedCard) -> Found:
    for seat in effects.opponents.seats:
        supply = effects.state.table.empires[seat].supply
        for good in RESOURCES:
            theft = seat, good
            if (count := min(supply[good] - position.used_targets.count(theft), part.count)) > 0:
                way = position.copy()
                for _piece in range(count):
                    way.moves += (m.steal_good(good, seat),)
                    way.used_targets += (theft,)
                    way.points += effects.opponents.taking(seat, good)
                    way.gain(ONE[good])
                yield way


@imitates(p.Loot)
def _loot(effects: Effects, position: Position, part: p.Loot, source: ValuedCard) -> Found:
    fields = {good: x.card.key for x in effects.targets(position) for good in x.card.card.raze}
    for good, key in fields.items():
        yield from effects.receive(
            position.after(m.pick_card(key)).after(m.pick_good(good)), (good,)
        )


@imitates(p.RazeOpponent)
def _raze_opponent(
    effects: Effects, position: Position, part: p.RazeOpponent, source: ValuedCard
) -> Found:
    for target in effects.targets(position):
        if target.card.card.raze:
            way = strike(position, target, effects.opponents.razing[target])
            yield from effects.reward(way, target.card)


@imitates(p.RazeForVp)
def _raze_for_vp(
    effects: Effects, position: Position, part: p.RazeForVp, source: ValuedCard
) -> Found:
    yield from effects.razings(position, m.pick_card, part.vp, locations=True)


@imitates(p.Remove)
def _remove(effects: Effects, position: Position, part: p.Remove, source: ValuedCard) -> Found:
    for target in effects.targets(position):
        if part.target == "any" or target.card.card.is_common:
            yield strike(position, target, effects.opponents.removing(target))


@imitates(p.Borrow)
def _borrow(effects: Effects, position: Position, part: p.Borrow, source: ValuedCard) -> Found:
    for target in effects.targets(position):
        card = target.card
        if part.target == "any" or card.card.is_common:
            way = strike(position, target, effects.opponents.blocking(target))
            way.borrow(card, card.uses if target.at.blocked else target.at.used)
            yield way


@imitates(p.Block)
def _block(effects: Effects, position: Position, part: p.Block, source: ValuedCard) -> Found:
    for target in effects.targets(position):
        if target.card.card.activations and not target.at.blocked:
            yield strike(position, target, effects.opponents.blocking(target))


@imitates(p.BreakDeal)
@imitates(p.TakeDeal)
def _take_deal(
    effects: Effects, position: Position, part: p.BreakDeal | p.TakeDeal, source: ValuedCard
) -> Found:
    takes = isinstance(part, p.TakeDeal)
    deals = {
        (seat, deal.good): (seat, deal)
        for seat, deal in effects.opponents.deals
        if deal not in position.used_targets and not (takes and deal.kind is DealKind.LOCATION)
    }
    for seat, deal in deals.values():
        way = position.after(m.pick_deal(deal.card))
        way.used_targets += (deal,)
        way.points += effects.opponents.breaking(seat, deal)
        if takes:
            way.add_deal(Deal(deal.card, deal.good, None))
        yield from effects.receive(
            way, (deal.good,) * (isinstance(part, p.BreakDeal) and part.gain)
        )


@imitates(p.DealWithLocation)
def _deal_with(
    effects: Effects, position: Position, part: p.DealWithLocation, source: ValuedCard
) -> Found:
    taken = {deal.key for deal in position.deals} | {x.card for _seat, x in effects.opponents.deals}
    cards = [x.card.card for x in effects.targets(position) if position.deck]
    for good, key in {x.deal: x.key for x in cards if x.deal and x.key not in taken}.items():
        way = position.after(m.pick_card(key))
        way.deck -= 1
        way.points -= way.appraisal.values.thinning
        yield from effects.make_deal(way, Deal(key, good, None))


@imitates(p.ForceDiscard)
def _force_discard(
    effects: Effects, position: Position, part: p.ForceDiscard, source: ValuedCard
) -> Found:
    for seat in effects.opponents.seats:
        if effects.state.hands[seat]:
            way = position.after(m.PickPlayer(seat))
            way.points += effects.opponents.discarding(seat)
            yield way
