"""House rules: the score that ends the game, who begins, and head starts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Self

from boardgames.core.errors import BadInput
from boardgames.core.game import Json
from boardgames.core.i18n import _
from boardgames.utopia.material import WINNING_SCORE

END_SCORES = range(10, 151)


class HouseRules(NamedTuple):
    """The fields are named like the options of `new_game`. The defaults are the printed rules."""

    end_score: int = WINNING_SCORE
    first: int | None = None
    """The seat that has the game's first turn. None leaves that to the lot and the standing."""
    head_start: tuple[int, ...] = ()
    """The points with which each seat starts. It is empty if nobody has any."""

    @classmethod
    def checked(cls, options: Mapping[str, object], players: int) -> Self:
        """Return the house rules among these options, or raise `BadInput`."""
        end_score, first, head_start = map(options.get, cls._fields)
        end_score = WINNING_SCORE if end_score is None else end_score
        if type(end_score) is not int or end_score not in END_SCORES:
            message = _("The score that ends the game must be from {least} to {most}, not {n!r}.")
            raise BadInput(message.format(least=END_SCORES[0], most=END_SCORES[-1], n=end_score))
        if first is not None and (type(first) is not int or first not in range(players)):
            message = _("The seat that begins must be from 0 to {last}, not {seat!r}.")
            raise BadInput(message.format(last=players - 1, seat=first))
        head_start = (0,) * players if head_start is None else head_start
        if not isinstance(head_start, list | tuple) or len(head_start) != players:
            message = _("Give a head start for each of the {players} seats, with 0 for none.")
            raise BadInput(message.format(players=players))
        for points in head_start:
            if type(points) is not int or points not in range(end_score):
                message = _("A head start must be from 0 to {most} points, not {points!r}.")
                raise BadInput(message.format(most=end_score - 1, points=points))
        return cls(end_score, first, tuple(head_start) if any(head_start) else ())

    def changes(self) -> Json:
        """Return the options that differ from the printed rules."""
        usual = self._field_defaults
        return {name: value for name, value in self._asdict().items() if value != usual[name]}

    def describe(self, names: Sequence[str]) -> Iterator[str]:
        """Yield a phrase for each change. `names` are those of the seats."""
        if self.end_score != WINNING_SCORE:
            yield describe_end_score(self.end_score)
        if self.first is not None:
            yield _("{name} begins").format(name=names[self.first])
        for name, points in zip(names, self.head_start, strict=False):
            if points:
                yield _("{name} starts with {n}").format(name=name, n=points)


def describe_end_score(score: int | str) -> str:
    return _("Game to {n} points").format(n=score)


PRINTED_RULES = HouseRules()
