"""The first hint, which points to a plan's idea without giving its moves away."""

from collections.abc import Sequence

from boardgames.core.descriptions import Advice, foreseeable, one_line
from boardgames.core.i18n import _, ngettext
from boardgames.core.state import Played
from boardgames.utopia import moves as m
from boardgames.utopia import prospects, words
from boardgames.utopia.material import HAND_LIMIT, PEOPLES, PRINCES_PER_MONUMENT, Guest
from boardgames.utopia.state import UtopiaState
from boardgames.utopia.table import Step, Table


def nudge(steps: Sequence[Played], names: Sequence[str]) -> Advice:
    start, end = steps[0].before, foreseeable(steps[-1])[1]
    assert isinstance(start, UtopiaState)
    assert isinstance(end, UtopiaState)
    before, after, seat = start.table, end.table, start.to_move
    moves = [step.move for step in steps]
    gain = prospects.totals(after)[seat] - prospects.totals(before)[seat]
    if len(start.legal_moves()) == 1 == len(steps):
        idea = _("There is only one move.")
    elif before.phase == 2 and not prospects.has_later_turn(before) and gain > 0:
        idea = ngettext(
            "Cards and privileges are worth nothing at the end. You can still add {n} point.",
            "Cards and privileges are worth nothing at the end. You can still add {n} points.",
            gain,
        ).format(n=gain)
    else:
        idea = _building(before, moves) or _other_idea(before, after, moves, names)
    if before.step is Step.DISCARD:
        idea = one_line(_("Plan your turn before you discard."), idea)
    return Advice((), idea, one_line(*prospects.warnings(before, seat, names)))


def _building(table: Table, moves: Sequence[object]) -> str:
    seat = table.to_move
    if table.unpaid_wonder is not None:
        return _("Which prince can you best do without?")
    for wonder in (move for move in moves if isinstance(move, m.BuildWonder)):
        island = words.island(wonder.island)
        if missing := len(PEOPLES) - prospects.peoples_on(table, seat, wonder.island):
            return ngettext(
                "You are one prince from the wonder of {island}.",
                "You are {n} princes from the wonder of {island}.",
                missing,
            ).format(n=missing, island=island)
        return _("Count your peoples on {island}.").format(island=island)
    for monument in (move for move in moves if isinstance(move, m.BuildMonument)):
        if table.princes[seat][monument.people].count(monument.district) >= PRINCES_PER_MONUMENT:
            return _("Some of your princes are ready for more than standing about.")
        if table.phase == 1:
            return _("One guest is all that a monument of yours lacks.")
        if any(isinstance(move, m.UsePrivilege) for move in moves):
            return _("A monument is within reach in this turn, if you use all that you have.")
        return _("Your cards are enough for a monument in this turn. Which people can gather?")
    return ""


def _other_idea(before: Table, after: Table, moves: Sequence[object], names: Sequence[str]) -> str:
    seat, kinds = before.to_move, set(map(type, moves))
    if isinstance(first := moves[0], m.Welcome):
        return _guest(before, after, first, names)
    if m.DrawSurprise in kinds:
        return _("Does any guest on the ships fit your plans? You need not take one of them.")
    if m.NameRival in kinds:
        return _("Who can make the least of the guests that are still waiting?")
    if m.Dismiss in kinds:
        return _("You can welcome none of these guests. Which would help a rival most?")
    if after.income(seat) > before.income(seat):
        return _("Your monuments could earn more than they do.")
    for rival in before.standing:
        if rival != seat and after.income(rival) < before.income(rival):
            return _("{name} has an income of {n}. What does it depend on?").format(
                name=names[rival], n=before.income(rival)
            )
    if m.Recall in kinds:
        return _("A monument is good for more than income, whoever owns it.")
    if not prospects.has_later_turn(before):
        return _("Only points count now. Is there still a way to score?")
    if kinds & {m.MovePrinces, m.AddAnywhere, m.AddAtMonument}:
        return _("Prepare the next round: which princes could come closer to a building?")
    if kinds & {m.Raise, m.Disgrace}:
        return _("Look at the scale. Which peoples will the next monuments belong to?")
    if m.Discard in kinds:
        return _("Which cards have no princes or monuments to work with?")
    if before.phase == 1:
        return _("Building uses up princes. Could they do more if they stayed?")
    return _("Cards need not be played at once. You may keep {n}.").format(n=HAND_LIMIT)


def _guest(before: Table, after: Table, move: m.Welcome, names: Sequence[str]) -> str:
    seat, people, island = before.to_move, move.people, before.board.island_of[move.district]
    had, has = (prospects.peoples_on(table, seat, island) for table in (before, after))
    near, far = (prospects.cards_to_monument(table, seat, people) for table in (after, before))
    for threat in prospects.threats(before, seat):
        if threat.guest == Guest(people, island) and threat.guest not in after.waiting:
            sentence = _("A guest that you take is one that {name} cannot have.")
            return sentence.format(name=names[threat.rival])
    if island not in before.wonders and has > had >= len(PEOPLES) - 3:
        return ngettext(
            "You are one prince from the wonder of {island}.",
            "You are {n} princes from the wonder of {island}.",
            len(PEOPLES) - had,
        ).format(n=len(PEOPLES) - had, island=words.island(island))
    if move.district in before.monuments_of(people):
        return _("A prince can also score at a monument that already stands.")
    if before.princes[seat][people] and near < far:
        return _("A monument takes three princes of one people. Where have you made a start?")
    if before.prestige(people) >= prospects.HIGH_PRESTIGE:
        return _("Look at the scale. Whose monuments would earn the most?")
    return _("A wonder takes five peoples on one island, and a monument three princes of one.")
