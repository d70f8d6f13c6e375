"""The packs that ship with the app and are off by default, and how to tell that a game has one."""

from pathlib import Path

from boardgames.core.game import Expansion
from boardgames.core.i18n import N_
from boardgames.core.package import RESOURCES
from boardgames.settlers.cards import CardSet

DEEP_ROOTS = "deep-roots"
EXPANSIONS = {
    DEEP_ROOTS: Expansion(N_("Deep Roots"), RESOURCES / "settlers/expansions/deep-roots.toml"),
}

EXPANDED_DECKS = {
    "common": {"4c87043233a8": DEEP_ROOTS},
    "barbarians": {"fcd86c274b68": DEEP_ROOTS, "a21f1d70f8fb": DEEP_ROOTS},
    "egyptians": {"67b38204bcda": DEEP_ROOTS},
    "japanese": {"a237e3f2b251": DEEP_ROOTS, "4ab7dfd60a11": DEEP_ROOTS},
    "romans": {"533a36f45f50": DEEP_ROOTS, "b3b3ad6e565c": DEEP_ROOTS},
}
"""The expansion that each deck holds beside its standard cards, by the deck's digest.

A save does not hold the names of its packs. After a change to the standard cards or to an
expansion, add the new digests here, and keep those that saves may have.
"""


def expansion_in(cards: CardSet, deck: str) -> str | None:
    """Return the id of the expansion in a deck, unless another pack has changed that deck too."""
    return EXPANDED_DECKS.get(deck, {}).get(cards.deck_digests[deck])


def pack_file(path: Path) -> Path:
    """Return the file for an expansion's id, unless the player has a file of that very name."""
    expansion = EXPANSIONS.get(str(path).casefold())
    return expansion.file if expansion and not path.is_file() else path
