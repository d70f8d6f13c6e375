"""A lesson on the table: its card, its arrows, and the tutor who keeps the game to it."""

from boardgames.ui.qt import load_qt

load_qt()
