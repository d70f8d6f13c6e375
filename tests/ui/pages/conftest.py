import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAccessible

from boardgames.ui.table.screen_reader import GATHERING_MS
from tests.ui.pages.learner import Learner
from tests.ui.pages.viewer import Viewer
from tests.ui.player import Player
from tools.rig import clock

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


class Listener(Player):
    """A player who uses only the keyboard and a screen reader."""

    def shortcut(self, keys):
        for key in keys.split(", "):
            super().shortcut(key)
            self.catch_up()

    def type(self, text):
        self.qtbot.keyClicks(self.window.focusWidget(), text)

    def catch_up(self):
        clock.ring_timers(self.window.table.words_panel if self.window.table else self.window, 0)

    def pause(self):
        """Let the time pass for which announcements are gathered."""
        clock.ring_timers(self.window, GATHERING_MS)
        QCoreApplication.processEvents()

    @property
    def focused(self):
        return QAccessible.queryAccessibleInterface(self.window.focusWidget())

    @property
    def entries(self):
        """The texts of the list that has the focus."""
        view = self.focused
        return [view.child(n).text(NAME) for n in range(view.childCount())]

    @property
    def entry(self):
        return self.focused.child(self.window.focusWidget().currentIndex().row()).text(NAME)

    def everything(self):
        """Return every text that the accessibility interface offers, even a hidden one."""
        waiting, texts = [QAccessible.queryAccessibleInterface(self.window)], []
        while waiting:
            node = waiting.pop()
            texts += [node.text(kind) for kind in (NAME, DESCRIPTION, QAccessible.Text.Value)]
            waiting += filter(None, map(node.child, range(node.childCount())))
        return "\n".join(filter(None, texts))


@pytest.fixture
def listener(qtbot, window, heard):
    """Return a listener. Qt updates a list's entries only while something listens."""
    return Listener(qtbot, window)


@pytest.fixture
def learner(qtbot, window, held_countdowns):
    return Learner(qtbot, window)


@pytest.fixture
def viewer(player):
    return Viewer(player)
