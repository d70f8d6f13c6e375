"""Leads through a review: from the overview to a decision on the table, and back."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from boardgames.bots.review import Lapse, Review
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages import review_charts, review_text
from boardgames.ui.pages.review_charts import Charts
from boardgames.ui.pages.review_decisions import lapse_cards, person_tabs, progress, sheet
from boardgames.ui.pages.review_runner import Reviewer, Status
from boardgames.ui.table.advice import Regret, show_advice
from boardgames.ui.table.camera import bar_headroom
from boardgames.ui.table.choice import Button, Call, Choice, Gesture, Outcome
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.past import show_position
from boardgames.ui.table.presenter import Heading
from boardgames.ui.table.prompt_bar import Line, bar_in_one_row, prompt_bar
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.sprite import Sprite
from boardgames.ui.table.view import TableView


class Guide(QObject):
    left = Signal()
    branched = Signal(Match)
    timeline_wanted = Signal(object, object)
    """After how many moves, and from which seat. None leaves that to the timeline."""
    turned = Signal()
    """From the overview to the table, or the other way."""

    def __init__(self, review: Review, scene: TableScene) -> None:
        super().__init__(scene)
        self.review, self.reviewer = review, Reviewer(review, self)
        self.drag_and_drop = DragAndDrop(scene)
        self._scene, self._match = scene, review.match
        self._presenter = PRESENTERS[review.game.id](review.match.seats)
        self._seat = next(iter(review.people), None)
        self._is_veiled = review_text.keeps_secrets(review)
        self._is_at_table = self._has_charts = False
        self._moves_shown: int | None = None
        self.drag_and_drop.chosen.connect(self._perform)
        self.reviewer.advanced.connect(self._show_progress)
        self.reviewer.ended.connect(self._show_overview)

    def start(self) -> None:
        self._show_overview()
        self.reviewer.start()

    def ask_for_timeline(self) -> None:
        """At the decision that is on the table, if one is."""
        self.timeline_wanted.emit(self._moves_shown if self._is_at_table else None, self._seat)

    def back_out(self) -> None:
        if self._is_at_table:
            self._show_overview()
        else:
            self.left.emit()

    def clear_notes(self, pressed: QPointF | None = None) -> None:
        """No note of a review is there to be closed."""

    def skip(self) -> bool:
        return False

    def _perform(self, outcome: Outcome) -> None:
        assert isinstance(outcome, Call)
        outcome.action()

    def _show_progress(self) -> None:
        """It offers nothing anew, which would let go of a button that is being pressed."""
        if self.reviewer.status is Status.WORKING:
            self._scene.show(SceneLayer.EXHIBIT, [progress(self.review.progress)])
        if self._has_charts != self.review.has_course:
            self._show_sheets()

    def _show_sheets(self) -> None:
        self._has_charts = self.review.has_course
        remark = review_text.in_place_of_decisions(self.review, self.reviewer.status, self._seat)
        if self._is_veiled and self._lapses():
            remark = review_text.veiled(self.review)
        charts = Charts(self.review).sprites()
        self._scene.show(SceneLayer.TABLE, [*charts, sheet(remark)])

    def _show_overview(self) -> None:
        review, seat, is_working = self.review, self._seat, self.reviewer.status is Status.WORKING
        self._turn(to_table=False)
        self._show_sheets()
        self._show_progress()
        clicks: list[tuple[Sprite, Call]] = []
        buttons = [self._to_timeline(), Button(_("Back"), Call(self.left.emit))]
        if is_working:
            buttons.insert(0, Button(_("Cancel"), Call(self.reviewer.cancel)))
        elif self._is_veiled and self._lapses():
            buttons.insert(0, Button(_("Show my decisions"), Call(self._unveil), primary=True))
        elif seat is not None:
            tabs = person_tabs(review, seat)
            clicks += [(tab, Call(partial(self._choose, n))) for n, tab in tabs.items()]
            lapses = self._lapses()
            cards = lapse_cards(review, lapses, below_tabs=bool(tabs))
            for sprites in (cards, Charts(review).pins(lapses)):
                clicks += [(s, Call(partial(self._show_lapse, n))) for n, s in enumerate(sprites)]
        gestures = tuple(Gesture(sprite.key, None, call, quiet=True) for sprite, call in clicks)
        self.drag_and_drop.offer(
            Choice("", gestures, props=tuple(sprite for sprite, _call in clicks))
        )
        line = Line(review_text.summary(review, self.reviewer.status, self.reviewer.skipped))
        self._show_bar(review_charts.BAR, Heading(_("Review"), review.game.title), line, buttons)

    def _show_lapse(self, number: int) -> None:
        presenter, lapses = self._presenter, self._lapses()
        lapse = lapses[number]
        seat = lapse.played[0].seat
        state, player = lapse.played[0].before, self._match.seats[seat]
        self._moves_shown = lapse.moves
        self._turn(to_table=True)
        show_position(self._scene, self.drag_and_drop, presenter, state, seat, seat)
        buttons = [
            Button(_("Overview"), Call(self._show_overview)),
            self._to_timeline(),
            Button(_("Play on from here"), Call(partial(self._play_on, lapse)), primary=True),
        ]
        if len(lapses) > 1:
            following = partial(self._show_lapse, (number + 1) % len(lapses))
            buttons.insert(1, Button(_("Next"), Call(following)))
        place = _("Costly decision {n} of {count}.").format(n=number + 1, count=len(lapses))
        line = Line(place, player.colour, _("{name}:").format(name=player.label))
        self._show_bar(presenter.bar_area, presenter.heading(state.view(seat)), line, buttons)
        better, played = review_text.advice_on(self.review, lapse)
        regret = Regret(played, review_text.cost_sentence(lapse))
        show_advice(self._scene, presenter, _("Better"), better, regret)

    def _to_timeline(self) -> Button:
        return Button(_("Timeline"), Call(self.ask_for_timeline))

    def _turn(self, *, to_table: bool) -> None:
        """The charts cannot be zoomed, so they do not shrink for an enlarged bar."""
        self._is_at_table = to_table
        self._scene.camera = replace(self._scene.camera, headroom=bar_headroom() if to_table else 1)
        for leftover in (SceneLayer.HINT, SceneLayer.ARROWS, SceneLayer.EXHIBIT):
            self._scene.show(leftover, [])
        self.turned.emit()

    def _show_bar(
        self, area: QRectF, heading: Heading, line: Line, buttons: Sequence[Button]
    ) -> None:
        bar = prompt_bar if self._is_at_table else bar_in_one_row
        sprites, self.drag_and_drop.controls = bar(area, heading, line, buttons, None)
        self._scene.show(SceneLayer.BAR, sprites)

    def _lapses(self) -> list[Lapse]:
        if self._seat is None or self.reviewer.status is Status.WORKING:
            return []
        return self.review.costliest(self._seat)

    def _choose(self, seat: int) -> None:
        self._seat = seat
        self._show_overview()

    def _unveil(self) -> None:
        self._is_veiled = False
        self._show_overview()

    def _play_on(self, lapse: Lapse) -> None:
        self.branched.emit(self.review.play_on(lapse))


class ReviewView(TableView):
    def __init__(self, review: Review) -> None:
        super().__init__(None)
        self.guide = Guide(review, self.scene)
        self.serve(self.guide, review_charts.BAR.top())
        self.guide.turned.connect(self.fit)
        QShortcut(QKeySequence("Ctrl+T"), self).activated.connect(self.guide.ask_for_timeline)
        self.setAccessibleName(_("The review"))
