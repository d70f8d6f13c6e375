"""The computer players and the winning chances, as the public API offers them."""

from zlib import crc32

from boardgames.bots import bot
from boardgames.core.errors import BadInput
from boardgames.core.i18n import _
from boardgames.core.rng import Rng
from boardgames.core.state import Move, State
from boardgames.games import find_game


class Bot:
    """A computer player of one level, for any game and any seat.

    Raises `ValueError` for an unknown level, or for a seed that is not a whole number.
    """

    def __init__(self, level: str, seed: int = 0) -> None:
        self._bot = bot.Bot(level)
        if type(seed) is not int:
            raise BadInput(_("The seed must be a whole number, not {seed!r}.").format(seed=seed))
        self._seed = seed

    def __repr__(self) -> str:
        return f"Bot({self._bot.level!r}, seed={self._seed})"

    def choose(self, state: State) -> Move:
        """Return a legal move, from what the seat to move may know. The state is not changed.

        Raises `ValueError` if the game is over.
        """
        _check_state(state)
        if state.is_over:
            raise BadInput(_("The game is over."))
        # Luck follows from what the mover sees, so that asking twice gives the same move.
        seen = " ".join(map(str, (state.round, *state.scores, *state.legal_moves())))
        rng = Rng.seeded(self._seed, state.to_move, crc32(seen.encode()))
        return self._bot.choose(state.view(state.to_move), rng)


def winning_chances(state: State, *, open_hands: bool = False) -> list[float]:
    """Return each seat's chance to win if `normal` players take over all seats.

    Only the open table counts, so the result gives no secret away. With `open_hands`, what the
    players hold counts too. The order of the piles never does.
    """
    _check_state(state)
    game = find_game(state.game)
    return game.chances_with_hands(state) if open_hands else game.winning_chances(state.view(None))


def _check_state(state: object) -> None:
    if not isinstance(state, State):
        message = _("A state is needed, as from new_game() or match.state, not a {kind!r}.")
        raise BadInput(message.format(kind=type(state).__name__))
