"""What a screen reader is told about changes that happen away from the keyboard's focus."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication

from boardgames.core.descriptions import Fact, one_line
from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.games import find_game
from boardgames.ui.keys import native_keys
from boardgames.ui.table.choice import Play
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.keyboard import Stop
from boardgames.ui.table.log import LogLine
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.prompt_bar import PROMPT, Line
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import Sprite, Tip, fact_of, fact_on, printed_on, spoken
from boardgames.ui.table.tooltips import plaque_note
from boardgames.ui.table.view import TableView

GATHERING_MS = 150
"""What happens on the table within this time is announced together."""

_waiting: dict[str, bool] = {}
"""The texts that are about to be announced, each with whether it is urgent."""


def announce(text: str, *, urgent: bool = False) -> None:
    """Have a screen reader say the text. Nothing happens if none is listening.

    Texts that come together are joined, or they would cut each other off. An `urgent` text
    interrupts the reader, which suits the answer to a key that has just been pressed.
    """
    if text and QAccessible.isActive():
        if not _waiting:
            QTimer.singleShot(0, _send)
        _waiting[text] = urgent or _waiting.get(text, False)


def _send() -> None:
    message, urgent = "\n".join(_waiting), any(_waiting.values())
    _waiting.clear()
    if (window := QApplication.activeWindow()) is not None:
        event = QAccessibleAnnouncementEvent(window, message)
        if urgent:
            event.setPoliteness(QAccessible.AnnouncementPoliteness.Assertive)
        QAccessible.updateAccessibility(event)


class SceneReader(QObject):
    """Announces a scene's prompt, its notes and the keyboard's focus, by what the sprites print."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view, self._scene = view, view.scene
        self._notes: dict[SceneLayer, str] = {}
        self._prompt = ""
        self._turn: list[LogLine] = []
        self._gathered: list[str] = []
        self._focus = ""
        """The place where the focus has come to rest by itself, which is announced last."""
        self._timer = QTimer(self, singleShot=True, interval=GATHERING_MS)
        self._timer.timeout.connect(self._announce_gathered)
        view.scene.layer_changed.connect(self._read_layer)
        view.focused.connect(self.welcome)
        view.keyboard.stepped.connect(self.arrive)
        view.keyboard.landed.connect(self.land)
        view.drag_and_drop.opened.connect(self._read_opened_tip)

    def welcome(self) -> None:
        """Greet the player when the view gets the focus. Earlier words may have gone unheard."""

    def arrive(self, stop: Stop) -> None:
        """Announce at once where a key has led."""
        self._focus = ""
        if QAccessible.isActive():
            fact = self._fact_at(stop)
            announce(spoken(fact.text, fact.detail), urgent=True)

    def land(self, stop: Stop) -> None:
        """Announce, after the prompt, where the focus has gone by itself."""
        is_piece = isinstance(stop.thing, Sprite) and stop.thing.key != PROMPT
        self._focus = self._fact_at(stop).text if is_piece and QAccessible.isActive() else ""
        self._say("")

    def read_log(self, lines: Sequence[LogLine]) -> None:
        """Hold one player's lines back until somebody else does something, or a prompt comes."""
        for line in lines:
            if self._turn and line.colour != self._turn[0].colour:
                self._say("")
            self._turn.append(line)

    def forget_prompt(self) -> None:
        """Announce the next prompt even if it is the same as the last."""
        self._prompt = ""

    def _fact_at(self, stop: Stop) -> Fact:
        if isinstance(thing := stop.thing, Sprite):
            return self._fact_of(thing)
        if thing.preview is not None:
            return fact_of(thing.preview())
        place = self._scene.sprites(*TOUCHABLE).get(thing.target and thing.target.key)
        fact = Fact("") if place is None else self._fact_of(place)
        return fact if fact.text else Fact(_("The highlighted place"))

    def _fact_of(self, sprite: Sprite) -> Fact:
        return fact_on(sprite)

    def _read_opened_tip(self, _sprite: Sprite, tip: Tip) -> None:
        announce(spoken(tip.title, tip.text), urgent=True)

    def _read_layer(self, layer: SceneLayer) -> None:
        if layer in (SceneLayer.NOTE, SceneLayer.HINT):
            sprites = self._scene.sprites(layer).values()
            text = one_line(*map(printed_on, sprites)) if QAccessible.isActive() else ""
            if text and text != self._notes.get(layer):
                self._say(text)
            self._notes[layer] = text
        elif layer is SceneLayer.BAR and (line := self._scene.sprites(layer).get(PROMPT)):
            self._say_prompt(printed_on(line))

    def _say_prompt(self, prompt: str) -> None:
        self._describe_view(prompt)
        is_new, self._prompt = prompt != self._prompt, prompt
        if is_new or self._turn:
            self._say(prompt if is_new else "")

    def _describe_view(self, text: str) -> None:
        if text != self._view.accessibleDescription():
            self._view.setAccessibleDescription(text)

    def _say(self, text: str) -> None:
        self._gathered += [*(line.text for line in self._turn), text]
        self._turn.clear()
        if not self._timer.isActive():
            self._timer.start()

    def _announce_gathered(self) -> None:
        announce(one_line(*self._gathered, self._focus))
        self._gathered, self._focus = [], ""


class GameReader(SceneReader):
    """Announces a running game, in the words of its log and of its list of moves."""

    def __init__(self, view: TableView, session: GameSession, presenter: Presenter[Any]) -> None:
        super().__init__(view)
        self._session, self._presenter = session, presenter
        self._drag_and_drop = view.drag_and_drop
        self._line = Line("")
        self._introduction = ""
        self._has_welcomed = False

    def welcome(self) -> None:
        if not self._has_welcomed:
            self._has_welcomed = True
            self._say(
                _(
                    "F2 lists your moves, F3 describes the position, and {keys} lists all keys."
                ).format(keys=native_keys("Ctrl+K"))
            )

    def read_prompt(self, line: Line) -> None:
        is_new, self._line = line != self._line, line
        session, match, choice = self._session, self._session.match, self._drag_and_drop.choice
        if line.refusal:
            if is_new:
                announce(line.text, urgent=True)
        elif self._drag_and_drop.held != choice.selected:  # The decision is still the same.
            if is_new:
                self._say(line.text)
        elif choice.prompt:
            if (introduction := session.script.introduction()) != self._introduction:
                self._introduction = introduction
                self._say(introduction)
            self._say_prompt(one_line(line.lead, line.text))
        elif not (match.is_over or session.person_to_move):
            mover = match.names[match.state.to_move]
            self._describe_view(_("{name} is to move.").format(name=mover))
            self.forget_prompt()

    def _fact_at(self, stop: Stop) -> Fact:
        """Name an answer that is all icons, or a target without a preview, by its move."""
        thing, match, move = stop.thing, self._session.match, None
        if isinstance(thing, Sprite) and self._drag_and_drop.is_plaque(thing.key):
            fact = super()._fact_at(stop)
            return Fact(fact.text, one_line(fact.detail, plaque_note()))
        if isinstance(thing, Sprite):
            move = thing.key if isinstance(thing.key, Move) else None
        elif thing.preview is None and isinstance(thing.outcome, Play):
            move = thing.outcome.moves[-1]
        if move is not None:
            moves = find_game(match.state.game).describe_moves(self._session.view(), match.names)
            if (words := moves.get(move)) is not None:
                return Fact(words.text, words.detail)
        return super()._fact_at(stop)

    def _fact_of(self, sprite: Sprite) -> Fact:
        description = self._presenter.describe(self._session.view())
        return description.piece(sprite.key) or super()._fact_of(sprite)

    def _read_layer(self, layer: SceneLayer) -> None:
        # The score pad would be read as a jumble of figures. F3 lists it in words.
        is_score_pad = layer is SceneLayer.NOTE and self._session.match.is_over
        if layer is not SceneLayer.BAR and not is_score_pad:
            super()._read_layer(layer)
