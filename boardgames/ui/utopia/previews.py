"""What a move would cost and bring, found by trying it on a guess of the position."""

from collections.abc import Sequence

from boardgames.core.i18n import _, ngettext
from boardgames.core.seats import Seat
from boardgames.core.state import Move
from boardgames.ui.table.sprite import Tip
from boardgames.utopia import events as e
from boardgames.utopia import moves as m
from boardgames.utopia import words
from boardgames.utopia.legal import buildings
from boardgames.utopia.state import UtopiaState


def preview(world: UtopiaState, seats: Sequence[Seat], plan: Sequence[Move]) -> Tip:
    """`plan` is a move, after the privileges that it needs. None may draw a card or a guest."""
    after, seat, move = world.copy(), world.to_move, plan[-1]
    lines = []
    if isinstance(move, m.CardMove):
        lines.append(_cost(move, privileges=len(plan) - 1))
    for step in plan:
        for event in after.unfold(step):
            if event.ends_turn:
                break
            if isinstance(event, e.Scored):
                yours, theirs = _("You score {points}."), _("{name} scores {points}.")
                sentence = yours if event.seat == seat else theirs
                lines.append(
                    sentence.format(name=seats[event.seat].label, points=words.points(event.points))
                )
    for other, player in enumerate(seats):
        if change := after.table.income(other) - world.table.income(other):
            yours, theirs = _("Your income: {change}."), _("{name}’s income: {change}.")
            signed = f"{change:+}".replace("-", "\N{MINUS SIGN}")
            lines.append(
                (yours if other == seat else theirs).format(name=player.label, change=signed)
            )
    if after.to_move == seat and not after.mid_action:
        ready = {type(b) for b in set(buildings(after.table)).difference(buildings(world.table))}
        if m.BuildMonument in ready:
            lines.append(_("A monument is ready to build!"))
        if m.BuildWonder in ready:
            lines.append(_("The wonder is ready to build!"))
    return Tip(words.capital(_title(world, seats, move)), "\n".join(lines))


def _cost(move: m.CardMove, privileges: int) -> str:
    if not privileges:
        return _("Costs {cards}.").format(cards=words.cards(move.people, move.cost))
    cards = ngettext("{n} card", "{n} cards", move.cost).format(n=move.cost)
    sentence = ngettext(
        "Costs {cards} and a privilege.", "Costs {cards} and {n} privileges.", privileges
    )
    return sentence.format(cards=cards, n=privileges)


def _title(world: UtopiaState, seats: Sequence[Seat], move: Move) -> str:
    board = world.table.board
    match move:
        case m.Welcome():
            return _("Welcome to {district}").format(district=words.district(board, move.district))
        case m.MovePrinces():
            by_land = move.destination in board.map.neighbours(move.origin)
            title = _("Move to {district}") if by_land else _("Sail to {district}")
            return title.format(district=words.district(board, move.destination))
        case m.AddAtMonument() | m.AddAnywhere():
            return _("Add {prince} to {district}").format(
                prince=words.princes(move.people), district=words.district(board, move.district)
            )
        case m.Recall():
            return _("Recall {prince}").format(prince=words.princes(move.people))
        case m.Raise():
            return _("Raise the {people}").format(people=words.people(move.people))
        case m.Disgrace():
            return _("Disgrace the {people}").format(people=words.people(move.people))
        case m.BuildMonument():
            return _("Build {monument}").format(monument=words.monument(move.people))
        case m.BuildWonder():
            return _("Build the wonder of {island}").format(island=words.island(move.island))
        case m.NameRival():
            return _("Give {name} an extra guest").format(name=seats[move.rival].label)
        case m.Discard():
            return _("Discard {card}").format(card=words.cards(move.people))
        case m.ReturnPrince():
            return _("Give up {prince}").format(prince=words.princes(move.people))
    return _("Send the guest away")
