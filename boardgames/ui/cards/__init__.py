"""The card browser: every card of Imperial Settlers, from every installed pack."""

from boardgames.ui.qt import load_qt

load_qt()
