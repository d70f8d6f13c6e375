"""The player's own maps, as the picker and the editor list them."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from boardgames.core.errors import BadInput
from boardgames.core.game import MAP_SUFFIX
from boardgames.core.i18n import _, as_text, ngettext
from boardgames.storage.maps import map_files
from boardgames.utopia.map import MapDraft, problems
from boardgames.utopia.map_files import read_draft


class OwnMap(NamedTuple):
    draft: MapDraft | None
    """This is None if the file cannot be read."""
    text: str
    """The map's name, and a second line."""


def own_maps() -> dict[Path, OwnMap]:
    """Return the maps in the folder. Those that share a name are told apart by their files."""
    drafts = {file: _read(file) for file in map_files()}
    titles = Counter(draft.title for draft in drafts.values() if draft)

    def title(file: Path, draft: MapDraft | None) -> str:
        stem = as_text(file.name.removesuffix(MAP_SUFFIX))
        if draft is None:
            return stem
        return f"{draft.title} ({stem})" if titles[draft.title] > 1 else draft.title

    return {f: OwnMap(draft, f"{title(f, draft)}\n{_note(draft)}") for f, draft in drafts.items()}


def _read(file: Path) -> MapDraft | None:
    try:
        return read_draft(file).draft
    except BadInput:
        return None


def _note(draft: MapDraft | None) -> str:
    """Never call a map playable: whether it can be drawn takes too long to find out for a list."""
    if draft is None:
        return _("Cannot be read")
    if problems(draft):
        return _("Not playable yet")
    n = len(draft.districts)
    return ngettext("Own map, {n} district", "Own map, {n} districts", n).format(n=n)
