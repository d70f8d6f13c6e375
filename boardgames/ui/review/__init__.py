"""Looking back on a game: its charts, and its costliest decisions on the table."""

from boardgames.ui.qt import load_qt

load_qt()
