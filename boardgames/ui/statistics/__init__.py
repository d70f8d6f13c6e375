"""The score book: wins, best scores and titles, a plot over time, and the finished games."""

from boardgames.ui.qt import load_qt

load_qt()
