"""Moves in words, for the list of legal moves and for hints."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from boardgames.core.descriptions import MoveDescription, one_line
from boardgames.core.i18n import _, pgettext
from boardgames.core.rng import Rng
from boardgames.core.state import Move, Played
from boardgames.settlers import card_text, words
from boardgames.settlers import moves as m
from boardgames.settlers import steps as s
from boardgames.settlers.abilities import describe_option
from boardgames.settlers.abilities.deals import deal_good
from boardgames.settlers.agenda import DECISIONS
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.table import Table


def describe_moves(view: SettlersView, names: Sequence[str]) -> dict[Move, MoveDescription]:
    # The player's own moves are the same in every world that agrees with their view.
    world, groups, descriptions = view.sample(Rng(0)), _groups(), {}
    for move in world.legal_moves():
        instruction = instructions_for([Played(world, move, ())], names)
        text = one_line(*instruction, *_which(view, move, names))
        group = groups.get(type(move), _("Your options"))
        descriptions[move] = MoveDescription(group, text, _card_detail(view, move))
    return descriptions


def _groups() -> dict[type, str]:
    protection, keeping, ending = _("Protection"), _("Hoards"), _("End of the turn")
    return {
        m.Build: _("Cards to build"),
        m.MakeDeal: _("Deals to make"),
        m.Raze: _("Cards to raze"),
        m.Activate: _("Action locations"),
        m.SendWorker: _("Open productions"),
        m.Exchange: _("Workers to exchange"),
        m.PutShield: protection,
        m.PutSamurai: protection,
        m.TuckCard: keeping,
        m.HoardGood: keeping,
        m.Pass: ending,
        m.EndTurn: ending,
    }


def _which(view: SettlersView, move: Move, names: Sequence[str]) -> Iterator[str]:
    """Yield sentences that say whose card a move means, and which of several of that name."""
    table = view.table
    for key in filter(None, (getattr(move, "card", None), getattr(move, "under", None))):
        owner, place, which = _place(view, key, is_deal=isinstance(move, m.PickDeal))
        if isinstance(move, m.PickDeal):
            yield _("It was made with {card}.").format(card=card_text.title(table.set_up, key))
        if owner not in (None, view.seat):
            name = names[owner] if owner is not None and owner < len(names) else _("the rival")
            yield _("Owner: {name}.").format(name=name)
        n, count = card_text.among_namesakes(table.set_up, key, place)
        # Foundations are face down, so they are counted regardless of their names.
        if key in table.empires[table.to_move].foundations:
            n, count = place.index(key) + 1, len(place)
        if count > 1:
            yield which.format(n=n, count=count)


def _place(view: SettlersView, key: str, *, is_deal: bool) -> tuple[int | None, list[str], str]:
    """Return a card's holder, the cards among which it lies, and the sentence that counts them."""
    table = view.table
    if is_deal:
        seat = table.deal_holder(key)
        return seat, [deal.card for deal in table.empires[seat].deals], _("Deal {n} of {count}.")
    for seat, empire in enumerate(table.empires):
        if key in empire.locations:
            return seat, list(empire.locations), _("Location {n} of {count}.")
        if key in empire.foundations:
            return seat, list(empire.foundations), _("Foundation {n} of {count}.")
    loose = next((p for p in (view.hand, view.looking_at, table.offer) if key in p), (key,))
    return None, list(loose), _("Card {n} of {count}.")


def _card_detail(view: SettlersView, move: Move) -> str:
    """Return the part of the card's text that bears on the move."""
    table = view.table
    if isinstance(move, m.MakeDeal | m.Raze):
        return ""
    key = move.under if isinstance(move, m.TuckCard) else getattr(move, "card", "")
    card = table.set_up.cards.get(key)
    if card is None or card.key in table.empires[table.to_move].foundations:
        return ""
    if isinstance(move, m.PickCard | m.PickDeal):
        return (card_text.unbuilt if table.holder(card.key) is None else card_text.built)(card)
    bonus = card_text.bonus(card.design) if isinstance(move, m.Build) else ""
    return one_line(card_text.what_it_does(card), bonus)


def instructions_for(steps: Sequence[Played], names: Sequence[str]) -> Iterator[str]:
    """Yield a sentence for each step of one action. Steps that repeat are counted."""
    for sentence, alike in groupby(_sentences(steps, names)):
        n = len(list(alike))
        again = _("{instruction}, twice.") if n == 2 else _("{instruction}, {n} times.")
        yield sentence if n == 1 else again.format(instruction=sentence.removesuffix("."), n=n)


def _sentences(steps: Sequence[Played], names: Sequence[str]) -> Iterator[str]:
    for step in steps:
        assert isinstance(step.before, SettlersState)
        table, move = step.before.table, step.move
        sentence = _answer(table, move) if table.agenda else _turn_move(table, move)
        parts = _placeholders(table, move, names)
        if _replaces_its_twin(table, move, steps):
            sentence = _("Give up the {card} that you already have.")
        if isinstance(move, m.HoardGood):
            if step is not steps[0]:
                continue
            parts["goods"] = words.amount(move.good, sum(other.move == move for other in steps))
        yield sentence.format(**parts)


def name_of(table: Table, card: str) -> str:
    return words.mention(table.set_up.cards[card])


def _replaces_its_twin(table: Table, move: Move, steps: Sequence[Played]) -> bool:
    """Return whether the location to give up has the same name as the card being built."""
    if not (isinstance(move, m.PickCard) and isinstance(table.agenda[-1].part, s.GiveUpHouse)):
        return False
    built = (step.move.card for step in steps if isinstance(step.move, m.Build))
    is_location = move.card in table.empires[table.agenda[-1].seat].locations
    return is_location and any(name_of(table, card) == name_of(table, move.card) for card in built)


def _placeholders(table: Table, move: Move, names: Sequence[str]) -> dict[str, str]:
    parts = {}
    if (card := getattr(move, "card", "")) in table.set_up.cards:
        parts["card"] = name_of(table, card)
    if good := getattr(move, "good", None):
        parts["goods"] = words.amount(good, 1)
    match move:
        case m.TuckCard():
            parts["under"] = name_of(table, move.under)
        case m.PayWith():
            parts["goods"] = words.goods(move.goods)
        case m.PickPlayer() | m.StealGood() if move.seat < len(names):
            parts["name"] = names[move.seat]
        case m.PickPlayer() | m.StealGood():
            parts["name"] = pgettext("object", "the rival")
        case m.PickOption():
            task = table.agenda[-1]
            parts["effect"] = describe_option(task.part, move.number)
            parts["card"] = name_of(table, task.source) if task.source else _("your board")
        case m.PickDeal():
            parts["goods"] = words.amount(deal_good(table, move.card), 1)
    return parts


def _turn_move(table: Table, move: Move) -> str:
    if isinstance(move, m.Raze) and table.holder(move.card) is None:
        return _("Raze {card} from your hand.")
    if isinstance(move, m.Activate) and move.times > 1:
        return _("Use {card} twice.")
    by_move: dict[type, str] = {
        m.Build: _("Build {card}."),
        m.MakeDeal: _("Make a deal with {card}."),
        m.Raze: _("Raze {card}."),
        m.Activate: _("Use {card}."),
        m.SendWorker: _("Send a worker to {card}."),
        m.Exchange: _("Exchange 2 workers for {goods}."),
        m.Pass: _("Pass."),
        m.EndTurn: _("End your turn."),
        m.PutShield: _("Put your shield on {card}."),
        m.PutSamurai: _("Place a samurai on {card}."),
        m.TuckCard: _("Tuck {card} under {under}."),
        m.HoardGood: _("Hoard {goods} on {card}."),
    }
    return by_move[type(move)]


def _answer(table: Table, move: Move) -> str:
    task = table.agenda[-1]
    if move == m.DECLINE and not isinstance(task.part, s.Trade):
        return _("Decline the offer.")
    return DECISIONS[type(task.part)].instruction_for(table, task, move)
