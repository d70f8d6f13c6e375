"""What the score book notes of a finished game. It holds ids and figures, and no wording."""

import time
from datetime import UTC, datetime
from typing import Self

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from boardgames.core.seats import HUMAN, LONGEST_NAME
from boardgames.storage.summary import Summary

_HIGHEST_SCORE = 10**9
_MOST_SEATS = 20


class _Noted(BaseModel):
    """A later version may add fields, games, colours and levels. All of them are kept."""

    model_config = ConfigDict(extra="allow", frozen=True)


class SeatResult(_Noted):
    name: str = Field(max_length=LONGEST_NAME)
    colour: str
    player: str
    faction: str | None
    score: int = Field(ge=-_HIGHEST_SCORE, le=_HIGHEST_SCORE)
    won: bool

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


class Result(_Noted):
    game: str
    rules: str
    ended: AwareDatetime
    seats: tuple[SeatResult, ...] = Field(min_length=1, max_length=_MOST_SEATS)
    hinted: bool
    free_undo: bool
    known_deal: bool
    struck: bool

    @classmethod
    def of(cls, summary: Summary, ended: float) -> Self:
        """Of a game that `counts`. A file may claim any time, but no game ends in the future."""
        seats = (
            SeatResult(
                name=seat.name,
                colour=seat.colour.value,
                player=seat.player,
                faction=summary.factions[number] if summary.factions else None,
                score=max(-_HIGHEST_SCORE, min(summary.scores[number], _HIGHEST_SCORE)),
                won=number in (summary.winners or ()),
            )
            for number, seat in enumerate(summary.seats)
        )
        return cls(
            game=summary.game,
            rules=summary.rules,
            ended=datetime.fromtimestamp(int(max(0, min(ended, time.time()))), UTC),
            seats=tuple(seats),
            hinted=summary.marks.hinted,
            free_undo=summary.free_undo,
            known_deal=summary.marks.known_deal,
            struck=False,
        )

    @property
    def is_marked(self) -> bool:
        return self.hinted or self.free_undo or self.known_deal

    def joined(self, other: "Result") -> Self:
        """With another sighting of the same game. The later ending stands, and every mark."""
        differs = self._ending != other._ending
        changes: dict[str, object] = {
            "hinted": self.hinted or other.hinted,
            "free_undo": self.free_undo or other.free_undo,
            "known_deal": self.known_deal or other.known_deal or differs,
        }
        if differs and other.ended >= self.ended:
            changes |= {"ended": other.ended, "seats": other.seats}
        return self.model_copy(update=changes)

    @property
    def _ending(self) -> list[tuple[int, bool]]:
        return [(seat.score, seat.won) for seat in self.seats]


def counts(summary: Summary) -> bool:
    """Whether the game belongs in the score book."""
    has_people = any(seat.is_human for seat in summary.seats)
    return summary.is_over and has_people and summary.marks.lesson is None
