"""All that lies open on the table, as rows. It goes by what the table itself may show."""

from collections.abc import Iterator

from boardgames.core.i18n import _
from boardgames.core.seats import verdict
from boardgames.ui.access.rows import Group, Row
from boardgames.ui.table.director import Director
from boardgames.ui.table.lines import events_of, lines_of

_LATEST_MOVES = 30


def position_groups(director: Director) -> list[Group]:
    match, view = director.match, director.controller.view()
    sections = director.presenter.reading(view).sections()
    lately = events_of(match.history[-_LATEST_MOVES:])
    story = lines_of(match, lately, director.controller.log_reader)
    return [
        (_("Final score"), list(_final_score(director)) if match.state.is_over else []),
        (_("The game"), list(_overview(director))),
        *((s.title, [Row(fact.text, fact.detail) for fact in s.facts]) for s in sections),
        (_("Latest moves, the newest first"), [Row(line.text) for line in reversed(story)]),
    ]


def _overview(director: Director) -> Iterator[Row]:
    match, heading = director.match, director.presenter.heading(director.controller.view())
    title = f"{heading.title}: {heading.subtitle}"
    yield Row(title, _("This is the last round.") if heading.urgent else "")
    if not match.state.is_over:
        mover = _("{name} is to move.").format(name=match.names[match.state.to_move])
        yield Row(mover, director.handling.choice.prompt)
        scores = (f"{name} {n}" for name, n in zip(match.names, match.state.scores, strict=True))
        yield Row(_("Scores"), ", ".join(scores))


def _final_score(director: Director) -> Iterator[Row]:
    match = director.match
    events = [event.seen_by(None) for event in events_of(match.history)]
    tally = director.presenter.tally(match.state.view(None), events)
    yield Row(verdict(match.seats, match.state.winners), tally.remark)
    for seat, name in enumerate(match.names):
        items = "; ".join(f"{label}: {points[seat]}" for label, points in tally.items)
        yield Row(f"{name}: {match.state.scores[seat]}", items)
