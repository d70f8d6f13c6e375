"""What the other players have done since a person's last turn. It all follows from the history."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from typing import Any

from boardgames.core.descriptions import one_line
from boardgames.core.match import Match
from boardgames.core.state import Event, Played, View
from boardgames.games import find_game
from boardgames.ui.table.presenter import Deed, Presenter
from boardgames.ui.table.session import Frame, frames_of
from boardgames.ui.table.sprite import Sprite, Tip

WasAutomatic = Callable[[Played], bool]


@dataclass(frozen=True, slots=True)
class RecapEntry:
    deed: Deed
    sentence: str
    """The deed as a whole sentence, for tooltips and screen readers."""


class Recap:
    """The moves since a seat last ended a turn, not counting turns that the table made for it."""

    def __init__(self, match: Match, seat: int, was_automatic: WasAutomatic) -> None:
        self._match, self._seat, self._was_automatic = match, seat, was_automatic

    def frames(self, viewer: int | None) -> tuple[View, list[Frame]]:
        """Return the table as the seat left it, and every event since, as `viewer` may see them."""
        history, end = self._match.history, self._last_turn_end()
        frames = [
            f for played in history[end or 0 :] for f in frames_of(played, viewer, self._seat)
        ]
        if end is None:
            return self._match.start.view(viewer), frames
        first = next(n for n, frame in enumerate(frames) if self._ends_own_turn(frame.event))
        return frames[first].view, frames[first + 1 :]

    def entries(self, presenter: Presenter[Any]) -> list[RecapEntry]:
        """Return the others' deeds in their order. They are made from what an onlooker sees."""
        game, names = find_game(self._match.state.game), self._match.names
        (before, frames), entries = self.frames(None), []
        for frame in frames:
            for deed in presenter.deeds(frame.event, before, frame.view, self._seat):
                sentence = game.describe_event(frame.event, frame.view, names) or ""
                entries.append(RecapEntry(deed, one_line(sentence, deed.remark)))
            before = frame.view
        return entries

    @property
    def is_empty(self) -> bool:
        """True if nobody else has moved, and nothing else has happened, since the seat's turn."""
        history, end = self._match.history, self._last_turn_end()
        if end is not None and not history[end].events[-1].ends_turn:
            return False
        return all(played.seat == self._seat for played in history[end or 0 :])

    @property
    def has_acted(self) -> bool:
        """True once the seat has made a move of its own in the turn that it is taking."""

        def is_in_this_turn(played: Played) -> bool:
            ends = any(event.ends_turn or event.is_heading for event in played.events)
            return played.seat == self._seat and not ends

        return not all(
            map(self._was_automatic, takewhile(is_in_this_turn, reversed(self._match.history)))
        )

    def _ends_own_turn(self, event: Event) -> bool:
        return event.ends_turn and event.actor == self._seat

    def _last_turn_end(self) -> int | None:
        """Return the index of the move with which the seat last ended a turn, if it ever has."""
        history, end = self._match.history, None
        for n in reversed(range(len(history))):
            played = history[n]
            if played.ends_turn:
                end = n if any(map(self._ends_own_turn, played.events)) else None
            if end is not None and played.seat == self._seat and not self._was_automatic(played):
                return end
        return None


def with_sentences(sprites: Iterable[Sprite], entries: Sequence[RecapEntry]) -> Iterator[Sprite]:
    """Yield the sprites. The tip of each marked one ends with what has happened to it."""
    marked = {entry.deed.mark for entry in entries}
    for sprite in sprites:
        if sprite.tip is not None and sprite.key in marked:
            sentences = [entry.sentence for entry in entries if entry.deed.mark == sprite.key]
            yield replace(sprite, tip=partial(_longer_tip, sprite.tip, sentences))
        else:
            yield sprite


def _longer_tip(usual: Callable[[], Tip], sentences: Sequence[str]) -> Tip:
    tip = usual()
    return replace(tip, text="\n".join((tip.text, *dict.fromkeys(sentences))).strip())
