"""Count the fewest gestures that make the moves of saved games, and list those that decide nothing.

Every seat is counted as if a person played it.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtGui import QGuiApplication

from boardgames import Match, load
from boardgames.core.errors import BadInput
from boardgames.core.state import Move, State
from boardgames.ui.games import PRESENTERS
from boardgames.ui.table.choice import Amend, Ask, Button, Choice, Gesture, Play
from boardgames.ui.table.presenter import Presenter
from boardgames.ui.table.session import amendable
from tools.markdown import markdown_table

DRAG, CLICK, CONFIRMATION, CURTAIN = GESTURES = "Drags", "Clicks", "Confirmations", "Curtains"


class Way(NamedTuple):
    """A series of gestures, and the moves that they make."""

    gestures: tuple[str, ...]
    moves: tuple[Move, ...]
    idle: str | None = None
    """Why one of the gestures decides nothing."""
    drags_on: bool = False
    """True if the same drag makes the next move too."""


class Action(NamedTuple):
    number: int
    """The number of its first move, counted from 0."""
    seat: int
    way: Way

    @property
    def kind(self) -> str:
        """The name of its first move, unless that only leads up to another."""
        names = [type(move).__name__ for move in self.way.moves]
        return next((name for name in names if name not in ("EndTurn", "UsePrivilege")), names[0])


def actions(match: Match, *, hot_seat: bool = False) -> Iterator[Action]:
    presenter = PRESENTERS[match.state.game](match.seats)
    number, open_for, dragging = 0, None, False
    while number < len(match.history):
        state = match.position(number)
        seat, view = state.to_move, state.view(state.to_move)
        automatic = presenter.auto_move(view, amendable(match.history[:number], seat))
        if automatic is not None and type(automatic.move) is type(match.moves[number]):
            way, needs_hand = Way((), (match.moves[number],)), automatic.tells_hand
        else:
            way, needs_hand = _shortest(presenter, match, number), presenter.needs_hand(view)
        if dragging:
            way = way._replace(gestures=way.gestures[1:])
        if open_for != seat:
            open_for = seat if needs_hand else None
            if hot_seat and needs_hand and state.players > 1:
                way = way._replace(gestures=(CURTAIN, *way.gestures))
        yield Action(number, seat, way)
        number, dragging = number + len(way.moves), way.drags_on


def _shortest(presenter: Presenter[Any], match: Match, number: int) -> Way:
    state, made = match.position(number), match.moves[number:]
    last = amendable(match.history[:number], state.to_move)
    choice = presenter.choice(state.view(state.to_move), last)
    ways = list(_ways(choice))
    # Two privileges may be laid in either order.
    fitting = [way for way in ways if Counter(way.moves) == Counter(made[: len(way.moves)])]
    if not fitting:
        fitting = list(_amending(presenter, state, ways, made[0]))
    if not fitting:  # Of several foundations, the table offers only the first.
        fitting = [
            way._replace(moves=(made[0],)) for way in ways if type(way.moves[0]) is type(made[0])
        ]
    best = min(fitting, key=lambda way: (-len(way.moves), len(way.gestures), not way.drags_on))
    can_amend = any(isinstance(button.outcome, Amend) for button in choice.buttons)
    if not can_amend and (why := _why_idle(state, ways)):
        return best._replace(idle=why)
    return best


def _ways(choice: Choice, *, asked: bool = False) -> Iterator[Way]:
    offers: list[Gesture | Button] = [*choice.gestures, *choice.buttons]
    for offer in offers:
        is_drag = isinstance(offer, Gesture) and offer.target is not None
        gesture = (
            DRAG if is_drag else CONFIRMATION if asked and isinstance(offer, Button) else CLICK
        )
        if isinstance(offer.outcome, Play):
            drags_on = isinstance(offer, Gesture) and offer.on_entry
            yield Way((gesture,), offer.outcome.moves, drags_on=drags_on)
        elif isinstance(offer.outcome, Ask):
            question = offer.outcome.question()
            answers = list(_ways(question, asked=True))
            one = len({frozenset(Counter(way.moves).items()) for way in answers}) == 1
            idle = "a question with one answer" if one and not question.is_warning else None
            for way in answers:
                yield Way((gesture, *way.gestures), way.moves, way.idle or idle)


def _amendments(presenter: Presenter[Any], state: State, move: Move) -> Iterator[Move]:
    trial = Match(state)
    trial.play(move)
    if (last := amendable(trial.history, state.to_move)) is not None:
        for button in presenter.choice(trial.state.view(state.to_move), last).buttons:
            if isinstance(button.outcome, Amend):
                yield button.outcome.move


def _amending(
    presenter: Presenter[Any], state: State, ways: Sequence[Way], move: Move
) -> Iterator[Way]:
    """Yield ways that make the usual move with this piece and place, and amend it by a click."""
    for way in ways:
        usual = way.moves[0]
        shared = ("people", "origin", "destination", "district")
        alike = all(getattr(usual, name, None) == getattr(move, name, None) for name in shared)
        if alike and hasattr(move, "people") and move in _amendments(presenter, state, usual):
            yield Way((*way.gestures, CLICK), (move,))


def _why_idle(state: State, ways: Sequence[Way]) -> str | None:
    """Say why a decision is none, going by the rules and not by the table's automatic moves."""
    first, *others = state.legal_moves()
    if not others:
        return "the only legal move"
    if state.mid_action and len({way.moves for way in ways}) == 1:
        return "a question with one answer"
    position = _after(state, first)
    if all(_after(state, move) == position for move in others):
        return "all answers come to the same position"
    return None


def _after(state: State, move: Move) -> State:
    after = state.copy()
    after.apply(move)
    return after


@dataclass
class Count:
    actions: int = 0
    done_for_you: int = 0
    gestures: Counter[str] = field(default_factory=Counter)

    def add(self, way: Way) -> None:
        self.actions += 1
        self.done_for_you += not way.gestures
        self.gestures.update(way.gestures)

    def row(self, title: str) -> list[str]:
        each = (self.gestures[gesture] for gesture in GESTURES)
        return [title, *map(str, (self.actions, self.done_for_you, *each, self.gestures.total()))]


def report(games: Sequence[tuple[str, Sequence[Action]]]) -> str:
    kinds: dict[str, Count] = {}
    seats: dict[str, Count] = {}
    whole, idle = Count(), []
    for name, made in games:
        for action in made:
            kinds.setdefault(action.kind, Count()).add(action.way)
            seats.setdefault(f"Seat {action.seat}", Count()).add(action.way)
            whole.add(action.way)
            if action.way.idle is not None:
                idle.append(f"{name}, move {action.number}, {action.kind}: {action.way.idle}")
    rows = [count.row(title) for part in (kinds, seats) for title, count in sorted(part.items())]
    header = ["", "Actions", "With no gesture", *GESTURES, "Gestures"]
    table = markdown_table(header, [*rows, whole.row("All")])
    return "\n".join([table, "", f"Gestures that decide nothing: {len(idle)}", *idle])


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="saved games")
    parser.add_argument("--hot-seat", action="store_true", help="all seats share one screen")
    arguments = parser.parse_args(argv)
    # Layouts measure their text, which takes fonts but no window.
    _app = QGuiApplication.instance() or QGuiApplication(["gestures", "-platform", "offscreen"])
    try:
        matches = [(path.name, load(path)) for path in arguments.files]
    except BadInput as error:
        parser.error(str(error))
    print(report([(name, list(actions(m, hot_seat=arguments.hot_seat))) for name, m in matches]))


if __name__ == "__main__":
    main()
