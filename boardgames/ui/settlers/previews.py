"""What a move would cost and bring, found by trying it on a guess of the position."""

from collections.abc import Sequence

from boardgames.core.i18n import _, listing
from boardgames.core.state import Event, Move, PlayerEvent
from boardgames.settlers import events as e
from boardgames.settlers import moves as m
from boardgames.settlers import scoring, words
from boardgames.settlers.goods import Good, goods_of
from boardgames.settlers.legal import WORKERS_PER_EXCHANGE
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import Table
from boardgames.ui.settlers.payments import Payments
from boardgames.ui.table.sprite import Tip


def preview(world: SettlersState, plan: Sequence[Move]) -> Tip:
    """It counts the cards that would be drawn, but never names them: they are guesses."""
    paid: list[Good] = []
    gained: list[Good] = []
    lost: list[str] = []
    events, after = _try(world, plan)
    for event in events:
        match event:
            case PlayerEvent() if event.seat != world.to_move:
                pass
            case e.Paid():
                paid += event.goods
            case e.Exchanged():
                paid += [Good.WORKER] * WORKERS_PER_EXCHANGE
            case e.Gained():
                gained += event.goods
            case e.Scored():
                gained += [Good.VP] * event.points
            case e.CardDrawn():
                gained.append(Good.CARD)
            case e.GivenUp() if not event.was_foundation:
                lost.append(words.mention(world.table.set_up.cards[event.card]))
    move = plan[0]
    if isinstance(move, m.Build):
        paid = [*paid, *[Good.HOUSE] * world.table.set_up.cards[move.card].houses]
    lines = []
    if paid:
        lines.append(_("Pay {goods}.").format(goods=words.goods(goods_of(paid))))
    if isinstance(move, m.Build | m.MakeDeal) and _spares_gold(world, plan):
        lines.append(_("To spend gold instead, drag gold onto the card."))
    if lost:
        lines.append(_("You give up {cards}.").format(cards=listing(lost)))
    if gained:
        lines.append(_("Gain {goods}.").format(goods=words.goods(goods_of(gained))))
    if isinstance(move, m.MakeDeal) and (good := world.table.set_up.cards[move.card].deal):
        lines.append(_("It brings {goods} every round.").format(goods=words.goods((good,))))
    if hoards_in_vain(world.table, move):
        lines.append(_("This hoard is full: more brings no points."))
    if after.mid_action:
        lines.append(_("A choice follows."))
    return Tip(_title(world, move), "\n".join(lines))


def hoards_in_vain(table: Table, move: Move) -> bool:
    return isinstance(move, m.HoardGood) and scoring.is_full_hoard(
        table.set_up.cards[move.card].design, table.empires[table.turn].locations[move.card]
    )


def _spares_gold(world: SettlersState, plan: Sequence[Move]) -> bool:
    payments = Payments(world, plan[0])
    return payments.may_add_gold and tuple(plan) == payments.plainly() != payments.with_more_gold()


def _try(world: SettlersState, plan: Sequence[Move]) -> tuple[list[Event], SettlersState]:
    """Up to the next real choice. Where there are several ways to pay, the plainest is taken."""
    after, events, moves = world.copy(), list[Event](), list(plan)
    while moves:
        for event in after.unfold(moves.pop(0)):
            if event.ends_turn:
                return events, after
            events.append(event)
        if (
            not moves
            and after.mid_action
            and isinstance(plainest := after.legal_moves()[0], m.PayWith)
        ):
            moves.append(plainest)
    return events, after


def _title(world: SettlersState, move: Move) -> str:
    titles: dict[type, str] = {
        m.Build: _("Build {card}"),
        m.MakeDeal: _("Make a deal with {card}"),
        m.Raze: _("Raze {card}"),
        m.Activate: _("Use {card}"),
        m.Exchange: _("Exchange workers"),
        m.PutShield: _("Shield {card}"),
        m.PutSamurai: _("Post a samurai on {card}"),
        m.TuckCard: _("Tuck {card} away"),
        m.HoardGood: _("Hoard it in {card}"),
    }
    if isinstance(move, m.Activate) and move.times > 1:
        titles[m.Activate] = _("Use {card} twice")
    card = world.table.set_up.cards.get(getattr(move, "card", ""))
    return titles[type(move)].format(card=words.mention(card) if card else "")
