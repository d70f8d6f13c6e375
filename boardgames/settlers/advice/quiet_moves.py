"""What speaks for a move that gains nothing at once: passing, drafting, the lesser loss."""

from collections import Counter
from collections.abc import Iterator

from boardgames.core.i18n import _
from boardgames.settlers import moves as m
from boardgames.settlers import sentences, words
from boardgames.settlers import steps as s
from boardgames.settlers.advice.deeds import Deed
from boardgames.settlers.cards import Card
from boardgames.settlers.designs import Kind
from boardgames.settlers.effects.razing import LOCATION_PRICE
from boardgames.settlers.goods import SWORD, Good, goods_of
from boardgames.settlers.piles import DECK_GOODS
from boardgames.settlers.rounds import stored_goods
from boardgames.settlers.table import ROUNDS

_LOSSES = (s.DiscardCard, s.DiscardDeal, s.GiveUpHouse, s.Strike)


def is_a_price(deed: Deed) -> bool:
    """Whether it begins with choosing what to give up."""
    agenda = deed.before.table.agenda
    return bool(agenda) and isinstance(agenda[-1].part, _LOSSES)


def why_quiet(deed: Deed) -> Iterator[str]:
    table = deed.before.table
    question = table.agenda[-1].part if table.agenda else None
    match deed.move:
        case m.Pass():
            yield from _passing(deed)
        case m.EndTurn():
            yield _("You have taken this turn’s action, and need add nothing to it.")
        case m.Decline():
            yield _("What you keep is worth more than what is offered for it.")
        case m.PickCard(card) if isinstance(question, s.Draft | s.Keep):
            yield from _card(table.set_up.cards[card])
        case m.PickGood() if isinstance(question, s.Trade):
            yield _("You score {points} for it.").format(points=words.amount(Good.VP, question.vp))
        case m.PickGood(good) if good in DECK_GOODS:
            yield _("On average, a card of that deck is worth more to you.")
        case m.PayWith():
            left = goods_of(Counter(deed.after.table.empires[deed.seat].supply).elements())
            yield _("That leaves you {goods}.").format(goods=words.goods(left))
        case _ if isinstance(question, _LOSSES):
            yield _("Of all that you could give up, you will miss it least.")
        case _:
            yield _("Of all that you could do now, this promises most.")


def _passing(deed: Deed) -> Iterator[str]:
    table = deed.before.table
    empire = table.empires[deed.seat]
    if len(deed.before.legal_moves()) == 1:
        yield _("You have no action left.")
    else:
        yield _("Nothing that you can still afford is worth its price.")
    kept = goods_of(g for g in stored_goods(table, deed.seat) for _piece in range(empire.supply[g]))
    if kept and table.round < ROUNDS:
        yield _("You store {goods} for the next round.").format(goods=words.goods(kept))
    armed = any(table.empires[n].supply[SWORD] >= LOCATION_PRICE for n in table.targets(deed.seat))
    exposed = any(table.set_up.cards[card].raze for card in empire.locations)
    if armed and exposed and not table.set_up.is_peaceful:
        yield _("Once you have passed, nobody can raze your locations.")


def _card(card: Card) -> Iterator[str]:
    design = card.design
    cost = words.goods(card.cost)
    if design.kind is Kind.PRODUCTION:
        yield _("It costs {goods} and produces every round: {effect}.").format(
            goods=cost, effect=sentences.effects(design.effect)
        )
    else:
        yield _("It costs {goods}.").format(goods=cost)
        yield _("Its ability: {ability}").format(ability=sentences.ability(design))
    if card.raze:
        yield _("Razed from your hand, it gives {goods}.").format(goods=words.goods(card.raze))
