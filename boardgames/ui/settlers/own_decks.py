"""The decks that the player has built, and the choice of one for each seat in the form."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from boardgames.core.errors import BadInput
from boardgames.core.game import DECK_SUFFIX
from boardgames.core.i18n import _, as_text, folded
from boardgames.settlers.decks import ALL, RANDOM, Deck, read_deck
from boardgames.storage.folders import decks_folder
from boardgames.ui.render.art import art_pixmap
from boardgames.ui.widgets.parts import plain_icon

_BUILD = "build"


def own_decks() -> dict[Path, Deck]:
    """Return the decks in the folder for decks that can be read, in the order of their names."""
    decks = {}
    with suppress(OSError):
        for file in decks_folder().glob(f"[!.]*{DECK_SUFFIX}"):
            with suppress(BadInput):
                decks[file] = read_deck(file)
    return dict(sorted(decks.items(), key=lambda entry: (folded(entry[1].name), entry[0])))


class DeckBox(QComboBox):
    """A seat's deck: all its faction's cards in play, a deck drawn by lot, or a built one."""

    deck_chosen = Signal(Deck)
    builder_wanted = Signal()

    def __init__(self, crest: Callable[[str], QIcon]) -> None:
        """`crest` returns the icon of a faction's id, and a die for any other text."""
        super().__init__()
        self._crest = crest
        self._decks: dict[Path, Deck] = {}
        self.choice: str | Path = ALL
        """What the option "decks" takes for this seat."""
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(7)
        self.activated.connect(self._follow_player)
        self.choose(ALL)

    @property
    def deck(self) -> Deck | None:
        return self._decks.get(self.choice) if isinstance(self.choice, Path) else None

    def choose(self, choice: str | Path) -> None:
        """Read the folder again and choose an entry. A file may also lie in another folder."""
        self._decks = own_decks()
        if isinstance(choice, Path) and choice not in self._decks:
            with suppress(BadInput):
                self._decks[choice] = read_deck(choice)
        self.choice = choice if choice == RANDOM or choice in self._decks else ALL
        self.clear()
        self.addItem(plain_icon(art_pixmap("settlers/icons/card", 84)), _("All cards"), ALL)
        self.addItem(self._crest(RANDOM), _("A new deck each game"), RANDOM)
        for file, deck in self._decks.items():
            self.addItem(self._crest(deck.faction), as_text(deck.name), str(file))
        self.setCurrentIndex(self.findData(str(self.choice)))

    def showPopup(self) -> None:
        self.choose(self.choice)
        # Only the open list has this entry, or an arrow key or the wheel would leave the form.
        self.addItem(_("Build a deck…"), _BUILD)
        view = self.view()
        view.setMinimumWidth(view.sizeHintForColumn(0) + self.iconSize().width())
        super().showPopup()

    def hidePopup(self) -> None:
        super().hidePopup()
        QTimer.singleShot(0, self, lambda: self.removeItem(self.findData(_BUILD)))

    def short_text(self, index: int) -> str:
        """Return an entry as the closed box shows it."""
        return _("Random") if self.itemData(index) == RANDOM else self.itemText(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.initStyleOption(option := QStyleOptionComboBox())
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, self)
        width = room.width() - self.iconSize().width() - 4
        text = self.short_text(self.currentIndex())
        option.currentText = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def _follow_player(self) -> None:
        entry = self.currentData()
        if entry == _BUILD:
            self.choose(self.choice)
            self.builder_wanted.emit()
            return
        self.choose(entry if entry in (ALL, RANDOM) else Path(entry))
        if self.deck is not None:
            self.deck_chosen.emit(self.deck)
