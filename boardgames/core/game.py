"""What a game must provide. The bots, the saves and the table know a game only through this."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from boardgames.core.descriptions import Advice, Difference, Idea, Instruction, MoveDescription
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.i18n import SOURCE_LANGUAGE, _, ngettext
from boardgames.core.measures import Measure, general_measures
from boardgames.core.package import RESOURCES
from boardgames.core.pictures import Finder, OwnPicture
from boardgames.core.scenario import Kind, Limit
from boardgames.core.state import Event, Move, Played, State, View

DECK_SUFFIX = ".deck.json"
MAP_SUFFIX = ".map.json"
PACK_SUFFIX = ".toml"
PACK_SUFFIXES = (PACK_SUFFIX, ".csv", ".xlsx")
"""The kinds of file that a pack can be read from and written to."""


@dataclass(frozen=True, slots=True)
class PackSummary:
    name: str
    facts: tuple[tuple[str, str], ...]
    """What the pack changes, as labels and values in the player's language."""
    ignored: tuple[str, ...] = ()
    """The sheets and columns that hold something, but nothing of the pack."""


@dataclass(frozen=True, slots=True)
class ConvertedPack:
    files: Mapping[str, bytes]
    """The pack and its own pictures, by their paths from the pack's folder."""
    left_out: tuple[str, ...]
    """The sheets and columns of the old file that were no part of the pack."""
    warning: str
    """A sentence about the pictures that are gone, if any are."""


@dataclass(frozen=True, slots=True)
class MapSummary:
    id: str
    facts: tuple[tuple[str, str], ...]
    """What the map is like, as labels and values in the player's language."""
    data: bytes
    """The map as the app writes it."""
    photo: OwnPicture | None
    """The photo that came with the map."""


class BadFile(BadInput):
    """A file has `mistakes`, each of which names the file. The message gives the first."""

    def __init__(self, mistakes: Sequence[str]) -> None:
        super().__init__(mistakes)
        self.mistakes = tuple(mistakes)

    def __str__(self) -> str:
        first, *others = self.mistakes
        message = ngettext(
            "{first} (And {n} more mistake.)", "{first} (And {n} more mistakes.)", len(others)
        )
        return message.format(first=first, n=len(others)) if others else first


@dataclass(frozen=True, slots=True)
class Expansion:
    """A pack that ships with the app and is off by default."""

    name: str
    """The English title, marked with `N_`."""
    file: Path

    @property
    def title(self) -> str:
        return _(self.name)


class BadPack(BadFile):
    """A pack cannot be used."""


class BadMap(BadFile):
    """A map cannot be read, or cannot be played."""


Json = dict[str, Any]

RULE_SETS = ("quick", "full")


def rule_set_title(rules: str) -> str:
    """Name a rule set after the text that it follows."""
    return _("Summary sheet") if rules == "quick" else _("Published rule book")


class Game(ABC):
    """One kind of game: how to set it up, store it, evaluate it and describe it."""

    id: ClassVar[str]
    name: ClassVar[str]
    """The English title, marked with `N_`."""
    player_counts: ClassVar[range]
    option_names: ClassVar[frozenset[str]] = frozenset()
    usual_end_score: ClassVar[int | None] = None
    """The default of the option "end_score", in a game that has it."""
    expansions: ClassVar[Mapping[str, Expansion]] = {}
    """The game's expansions by id. An id may stand in place of a file in the option "packs"."""
    solo_levels: ClassVar[Mapping[str, str]] = {}
    """The names of the solo rivals, marked with `N_`, by the ids that the option "rival" takes."""
    set_up_fields: ClassVar[tuple[str, ...]] = ()
    """The fields of a stored position that options set, and that never change in a game."""
    puzzle_limit: ClassVar[Limit] = Limit.TURN
    """When a puzzle ends, unless its file says otherwise."""

    @property
    def title(self) -> str:
        return _(self.name)

    @property
    def has_lesson(self) -> bool:
        return (RESOURCES / "lessons" / f"{self.id}.toml").exists()

    def ships(self, kind: Kind) -> bool:
        """Return whether scenarios of this kind come with the game."""
        return (kind.folder / self.id).exists()

    @property
    def has_rule_book(self) -> bool:
        return (RESOURCES / "rules" / SOURCE_LANGUAGE / f"{self.id}.md").exists()

    @property
    def takes_packs(self) -> bool:
        return "packs" in self.option_names

    def check_pack(self, path: Path, after: Sequence[Path] = ()) -> PackSummary:
        """Return what a pack changes on top of the packs in `after`, or raise `BadPack`."""
        raise BadInput(_("{game} takes no packs.").format(game=self.title))

    def pack_pictures(self, paths: Sequence[Path]) -> Sequence[OwnPicture]:
        """Return the own pictures that the packs of a game bring, or raise `BadPack`."""
        return ()

    def check_deck(self, path: Path, packs: Sequence[Path]) -> Sequence[tuple[str, str]]:
        """Return labels and values of a deck that can be played, or raise `BadInput`."""
        raise BadInput(_("{game} takes no packs.").format(game=self.title))

    def convert_pack(
        self, path: Path, target: Path, after: Sequence[Path], find: Finder
    ) -> ConvertedPack:
        """Return a pack as the kind of file that `target` names, or raise `BadInput`."""
        raise BadInput(_("{game} takes no packs.").format(game=self.title))

    @property
    def takes_maps(self) -> bool:
        return "map" in self.option_names

    def map_choices(self) -> tuple[str, ...]:
        """Return the names that the option `map` takes besides a file."""
        return ()

    def check_map(self, path: Path) -> MapSummary:
        """Return what a playable map is like, or raise `BadInput`."""
        raise BadInput(_("{game} takes no maps.").format(game=self.title))

    def file_options(self) -> Mapping[str, Mapping[str, object]]:
        """Return each option that can name a file, with the names that a scenario may give it.

        Each name comes with the value that `new` is to get in its place.
        """
        return {}

    def new(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        """Check a set-up and return its starting position."""
        if type(players) is not int or players not in self.player_counts:
            fewest, most = self.player_counts[0], self.player_counts[-1]
            message = _("{game} is for {fewest} to {most} players, not {players!r}.")
            raise BadInput(
                message.format(game=self.title, fewest=fewest, most=most, players=players)
            )
        if type(seed) is not int:
            raise BadInput(_("The seed must be a whole number, not {seed!r}.").format(seed=seed))
        if rules not in RULE_SETS:
            message = _("There is no rule set called {name!r}. Choose from: {choices}.")
            raise BadInput(message.format(name=rules, choices=", ".join(RULE_SETS)))
        if unknown := sorted(options.keys() - self.option_names):
            message = _("{game} has no option called {name!r}.")
            raise BadInput(message.format(game=self.title, name=unknown[0]))
        return self.set_up(players, seed, rules, options)

    @abstractmethod
    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        """Return the starting position of a set-up that `new` has checked."""

    def from_short_form(self, content: Json, start: Json, seed: int, rules: str) -> State:
        """Return a scenario's starting position, or raise `ValueError` if it cannot occur.

        A game may let `start` leave things out, such as all but the top of each pile, and fill them
        in from the seed. By default `start` is a whole stored position.
        """
        return self.restore(content, start, seed, rules)

    def to_short_form(self, state: State) -> Json:
        """Return a position without what `from_short_form` fills in, such as the hidden piles."""
        return self.dump_position(state)

    def measures(self) -> dict[str, Measure]:
        """Return what a scenario's goals can measure, by the names that its file uses."""
        return general_measures(self.projected_scores, scores_can_fall=False)

    def dump_content(self, state: State) -> Json:
        """Return the map or the cards in use, so that a save outlives later changes to them."""
        return {}

    def save_format(self, state: State) -> int:
        """Return the oldest format, from 2 up, that holds this game's content and positions."""
        return 2

    @abstractmethod
    def dump_position(self, state: State) -> Json: ...

    @abstractmethod
    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        """Rebuild a state from its two dumps, or raise `ValueError` if it cannot occur."""

    @abstractmethod
    def evaluator(self, state: State, level: Level) -> Evaluator:
        """Return the evaluator with which a bot of this level makes the decision that is due."""

    def planned_moves(self, state: State, level: Level) -> list[Move] | None:
        """Return the next moves in a guessed world, if the level has a search of its own."""
        return None

    @abstractmethod
    def winning_chances(self, view: View) -> list[float]:
        """Return each seat's chance to win, among `normal` players, from the open table alone."""

    def chances_with_hands(self, state: State) -> list[float]:
        """Return the winning chances with all hands counted, but not the order of any pile."""
        return self.winning_chances(state.view(None))

    @abstractmethod
    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        """Return an event as a sentence for the log, or None if it is not worth one.

        `view` supplies only what never changes in a game, such as the names on the map.
        """

    def advise(
        self, steps: Sequence[Played], names: Sequence[str], sequel: Sequence[Played] = ()
    ) -> Advice:
        """Word one seat's planned moves as a hint. It tells nothing that the seat cannot know.

        It praises nothing that a later step undoes, or one of the `sequel` that may follow.
        """

        def bare(step: Played) -> Instruction:
            words = self.describe_moves(step.before.view(step.seat), names)[step.move]
            return Instruction(words.text, (step,))

        return Advice(tuple(map(bare, steps)))

    def nudge(self, steps: Sequence[Played], names: Sequence[str]) -> Advice | None:
        """Point to the idea of a plan without naming its moves, in a game that has nudges."""
        return None

    def ideas(self, steps: Sequence[Played]) -> list[Idea]:
        """Name the ideas in the answer to a puzzle, the most surprising first."""
        return []

    def differences(
        self, ours: Sequence[Played], theirs: Sequence[Played], names: Sequence[str]
    ) -> list[Difference]:
        """Name how the position after our plan differs from theirs, the weightiest first."""
        return []

    def gist(self, state: State, move: Move) -> Hashable:
        """Return what a move shares with those that are as good as the same.

        It is None for a minor move, which a plan does not depend on.
        """
        return move

    def ends_round(self, steps: Sequence[Played]) -> bool:
        """Return whether a plan of several turns runs to the end of the seat's round."""
        return False

    def factions(self, state: State) -> tuple[str, ...]:
        """Return the id of each seat's faction, in a game that has factions."""
        return ()

    def changed_decks(self, state: State) -> tuple[str, ...]:
        """Return the ids of the decks in play that a pack has changed or added."""
        return ()

    def variants(self, state: State) -> tuple[str, ...]:
        """Return the ids of the variants, expansions and house rules, which statistics go by."""
        return ()

    def map_names(self, state: State) -> dict[str, str]:
        """Return the map's name by language, unless it is the standard one."""
        return {}

    def house_rules(self, state: State, names: Sequence[str]) -> list[str]:
        """Return a phrase for each house rule in play. `names` are those of the seats."""
        return []

    def solo_title(self, score: int) -> str:
        """Return the title that a score earns in a solo game, in a game that has titles."""
        return ""

    @abstractmethod
    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        """Describe every legal move. `view` belongs to the seat that is to move."""

    def is_even(self, state: State) -> bool:
        """Return False while only some seats have had their turn in a pass. Charts skip this."""
        return True

    def projected_scores(self, state: State) -> list[int]:
        """Return each seat's score with the points that the end of the game would add."""
        return state.scores

    def scores_after_turn(self, state: State) -> list[int]:
        """Return the projected scores as they will be if the seat to move does nothing more."""
        return self.projected_scores(state)
