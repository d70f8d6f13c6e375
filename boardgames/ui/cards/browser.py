"""The browser's page: a search above the filters, the cards found and the chosen one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from boardgames.core.i18n import _, ngettext
from boardgames.ui.cards.catalogue import catalogue
from boardgames.ui.cards.close_up import CloseUp
from boardgames.ui.cards.entry import Entry, Query
from boardgames.ui.cards.filters import Filters
from boardgames.ui.cards.pictures import baize
from boardgames.ui.cards.spread import Found, Spread
from boardgames.ui.printed.mats import Mat, unit
from boardgames.ui.widgets.overlay import Overlay
from boardgames.ui.widgets.parts import button, keep_room_for, label
from boardgames.ui.widgets.search_field import SearchField

_FILTERS_WIDTH, _CLOSE_UP_WIDTH = 320, 430


class CardBrowser(Overlay):
    def __init__(self) -> None:
        super().__init__(_("The card browser"))
        entries = catalogue()
        self.found = Found(entries, self)
        self._total = self._cards_found()
        self.search = SearchField(_("Search names and abilities"))
        self.count = label("", "onWood")
        self.filters, self.spread, self.close_up = Filters(entries), Spread(self.found), CloseUp()
        self._show_all = button(_("Show all"), self._clear)
        keep_room_for(self._show_all)
        self._lay_out()

        self.search.textChanged.connect(self._sift)
        self.search.stepped_down.connect(self.spread.setFocus)
        self.search.entered.connect(lambda: self.spread.setFocus())
        self.filters.changed.connect(self._sift)
        self.search.catch_typing(self)
        self.spread.selectionModel().currentChanged.connect(self._hold_up)
        self._sift()

    @property
    def chosen(self) -> Entry | None:
        index = self.spread.currentIndex()
        return self.found.entries[index.row()] if index.isValid() else None

    @property
    def is_sharp(self) -> bool:
        return self.spread.printer.is_done and self.close_up.card.printer.is_done

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = unit(self)
        self._grid.setContentsMargins(*(round(n * scale) for n in (26, 12, 26, 22)))
        self._grid.setHorizontalSpacing(round(20 * scale))
        self._grid.setVerticalSpacing(round(8 * scale))
        self._cloth.setContentsMargins(*(round(n * scale) for n in (18, 13, 14, 13)))
        self.filters.setFixedWidth(round(_FILTERS_WIDTH * scale))
        self.close_up.setFixedWidth(round(_CLOSE_UP_WIDTH * scale))

    def _lay_out(self) -> None:
        """Widgets are added in the order in which Tab visits them."""
        self._grid, asking, leaving = QGridLayout(self), QHBoxLayout(), QHBoxLayout()
        self._cloth = QHBoxLayout(cloth := Mat(baize))
        self._cloth.addWidget(self.spread)
        self._grid.addWidget(label(_("Cards"), "banner"), 0, 0, Qt.AlignmentFlag.AlignCenter)
        self._grid.addLayout(asking, 0, 1)
        self._grid.addLayout(leaving, 0, 2)
        asking.addWidget(self.search, 3)
        asking.addWidget(self.count, 2, Qt.AlignmentFlag.AlignRight)
        for column, part in enumerate((self.filters, cloth, self.close_up)):
            self._grid.addWidget(part, 1, column)
        leaving.addWidget(self._show_all)
        leaving.addStretch()
        leaving.addWidget(self.back_button())
        self._grid.setRowStretch(1, 1)
        self._grid.setColumnStretch(1, 1)
        self.setFocusProxy(self.search)

    def _sift(self) -> None:
        """The chosen card stays chosen for as long as it is found."""
        chosen, query = self.chosen, self.filters.query(self.search.text())
        self.found.ask(query)
        entries = self.found.entries
        self.spread.setCurrentIndex(
            self.found.index(entries.index(chosen) if chosen and chosen in entries else 0)
        )
        self.spread.scrollTo(self.spread.currentIndex())
        self._hold_up()
        if is_all := query == Query():
            count = ngettext("{n} card", "{n} cards", self._total)
        else:
            count = ngettext("{found} of {n} card", "{found} of {n} cards", self._total)
        self.count.setText(count.format(found=self._cards_found(), n=self._total))
        self._show_all.setVisible(not is_all)

    def _cards_found(self) -> int:
        return sum(entry.copies > 0 for entry in self.found.entries)

    def _hold_up(self) -> None:
        self.close_up.hold_up(self.chosen)

    def _clear(self) -> None:
        self.search.setFocus()
        self.search.clear()
        self.filters.clear()
