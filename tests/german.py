"""Describes whole games in both languages, to find English that is left in the German."""

import re

from boardgames import Match, new_game
from boardgames.core import i18n
from boardgames.core.rng import Rng
from boardgames.games import find_game
from tests.plans import NAMES, wording


def random_game(game, players, **options):
    match, rng = Match(new_game(game, players=players, seed=7, **options)), Rng.seeded(7)
    while not match.state.is_over:
        match.play(rng.choice(match.state.legal_moves()))
    return match


def told_in(language, match):
    """Return the first player's log, and each move as a hint would give it."""
    i18n.set_language(language)
    game, view = find_game(match.state.game), match.state.view(None)
    names, lines = NAMES[: match.state.players], []
    for played in match.history:
        lines += [
            game.describe_event(event.seen_by(0), view, names) or "" for event in played.events
        ]
        lines += wording(game.advise([played], names)) + wording(game.nudge([played], names))
    return "\n".join(lines)


def left_in_english(match):
    """Return the words that both languages use, and any placeholder that is not filled."""
    english, german = (told_in(language, match) for language in ("en", "de"))
    shared = set(re.findall(r"[^\W\d]+", english)) & set(re.findall(r"[^\W\d]+", german))
    return (shared - set(NAMES)) | set(re.findall(r"\{\w*|\}|None", german))
