"""Scenarios on the table: the briefing, the goals beside the game, and the result."""

from collections.abc import Callable, Iterator
from functools import partial

from boardgames.core.game import Json
from boardgames.core.match import Match
from boardgames.core.scenario import Kind, Scenario
from boardgames.games import GAMES
from boardgames.scenarios.starting import begin, position_fields
from tools.gallery.positions import positions
from tools.rig.window_driver import WindowDriver

_COUNTED = {"utopia": ("monuments", "privileges"), "settlers": ("built", "deals")}
_TITLE = {"en": "The long way round", "de": "Auf langen Umwegen"}
_TEXT = {
    "en": "Your rival has had the better start, and knows it.\nPatience will earn you more than "
    "any single great building, so look for what pays in every round.",
    "de": "Dein Gegner hatte den besseren Start, und er weiß es.\nGeduld bringt dir mehr als jedes "
    "große Bauwerk. Suche also nach dem, was sich in jeder Runde auszahlt.",
}


def sample(kind: Kind, match: Match, start: int, seat: int) -> Scenario:
    """Return a scenario that begins after so many moves of a match."""
    state = match.position(start)
    many, few = _COUNTED[state.game]
    fields: Json = {"id": "own:sample", "kind": kind, "title": _TITLE, "text": _TEXT}
    fields["seats"] = ["human" if n == seat else "normal" for n in range(state.players)]
    if kind is Kind.PUZZLE:
        fields["goals"] = [{"measure": "gained", "at_least": 14}]
    else:
        fields["goals"] = [{"measure": "win"}]
        fields["star"] = [
            {},
            {"goals": [{"measure": many, "at_least": 3}]},
            {"goals": [{"measure": few, "at_most": 0}, {"measure": "lead", "at_least": 5}]},
        ]
    return Scenario.model_validate(fields | position_fields(state) | {"difficulty": 3})


def screens() -> Iterator[tuple[str, Callable[[WindowDriver], object]]]:
    for game in GAMES:
        yield f"{game}-puzzle-briefing", partial(_puzzle, game, is_briefed=False)
        yield f"{game}-puzzle-missed", partial(_puzzle, game, is_briefed=True)
        yield f"{game}-challenge-briefing", partial(_challenge, game, share=0)
        yield f"{game}-challenge-goals", partial(_challenge, game, share=0.7)
        yield f"{game}-challenge-result", partial(_challenge, game, share=1)


def _puzzle(game: str, driver: WindowDriver, *, is_briefed: bool) -> None:
    played = positions()[f"{game}-2-end"].match()
    start = len(played.history) - 4
    match = begin(sample(Kind.PUZZLE, played, start, played.history[start].seat))
    while is_briefed and not match.is_over:
        match.play(match.state.legal_moves()[-1])
    driver.window.begin(match)


def _challenge(game: str, driver: WindowDriver, *, share: float) -> None:
    """Show a challenge after a share of the moves with which a kept game was won."""
    played = positions()[f"{game}-2-end"].match()
    match = begin(sample(Kind.CHALLENGE, played, 0, played.state.winners[0]))
    match.state = played.start.copy()  # The scenario has shuffled the piles anew.
    for move in played.moves[: round(share * len(played.moves))]:
        match.play(move)
    driver.window.begin(match)
