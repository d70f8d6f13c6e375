"""The rule book: any game's rules, illustrated and searchable."""

from boardgames.ui.qt import load_qt

load_qt()
