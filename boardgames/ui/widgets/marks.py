"""The words with which the shelf and the score book mark a game."""

from boardgames.core.i18n import _, pgettext


def mark_words(
    *, hinted: bool, free_undo: bool, known_deal: bool, lesson: bool = False
) -> dict[str, str]:
    """Each with what it means."""
    words = (
        (lesson, pgettext("mark on a game", "lesson"), _("The game began as a lesson.")),
        (hinted, pgettext("mark on a game", "hints"), _("A hint or an early review has helped.")),
        (free_undo, _("free undo"), _("Any move can be taken back, even after cards were shown.")),
        (
            known_deal,
            pgettext("mark on a game", "known deal"),
            _("It repeats or continues another game, whose cards were seen."),
        ),
    )
    return {word: meaning for applies, word, meaning in words if applies}
