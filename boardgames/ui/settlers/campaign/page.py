"""The campaign's page, the page for its seed and rules, and its part in a game on the table."""

from contextlib import suppress
from functools import lru_cache, partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QKeySequence,
    QRegularExpressionValidator,
    QShowEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QRadioButton, QVBoxLayout

from boardgames.core.errors import BadInput
from boardgames.core.game import RULE_SETS, rule_set_title
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.rule_book import Edition
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.run import Run
from boardgames.settlers.state import SettlersState
from boardgames.storage.campaigns import CampaignStore
from boardgames.ui.editing.workshop import Workshop, WorkshopPage
from boardgames.ui.settlers.campaign.controller import CampaignController, CampaignState
from boardgames.ui.settlers.places import BAR
from boardgames.ui.settlers.presenter import SettlersPresenter
from boardgames.ui.table.choice import Button, Call
from boardgames.ui.table.scenario_table import ScenarioTable
from boardgames.ui.table.scene import TableScene
from boardgames.ui.table.screen_reader import SceneReader
from boardgames.ui.table.view import TableView
from boardgames.ui.widgets.parts import PanelPage, add_parts, button, label


class CampaignPage(WorkshopPage):
    def __init__(self, state: CampaignState, workshop: Workshop) -> None:
        super().__init__(_("The Campaign"))
        scene = TableScene(workshop.renderer)
        self.controller = controller = CampaignController(state, CampaignStore(Run), scene)
        self.view = TableView(scene, controller, BAR.top())
        self.view.setAccessibleName(self.accessibleName())
        SceneReader(self.view)
        add_parts(QVBoxLayout(self), self.view).setContentsMargins(0, 0, 0, 0)
        self.setFocusProxy(self.view)
        controller.left.connect(self.left)
        controller.rules_wanted.connect(workshop.rules_wanted)
        controller.warned.connect(workshop.warn)
        controller.game_wanted.connect(workshop.play)
        set_up = partial(workshop.open_page, SetUpPage, partial(SetUpPage, state))
        controller.set_up_wanted.connect(set_up)

    def rule(self) -> tuple[Edition, str]:
        rules = (self.controller.shown_run or self.controller.state).rules
        return Edition(SettlersState.game, rules, players=1), "campaign"

    def showEvent(self, event: QShowEvent) -> None:
        self.controller.reload()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The window's actions for these keys are for the table of a game, and are off here."""
        if event.matches(QKeySequence.StandardKey.Undo):
            self.controller.take_back()
        elif event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.view.zoom(1)
        elif event.key() == Qt.Key.Key_Minus:
            self.view.zoom(-1)
        elif event.key() in (Qt.Key.Key_F, Qt.Key.Key_0):
            self.view.fit()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.view.scene.close()


class SetUpPage(PanelPage):
    """Chooses the seed and the rule set of the next run."""

    def __init__(self, state: CampaignState) -> None:
        super().__init__(_("Seed and rules"), 640)
        self._state = state
        self.seed = QLineEdit("" if state.seed is None else str(state.seed))
        self.seed.setPlaceholderText(_("Random"))
        self.seed.setAccessibleName(_("Seed"))
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), self))
        self.seed.textChanged.connect(self._choose)
        self.seed.returnPressed.connect(self.left)
        note = _(
            "With the same seed, faction and choices, a campaign has the same offers and deals."
        )
        row = add_parts(QHBoxLayout(), label(_("Seed"), "label"), (self.seed, 1))
        add_parts(self.column, row, label(note, "note", wrap=True))
        self.rule_sets = {rules: QRadioButton(rule_set_title(rules)) for rules in RULE_SETS}
        for rules, choice in self.rule_sets.items():
            choice.setChecked(rules == state.rules)
            choice.toggled.connect(self._choose)
            add_parts(
                self.column,
                choice,
                label(SettlersPresenter.rule_set_note(rules), "note", wrap=True),
            )
        add_parts(
            self.column,
            add_parts(QHBoxLayout(), None, button(_("Done"), self.left.emit, primary=True)),
        )
        self.setFocusProxy(self.seed)

    def _choose(self) -> None:
        self._state.seed = int(self.seed.text()) if self.seed.text() else None
        self._state.rules = "full" if self.rule_sets["full"].isChecked() else "quick"


def join_campaign_game(table: ScenarioTable, workshop: Workshop) -> None:
    """Count the game's result as soon as it has one, and lead from its card back to the map."""

    def to_the_map() -> None:
        workshop.leave_game()
        workshop.show("campaign", None)

    @lru_cache(maxsize=1)  # The files are read again only when the game ends, or goes on again.
    def caveat(_is_over: bool) -> str:
        counts = CampaignStore(Run).counts(table.match)
        return "" if counts else _("For practice: the campaign does not count this game")

    def race() -> tuple[str, str]:
        assert isinstance(table.match.state, SettlersState)
        return text.race(table.match.state.table)

    table.race, table.reward = race, partial(_reward, table.match)
    table.caveat = lambda: caveat(table.match.is_over)
    table.next_button = Button(_("On with the campaign"), Call(to_the_map))
    record = partial(_record, table.match, workshop)
    for signal in (table.controller.session.changed, table.controller.session.marked):
        signal.connect(record)
    record()


def _reward(match: Match) -> str:
    """Return what a game has brought, if the campaign counts it."""
    with suppress(BadInput):  # `_record` tells the player.
        run = CampaignStore(Run).current()
        if run and (after := run.with_result(match).after(match)):
            return text.reward(after)
    return ""


def _record(match: Match, workshop: Workshop) -> None:
    if match.is_over:
        try:
            CampaignStore(Run).record(match)
        except BadInput as error:  # The map takes the result from the game's save later.
            workshop.warn(str(error))
