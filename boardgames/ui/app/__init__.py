"""Everything round the table: the window, the shelf, the forms and the lists."""

from boardgames.ui.qt import load_qt

load_qt()
