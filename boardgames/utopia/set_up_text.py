"""A game's map and house rules in words, and the ids under which the statistics count them."""

from collections import Counter
from collections.abc import Iterator

from boardgames.core.i18n import _, alternatives, ngettext
from boardgames.utopia import words
from boardgames.utopia.house_rules import describe_end_score
from boardgames.utopia.map import Board, MapDraft
from boardgames.utopia.map_choice import is_own
from boardgames.utopia.material import WINNING_SCORE, Island

_END_SCORE = "end-score-"


def variants_of(board: Board) -> tuple[str, ...]:
    """Return the ids of all that sets a game apart. The app's own maps are fair, and do not."""
    rules = board.house_rules
    applies = {
        "own-map": is_own(board.map),
        f"{_END_SCORE}{rules.end_score}": rules.end_score != WINNING_SCORE,
        "chosen-first-player": rules.first is not None,
        "head-start": bool(rules.head_start),
    }
    return tuple(variant for variant in applies if applies[variant])


def variant_title(variant: str) -> str | None:
    if variant.startswith(_END_SCORE) and variant.removeprefix(_END_SCORE).isdecimal():
        return describe_end_score(variant.removeprefix(_END_SCORE))
    return {
        "own-map": _("Own map"),
        "chosen-first-player": _("Chosen first player"),
        "head-start": _("Head start"),
    }.get(variant)


def suited_players(game_map: MapDraft) -> str:
    """Return the player counts that a map suits, as in "2 to 4 players"."""
    counts = sorted(set(game_map.players))
    if len(counts) > 2 and len(counts) == counts[-1] - counts[0] + 1:
        return _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
    return _("{counts} players").format(counts=alternatives(list(map(str, counts))))


def map_description(game_map: MapDraft) -> str:
    """Return a line about how a shipped map plays, and nothing for any other."""
    return {
        "four_isles": _("The usual board, on which bridges and ships both matter."),
        "narrows": _("Small islands and eight bridges: nothing is far from your rival."),
        "far_shores": _("Only ships cross the strait, and the best land lies far from the ports."),
        "great_realm": _("Room for five, with long ways and one rich district on each island."),
    }.get(game_map.id, "")


def map_size(game_map: MapDraft) -> str:
    districts, bridges = len(game_map.districts), len(game_map.bridges)
    ports = sum(district.port for district in game_map.districts)
    return ", ".join(
        (
            ngettext("{n} district", "{n} districts", districts).format(n=districts),
            ngettext("{n} bridge", "{n} bridges", bridges).format(n=bridges),
            ngettext("{n} port", "{n} ports", ports).format(n=ports),
        )
    )


def map_facts(game_map: MapDraft) -> Iterator[tuple[str, str]]:
    """Yield what `boardgames check` says of a map."""
    yield _("Map"), game_map.title
    yield _("Suits"), suited_players(game_map)
    yield _("Size"), map_size(game_map)
    districts = Counter(district.island for district in game_map.districts)
    for island in Island:
        size = ngettext("{n} district", "{n} districts", districts[island])
        if island not in game_map.open_islands(2):
            size = _("{districts}, closed with two players").format(districts=size)
        yield words.island_name(island), size.format(n=districts[island])
    if (photo := game_map.photo) is not None:
        yield _("Photo"), _("played on") if photo.played_on else _("only for tracing")
