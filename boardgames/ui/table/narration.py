"""What has just happened, for the prompt bar."""

from collections.abc import Sequence

from boardgames.ui.table.log import LogLine

_MOST_LETTERS = 170  # two rows of the narrowest bar


class Narration:
    """An action is told as a whole: "Blue gains 1 wood" alone would not say why."""

    def __init__(self) -> None:
        self.line: LogLine | None = None
        self._action: list[LogLine] | None = None

    def clear(self) -> None:
        self.line = self._action = None

    def begin_action(self) -> None:
        """The last line stays until there is a new one."""
        self._action = []

    def hear(self, lines: Sequence[LogLine]) -> None:
        for line in lines:
            if line.colour is None:  # the game itself goes on
                self._action = None
            if self._action is None:
                self.line = line
            else:
                self._action.append(line)
                self.line = LogLine(_abridged(self._action), self._action[0].colour)


def _abridged(lines: Sequence[LogLine]) -> str:
    """How it began, as far as there is room, and the latest."""
    *earlier, latest = (line.text for line in lines)
    while earlier and len(" ".join((*earlier, latest))) > _MOST_LETTERS:
        earlier.pop()
    return " ".join((*earlier, latest))
