"""What the browser knows of a card, and what is asked of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from boardgames.core.i18n import _, as_text, listing
from boardgames.core.search_text import folded
from boardgames.settlers import sentences, words
from boardgames.settlers.cards import copies_of
from boardgames.settlers.designs import COMMON, Design, Faction, Kind
from boardgames.settlers.goods import RESOURCES, Good, Goods
from boardgames.settlers.packs import open_pack, standard_content
from boardgames.settlers.parts import Colour, Gain, Sift, every_part
from boardgames.settlers.table import ATTACK, ATTACK_CARDS
from boardgames.storage.packs import InstalledPack, checked_packs
from boardgames.ui.render import palette
from boardgames.ui.render.picture import Box, Group, Ink, Picture, Text, disc, picture
from boardgames.ui.render.text import Face
from boardgames.ui.settlers.card_art import attack_card, card_back, card_face
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.colours import DeckStyle


class Source(NamedTuple):
    """A deck, or a pack of the player's own."""

    id: str
    name: str
    crest: DeckStyle | None = None


@dataclass(frozen=True, eq=False)
class Entry:
    """A design with all its copies, or a pack that cannot be read."""

    id: str
    name: str
    text: str
    face: Callable[[Size], Picture]
    sources: tuple[Source, ...]
    facts: tuple[tuple[str, str], ...] = ()
    copies: int = 0
    kind: Kind | None = None
    colours: frozenset[Colour] = frozenset()
    costs: frozenset[Good] = frozenset()
    gives: frozenset[Good] = frozenset()

    @cached_property
    def searched(self) -> str:
        return folded(f"{self.name} {self.text}")


@dataclass(frozen=True)
class Query:
    """A card needs all the words, and any one thing of each set that is not empty."""

    text: str = ""
    source: Source | None = None
    kinds: frozenset[str] = frozenset()
    colours: frozenset[str] = frozenset()
    costs: frozenset[str] = frozenset()
    gives: frozenset[str] = frozenset()

    @cached_property
    def _words(self) -> list[str]:
        return folded(self.text).split()

    def finds(self, entry: Entry) -> bool:
        return (
            (self.source is None or self.source in entry.sources)
            and (not self.kinds or entry.kind in self.kinds)
            and not (self.colours and self.colours.isdisjoint(entry.colours))
            and not (self.costs and self.costs.isdisjoint(entry.costs))
            and not (self.gives and self.gives.isdisjoint(entry.gives))
            and all(word in entry.searched for word in self._words)
        )


_STANDS_FOR = {
    Good.RESOURCE: RESOURCES,
    Good.COMMON_CARD: (Good.CARD,),
    Good.FACTION_CARD: (Good.CARD,),
}


def catalogue() -> list[Entry]:
    """Broken packs come first, so that they are noticed. A card that is replaced stays listed."""
    own = list[Entry]()

    def read(path: Path, after: Sequence[Path]) -> str:
        pack, box = open_pack(path, after)
        name = words.name(pack.name)
        own.extend(_cards(pack.card, box.with_pack(pack).factions, Source(str(path), name)))
        return name

    broken = [_broken(pack, pack.problem) for pack in checked_packs(read) if pack.problem]
    standard = standard_content()
    factions = {faction.id: faction for faction in standard.factions}
    return [*broken, *_cards(standard.cards, factions, None), *_attack_cards(), *own]


def _broken(pack: InstalledPack, problem: str) -> Entry:
    source = Source(str(pack.path), as_text(pack.name))
    text = "\n".join((_("This pack cannot be read."), problem))
    return Entry(source.id, source.name, text, partial(unreadable, source.name), (source,))


def unreadable(name: str, size: Size) -> Picture:
    """Stands for a broken pack: a card that lies face down under a red band."""
    width = Size.HAND.width
    band = (
        Box(-width / 2, -6, width, 56, 0, Ink(palette.RED_INK, palette.GOLD, 1.4)),
        disc(0, -26, 25, Ink(palette.RED_INK, palette.GOLD, 2)),
        Text("!", 0, -13, 40, palette.CREAM, Face.TITLE),
        Text(name, 0, 19, 19, palette.CREAM, Face.BOLD, max_width=width - 10),
        Text(_("cannot be read"), 0, 40, 17, palette.CREAM, Face.ITALIC, max_width=width - 6),
    )
    return picture(card_back("common", size).group, Group(band, scale=size.width / width))


def _cards(
    designs: Iterable[Design], factions: Mapping[str, Faction], pack: Source | None
) -> list[Entry]:
    """Deck by deck, and in each by name."""
    decks = {COMMON: Source(COMMON, _("Common cards"), "common")}
    decks |= {f.id: Source(f.id, words.name(f.name), f.style) for f in factions.values()}
    places = {deck: place for place, deck in enumerate(decks)}
    entries = [_card(design, decks[design.deck], pack) for design in designs]
    return sorted(entries, key=lambda entry: (places[entry.sources[0].id], folded(entry.name)))


def _card(design: Design, deck: Source, pack: Source | None) -> Entry:
    copies, parts = copies_of(design), every_part(design.effect + design.bonus)
    gains = [good for part in parts if isinstance(part, Gain) for good in part.goods]
    gains += [Good.CARD for part in parts if isinstance(part, Sift)]
    facts = (
        *_whereabouts(deck, pack, len(copies)),
        (_("Colours"), listing([words.colour(colour) for colour in design.colours])),
        (_("Cost"), _by_copy([card.cost for card in copies]) or _("nothing")),
        (_("Razed for"), _by_copy([card.raze for card in copies])),
        (_("Deal"), _by_copy([(card.deal,) if card.deal else () for card in copies])),
    )
    return Entry(
        design.id,
        words.name(design.name),
        f"{sentences.ability(design)}\n{sentences.bonus(design)}".strip(),
        partial(card_face, copies[0], deck.crest or "common"),
        (deck, pack) if pack else (deck,),
        tuple(fact for fact in facts if fact[1]),
        len(copies),
        design.kind,
        frozenset(design.colours),
        _plainly([*design.pay, *(good for card in copies for good in card.cost)]),
        _plainly(gains),
    )


def _attack_cards() -> Iterator[Entry]:
    deck = Source(ATTACK, _("Attack cards"))
    text = _(
        "In the solo game, a new attack card pairs with each older one. A pair that equals the "
        "raze field of one of your common locations takes it."
    )
    for good, copies in Counter(ATTACK_CARDS.values()).items():
        name = _("Attack: {good}").format(good=words.good(good))
        facts = _whereabouts(deck, None, copies)
        yield Entry(
            f"{ATTACK} {good}", name, text, partial(attack_card, good), (deck,), facts, copies
        )


def _whereabouts(deck: Source, pack: Source | None, copies: int) -> tuple[tuple[str, str], ...]:
    return (
        (_("Pack"), pack.name if pack else _("Standard cards")),
        (_("Deck"), deck.name),
        (_("Copies"), str(copies)),
    )


def _by_copy(fields: Sequence[Goods]) -> str:
    """Where the copies differ, a line for each version. Empty if none has the field."""
    versions = Counter(fields)
    if len(versions) == 1:
        return words.goods(fields[0]) if fields[0] else ""
    return "\n".join(f"{words.goods(goods)} (×{n})" for goods, n in versions.items())


def _plainly(goods: Iterable[Good]) -> frozenset[Good]:
    return frozenset(plain for good in goods for plain in _STANDS_FOR.get(good, (good,)))
