"""Names the ways in which the positions after two plans differ."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from operator import itemgetter

from boardgames.core.descriptions import Difference, one_line
from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.state import Move, Played
from boardgames.settlers import card_text, words
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import describe_effects
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.goods import DECK_GOODS, HELD, Good, goods_of
from boardgames.settlers.parts import Store
from boardgames.settlers.rounds import (
    faction_locations,
    owned_locations,
    projected_score,
    stored_goods,
)
from boardgames.settlers.solo import RIVAL
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Table

_Weighted = tuple[float, str]
"""A phrase, after roughly the points that it is worth. These only decide what is named first."""


def gist(table: Table, move: Move) -> Hashable:
    """Copies of a card are alike, and so are foundations, and cards bought from either deck."""
    if isinstance(move, m.EndTurn | m.PutShield | m.PayWith):
        return None
    if isinstance(move, m.Exchange) and move.good in DECK_GOODS:
        return m.Exchange, Good.CARD
    if isinstance(move, m.Build | m.MakeDeal | m.Raze | m.PickCard | m.Activate):
        if move.card in table.empires[table.to_move].foundations:
            return m.PickCard
        times = move.times if isinstance(move, m.Activate) else 1
        return type(move).__name__, _first_copy(move.card), table.holder(move.card), times
    return move


def differences(
    ours: Sequence[Played], theirs: Sequence[Played], names: Sequence[str]
) -> list[Difference]:
    start = ours[0].before
    assert isinstance(start, SettlersState)
    table, seat = start.table, start.to_move
    if table.phase is not Phase.ACTIONS and isinstance(table.agenda[-1].part, s.Trade):
        return [*_trades(table.agenda[-1].part, ours[0].move, theirs[0].move)]
    one, other = (Holdings(start, last_position(steps)) for steps in (ours, theirs))
    if one.has_passed != other.has_passed:
        return []  # One line was too long to be played to its end.
    found = []
    moves_shield = any(isinstance(steps[0].move, m.PutShield) for steps in (ours, theirs))
    for is_gain, better, worse in ((True, one, other), (False, other, one)):
        own = [*_own(better, worse), *(_shield(better, worse) if moves_shield else ())]
        found += [(worth, Difference(text, is_gain)) for worth, text in own]
        for worth, text in _kept(better, worse):
            said = _("You keep {things}.").format(things=text) if is_gain else text
            found.append((worth, Difference(said, is_gain, is_sentence=is_gain)))
        rivals = _rivals(better.table, worse.table, seat, names, is_gain=is_gain)
        found += [(worth, Difference(text, is_gain, is_sentence=True)) for worth, text in rivals]
    return [each for _worth, each in sorted(found, key=itemgetter(0), reverse=True)]


def _trades(trade: s.Trade, ours: Move, theirs: Move) -> Iterator[Difference]:
    """Compare the choices themselves, as a half-made trade has not yet changed the position."""
    for is_gain, move, other in ((True, ours, theirs), (False, theirs, ours)):
        if isinstance(other, m.PickGood):
            yield Difference(words.amount(other.good, 1), is_gain)
        elif isinstance(move, m.PickGood):
            yield Difference(words.vp(trade.vp), is_gain)


def last_position(steps: Sequence[Played]) -> SettlersState:
    """Return the position after the steps, before the turn, the phase or chance moves on."""
    state = steps[-1].before.copy()
    assert isinstance(state, SettlersState)
    for event in state.unfold(steps[-1].move):
        if event.ends_turn or event.is_heading or isinstance(event, e.CardKept):
            break
    # The next attack card is a guess, and so is whatever it hits.
    if state.table.phase is Phase.ATTACK:
        state = steps[-1].before.copy()
        assert isinstance(state, SettlersState)
        next(state.unfold(steps[-1].move))
    return state


class Holdings:
    """What a seat has in a position, as far as that still counts for anything."""

    def __init__(self, start: SettlersState, end: SettlersState) -> None:
        self.table = table = end.table
        self.seat = seat = start.to_move
        empire, cards = table.empires[seat], table.set_up.cards
        self.has_passed = empire.passed
        self.is_idle = end.hands[seat] == start.hands[seat]
        self.rounds_left = ROUNDS - table.round
        self.is_final = empire.passed and not self.rounds_left
        self.owned = owned_locations(table, seat)
        self.locations = _designs(self.owned)
        self.at_start = _designs(owned_locations(start.table, seat))
        self.points = projected_score(table, seat)
        if not self.is_final:  # The locations are named, so their own points are left out.
            self.points -= sum(cards[card].points for card in self.owned)
        known = {*start.hands[seat], *start.looking_at[seat], *start.table.open_cards()}
        self.hand = _designs(card for card in end.hands[seat] if card in known)
        self.drawn = Counter(
            Good.COMMON_CARD if cards[card].is_common else Good.FACTION_CARD
            for card in end.hands[seat]
            if card not in known
        )
        self.deals = Counter(deal.good for deal in empire.deals)
        kept = stored_goods(table, seat) if empire.passed else HELD
        self.goods = Counter({good: empire.supply[good] for good in kept})
        self.foundations = len(empire.foundations)


def _first_copy(key: str) -> str:
    return f"{key.rpartition('.')[0]}.1"


def _designs(keys: Iterable[str]) -> Counter[str]:
    """Count cards, each as the first copy of its design."""
    return Counter(map(_first_copy, keys))


def _own(better: Holdings, worse: Holdings) -> Iterator[_Weighted]:
    """Yield all that one position has more of than the other."""
    table, seat, cards = better.table, better.seat, better.table.set_up.cards
    if (n := better.points - worse.points) > 0:
        yield n, words.vp(n)
    drawn = better.drawn - worse.drawn
    if better.is_final:
        n = faction_locations(table, seat) - faction_locations(worse.table, seat)
        if n > 0 and table.set_up.is_solo:
            yield n, ngettext("{n} faction location", "{n} faction locations", n).format(n=n)
        if (n := better.drawn.total() - worse.drawn.total()) > 0:
            phrase = ngettext("the chance of a useful new card", "{n} chances of a useful card", n)
            yield 0.5 * n, phrase.format(n=n)
        return
    for key in better.locations - worse.locations:
        if key not in better.at_start:
            phrase = _("{card} as a location") if worse.is_idle and key in worse.hand else "{card}"
            worth = cards[key].points + 0.7 * better.rounds_left
            yield worth, phrase.format(card=_location(cards[key], table))
    if deals := better.deals - worse.deals if better.rounds_left else None:
        phrase = ngettext("a deal for {goods} a round", "deals for {goods} a round", deals.total())
        yield 0.7 * better.rounds_left * deals.total(), phrase.format(goods=_listed(deals))
    if _is_choice_of_cards(better, worse):
        yield from _merits(better, worse)
    if drawn:
        yield 0.9 * drawn.total(), _("{cards} from the deck").format(cards=_listed(drawn))
    if goods := better.goods - worse.goods:
        phrase = _("{goods} in store") if better.has_passed else "{goods}"
        yield 0.5 * goods.total(), phrase.format(goods=_listed(goods))
    if (n := better.foundations - worse.foundations) > 0:
        yield 0.5 * n, ngettext("a foundation", "{n} foundations", n).format(n=n)
    for key, at in better.owned.items():
        other, name = worse.owned.get(key), words.mention(cards[key])
        if at.samurai and not (other and other.samurai):
            yield 0.6, _("a samurai on {card}").format(card=name)
        if other and (n := len(at.hoard + at.tucked) - len(other.hoard + other.tucked)) > 0:
            phrase = ngettext(
                "{n} item in the hoard of {card}", "{n} items in the hoard of {card}", n
            )
            yield 0.4 * n, phrase.format(n=n, card=name)


def _kept(better: Holdings, worse: Holdings) -> Iterator[_Weighted]:
    """Yield the locations and hand cards that only one position has not used up."""
    table, cards = better.table, better.table.set_up.cards
    if better.is_final:
        return
    if keys := [key for key in better.locations - worse.locations if key in better.at_start]:
        worth = sum(cards[key].points + 0.7 * better.rounds_left for key in keys)
        yield worth, listing([_location(cards[key], table) for key in keys])
    hand = better.hand - worse.hand
    if not better.is_idle:  # That a card leaves the hand when it is built goes without saying.
        hand -= worse.locations - better.locations
    if hand and not _is_choice_of_cards(better, worse):
        titles = listing([words.mention(cards[key]) for key in hand])
        yield 0.8 * hand.total(), _("{cards} in hand").format(cards=titles)


def _shield(better: Holdings, worse: Holdings) -> Iterator[_Weighted]:
    for key, at in better.owned.items():
        if at.shield and not (key in worse.owned and worse.owned[key].shield):
            card = better.table.set_up.cards[key]
            yield 0.5, _("the shield for {card}").format(card=_location(card, better.table))


def _location(card: Card, table: Table) -> str:
    if card.design.kind is Kind.PRODUCTION and table.round < ROUNDS:
        phrase = _("{card} (every round: {effect})")
        return phrase.format(card=words.mention(card), effect=describe_effects(card.design.effect))
    return words.mention(card)


def _is_choice_of_cards(one: Holdings, other: Holdings) -> bool:
    return (
        not one.has_passed
        and (one.hand - other.hand).total() == 1 == (other.hand - one.hand).total()
    )


def _merits(better: Holdings, worse: Holdings) -> Iterator[_Weighted]:
    """Weigh up the two cards in which the hands differ."""
    cards = better.table.set_up.cards
    card, other = (
        cards[next(iter(a.hand - b.hand))] for a, b in ((better, worse), (worse, better))
    )
    if card.design.kind is Kind.PRODUCTION:
        phrase = _("{card} (produces: {effect})")
        yield (
            3,
            phrase.format(card=words.mention(card), effect=describe_effects(card.design.effect)),
        )
    else:
        ability = _printed(card, better.rounds_left).removesuffix(".")
        yield 3, _("{card} (“{ability}”)").format(card=words.mention(card), ability=ability)
    for key in (*better.owned, *better.hand):
        rewarded = _rewarded_colours(cards[key])
        counts = [not rewarded.isdisjoint(each.design.colours) for each in (card, other)]
        if key != card.key and counts == [True, False]:
            yield 2, _("a colour that {card} rewards").format(card=words.mention(cards[key]))
            break
    if len(card.cost) < len(other.cost):
        yield 1, _("the lower cost")


def _printed(card: Card, rounds_left: int) -> str:
    """Return a card's ability and build bonus, as far as they can still take effect."""
    design = card.design
    is_idle = isinstance(design.standing, Store) and not rounds_left
    ability = (
        card_text.ability(design) if (design.effect or design.standing) and not is_idle else ""
    )
    worth = _("Worth {vp} at the end.").format(vp=words.vp(card.points))
    return one_line(ability, card_text.bonus(design)) or worth


def _rewarded_colours(card: Card) -> set[str]:
    when = card.design.when
    return {*card.counts, *(when.colours if when else ())}


def _rivals(
    better: Table, worse: Table, seat: int, names: Sequence[str], *, is_gain: bool
) -> Iterator[_Weighted]:
    """Yield sentences about the plan, which is the better position only if `is_gain`."""
    if better.set_up.is_solo:
        fewer, more = (len(t.collection) + len(t.empires[RIVAL].locations) for t in (better, worse))
        if (n := more - fewer) > 0:
            good = ngettext("The rival gets {n} card fewer.", "The rival gets {n} cards fewer.", n)
            bad = ngettext("The rival gets {n} card more.", "The rival gets {n} cards more.", n)
            yield 2 * n, (good if is_gain else bad).format(n=n)
        return
    for rival in better.clockwise(seat)[1:]:
        name, lost = (
            names[rival],
            owned_locations(worse, rival).keys() - owned_locations(better, rival),
        )
        points = projected_score(worse, rival) - projected_score(better, rival)
        if lost and better.round < ROUNDS:
            sentence = _("{name} loses {card}.") if is_gain else _("{name} keeps {card}.")
            for key in sorted(lost):
                yield (
                    2,
                    sentence.format(name=name, card=_location(better.set_up.cards[key], better)),
                )
        elif points > 0:
            less, more_ = _("{name} scores {points} less."), _("{name} scores {points} more.")
            yield points, (less if is_gain else more_).format(name=name, points=words.vp(points))
        loses_deal = len(better.empires[rival].deals) < len(worse.empires[rival].deals)
        if loses_deal and better.round < ROUNDS:
            sentence = _("{name} loses a deal.") if is_gain else _("{name} keeps a deal.")
            yield 1.5, sentence.format(name=name)
        supplies = (Counter(table.empires[rival].supply) for table in (worse, better))
        is_intact = owned_locations(worse, rival).keys() == owned_locations(better, rival).keys()
        if is_intact and (goods := next(supplies) - next(supplies)):
            less, more_ = _("{name} has {goods} less."), _("{name} has {goods} more.")
            yield 0.3, (less if is_gain else more_).format(name=name, goods=_listed(goods))


def _listed(goods: Counter[Good]) -> str:
    return words.goods(goods_of(goods.elements()))
