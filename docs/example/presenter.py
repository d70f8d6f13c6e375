"""Last Stone on the table: a row of stones between two trays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from boardgames.core.descriptions import Fact, FactGroup
from boardgames.core.i18n import N_, _, ngettext
from boardgames.core.state import Event
from boardgames.ui.render.geometry import rectangle
from boardgames.ui.render.materials import cardboard, marker
from boardgames.ui.render.picture import LEFT, Art, Text, picture
from boardgames.ui.render.text import Face
from boardgames.ui.table.choice import Choice, Gesture, Play, Target
from boardgames.ui.table.presenter import (
    BoxArt,
    Heading,
    LastMove,
    Presenter,
    TableDescription,
    Tally,
)
from boardgames.ui.table.sprite import Depth, Sprite, Tip

from .rules import ROW, StonesView

STONE = "settlers/tokens/stone"
"""An SVG file under `assets/`."""

# In table units: the table is 1920 by 1080, whatever the window's size.
_TRAYS, _TRAY_SIZE = ((280, 720), (280, 90)), (1360, 200)
_MIDDLE, _PITCH = (960, 500), 100


def _left(view: StonesView) -> str:
    n = view.table.left
    return ngettext("{n} stone left", "{n} stones left", n).format(n=n)


@dataclass
class StonesReading(TableDescription):
    view: StonesView

    def sections(self) -> Iterator[FactGroup]:
        yield FactGroup(_("The row"), (Fact(_left(self.view)),))


class StonesPresenter(Presenter[StonesView]):
    box_art = BoxArt(STONE, "#1f6454", (STONE,), N_("Take the last stone."))

    @staticmethod
    def rule_set_note(rules: str) -> str:
        return _("The row has {n} stones.").format(n=ROW[rules])

    def sprites(self, view: StonesView, host: int) -> Iterator[Sprite]:
        """A stone keeps its key, so it glides from the row to a tray by itself."""
        table, row = view.table, ROW[view.table.rules]
        places = [(_MIDDLE[0] + (n - (row - 1) / 2) * _PITCH, _MIDDLE[1]) for n in range(row)]
        turns = enumerate(table.takes, table.first)
        owners = [turn % 2 for turn, stones in turns for _stone in range(stones)]
        for n, owner in enumerate(owners):
            x, y = _TRAYS[owner]
            places[n] = x + 80 + owners[:n].count(owner) * _PITCH, y + 135
        for seat, player in enumerate(self.seats):
            name = Text(player.long_label, 100, 60, 36, face=Face.TITLE, align=LEFT)
            tray = picture(cardboard(*_TRAY_SIZE), marker(player.colour, 56, 48, 1.4), name)
            yield Sprite(("tray", seat), tray, _TRAYS[seat], Depth.BOARD)
        for n, place in enumerate(places):
            tip = partial(Tip, _("Stone {n}").format(n=n + 1))
            yield Sprite(("stone", n), picture(Art(STONE, scale=2)), place, tip=tip)

    def choice(self, view: StonesView, last: LastMove | None) -> Choice:
        seat, first = view.table.to_move, sum(view.table.takes)
        tray = Target(("tray", seat), rectangle(*_TRAYS[seat], *_TRAY_SIZE), _TRAYS[seat])
        gestures = tuple(
            Gesture(("stone", first + n), tray, Play((move,)))
            for n, move in enumerate(view.table.legal_moves())
        )
        return Choice(_("Move a stone to your tray. Those to its left go with it."), gestures)

    def heading(self, view: StonesView) -> Heading:
        return Heading(_("Round {n}").format(n=view.table.round), _left(view))

    def describe(self, view: StonesView) -> TableDescription:
        return StonesReading(view)

    def tally(self, view: StonesView, events: Sequence[Event]) -> Tally:
        return Tally(((_("The last stone"), tuple(view.table.scores)),))
