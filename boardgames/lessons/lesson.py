"""A lesson as it is written under `resources/lessons`. It goes by the id of its game."""

import tomllib
from fnmatch import fnmatchcase
from functools import cache

from pydantic import BaseModel, ConfigDict, Field, RootModel

from boardgames.core.game import Json
from boardgames.core.i18n import SOURCE_LANGUAGE, language
from boardgames.core.match import Match
from boardgames.core.package import RESOURCES
from boardgames.core.seats import seat_players
from boardgames.core.state import Move, State
from boardgames.games import find_game


class Words(RootModel[dict[str, str]]):
    """By language."""

    def __str__(self) -> str:
        return self.root.get(language()) or self.root[SOURCE_LANGUAGE]


class Pattern(RootModel[str]):
    """A move in notation. `*` stands for anything, and `|` parts moves that are as good."""

    def fits(self, move: Move) -> bool:
        return any(fnmatchcase(str(move), option) for option in self._options())

    def moves(self, state: State) -> list[Move]:
        """The legal ones that fit, in the order of writing."""
        legal = {str(move): move for move in state.legal_moves()}
        fitting = (name for each in self._options() for name in legal if fnmatchcase(name, each))
        return [legal[name] for name in dict.fromkeys(fitting)]

    def _options(self) -> list[str]:
        return [option.strip() for option in self.root.split("|")]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Passage(_Strict):
    title: Words
    text: Words
    """Each line is a paragraph."""


class LessonStep(Passage):
    task: Words
    moves: tuple[Pattern, ...] = Field(min_length=1)
    """The player's, in any order in which the rules allow all of them."""
    begun_by: Pattern | None = None
    """A move that the table makes first, and then lets the player amend to the first of `moves`."""
    then: tuple[Pattern, ...] = ()
    """Played for whoever is to move, until the next step."""


class Lesson(_Strict):
    game: str
    seats: tuple[str, ...]
    rules: str
    seed: int
    start: Json
    """For `Game.set_up_lesson`."""
    steps: tuple[LessonStep, ...] = Field(alias="step", min_length=1)
    ending: Passage

    def begin(self) -> Match:
        state = find_game(self.game).set_up_lesson(self.start, self.seed, self.rules)
        return Match(state, seat_players(self.seats), free_undo=True, lesson=self.game)


@cache
def lesson_for(game: str) -> Lesson:
    text = (RESOURCES / "lessons" / f"{game}.toml").read_text(encoding="utf-8")
    return Lesson.model_validate({"game": game, **tomllib.loads(text)})
