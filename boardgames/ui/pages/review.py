"""The review's page, which shows an overview or any one decision, and the work behind it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QCloseEvent

from boardgames.bots.coach import judge
from boardgames.bots.review import LEAST_COST, Job, Mistake, Review
from boardgames.core.hints import Suggestion, explain
from boardgames.core.i18n import _, ngettext
from boardgames.core.match import Match
from boardgames.core.scenario import Kind
from boardgames.core.seats import verdict
from boardgames.storage.autosave import is_autosave, mark_as_hinted, running_copies
from boardgames.storage.save_index import Summary
from boardgames.ui.games import PRESENTERS
from boardgames.ui.pages.replay import show_position
from boardgames.ui.pages.review_overview import (
    BAR,
    Charts,
    advice_on,
    cost_sentence,
    decision_cards,
    decisions_panel,
    person_tabs,
    progress_bar,
)
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.advice import show_advice
from boardgames.ui.table.advice_note import PlayedInstead, short_note
from boardgames.ui.table.bot_runner import BotRunner
from boardgames.ui.table.camera import bar_headroom
from boardgames.ui.table.choice import Button, Call, Choice, Gesture, Outcome
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.presenter import Heading
from boardgames.ui.table.prompt_bar import Line, bar_in_one_row, prompt_bar
from boardgames.ui.table.scene import SceneLayer, TableScene
from boardgames.ui.table.screen_reader import SceneReader
from boardgames.ui.table.session import GameSession
from boardgames.ui.table.sprite import Key, Sprite
from boardgames.ui.table.view import TableView

_MAX_FAILURES = 3  # After so many failures in a row, the worker is at fault and not the job.


class ReviewStatus(Enum):
    WORKING = auto()
    DONE = auto()
    INCOMPLETE = auto()
    CANCELLED = auto()
    FAILED = auto()


class ReviewRunner(QObject):
    """Runs a review's jobs one after the other, in a worker process of its own."""

    advanced = Signal()
    ended = Signal()

    def __init__(self, review: Review, parent: QObject) -> None:
        super().__init__(parent)
        self.status = ReviewStatus.WORKING
        self.skipped = 0
        """The number of decisions that could not be judged."""
        self._review, self._failures = review, 0
        self._bots = BotRunner(self)

    def start(self) -> None:
        if self._review.is_done:
            self._end(ReviewStatus.DONE)
            return
        job = self._review.next_job()
        self._bots.run(job.work, partial(self._succeed, job), partial(self._fail, job))

    def cancel(self) -> None:
        """Stop the work, and keep what it has found."""
        if self.status is ReviewStatus.WORKING:
            self._end(ReviewStatus.CANCELLED)

    def close(self) -> None:
        self._bots.close()

    def _succeed(self, job: Job, found: object) -> None:
        self._failures = 0
        self._accept(job, found)

    def _accept(self, job: Job, found: object) -> None:
        job.take(found)
        if self._review.is_done:
            self._end(ReviewStatus.INCOMPLETE if self.skipped else ReviewStatus.DONE)
        else:
            self.start()
            self.advanced.emit()

    def _fail(self, job: Job) -> None:
        """Skip the job. The first jobs work out the chances, and do not count as decisions."""
        self._failures += 1
        if self._failures < _MAX_FAILURES:
            self.skipped += self._review.has_standings
            self._accept(job, None)
        else:
            self._end(ReviewStatus.FAILED)

    def _end(self, status: ReviewStatus) -> None:
        self.close()
        self.status = status
        self.ended.emit()


@dataclass
class ReviewState:
    """What the review keeps when its page is rebuilt for another language or scale."""

    review: Review
    seat: int | None = None
    """The seat whose decisions are listed. By default it is the first person's."""
    shows_secrets: bool = False
    """True once the player has asked to see decisions that show a secret hand."""


class ReviewController(QObject):
    """Puts the overview or a decision on the scene, and carries out the clicks there."""

    left = Signal()
    branched = Signal(Match)
    puzzle_wanted = Signal(object)
    """The player wants to try the `Scenario` of a missed win."""
    timeline_wanted = Signal(object, object)
    """This carries a move number and a seat. Either is None if the timeline may choose it."""
    switched = Signal()
    """The page has switched between the overview and the table."""

    def __init__(self, state: ReviewState, scene: TableScene) -> None:
        super().__init__(scene)
        self._state, review = state, state.review
        self.review, self.runner = review, ReviewRunner(review, self)
        self.drag_and_drop = DragAndDrop(scene)
        self._scene, self._match = scene, review.match
        self._presenter = PRESENTERS[review.game.id](review.match.seats)
        if state.seat is None:
            state.seat = next(iter(review.people), None)
        self._has_charts = False
        self._decision: int | None = None
        """The number of moves before the decision on the table, or None for the overview."""
        self.judge = BotRunner(self)
        """It answers the question about one move, while the runner may go on with all."""
        self.drag_and_drop.chosen.connect(self._perform)
        self.runner.advanced.connect(self._show_progress)
        self.runner.ended.connect(self._show_results)

    def start(self) -> None:
        self._show_overview()
        self.runner.start()

    def request_timeline(self) -> None:
        """Ask for the timeline, at the decision that is on the table if there is one."""
        self.timeline_wanted.emit(self._decision, self._state.seat)

    def open_to_questions(self) -> frozenset[int]:
        """Return the number of moves before each decision that may be asked about now."""
        review = self.review
        if _has_secrets(review) and not self._state.shows_secrets:
            return frozenset()
        return frozenset(n for seat in review.people for n in review.decisions(seat))

    def ask_about(self, moves: int) -> None:
        """Show any decision on the table, and have it compared with the best plan."""
        self._state.seat = self._match.history[moves].seat
        decisions = self.review.decisions(self._state.seat)
        n, count = decisions.index(moves), len(decisions)
        buttons = [
            Button(_("Previous"), Call(partial(self.ask_about, decisions[n - 1]))),
            Button(_("Next"), Call(partial(self.ask_about, decisions[(n + 1) % count]))),
        ]
        place = _("Decision {n} of {count}.").format(n=n + 1, count=count)
        self._show_table(moves, place, buttons if count > 1 else [])
        self._show_remark(_("Thinking…"))
        self._have_judged(
            moves,
            partial(self._show_remark, _("Because of an error, this move could not be judged.")),
        )

    def back_out(self) -> None:
        if self._decision is not None:
            self._show_overview()
        else:
            self.left.emit()

    def clear_notes(self, pressed: Collection[Key] = ()) -> None:
        """Do nothing, because the review has no notes that the player can close."""

    def skip(self) -> bool:
        return False

    def _perform(self, outcome: Outcome) -> None:
        assert isinstance(outcome, Call)
        outcome.action()

    def _show_results(self) -> None:
        if self._decision is None:
            self._show_overview()

    def _show_progress(self) -> None:
        """Update the progress bar. Offering the buttons anew would cancel a click on one."""
        if self._decision is not None:
            return
        if self.runner.status is ReviewStatus.WORKING:
            self._scene.show(SceneLayer.EXHIBIT, [progress_bar(self.review.progress)])
        if self._has_charts != self.review.has_standings:
            self._show_panels()

    def _show_panels(self) -> None:
        self._has_charts = self.review.has_standings
        remark = why_no_decisions(self.review, self.runner.status, self._state.seat)
        if self._hides_decisions():
            remark = secrets_warning(self.review)
        charts = Charts(self.review).sprites()
        self._scene.show(SceneLayer.TABLE, [*charts, decisions_panel(remark)])

    def _show_overview(self) -> None:
        review, seat = self.review, self._state.seat
        self._switch_to(None)
        self._show_panels()
        self._show_progress()
        clicks: list[tuple[Sprite, Call]] = []
        status = status_text(review, self.runner.status, self.runner.skipped)
        buttons = [self._timeline_button(), Button(_("Back"), Call(self.left.emit))]
        if seat is not None and (first := self.open_to_questions() & {*review.decisions(seat)}):
            buttons.insert(0, Button(_("Every move"), Call(partial(self.ask_about, min(first)))))
        if self.runner.status is ReviewStatus.WORKING:
            buttons.insert(0, Button(_("Cancel"), Call(self.runner.cancel)))
        elif self._hides_decisions():
            reveal = Button(_("Show my decisions"), Call(self._reveal_secrets), primary=True)
            buttons.insert(0, reveal)
        elif seat is not None:
            if (missed := review.missed_wins.get(seat)) is not None:
                wanted = Call(partial(self.puzzle_wanted.emit, missed.puzzle))
                buttons.insert(0, Button(_("Try it as a puzzle"), wanted, primary=True))
                status = _("{name} could have won in round {n}.").format(
                    name=review.person_at(seat).label, n=self._match.position(missed.moves).round
                )
            tabs = person_tabs(review, seat)
            clicks += [(tab, Call(partial(self._choose_seat, n))) for n, tab in tabs.items()]
            mistakes = self._mistakes()
            cards = decision_cards(review, mistakes, below_tabs=bool(tabs))
            for sprites in (cards, Charts(review).pins(mistakes)):
                clicks += [
                    (s, Call(partial(self._show_decision, n))) for n, s in enumerate(sprites)
                ]
        gestures = tuple(Gesture(sprite.key, None, call, quiet=True) for sprite, call in clicks)
        props = tuple(sprite for sprite, _call in clicks)
        self.drag_and_drop.offer(Choice("", gestures, props=props))
        self._show_bar(BAR, Heading(_("Review"), review.game.title), Line(status), buttons)

    def _show_decision(self, number: int) -> None:
        """Show one of the biggest mistakes. The comparison of the two plans follows."""
        mistakes = self._mistakes()
        mistake, buttons = mistakes[number], [self._timeline_button()]
        if len(mistakes) > 1:
            following = partial(self._show_decision, (number + 1) % len(mistakes))
            buttons.insert(0, Button(_("Next"), Call(following)))
        place = _("Mistake {n} of {count}.").format(n=number + 1, count=len(mistakes))
        self._show_table(mistake.moves, place, buttons)
        better, played = advice_on(self.review, mistake)
        played_instead = PlayedInstead(played, cost_sentence(mistake))
        show_advice(self._scene, self._presenter, _("Better"), better, played_instead)
        self._have_judged(mistake.moves, lambda: None)

    def _show_table(self, moves: int, place: str, buttons: Sequence[Button]) -> None:
        presenter, state = self._presenter, self._match.history[moves].before
        seat, seats = state.to_move, self._match.seats_at(moves)
        presenter.set_seats(seats)
        self._switch_to(moves)
        show_position(self._scene, self.drag_and_drop, presenter, state, seat, seat)
        play_on = Button(_("Play on from here"), Call(partial(self._play_on, moves)), primary=True)
        buttons = [Button(_("Overview"), Call(self._show_overview)), *buttons, play_on]
        line = Line(place, seats[seat].colour, _("{name}:").format(name=seats[seat].label))
        self._show_bar(presenter.bar_area, presenter.heading(state.view(seat)), line, buttons)

    def _have_judged(self, moves: int, on_failure: Callable[[], None]) -> None:
        played = self._match.history[moves]
        job = partial(judge, played.before.view(played.seat), played.move)
        self.judge.run(job, partial(self._show_judgement, moves), on_failure)

    def _show_judgement(self, moves: int, found: tuple[Suggestion, float | None]) -> None:
        (suggestion, cost), review = found, self.review
        game, names, action = review.game, self._match.names, review.action_at(moves)
        advice, title, played_instead = explain(game, suggestion, names), _("Well played"), None
        if cost is not None:
            title, remark = _("About as good"), _("It cost less than a point.")
            if cost >= LEAST_COST:
                title = _("Better")
                remark = cost_sentence(Mistake(moves, action, suggestion.plan, cost))
            played_instead = PlayedInstead(game.advise(action, names), remark)
        show_advice(self._scene, self._presenter, title, advice, played_instead)

    def _show_remark(self, text: str) -> None:
        self._scene.show(SceneLayer.HINT, [short_note(text, self._presenter.bar_area)])

    def _timeline_button(self) -> Button:
        return Button(_("Timeline"), Call(self.request_timeline))

    def _switch_to(self, decision: int | None) -> None:
        """Clear the other view. Only the table shrinks to make room for an enlarged bar."""
        self._decision = decision
        self.judge.cancel()
        headroom = 1 if decision is None else bar_headroom()
        self._scene.camera = replace(self._scene.camera, headroom=headroom)
        for leftover in (SceneLayer.HINT, SceneLayer.ARROWS, SceneLayer.EXHIBIT):
            self._scene.show(leftover, [])
        self.switched.emit()

    def _show_bar(
        self, area: QRectF, heading: Heading, line: Line, buttons: Sequence[Button]
    ) -> None:
        bar = bar_in_one_row if self._decision is None else prompt_bar
        sprites, self.drag_and_drop.controls = bar(area, heading, line, buttons, None)
        self._scene.show(SceneLayer.BAR, sprites)

    def _mistakes(self) -> list[Mistake]:
        if self._state.seat is None or self.runner.status is ReviewStatus.WORKING:
            return []
        return self.review.costliest(self._state.seat)

    def _hides_decisions(self) -> bool:
        review, seat = self.review, self._state.seat
        is_secret = _has_secrets(review) and not self._state.shows_secrets
        is_ready = self.runner.status is not ReviewStatus.WORKING
        return is_secret and is_ready and seat is not None and review.has_decided(seat)

    def _choose_seat(self, seat: int) -> None:
        self._state.seat = seat
        self._show_overview()

    def _reveal_secrets(self) -> None:
        self._state.shows_secrets = True
        self._show_overview()

    def _play_on(self, moves: int) -> None:
        self.branched.emit(self.review.play_on(moves))


class ReviewPage(TableView):
    left = Signal()

    def __init__(self, state: ReviewState, renderer: Renderer) -> None:
        scene = TableScene(renderer)
        controller = ReviewController(state, scene)
        super().__init__(scene, controller, BAR.top())
        self.controller = controller
        SceneReader(self)
        self.setAccessibleName(_("The review"))
        controller.left.connect(self.left)
        controller.switched.connect(self.fit)
        controller.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.runner.close()
        self.controller.judge.close()
        self.scene.close(keep_large_art=True)


def status_text(review: Review, status: ReviewStatus, skipped: int) -> str:
    """Return the sentence for the bar below the overview."""
    match = review.match
    if status is ReviewStatus.CANCELLED:
        return _("The review was cancelled. These are its results so far.")
    if status is ReviewStatus.FAILED:
        return _("An error stopped the review. These are its results so far.")
    if status is ReviewStatus.INCOMPLETE:
        return ngettext(
            "Because of an error, {n} decision was not reviewed.",
            "Because of an error, {n} decisions were not reviewed.",
            skipped,
        ).format(n=skipped)
    if match.state.is_over or match.resigned is not None:
        result = _("{verdict}.").format(
            verdict=verdict(match.seats, match.state.winners, match.resigned)
        )
    else:
        result = _("The game is in round {n}.").format(n=match.state.round)
    return " ".join(
        (result, _("Each decision is judged by what the player could know at the time."))
    )


def why_no_decisions(review: Review, status: ReviewStatus, seat: int | None) -> str:
    """Say why no decisions are listed for the seat, or nothing if some are or may yet be."""
    match = review.match
    if status is ReviewStatus.WORKING or (seat is not None and review.costliest(seat)):
        return ""
    if not match.history:
        return _("This game has no moves to review yet.")
    if not (match.people or review.people):
        return _("Only computers play in this game, so no decision is judged.")
    if seat is None:
        return _(
            "A review reveals hand cards. Until the game is over, you can review your decisions "
            "only on your own turn."
        )
    if not review.has_decided(seat):
        sentence = _("{name} has had no choice to make.")
    elif status is ReviewStatus.DONE:
        sentence = _("Well played: the review found no mistake by {name}.")
    elif status is ReviewStatus.INCOMPLETE:
        sentence = _("In the decisions that could be reviewed, {name} made no mistake.")
    else:
        sentence = _("Up to that point, the review had found no mistake by {name}.")
    return sentence.format(name=review.person_at(seat).label)


def _has_secrets(review: Review) -> bool:
    """True if several people share the screen and the game is not over."""
    match = review.match
    return not match.is_over and len(match.people) > 1 and not match.open_hands


def secrets_warning(review: Review) -> str:
    return _(
        "The decisions of {name} show cards that may still be secret. Open them only when nobody "
        "else is looking. The others can review theirs on their own turn."
    ).format(name=review.match.seats[review.people[0]].label)


def count_as_hint(
    copy: Match, source: Path | None, session: GameSession | None, *, is_review: bool
) -> None:
    """Mark a running game if a review or a timeline of `copy` gives its players an advantage.

    A review shows better plans. A copy that has gone further shows cards that are still hidden.
    Without a `source` file, the copy is the game of the session itself.
    """
    gives_advice = is_review and bool(copy.history) and (not copy.is_over or _is_unsolved(copy))
    if source is None:
        if session is not None and gives_advice:
            session.mark_hinted()
        return
    running = list(running_copies(copy).values())
    if session is not None and _is_running_copy(session.match, copy):
        running.append(session.match)
    # An unfinished autosave is the running game itself, so it gives nothing away.
    moves = 0 if is_autosave(source) else len(copy.history)
    if gives_advice or any(copy.is_over or moves > len(r.history) for r in running):
        if session is not None and session.match in running:
            session.mark_hinted()
            session.flush()
        mark_as_hinted(copy)
        copy.hinted = True  # A game that is played on from here inherits the mark.


def _is_unsolved(match: Match) -> bool:
    """Return whether this is a failed attempt at a puzzle, whose review shows the answer."""
    attempt = Summary.of(match).scenario
    return attempt is not None and attempt.kind is Kind.PUZZLE and not attempt.is_solved


def _is_running_copy(match: Match, other: Match) -> bool:
    return not match.is_over and Summary.of(match).key == Summary.of(other).key
