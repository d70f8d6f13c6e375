"""A scenario on the table: its briefing, how its goals stand, and its result."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap

from PySide6.QtCore import QObject, QRectF, Signal

from boardgames.core.descriptions import one_line
from boardgames.core.i18n import _
from boardgames.core.scenario import Kind
from boardgames.scenarios import wording
from boardgames.scenarios.answers import idea_of
from boardgames.scenarios.judging import Status, judge, status_of
from boardgames.ui.render import palette
from boardgames.ui.render.picture import FLAT, picture
from boardgames.ui.table.animation import Tween
from boardgames.ui.table.choice import Button, Call, Choice, Command, Gesture
from boardgames.ui.table.common_art import HEAD, banner
from boardgames.ui.table.controller import TableController
from boardgames.ui.table.final_score import VERDICT, FinalScore, WinnerAnimation, final_tally
from boardgames.ui.table.scenario_art import WIDTH, Card, star
from boardgames.ui.table.scene import SceneLayer
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.table.sprite import spoken

_CROWNING_TIME = 4.5
"""The time for which the result settles, as a multiple of the time that a piece travels."""
_STAR, _STAR_PITCH = 52, 128


class ScenarioTable(QObject):
    """Follows a match's scenario. Whoever offers that kind of scenario may set its hooks."""

    changed = Signal()
    """The `verdict` or the buttons beside the goals are new."""

    def __init__(self, controller: TableController) -> None:
        super().__init__(controller)
        self.controller, self.match = controller, controller.match
        assert self.match.scenario is not None
        self.scenario = self.match.scenario
        self.verdict = judge(self.match)
        """How the goals stood when the table was last at rest."""
        self._judged = self._moment()

        self.back_button: Button | None = Button(_("Shelf"), Command.SHELF)
        """The result's way back to where the scenario was chosen."""
        self.next_button: Button | None = None
        """The result's way on."""
        self.caveat: Callable[[], str] = partial(wording.caveat, self.match)
        """A function that says why the attempt does not count in full, if it does not."""
        self.race: Callable[[], tuple[str, str]] | None = None
        """A function that gives the figures that decide the game, and a sentence about them."""
        self.reward: Callable[[], str] = str
        """A function that says what the result has earned."""

        controller.final_score = self._result = ScenarioResult(self)
        controller.prompt_changed.connect(self._follow_table)
        controller.session.marked.connect(self._judge)

    @property
    def retry_button(self) -> Button | None:
        can_be_retried = self.scenario.kind.can_be_retried
        return Button(_("Try again"), Command.SAME_DEAL) if can_be_retried else None

    def buttons(self) -> list[Button]:
        """Return the buttons beside the goals."""
        if self.verdict.is_over:
            return []
        is_lost = status_of(self.verdict.goals) is Status.FAILED
        retry = [self.retry_button] if is_lost and self.retry_button else []
        return [
            *self.controller.hint.buttons(),
            *retry,
            Button(_("Goals"), Call(self.show_briefing)),
        ]

    def result_buttons(self) -> list[Button]:
        """Return the result's buttons. The main one leads on once the goal is reached."""
        verdict = judge(self.match)
        retry, onward, back = self.retry_button, self.next_button, self.back_button
        order = (onward, back) if all(verdict.earned) else (onward, retry, back)
        main = next(filter(None, order if verdict.is_solved else (retry, onward, back)), None)
        helps = () if verdict.is_solved else self.controller.hint.buttons()
        # The card has no room for both, and the answer says more about a puzzle than a review.
        buttons = (back, *(helps or [Button(_("Review"), Command.REVIEW)]), retry, onward)
        return [replace(button, primary=button is main) for button in buttons if button]

    def result_text(self) -> str:
        """Return a puzzle's key step or its shortfall, or what another result has earned."""
        if self.scenario.kind is not Kind.PUZZLE:
            return self.reward()
        return idea_of(self.match) if judge(self.match).is_solved else wording.shortfall(self.match)

    def in_words(self) -> list[tuple[str, str]]:
        """Return a heading and a text for the briefing, each goal, and the result."""
        scenario, verdict = self.scenario, judge(self.match)
        phrases = filter(None, (wording.difficulty(scenario), *wording.set_up(self.match)))
        set_up = (f"{phrase.rstrip('.')}." for phrase in phrases)
        briefing = one_line(str(scenario.text or ""), *set_up, *wording.rules(scenario))
        rows = [(str(scenario.title), briefing), *wording.goals_in_words(verdict)]
        rows += [self.race()] if self.race else []
        if verdict.is_over:
            outcome = wording.outcome(scenario.kind, verdict.is_solved, verdict.earned)
            rows.insert(0, (outcome, self.result_text()))
        if reason := self.caveat():
            rows.append((reason, ""))
        return rows

    def show_briefing(self) -> None:
        """Lay the briefing over the table. The game waits until a click or a key closes it."""
        self.controller.open_sheet(self._draw_briefing, holds_bots=True)
        announce(one_line(*starmap(spoken, self.in_words())), urgent=True)

    def area(self) -> QRectF:
        """Return the part of the table that a card may cover."""
        controller = self.controller
        area = controller.scene.camera.over(controller.presenter.panel_area)
        area.setTop(16)
        area.setBottom(controller.presenter.bar_area.top() - 16)
        return area

    def _draw_briefing(self) -> None:
        scenario, has_begun = self.scenario, bool(self.match.history)
        card = Card(scenario.kind.label, str(scenario.title), level=1)
        if scenario.difficulty:
            card.add_difficulty(scenario.difficulty)
        card.add_text(str(scenario.text or ""))
        card.add_list([phrase.rstrip(".") for phrase in wording.set_up(self.match)])
        card.add_rule()
        card.add_goals(self.verdict, has_begun=has_begun)
        for rule in wording.rules(scenario):
            card.add_note(rule)
        card.add_note(self.caveat(), palette.RED_INK)
        # Any click closes the card, so its button needs no gesture.
        close = Button(_("Continue") if has_begun else _("Begin"), Command.CANCEL, primary=True)
        self.controller.scene.show(SceneLayer.SUMMARY, card.placed(self.area(), [close])[0])

    def _moment(self) -> object:
        return self.match.history[-1:], self.match.marks, self.match.resigned

    def _follow_table(self) -> None:
        if self.match.is_over:
            self.controller.offer_card_buttons(self._result.clicks)
        if not self.controller.animator.running:
            self._judge()

    def _judge(self) -> None:
        if (moment := self._moment()) == self._judged:
            return
        before, self._judged, self.verdict = self.verdict, moment, judge(self.match)
        old, new = ([*v.goals, *(g for s in v.stars for g in s)] for v in (before, self.verdict))
        if not self.verdict.is_over:
            news = (goal for was, goal in zip(old, new, strict=True) if goal != was)
            announce(one_line(*map(wording.in_words, news)))
        self.changed.emit()


class ScenarioResult(FinalScore):
    """The result card. After a whole game it follows the score pad, and can give way to it."""

    def __init__(self, table: ScenarioTable) -> None:
        controller = table.controller
        super().__init__(controller.scene, controller.presenter, controller.match)
        self._table, self._settling = table, Tween(controller.scene)
        self._shows_pad = False
        self.clicks: Sequence[Gesture] = ()
        """The clicks on the card's buttons, while it is shown."""

    def count_up(self, travel_ms: float) -> None:
        if self._shows_pad or (travel_ms and self._match.state.is_over):
            self.clicks = ()
            super().count_up(travel_ms)
        else:
            self._show_card(travel_ms)

    def skip(self) -> bool:
        was_counting, was_settling = super().skip(), self._settling.running
        self._settling.finish()
        return was_counting or was_settling

    def hide(self) -> None:
        self._settling.abandon()
        self._shows_pad, self.clicks = False, ()
        super().hide()

    def choice(self) -> Choice:
        verdict = judge(self._match)
        outcome = wording.outcome(self._table.scenario.kind, verdict.is_solved, verdict.earned)
        buttons = [
            Button(_("See the board") if self.is_shown else _("See the result"), Command.RESULT)
        ]
        if self._match.state.is_over and self.is_shown:
            label = _("See the result") if self._shows_pad else _("Final score")
            buttons.append(Button(label, Call(self._turn_over)))
        buttons += [button for button in self._table.result_buttons() if button.primary]
        return Choice(_("{verdict}.").format(verdict=outcome), buttons=tuple(buttons))

    def _turn_over(self) -> None:
        shows_pad = not self._shows_pad
        self.hide()
        self._shows_pad = shows_pad
        self._table.controller.perform(Command.RESULT)

    def _after_count(self, travel_ms: float) -> None:
        if not self._shows_pad:
            self._show_card(travel_ms)
            self._table.controller.offer_card_buttons(self.clicks)

    def _show_card(self, travel_ms: float) -> None:
        table, match, scene = self._table, self._match, self._scene
        scenario, verdict = table.scenario, judge(match)
        card = Card("", str(scenario.title))
        row_of_stars = card.y + _STAR + 8
        card.y += (2 * _STAR + 16) * bool(verdict.stars) + 8
        card.add_goals(verdict, has_begun=True)
        remark = table.result_text()
        card.add_text(remark)
        if match.state.is_over:
            scores = zip(match.names, match.state.scores, strict=True)
            card.add_note(" · ".join(f"{name} {score}" for name, score in scores))
            card.add_note(final_tally(match, self._presenter).remark)
        card.add_note(caveat := table.caveat(), palette.RED_INK)
        sprites, self.clicks = card.placed(table.area(), table.result_buttons())

        outcome = wording.outcome(scenario.kind, verdict.is_solved, verdict.earned)
        cloth = banner(outcome, WIDTH - 200, palette.RED_INK if verdict.is_solved else palette.NAVY)
        honours = [card.sprite(VERDICT, picture(cloth), WIDTH / 2, HEAD / 2 + 4, lift=0.6)]
        for n, is_lit in enumerate(verdict.earned):
            x = WIDTH / 2 + (n - 1) * _STAR_PITCH
            face = picture(star(0, 0, _STAR, is_lit=is_lit), shadow=FLAT if is_lit else None)
            (honours if is_lit else sprites).append(card.sprite(("star", n), face, x, row_of_stars))
        sources = [sprite.at for sprite in honours[1:] or honours] if verdict.is_solved else []
        crowning = WinnerAnimation(scene, honours, sources)

        def rest() -> None:
            scene.show(SceneLayer.NOTE, [*sprites, *honours])

        self.is_shown = True
        self._settling.abandon()
        if travel_ms:
            scene.show(SceneLayer.NOTE, [*sprites, *crowning.sprites])
            crowning.pose(0)
            self._settling.start(_CROWNING_TIME * travel_ms, crowning.pose, rest)
        else:
            rest()
        announce(one_line(*map(wording.in_words, verdict.goals), remark, caveat))
