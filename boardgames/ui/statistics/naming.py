"""Words and pictures for the ids that results hold, which may be those of a later version."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _, as_text, language
from boardgames.core.seats import HUMAN, LEVELS, Colour, Seat, player_label
from boardgames.games import find_game
from boardgames.storage.packs import installed_packs
from boardgames.storage.results import SeatResult
from boardgames.ui.games import PRESENTERS
from boardgames.ui.statistics.counting import SOLO

_COLOURS = {colour.value: colour for colour in Colour}
_NO_CREST = "table/lot"


class Factions:
    """Those of one game. One whose pack is gone goes by its id."""

    def __init__(self, game: str, wanted: Iterable[str]) -> None:
        self._names: dict[str, str] = {}
        self._crests: dict[str, str] = {}
        if wanted := set(wanted):
            self._learn(game, [])
        if wanted - self._names.keys():
            for pack in installed_packs(find_game(game)):
                self._learn(game, [pack.path])

    def name(self, faction: str) -> str:
        return self._names.get(faction) or as_text(faction.replace("-", " ").title())

    def crest(self, faction: str) -> str:
        return self._crests.get(faction, _NO_CREST)

    def _learn(self, game: str, packs: list[Path]) -> None:
        with suppress(BadInput):  # the form and the card browser tell of a pack's mistakes
            self._names = PRESENTERS[game].factions(packs) | self._names
            self._crests = PRESENTERS[game].crests(packs) | self._crests


def seat_name(seat: SeatResult) -> str:
    if colour := _COLOURS.get(seat.colour):
        return Seat(colour, name=seat.name.strip()).label
    return as_text(seat.name or seat.colour)


def seat_marker(seat: SeatResult) -> str:
    return f"table/marker-{seat.colour}" if seat.colour in _COLOURS else "table/person"


def opponent_name(opponent: str) -> str:
    if opponent in LEVELS:
        return player_label(opponent)
    return {HUMAN: _("People only"), SOLO: _("Solo game")}.get(opponent) or as_text(opponent)


def day(moment: datetime) -> str:
    return _local(moment, _("d MMM yyyy"))


def hour(moment: datetime) -> str:
    return _local(moment, "HH:mm")


def number(value: int | None) -> str:
    return "–" if value is None else QLocale(language()).toString(value)


def _local(moment: datetime, form: str) -> str:
    when = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return QLocale(language()).toString(when, form)
