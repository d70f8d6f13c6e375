"""The sentences that the prompt bar shows in Imperial Settlers."""

from collections.abc import Collection, Sequence

from boardgames.core.i18n import _, alternatives
from boardgames.core.state import Move
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers import words
from boardgames.settlers.agenda import DECISIONS
from boardgames.settlers.goods import DECK_GOODS, Good
from boardgames.settlers.rounds import stored_goods
from boardgames.settlers.state import SettlersState
from boardgames.settlers.table import ROUNDS, Table
from boardgames.ui.settlers import keys
from boardgames.ui.settlers.tooltips import is_useless_hoarding
from boardgames.ui.table.choice import Outcome, Play
from boardgames.ui.table.sprite import Key


def turn(table: Table, legal: Sequence[Move]) -> str:
    kinds = {type(move) for move in legal}
    if table.acted and m.Exchange in kinds:
        return _("Exchange more workers if you like, then end your turn.")
    if table.acted and m.PutShield in kinds:
        return _("Put your shield on a location if you like, then end your turn.")
    if table.acted and kinds == {m.TuckCard, m.EndTurn}:  # Hand cards do not glow for tucking.
        return _("Tuck a hand card under a location if you like, then end your turn.")
    if table.acted and kinds == {m.EndTurn}:
        return _("End your turn.")
    if table.acted:
        return _("Make a free move with what glows if you like, then end your turn.")
    ways = [way for way, its_kinds in _ways_to_act().items() if kinds & its_kinds]
    if not ways:
        return _("You have no action left. Pass.")
    return _("Take one action: {ways}.").format(ways=alternatives(ways))


def guide(world: SettlersState, piece: Key, outcomes: Sequence[Outcome]) -> str:
    """Return the prompt that says where a lifted piece can go."""
    kinds = {type(outcome.moves[0]) for outcome in outcomes if isinstance(outcome, Play)}
    if isinstance(piece, keys.Card) and not (m.Build in kinds or world.table.acted):
        reason = world.why_not(m.Build(piece.key))
        return " ".join((_("It cannot be built. {reason}").format(reason=reason), *_uses(kinds)))
    if piece == keys.Held(Good.GOLD) and m.HoardGood not in kinds:
        return _("Drop it on a lit card to pay for that with gold.")
    if m.Raze in kinds and isinstance(piece, keys.Held):
        return " ".join((_("Raze a lit card for the swords shown."), *_uses(kinds - {m.Raze})))
    if isinstance(piece, keys.Held):
        kinds -= {m.Build, m.MakeDeal}
    return " ".join(_uses(kinds))


def left_undone(table: Table, legal: Sequence[Move]) -> str | None:
    """Return a warning if a player who passes now could still do something useful."""
    return _undone_with_a_card(table, legal) or _idle_workers(table, legal)


def declining(part: object) -> str:
    """Return the label of the button that turns a question down."""
    return _("Trade nothing more") if isinstance(part, s.Trade) else _("No, thanks")


def question(part: object) -> str:
    return DECISIONS[type(part)].prompt_for(part)


def _idle_workers(table: Table, legal: Sequence[Move]) -> str | None:
    """Warn of workers that will be lost at clean-up, but could still buy a card."""
    buys_card = any(m.Exchange(good) in legal for good in DECK_GOODS)
    if not buys_card or table.round == ROUNDS or Good.WORKER in stored_goods(table, table.turn):
        return None
    return _("You can still exchange workers for a card. A pass is final for this round.")


def _undone_with_a_card(table: Table, legal: Sequence[Move]) -> str | None:
    warnings: dict[type, str] = {
        m.Build: _("You can still build {card}. A pass is final for this round."),
        m.Activate: _("You can still use {card}. A pass is final for this round."),
        m.HoardGood: _("You can still hoard on {card}. A pass is final for this round."),
    }
    if table.round < ROUNDS:
        warnings[m.MakeDeal] = _(
            "You can still make a deal with {card}. A pass is final for this round."
        )
    with_card = [x for x in legal if isinstance(x, m.Build | m.Activate | m.HoardGood | m.MakeDeal)]
    worthwhile = [move for move in with_card if not is_useless_hoarding(table, move)]
    undone = next((x for kind in warnings for x in worthwhile if type(x) is kind), None)
    if undone is None:
        return None
    name = words.mention(table.set_up.cards[undone.card])
    return warnings[type(undone)].format(card=name)


def _ways_to_act() -> dict[str, set[type]]:
    return {
        _("drag a card"): {m.Build, m.MakeDeal},
        _("raze with a sword"): {m.Raze},
        _("exchange workers"): {m.Exchange},
        _("click an action location"): {m.Activate},
    }


def _uses(kinds: Collection[type]) -> list[str]:
    uses = {
        m.Build: _("Drop it in your empire to build it."),
        m.MakeDeal: _("On top of your board, it makes a deal."),
        m.Raze: _("On the discards, it is razed."),
        m.TuckCard: _("Under the lit location, it is tucked away."),
        m.Exchange: _("Two workers buy a resource or a card from a lit pile."),
        m.Activate: _("On a lit action location, it pays for one use."),
        m.HoardGood: _("On a lit hoard, it is put away for good."),
        m.PutShield: _("Choose the location to protect this round: razing it will take 3 swords."),
        m.PutSamurai: _("Choose the location to guard for good: razing it will take 3 swords."),
    }
    return [text for kind, text in uses.items() if kind in kinds]
