"""The game that is open in the window. Nothing else in the interface changes its match."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from boardgames.bots.coach import suggest
from boardgames.core.errors import IllegalMove
from boardgames.core.hints import Suggestion
from boardgames.core.i18n import _
from boardgames.core.match import Match
from boardgames.core.rng import Rng
from boardgames.core.seats import Seat
from boardgames.core.state import Event, Move, Played, View
from boardgames.storage.autosave import Autosave, TrackedFile
from boardgames.storage.folders import SUFFIX
from boardgames.ui.table.auto_move import AutoMove
from boardgames.ui.table.bot_runner import BotRunner
from boardgames.ui.table.choice import Choice
from boardgames.ui.table.presenter import HandOrders, LastMove

T = TypeVar("T")

_RETRY_MS = 1000
_SECOND_TRY_SECONDS = 10.0
"""For this long after a warning, the player may leave a game that could not be saved."""
_LONGEST_GUESS = 60
"""So many moves of the computer are tried out to guess which person decides next."""


@dataclass(frozen=True, slots=True)
class Frame:
    """An event and the table just after it, without the secrets that the viewer may not see."""

    event: Event
    view: View
    host: int


def frames_of(played: Played, viewer: int | None, host: int) -> Iterator[Frame]:
    state = played.before.copy()
    for event in state.unfold(played.move):
        yield Frame(event.seen_by(viewer), state.view(viewer), host)


def amendable(history: Sequence[Played], seat: int) -> LastMove | None:
    """Return the last move, if it is the seat's own and may still be made differently."""
    if not history:
        return None
    played = history[-1]
    if played.seat != seat or any(e.ends_turn or e.reveals(seat) for e in played.events):
        return None
    return LastMove(played.move, frozenset(played.before.legal_moves()))


class OffScript(IllegalMove):
    """The rules allow the move, but another is wanted."""


class Script:
    """The hooks by which a lesson steers a session. This base class is a game without a lesson."""

    def check(self) -> None:
        """Check the moves that have just been made. Raising `OffScript` takes them back."""

    def introduction(self) -> str:
        """Return what a screen reader should say before the prompt."""
        return ""

    def prompt(self, usual: str) -> str:
        return usual

    def refusal(self, usual: str) -> str:
        """Return what to say when a piece cannot be lifted, or was dropped where it may not go."""
        return usual

    def guided(self, usual: Choice) -> Choice:
        """Return the same choice, with the move that is wanted standing out."""
        return usual

    def computer_move(self) -> Move | None:
        """Return the move that a computer seat must make, or None to let it choose."""
        return None

    def auto_move(self, usual: AutoMove | None) -> AutoMove | None:
        return usual

    def was_automatic(self, played: Played, usually: bool) -> bool:
        return usually

    def why_no_hint(self) -> str | None:
        return None


class GameSession(QObject):
    """One match, with its undo, its curtain, its computer players and its autosave.

    A session outlives the widgets that show it. They read `match`, and call the session to change
    it.
    """

    changed = Signal()
    """The match has gained or lost moves."""
    marked = Signal()
    """One of the match's marks has been set, its seats have changed, or it was given up."""
    bot_decided = Signal()
    """The computer has chosen `bot_move`."""
    hint_found = Signal(object)
    """The `Suggestion` that `find_hint` asked for has arrived."""
    hint_failed = Signal()
    warning = Signal(str)
    """The player should be told this once."""
    saving_failed = Signal(str)
    """The player should see this warning until `saving_resumed` is emitted."""
    saving_resumed = Signal(str)
    _write_ended = Signal()

    def __init__(
        self,
        match: Match,
        parent: QObject | None = None,
        *,
        bots: BotRunner | None = None,
        only_for: int | None = None,
    ) -> None:
        """Without `bots`, nothing moves by itself, which suits a picture of the table.

        The seat `only_for` has the screen to itself, even if the computer plays it.
        """
        super().__init__(parent)
        self.match = match
        self.script = Script()
        self.hand_orders: HandOrders = {}
        """The people's own orders of their hands. They are no moves, and are not saved."""
        self._undone: list[list[Move]] = []

        self.confirms_turns = False
        """True if the computer's reply waits for `confirm_turn`."""
        self._is_confirmed = False

        self._people = match.people if only_for is None else [only_for]
        movers = (played.seat for played in reversed(match.history))
        self._at_the_mouse = next((seat for seat in movers if seat in self._people), None)
        self._host = self._people[0] if self._people else 0
        self._hand_shown = len(self._people) == 1 or not self._has_curtain
        self._opened_by: int | None = None
        """The person who has opened the curtain, until another person is to move."""
        self.turn_to_next_person()

        self.bot_move: Move | None = None
        """The move that the computer will make in the present position, once it has chosen."""
        self._bots = bots
        self._seeks_hint = False
        # A lesson's moves also come through the event loop, or a row of them would block it.
        self._script_timer = QTimer(self, singleShot=True, interval=0)
        self._script_timer.timeout.connect(self._take_scripted_move)

        self.autosave: Autosave | None = None
        self._reported_error: str | None = None
        self._may_leave_until = 0.0
        self._retry_timer = QTimer(self, interval=_RETRY_MS)
        self._retry_timer.timeout.connect(self._retry_write)
        self._write_ended.connect(self._check_write, Qt.ConnectionType.QueuedConnection)

    def close(self) -> None:
        """Finish the last write, and end the worker so that the next game's starts afresh."""
        self.stop_bots()
        self._retry_timer.stop()
        autosave, self.autosave = self.autosave, None
        if autosave is not None:
            autosave.close()
        if self._bots is not None:
            self._bots.close()

    # Who sits at the screen, and what they may see

    @property
    def shares_screen(self) -> bool:
        return len(self._people) > 1

    @property
    def person_to_move(self) -> bool:
        return not self.match.is_over and self.match.state.to_move in self._people

    @property
    def host(self) -> int:
        """The seat whose pieces lie at the near edge of the table."""
        return self._host

    @property
    def viewer(self) -> int | None:
        """The seat whose secrets may be on the screen, or None while the curtain is closed."""
        return self._host if self._hand_shown else None

    @property
    def log_reader(self) -> int | None:
        """The seat whose secrets the log may tell. At a shared screen it tells nobody's."""
        return None if self.shares_screen else self.viewer

    def view(self) -> View:
        return self.match.state.view(self.viewer)

    def turn_to_next_person(self) -> None:
        """Turn the table to the person who moves next. Call it once the last move was shown."""
        self._close_curtain()
        if self.person_to_move:
            self._host = self.match.state.to_move
            self._hand_shown |= self._opened_by == self._host

    def open_curtain(self) -> None:
        """Show the hand of the person to move."""
        self._hand_shown = True
        self._at_the_mouse = self._opened_by = self._host

    @property
    def _has_curtain(self) -> bool:
        return self.match.state.has_hands and not (self.match.open_hands and self._people)

    def _close_curtain(self, *, looks_ahead: bool = False) -> None:
        """Hide the hand if the game is over or another person is to move.

        If it `looks_ahead`, the hand is also hidden while the computer plays, unless the same
        person is likely to decide next.
        """
        if not (self._has_curtain and self.shares_screen):
            return
        if self.match.is_over or (self.person_to_move and self.match.state.to_move != self._host):
            self._hand_shown, self._opened_by = False, None
        elif looks_ahead and self._hand_shown and not self.person_to_move:
            self._hand_shown = self._guess_next_person() == self._host

    def _guess_next_person(self) -> int | None:
        """Play the computer's turns at random. The cards are guessed, so this tells no secret."""
        rng = Rng(0)
        world = self.match.state.view(self._host).sample(rng)
        for _move in range(_LONGEST_GUESS):
            if world.is_over:
                break
            if world.to_move in self._people:
                return world.to_move
            world.apply(rng.choice(world.legal_moves()))
        return None

    # Changing seats, and resigning

    def change_seats(self, seats: Sequence[Seat], *, open_hands: bool) -> None:
        """Seat these players from now on, and switch open hands on or off."""
        match = self.match
        if (tuple(seats), open_hands) == (match.seats, match.open_hands):
            return
        viewer, people = self.viewer, [seat for seat in match.seats if seat.is_human]
        had_open_hands = match.open_hands
        match.change_seats(seats)
        match.hands_opened |= open_hands and not had_open_hands
        match.open_hands = open_hands
        self._people = match.people
        self._undone.clear()  # Those moves were made by whoever sat there before.
        if self._people and self._host not in self._people:
            self._host = self._people[0]
        if not self._has_curtain:
            self._hand_shown = True
        elif had_open_hands or people != [seat for seat in seats if seat.is_human]:
            # Whoever has come or is leaving may still be looking at the screen.
            self._hand_shown, self._opened_by = self._people == [viewer], None
        self.turn_to_next_person()
        self._after_marking()

    def resign(self) -> None:
        """Give the game up for its only person, or raise `IllegalMove`."""
        self.match.resign()
        self._undone.clear()
        self.stop_bots()
        self._after_marking()

    def _after_marking(self) -> None:
        self._save()
        self.marked.emit()

    @property
    def _first_open_move(self) -> int:
        """The number of the first move that was made by the players who sit at the table now."""
        changes = self.match.seat_changes()
        return max((c.moves for c in changes if c.before.player != c.after.player), default=0)

    # Moves, undo and redo

    def last_move(self) -> LastMove | None:
        """Return the move that the player to move may still amend."""
        since = self.match.earlier_seats[-1].until if self.match.earlier_seats else 0
        return amendable(self.match.history[since:], self.match.state.to_move)

    def play(self, moves: Sequence[Move], *, amending: bool = False) -> list[Frame]:
        """Make all of the moves and return what to show, or make none and raise `IllegalMove`.

        When `amending`, the moves replace the last one.
        """
        match, mover = self.match, self.match.state.to_move
        replaced = [match.undo()] if amending else []
        first = len(match.history)
        try:
            for move in moves:
                match.play(move)
            self.script.check()
        except IllegalMove:
            self._rewind(first)
            for move in replaced:
                match.play(move)
            raise
        self._undone.clear()
        if mover in self._people:
            self._at_the_mouse = mover
        self._close_curtain(looks_ahead=mover in self._people)
        self._after_change()
        made, viewer = match.history[first:], self.viewer
        return [frame for played in made for frame in frames_of(played, viewer, self._host)]

    def undo(self, was_automatic: Callable[[Played], bool]) -> None:
        """Take back a person's last action and the replies to it, or raise `IllegalMove`.

        An automatic move counts as a reply, because the table would only make it again.
        """
        self._undone.append(self._rewind(self._undo_point(was_automatic)))
        self.turn_to_next_person()
        self._after_change()

    def start_again(self) -> None:
        """Take back all moves, as the answer to a puzzle does."""
        self._undone = [self._rewind(0)]
        self._after_change()

    def why_no_undo(self, was_automatic: Callable[[Played], bool]) -> str | None:
        try:
            self._undo_point(was_automatic)
        except IllegalMove as refusal:
            return str(refusal)
        return None

    def redo(self) -> None:
        if reason := self.why_no_redo():
            raise IllegalMove(reason)
        for move in self._undone.pop():
            self.match.play(move)
        self._close_curtain(looks_ahead=True)
        self.turn_to_next_person()
        self._after_change()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def why_no_redo(self) -> str | None:
        return None if self.can_redo else _("There is no move to redo.")

    def _undo_point(self, was_automatic: Callable[[Played], bool]) -> int:
        """Return how many moves remain after an undo, or raise `IllegalMove` with the reason."""
        match, first = self.match, self._first_open_move
        if match.resigned is not None:
            raise IllegalMove(_("A resignation cannot be taken back."))
        for point in reversed(range(first, len(match.history))):
            played = match.history[point]
            begins_action = point == 0 or not played.before.mid_action
            if match.seats[played.seat].is_human and begins_action and not was_automatic(played):
                break
        else:
            if first:
                raise IllegalMove(_("Moves from before a change of players cannot be taken back."))
            raise IllegalMove(_("There is no move to take back."))
        if match.free_undo:
            return point
        if played.seat != self._at_the_mouse:
            raise IllegalMove(_("Another person’s move cannot be taken back."))
        if any(e.reveals(played.seat) for later in match.history[point:] for e in later.events):
            raise IllegalMove(
                _(
                    "You cannot take that back, because something hidden has been revealed since "
                    "then."
                )
            )
        return point

    def _rewind(self, point: int) -> list[Move]:
        moves = self.match.moves[point:]
        for _move in moves:
            self.match.undo()
        return moves

    def _after_change(self) -> None:
        self._is_confirmed = False
        self._save()
        self.changed.emit()
        self.start_bots()

    # Marks and lessons

    def mark_hinted(self) -> None:
        """Record that the player has seen the computer's advice, in a hint or in a review."""
        if not self.match.hinted:
            self.match.hinted = True
            self._save()
        self.marked.emit()

    def follow_lesson(self, script: Script) -> None:
        self.script = script

    def leave_lesson(self) -> None:
        """Let the game go on without its lesson, for good."""
        self.script = Script()
        if not self.match.left_lesson:
            self.match.left_lesson = True
            self._save()
        self.marked.emit()

    # The computer's turns and hints

    @property
    def has_bots(self) -> bool:
        return self._bots is not None

    @property
    def awaits_confirmation(self) -> bool:
        """True while the computer's reply to a person is held back. It may think meanwhile."""
        match = self.match
        if not self.confirms_turns or self._is_confirmed or match.is_over or self.person_to_move:
            return False
        if match.follows_lesson or len(match.history) == self._first_open_move:
            return False
        return match.history[-1].seat in self._people

    def confirm_turn(self) -> None:
        self._is_confirmed = True

    def start_bots(self) -> None:
        """Let the computer think, if it is to move. It may do so while the last move is shown."""
        self.stop_bots()
        match, state = self.match, self.match.state
        if self._bots is None or match.is_over or self.person_to_move:
            return
        if self.script.computer_move() is not None:
            self._script_timer.start()
        else:
            level = match.seats[state.to_move].player
            self._bots.choose_move(
                level, state.view(state.to_move), match.bot_key, self._take_bot_move
            )

    def stop_bots(self) -> None:
        """Drop the move or the hint that the computer is thinking about."""
        self.bot_move, self._seeks_hint = None, False
        self._script_timer.stop()
        if self._bots is not None:
            self._bots.cancel()

    def find_hint(self) -> None:
        """Have the worker find a plan for the person to move, and then emit `hint_found`."""
        job = partial(suggest, self.match.state.view(self.match.state.to_move))
        self.think(job, self._take_hint, self._give_up_hint)

    def think(
        self, job: Callable[[], T], on_result: Callable[[T], None], on_failure: Callable[[], None]
    ) -> None:
        """Have the worker do a hint's job. A move or `cancel_hint` drops it."""
        if self._bots is not None and self.person_to_move:
            self._seeks_hint = True
            self._bots.run(job, on_result, on_failure)

    def cancel_hint(self) -> None:
        if self._seeks_hint:
            self.stop_bots()

    def _take_scripted_move(self) -> None:
        if (move := self.script.computer_move()) is None:  # The lesson was left in the meantime.
            self.start_bots()
        else:
            self._take_bot_move(move)

    def _take_bot_move(self, move: Move) -> None:
        self.bot_move = move
        self.bot_decided.emit()

    def _take_hint(self, suggestion: Suggestion) -> None:
        self._seeks_hint = False
        self.mark_hinted()
        self.hint_found.emit(suggestion)

    def _give_up_hint(self) -> None:
        self._seeks_hint = False
        self.hint_failed.emit()

    # Saving

    def start_saving(
        self, source: Path | None = None, *, intact: bool = True, named: TrackedFile | None = None
    ) -> None:
        """Save after every change from now on. The match was read from `source`, if that is given.

        A source that is not `intact` is never written over.
        """
        if source is None and self.match.identity is None:
            self.match.identity = secrets.token_hex(8)
        self.autosave = Autosave(
            self.match, source, intact=intact, named=named, on_written=self._end_write
        )
        if self.autosave.has_new_moves:
            self._watch_write()

    @property
    def file(self) -> Path | None:
        """The file that Save writes to, once the player has chosen one."""
        return self.autosave.file if self.autosave else None

    @property
    def save_error(self) -> str | None:
        """The reason why the last move is not on the disk."""
        return self.autosave.error if self.autosave else None

    @property
    def named_file(self) -> TrackedFile | None:
        """The file that Save writes to, with what was last written to it."""
        return self.autosave.named if self.autosave else None

    def suggested_name(self) -> str:
        return f"{self.match.state.game}-{date.today()}{SUFFIX}"

    def save_to(self, path: Path) -> None:
        """Write the game to a file that the player has chosen, or raise `BadInput`."""
        assert self.autosave is not None
        if (copy := self.autosave.save_as(path)) is not None:
            message = _(
                "Saved as {file}. Another program had changed that file, and its version is kept "
                "as {copy}."
            ).format(file=path.name, copy=copy.name)
            # The warning waits for the event loop, or the window's "Saved as" would cover it.
            QTimer.singleShot(0, self, partial(self.warning.emit, message))

    def flush(self) -> None:
        """Wait for the write that is running, unless it has timed out."""
        if self.autosave is not None:
            self.autosave.flush()
            self._write_ended.emit()  # The writer's own signal may still be on its way.

    def may_leave(self) -> bool:
        """Return False and warn if leaving would lose moves, unless that was just said."""
        if self.autosave is None:
            return True
        is_second_try = time.monotonic() < self._may_leave_until
        self.autosave.retry()
        self.flush()
        if is_second_try or not (self.autosave.has_new_moves and self.save_error):
            return True
        self._may_leave_until = time.monotonic() + _SECOND_TRY_SECONDS
        self.warning.emit(
            _(
                "This game could not be saved. Use “Save as…” in the menu to keep it. If you "
                "leave again, it will be lost."
            )
        )
        return False

    def rescue(self) -> Path | None:
        """Get the game onto some disk as it was after its last whole move, and return the file."""
        return self.autosave.rescue() if self.autosave else None

    def rescue_unattended(self) -> None:
        """Rescue an unsaved game when the app must end, and tell the terminal and the log."""
        if self.autosave is not None:
            self.autosave.rescue_unattended()

    def _save(self) -> None:
        if self.autosave is not None:
            self.autosave.save()
            self._watch_write()

    def _watch_write(self) -> None:
        """Hold the computer's next move back until the write ends, so at most one move is lost."""
        self._retry_timer.start()
        if self._bots is not None:
            self._bots.hold(True)
        self._write_ended.emit()  # A disk that is known to be stuck is not waited for.

    def _end_write(self) -> None:
        with suppress(RuntimeError):  # A write that has timed out may outlast the session.
            self._write_ended.emit()

    def _retry_write(self) -> None:
        self._check_write()
        if self.autosave is not None:
            self.autosave.retry()

    def _check_write(self) -> None:
        """Warn once for each cause, since a warning after every move would be in the way."""
        if self.autosave is None or self.autosave.is_writing:
            return
        cause, reported = self.save_error, self._reported_error
        self._reported_error = cause
        if cause is None:
            self._retry_timer.stop()
            if reported is not None:
                self.saving_resumed.emit(_("Saving works again."))
        elif cause != reported:
            self.saving_failed.emit(_("The game is not being saved. {cause}").format(cause=cause))
        if self._bots is not None:
            self._bots.hold(False)
        if self.autosave.title is not None:
            self.match.title = self.autosave.title
        if missing := [m for m in self.autosave.marks_of_copies if not getattr(self.match, m)]:
            for mark in missing:
                setattr(self.match, mark, True)
            self._after_marking()
