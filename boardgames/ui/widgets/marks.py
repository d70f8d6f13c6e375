"""The words with which the shelf and the score book mark a game."""

from boardgames.core.i18n import _, pgettext


def mark_words(
    *, hinted: bool, free_undo: bool, known_deal: bool, lesson: bool = False
) -> list[str]:
    words = (
        (lesson, pgettext("mark on a game", "lesson")),
        (hinted, pgettext("mark on a game", "hints")),
        (free_undo, _("free undo")),
        (known_deal, pgettext("mark on a game", "known deal")),
    )
    return [word for applies, word in words if applies]
