"""What the card editor shows beside its form: the card or the board as it will lie on the table."""

from collections.abc import Iterable, Iterator
from html import escape

from boardgames.core.i18n import _, ngettext
from boardgames.core.pictures import is_picture_id
from boardgames.settlers import card_text, decks, words
from boardgames.settlers.cards import COMMON, Design, copies_of
from boardgames.settlers.packs import editing
from boardgames.settlers.packs.editing import Entry, Report
from boardgames.ui.render import palette
from boardgames.ui.render.own_pictures import own_picture_size
from boardgames.ui.render.picture import Group, Picture, picture
from boardgames.ui.settlers.art import faction_board
from boardgames.ui.settlers.card_art import card_back, card_face
from boardgames.ui.settlers.card_layout import Size
from boardgames.ui.settlers.card_pictures import stand_ins, with_picture
from boardgames.ui.settlers.colours import DeckStyle

_FANNED = 3


def style_of(deck: str, report: Report) -> DeckStyle:
    return report.all_factions[deck].style if deck in report.all_factions else "common"


def face_of(design: Design, report: Report, size: Size, copy: int = 0) -> Picture:
    """Draw one copy of a design, with the stand-in that it will have in a game."""
    card = copies_of(design)[min(copy, design.count - 1)]
    if design.picture is None or _has_lost_picture(design):
        card = with_picture(card, stand_ins(report.all_designs, report.all_factions).get(design.id))
    return card_face(card, style_of(design.deck, report), size)


def picture_of(entry: Entry, report: Report, copy: int) -> Picture | None:
    """Return an entry's picture, or None if a mistake keeps it from being drawn."""
    if entry in report.designs:
        return face_of(report.designs[entry], report, Size.FULL, copy)
    if entry in report.factions:
        return faction_board(report.factions[entry], shows_store=True)
    if entry.kind != "pack":
        return None
    designs = list(report.designs.values())[-_FANNED:]
    backs = [card_back("common", Size.HAND)] * (_FANNED - len(designs))
    faces = [*backs, *(face_of(design, report, Size.HAND) for design in designs)]
    return picture(
        *(
            Group((face.group,), 42 * side, 8 * abs(side), 1, 11 * side)
            for side, face in enumerate(faces, -1)
        )
    )


def html_of(entry: Entry, report: Report) -> str:
    """Say what an entry does, and what is amiss with it."""
    lines = list[str]()
    if entry in report.mistakes:
        lines.append(_warning(_("Mend what is marked in red.")))
    if design := report.designs.get(entry):
        lines += _card_lines(design, report)
    elif faction := report.factions.get(entry):
        produces = _("Its board produces {goods}.").format(goods=words.goods(faction.produces))
        lines.append(f"<b>{escape(produces)}</b>")
    elif entry.kind == "pack":
        lines += _pack_lines(report)
    return _paragraphs(lines)


def deck_html(entry: Entry, report: Report) -> str:
    """Say how large the deck of a card or a faction is, and warn if it has the wrong shape."""
    fields = editing.entry_fields(report.tables, entry)
    deck = editing.id_of(fields) if entry.kind == "faction" else str(fields.get("deck"))
    return "" if entry.kind == "pack" else _paragraphs(_deck_lines(deck, report))


def _paragraphs(lines: Iterable[str]) -> str:
    return "".join(f'<div style="margin-bottom: 4px">{line}</div>' for line in lines)


def _card_lines(design: Design, report: Report) -> Iterator[str]:
    yield f"<b>{escape(card_text.ability(design))} {escape(card_text.bonus(design))}</b>"
    if _has_lost_picture(design):
        yield _warning(_("Its own picture is not on this computer."))
    if replaced := report.pool.designs.get(design.id):
        yield _note(_("It replaces the card “{name}”.").format(name=words.name(replaced.name)))


def _deck_lines(deck: str, report: Report) -> Iterator[str]:
    if deck not in report.decks:
        return
    designs = [design for design in report.all_designs if design.deck == deck]
    size = sum(design.count for design in designs)
    cards = ngettext("{n} card", "{n} cards", size).format(n=size)
    yield escape(_("{deck}: {cards}").format(deck=report.decks[deck], cards=cards))
    if deck != COMMON and (warning := decks.shape_warning(designs)):
        if decks.can_build(designs):
            yield _note(_("All of them are shuffled in, unless you build a deck from them."))
        else:
            yield _warning(warning)


def _pack_lines(report: Report) -> Iterator[str]:
    if count := len(report.mistakes):
        text = ngettext("{n} entry has a mistake.", "{n} entries have a mistake.", count)
        yield _warning(text.format(n=count))
    emptied = report.tables.get("replace")
    touched = {design.deck for design in report.designs.values()}
    touched.update(faction.id for faction in report.factions.values())
    for deck in report.decks:
        if deck in touched or (isinstance(emptied, list) and deck in emptied):
            yield from _deck_lines(deck, report)


def _has_lost_picture(design: Design) -> bool:
    return is_picture_id(design.picture) and own_picture_size(design.picture) is None


def _warning(text: str) -> str:
    return f'<span style="color: {palette.RED_INK}">{escape(text)}</span>'


def _note(text: str) -> str:
    return f'<i style="color: {palette.FADED_INK}">{escape(text)}</i>'
