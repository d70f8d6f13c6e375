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
        return _("You may still use a highlighted piece as a free move. Then end your turn.")
    ways = [way for way, its_kinds in _ways_to_act().items() if kinds & its_kinds]
    if not ways:
        return _("There is no action that you can still take, so you must pass.")
    return _("Take one action: {ways}.").format(ways=alternatives(ways))


def guide(world: SettlersState, piece: Key, outcomes: Sequence[Outcome]) -> str:
    """Return the prompt that says where a lifted piece can go."""
    kinds = {type(outcome.moves[0]) for outcome in outcomes if isinstance(outcome, Play)}
    if isinstance(piece, keys.Card) and not (m.Build in kinds or world.table.acted):
        reason = world.why_not(m.Build(piece.key))
        return " ".join((_("You cannot build it. {reason}").format(reason=reason), *_uses(kinds)))
    if piece == keys.Held(Good.GOLD) and m.HoardGood not in kinds:
        return _("Put the gold on a highlighted card to pay for that card with it.")
    if m.Raze in kinds and isinstance(piece, keys.Held):
        return " ".join(
            (
                _("Raze a highlighted card. Each shows how many swords it costs."),
                *_uses(kinds - {m.Raze}),
            )
        )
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
    return _("You can still exchange workers for a card. Passing ends the round for you.")


def _undone_with_a_card(table: Table, legal: Sequence[Move]) -> str | None:
    warnings: dict[type, str] = {
        m.Build: _("You can still build {card}. Passing ends the round for you."),
        m.Activate: _("You can still use {card}. Passing ends the round for you."),
        m.SendWorker: _("You can still send a worker to {card}. Passing ends the round for you."),
        m.HoardGood: _("You can still hoard goods on {card}. Passing ends the round for you."),
    }
    if table.round < ROUNDS:
        warnings[m.MakeDeal] = _(
            "You can still make a deal with {card}. Passing ends the round for you."
        )
    kinds = m.Build, m.Activate, m.SendWorker, m.HoardGood, m.MakeDeal
    with_card = [move for move in legal if isinstance(move, kinds)]
    worthwhile = [move for move in with_card if not is_useless_hoarding(table, move)]
    undone = next((x for kind in warnings for x in worthwhile if type(x) is kind), None)
    if undone is None:
        return None
    name = words.mention(table.set_up.cards[undone.card])
    return warnings[type(undone)].format(card=name)


def _ways_to_act() -> dict[str, set[type]]:
    return {
        _("play a card"): {m.Build, m.MakeDeal},
        _("raze with a sword"): {m.Raze},
        _("exchange workers"): {m.Exchange},
        _("use an action location"): {m.Activate},
        _("send a worker"): {m.SendWorker},
    }


def _uses(kinds: Collection[type]) -> list[str]:
    uses = {
        m.Build: _("Put it in your empire to build it."),
        m.MakeDeal: _("Put it above your board to make a deal."),
        m.Raze: _("Put it on the discards to raze it."),
        m.TuckCard: _("You can tuck it under the highlighted location."),
        m.Exchange: _("Exchange two workers for a resource or a card from a highlighted pile."),
        m.Activate: _("Put it on a highlighted action location to use that location."),
        m.SendWorker: _("Put one on an opponent’s open production to gain its output."),
        m.HoardGood: _("Put it on a highlighted hoard to leave it there permanently."),
        m.PutShield: _("Choose a location to protect this round. Razing it will cost 3 swords."),
        m.PutSamurai: _("Choose a location to guard permanently. Razing it will cost 3 swords."),
    }
    return [text for kind, text in uses.items() if kind in kinds]
