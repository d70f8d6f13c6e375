"""Puts a run of the campaign on the scene, and carries out the player's choices there."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, Signal

from boardgames.core.descriptions import one_line
from boardgames.core.errors import BadInput
from boardgames.core.i18n import N_, _
from boardgames.settlers import words
from boardgames.settlers.campaign import text
from boardgames.settlers.campaign.content import (
    FINALE,
    Advance,
    DeckCard,
    Province,
    campaign_content,
)
from boardgames.settlers.campaign.entries import Annexed, Fought, Stage
from boardgames.settlers.campaign.run import Run, best_scores
from boardgames.storage.campaigns import CampaignStore
from boardgames.ui.settlers.campaign import column, island, sheets
from boardgames.ui.settlers.campaign.column import Tile
from boardgames.ui.settlers.campaign.parts import BOARD, faction_name, wide_button
from boardgames.ui.settlers.places import BAR
from boardgames.ui.sound.cues import Cue
from boardgames.ui.sound.speaker import speaker
from boardgames.ui.table.animation import Tween
from boardgames.ui.table.choice import Button, Call, Choice, Gesture, Outcome
from boardgames.ui.table.drag_and_drop import DragAndDrop
from boardgames.ui.table.presenter import Heading
from boardgames.ui.table.prompt_bar import Line, prompt_bar
from boardgames.ui.table.scene import Pose, SceneLayer, TableScene
from boardgames.ui.table.screen_reader import announce
from boardgames.ui.table.sprite import Key, Sprite

_TAB_WIDTH, _PLANTING_MS, _PLANTING_HEIGHT = 196, 420, 70


class Sheet(Enum):
    """What the buttons on the board lead to."""

    REALM = N_("Your realm")
    CHRONICLE = N_("Chronicle")
    PAST = N_("Past campaigns")
    GIVING_UP = N_("Give up…")


@dataclass
class CampaignState:
    """What the page keeps when it is built again for another language or text size."""

    faction: str = ""
    seed: int | None = None
    rules: Literal["quick", "full"] = "quick"
    is_starting: bool = False
    """True while a new run is being set up, although the last one is still stored."""
    province: Province | None = None
    """The province that is chosen, but not yet taken."""
    sheet: Sheet | None = None
    first_listed: int = 0
    past_run: Run | None = None
    """A run that is being looked at in place of the current one."""


class CampaignController(QObject):
    left = Signal()
    game_wanted = Signal(object)
    """The path of the game's save, or a new `Match`."""
    set_up_wanted = Signal()
    rules_wanted = Signal()
    warned = Signal(str)

    def __init__(self, state: CampaignState, store: CampaignStore[Run], scene: TableScene) -> None:
        super().__init__(scene)
        self.state, self._store, self._scene = state, store, scene
        self.run: Run | None = None
        self._past: list[Run] | None = None
        self._has_failed = False
        """True if the current run could not be read, or its result could not be written."""
        self.drag_and_drop = DragAndDrop(scene)
        self.drag_and_drop.chosen.connect(self._perform)
        self._planting = Tween(self)

    def reload(self) -> None:
        """Read the run again, as a game or another window may have moved it on."""
        self._past = None
        try:
            self.run, self._has_failed = self._store.current(), False
        except BadInput as error:
            self.run, self._has_failed = None, True
            self.warned.emit(str(error))
        if self.run is not None and not self.run.is_over:
            self.state.is_starting = False
        self.state.faction = self.state.faction or (self.run.faction if self.run else "barbarians")
        self.show()

    @property
    def shown_run(self) -> Run | None:
        is_starting = self.state.is_starting and self.run is not None and self.run.is_over
        return self.state.past_run or (None if is_starting else self.run)

    @property
    def past(self) -> list[Run]:
        if self._past is None:
            self._past = self._store.past()
            if self._store.problems:
                self.warned.emit(self._store.problems[0])
        return self._past

    # What the mouse and the keys ask of a controller

    def back_out(self) -> None:
        state = self.state
        if state.sheet is not None:
            self._change(sheet=None)
        elif state.past_run is not None:
            self._change(past_run=None, sheet=Sheet.PAST)
        elif state.province is not None:
            self._change(province=None)
        else:
            self.left.emit()

    def clear_notes(self, pressed: Collection[Key] = ()) -> None:
        """The page has no notes."""

    def skip(self) -> bool:
        self._planting.finish()
        return False

    def _perform(self, outcome: Outcome) -> None:
        assert isinstance(outcome, Call)
        outcome.action()

    # Showing

    def show(self, refusal: str = "") -> None:
        run, before = self.shown_run, self._scene.sprites(SceneLayer.TABLE)
        if run is None or self.state.province not in run.province_offers:
            self.state.province = None
        if self.state.sheet not in _sheets_of(run):
            self.state.sheet = None
        sprites = [*island.board_sprites(), *island.track_sprites(run), *self._column(run)]
        sprites += [*self._tabs(run), *self._over_the_sea(run)]
        prompt, buttons = self._question(run)
        line = Line(refusal or prompt, refusal=bool(refusal))
        bar, controls = prompt_bar(BAR, self._heading(run), line, buttons, None)
        self._planting.abandon()
        self._scene.show(SceneLayer.TABLE, sprites)
        self.drag_and_drop.controls = controls
        self._scene.show(SceneLayer.BAR, bar)
        keys = {sprite.key for sprite in sprites}
        clicks = tuple(click for click in self._clicks(run) if click.source in keys)
        self.drag_and_drop.offer(Choice(prompt, clicks, tuple(buttons)))
        if "cartouche" in before:
            new = (sprite for sprite in sprites if sprite.key not in before)
            self._plant([sprite for sprite in new if isinstance(sprite.key, island.Banner)])

    def _heading(self, run: Run | None) -> Heading:
        if run is None:
            return Heading(_("The Campaign"), _("Setting sail"))
        number = _("Game {n} of {games}").format(n=run.number, games=FINALE)
        title = text.title(run) if run.is_over else number
        return Heading(title, faction_name(run.faction), urgent=run.is_finale and not run.is_over)

    def _column(self, run: Run | None) -> Iterator[Sprite]:
        if run is None:
            yield from column.faction_sprites(self.state.faction, best_scores(self.past))
        elif run.stage is Stage.PROVINCE:
            yield from column.province_sprites(run, self.state.province)
        elif run.is_over:
            yield column.verdict_sprite(run, best_scores(self.past).get(run.faction))
        else:
            yield from column.camp_sprites(run)

    def _tabs(self, run: Run | None) -> Iterator[Sprite]:
        for n, sheet in enumerate(Sheet):
            is_down, is_enabled = sheet is self.state.sheet, sheet in _sheets_of(run)
            face = wide_button(_(sheet.value), _TAB_WIDTH, is_down=is_down, is_enabled=is_enabled)
            x = BOARD.right() - 22 - (2 - n % 2) * (_TAB_WIDTH + 5)
            yield Sprite(sheet, face, (x, island.BAND_Y - 41 + n // 2 * 43))

    def _over_the_sea(self, run: Run | None) -> Iterator[Sprite]:
        sheet = self.state.sheet
        if sheet is Sheet.PAST:
            yield from sheets.past_sprites(
                self.past[self.state.first_listed :][: sheets.RUNS_ON_A_SHEET]
            )
        elif run is not None and sheet is Sheet.REALM:
            yield from sheets.realm_sprites(run)
        elif run is not None and sheet is Sheet.CHRONICLE:
            yield sheets.chronicle_sprite(run)
        else:
            yield from island.island_sprites(run, self.state.province)

    def _plant(self, banners: list[Sprite]) -> None:
        """Let new banners come down into their places."""

        def lower(progress: float) -> None:
            for sprite in banners:
                at = sprite.at[0], sprite.at[1] - _PLANTING_HEIGHT * (1 - progress**2)
                self._scene.pose(
                    SceneLayer.TABLE, sprite.key, Pose(at, opacity=min(1, 3 * progress))
                )

        if banners:
            speaker().play(Cue.WOOD)
            self._planting.start(_PLANTING_MS, lower, partial(lower, 1))

    # What can be done

    def _clicks(self, run: Run | None) -> Iterator[Gesture]:
        def click(key: Key, action: Callable[[], object], *, glows: bool = False) -> Gesture:
            return Gesture(key, None, Call(action), quiet=not glows)

        for sheet in _sheets_of(run):
            yield click(sheet, partial(self._open, None if sheet is self.state.sheet else sheet))
        if self.state.sheet is Sheet.PAST:
            for past in self.past:
                yield click(Tile("run", past.id), partial(self._change, past_run=past, sheet=None))
        if run is None:
            for faction in campaign_content().supplies:
                yield click(Tile("faction", faction), partial(self._change, faction=faction))
            return
        for province in run.province_offers:
            choose = partial(self._change, province=province, sheet=None)
            yield click(Tile("province", province.id), choose)
            yield click(island.Ground(province.place), choose)
        for offer in column.offers_of(run):
            is_affordable = offer.price <= run.points
            yield click(column.offer_key(offer), partial(self._buy, offer), glows=is_affordable)

    def _question(self, run: Run | None) -> tuple[str, list[Button]]:
        """Return the prompt and the buttons that answer it."""
        state, back = self.state, Button(_("Back"), Call(self.left.emit))
        rules = Button(_("Rule book"), Call(self.rules_wanted.emit))
        close = Button(_("Close"), Call(self.back_out), primary=True)
        if state.sheet is Sheet.GIVING_UP:
            give_up = Button(_("Give up"), Call(partial(self._make, Run.give_up)))
            question = _("Give up this campaign? It ends now, and this cannot be undone.")
            return question, [give_up, replace(close, label=_("Keep playing"))]
        if state.sheet is not None:
            turning = self._turning_buttons() if state.sheet is Sheet.PAST else []
            return _("Close the sheet to see the island again."), [*turning, close]
        again = Button(_("New campaign"), Call(partial(self._change, is_starting=True)))
        if self._has_failed and run is None and not state.is_starting:
            retry = Button(_("Try again"), Call(self.reload), primary=True)
            return _("Your campaign cannot be opened at present."), [back, again, retry]
        if run is None:
            set_up = Button(_("Seed and rules…"), Call(self.set_up_wanted.emit))
            prompt = _("The {people} are ready to sail. Choose another faction, or set out.")
            seed = "" if state.seed is None else _("The seed is {seed}.").format(seed=state.seed)
            sail = Button(_("Set sail"), Call(self._begin), primary=True)
            return one_line(prompt.format(people=faction_name(state.faction)), seed), [
                back,
                rules,
                set_up,
                sail,
            ]
        if run.is_over:
            chronicle = Button(_("Chronicle"), Call(partial(self._open, Sheet.CHRONICLE)))
            if self.past and (earlier := self._store.unfinished):
                again = Button(_("Resume the earlier one"), Call(partial(self._resume, earlier)))
            again = replace(again, primary=True)
            buttons = [chronicle, close] if state.past_run else [back, chronicle, again]
            return _("This campaign is over."), buttons
        prompt, buttons = self._next_step(run)
        return prompt, [back, rules, *buttons]

    def _next_step(self, run: Run) -> tuple[str, list[Button]]:
        if run.stage is Stage.GAME:
            resume = Button(_("Continue the game"), Call(self._play), primary=True)
            return _("This game is under way."), [resume]
        news = _news(run)
        if run.stage is Stage.CAMP:
            buttons = [Button(_("Undo the purchase"), Call(self.take_back))] * bool(run.purchases)
            buttons.append(Button(_("Begin the game"), Call(self._play), primary=True))
            return one_line(news, _advice(run)), buttons
        if (province := self.state.province) is None:
            choose = _("Choose your next province.") if run.results else _("Choose where to land.")
            lasting = _("Its gift and its upkeep last to the end.")
            seizing = _("The rival then seizes one of the others.")
            return one_line(news, choose, seizing if run.results else lasting), []
        label = _("Take this province") if run.results else _("Land here")
        take = Button(label, Call(partial(self._make, lambda run: run.annex(province))), True)
        if (seized := run.seized_for(province)) is None:
            return f"{words.name(province.name)}: {words.name(province.story)}", [take]
        answer = _(
            "If you take {province}, the rival seizes {seized}. "
            "That is then lost to you, but makes the rival no stronger."
        )
        names = {"province": words.name(province.name), "seized": words.name(seized.name)}
        return answer.format(**names), [take]

    def _turning_buttons(self) -> list[Button]:
        first, step = self.state.first_listed, sheets.RUNS_ON_A_SHEET
        turns = {_("Newer"): first - step, _("Older"): first + step}
        return [
            Button(label, Call(partial(self._change, first_listed=n)))
            for label, n in turns.items()
            if 0 <= n < len(self.past)
        ]

    # Doing it

    def _change(self, **changes: object) -> None:
        vars(self.state).update(changes)
        self.show()

    def _open(self, sheet: Sheet | None) -> None:
        self._change(sheet=sheet)
        if (run := self.shown_run) is not None and sheet is Sheet.CHRONICLE:
            announce(one_line(*text.chronicle(run)))
        elif run is not None and sheet is Sheet.REALM:
            announce(sheets.realm_upkeep(run))

    def _begin(self) -> None:
        state = self.state
        if self._stored(self._store.begin, Run.begin(state.faction, state.seed, state.rules)):
            self._change(is_starting=False, seed=None)

    def _resume(self, file: Path) -> None:
        try:
            self._store.resume(file)
        except BadInput as error:
            self.warned.emit(str(error))
        self.reload()

    def _buy(self, offer: Advance | DeckCard) -> None:
        if self._make(lambda run: run.buy(offer)):
            speaker().play(Cue.COIN)

    def take_back(self) -> None:
        if self.state.past_run is None:
            self._make(Run.take_back)

    def _play(self) -> None:
        assert self.run is not None
        if self.run.stage is Stage.GAME or self._stored(self._store.save, self.run.march()):
            try:
                game = self._store.game(self.run)
            except BadInput as error:
                self.show(str(error))
            else:
                self.game_wanted.emit(game)

    def _make(self, choice: Callable[[Run], Run]) -> bool:
        """Make a choice and store it, or else say why not."""
        if self.run is None:
            return False
        try:
            after = choice(self.run)
        except BadInput as error:
            self.show(str(error))
            return False
        is_stored = self._stored(self._store.save, after)
        self._change(sheet=None)
        return is_stored

    def _stored(self, write: Callable[[Run], None], run: Run) -> bool:
        """Write a run and make it the current one. If that fails, show what the file holds."""
        try:
            write(run)
        except BadInput as error:
            self.reload()
            self.warned.emit(str(error))
            return False
        self.run, self._past, self._has_failed = run, None, False
        return True


def _sheets_of(run: Run | None) -> list[Sheet]:
    if run is None:
        return [Sheet.PAST]
    return [sheet for sheet in Sheet if not (sheet is Sheet.GIVING_UP and run.is_over)]


def _advice(run: Run) -> str:
    """Return what can be done in a camp."""
    prices = [offer.price for offer in column.offers_of(run)]
    if not prices:
        return _("The next game awaits.")
    if min(prices) > run.points:
        return _("You cannot afford any offer, so your crowns are kept for later.")
    return _("Buy or save. A card joins your deck, and begins every game in your hand.")


def _news(run: Run) -> str:
    """Return what the last game has brought, or what the rival has seized since."""
    last = run.entries[-1] if run.entries else None
    seized = last.seized if isinstance(last, Annexed | Fought) else None
    sentences = []
    if isinstance(last, Fought):
        sentences.append(text.payout(run.results[-1]))
    if seized is not None:
        sentences.append(
            _("The rival has seized {province}.").format(province=words.name(seized.name))
        )
    return one_line(*sentences)
