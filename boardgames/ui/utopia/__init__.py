"""Utopia on the table: where its pieces lie, and which gesture means which move."""

from boardgames.ui.qt import load_qt

load_qt()
