"""The sentences that the prompt bar shows in Utopia."""

from collections.abc import Sequence

from boardgames.core.i18n import _, ngettext
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.table.sprite import Key
from boardgames.ui.utopia import keys
from boardgames.ui.utopia.keys import Spot
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.material import HAND_LIMIT
from boardgames.utopia.state import UtopiaView
from boardgames.utopia.table import Step, Table


def prompt(view: UtopiaView, legal: Sequence[Move], seats: Sequence[Seat]) -> str:
    table = view.table
    if table.unpaid_wonder is not None:
        text = _("The wonder costs {prince}. Choose which one to give up.")
        return text.format(prince=words.princes(table.unpaid_peoples[0]))
    if table.turned_into is not None:
        text = _("Now play the card under your privilege as {card}.")
        return text.format(card=words.cards(table.turned_into))
    if building := _building(table, legal):
        text = _("You can build {building}. Take it from the tray.").format(building=building)
        return f"{text} {_('Then choose a rival.')}" if table.step is Step.NAME_RIVAL else text
    return _step(view, legal, seats)


def _step(view: UtopiaView, legal: Sequence[Move], seats: Sequence[Seat]) -> str:
    table, held = view.table, sum(view.hand.values())
    match table.step:
        case Step.WELCOME if isinstance(legal[0], m.Dismiss):
            return _("You have no prince for any waiting guest. Put one guest back in the bag.")
        case Step.WELCOME if table.named_by is not None:
            text = _("{name} gives you an extra guest. Bring one from a ship to its island.")
            return text.format(name=seats[table.named_by].label)
        case Step.WELCOME:
            return _("Bring a guest from a ship to a district of that ship’s island.")
        case Step.PLACE_SURPRISE:
            return guide(table, Spot.SURPRISE)
        case Step.NAME_RIVAL:
            return _("Choose the plaque of the rival who gets an extra guest.")
        case Step.DISCARD:
            n = table.owed[table.to_move]
            return ngettext(
                "Choose a card to discard.",
                "Choose {n} cards to discard.",
                n,
            ).format(n=n)
        case Step.DISCARD_DOWN:
            n = held - HAND_LIMIT
            return ngettext(
                "You may keep only five cards. Discard {n} more.",
                "You may keep only five cards. Discard {n} more.",
                n,
            ).format(n=n)
    if any(isinstance(move, m.CardMove | m.UsePrivilege) for move in legal):
        return _("Move or recall a prince, or play a card on a district or the prestige scale.")
    return _("You have nothing left to play. End your turn.")


def guide(table: Table, piece: Key) -> str:
    """Return the prompt that says where a lifted piece can go."""
    match piece:
        case keys.Waiting(guest) if not table.princes_left(table.to_move, guest.people):
            return _("Put the guest back in the bag.")
        case keys.Waiting(guest):
            text = _("Choose a highlighted district of {island} for {prince}.")
            return text.format(
                island=words.island(guest.island), prince=words.princes(guest.people)
            )
        case Spot.SURPRISE if table.surprise is not None:
            return _("Your surprise guest brings {prince}. Choose a district of {island}.").format(
                island=words.island(table.surprise.island),
                prince=words.princes(table.surprise.people),
            )
        case Spot.BAG:
            return _("Put the guest on the board to reveal it. This cannot be undone.")
        case Spot.INVITATION:
            return _("Choose the plaque of the rival who gets an extra guest.")
        case keys.Princes() if table.unpaid_wonder is not None:
            return _("Put the prince back in your court.")
        case keys.Princes(people=people, district=district):
            monument = table.monuments.get(district)
            if monument is not None and monument.people is people:
                return _(
                    "Move the prince to a highlighted district, or back to your court for 2 points."
                )
            return _("Move the prince to a highlighted district. One card moves up to two princes.")
        case keys.Cards() if table.step is not Step.PLAY:
            return _("Put the card on the discard pile.")
        case keys.Cards():
            return _(
                "Play the card on the prestige scale, or on a highlighted district to add a prince."
            )
        case keys.InCourt():
            return _("Add the prince to a highlighted district.")
        case keys.OnScale():
            return _("Raising a people one step costs 1 card. Dropping it to the bottom costs 2.")
        case keys.InTray() | Spot.WONDERS:
            return _("Put the building on the highlighted site.")
    return _("Put the privilege on the card whose people you want to change.")


def left_undone(view: UtopiaView, legal: Sequence[Move]) -> str | None:
    """Return a warning if a player who ends the turn now could still build or score."""
    table = view.table
    if building := _building(table, legal):
        return _("You can still build {building}.").format(building=building)
    if table.is_last_round and any(isinstance(move, m.Recall) for move in legal):
        return _("This is the last round, and recalling a prince would still score 2 points.")
    return None


def left_unplayed(view: UtopiaView, legal: Sequence[Move]) -> str | None:
    """Return a warning if a player would have to discard cards that they could still play."""
    playable = any(isinstance(move, m.CardMove) for move in legal)
    if playable and sum(view.hand.values()) > HAND_LIMIT:
        return _("You may keep only five cards, and could still play some.")
    return None


def _building(table: Table, legal: Sequence[Move]) -> str | None:
    for move in legal:
        if isinstance(move, m.BuildWonder):
            return _("the wonder of {island}").format(island=words.island(move.island))
        if isinstance(move, m.BuildMonument):
            return _("{monument} in {district}").format(
                monument=words.monument(move.people),
                district=words.district(table.board, move.district),
            )
    return None
