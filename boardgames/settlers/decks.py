"""Deck building: the shape of a faction's deck, the cards to choose from, and a deck's file."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationError

from boardgames.core import text_files
from boardgames.core.errors import BadInput, cause_of, first_problem
from boardgames.core.i18n import _, as_text, listing, pgettext
from boardgames.core.rng import Rng
from boardgames.settlers import words
from boardgames.settlers.cards import MOST_DESIGNS, Content, Design, Id
from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.packs import content_with, read_on_top, standard_pool
from boardgames.settlers.packs.checking import CardPool
from boardgames.settlers.packs.fields import Pack
from boardgames.settlers.packs.spelling import make_id
from boardgames.settlers.parts import Part

SHAPE = {3: 3, 2: 6, 1: 9}
"""How many designs a deck holds of three copies, of two, and of one."""
ALL, RANDOM = "all", "random"
"""In place of a built deck, a seat has all its cards in play, or a deck drawn from the seed."""
FORMAT = 1
LONGEST_NAME = 40

_TypedId = Annotated[Id, BeforeValidator(lambda x: make_id(x) if isinstance(x, str) else x)]
"""An id, or a name from which it is made."""


class Deck(Part):
    """A player's deck, as its file holds it. It may be unfinished."""

    format: int = Field(ge=1)
    name: str = Field(min_length=1, max_length=LONGEST_NAME)
    faction: _TypedId
    cards: tuple[_TypedId, ...] = Field(max_length=MOST_DESIGNS)
    """The ids of the designs. Each goes in with all its copies."""

    def encoded(self) -> bytes:
        return (self.model_dump_json(indent=1) + "\n").encode()


def read_deck(path: Path) -> Deck:
    try:
        text = text_files.decode(text_files.read_bytes(path, text_files.MEGABYTE))
        fields = text_files.parse(text, text_files.parse_json_text)
        if isinstance(fields, dict) and type(n := fields.get("format")) is int:
            text_files.refuse_newer_format(n, FORMAT)
        return Deck.model_validate(fields)
    except OSError as error:
        cause = cause_of(error)
    except ValidationError as error:
        cause = first_problem(error)
    except BadInput as error:
        cause = str(error)
    raise BadInput(_("Cannot read the deck {file}: {cause}.").format(file=path, cause=cause))


def choices(pool: CardPool, faction: str) -> dict[str, Design]:
    """Return all of a faction's designs by id: those in play, and those of the expansions.

    The expansions add nothing to a deck that a pack has replaced.
    """
    designs = {design.id: design for design in pool.designs.values() if design.deck == faction}
    if faction in pool.replaced:
        return designs
    taken = pool.designs.keys() | standard_pool().designs.keys()
    return designs | {
        d.id: d for d in _with_expansions() if d.deck == faction and d.id not in taken
    }


@cache
def _with_expansions() -> tuple[Design, ...]:
    return content_with([expansion.file for expansion in EXPANSIONS.values()]).cards


def packs_needed(deck: Deck, pool: CardPool, files: Iterable[Path]) -> dict[Path, Pack]:
    """Return the first of these packs that add the deck's faction, or cards that the pool lacks."""
    needed = {}
    for file in files:
        if not (missing := set(deck.cards) - choices(pool, deck.faction).keys()):
            break
        with suppress(BadInput):
            pack = read_on_top(file, pool)
            adds_faction = deck.faction in {f.id for f in pack.faction} - pool.factions.keys()
            if adds_faction or any(c.id in missing and c.deck == deck.faction for c in pack.card):
                needed[file], pool = pack, pool.with_pack(pack)
    return needed


def shape_of(designs: Iterable[Design]) -> Counter[int]:
    return Counter(design.count for design in designs)


def can_build(designs: Iterable[Design]) -> bool:
    """Return whether a deck can be chosen from these designs."""
    return shape_of(designs) >= Counter(SHAPE)


def shape_warning(designs: Iterable[Design]) -> str | None:
    """Return how the designs differ from a deck of the right shape, or None if they do not."""
    shape = shape_of(designs)
    if shape == SHAPE:
        return None
    if max(shape, default=0) > max(SHAPE):
        return _("A built deck has no design of more than three copies.")
    message = _(
        "A built deck has 3 designs of three copies, 6 of two and 9 singles."
        " This one has {triples}, {pairs} and {singles}."
    )
    return message.format(triples=shape[3], pairs=shape[2], singles=shape[1])


def deck_problem(deck: Deck, offered: Mapping[str, Design]) -> str | None:
    """Return why a deck cannot be played, or None. `offered` is the result of `choices`."""
    if missing := [card for card in deck.cards if card not in offered]:
        message = _("It needs a pack that is not in play, with the cards {cards}.")
        return message.format(cards=listing(missing[:3]))
    if len(set(deck.cards)) < len(deck.cards):
        return _("It names a card twice. A design goes in once, with all its copies.")
    return shape_warning(offered[card] for card in deck.cards)


def draw_deck(offered: Mapping[str, Design], rng: Rng, prefer: Sequence[str] = ()) -> list[str]:
    """Fill the shape with the designs in `prefer`, in their order, and then with others by lot."""
    others = sorted(offered.keys() - set(prefer))
    rng.shuffle(others)
    room, drawn = Counter(SHAPE), []
    for card in dict.fromkeys((*prefer, *others)):
        if room[offered[card].count] > 0:
            room[offered[card].count] -= 1
            drawn.append(card)
    return drawn


def with_decks(pool: CardPool, decks: Mapping[str, Deck | None], rng: Rng) -> Content:
    """Return the content with these factions' decks. None stands for a deck drawn by lot."""
    cards = [design for design in pool.designs.values() if design.deck not in decks]
    for faction, deck in decks.items():
        offered = choices(pool, faction)
        if deck is None and not can_build(offered.values()):
            name = words.name(pool.factions[faction].name)
            message = _("{faction}: no deck can be drawn from the faction’s cards. {cause}")
            raise BadInput(message.format(faction=name, cause=shape_warning(offered.values())))
        if deck is not None:
            _require_playable(deck, offered)
        chosen = draw_deck(offered, rng) if deck is None else deck.cards
        cards += [design for design in offered.values() if design.id in chosen]
    return Content(factions=tuple(pool.factions.values()), cards=tuple(cards))


def check_deck(path: Path, pool: CardPool) -> list[tuple[str, str]]:
    """Return labels and values of a deck that can be played, or raise `BadInput`."""
    deck = read_deck(path)
    _require_playable(deck, offered := choices(pool, deck.faction))
    cards = (f"{words.name(offered[card].name)} ×{offered[card].count}" for card in deck.cards)
    return [
        (pgettext("built deck", "Deck"), deck.name),
        (_("Faction"), words.name(pool.factions[deck.faction].name)),
        (_("Cards"), ", ".join(cards)),
    ]


def _require_playable(deck: Deck, offered: Mapping[str, Design]) -> None:
    if problem := deck_problem(deck, offered):
        message = _("The deck “{name}” cannot be played. {cause}")
        raise BadInput(message.format(name=as_text(deck.name), cause=problem))


def decks_by_seat(option: object, players: int) -> dict[int, Deck | None]:
    """Read the option "decks" of a new game. None stands for a deck drawn by lot."""
    if isinstance(option, str):
        option = option.split(",")
    given: list[Any] = list(option) if isinstance(option, list | tuple) else [option]
    if not all(isinstance(entry, str | os.PathLike | None) for entry in given):
        raise BadInput(_("The option {name} must be a list of files.").format(name="decks"))
    words_given = [entry.strip().casefold() if isinstance(entry, str) else entry for entry in given]
    if words_given in ([], [None], [""], [ALL], [RANDOM]):
        return dict.fromkeys(range(players)) if words_given == [RANDOM] else {}
    if len(given) != players:
        message = _("Name one deck for each player: {players}, not {named}.")
        raise BadInput(message.format(players=players, named=len(given)))
    return {
        seat: None if word == RANDOM else read_deck(Path(entry))
        for seat, (entry, word) in enumerate(zip(given, words_given, strict=True))
        if word not in (None, "", ALL)
    }


def with_their_factions(wanted: Sequence[str], decks: Mapping[int, Deck | None]) -> list[str]:
    """Return the factions that the seats want. A seat that names none gets that of its deck."""
    factions = list(wanted)
    for seat, faction in enumerate(wanted):
        if (deck := decks.get(seat)) is not None:
            if faction not in ("", deck.faction):
                message = _("The deck “{name}” belongs to the faction {own!r}, not {faction!r}.")
                name = as_text(deck.name)
                raise BadInput(message.format(name=name, own=deck.faction, faction=faction))
            factions[seat] = deck.faction
    return factions
