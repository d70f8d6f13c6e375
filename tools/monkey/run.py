"""One seeded run of the monkey: which action comes when, and which games are put on the table."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from unittest.mock import patch

from PySide6.QtWidgets import QApplication

from boardgames.core.i18n import language, languages
from boardgames.core.scenario import Kind
from boardgames.core.seats import HUMAN, seat_players
from boardgames.games import GAMES
from boardgames.storage.folders import SUFFIX, cache_folder
from boardgames.storage.settings import SCALES, Speed
from boardgames.utopia.map import RANDOM
from boardgames.utopia.map_choice import map_choices
from tools.gallery.positions import positions
from tools.gallery.scenarios import sample
from tools.gallery.search import late_on_map
from tools.monkey.actions import SIZES, RandomActions
from tools.monkey.checks import TableChecker, collected_faults
from tools.rig import clock
from tools.rig.fake_worker import FakeBotWorker
from tools.rig.window_driver import WindowDriver

_SHORTCUTS = {
    "undo": ("Ctrl+Z", 2),
    "redo": ("Ctrl+Y", 1.5),
    "fit": ("F", 3),
    "zoom": ("Ctrl++", 0.02),
    "hint": ("H", 0.7),
    "replay": ("R", 0.5),
    "summary card": ("Shift+F1", 0.3),
    "rules": ("F1", 0.25),
    "keys": ("Ctrl+K", 0.15),
    "log": ("Ctrl+L", 0.4),
    "moves in words": ("F2", 0.4),
    "position in words": ("F3", 0.3),
    "menu": ("F10", 0.3),
    "settings": ("Ctrl+,", 0.1),
    "mute": ("M", 0.1),
    "cards": ("Ctrl+B", 0.03),
    "card editor": ("Ctrl+E", 0.03),
    "statistics": ("Ctrl+I", 0.15),
    "timeline": ("Ctrl+T", 0.4),
    "review": ("Ctrl+R", 0.05),
    "form": ("Ctrl+N", 0.05),
    "shelf": ("Ctrl+W", 0.05),
}
_KINDS = Kind.PUZZLE, Kind.CHALLENGE
_LAST_MOVES = 60


class MonkeyFault(AssertionError):
    pass


class MonkeyRun:
    def __init__(
        self, game: str, seed: int, bots: FakeBotWorker, *, restlessness: float = 1
    ) -> None:
        """`restlessness` multiplies the odds of rare actions that change the game or window."""
        self.covered: Counter[str] = Counter()
        self.log: list[str] = []
        """A line of text for each step so far."""
        self._game, self._seed, self._bots, self._restlessness = game, seed, bots, restlessness
        self._random = Random(f"{game} {seed}")
        self._checker = TableChecker(self.covered)
        self._file = cache_folder().with_name(f"monkey{SUFFIX}")
        self._games = 0
        self._open_window()

    def run(self, steps: int) -> None:
        """Take the steps, and raise `MonkeyFault` at the first that goes wrong."""
        with self._seeded(), collected_faults() as faults:
            try:
                for _step in range(steps):
                    self._step()
                    if faults:
                        break
            except Exception as error:
                raise self._fault(repr(error)) from error
            finally:
                self.driver.close()
        if faults:
            raise self._fault(faults[0])

    def _fault(self, cause: str) -> MonkeyFault:
        replay = f"--game {self._game} --seed {self._seed} --steps {len(self.log)}"
        return MonkeyFault("\n".join([*self.log[-8:], cause, f"python -m tools.monkey {replay}"]))

    @contextmanager
    def _seeded(self) -> Iterator[None]:
        """Make the games that the form starts follow the run's seed too."""
        with patch("boardgames.games.SystemRandom", lambda: self._random):
            yield

    def _step(self) -> None:
        weighted, moments = self._weighted_actions(), self._moments()
        (name,) = self._random.choices(
            list(weighted), [weight for weight, _action in weighted.values()]
        )
        table = self.driver.window.table
        moves = len(table.match.history) if table else 0
        self.log.append(f"{len(self.log) + 1}. {', '.join([name, *moments])}; move {moves}")
        self.covered.update([name, *(f"{name}, {moment}" for moment in moments)])
        weighted[name][1]()
        self._actions.cancel_dialogs()
        self.driver.deliver()
        if not self.driver.window.isVisible():  # The step has chosen Quit in the menu.
            self._close_window()
        self._checker.check(self.driver)

    def _moments(self) -> list[str]:
        view = self.driver.view
        holds = {
            "in mid-animation": bool(clock.animations(self.driver.window)),
            "while a bot thinks": self._bots.is_thinking,
            "with a piece in hand": view is not None and view.drag_and_drop.carried is not None,
            "over the table": self._is_covered(),
        }
        return [moment for moment, is_so in holds.items() if is_so]

    def _is_covered(self) -> bool:
        """Return True if a page such as the rules or the timeline lies over a game."""
        return self.driver.window.table is not None and self.driver.table is None

    def _weighted_actions(self) -> dict[str, tuple[float, Callable[[], object]]]:
        """Return each action with its weight. The weights favour what keeps the game going."""
        driver, actions, table = self.driver, self._actions, self.driver.table
        is_covered = self._is_covered()
        is_idle = not is_covered and (table is None or table.match.is_over)
        is_moving = bool(clock.animations(driver.window))
        to_move = table is not None and table.controller.waits_for_person
        to_move |= table is not None and table.session.awaits_confirmation
        rare = self._restlessness
        keys = {name: (w, partial(driver.keys, k)) for name, (k, w) in _SHORTCUTS.items()}
        return keys | {
            "drag": (22 if to_move else 3, actions.drag),
            "answer": (22 if to_move or is_idle or is_covered else 3, actions.answer),
            "carry": (5, actions.carry),
            "wild drag": (4, actions.drag_wildly),
            "shift card": (2, actions.shift_card),
            "let go": (6 if driver.buttons else 0, actions.let_go),
            "click": (5, actions.click),
            "double click": (1.5, actions.double_click),
            "other button": (1.5, actions.other_button),
            "hover": (4, actions.hover),
            "point in log": (0.4 * rare, actions.point_in_log),
            "key": (40 if QApplication.activePopupWidget() or is_covered else 9, actions.key),
            "go back": (2 * is_covered, partial(driver.keys, "Esc")),
            "wheel": (0.1 * rare, actions.wheel),
            "swipe": (0.5, actions.swipe),
            "pinch": (0.05 * rare, actions.pinch),
            "tap": (2, actions.tap),
            "long press": (1, actions.long_press),
            "touch drag": (3 if to_move else 0.5, actions.drag_by_touch),
            "two fingers": (0.05 * rare, actions.two_fingers),
            "resize": (0.1 * rare, actions.resize),
            "lose focus": (1, actions.lose_focus),
            "wait": (15 if is_moving else 2, lambda: driver.wait(self._random.choice([40, 300]))),
            "settle": (25 if is_moving else 0, driver.settle),
            "bot moves": ((15 if is_moving else 80) * self._bots.is_thinking, self._bots.answer),
            "search ends": (0.3, self._bots.work),
            "speed": (0.5 * rare, self._change_speed),
            "language": ((2 if is_covered else 0.25) * rare, self._change_language),
            "scale": ((1.5 if is_covered else 0.2) * rare, self._change_scale),
            "change a seat": (0.3 * rare, actions.change_a_seat),
            "resign": (0.03 * rare, driver.window.menu_actions.resign.trigger),
            "confirm turns": (0.2 * rare, self._change_confirming),
            "lesson": (0.2 * rare, partial(driver.window.begin_lesson, self._game)),
            "scenario": (0.25 * rare, self._start_scenario),
            "save": (0.2 * rare * bool(table), lambda: driver.window.save_to(self._file)),
            "load": (0.08 * rare, lambda: driver.window.open(self._file)),
            "close": (0.04 * rare, self._close_window),
            "start a game": (
                (7 if is_idle else 0.05) * rare if self._games else 1e9,
                self._start_game,
            ),
        }

    def _open_window(self) -> None:
        self.driver = WindowDriver(self._bots, SIZES[0])
        self._actions = RandomActions(self.driver, self._random)

    def _close_window(self) -> None:
        self.driver.close()
        self._open_window()

    def _change_speed(self) -> None:
        self.driver.window.preferences.change(speed=self._random.choice(list(Speed)))

    def _change_confirming(self) -> None:
        self.driver.window.preferences.change(confirm_turn=self._random.random() < 0.4)

    def _change_language(self) -> None:
        others = [other for other in languages() if other != language()]
        self.driver.window.preferences.change(language=self._random.choice(others))

    def _change_scale(self) -> None:
        self.driver.window.preferences.change(scale=self._random.choice(SCALES))

    def _start_scenario(self) -> None:
        """Start a puzzle or a challenge shortly before the end of a game."""
        played, kind = positions()[f"{self._game}-2-end"].match(), self._random.choice(_KINDS)
        start = len(played.history) - self._random.randint(1, _LAST_MOVES)
        self.driver.window.scenarios.start(sample(kind, played, start, played.history[start].seat))

    def _start_game(self) -> None:
        """Start a game at each player count in turn: early, crowded, or shortly before its end."""
        random, counts = self._random, GAMES[self._game].player_counts
        players = counts[(self._seed + self._games) % len(counts)]
        self._games += 1
        kept = [p for p in positions().values() if (p.game, p.players) == (self._game, players)]
        ending = next(position for position in kept if position.kind == "end")
        position = random.choice([ending, random.choice(kept)])
        if self._game == "utopia" and self._games % 3 == 0:
            choice, seed = random.choice([RANDOM, *map_choices()]), random.randrange(1000)
            position = late_on_map(choice, seed, players, crowded=True)
            self.covered[f"games on the map {choice}"] += 1
        match = position.match()
        moves = len(match.history)
        for _move in range(
            random.choice([moves, 0, 0, 0]) if position is not ending else _LAST_MOVES
        ):
            match.undo()
        others = [random.choice([HUMAN, "normal", "normal"]) for _seat in range(players - 1)]
        seats = random.sample([HUMAN, *others], players)
        match.seats, match.free_undo = seat_players(seats), random.random() < 0.5
        self.driver.window.begin(match)
