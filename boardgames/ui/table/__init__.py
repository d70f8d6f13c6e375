"""The kit that every game's table is made of. It knows no one game."""

from boardgames.ui.qt import load_qt

load_qt()
