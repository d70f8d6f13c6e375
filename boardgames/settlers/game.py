"""Imperial Settlers as the rest of the app knows it."""

import json
import os
from collections.abc import Hashable, Mapping, Sequence, Set
from pathlib import Path
from typing import ClassVar

from boardgames.core.descriptions import Advice, Difference, Idea, MoveDescription
from boardgames.core.errors import BadInput
from boardgames.core.evaluation import Evaluator, Level
from boardgames.core.game import ConvertedPack, Game, Json, PackSummary
from boardgames.core.i18n import N_, _
from boardgames.core.measures import Measure, general_measures
from boardgames.core.pictures import Finder, OwnPicture
from boardgames.core.rng import Rng
from boardgames.core.scenario import Limit
from boardgames.core.state import Event, Move, Played, State, View
from boardgames.settlers import (
    agenda,
    changed_start,
    decks,
    differences,
    hints,
    log_text,
    move_text,
    nudges,
    packs,
    short_form,
    solo,
)
from boardgames.settlers.ai import evaluation
from boardgames.settlers.ai.chances import winning_chances
from boardgames.settlers.card_changes import with_changes
from boardgames.settlers.cards import COMMON, CardSet, card_set, card_set_from_json
from boardgames.settlers.conditions import RIVAL_NAMES, USUAL, with_lasting
from boardgames.settlers.expansions import EXPANSIONS, expansion_in
from boardgames.settlers.goods import Good
from boardgames.settlers.measures import MEASURES
from boardgames.settlers.moves import PASS
from boardgames.settlers.packs import pool_with, standard_content, standard_pool
from boardgames.settlers.packs.spelling import make_id
from boardgames.settlers.rounds import projected_score, title
from boardgames.settlers.save import dump_position, needs_format_3, restore_position
from boardgames.settlers.second_factions import with_second_factions
from boardgames.settlers.state import SettlersState, SettlersView
from boardgames.settlers.steps import BeginPhase, Phase, Receive, Task
from boardgames.settlers.table import DRAFT_VARIANTS, PLAYER_COUNTS, Empire, SetUp, Table, Variant

STARTING_HAND = (Good.FACTION_CARD,) * 2 + (Good.COMMON_CARD,) * 2
CHANGED_CONDITIONS = "changed-conditions"
"""The id under which the statistics set apart a game whose conditions are of no solo level."""


class Settlers(Game):
    id = "settlers"
    name = N_("Imperial Settlers")
    player_counts = PLAYER_COUNTS
    option_names: ClassVar[frozenset[str]] = frozenset(
        {"factions", "variants", "packs", "decks", "rival", "conditions"}
    )
    expansions = EXPANSIONS
    solo_levels = RIVAL_NAMES
    set_up_fields = "variants", "conditions"
    puzzle_limit = Limit.ROUND

    def file_options(self) -> Mapping[str, Mapping[str, object]]:
        # The bare id of an expansion would give way to a file of that name.
        packs = {name: expansion.file for name, expansion in EXPANSIONS.items()}
        return {"packs": packs, "decks": {"all": "all", "random": "random"}}

    def check_pack(self, path: Path, after: Sequence[Path] = ()) -> PackSummary:
        return packs.check_pack(path, after)

    def pack_pictures(self, paths: Sequence[Path]) -> Sequence[OwnPicture]:
        return packs.pool_and_pictures(paths)[1]

    def check_deck(self, path: Path, packs: Sequence[Path]) -> Sequence[tuple[str, str]]:
        return decks.check_deck(path, pool_with(packs))

    def convert_pack(
        self, path: Path, target: Path, after: Sequence[Path], find: Finder
    ) -> ConvertedPack:
        return packs.convert_pack(path, target, after, find)

    def set_up(self, players: int, seed: int, rules: str, options: Mapping[str, object]) -> State:
        return new_state(players, seed, rules, options)

    def from_short_form(self, content: Json, start: Json, seed: int, rules: str) -> State:
        return short_form.from_short_form(_cards_of(content), start, seed, rules)

    def to_short_form(self, state: State) -> Json:
        assert isinstance(state, SettlersState)
        return short_form.to_short_form(state)

    def measures(self) -> dict[str, Measure]:
        note = N_("Points include what locations score at the end.")
        return general_measures(self.projected_scores, scores_can_fall=True, note=note) | MEASURES

    def dump_content(self, state: State) -> Json:
        assert isinstance(state, SettlersState)
        content: Json = json.loads(state.table.set_up.card_set.text)
        return content

    def save_format(self, state: State) -> int:
        assert isinstance(state, SettlersState)
        return 3 if needs_format_3(state.table.set_up) else 2

    def dump_position(self, state: State) -> Json:
        assert isinstance(state, SettlersState)
        return dump_position(state)

    def restore(self, content: Json, position: Json, seed: int, rules: str) -> State:
        return restore_position(_cards_of(content), position, seed, rules)

    def evaluator(self, state: State, level: Level) -> Evaluator:
        assert isinstance(state, SettlersState)
        return evaluation.evaluator(state, level)

    def planned_moves(self, state: State, level: Level) -> list[Move] | None:
        if level is not Level.MASTER:
            return None
        # Importing it at the top would slow down every start.
        from boardgames.settlers.ai.master.player import master_moves

        assert isinstance(state, SettlersState)
        return master_moves(state)

    def winning_chances(self, view: View) -> list[float]:
        assert isinstance(view, SettlersView)
        return winning_chances(view.sample(Rng(0)), open_hands=False)

    def chances_with_hands(self, state: State) -> list[float]:
        assert isinstance(state, SettlersState)
        return winning_chances(state, open_hands=True)

    def describe_event(self, event: Event, view: View, names: Sequence[str]) -> str | None:
        assert isinstance(view, SettlersView)
        return log_text.describe_event(event, view.table.set_up, names)

    def advise(
        self, steps: Sequence[Played], names: Sequence[str], sequel: Sequence[Played] = ()
    ) -> Advice:
        return hints.advise(steps, names, sequel)

    def nudge(self, steps: Sequence[Played], names: Sequence[str]) -> Advice:
        return nudges.nudge(steps, names)

    def ideas(self, steps: Sequence[Played]) -> list[Idea]:
        from boardgames.settlers.ideas import ideas  # Importing this would slow down every start.

        return ideas(steps)

    def differences(
        self, ours: Sequence[Played], theirs: Sequence[Played], names: Sequence[str]
    ) -> list[Difference]:
        return differences.differences(ours, theirs, names)

    def gist(self, state: State, move: Move) -> Hashable:
        assert isinstance(state, SettlersState)
        return differences.gist(state.table, move)

    def ends_round(self, steps: Sequence[Played]) -> bool:
        return steps[-1].move == PASS

    def factions(self, state: State) -> tuple[str, ...]:
        assert isinstance(state, SettlersState)
        return state.table.set_up.factions

    def changed_decks(self, state: State) -> tuple[str, ...]:
        assert isinstance(state, SettlersState)
        set_up = state.table.set_up
        in_play = dict.fromkeys((COMMON, *set_up.factions))
        cards = set_up.card_set
        return tuple(d for d in in_play if not (cards.is_standard(d) or expansion_in(cards, d)))

    def variants(self, state: State) -> tuple[str, ...]:
        assert isinstance(state, SettlersState)
        set_up = state.table.set_up
        found = (expansion_in(set_up.card_set, deck) for deck in (COMMON, *set_up.factions))
        ids = {*filter(None, found), *(each.value for each in set_up.variants)}
        if set_up.conditions != USUAL:
            ids.add(set_up.conditions.solo_level or CHANGED_CONDITIONS)
        return tuple(sorted(ids))

    def house_rules(self, state: State, names: Sequence[str]) -> list[str]:
        assert isinstance(state, SettlersState)
        return changed_start.describe_conditions(state.table.set_up, names)

    def solo_title(self, score: int) -> str:
        return title(max(0, score))

    def describe_moves(self, view: View, names: Sequence[str]) -> dict[Move, MoveDescription]:
        assert isinstance(view, SettlersView)
        return move_text.describe_moves(view, names)

    def is_even(self, state: State) -> bool:
        assert isinstance(state, SettlersState)
        return state.table.phase is not Phase.PRODUCTION

    def projected_scores(self, state: State) -> list[int]:
        assert isinstance(state, SettlersState)
        return [projected_score(state.table, seat) for seat in range(state.players)]


def _cards_of(content: Json) -> CardSet:
    return card_set_from_json(json.dumps(content, ensure_ascii=False, separators=(",", ":")))


def new_state(players: int, seed: int, rules: str, options: Mapping[str, object]) -> SettlersState:
    paths, rng = _paths(options, "packs"), Rng.seeded(seed)
    pool = pool_with(paths)
    built = decks.decks_by_seat(options.get("decks"), players)
    wanted = decks.with_their_factions(_names(options, "factions") or [""] * players, built)
    pool = with_second_factions(pool, wanted)
    content = standard_content() if pool is standard_pool() else pool.content()
    factions = _factions([each.id for each in content.factions], players, wanted, rng)
    if built:
        content = decks.with_decks(pool, {factions[seat]: built[seat] for seat in built}, rng)
    conditions = changed_start.conditions_from(options, players)
    content = changed_start.with_added_cards(content, pool, factions, conditions)
    cards = card_set(with_changes(content, conditions.changes))
    variants = _variants(players, _names(options, "variants"))
    set_up = SetUp(with_lasting(cards, conditions), factions, rules, variants, conditions)
    empires = [Empire(faction) for faction in factions]
    if set_up.is_solo:
        empires.append(Empire(faction=None))
    table = Table(set_up, empires, dict.fromkeys(set_up.decks, ()), [], rng.below(players))
    nothing: list[tuple[str, ...]] = [()] * len(empires)
    state = SettlersState(table, {}, nothing[:], nothing[:], nothing[:], rng, seed)
    state.decks = {deck: state.shuffled(whole) for deck, whole in set_up.decks.items()}
    changed_start.lay_out(state)
    if set_up.is_solo:
        list(solo.reveal_attack_card(state))
    hands = [Task(n, Receive(STARTING_HAND + conditions.of_seat(n).goods)) for n in set_up.seats]
    table.push(*hands, Task(table.first, BeginPhase(Phase.CARDS)))
    list(agenda.run(state))
    return state


def _names(options: Mapping[str, object], option: str) -> list[str]:
    """Read an option that is a list of names, or one text with commas. None becomes ""."""
    value = options.get(option) or []
    names = value.split(",") if isinstance(value, str) else value
    if not isinstance(names, list | tuple | Set):
        raise BadInput(_("The option {name} must be a list of names.").format(name=option))
    ids = ["" if name is None else make_id(str(name)) for name in names]
    # The order of a set changes from run to run, so it is sorted.
    return sorted(ids) if isinstance(names, Set) else ids


def _paths(options: Mapping[str, object], option: str) -> list[Path]:
    """Read an option that is a list of files, or a single file."""
    value = options.get(option) or []
    given = value if isinstance(value, list | tuple) else [value]
    files = [Path(file) for file in given if isinstance(file, str | os.PathLike)]
    if len(files) < len(given):
        raise BadInput(_("The option {name} must be a list of files.").format(name=option))
    return files


def _factions(known: list[str], players: int, wanted: list[str], rng: Rng) -> tuple[str, ...]:
    """Return each seat's faction, drawing lots for the seats that name none.

    The factions are always shuffled, so that naming those that a seed gives deals the same cards.
    """
    drawn = known[:]
    rng.shuffle(drawn)
    if unknown := [name for name in wanted if name and name not in known]:
        message = _("There is no faction called {name!r}. Choose from: {choices}.")
        raise BadInput(message.format(name=unknown[0], choices=", ".join(known)))
    by_lot = (faction for faction in drawn if faction not in wanted)
    factions = [name or next(by_lot, "") for name in wanted]
    if len(factions) != players:
        message = _("Name one faction for each player: {players}, not {named}.")
        raise BadInput(message.format(players=players, named=len(factions)))
    if len(set(factions) - {""}) != players:
        raise BadInput(_("Each player needs a faction of their own."))
    return tuple(factions)


def _variants(players: int, wanted: list[str]) -> tuple[Variant, ...]:
    if unknown := [name for name in wanted if name not in tuple(Variant)]:
        message = _("There is no variant called {name!r}. Choose from: {choices}.")
        raise BadInput(message.format(name=unknown[0], choices=", ".join(Variant)))
    if wanted and players == 1:
        raise BadInput(_("The variants are for two to four players."))
    if DRAFT_VARIANTS.issubset(wanted):
        raise BadInput(_("Choose either the pass-along draft or the rolling draft, not both."))
    return tuple(variant for variant in Variant if variant in wanted)
