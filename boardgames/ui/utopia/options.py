"""What Utopia adds to the new-game form: the map and the house rules."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QWidget

from boardgames import games
from boardgames.core.game import MAP_SUFFIX, Game
from boardgames.core.i18n import SOURCE_LANGUAGE, _, as_text, ngettext
from boardgames.core.seats import Seat
from boardgames.storage.save_index import Summary
from boardgames.ui.render.renderer import Renderer
from boardgames.ui.table.game_options import GameOptions, Options
from boardgames.ui.utopia.house_rules_page import HouseRulesPage
from boardgames.ui.utopia.map_display import MapChoice, MapDisplay, MapLoader
from boardgames.ui.widgets.parts import button, keep_room_for, label, without_shortcut
from boardgames.utopia.house_rules import PRINTED_RULES, HouseRules, describe_end_score
from boardgames.utopia.map import RANDOM, RANDOM_NAME, Map, shipped_map, shipped_map_ids

_PREVIEW = QSize(340, 230)
_LONGEST_TITLE = 24


class UtopiaOptions(GameOptions):
    def __init__(self, game: Game, renderer: Renderer, parent: QObject) -> None:
        super().__init__(game, renderer, parent)
        self._house_rules = PRINTED_RULES
        """These may concern seats that are empty at the present number of players."""
        self.shown_map: Map | None = None
        """The map that the form or its picker has shown last, which the editor offers to copy."""
        self.loader = MapLoader(self)
        self.loader.choice = MapChoice(seed=games.fresh_seed())
        self.display = MapDisplay(self.loader, renderer)
        self.display.clicked.connect(self._open_map_picker)
        self.display.preview.setCursor(Qt.CursorShape.PointingHandCursor)
        self._title = label("", "mapTitle", wrap=True)
        self._title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.draw_again = button(_("Draw again"), self.loader.draw_again)
        keep_room_for(self.draw_again)
        self.display.column.insertWidget(0, self._title)
        self.display.column.addWidget(self.draw_again, alignment=Qt.AlignmentFlag.AlignHCenter)
        self.loader.changed.connect(self._show_map)
        self.map_button = button("", self._open_map_picker)
        self.house_rules_button = button(_("House rules…"), self._open_house_rules)

    def buttons(self) -> Sequence[QWidget]:
        return self.map_button, self.house_rules_button

    def showcase(self) -> QWidget:
        return self.display

    def magnify(self, scale: float) -> None:
        self.display.preview.setFixedSize(_PREVIEW * scale)

    def refresh(self) -> None:
        if isinstance(self.loader.choice.source, Path):
            self._choose_map(self.loader.choice)

    def follow(self, seats: Sequence[Seat], rules: str) -> None:
        super().follow(seats, rules)
        if len(seats) != self.loader.players:
            self._choose_map(self.loader.choice)
        self._show_house_rules()

    def first_player_note(self) -> str:
        if changes := self._house_rules_in_words():
            return _("House rules: {rules}").format(rules=" · ".join(changes))
        return super().first_player_note()

    def _show_house_rules(self) -> None:
        """House rules carry over from the last game, so their button must catch the eye."""
        count, shown = len(self._house_rules_in_words()), self.house_rules_button
        text = ngettext("{n} house rule…", "{n} house rules…", count).format(n=count)
        shown.setText(text if count else _("House rules…"))
        shown.setObjectName("inForce" if count else "")
        shown.style().polish(shown)

    def _house_rules_in_words(self) -> list[str]:
        rules, changes = self._rules_for(len(self.seats)), []
        if rules.end_score != PRINTED_RULES.end_score:
            changes.append(describe_end_score(rules.end_score))
        if rules.first is not None:
            changes.append(_("{name} begins").format(name=self.seats[rules.first].label))
        if rules.head_start:
            changes.append(_("Head start"))
        return changes

    def choose_file(self, path: Path) -> None:
        self._choose_map(self.loader.choice._replace(source=path))

    def fill(self, entries: Options) -> None:
        self._house_rules = entries.get("house_rules", PRINTED_RULES)
        choice = entries.get("map", self.loader.choice)
        if isinstance(choice.source, str) or choice.source.is_file():
            self.loader.choice = choice

    def entries(self) -> Options:
        return {"map": self.loader.choice, "house_rules": self._house_rules}

    def entries_like(self, last: Summary | None) -> Options:
        if last is None or not (name := dict(last.map_names).get(SOURCE_LANGUAGE)):
            return {}
        source = next((source for source, each in _map_names() if each == name), None)
        return {"map": self.loader.choice._replace(source=source)} if source else {}

    def entries_for_next_game(self) -> Options:
        return self.entries() | {"map": self.loader.choice._replace(seed=games.fresh_seed())}

    def for_game(self, players: int) -> Options:
        game_map = self.loader.map or self.loader.choice.load(players)
        return {"map": game_map, **self._rules_for(players).changes()}

    def _rules_for(self, players: int) -> HouseRules:
        end_score, first, head_start = self._house_rules
        head_start = (head_start + (0,) * players)[:players]
        first = first if first in range(players) else None
        return HouseRules(end_score, first, head_start if any(head_start) else ())

    def _choose_map(self, choice: MapChoice) -> None:
        self.loader.load(choice, len(self.seats))

    def _show_map(self) -> None:
        self.shown_map = self.loader.map
        source = self.loader.choice.source
        if source == RANDOM:
            title = _("New islands")
        else:
            title = (
                self.loader.map.title
                if self.loader.map
                else as_text(Path(source).name.removesuffix(MAP_SUFFIX))
            )
        self._title.setText(title)
        self.draw_again.setVisible(source == RANDOM)
        if len(title) > _LONGEST_TITLE:
            title = as_text(title[: _LONGEST_TITLE - 1]) + "…"
        self.map_button.setText(_("Map: {name}").format(name=without_shortcut(title)))
        self.map_button.setAccessibleDescription(self.display.caption.text())

    def _open_editor(self, shown: MapLoader) -> None:
        self.shown_map = shown.map
        self.editor_wanted.emit("maps")

    def _open_map_picker(self) -> None:
        from boardgames.ui.utopia.map_picker import MapPicker  # It would slow down every start.

        picker = MapPicker(self.loader.choice, len(self.seats), self.renderer)
        picker.chosen.connect(self._choose_map)
        picker.editor_wanted.connect(lambda: self._open_editor(picker.loader))
        self.picker_wanted.emit(picker, self.map_button)

    def _open_house_rules(self) -> None:
        page = HouseRulesPage(self._rules_for(len(self.seats)), self.seats)
        page.changed.connect(self._set_house_rules)
        self.picker_wanted.emit(page, self.house_rules_button)

    def _set_house_rules(self, rules: HouseRules) -> None:
        self._house_rules = rules
        self._show_house_rules()
        self.changed.emit()


def _map_names() -> Iterator[tuple[str | Path, str]]:
    """Yield each map on offer with its name, as a save does not say where its map came from."""
    from boardgames.ui.utopia.own_maps import own_maps  # It would slow down every start.

    yield RANDOM, RANDOM_NAME
    yield from ((each, shipped_map(each).name) for each in shipped_map_ids())
    yield from ((file, own.draft.name) for file, own in own_maps().items() if own.draft)
