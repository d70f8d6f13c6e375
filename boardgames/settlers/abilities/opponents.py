"""The abilities that act on opponents, other than by razing or through their deals."""

from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.state import Move
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import parts as p
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import Census, EffectWithChoice, rule_for
from boardgames.settlers.abilities.locations import opposing_raze_fields
from boardgames.settlers.agenda import Events
from boardgames.settlers.cards import Kind
from boardgames.settlers.goods import RESOURCES, Amounts, Good, Rates
from boardgames.settlers.steps import Task
from boardgames.settlers.table import BaseState, Table


@rule_for(p.Steal)
class StealRule(EffectWithChoice[p.Steal]):
    prompt = N_("Choose the resource to steal.")
    refusal = N_("First choose a resource of an opponent who has not passed.")
    no_target = N_("You need an opponent who holds a resource and has not passed.")
    instruction = N_("Steal {goods} from {name}.")
    rule_section = "hoard"
    is_hostile = True

    def options(self, state: BaseState, task: Task[p.Steal]) -> list[Move]:
        return [
            m.steal_good(good, victim)
            for victim in state.table.targets(task.seat)
            for good in RESOURCES
            if state.table.empires[victim].supply[good]
        ]

    def apply(self, state: BaseState, task: Task[p.Steal], move: m.StealGood) -> Events:
        table = state.table
        table.empires[move.seat].supply[move.good] -= 1
        table.empires[task.seat].supply[move.good] += 1
        if task.part.count > 1:
            table.push(task.then(p.Steal(do="steal", count=task.part.count - 1)))
        yield e.Stolen(task.seat, move.good, move.seat)

    def describe(self, part: p.Steal) -> str:
        return ngettext(
            "steal {n} resource from an opponent", "steal {n} resources from opponents", part.count
        ).format(n=part.count)

    def expected_gains(self, part: p.Steal, census: Census, rates: Rates) -> Amounts:
        return {Good.RESOURCE: part.count}


@rule_for(p.Loot)
class LootRule(EffectWithChoice[p.Loot]):
    phrase = N_("gain one good from the raze field of an opponent’s location")
    prompt = N_("Choose a location. You gain one good from its raze field.")
    refusal = N_("First choose an opponent’s location with a raze field.")
    instruction = N_("Loot {card}.")
    usual_gains = {Good.RESOURCE: 1}

    def options(self, state: BaseState, task: Task[p.Loot]) -> list[Move]:
        return opposing_raze_fields(state.table, task.seat)

    def apply(self, state: BaseState, task: Task[p.Loot], move: m.PickCard) -> Events:
        table = state.table
        table.push(task.then(s.GainOne(table.set_up.cards[move.card].raze), move.card))
        yield e.Looted(task.seat, move.card, table.holder_of_location(move.card))


def _locations_in_reach(table: Table, task: Task[p.Remove | p.Borrow]) -> list[Move]:
    cards, any_kind = table.set_up.cards, task.part.target == "any"
    locations = table.opposing_locations(task.seat)
    return [m.pick_card(card) for card in locations if any_kind or cards[card].is_common]


@rule_for(p.Remove)
class RemoveRule(EffectWithChoice[p.Remove]):
    prompt = N_("Choose the location to remove.")
    refusal = N_("First choose an opponent’s location that this card can remove.")
    instruction = N_("Remove {card}.")
    rule_section = "raze-abilities"
    usual_gains = {Good.VP: 1.2}
    is_hostile = True

    def options(self, state: BaseState, task: Task[p.Remove]) -> list[Move]:
        return _locations_in_reach(state.table, task)

    def apply(self, state: BaseState, task: Task[p.Remove], move: m.PickCard) -> Events:
        table, holder = state.table, state.table.holder_of_location(move.card)
        table.remove_location(holder, move.card)
        table.discard(move.card)
        yield e.Removed(task.seat, move.card, holder)

    def describe(self, part: p.Remove) -> str:
        if part.target == "common":
            return _("remove an opponent’s common location")
        return _("remove an opponent’s location")


@rule_for(p.Borrow)
class BorrowRule(EffectWithChoice[p.Borrow]):
    prompt = N_("Choose the location to borrow for this round.")
    refusal = N_("First choose an opponent’s location that this card can borrow.")
    instruction = N_("Borrow {card}.")
    rule_section = "borrow"
    usual_gains = {Good.VP: 0.6}
    is_hostile = True

    def options(self, state: BaseState, task: Task[p.Borrow]) -> list[Move]:
        return _locations_in_reach(state.table, task)

    def apply(self, state: BaseState, task: Task[p.Borrow], move: m.PickCard) -> Events:
        table, holder = state.table, state.table.holder_of_location(move.card)
        location = table.empires[holder].locations.pop(move.card)
        owner = holder if location.lender is None else location.lender
        lender = None if owner == task.seat else owner
        table.empires[task.seat].add_location(move.card, location._replace(lender=lender))
        yield e.Borrowed(task.seat, move.card, holder)

    def describe(self, part: p.Borrow) -> str:
        if part.target == "common":
            return _("borrow an opponent’s common location for the round")
        return _("borrow an opponent’s location for the round")


@rule_for(p.Block)
class BlockRule(EffectWithChoice[p.Block]):
    phrase = N_("block an opponent’s action location for the round")
    prompt = N_("Choose the action location to block.")
    refusal = N_("First choose an opponent’s action location that is not blocked.")
    instruction = N_("Block {card}.")
    rule_section = "refresh"
    usual_gains = {Good.VP: 0.3}
    is_hostile = True

    def options(self, state: BaseState, task: Task[p.Block]) -> list[Move]:
        table, cards = state.table, state.table.set_up.cards
        return [
            m.pick_card(card)
            for other in table.targets(task.seat)
            for card, location in table.empires[other].locations.items()
            if cards[card].design.kind is Kind.ACTION and not (location.blocked or location.lasting)
        ]

    def apply(self, state: BaseState, task: Task[p.Block], move: m.PickCard) -> Events:
        holder = state.table.holder_of_location(move.card)
        locations = state.table.empires[holder].locations
        locations[move.card] = locations[move.card]._replace(blocked=True)
        yield e.Blocked(task.seat, move.card, holder)


@rule_for(p.ForceDiscard)
class ForceDiscardRule(EffectWithChoice[p.ForceDiscard]):
    phrase = N_("make an opponent discard a hand card of their choice")
    prompt = N_("Choose the opponent who must discard a card.")
    refusal = N_("First choose an opponent who holds cards and has not passed.")
    no_target = N_("You need an opponent who holds cards and has not passed.")
    instruction = N_("Make {name} discard a card.")
    usual_gains = {Good.VP: 0.3}
    is_hostile = True

    def options(self, state: BaseState, task: Task[p.ForceDiscard]) -> list[Move]:
        return [m.PickPlayer(seat) for seat in state.table.targets(task.seat) if state.hands[seat]]

    def apply(self, state: BaseState, task: Task[p.ForceDiscard], move: m.PickPlayer) -> Events:
        state.table.push(Task(move.seat, s.DiscardCard(), task.source))
        yield e.DiscardDemanded(task.seat, move.seat)
