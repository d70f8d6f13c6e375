"""Opens a review or a timeline over whatever page is open."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.ui.opening import Opening

if TYPE_CHECKING:  # neither the shelf nor a table waits for them
    from boardgames.bots.review import Review
    from boardgames.core.match import Match
    from boardgames.ui.app.main_window import MainWindow
    from boardgames.ui.pages.review import ReviewPage
    from boardgames.ui.pages.timeline import TimelinePage


class Reviewing:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._reviews: list[ReviewPage] = []
        self._timelines: list[TimelinePage] = []
        """From the lowest up. One may lie beneath the score book, and another on it."""
        window.preferences.changed.connect(self._set_speed)

    @property
    def view(self) -> ReviewPage | None:
        return self._reviews[-1] if self._reviews else None

    @property
    def timeline(self) -> TimelinePage | None:
        return self._timelines[-1] if self._timelines else None

    def open(self, path: Path | None) -> None:
        from boardgames.bots.review import Review
        from boardgames.lessons.progress import dictated_moves

        if (opening := self._read(path)).match is not None:
            self._count_as_hint(opening)
            self._lay_review(opening, Review(opening.match, dictated_moves(opening.match)))

    def _lay_review(self, opening: Opening, review: Review) -> None:
        """Laid again, it keeps what it has found."""
        from boardgames.ui.pages.review import ReviewPage, ReviewState

        window, view = self._window, ReviewPage(ReviewState(review))
        window.overlays.close(above=window.score_keeping.page)
        self._reviews.append(view)
        view.left.connect(window.overlays.go_back)
        view.branched.connect(self._play_on)
        view.timeline_wanted.connect(partial(self._lay_timeline, opening))
        again = partial(self._lay_review, opening, review)
        window.overlays.lay(view, partial(self._put_away, view), again=again)
        if opening.warning:
            window.notice.warn(opening.warning)

    def open_timeline(self, path: Path | None) -> None:
        """The file is only read."""
        if (opening := self._read(path)).match is not None:
            self._window.overlays.close(above=self._window.score_keeping.page)
            self._lay_timeline(opening)

    def _read(self, path: Path | None) -> Opening:
        """A save, or else the game on the table. Without a match, if there is none to show."""
        if path is None:
            return Opening(table.match if (table := self._window.table) else None)
        try:
            return Opening.of_file(path)
        except BadInput as error:
            self._window.notice.warn(str(error))
            return Opening()

    def _lay_timeline(
        self, opening: Opening, moves: int | None = None, seat: int | None = None
    ) -> None:
        from boardgames.ui.pages.timeline import TimelinePage, TimelineState

        assert opening.match is not None
        window, state = self._window, TimelineState(opening.match, not opening.intact, moves, seat)
        page = TimelinePage(state, window.preferences.settings.speed)
        self._timelines.append(page)
        replay = page.replay

        def again() -> None:
            self._lay_timeline(opening, replay.move_number, replay.host)

        page.left.connect(window.overlays.go_back)
        page.branched.connect(self._play_on)
        window.overlays.lay(page, partial(self._put_timeline_away, page), again=again)

    def _play_on(self, branch: Match) -> None:
        window = self._window
        window.play_on(branch)
        if window.table is not None and window.table.match is branch:
            window.notice.confirm(_("This is a new game. The one that it comes from is unchanged."))

    def _set_speed(self) -> None:
        for page in self._timelines:
            page.replay.animator.speed = self._window.preferences.settings.speed

    def _put_timeline_away(self, page: TimelinePage) -> None:
        self._timelines.remove(page)
        page.replay.stop()
        page.view.scene.put_away(keep_large_art=self._has_another_scene())

    def _count_as_hint(self, opening: Opening) -> None:
        """A review shows better plans, which helps in a game that is still running."""
        from boardgames.storage.autosave import mark_as_hinted

        match, table = opening.match, self._window.table
        if match is None or match.state.is_over or match.hinted or not match.history:
            return
        if opening.source is not None:
            mark_as_hinted(match, opening.source)
        elif table is not None:
            table.session.mark_hinted()

    def _put_away(self, view: ReviewPage) -> None:
        """Its worker ends with it."""
        self._reviews.remove(view)
        view.close()
        view.scene.put_away(keep_large_art=self._has_another_scene())

    def _has_another_scene(self) -> bool:
        return self._window.table is not None or bool(self._reviews or self._timelines)
