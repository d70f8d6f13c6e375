"""What the two tables of the score book say."""

from collections.abc import Iterator

from boardgames.core.i18n import _, listing, pgettext
from boardgames.core.numbers import percent
from boardgames.core.seats import HUMAN
from boardgames.games import GAMES, find_game
from boardgames.ui.render import palette
from boardgames.ui.render.fonts import Face
from boardgames.ui.statistics.counting import SOLO, Outing, Record, by_opponent, by_seat, person
from boardgames.ui.statistics.ledger import RIGHT, Cell, Column
from boardgames.ui.statistics.naming import (
    Factions,
    day,
    hour,
    number,
    opponent_name,
    seat_marker,
    seat_name,
)
from boardgames.ui.widgets.marks import mark_words

_OPPONENT_SIGNS = {HUMAN: "table/person", SOLO: "table/laurel"}


def record_columns(*, with_titles: bool) -> list[Column]:
    columns = [
        Column(""),
        Column(pgettext("column: how many were played", "Games"), RIGHT),
        Column(pgettext("column: how many were won", "Wins"), RIGHT),
        Column(pgettext("column: the share of games won", "Rate"), RIGHT),
        Column(pgettext("column: the best score", "Best"), RIGHT),
        Column(pgettext("column: of a solo winner", "Title"), RIGHT),
    ]
    return columns if with_titles else columns[:-1]


def record_rows(game: str, outings: list[Outing], factions: Factions) -> Iterator[list[Cell]]:
    """A row of one cell is the heading of those below it."""
    if not outings:
        return
    yield _record_row(game, Cell(GAMES[game].title, face=Face.BOLD), outings)
    yield _heading(_("By opponent"))
    for level, group in by_opponent(outings).items():
        sign = _OPPONENT_SIGNS.get(level, "table/computer")
        yield _record_row(game, Cell(opponent_name(level), sign=sign), group)
    if played := by_seat(outings, lambda seat: seat.faction):
        yield _heading(_("By faction"))
        for faction, group in played.items():
            yield _record_row(
                game, Cell(factions.name(faction), sign=factions.crest(faction)), group
            )
    if len(people := by_seat(outings, person)) > 1:
        yield _heading(_("By person"))
        for group in people.values():
            seat = group[-1].seats[0]
            yield _record_row(game, Cell(seat_name(seat), sign=seat_marker(seat)), group)


def title_of(game: str, record: Record) -> str:
    score = record.best_solo_win
    return "" if score is None else find_game(game).solo_title(score)


def game_columns() -> list[Column]:
    return [Column(_("Date")), Column(_("Players and scores")), Column(_("Result"), RIGHT)]


def game_row(outing: Outing, factions: Factions) -> list[Cell]:
    result = outing.result
    ranking = sorted(result.seats, key=lambda seat: (not seat.won, -seat.score))
    scores = ", ".join(f"{seat_name(seat)} {seat.score}" for seat in ranking)
    marks = mark_words(
        hinted=result.hinted, free_undo=result.free_undo, known_deal=result.known_deal
    )
    played = (factions.name(seat.faction) for seat in outing.seats if seat.faction)
    about = ", ".join(marks), opponent_name(outing.opponent), ", ".join(played)
    note = " · ".join(filter(None, about))
    return [
        Cell(day(result.ended), hour(result.ended), is_struck=result.struck),
        Cell(scores, f"* {note}" if marks else note, is_struck=result.struck),
        _outcome(outing),
    ]


def _outcome(outing: Outing) -> Cell:
    if outing.result.struck:
        return Cell(_("Struck out"), face=Face.ITALIC, ink=palette.FADED_INK)
    if not outing.won:
        return Cell(pgettext("a game", "Lost"), face=Face.BOLD, ink=palette.RED_INK)
    note = ""
    if outing.earns_title:
        note = find_game(outing.result.game).solo_title(outing.score)
    elif outing.is_shared:
        note = pgettext("a win", "shared")
    elif len(outing.seats) > 1:
        note = listing([seat_name(seat) for seat in outing.seats if seat.won])
    return Cell(pgettext("a game", "Won"), note, Face.BOLD, palette.GREEN_INK)


def _heading(text: str) -> list[Cell]:
    return [Cell(text, face=Face.TITLE, ink=palette.RED_INK)]


def _record_row(game: str, name: Cell, outings: list[Outing]) -> list[Cell]:
    record, face = Record.of(outings), name.face
    share = record.wins / record.games
    return [
        name,
        Cell(number(record.games), face=face),
        Cell(number(record.wins), face=face),
        Cell(percent(share), face=face, share=share),
        Cell(number(record.best), face=face),
        Cell(title_of(game, record), face=Face.ITALIC),
    ]
