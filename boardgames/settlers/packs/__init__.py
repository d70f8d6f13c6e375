"""Packs: TOML files and spreadsheets that replace or extend decks, or add factions.

`reading` turns a file into tables in one spelling, and `checking` turns those into a `Pack` or
lists every mistake. `writing` turns tables into a file. The standard cards are packs too.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from boardgames.core.errors import BadInput
from boardgames.core.game import PACK_SUFFIX, ConvertedPack, PackSummary
from boardgames.core.i18n import _, ngettext
from boardgames.core.package import ASSETS, RESOURCES
from boardgames.core.pictures import Finder, OwnPicture
from boardgames.settlers import words
from boardgames.settlers.cards import Content
from boardgames.settlers.expansions import pack_file
from boardgames.settlers.packs.checking import CardPool, check_tables, load_pack
from boardgames.settlers.packs.fields import Pack
from boardgames.settlers.packs.pictures import lost_pictures_warning
from boardgames.settlers.packs.reading import PackFile, decode_pack
from boardgames.settlers.packs.writing import encode_pack, export_pack, is_zip


@cache
def standard_content() -> Content:
    return standard_pool().content()


def content_with(paths: Sequence[Path]) -> Content:
    """Return the standard cards with these packs applied in order, or raise `BadInput`."""
    return pool_with(paths).content() if paths else standard_content()


def pool_with(paths: Sequence[Path]) -> CardPool:
    return _filled(standard_pool(), paths)[0]


def pool_and_pictures(paths: Sequence[Path]) -> tuple[CardPool, list[OwnPicture]]:
    """Return what `pool_with` does, and the own pictures that the packs bring."""
    return _filled(standard_pool(), paths)


def read_on_top(path: Path, pool: CardPool) -> Pack:
    """Read a pack that is to be applied to these cards, or raise `BadInput`."""
    return _load(path, pool)[0]


def check_pack(path: Path, after: Sequence[Path] = ()) -> PackSummary:
    pool = pool_with(after)
    pack, file = _load(path, pool)
    summary = summarise(pack, pool)
    facts = (*summary.facts, *((_("Not read"), place) for place in file.ignored))
    return replace(summary, facts=facts, ignored=file.ignored)


def convert_pack(path: Path, target: Path, after: Sequence[Path], find: Finder) -> ConvertedPack:
    """Return a pack as another kind of file. It is read back, so that nothing can be lost.

    `find` gives the own pictures that the pack names by id.
    """
    pool = pool_with(after)
    pack, file = _load(path, pool)
    brought = {picture.id: picture for picture in file.pictures}

    def find_any(picture_id: str) -> OwnPicture | None:
        return brought.get(picture_id) or find(picture_id)

    try:
        name = f"{target.stem}{PACK_SUFFIX}" if is_zip(target.name) else target.name
        written = decode_pack(encode_pack(file.tables, name), name)
        again = check_tables(written.tables, pool, standard_pictures()).pack
        unimportant = {"format": pack.format, "deck": pack.deck}  # Each card knows its deck.
        if again is None or again.model_copy(update=unimportant) != pack:
            raise BadInput(_("a file of this kind cannot hold the whole pack"))
        files = export_pack(file.tables, target.name, find_any)
    except BadInput as error:
        message = _("Cannot write {file}: {cause}.")
        raise BadInput(message.format(file=target, cause=error)) from error
    return ConvertedPack(files, file.ignored, lost_pictures_warning(file.tables, find_any))


class OpenedPack(NamedTuple):
    pack: Pack
    pool: CardPool
    """The cards that the pack is applied to."""
    pictures: tuple[OwnPicture, ...]


def open_pack(path: Path, after: Sequence[Path] = ()) -> OpenedPack:
    """Read and check a pack, or raise `BadInput`."""
    pool = pool_with(after)
    pack, file = _load(path, pool)
    return OpenedPack(pack, pool, file.pictures)


@cache
def standard_pool() -> CardPool:
    files = sorted((RESOURCES / "settlers").glob(f"*{PACK_SUFFIX}"))
    return _filled(CardPool({}, {}), files)[0]


def _filled(pool: CardPool, paths: Sequence[Path]) -> tuple[CardPool, list[OwnPicture]]:
    pictures: list[OwnPicture] = []
    for path in paths:
        pack, file = _load(path, pool)
        pool = pool.with_pack(pack)
        pictures += file.pictures
    return pool, pictures


def _load(path: Path, pool: CardPool) -> tuple[Pack, PackFile]:
    return load_pack(pack_file(path), pool, standard_pictures())


@cache
def standard_pictures() -> frozenset[str]:
    return frozenset(file.stem for file in (ASSETS / "settlers" / "pictures").glob("*.svg"))


def summarise(pack: Pack, pool: CardPool) -> PackSummary:
    """Return what the pack changes in the pool, in words."""
    facts = [(label, ", ".join(names)) for label, names in _changes(pack, pool) if names]
    return PackSummary(words.name(pack.name), (*facts, *_deck_sizes(pack, pool)))


def _changes(pack: Pack, pool: CardPool) -> Iterator[tuple[str, list[str]]]:
    factions = [faction.id for faction in pack.faction]
    replaced = [pool.designs[card.id] for card in pack.card if card.id in pool.designs]
    yield _("Adds factions"), [name for name in factions if name not in pool.factions]
    yield _("Replaces factions"), [name for name in factions if name in pool.factions]
    yield _("Replaces decks"), list(pack.replace)
    yield _("Replaces cards"), [card.id for card in replaced if card.deck not in pack.replace]


def _deck_sizes(pack: Pack, pool: CardPool) -> Iterator[tuple[str, str]]:
    filled = pool.with_pack(pack)
    before, after = pool.deck_sizes(), filled.deck_sizes()
    own = CardPool({}, {}).with_pack(pack).deck_sizes()
    for deck in filled.decks:
        if own[deck] or after[deck] != before[deck] or deck not in pool.decks:
            message = ngettext(
                "{n} card, {own} from this pack", "{n} cards, {own} from this pack", after[deck]
            )
            yield _("Deck {deck}").format(deck=deck), message.format(n=after[deck], own=own[deck])
