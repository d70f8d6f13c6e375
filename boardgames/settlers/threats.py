"""Warns of what the opponents, or the solo rival, are about to do. All of it lies open."""

from collections import Counter
from collections.abc import Iterator, Sequence

from boardgames.core.i18n import _, listing, ngettext
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import words
from boardgames.settlers.abilities.locations import swords_for
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import SWORD, Good
from boardgames.settlers.move_text import name_of
from boardgames.settlers.rounds import faction_locations, projected_score
from boardgames.settlers.solo import PLAYER, RIVAL, aim
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ATTACK_CARDS, ROUNDS, Deal, DealKind, Table

LIKELY_ATTACK = 1 / 4
"""The chance of a hit from which the solo rival's attack is worth a warning."""
CLOSE_RACE = 10
"""In the last round, an opponent within so many VP can still decide the game."""
MOST_CARDS_NAMED = 2


def warnings(table: Table, seat: int, coming: Sequence[Move], names: Sequence[str]) -> list[str]:
    """Return the warnings for a seat that means to make the `coming` moves in this position."""
    if table.phase is not Phase.ACTIONS:
        return []
    passes = m.PASS in coming or table.empires[seat].passed
    if table.set_up.is_solo:
        return [*_collection(table), *(_attack(table) if passes else ())]
    return [*_razing(table, seat, coming, names), *(_race(table, seat, names) if passes else ())]


def _razing(table: Table, seat: int, coming: Sequence[Move], names: Sequence[str]) -> Iterator[str]:
    """Warn if a location could be razed that the plan needs, or that has much still to give."""
    armed = max(table.targets(seat), key=lambda n: table.empires[n].supply[SWORD], default=None)
    if armed is None or table.set_up.is_peaceful or table.empires[seat].passed:
        return
    swords, cards = table.empires[armed].supply[SWORD], table.set_up.cards
    exposed = [
        card
        for card in table.empires[seat].locations
        if cards[card].raze and swords_for(table, card) <= swords
    ]
    used = {move.card for move in coming if isinstance(move, m.Activate)}
    given_up = {move.card for move in coming if isinstance(move, m.PickCard)}
    valuable = [
        card
        for card in exposed
        if card not in given_up
        and (
            cards[card].points > 1
            or (cards[card].design.kind is Kind.PRODUCTION and table.round < ROUNDS - 1)
        )
    ]
    if needed := [card for card in exposed if card in used]:
        sentence = _("{name} has {swords}, and could raze {cards} before you use it.")
        at_risk = name_of(table, needed[0])
    elif valuable:
        sentence = _("{name} has {swords}, which puts {cards} at risk.")
        titles = list(dict.fromkeys(name_of(table, card) for card in valuable))
        more = [_("others")] * (len(titles) > MOST_CARDS_NAMED)
        at_risk = listing(titles[:MOST_CARDS_NAMED] + more)
    else:
        return
    yield sentence.format(name=names[armed], swords=words.amount(Good.SWORD, swords), cards=at_risk)


def _race(table: Table, seat: int, names: Sequence[str]) -> Iterator[str]:
    playing = table.targets(seat)
    if table.round == ROUNDS and playing:
        rival = max(playing, key=lambda n: projected_score(table, n))
        own, other = projected_score(table, seat), projected_score(table, rival)
        if 0 <= own - other <= CLOSE_RACE:
            yield _(
                "The game ends with this round. {name} has {other} to your {own}, and plays on "
                "after you pass."
            ).format(name=names[rival], other=words.vp(other), own=own)


def _collection(table: Table) -> Iterator[str]:
    own = faction_locations(table, PLAYER)
    collected = len(table.collection) + len(table.empires[RIVAL].locations)
    if table.round >= ROUNDS - 1 and own <= collected:
        yield ngettext(
            "The rival is about to have {n} card. To win, you need more faction locations than "
            "that, and you have {own}.",
            "The rival is about to have {n} cards. To win, you need more faction locations than "
            "that, and you have {own}.",
            collected,
        ).format(n=collected, own=own)


def _attack(table: Table) -> Iterator[str]:
    """Try each attack card that is still unseen as the next one."""
    line = table.empires[RIVAL].deals
    seen = set(table.open_cards())
    unseen = [card for card in ATTACK_CARDS if card not in seen]
    trial, targets, hits = table.copy(), Counter[str](), 0
    for card in unseen:
        trial.empires[RIVAL].deals = (Deal(card, ATTACK_CARDS[card], DealKind.ATTACK), *line)
        if (strike := aim(trial)) is not None:
            hits += 1
            targets.update(strike.targets)
    if hits and hits >= LIKELY_ATTACK * len(unseen):
        yield _(
            "When you pass, the rival attacks. Its first card hits in {hits} of {n} cases, and "
            "{card} is most at risk."
        ).format(hits=hits, n=len(unseen), card=name_of(table, targets.most_common(1)[0][0]))
