"""The best plan for the person to move. The worker finds it, and nothing here plays it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject

from boardgames.core.i18n import _
from boardgames.ui.table.scene import SceneLayer

if TYPE_CHECKING:
    from boardgames.core.descriptions import Advice
    from boardgames.ui.table.presenter import Presenter
    from boardgames.ui.table.scene import TableScene
    from boardgames.ui.table.session import GameSession


class Hint(QObject):
    """What words and draws a hint is loaded for the first one, so a table opens no later."""

    def __init__(
        self,
        controller: GameSession,
        presenter: Presenter[Any],
        scene: TableScene,
    ) -> None:
        self._controller, self._presenter, self._scene = controller, presenter, scene
        super().__init__(scene)
        controller.hint_found.connect(self._hear)
        controller.hint_failed.connect(self._fail)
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
        if self._controller.has_bots:
            self._say(_("Thinking…"))
            self._controller.find_hint()

    def hide(self) -> bool:
        """Even while it is being sought. False if there was none."""
        was_up = bool(self._scene.sprites(SceneLayer.HINT))
        self._controller.cancel_hint()
        self.advice = None
        self._scene.show(SceneLayer.HINT, [])
        self._scene.show(SceneLayer.ARROWS, [])
        return was_up

    def redraw(self) -> None:
        """After the things that it points at may have changed."""
        if self.advice is not None:
            from boardgames.ui.table.advice import show_advice

            show_advice(self._scene, self._presenter, _("Hint"), self.advice)

    def _hear(self, advice: Advice) -> None:
        self.advice = advice
        self.redraw()

    def _fail(self) -> None:
        self._say(_("The computer ran into a fault, and found no hint."))

    def _say(self, text: str) -> None:
        from boardgames.ui.table.advice import slip

        self._scene.show(SceneLayer.HINT, [slip(text, self._presenter.bar_area)])
