"""The final score, item by item."""

from boardgames.core.i18n import _, ngettext
from boardgames.settlers import scoring
from boardgames.settlers.events import Reason
from boardgames.settlers.table import Table
from boardgames.ui.table.presenter import Tally


def final_tally(table: Table) -> Tally:
    final = {seat: list(scoring.final_points(table, seat)) for seat in table.set_up.seats}
    labels = {
        Reason.COMMON_LOCATIONS: _("Common locations, 1 each"),
        Reason.FACTION_LOCATIONS: _("Faction locations, 2 each"),
        Reason.ABILITY: _("Hoards and tucked cards"),
    }
    track = tuple(table.empires[seat].score - sum(f.points for f in final[seat]) for seat in final)
    items = [(_("Scored during the game"), track)]
    for reason, label in labels.items():
        points = tuple(sum(f.points for f in own if f.reason is reason) for own in final.values())
        if any(points):
            items.append((label, points))
    title = scoring.title(table.empires[0].score) if table.set_up.is_solo else ""
    return Tally(tuple(items), _remark(table), title)


def _remark(table: Table) -> str:
    scores = sorted((table.empires[seat].score for seat in table.set_up.seats), reverse=True)
    if not table.set_up.is_solo:
        tied = scores[0] == scores[1]
        return _("A tie goes to the most goods left, then the most cards.") if tied else ""
    own = scoring.faction_locations(table, 0)
    race = ngettext(
        "{own} faction location against a collection of {cards}.",
        "{own} faction locations against a collection of {cards}.",
        own,
    ).format(own=own, cards=len(table.collection))
    title = _("Your title: {title}.").format(title=scoring.title(scores[0]))
    return " ".join((race, title if table.winners else _("You needed more.")))
