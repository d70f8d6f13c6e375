"""A player who takes a lesson."""

from PySide6.QtCore import Qt

from boardgames.scenarios.lessons import Due
from boardgames.ui.pages.lesson_card import CARD, CardButton
from boardgames.ui.table.prompt_bar import Answer
from boardgames.ui.table.scene import SceneLayer
from tests.lessons.following import lesson_at
from tests.ui.player import Player
from tools.rig import clock


class Learner(Player):
    def begin(self, game, step=1):
        self.window.begin(lesson_at(game, step))
        self.finish_animations()
        return self

    @property
    def card_text(self):
        return self.window.table.lesson.card_text

    @property
    def reached(self):
        return self.controller.session.script.reached

    @property
    def is_finished(self):
        return self.reached.due is Due.NOTHING

    @property
    def card(self):
        return self.sprites(SceneLayer.LESSON)[CARD]

    def click_on_card(self, label):
        self.click(CardButton(label))

    def confirm_by_keys(self, key):
        """Tab to a sprite, or to a button by its label, and press Enter."""
        wanted = Answer(key) if isinstance(key, str) and key not in self.sprites() else key
        self._tab_until(lambda: self.view.keyboard.ringed == wanted)
        self.press(Qt.Key.Key_Return)

    def play_scripted_move(self):
        """Let a rival make its scripted move."""
        clock.ring_timers(self.controller.session, 0)

    def watch(self):
        """Let the rivals move and the countdowns run out, until the next task is due."""
        for _move in range(40):
            if self.reached.due is not Due.AUTOMATIC_MOVES:
                return
            self.play_scripted_move()
            self.finish_animations()
            self.controller.countdown.finish()
            self.finish_animations()
        raise AssertionError("the lesson does not go on")

    def do_step(self, by=None):
        step = self.reached.step
        while self.reached.step == step and self.reached.due is Due.TASK:
            self.make(self.reached.moves[0], by)
        self.watch()
