"""The legal moves as a list in words."""

from collections.abc import Iterator, Sequence

from boardgames.core.descriptions import MoveDescription, one_line
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.state import Move, Played
from boardgames.settlers import card_words, sentences
from boardgames.settlers import moves as m
from boardgames.settlers.advice.instructions import instructions_for
from boardgames.settlers.state import SettlersView


def describe_moves(view: SettlersView, names: Sequence[str]) -> dict[Move, MoveDescription]:
    # The player's own moves are the same in every world that agrees with their view.
    world, groups, worded = view.sample(Rng(0)), _groups(), {}
    for move in world.legal_moves():
        instruction = instructions_for([Played(world, move, ())], names)
        text = one_line(*instruction, *_which(view, move, names))
        worded[move] = MoveDescription(
            groups.get(type(move), _("Answers")), text, _card(view, move)
        )
    return worded


def _groups() -> dict[type, str]:
    protection, keeping, ending = _("Protection"), _("Hoards"), _("End of the turn")
    return {
        m.Build: _("Cards to build"),
        m.MakeDeal: _("Deals to make"),
        m.Raze: _("Cards to raze"),
        m.Activate: _("Action locations"),
        m.Exchange: _("Workers to exchange"),
        m.PutShield: protection,
        m.PutSamurai: protection,
        m.TuckCard: keeping,
        m.HoardGood: keeping,
        m.Pass: ending,
        m.EndTurn: ending,
    }


def _which(view: SettlersView, move: Move, names: Sequence[str]) -> Iterator[str]:
    """What the arrow of a hint would show: whose card is meant, and which of its name."""
    table = view.table
    for key in filter(None, (getattr(move, "card", None), getattr(move, "under", None))):
        owner, place, which = _place(view, key, is_deal=isinstance(move, m.PickDeal))
        if isinstance(move, m.PickDeal):
            yield _("It was made with {card}.").format(card=card_words.title(table.set_up, key))
        if owner not in (None, view.seat):
            name = names[owner] if owner is not None and owner < len(names) else _("the rival")
            yield _("Owner: {name}.").format(name=name)
        n, count = card_words.among_namesakes(table.set_up, key, place)
        if key in table.empires[table.to_move].foundations:  # they go without their names
            n, count = place.index(key) + 1, len(place)
        if count > 1:
            yield which.format(n=n, count=count)


def _place(view: SettlersView, key: str, *, is_deal: bool) -> tuple[int | None, list[str], str]:
    """Whose it is, the cards among which it lies, and the sentence that counts them."""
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


def _card(view: SettlersView, move: Move) -> str:
    """As much of the card as bears on the move: not an ability that the move gives up."""
    table = view.table
    if isinstance(move, m.MakeDeal | m.Raze):
        return ""
    key = move.under if isinstance(move, m.TuckCard) else getattr(move, "card", "")
    card = table.set_up.cards.get(key)
    if card is None or card.key in table.empires[table.to_move].foundations:
        return ""
    if isinstance(move, m.PickCard | m.PickDeal):
        return (card_words.unbuilt if table.holder(card.key) is None else card_words.built)(card)
    bonus = sentences.bonus(card.design) if isinstance(move, m.Build) else ""
    return one_line(card_words.what_it_does(card), bonus)
