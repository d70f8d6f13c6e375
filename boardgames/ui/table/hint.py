"""The best plan for the person to move. The worker finds it, and nothing here plays it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from boardgames.core.i18n import _
from boardgames.games import find_game
from boardgames.ui.table.scene import SceneLayer

if TYPE_CHECKING:
    from boardgames.core.descriptions import Advice
    from boardgames.core.evaluation import Plan
    from boardgames.ui.table.bot_runner import BotRunner
    from boardgames.ui.table.presenter import Presenter
    from boardgames.ui.table.scene import TableScene
    from boardgames.ui.table.session import GameSession


class Hint:
    """What words and draws a hint is loaded for the first one, so a table opens no later."""

    def __init__(
        self,
        controller: GameSession,
        presenter: Presenter[Any],
        scene: TableScene,
        computer: BotRunner | None,
    ) -> None:
        self._controller, self._presenter, self._scene = controller, presenter, scene
        self._computer = computer
        self._is_thinking = False
        self.advice: Advice | None = None

    def why_not(self) -> str | None:
        controller = self._controller
        if controller.match.state.is_over:
            return _("The game is over.")
        if not controller.person_to_move:
            return _("A hint is for your own turn.")
        if controller.viewer is None:
            return _("A hint gives your cards away, so open the curtain first.")
        return controller.script.why_no_hint()

    def ask(self) -> None:
        from boardgames.bots.bot import suggest

        if self._computer is not None:
            self._is_thinking = True
            self._say(_("Thinking…"))
            job = partial(suggest, self._controller.view())
            self._computer.consult(job, self._hear, self._fail)

    def hide(self) -> bool:
        """Even while it is being sought. False if there was none."""
        was_up = bool(self._scene.sprites(SceneLayer.HINT))
        if self._is_thinking and self._computer is not None:
            self._computer.forget()
        self._is_thinking, self.advice = False, None
        self._scene.show(SceneLayer.HINT, [])
        self._scene.show(SceneLayer.ARROWS, [])
        return was_up

    def redraw(self) -> None:
        """After the things that it points at may have changed."""
        if self.advice is not None:
            from boardgames.ui.table.advice import show_advice

            show_advice(self._scene, self._presenter, _("Hint"), self.advice)

    def _hear(self, plan: Plan) -> None:
        match = self._controller.match
        self._is_thinking = False
        self.advice = find_game(match.state.game).advise(plan.steps, match.names)
        match.hinted = True
        self._controller.marked.emit()
        self.redraw()

    def _fail(self) -> None:
        self._is_thinking = False
        self._say(_("The computer ran into a fault, and found no hint."))

    def _say(self, text: str) -> None:
        from boardgames.ui.table.advice import slip

        self._scene.show(SceneLayer.HINT, [slip(text, self._presenter.bar_area)])
