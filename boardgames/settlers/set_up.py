"""From a player's wishes to the first decision of a game."""

import os
from collections.abc import Mapping, Set
from pathlib import Path

from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.settlers import agenda, piles, solo
from boardgames.settlers.cards import CardSet, card_set
from boardgames.settlers.empire import Empire
from boardgames.settlers.goods import Good
from boardgames.settlers.packs import content_with
from boardgames.settlers.packs.spelling import make_id
from boardgames.settlers.state import SettlersState
from boardgames.settlers.steps import Begin, Phase, Receive, Task
from boardgames.settlers.table import SetUp, Table, Variant

STARTING_HAND = (Good.FACTION_CARD,) * 2 + (Good.COMMON_CARD,) * 2


def new_state(players: int, seed: int, rules: str, options: Mapping[str, object]) -> SettlersState:
    cards = card_set(content_with(_paths(options, "packs")))
    rng = Rng.seeded(seed)
    factions = _factions(cards, players, _names(options, "factions"), rng)
    set_up = SetUp(cards, factions, rules, _variants(players, _names(options, "variants")))
    empires = [Empire(faction) for faction in factions]
    if set_up.is_solo:
        empires.append(Empire(faction=None))
    table = Table(set_up, empires, dict.fromkeys(set_up.decks, ()), [], rng.below(players))
    nothing: list[tuple[str, ...]] = [()] * len(empires)
    state = SettlersState(table, {}, nothing[:], nothing[:], nothing[:], rng, seed)
    state.decks = {deck: piles.shuffled(state, whole) for deck, whole in set_up.decks.items()}
    if set_up.is_solo:
        list(solo.reveal_attack_card(state))
    hands = [Task(seat, Receive(STARTING_HAND)) for seat in range(players)]
    table.push(*hands, Task(table.first, Begin(Phase.CARDS)))
    list(agenda.run(state))
    return state


def _names(options: Mapping[str, object], option: str) -> list[str]:
    """A list of names, or one text with commas. None becomes an empty name."""
    value = options.get(option) or []
    names = value.split(",") if isinstance(value, str) else value
    if not isinstance(names, list | tuple | Set):
        raise BadInput(_("The option {name} must be a list of names.").format(name=option))
    ids = ["" if name is None else make_id(str(name)) for name in names]
    return sorted(ids) if isinstance(names, Set) else ids  # a set's order changes from run to run


def _paths(options: Mapping[str, object], option: str) -> list[Path]:
    """A list of files, or just one."""
    value = options.get(option) or []
    given = value if isinstance(value, list | tuple) else [value]
    files = [Path(file) for file in given if isinstance(file, str | os.PathLike)]
    if len(files) < len(given):
        raise BadInput(_("The option {name} must be a list of files.").format(name=option))
    return files


def _factions(cards: CardSet, players: int, wanted: list[str], rng: Rng) -> tuple[str, ...]:
    """Chance is drawn on either way, so naming the factions that a seed gives changes nothing."""
    drawn = list(cards.factions)
    rng.shuffle(drawn)
    if unknown := [name for name in wanted if name and name not in cards.factions]:
        message = _("There is no faction called {name!r}. Choose from: {choices}.")
        raise BadInput(message.format(name=unknown[0], choices=", ".join(cards.factions)))
    by_lot = (faction for faction in drawn if faction not in wanted)
    factions = [name or next(by_lot, "") for name in wanted or [""] * players]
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
    return tuple(variant for variant in Variant if variant in wanted)
