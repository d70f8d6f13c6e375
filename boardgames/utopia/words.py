"""The game's nouns. Whole phrases are translated, as articles and endings vary by people.

A phrase is the object of its sentence. Where German declines the subject otherwise, that has a
function of its own, which also serves for labels.
"""

from collections import Counter
from collections.abc import Iterable

from boardgames.core.i18n import _, listing, ngettext, pgettext
from boardgames.utopia.map import Board
from boardgames.utopia.material import Guest, Island, People


def people(which: People) -> str:
    return {
        People.MAYA: _("Maya"),
        People.PERSIAN: _("Persians"),
        People.CHINESE: _("Chinese"),
        People.GREEK: _("Greeks"),
        People.EGYPTIAN: _("Egyptians"),
    }[which]


def princes(which: People, n: int = 1) -> str:
    return {
        People.MAYA: ngettext("a Maya prince", "{n} Maya princes", n),
        People.PERSIAN: ngettext("a Persian prince", "{n} Persian princes", n),
        People.CHINESE: ngettext("a Chinese prince", "{n} Chinese princes", n),
        People.GREEK: ngettext("a Greek prince", "{n} Greek princes", n),
        People.EGYPTIAN: ngettext("an Egyptian prince", "{n} Egyptian princes", n),
    }[which].format(n=n)


def princes_as_subject(which: People, n: int = 1) -> str:
    if n != 1:
        return princes(which, n)
    return {
        People.MAYA: pgettext("subject", "a Maya prince"),
        People.PERSIAN: pgettext("subject", "a Persian prince"),
        People.CHINESE: pgettext("subject", "a Chinese prince"),
        People.GREEK: pgettext("subject", "a Greek prince"),
        People.EGYPTIAN: pgettext("subject", "an Egyptian prince"),
    }[which]


def cards(which: People, n: int = 1) -> str:
    return {
        People.MAYA: ngettext("a Maya card", "{n} Maya cards", n),
        People.PERSIAN: ngettext("a Persian card", "{n} Persian cards", n),
        People.CHINESE: ngettext("a Chinese card", "{n} Chinese cards", n),
        People.GREEK: ngettext("a Greek card", "{n} Greek cards", n),
        People.EGYPTIAN: ngettext("an Egyptian card", "{n} Egyptian cards", n),
    }[which].format(n=n)


def mixed_cards(held: Iterable[People]) -> str:
    return listing([cards(which, n) for which, n in Counter(held).items()])


def monument(which: People) -> str:
    return {
        People.MAYA: _("a Maya monument"),
        People.PERSIAN: _("a Persian monument"),
        People.CHINESE: _("a Chinese monument"),
        People.GREEK: _("a Greek monument"),
        People.EGYPTIAN: _("an Egyptian monument"),
    }[which]


def guest(which: People) -> str:
    return {
        People.MAYA: _("a Maya guest"),
        People.PERSIAN: _("a Persian guest"),
        People.CHINESE: _("a Chinese guest"),
        People.GREEK: _("a Greek guest"),
        People.EGYPTIAN: _("an Egyptian guest"),
    }[which]


def guest_as_subject(which: People) -> str:
    return {
        People.MAYA: pgettext("subject", "a Maya guest"),
        People.PERSIAN: pgettext("subject", "a Persian guest"),
        People.CHINESE: pgettext("subject", "a Chinese guest"),
        People.GREEK: pgettext("subject", "a Greek guest"),
        People.EGYPTIAN: pgettext("subject", "an Egyptian guest"),
    }[which]


def island(which: Island) -> str:
    return {
        Island.WATER: _("the Water island"),
        Island.EARTH: _("the Earth island"),
        Island.FIRE: _("the Fire island"),
        Island.WIND: _("the Wind island"),
    }[which]


def island_name(which: Island) -> str:
    """Return an island's name as it is printed on the board."""
    return {
        Island.WATER: _("Water island"),
        Island.EARTH: _("Earth island"),
        Island.FIRE: _("Fire island"),
        Island.WIND: _("Wind island"),
    }[which]


def guest_for_island(which: Guest) -> str:
    """Return a guest and its island as a label."""
    phrase = _("{guest} for {island}")
    return capital(phrase.format(guest=guest_as_subject(which.people), island=island(which.island)))


def district(board: Board, which: str) -> str:
    return next(d.title for d in board.map.districts if d.id == which)


def phase(number: int) -> str:
    return (_("Welcome the princes"), _("Develop the city"), _("Score the monuments"))[number - 1]


def points(n: int) -> str:
    return ngettext("{n} point", "{n} points", n).format(n=n)


def capital(phrase: str) -> str:
    """Return the phrase as it is written at the start of a sentence."""
    return phrase[:1].upper() + phrase[1:]
