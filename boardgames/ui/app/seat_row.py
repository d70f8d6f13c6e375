"""One seat on the new-game form."""

import unicodedata
from collections.abc import Sequence

from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from boardgames.core.i18n import _
from boardgames.core.judging import Level
from boardgames.core.seats import HUMAN, LONGEST_NAME, Colour, Seat, player_label
from boardgames.ui.app.discs import disc, level_sign
from boardgames.ui.widgets.parts import keep_room_for, label

_PLAYERS = (HUMAN, *(level.value for level in Level))


class SeatRow:
    def __init__(self, number: int, extras: Sequence[QWidget]) -> None:
        self.colour, self.name, self.player = QComboBox(), QLineEdit(), QComboBox()
        self.widgets: list[QWidget] = [self.colour, self.name, self.player, *extras]
        self.vacancy = label(_("Empty seat"), "vacancy")
        names = _("Colour of seat {n}"), _("Name of seat {n}"), _("Player of seat {n}")
        for widget, name in zip(self.widgets, names, strict=False):
            widget.setAccessibleName(name.format(n=number + 1))
        for widget in self.widgets:
            keep_room_for(widget)  # the form keeps its shape at any player count
        for choice in (self.colour, self.player):
            choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            choice.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        for colour in Colour:
            self.colour.addItem(disc(colour), colour.label, colour.value)
        self.colour.currentTextChanged.connect(self.name.setPlaceholderText)
        self.name.setPlaceholderText(self.colour.currentText())
        self.name.setMaxLength(LONGEST_NAME)
        for player in _PLAYERS:
            self.player.addItem(level_sign(player), player_label(player), player)
        self.fill(Seat(list(Colour)[number], Level.NORMAL if number else HUMAN))

    def fill(self, seat: Seat) -> None:
        self.colour.setCurrentIndex(list(Colour).index(seat.colour))
        self.name.setText(seat.name)
        player = seat.player if seat.player in _PLAYERS else Level.EASY  # the nearest to random
        self.player.setCurrentIndex(_PLAYERS.index(player))

    def seat(self) -> Seat:
        # Pasting can bring control characters, which have no shape.
        letters = (" " if unicodedata.category(c) == "Cc" else c for c in self.name.text())
        name = " ".join("".join(letters).split())
        return Seat(Colour(self.colour.currentData()), self.player.currentData(), name)
