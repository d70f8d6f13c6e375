"""The cards that the card browser lists, and the queries that filter them."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from boardgames.core.game import PackSummary
from boardgames.core.i18n import _, as_text, folded, listing
from boardgames.settlers import card_text, words
from boardgames.settlers.abilities import EFFECTS
from boardgames.settlers.cards import COMMON, Design, Kind, copies_of
from boardgames.settlers.decks import choices
from boardgames.settlers.expansions import EXPANSIONS
from boardgames.settlers.goods import RESOURCES, Good, Goods
from boardgames.settlers.packs import open_pack, standard_pool
from boardgames.settlers.packs.checking import CardPool
from boardgames.settlers.parts import Colour, every_part
from boardgames.settlers.table import ATTACK, ATTACK_CARDS
from boardgames.storage.folders import packs_folder
from boardgames.storage.packs import InstalledPack, checked_packs
from boardgames.storage.pictures import keep_pictures
from boardgames.ui.render import palette
from boardgames.ui.render.picture import Box, Group, Ink, Picture, Text, disc, picture
from boardgames.ui.render.text import Face
from boardgames.ui.settlers.card_art import attack_card, card_back, card_face
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.card_pictures import stand_ins, with_stand_in
from boardgames.ui.settlers.colours import DeckStyle

_BASIC_GOODS = {
    Good.RESOURCE: RESOURCES,
    Good.COMMON_CARD: (Good.CARD,),
    Good.FACTION_CARD: (Good.CARD,),
}


class CardSource(NamedTuple):
    """A deck, or one of the player's packs."""

    id: str
    name: str
    crest: DeckStyle | None = None


@dataclass(frozen=True, eq=False)
class CardEntry:
    """A card design with all its copies, or a pack that cannot be read."""

    id: str
    name: str
    text: str
    face: Callable[[Size], Picture]
    sources: tuple[CardSource, ...]
    facts: tuple[tuple[str, str], ...] = ()
    copies: int = 0
    kind: Kind | None = None
    colours: frozenset[Colour] = frozenset()
    costs: frozenset[Good] = frozenset()
    gives: frozenset[Good] = frozenset()
    design: Design | None = None

    @property
    def key(self) -> tuple[str, ...]:
        """What tells this entry from all others, as a pack may use a standard card's id."""
        return self.id, *(source.id for source in self.sources)

    @property
    def own_pack(self) -> Path | None:
        """The file of the player's pack that holds this card."""
        file = Path(self.sources[-1].id)
        return file if file.parent == packs_folder() else None

    @cached_property
    def search_text(self) -> str:
        return folded(f"{self.name} {self.text}")


@dataclass(frozen=True)
class CardQuery:
    """A card matches if it has all the words, and one item of each set that is not empty."""

    text: str = ""
    source: CardSource | None = None
    kinds: frozenset[str] = frozenset()
    colours: frozenset[str] = frozenset()
    costs: frozenset[str] = frozenset()
    gives: frozenset[str] = frozenset()

    @cached_property
    def _words(self) -> list[str]:
        return folded(self.text).split()

    def matches(self, entry: CardEntry) -> bool:
        return (
            (self.source is None or self.source in entry.sources)
            and (not self.kinds or entry.kind in self.kinds)
            and not (self.colours and self.colours.isdisjoint(entry.colours))
            and not (self.costs and self.costs.isdisjoint(entry.costs))
            and not (self.gives and self.gives.isdisjoint(entry.gives))
            and all(word in entry.search_text for word in self._words)
        )


def catalogue() -> list[CardEntry]:
    """Return the standard cards, the attack cards, and those of expansions and packs.

    Broken packs come first, so that they are noticed. A card that a pack replaces stays listed.
    """
    own = list[CardEntry]()

    def read(path: Path, after: Sequence[Path]) -> PackSummary:
        pack, pool, pictures = open_pack(path, after)
        keep_pictures(pictures)
        name = words.name(pack.name)
        own.extend(_card_entries(pack.card, pool.with_pack(pack), CardSource(str(path), name)))
        return PackSummary(name, ())

    for expansion in EXPANSIONS.values():
        read(expansion.file, ())
    broken = [
        _broken_pack_entry(pack, pack.problem) for pack in checked_packs(read) if pack.problem
    ]
    standard = standard_pool()
    return [
        *broken,
        *_card_entries(standard.designs.values(), standard, None),
        *_attack_entries(),
        *own,
    ]


def _broken_pack_entry(pack: InstalledPack, problem: str) -> CardEntry:
    source = CardSource(str(pack.path), as_text(pack.name))
    text = "\n".join((_("This pack cannot be read."), problem))
    face = partial(broken_face, source.name, _("cannot be read"))
    return CardEntry(source.id, source.name, text, face, (source,))


def broken_face(name: str, note: str, size: Size) -> Picture:
    """Return a face-down card under a red band."""
    width = Size.HAND.width
    band = (
        Box(-width / 2, -6, width, 56, 0, Ink(palette.RED_INK, palette.GOLD, 1.4)),
        disc(0, -26, 25, Ink(palette.RED_INK, palette.GOLD, 2)),
        Text("!", 0, -13, 40, palette.CREAM, Face.TITLE),
        Text(name, 0, 19, 19, palette.CREAM, Face.BOLD, max_width=width - 10),
        Text(note, 0, 40, 17, palette.CREAM, Face.ITALIC, max_width=width - 6),
    )
    return picture(card_back("common", size).group, Group(band, scale=size.width / width))


def _card_entries(
    designs: Iterable[Design], pool: CardPool, pack: CardSource | None
) -> list[CardEntry]:
    """Return an entry for each design, sorted by deck and then by name."""
    decks = {COMMON: CardSource(COMMON, _("Common cards"), "common")}
    decks |= {f.id: CardSource(f.id, words.name(f.name), f.style) for f in pool.factions.values()}
    places = {deck: place for place, deck in enumerate(decks)}
    # The expansions' cards are shown beside these, so their pictures count as used.
    shown = {**pool.designs, **{d.id: d for deck in decks for d in choices(pool, deck).values()}}
    pictures = stand_ins(shown.values(), pool.factions)
    entries = [_card_entry(d, decks[d.deck], pack, pictures.get(d.id)) for d in designs]
    return sorted(entries, key=lambda entry: (places[entry.sources[0].id], folded(entry.name)))


def _card_entry(
    design: Design, deck: CardSource, pack: CardSource | None, stand_in: str | None
) -> CardEntry:
    copies, parts = copies_of(design), every_part(design.effect + design.bonus)
    gains = [good for part in parts for good in EFFECTS[type(part)].goods_given(part)]
    prices = [good for alternative in copies[0].alternatives for good in alternative.pay]
    facts = (
        *_origin_facts(deck, pack, len(copies)),
        (_("Colours"), listing([words.colour(colour) for colour in design.colours])),
        (_("Cost"), _goods_by_copy([card.cost for card in copies]) or _("nothing")),
        (_("Raze field"), _goods_by_copy([card.raze for card in copies])),
        (_("Deal"), _goods_by_copy([(card.deal,) if card.deal else () for card in copies])),
    )
    return CardEntry(
        design.id,
        words.name(design.name),
        f"{card_text.ability(design)}\n{card_text.bonus(design)}".strip(),
        partial(card_face, with_stand_in(copies[0], stand_in), deck.crest or "common"),
        (deck, pack) if pack else (deck,),
        tuple(fact for fact in facts if fact[1]),
        len(copies),
        design.kind,
        frozenset(design.colours),
        _basic_goods([*prices, *(good for card in copies for good in card.cost)]),
        _basic_goods(gains),
        design,
    )


def _attack_entries() -> Iterator[CardEntry]:
    deck = CardSource(ATTACK, _("Attack cards"))
    text = _(
        "In the solo game, each new attack card forms a pair with each older one. If a pair "
        "matches the raze field of one of your common locations, you lose that location."
    )
    for good, copies in Counter(ATTACK_CARDS.values()).items():
        name = _("Attack: {good}").format(good=words.good(good))
        facts = _origin_facts(deck, None, copies)
        yield CardEntry(
            f"{ATTACK} {good}", name, text, partial(attack_card, good), (deck,), facts, copies
        )


def _origin_facts(
    deck: CardSource, pack: CardSource | None, copies: int
) -> tuple[tuple[str, str], ...]:
    return (
        (_("Pack"), pack.name if pack else _("Standard cards")),
        (_("Deck"), deck.name),
        (_("Copies"), str(copies)),
    )


def _goods_by_copy(fields: Sequence[Goods]) -> str:
    """Describe one field of a design's copies, with a line for each version if they differ."""
    versions = Counter(fields)
    if len(versions) == 1:
        return words.goods(fields[0]) if fields[0] else ""
    return "\n".join(f"{words.goods(goods)} (×{n})" for goods, n in versions.items())


def _basic_goods(goods: Iterable[Good]) -> frozenset[Good]:
    """Replace goods such as "any resource" with the goods that the filters offer."""
    return frozenset(plain for good in goods for plain in _BASIC_GOODS.get(good, (good,)))
