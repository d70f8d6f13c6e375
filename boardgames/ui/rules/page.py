"""The rule book's page of the window: whose rules they are, above the booklet."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QVBoxLayout

from boardgames.core.edition import Edition
from boardgames.core.game import RULE_SETS, rule_set_title
from boardgames.core.i18n import _, ngettext
from boardgames.games import GAMES
from boardgames.ui.games import PRESENTERS
from boardgames.ui.rules.booklet import Booklet
from boardgames.ui.widgets.overlay import Overlay
from boardgames.ui.widgets.parts import label
from boardgames.ui.widgets.style import scale_of, style_sheet

_WIDEST = 1130


class RulesPage(Overlay):
    def __init__(self, edition: Edition) -> None:
        """An edition that knows its players is that of a table; any other can be changed."""
        super().__init__(_("The rule book"))
        self._scale = 0.0
        self.booklet = Booklet()
        self.games, self.rule_sets = QComboBox(), QComboBox()
        self.whose = label(_whose(edition), "onWood", wrap=True)
        self.setAccessibleDescription(self.whose.text())
        books = {box.id: box.title for box in GAMES.values() if box.has_rule_book}
        self._offer(self.games, _("Game"), books)
        self._offer(self.rule_sets, _("Rule set"), {r: rule_set_title(r) for r in RULE_SETS})
        for choice, chosen in ((self.games, edition.game), (self.rule_sets, edition.rules)):
            choice.setCurrentIndex(choice.findData(chosen))
            if edition.players is not None:
                choice.hide()
            choice.currentIndexChanged.connect(self._change_edition)
        self._lay_out()
        self._add_keys()
        self.booklet.search.catch_typing(self)
        self.booklet.open(edition)

    @property
    def is_sharp(self) -> bool:
        return self.booklet.leaf.printer.is_done

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (scale := scale_of(self)) != self._scale:
            self._scale = scale
            self.setStyleSheet(style_sheet(scale, "rules"))
        side = round(max(10 * scale, (self.width() - _WIDEST * scale) / 2))
        self._column.setContentsMargins(side, round(6 * scale), side, round(10 * scale))
        self._column.setSpacing(round(4 * scale))
        self._top.setSpacing(round(12 * scale))

    def _offer(self, choice: QComboBox, name: str, titles: dict[str, str]) -> None:
        choice.setAccessibleName(name)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        for value, title in titles.items():
            choice.addItem(title, value)

    def _lay_out(self) -> None:
        self._column, self._top = QVBoxLayout(self), QHBoxLayout()
        self._column.addLayout(self._top)
        self._column.addWidget(self.booklet, 1)  # before the choices, for Tab's sake
        self._top.addWidget(label(_("Rules"), "banner"))
        self._top.addWidget(self.whose, 1)
        self._top.addWidget(self.games)
        self._top.addWidget(self.rule_sets)
        self._top.addWidget(self.back_button())
        self.whose.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusProxy(self.booklet.search)

    def _add_keys(self) -> None:
        booklet = self.booklet
        QShortcut(QKeySequence("F3"), self).activated.connect(lambda: booklet.next_hit(1))
        QShortcut(QKeySequence("Shift+F3"), self).activated.connect(lambda: booklet.next_hit(-1))
        QShortcut(QKeySequence("Ctrl+PgDown"), self).activated.connect(lambda: booklet.turn(1))
        QShortcut(QKeySequence("Ctrl+PgUp"), self).activated.connect(lambda: booklet.turn(-1))

    def _change_edition(self) -> None:
        self.booklet.open(Edition(self.games.currentData(), self.rule_sets.currentData()))


def _whose(edition: Edition) -> str:
    if edition.players is None:
        return ""
    variants = [v.title for v in PRESENTERS[edition.game].variants() if v.id in edition.variants]
    players = ngettext("{n} player", "{n} players", edition.players).format(n=edition.players)
    set_up = " · ".join((rule_set_title(edition.rules), players, *variants))
    return _("For the game on the table: {set_up}").format(set_up=set_up)
