"""What the map editor says: the next thing to do, its keys, and a district in words."""

from boardgames.core.i18n import _, listing, pgettext
from boardgames.ui.utopia.map_editor.session import MapSession, Tool
from boardgames.utopia import words
from boardgames.utopia.map import District, MapDraft
from boardgames.utopia.map_edits import links_of
from boardgames.utopia.material import Island


def tool_name(tool: Tool) -> str:
    return {Tool.PHOTO: _("Photo"), Tool.DISTRICTS: _("Districts"), Tool.LINKS: _("Links")}[tool]


def short_island_name(island: Island) -> str:
    return {
        Island.WATER: pgettext("island", "Water"),
        Island.EARTH: pgettext("island", "Earth"),
        Island.FIRE: pgettext("island", "Fire"),
        Island.WIND: pgettext("island", "Wind"),
    }[island]


def next_step(session: MapSession) -> str:
    if session.tool is Tool.PHOTO:
        return _next_with_photo(session)
    if session.tool is Tool.LINKS:
        return _next_with_links(session)
    return _next_with_districts(session)


def _next_with_photo(session: MapSession) -> str:
    if session.photo is not None and not session.problems:
        if session.photo.played_on:
            return _("New games will show the photo. Choose “Play on it”.")
        return _("Tick “Play on the photo” to see it in new games. Then choose “Play on it”.")
    if session.photo is not None:
        return _(
            "If all islands lie inside the score track, go to “Districts”. If not, crop again."
        )
    if session.draft.photo is not None:
        return _("The photo of this map is not on this computer. You can choose it again.")
    return _(
        "To trace a printed board, photograph it empty and from straight above. "
        "Choose the photo, or pull the file into this window."
    )


def _next_with_districts(session: MapSession) -> str:
    settled = {district.island for district in session.draft.districts}
    if session.problems and len(settled) == len(Island) and links_of(session.draft):
        return _("Mend what is listed on the right. The districts concerned have a red mark.")
    if (district := session.selected) is not None:
        if not session.problems and links_of(session.draft):
            advice = _("Move {name} across the board, or change it on the right.")
        elif len(settled) < len(Island):
            advice = _(
                "Set the name and port of {name}, and check its made-up value (keys 1–9). "
                "Then put down the next district, or choose the next island."
            )
        else:
            advice = _(
                "Set the name and port of {name}, and check its made-up value (keys 1–9). "
                "When all districts are down, go to “Links”."
            )
        return advice.format(name=district.title)
    if not session.problems:
        return _("Choose “Play on it”, or go on putting down and moving districts.")
    if len(settled) == len(Island):
        return _("Put down more districts, or move them. When all are down, go to “Links”.")
    advice = _("Click on the board, or press Enter there, to put down the districts of {island}.")
    if session.photo is not None:
        advice = _(
            "Click, or press Enter, on the middle of each district that belongs to {island}."
        )
    return advice.format(island=words.island(session.island))


def _next_with_links(session: MapSession) -> str:
    if len(session.draft.districts) < 2:
        return _("There is nothing to link yet. Go to “Districts” first.")
    if (start := session.selected) is not None:
        advice = _(
            "Select the district to link with {name}. If they are linked, that unlinks them."
        )
        return advice.format(name=start.title)
    if not links_of(session.draft):
        return _("Choose “Link all neighbours”, or select two districts to link them.")
    if not session.draft.bridges:
        return _(
            "Check the streets: select two districts to link or unlink them. "
            "Between two islands, that makes a bridge."
        )
    if session.problems:
        return _("Select two districts to link or unlink them, until none has a red mark.")
    return _(
        "Check the streets and bridges: select two districts to link or unlink them. "
        "When all is right, choose “Play on it”."
    )


def keys(tool: Tool) -> str:
    """Return what the keys do while the board has the focus."""
    moving = _("Arrows move the cursor, Page Down jumps to a district, and Enter clicks.")
    editing = _("Shift+arrows move a district, 1–9 set its value, P its port and N its name.")
    return moving if tool is Tool.LINKS else f"{moving} {editing}"


def describe(draft: MapDraft, district: District) -> str:
    facts = [
        district.title,
        words.island_name(district.island),
        _("Value {n}").format(n=district.value),
    ]
    if district.port:
        facts.append(_("Port"))
    linked = draft.neighbours(district.id)
    if names := [other.title for other in draft.districts if other.id in linked]:
        facts.append(_("linked with {names}").format(names=listing(names)))
    return ", ".join(facts)
