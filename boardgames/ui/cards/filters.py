"""The sheet on which the player says which cards to show."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QComboBox, QVBoxLayout

from boardgames.core.i18n import _
from boardgames.settlers import words
from boardgames.settlers.designs import Kind
from boardgames.settlers.goods import HELD, PRINTED, Good
from boardgames.settlers.parts import Colour
from boardgames.settlers.table import ATTACK
from boardgames.ui.cards.chips import Chip, Chips
from boardgames.ui.cards.entry import Entry, Query, Source
from boardgames.ui.printed.mats import Mat, card_stock, unit
from boardgames.ui.render.picture import picture
from boardgames.ui.render.raster import rasterise
from boardgames.ui.settlers.faces import crest, icon
from boardgames.ui.widgets.icons import plain_icon
from boardgames.ui.widgets.parts import label


class Filters(Mat):
    changed = Signal()

    def __init__(self, entries: Sequence[Entry]) -> None:
        super().__init__(card_stock)
        found = dict.fromkeys(source for entry in entries for source in entry.sources)
        self._sources = [None, *sorted(found, key=lambda source: source.crest is None)]
        self.source = QComboBox()
        self.source.setAccessibleName(_("Deck or pack"))
        self.source.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.source.setMaxVisibleItems(14)
        for source in self._sources:
            self.source.addItem(_badge(source), source.name if source else _("All cards"))
        self.source.currentIndexChanged.connect(self.changed)

        kinds = [Chip(kind, words.kind(kind), kind, shows_name=True) for kind in Kind]
        colours = [Chip(colour, words.colour(colour), f"colour-{colour}") for colour in Colour]
        self._groups = (
            Chips(_("Kind"), kinds, 1),
            Chips(_("Colour"), colours, 4),
            Chips(_("Costs"), _goods((*HELD, Good.HOUSE)), 4),
            Chips(_("Gives"), _goods(PRINTED), 4),
        )
        self._column = QVBoxLayout(self)
        self._column.addWidget(label(self.source.accessibleName(), "label"))
        self._column.addWidget(self.source)
        for group in self._groups:
            self._column.addStretch(1)
            self._column.addWidget(label(group.title, "label"))
            self._column.addWidget(group, 5 * group.rows)
            group.changed.connect(self.changed)

    def query(self, text: str) -> Query:
        source = self._sources[self.source.currentIndex()]
        return Query(text, source, *(group.chosen for group in self._groups))

    def clear(self) -> None:
        for group in self._groups:
            group.clear()
        self.source.setCurrentIndex(0)
        self.changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit(self)
        self._column.setContentsMargins(*(round(n * scale) for n in (20, 20, 22, 24)))
        self._column.setSpacing(round(4 * scale))
        self.source.setIconSize(QSize(26, 26) * scale)
        for group in self._groups:
            group.setMaximumHeight(round(70 * scale * group.rows))


def _goods(goods: Iterable[Good]) -> list[Chip]:
    return [Chip(good, words.good(good), good) for good in goods]


def _badge(source: Source | None) -> QIcon:
    if source is not None and source.crest is not None:
        mark = crest(source.crest, 20)
    else:
        mark = icon("raze" if source and source.id == ATTACK else Good.CARD, 0, 0, 40)
    return plain_icon(rasterise(picture(mark, shadow=None), 2).pixmap)
