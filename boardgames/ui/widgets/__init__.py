"""The panels, buttons and style sheet that the pages of the window share."""

from boardgames.ui.qt import load_qt

load_qt()
