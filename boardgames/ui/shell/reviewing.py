"""Opens a review over whatever page is open."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import BadInput
from boardgames.ui.opening import Opening

if TYPE_CHECKING:  # neither the shelf nor a table waits for the review
    from boardgames.ui.review.view import ReviewView
    from boardgames.ui.shell.window import MainWindow


class Reviewing:
    def __init__(self, window: MainWindow) -> None:
        self.view: ReviewView | None = None
        self._window = window

    def open(self, path: Path | None) -> None:
        from boardgames.ui.review.view import ReviewView

        window, table = self._window, self._window.table
        opening = Opening(table.match if table else None)
        try:
            opening = opening if path is None else Opening.of_file(path)
        except BadInput as error:
            window.notice.warn(str(error))
            return
        if opening.match is None:
            return
        self._count_as_hint(opening)
        view = ReviewView(opening.match)
        window.overlays.close()
        self.view = view
        view.guide.left.connect(window.overlays.go_back)
        view.guide.branched.connect(window.play_on)
        window.overlays.lay(view, partial(self._put_away, view), again=partial(self.open, path))
        view.guide.start()
        if opening.warning:
            window.notice.warn(opening.warning)

    def _count_as_hint(self, opening: Opening) -> None:
        """A review shows better plans, which helps in a game that is still running."""
        from boardgames.storage.autosave import mark_as_hinted

        match, table = opening.match, self._window.table
        if match is None or match.state.is_over or match.hinted or not match.history:
            return
        if opening.source is not None:
            mark_as_hinted(match, opening.source)
        elif table is not None:
            match.hinted = True
            table.director.controller.marked.emit()

    def _put_away(self, view: ReviewView) -> None:
        """Its worker ends with it."""
        self.view = None
        view.guide.reviewer.close()
        if self._window.table is None:  # or its table still shows the same large art
            view.stage.put_away()
