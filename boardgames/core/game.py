"""What a game must provide. The match, the bots, the saves and the table know only this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

from boardgames.core.descriptions import Advice, Instruction, MoveDescription
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.i18n import SOURCE_LANGUAGE, _
from boardgames.core.package import RESOURCES
from boardgames.core.packs import PackSummary
from boardgames.core.state import Event, Move, Played, State, View

Json = dict[str, Any]

RULE_SETS = ("quick", "full")


def rule_set_title(rules: str) -> str:
    return _("Quick rules") if rules == "quick" else _("Full rules")


class Game(ABC):
    """A box on the shelf: how to set it up, store it, judge it and tell of it."""

    id: ClassVar[str]
    name: ClassVar[str]
    """The English title, marked with `N_`."""
    player_counts: ClassVar[range]
    option_names: ClassVar[frozenset[str]] = frozenset()

    @property
    def title(self) -> str:
        return _(self.name)

    @property
    def has_lesson(self) -> bool:
        return (RESOURCES / "lessons" / f"{self.id}.toml").exists()

    @property
    def has_rule_book(self) -> bool:
        return (RESOURCES / "rules" / SOURCE_LANGUAGE / f"{self.id}.md").exists()

    @property
    def takes_packs(self) -> bool:
        return "packs" in self.option_names

    def check_pack(self, path: Path, after: Sequence[Path] = ()) -> PackSummary:
        """What a pack changes when it follows those of `after`. Raises `BadPack`."""
        raise BadInput(_("{game} takes no packs.").format(game=self.title))

    def new(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        """Check a set-up and lay it out."""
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
        """The starting position of a checked set-up."""

    def set_up_lesson(self, sketch: Json, seed: int, rules: str) -> State:
        """A position for a lesson. Its piles name only what is drawn first; the seed adds the rest.

        Raises `ValueError` unless the position can occur. By default the sketch is a whole one.
        """
        return self.restore({}, sketch, seed, rules)

    def dump_content(self, state: State) -> Json:
        """The map or cards in use, so that a save outlives changes to them."""
        return {}

    @abstractmethod
    def dump_position(self, state: State) -> Json: ...

    @abstractmethod
    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        """The inverse of the two dumps. Raises `ValueError` unless the position can occur."""

    @abstractmethod
    def evaluator(self, state: State, level: Level) -> Evaluator:
        """For the decision that is due in `state`."""

    @abstractmethod
    def winning_chances(self, view: View) -> list[float]:
        """By seat, from 0 to 1, between equal players and going by the open table alone."""

    @abstractmethod
    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        """An event as a sentence, or None if it is not worth one.

        `view` gives what never changes in a game, such as the names on the map.
        """

    def advise(self, steps: Sequence[Played], names: Sequence[str]) -> Advice:
        """One seat's moves in a row, as a hint. It tells nothing that the seat could not know."""

        def bare(step: Played) -> Instruction:
            words = self.describe_moves(step.before.view(step.seat), names)[step.move]
            return Instruction(words.text, (step,))

        return Advice(tuple(map(bare, steps)))

    def factions(self, state: State) -> tuple[str, ...]:
        """Their ids by seat, in a game that has them."""
        return ()

    def changed_decks(self, state: State) -> tuple[str, ...]:
        """Return the ids of the decks in play that a pack has changed or added."""
        return ()

    def variants(self, state: State) -> tuple[str, ...]:
        """Return the ids of the variants in play."""
        return ()

    def solo_title(self, score: int) -> str:
        """What the winner of a solo game may call themselves, in a game that says."""
        return ""

    @abstractmethod
    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        """Every legal move, for the seat whose view this is and who is to move."""

    def is_even(self, state: State) -> bool:
        """False while only some seats have had what all are about to get. Charts leave that out."""
        return True

    def projected_scores(self, state: State) -> list[int]:
        """By seat, with what the end of the game would add to the track."""
        return state.scores
