"""What a screen reader is told of a stage: its prompt, its notes, and where the keys are."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from boardgames.core.descriptions import Fact, one_line
from boardgames.core.i18n import _
from boardgames.core.state import Move
from boardgames.games import find_game
from boardgames.ui.announcing import announce, is_heard
from boardgames.ui.table.choice import Play
from boardgames.ui.table.controller import Director
from boardgames.ui.table.description import fact_of, fact_on, printed_on, spoken
from boardgames.ui.table.drag_and_drop import TOUCHABLE
from boardgames.ui.table.herald import Herald
from boardgames.ui.table.keyboard import Stop
from boardgames.ui.table.prompt_bar import PROMPT, Line
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import Sprite


class Commentary(QObject):
    """It goes by what is printed on the sprites, and so serves any stage."""

    def __init__(self, view: QWidget, scene: TableScene) -> None:
        super().__init__(view)
        self._view, self._scene, self._herald = view, scene, Herald(self)
        self._notes: dict[SceneLayer, str] = {}
        scene.laid.connect(self._read_out)

    def welcome(self) -> None:
        """The stage has got the focus. Until then, its window may not have been heard."""

    def arrive(self, stop: Stop) -> None:
        self._herald.place = ""
        if is_heard():
            fact = self._fact_at(stop)
            announce(spoken(fact.text, fact.detail), urgent=True)

    def land(self, stop: Stop) -> None:
        is_piece = isinstance(stop.thing, Sprite) and stop.thing.key != PROMPT
        self._herald.place = self._fact_at(stop).text if is_piece and is_heard() else ""
        self._herald.say("")

    def _fact_at(self, stop: Stop) -> Fact:
        if isinstance(thing := stop.thing, Sprite):
            return self._fact_of(thing)
        if thing.preview is not None:
            return fact_of(thing.preview())
        place = self._scene.sprites(*TOUCHABLE).get(thing.target and thing.target.key)
        fact = Fact("") if place is None else self._fact_of(place)
        return fact if fact.text else Fact(_("The lit place"))

    def _fact_of(self, sprite: Sprite) -> Fact:
        return fact_on(sprite)

    def _read_out(self, sheet: SceneLayer) -> None:
        if sheet in (SceneLayer.NOTE, SceneLayer.HINT):
            sprites = self._scene.sprites(sheet).values()
            text = one_line(*map(printed_on, sprites)) if sprites and is_heard() else ""
            if text and text != self._notes.get(sheet):
                self._herald.say(text)
            self._notes[sheet] = text
        elif (
            sheet is SceneLayer.BAR and (line := self._scene.sprites(sheet).get(PROMPT)) is not None
        ):
            self._put(printed_on(line))

    def _put(self, prompt: str) -> None:
        self._describe(prompt)
        self._herald.prompt(prompt)

    def _describe(self, prompt: str) -> None:
        if prompt != self._view.accessibleDescription():
            self._view.setAccessibleDescription(prompt)


class GameCommentary(Commentary):
    """Of a running game, whose moves are told as in the log."""

    def __init__(self, view: QWidget, director: Director) -> None:
        super().__init__(view, director.scene)
        self._director, self._line = director, Line("")
        self._introduction = ""
        self._has_welcomed = False
        director.prompter.said.connect(self._hear_bar)
        director.told.connect(self._herald.hear)
        director.retold.connect(self._herald.forget_prompt)

    def welcome(self) -> None:
        if not self._has_welcomed:
            self._has_welcomed = True
            self._herald.say(_("F2 lists your moves, F3 the position, and Ctrl+K all keys."))

    def _hear_bar(self, line: Line) -> None:
        is_new, self._line = line != self._line, line
        director, drag_and_drop = self._director, self._director.drag_and_drop
        if line.refusal:
            if is_new:
                announce(line.text, urgent=True)
        elif drag_and_drop.held != drag_and_drop.choice.selected:  # the decision is still the same
            if is_new:
                self._herald.say(line.text)
        elif drag_and_drop.choice.prompt:
            if (introduction := director.controller.script.introduction()) != self._introduction:
                self._introduction = introduction
                self._herald.say(introduction)
            self._put(one_line(line.lead, line.text))
        elif not (director.match.state.is_over or director.controller.person_to_move):
            mover = director.match.seats[director.match.state.to_move]
            self._describe(_("{name} is to move.").format(name=mover.label))
            self._herald.forget_prompt()

    def _fact_at(self, stop: Stop) -> Fact:
        """An answer that is all icons, or a target with no preview, is named by its move."""
        thing, director, move = stop.thing, self._director, None
        if isinstance(thing, Sprite):
            move = thing.key if isinstance(thing.key, Move) else None
        elif thing.preview is None and isinstance(thing.outcome, Play):
            move = thing.outcome.moves[-1]
        if move is not None:
            game, view = find_game(director.match.state.game), director.controller.view()
            if (words := game.describe_moves(view, director.match.names).get(move)) is not None:
                return Fact(words.text, words.detail)
        return super()._fact_at(stop)

    def _fact_of(self, sprite: Sprite) -> Fact:
        reading = self._director.presenter.reading(self._director.controller.view())
        return reading.piece(sprite.key) or super()._fact_of(sprite)

    def _read_out(self, sheet: SceneLayer) -> None:
        """Read out, the score pad would be a jumble of figures. The position has it in words."""
        is_pad = sheet is SceneLayer.NOTE and self._director.match.state.is_over
        if sheet is not SceneLayer.BAR and not is_pad:
            super()._read_out(sheet)
