"""What a pack changes, in words."""

from collections.abc import Iterator

from boardgames.core.i18n import _, ngettext
from boardgames.core.packs import PackSummary
from boardgames.settlers import words
from boardgames.settlers.packs.box import Box, Pack


def summarise(pack: Pack, box: Box) -> PackSummary:
    """`box` is as it was before the pack."""
    facts = [(label, ", ".join(names)) for label, names in _changes(pack, box) if names]
    return PackSummary(words.name(pack.name), (*facts, *_deck_sizes(pack, box)))


def _changes(pack: Pack, box: Box) -> Iterator[tuple[str, list[str]]]:
    factions = [faction.id for faction in pack.faction]
    replaced = [box.designs[card.id] for card in pack.card if card.id in box.designs]
    yield _("Adds factions"), [name for name in factions if name not in box.factions]
    yield _("Replaces factions"), [name for name in factions if name in box.factions]
    yield _("Replaces decks"), list(pack.replace)
    yield _("Replaces cards"), [card.id for card in replaced if card.deck not in pack.replace]


def _deck_sizes(pack: Pack, box: Box) -> Iterator[tuple[str, str]]:
    filled = box.with_pack(pack)
    before, after = box.deck_sizes(), filled.deck_sizes()
    own = Box().with_pack(pack).deck_sizes()
    for deck in filled.decks:
        if own[deck] or after[deck] != before[deck] or deck not in box.decks:
            message = ngettext(
                "{n} card, {own} from this pack", "{n} cards, {own} from this pack", after[deck]
            )
            yield _("Deck {deck}").format(deck=deck), message.format(n=after[deck], own=own[deck])
