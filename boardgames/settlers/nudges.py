"""The first hint, which points to a plan's idea without giving its moves away."""

from collections.abc import Sequence

from boardgames.core.descriptions import Advice, one_line
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Played
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.cards import Card, Kind
from boardgames.settlers.differences import last_position
from boardgames.settlers.goods import DECK_GOODS, SWORD, WORKER
from boardgames.settlers.hints import LOSSES, PlannedAction, planned_actions
from boardgames.settlers.rounds import projected_score, stored_goods
from boardgames.settlers.steps import Phase
from boardgames.settlers.table import ROUNDS, Table
from boardgames.settlers.threats import warnings


def nudge(steps: Sequence[Played], names: Sequence[str]) -> Advice:
    first, *later = planned_actions(steps)
    while isinstance(first.move, m.EndTurn | m.PutShield) and later:
        first, *later = later
    table, seat = first.before.table, first.seat
    if len(steps[0].before.legal_moves()) == 1 == len(steps):
        idea = _("There is only one move.")
    elif table.agenda:
        idea = _answer(table, first)
    else:
        idea = _action(table, first, later, names)
    gain = projected_score(last_position(steps).table, seat) - projected_score(table, seat)
    if table.round == ROUNDS and gain > 0 and not table.agenda:
        total = _("You can still add {points} in this last round.").format(points=words.vp(gain))
        idea = one_line(total, idea)
    coming = [m.PASS] if first.move == m.PASS else []  # Any other move would be given away.
    return Advice((), idea, one_line(*warnings(table, seat, coming, names)))


def _answer(table: Table, action: PlannedAction) -> str:
    question, move = table.agenda[-1].part, action.move
    if isinstance(question, s.Draft | s.Keep) and isinstance(move, m.PickCard):
        return _card_to_take(table, table.set_up.cards[move.card])
    if isinstance(question, LOSSES):
        return _("Which of these has the least left to give you?")
    if isinstance(question, s.Trade):
        sentence = _("Would a good do more for you in this round than {points}?")
        return sentence.format(points=words.vp(question.vp))
    if isinstance(move, m.PayWith):
        return _("What else do you want to pay for in this round? Keep the goods for that.")
    if isinstance(move, m.PickGood) and move.good in DECK_GOODS:
        return _("Which does your hand lack: locations to build on, or faction cards to build?")
    if isinstance(move, m.PickGood | m.StealGood) or table.phase is Phase.PRODUCTION:
        return _("Add up what you want to pay for in this round. What is missing?")
    return _("Think each choice through to the end of the round. What would it let you do?")


def _card_to_take(table: Table, card: Card) -> str:
    if table.round == ROUNDS:
        return _("This is the last round. Which card can you still turn into points?")
    if table.phase is Phase.ACTIONS:
        return _("Which card could you still put to use in this round, and how?")
    if card.design.kind is Kind.PRODUCTION:
        return _production(table)
    if card.design.kind is Kind.ACTION:
        return _("Which goods will you have to spare, and which card could put them to work?")
    if card.design.when is not None:
        return _("Which card rewards what will happen anyway?")
    return _("A card is more than its ability. Look at the costs, bonuses and raze fields.")


def _production(table: Table) -> str:
    return ngettext(
        "New production pays at once, and again in the last round.",
        "New production pays at once, and again in each of the {n} rounds to come.",
        ROUNDS - table.round,
    ).format(n=ROUNDS - table.round)


def _action(
    table: Table, action: PlannedAction, later: Sequence[PlannedAction], names: Sequence[str]
) -> str:
    seat, cards, rounds_left = action.seat, table.set_up.cards, ROUNDS - table.round
    supply = table.empires[seat].supply
    match move := action.move:
        case m.Build():
            return _building(table, cards[move.card], later)
        case m.MakeDeal() if rounds_left:
            return _("A faction card can bring goods every round without being built.")
        case m.MakeDeal():
            return _("A faction card that you will not build can still bring something at once.")
        case m.Raze() if (holder := table.holder(move.card)) is not None:
            swords = words.amount(SWORD, supply[SWORD])
            if table.set_up.is_solo:
                return _("You have {swords}. What is the rival about to collect?").format(
                    swords=swords
                )
            sentence = _("You have {swords}. What would {name} miss most?")
            return sentence.format(swords=swords, name=names[holder])
        case m.Raze():
            return _("Not every hand card is worth building. Look at the raze fields.")
        case m.Activate():
            return _("Your empire can still do something that it has not done in this round.")
        case m.SendWorker():
            return _("Not all the production that you can use is your own.")
        case m.Exchange() if move.good in DECK_GOODS:
            sentence = _("You have {workers}. Does your hand hold enough to do?")
            return sentence.format(workers=words.amount(WORKER, supply[WORKER]))
        case m.Exchange():
            return _("Would one more resource open something up? What can you spare for it?")
        case m.PutShield() | m.PutSamurai():
            return _("Which of your locations could you least afford to lose?")
        case m.HoardGood() | m.TuckCard():
            return _("What you cannot spend may still score at the end.")
        case m.EndTurn():
            return _("Is anything so urgent that it cannot wait for your next turn?")
    if rounds_left and any(supply[good] for good in stored_goods(table, seat)):
        return _("Some of your goods keep until the next round. Would they do more there?")
    return _("Would anything that you can still do bring more than it uses up?")


def _building(table: Table, card: Card, later: Sequence[PlannedAction]) -> str:
    kind, events = card.design.kind, [event for action in later for event in action.events]

    def happens(kind: type[e.CardEvent]) -> bool:
        return any(isinstance(event, kind) and event.card == card.key for event in events)

    if happens(e.GivenUp):
        return _("Some cards cost a location. It need not be one that stands in your empire yet.")
    if kind is Kind.PRODUCTION:
        return (
            _production(table) if table.round < ROUNDS else _("Even now, new production pays once.")
        )
    if happens(e.Triggered):
        return _("The order matters: a feature rewards only what you do after building it.")
    if happens(e.Activated):
        return _("An action location can be used in the round in which it is built.")
    if card.houses and table.empires[table.to_move].foundations:
        return _("A foundation is worth nothing until something stands on it.")
    if card.houses:
        return _("A location that has done its work can make room for a better one.")
    return _("Look at what your goods can pay for. Locations score at the end.")
