"""Widgets that are made of the table's materials, for the card browser and the rule book."""

from boardgames.ui.qt import load_qt

load_qt()
