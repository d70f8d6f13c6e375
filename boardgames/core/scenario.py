"""A scenario as data: who plays, how the game starts, and what the player is to achieve."""

import json
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    RootModel,
    StrictInt,
    field_validator,
    model_validator,
)

from boardgames.core.errors import quoted
from boardgames.core.i18n import SOURCE_LANGUAGE, _, as_text, in_each_language, language, languages
from boardgames.core.package import RESOURCES
from boardgames.core.seats import HUMAN, LEVELS, LONGEST_NAME, Colour

FORMAT = 1
OWN = "own:"
"""The id of a player's own file begins with this, so it is never that of a shipped one."""
STARS = 3
DIFFICULTIES = range(1, 6)
LONGEST_ID = 100
LONGEST_TITLE = 60
LONGEST_TEXT = 1200
MOST_GOALS = 4
"""This limits the goals of the whole scenario, and those of each star."""
MOST_MOVES = 3000
_LARGEST_FIGURE = 9999


class Kind(StrEnum):
    LESSON = "lesson"
    PUZZLE = "puzzle"
    CHALLENGE = "challenge"
    CAMPAIGN = "campaign"

    @property
    def label(self) -> str:
        return {
            Kind.LESSON: _("Lesson"),
            Kind.PUZZLE: _("Puzzle"),
            Kind.CHALLENGE: _("Challenge"),
            Kind.CAMPAIGN: _("Campaign"),
        }[self]

    @property
    def folder(self) -> Path:
        """Where the shipped puzzles or challenges lie, in a folder for each game."""
        return RESOURCES / f"{self}s"

    @property
    def can_be_retried(self) -> bool:
        """True if the same deal may be played again, so that its cards are no secret."""
        return self is not Kind.CAMPAIGN


class Limit(StrEnum):
    """When a scenario ends at the latest."""

    TURN = "turn"
    """It ends with the player's turn."""
    ROUND = "round"
    """It ends when the player passes for the round, or else with the round."""
    GAME = "game"


class Words(RootModel[dict[str, Annotated[str, Field(max_length=LONGEST_TEXT)]]]):
    """One text in each language. A plain string serves for all of them."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @classmethod
    def of(cls, text: Callable[[], str]) -> Self:
        """Return what a function that translates its text says in each language."""
        return cls(dict(zip(languages(), in_each_language(text), strict=True)))

    @model_validator(mode="before")
    @classmethod
    def _from_plain_text(cls, given: object) -> object:
        if not isinstance(given, str | dict | Words):
            raise ValueError(_("Input should be a valid string"))
        return {SOURCE_LANGUAGE: given} if isinstance(given, str) else given

    def __str__(self) -> str:
        texts = self.root.get(language()), self.root.get(SOURCE_LANGUAGE), *self.root.values()
        return "\n".join(map(as_text, next(filter(None, texts), "").strip().splitlines()))


class Model(BaseModel):
    """A part of a scenario's file."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, populate_by_name=True)


def as_id(typed: object) -> object:
    """Return a word or a move as the program spells it, whatever its case and spaces."""
    return " ".join(typed.lower().split()) if isinstance(typed, str) else typed


def _fit_for_a_save(table: dict[str, Any]) -> dict[str, Any]:
    """Refuse the values that TOML has and JSON lacks."""
    try:
        json.dumps(table)
    except TypeError as error:
        raise ValueError(_("a date or a time needs quotation marks")) from error
    return table


Table = Annotated[dict[str, Any], AfterValidator(_fit_for_a_save)]
_ANY_CASE = BeforeValidator(as_id)
Id = Annotated[str, Field(max_length=200), _ANY_CASE]
Figure = Annotated[StrictInt, Field(ge=-_LARGEST_FIGURE, le=_LARGEST_FIGURE)]
Solution = Annotated[tuple[Id, ...], Field(max_length=MOST_MOVES)]
"""The moves of all seats, in notation."""


class Goal(Model):
    """One bound on a measure of the player's seat. Without any, the measure must reach 1."""

    measure: Id
    at_least: Figure | None = None
    at_most: Figure | None = None

    @model_validator(mode="after")
    def _has_one_bound(self) -> Self:
        if self.at_least is not None and self.at_most is not None:
            raise ValueError(_("a goal has either at_least or at_most. For both, write two goals"))
        return self

    @property
    def is_ceiling(self) -> bool:
        return self.at_most is not None

    @property
    def bound(self) -> int:
        return next(bound for bound in (self.at_most, self.at_least, 1) if bound is not None)

    def holds_at(self, figure: int) -> bool:
        return figure <= self.bound if self.is_ceiling else figure >= self.bound


class Star(Model):
    goals: tuple[Goal, ...] = Field((), max_length=MOST_GOALS)
    """What the star asks for beyond the scenario's own goals."""
    solution: Solution = ()
    """This may be left out if another of the scenario's solutions earns the star."""


class ScenarioSeat(Model):
    """Who plays a seat. A file may write "hard" in place of { player = "hard" }."""

    player: Id
    name: str = Field("", max_length=LONGEST_NAME)

    @model_validator(mode="before")
    @classmethod
    def _from_player(cls, given: object) -> object:
        return {"player": given} if isinstance(given, str) else given

    @field_validator("player")
    @classmethod
    def _is_known(cls, player: str) -> str:
        if player not in (players := (HUMAN, *LEVELS)):
            message = _("There is no player called {name}. Choose from: {choices}.")
            raise ValueError(message.format(name=quoted(player), choices=", ".join(players)))
        return player


class Scenario(Model):
    """A game with a fixed start and goals. The fields are those of its file, but for the id."""

    format: StrictInt = Field(FORMAT, ge=1, le=FORMAT)
    id: str = Field(min_length=1, max_length=LONGEST_ID)
    kind: Annotated[Kind, _ANY_CASE]
    game: Id
    title: Words
    text: Words | None = None
    """The briefing. Each line is a paragraph."""
    difficulty: StrictInt | None = Field(None, ge=DIFFICULTIES[0], le=DIFFICULTIES[-1])
    picture: str = Field("", max_length=LONGEST_NAME)
    """The name of one of the game's pictures, for the list of challenges."""
    seats: tuple[ScenarioSeat, ...] = Field(max_length=len(Colour))
    rules: Annotated[Literal["quick", "full"], _ANY_CASE] = "quick"
    seed: StrictInt = Field(0, ge=0, lt=2**63)
    limit: Annotated[Limit | None, _ANY_CASE] = None
    """By default a puzzle has its game's `puzzle_limit`, and anything else is played to the end."""
    goals: tuple[Goal, ...] = Field((), max_length=MOST_GOALS)
    nudge: Words | None = None
    explanation: Words | None = None
    solution: Solution = ()
    options: Table = {}
    """The options of `Game.new`. Beside `start`, they choose the map, the cards and the rules."""
    start: Table | None = None
    """A position to start from, as `Game.from_short_form` takes it."""
    content: Table | None = None
    """The map or the cards of `start` as a save holds them, if no options can name them."""
    stars: tuple[Star, ...] = Field((), alias="star", max_length=STARS)

    @field_validator("title")
    @classmethod
    def _is_short(cls, title: Words) -> Words:
        if not str(title):
            raise ValueError(_("String should not be empty"))
        if any(len(text) > LONGEST_TITLE or "\n" in text for text in title.root.values()):
            message = _("a title is one line of at most {n} characters")
            raise ValueError(message.format(n=LONGEST_TITLE))
        return title

    @field_validator("seats")
    @classmethod
    def _has_one_person(cls, seats: tuple[ScenarioSeat, ...]) -> tuple[ScenarioSeat, ...]:
        if [seat.player for seat in seats].count(HUMAN) != 1:
            raise ValueError(_('exactly one seat must be "human"'))
        return seats

    @property
    def seat(self) -> int:
        """The player's seat."""
        return [seat.player for seat in self.seats].index(HUMAN)

    @property
    def is_usual_puzzle(self) -> bool:
        """True for a puzzle that ends with the player's own moves, as it sets no other limit."""
        return self.kind is Kind.PUZZLE and self.limit is None

    @property
    def task(self) -> tuple[object, ...]:
        """All that decides how the scenario is played and judged, without texts and solutions."""
        set_up = (
            self.game,
            self.seats,
            self.rules,
            self.seed,
            self.options,
            self.start,
            self.content,
        )
        return self.kind, set_up, self.limit, self.goals, [star.goals for star in self.stars]

    def dump(self) -> dict[str, Any]:
        """Return the fields as a file or a save holds them."""
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
