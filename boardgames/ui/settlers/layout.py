"""The whole table."""

from collections.abc import Iterator, Sequence

from boardgames.core.i18n import _
from boardgames.core.seats import Seat
from boardgames.settlers.state import SettlersView
from boardgames.settlers.steps import Keep, PassAlong
from boardgames.ui.settlers.commons import common_sprites
from boardgames.ui.settlers.empires import Empires
from boardgames.ui.settlers.own_seat import OwnSeat
from boardgames.ui.settlers.panel import card_panel
from boardgames.ui.settlers.rival import rival_sprites
from boardgames.ui.settlers.score_board import score_sprites
from boardgames.ui.settlers.tips import Tips
from boardgames.ui.table.sprite import Sprite


def table_sprites(view: SettlersView, seats: Sequence[Seat], host: int) -> Iterator[Sprite]:
    table, tips = view.table, Tips(view, seats)
    yield from Empires(view, seats, host).sprites()
    yield from common_sprites(view, tips)
    yield from score_sprites(table, seats, tips)
    yield from OwnSeat(view, seats, host).sprites()
    if table.set_up.is_solo:
        yield from rival_sprites(view, tips)
    if view.looking_at:
        # Between the steps of a pass-along draft, the cards that were not kept are still held.
        keeping = any(task.seat == view.seat and task.part == Keep("pass") for task in table.agenda)
        passing = not keeping and any(isinstance(task.part, PassAlong) for task in table.agenda)
        title = _("To pass on") if passing else _("Keep one")
        yield from card_panel(title, view.looking_at, table.set_up, tips.card)
    elif table.offer:
        yield from card_panel(_("The draft"), table.offer, table.set_up, tips.card)
