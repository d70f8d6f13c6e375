"""Makes a puzzle of a position from which a player could have won without any luck."""

from boardgames.core.evaluation import Level
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.scenario import OWN, Kind, Limit, Scenario, Words
from boardgames.core.seats import HUMAN, Seat
from boardgames.core.state import View
from boardgames.games import find_game
from boardgames.scenarios.lines import Puzzle, line_of
from boardgames.scenarios.starting import position_fields, starting_state


def puzzle_of(view: View, seats: tuple[Seat, ...]) -> Scenario | None:
    """Return the puzzle "Win the game", if a line wins without a draw or a rival's move.

    It is made from the view alone, so the rivals' hands and the piles are not those of the game.
    """
    world = view.sample(Rng(0))
    evaluator = find_game(world.game).evaluator(world, Level.HARD)
    ending = evaluator.ending(world)
    if ending is None or not (moves := ending.winning_moves(evaluator.effort.exact_nodes)):
        return None

    def briefing() -> str:
        text = _("This is your own game, in round {n}. You could have won it from here.")
        return text.format(n=world.round)

    scenario = Scenario.model_validate(
        {
            "id": f"{OWN}missed-win",
            "kind": Kind.PUZZLE,
            "title": Words.of(lambda: _("The win that got away")),
            "text": Words.of(briefing),
            "seats": [
                {"player": HUMAN if n == world.to_move else Level.NORMAL.value, "name": seat.name}
                for n, seat in enumerate(seats)
            ],
            "goals": [{"measure": "win"}],
            # After a pass in the solo game, the player may still be asked which location is lost.
            "limit": Limit.GAME if world.players == 1 else None,
            **position_fields(world),
        }
    )
    puzzle = Puzzle(scenario, starting_state(scenario))
    answer = puzzle.shortened(line_of(puzzle.start.state, moves))
    return None if answer is None else puzzle.with_solution(answer)
