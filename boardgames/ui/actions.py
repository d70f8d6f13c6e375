"""The commands of the app, with their names and keys.

A menu entry, its key and a button on a page all trigger the same action. To add a command, create
its action here, give it a place in `app/menu.py`, and connect it in `app/main_window.py`, where
`_enable_actions` also says on which pages it is available.
"""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from boardgames.core.i18n import N_, _
from boardgames.core.scenario import Kind
from boardgames.games import GAMES
from boardgames.ui.games import WORKSHOPS

_Standard = QKeySequence.StandardKey
_BOOKLET_NAMES = {
    Kind.CHALLENGE: N_("Challenges for {game}"),
    Kind.PUZZLE: N_("Puzzles for {game}"),
}


class Actions(QObject):
    """The window's one set of actions. Pages trigger them, and only the window carries them out."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._english_names: dict[QAction, str] = {}
        self.menu = self._add(N_("Menu"), "F10")
        self.new_game = self._add(N_("New game…"), _Standard.New)
        self.open = self._add(N_("Open…"), _Standard.Open)
        self.save = self._add(N_("Save"), _Standard.Save)
        self.save_as = self._add(N_("Save as…"), "Ctrl+Shift+S")
        self.undo = self._add(N_("Undo"), _Standard.Undo)
        self.redo = self._add(N_("Redo"), "Ctrl+Shift+Z", "Ctrl+Y")
        self.hint = self._add(N_("Hint"), "H")
        self.goals = self._add(N_("Goals"), "G")
        self.seats = self._add(N_("Seats…"), "Ctrl+P")
        self.resign = self._add(N_("Resign…"))
        self.replay = self._add(N_("Replay the last turns"), "R")
        self.log = self._add(N_("Log"), "Ctrl+L")
        self.moves_in_words = self._add(N_("List of moves"), "F2")
        self.position_in_words = self._add(N_("Position in words"), "F3")
        self.zoom_in = self._add(N_("Zoom in"), _Standard.ZoomIn, "Ctrl+=")
        self.zoom_out = self._add(N_("Zoom out"), _Standard.ZoomOut)
        self.fit_table = self._add(N_("Show the whole table"), "F", "Ctrl+0")
        self.full_screen = self._add(N_("Full screen"), "F11", _Standard.FullScreen)
        self.review = self._add(N_("Review this game"), "Ctrl+R")
        self.review_saved = self._add(N_("Review a saved game…"))
        self.timeline = self._add(N_("Timeline of this game"), "Ctrl+T")
        self.timeline_saved = self._add(N_("Timeline of a saved game…"))
        self.statistics = self._add(N_("Statistics"), "Ctrl+I")
        self.rules = self._add(N_("Rules"), "F1")
        self.how_to_play = self._add(N_("How to play"), "Shift+F1")
        entries = [entry for workshop in WORKSHOPS.values() for entry in workshop.entries]
        self.game_pages = {entry.id: self._add(entry.title, *entry.keys) for entry in entries}
        self.keys = self._add(N_("Keys"), "Ctrl+K")
        self.mute = self._add(N_("Mute"), "M")
        self.mute.setCheckable(True)
        self.settings = self._add(N_("Settings…"), "Ctrl+,")
        self.shelf = self._add(N_("Back to the shelf"), "Ctrl+W")
        self.quit = self._add(N_("Quit"), "Ctrl+Q")
        self.same_deal = QAction(self)
        """Play the deal of the game on the table again. Only the result offers this."""
        self.lessons = {game.id: QAction(self) for game in GAMES.values() if game.has_lesson}
        self.booklets = {
            (game.id, kind): QAction(self)
            for game in GAMES.values()
            for kind in _BOOKLET_NAMES
            if game.ships(kind)
        }
        """Open a game's booklet at its challenges or its puzzles."""
        self.played_pages = [self.game_pages[entry.id] for entry in entries if entry.is_played]
        """Those of the `game_pages` that are played, such as a campaign."""
        for action in self.all():  # A key that is held down repeats only what is done in steps.
            action.setAutoRepeat(action in (self.undo, self.redo, self.zoom_in, self.zoom_out))
        self.translate()

    def all(self) -> list[QAction]:
        return self.findChildren(QAction)

    def translate(self) -> None:
        """Name the actions in the current language."""
        for action, english_name in self._english_names.items():
            action.setText(_(english_name))
        for game, action in self.lessons.items():
            action.setText(GAMES[game].title)
        for (game, kind), action in self.booklets.items():
            action.setText(_(_BOOKLET_NAMES[kind]).format(game=GAMES[game].title))

    def _add(self, name: str, *keys: str | QKeySequence.StandardKey) -> QAction:
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # Qt would find a shortcut that is listed twice ambiguous, and do nothing.
            sequences += [sequence for sequence in bound if sequence not in sequences]
        action = QAction(self)
        action.setShortcuts(sequences)
        self._english_names[action] = name
        return action
