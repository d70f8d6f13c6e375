"""Where the learning of Utopia starts: a player's rules of thumb, as linear weights in points."""

from collections.abc import Iterable, Iterator

from boardgames.utopia.ai import features as f

LATER_ROUNDS = (4.6, 3.7, 2.8, 1.9, 1.1, 0.0)
"""The number of rounds that are still to come in each period."""
USUAL_PRESTIGE = 3.5
"""The usual prestige of a monument. It is above 3, because owners raise their peoples."""
LASTING = 0.3
"""The share of today's place on the scale that lasts."""
PRINCE_SHARE = 0.13
"""The share of a monument that each prince on the board is worth."""
NEARNESS = (0.42, 0.3, 0.2, 0.11, 0.05, 0.02, 0.0)
"""A further share of a monument, by the number of cards that it still takes."""
PAIR_SHARES = (0.06, 0.035, 0.015)
WONDER_SHARES = (0.8, 0.45, 0.15, 0.04)
"""The share of a wonder that an island is worth, by the number of peoples lacking."""
TOLLS_PER_ROUND = 0.07
CARD, PRIVILEGE, PRINCE = 1.1, 2.5, 0.3

Guesses = Iterator[tuple[int, float]]


def first_guess(stage: int) -> list[float]:
    period, part = divmod(stage, f.FEATURES.parts)
    points = [0.0] * len(f.FEATURES.all)
    for row, worth in _Round(LATER_ROUNDS[period], part).guesses():
        points[row] += worth
    return points


class _Round:
    def __init__(self, later: float, part: int) -> None:
        self._later, self._part = later, part
        # A monument that is yet to be built: so much, and so much for each step of prestige.
        self._flat = later * USUAL_PRESTIGE * (1 - LASTING)
        self._step = later * LASTING + (part < f.PLAYED)
        self._monument = self._flat + 3 * self._step
        self._is_over = not later and part >= f.PLAYED

    def guesses(self) -> Guesses:
        for cap, lead, arrears in zip(f.LEAD_CAPS, f.LEAD, f.ARREARS, strict=True):
            victory = (1 + self._is_over) * 1.5 / cap / (1 + self._later)
            yield from ((lead, victory), (arrears, -victory))
        if not self._is_over:
            yield from self._buildings()
            yield from self._princes()
            yield from self._cards()

    def _buildings(self) -> Guesses:
        later, tolls = self._later, self._later * TOLLS_PER_ROUND
        for prestige, row in enumerate(f.MONUMENTS, start=1):
            yield row, self._flat + prestige * later * LASTING
        yield f.TOLLS, tolls
        profit = 6 - 5 * (PRINCE + PRINCE_SHARE * self._monument * bool(later))
        for share, flat, by_tolls in zip(
            WONDER_SHARES, f.WONDER_LACKS, f.TOLLS_BY_LACK, strict=True
        ):
            yield from ((flat, share * max(profit, -2)), (by_tolls, share * tolls))
        yield from _each(f.TOLL_TO_GAIN, (0.35, 0.15))
        yield from _each(f.TOLL_TO_PAY, (-0.3, -0.1))

    def _princes(self) -> Guesses:
        share = PRINCE_SHARE if self._later else 0.03
        prince = PRINCE + share * self._flat
        yield from _each(f.PRINCES, [prince * count for count in range(1, 6)])
        yield f.PRINCES_BY_PRESTIGE, share * self._step
        for rows in f.CARDS_TO_BUILD:
            yield from _each(rows, [share * self._flat for share in NEARNESS])
        yield from _each(f.PRESTIGE_TO_BUILD, [share * self._step for share in NEARNESS])
        yield from _each(f.CARDS_TO_PAIR, [share * self._monument for share in PAIR_SHARES])
        yield from _each(f.CARDS_WITH_GUEST, [x * self._monument for x in (0.2, 0.1, 0.05, 0.02)])
        yield from ((f.AT_HOME, 0.2 if self._later else 0.9), (f.ROOM, 0.02))
        guest = PRINCE + 0.25 * self._monument
        yield from ((f.GUESTS_TO_COME, guest), (f.EXTRA_GUEST, guest / 12))
        yield f.SURPRISE_DRAWN, 0.75 * guest

    def _cards(self) -> Guesses:
        kept = 1 if self._later else 0.4
        yield f.HAND_SIZE, kept * CARD
        yield f.OVER_THE_LIMIT, -0.7 * kept * CARD
        yield f.OWED, -kept * CARD
        yield from _each(f.PRIVILEGES, (kept * PRIVILEGE, 2 * kept * PRIVILEGE))
        yield from ((f.CARDS_WITH_HOME, 0.2), (f.CARDS_WITH_PRINCES[1], 0.15))
        if self._part == f.TO_PLAY:
            for means, share in enumerate((0.3, 0.2, 0.1)):
                yield f.CAN_BUILD[means], share * self._flat
                yield f.CAN_BUILD_PRESTIGE[means], (share if self._later else 0.5) * self._step
                yield f.CAN_BUILD_CARDS[means], -0.5 * share * CARD * kept
            yield from _each(f.CAN_WONDER, (2.5, 1.5, 0.5))
            yield from _each(f.CAN_RECALL, (0.2, 0.1) if self._later else (0.5, 1))
        elif self._part >= f.PLAYED:
            yield from _each(f.CAN_BUILD, (0.08 * self._monument,))


def _each(rows: Iterable[int], worths: Iterable[float]) -> Guesses:
    return zip(rows, worths, strict=False)
