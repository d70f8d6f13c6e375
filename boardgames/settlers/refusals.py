"""Why a move is not legal, in words that a player can act on.

`legal` alone decides what is legal. Each function here returns the first obstacle that it finds,
and looks at nothing that the mover cannot see.
"""

from collections import Counter

from boardgames.core.i18n import _, alternatives, listing, ngettext
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers.abilities import EFFECTS, EffectWithChoice
from boardgames.settlers.abilities.activation import least_prices
from boardgames.settlers.abilities.deals import deal_price
from boardgames.settlers.abilities.locations import swords_for
from boardgames.settlers.abilities.open_production import MOST_WORKERS
from boardgames.settlers.agenda import DECISIONS
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import DECK_GOODS, RESOURCES, Good, Goods, Supply, goods_of
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.steps import Phase, Task
from boardgames.settlers.table import MOST_ACTIONS, BaseState, Table

_ACTIONS = (m.Build, m.MakeDeal, m.Raze, m.Activate, m.Exchange, m.SendWorker)
_ON_A_LOCATION = (m.Activate, m.PutShield, m.PutSamurai, m.HoardGood)
_TURN_MOVES = (*_ACTIONS, *_ON_A_LOCATION, m.TuckCard, m.Pass, m.EndTurn)


def why_not(state: BaseState, move: Move) -> str:
    table = state.table
    if table.phase is Phase.OVER:
        return _("The game is over.")
    if table.agenda:
        task = table.agenda[-1]
        return DECISIONS[type(task.part)].refusal_for(table, task, move)
    return _wrong_moment(table, move) or _obstacle(state, move) or _("That move is not legal now.")


def missing(supply: Supply, price: Goods) -> Goods:
    """Return what a supply lacks for a price, once its gold has stood in for resources."""
    asked, held = Counter(price), Counter(supply)
    lacking, spare = asked - held, held - asked
    covered = min(lacking[Good.RESOURCE], sum(spare[resource] for resource in RESOURCES))
    lacking[Good.RESOURCE] -= covered
    gold = spare[Good.GOLD]
    for resource in (*RESOURCES, Good.RESOURCE):
        covered = min(gold, lacking[resource])
        lacking[resource] -= covered
        gold -= covered
    return goods_of(lacking.elements())


def _needs(supply: Supply, *prices: Goods) -> str | None:
    """Say what the supply lacks for whichever of the prices are nearest, unless it covers one."""
    lacking = dict.fromkeys(missing(supply, price) for price in prices)
    if not (least := min(map(len, lacking))):
        return None
    nearest = (Counter(goods) for goods in lacking if len(goods) == least)
    ways = [listing([_more(good, n) for good, n in goods.items()]) for goods in nearest]
    return _("You need {goods}.").format(goods=alternatives(ways))


def _more(good: Good, n: int) -> str:
    return {
        Good.WOOD: ngettext("{n} more wood", "{n} more wood", n),
        Good.STONE: ngettext("{n} more stone", "{n} more stone", n),
        Good.FOOD: ngettext("{n} more food", "{n} more food", n),
        Good.GOLD: ngettext("{n} more gold", "{n} more gold", n),
        Good.WORKER: ngettext("{n} more worker", "{n} more workers", n),
        Good.SWORD: ngettext("{n} more sword", "{n} more swords", n),
        Good.RESOURCE: ngettext("{n} more resource", "{n} more resources", n),
    }[good].format(n=n)


def _wrong_moment(table: Table, move: Move) -> str | None:
    if not isinstance(move, _TURN_MOVES):
        return _("There is nothing to choose now.")
    if table.acted:
        goes_on = table.exchanging and isinstance(move, m.Exchange)
        if isinstance(move, (*_ACTIONS, m.Pass)) and not goes_on:
            return _("You have already taken your action. End your turn.")
    elif table.empires[table.turn].actions >= MOST_ACTIONS:
        return _("After {n} actions in a round you can only pass.").format(n=MOST_ACTIONS)
    elif isinstance(move, m.EndTurn):
        return _("First take an action, or pass.")
    return None


def _obstacle(state: BaseState, move: Move) -> str | None:
    table, seat = state.table, state.table.turn
    empire = table.empires[seat]
    if isinstance(move, m.Build | m.MakeDeal | m.TuckCard) and move.card not in state.hands[seat]:
        return _("That card is not in your hand.")
    if isinstance(move, _ON_A_LOCATION) and move.card not in empire.locations:
        return _("That is not one of your locations.")
    match move:
        case m.Build():
            return _building(table, move.card)
        case m.MakeDeal() if table.set_up.cards[move.card].deal is None:
            return _("Only a faction card that shows a deal good can become a deal.")
        case m.MakeDeal():
            return _needs(empire.supply, deal_price(table))
        case m.Raze():
            return _razing(state, move.card)
        case m.Activate():
            return _used_up(table, move) or _activating(state, move)
        case m.Exchange():
            return _exchanging(state, move.good)
        case m.SendWorker():
            return _sending_worker(state, move.card)
        case m.PutShield():
            return _shielding(table, move.card)
        case m.PutSamurai():
            return _posting_samurai(table, move.card)
        case m.TuckCard():
            return _("You can tuck cards only under one of your locations whose ability allows it.")
        case m.HoardGood():
            return _hoarding(table, move)
    return None


def _building(table: Table, key: str) -> str:
    empire, card = table.empires[table.turn], table.set_up.cards[key]
    return _needs(empire.supply, card.price) or ngettext(
        "You need a foundation or one of your own locations to give up.",
        "You need {n} foundations or locations of your own to give up.",
        card.houses,
    ).format(n=card.houses)


def _razing(state: BaseState, card: str) -> str | None:
    table, seat = state.table, state.table.turn
    holder = table.holder(card)
    if holder == seat:
        return _("You cannot raze a location in your own empire.")
    if holder is None and card not in state.hands[seat]:
        return _("Only your hand cards and opponents’ locations can be razed.")
    if not table.set_up.cards[card].raze:
        return _("That card has no raze field, so it cannot be razed.")
    if holder is not None and table.set_up.is_peaceful:
        return _("In a peaceful game, only card abilities raze locations.")
    if holder is not None and table.empires[holder].passed:
        return _("You cannot attack a player who has passed.")
    return _needs(table.empires[seat].supply, (Good.SWORD,) * swords_for(table, card))


def _used_up(table: Table, move: m.Activate) -> str | None:
    design = table.set_up.cards[move.card].design
    location = table.empires[table.turn].locations[move.card]
    if design.kind is not Kind.ACTION:
        return _("Only action locations can be activated.")
    if location.blocked:
        return _("That location is blocked for this round.")
    if location.used >= design.uses:
        return _("That location cannot be used again this round.")
    if not 0 < move.times <= design.uses - location.used:
        return _("That location cannot be used that many times.")
    return None


def _activating(state: BaseState, move: m.Activate) -> str:
    seat, design = state.table.turn, state.table.set_up.cards[move.card].design
    empire = state.table.empires[seat]
    if needs := _needs(empire.supply, *least_prices(design, move.times)):
        return needs
    if design.discard == "card" and len(state.hands[seat]) < move.times:
        return _("You need a hand card to discard for each use.")
    if design.discard == "deal" and len(empire.deals) < move.times:
        return _("You need a deal to discard for each use.")
    otherwise = _("After paying for it, you would not have what its effect needs.")
    return _without_target(state, move.card) or otherwise


def _without_target(state: BaseState, card: str) -> str | None:
    for part in state.table.set_up.cards[card].design.effect:
        rule, task = EFFECTS[type(part)], Task(state.table.turn, part, card)
        if isinstance(rule, EffectWithChoice) and not rule.options(state, task):
            return rule.why_no_target(state, task)
    return None


def _sending_worker(state: BaseState, card: str) -> str | None:
    table, holder = state.table, state.table.holder(card)
    if holder is None or not table.set_up.cards[card].design.open:
        return _("You can send a worker only to an opponent’s open production.")
    if holder == table.turn:
        return _("Only your opponents can send workers to your open production.")
    if table.empires[holder].passed:
        return _("You cannot send a worker to a player who has passed.")
    if table.empires[holder].locations[card].used >= MOST_WORKERS:
        return _("That location has already taken two workers this round.")
    return _needs(table.empires[table.turn].supply, (Good.WORKER,)) or _without_target(state, card)


def _exchanging(state: BaseState, good: Good) -> str:
    if good not in (*RESOURCES, *DECK_GOODS):
        return _("Workers can only be exchanged for wood, stone, food or a card.")
    supply = state.table.empires[state.table.turn].supply
    return _needs(supply, (Good.WORKER,) * WORKERS_PER_EXCHANGE) or _("That deck is empty.")


def _shielding(table: Table, card: str) -> str:
    empire = table.empires[table.turn]
    if not empire.has_shield:
        return _("You have already placed your shield this round.")
    if empire.locations[card].lasting:
        return _("A lasting effect cannot be lost, and needs no guard.")
    if empire.locations[card].shield:
        return _("That location already has a shield.")
    return _("By the published rule book, the shield goes on a common location.")


def _posting_samurai(table: Table, card: str) -> str | None:
    set_up, empire = table.set_up, table.empires[table.turn]
    if not set_up.boards[table.turn].japanese_rules:
        return _("Your faction has no samurai.")
    if empire.locations[card].lasting:
        return _("A lasting effect cannot be lost, and needs no guard.")
    if empire.locations[card].samurai:
        return _("That location already has a samurai.")
    if set_up.full_rules and set_up.cards[card].is_common:
        return _("By the published rule book, a samurai goes on a faction location.")
    return _needs(empire.supply, (Good.WORKER,))


def _hoarding(table: Table, move: m.HoardGood) -> str | None:
    hoard = table.set_up.cards[move.card].design.standing
    if not isinstance(hoard, p.Hoard) or move.good not in hoard.goods:
        return _("That good cannot be hoarded on this location.")
    return _("You need {goods}.").format(goods=_more(move.good, 1))
