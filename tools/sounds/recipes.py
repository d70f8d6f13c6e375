"""Says how each cue is made, how loud it is, and how many takes it has."""

from collections.abc import Callable
from typing import NamedTuple

from boardgames.ui.sound.cues import Cue
from tools.sounds.synthesis import Synthesiser, Wave, together

_TABLE = ((185, 0.022, 1), (310, 0.016, 0.7), (470, 0.011, 0.5))
_PAWN = ((840, 0.013, 1), (1370, 0.009, 0.7), (2180, 0.006, 0.45), (3400, 0.003, 0.25))
_PEBBLE = ((1650, 0.007, 1), (2700, 0.006, 0.9), (3950, 0.004, 0.6), (5400, 0.003, 0.35))
_DISC = ((2650, 0.07, 1), (2690, 0.06, 0.5), (4560, 0.045, 0.5), (6150, 0.03, 0.25))
_BAR = ((1, 1, 1), (3.99, 0.25, 0.2), (9.2, 0.08, 0.04))
"""The modes of a marimba's bar, relative to its note."""
_G4, _C5, _E5, _G5 = 392.0, 523.25, 659.26, 783.99


def _knock(s: Synthesiser, size: float = 1, table: float = 0.6) -> Wave:
    """A wooden piece is put on the table. A larger piece is lower and rings longer."""
    size = s.about(size, 0.07)
    piece = s.ring([(pitch / size, decay * size, strength) for pitch, decay, strength in _PAWN])
    return together((0, 1, piece), (0, table, s.ring(_TABLE)), (0, 0.3, s.tap(700, 4500, 0.003)))


def _note(s: Synthesiser, pitch: float, decay: float) -> Wave:
    modes = [(pitch * ratio, decay * lasts, strength) for ratio, lasts, strength in _BAR]
    return s.ring(modes, attack=0.003, spread=0)


def _pat(s: Synthesiser) -> Wave:
    """A card lands flat on the table."""
    return together((0, 1, s.tap(250, 2200, 0.007)), (0, 0.6, s.ring(_TABLE, attack=0.002)))


def lift(s: Synthesiser) -> Wave:
    return together((0, 0.25, s.rub(700, 3200, 0.06)), (0.012, 1, _knock(s, 0.75, table=0.1)))


def wood(s: Synthesiser) -> Wave:
    """One edge of a piece meets the table just before the other."""
    return together((0, 1, _knock(s)), (s.about(0.024), 0.3, _knock(s, 0.95)))


def thud(s: Synthesiser) -> Wave:
    board = s.ring(((105, 0.05, 1), (165, 0.04, 0.8)), attack=0.002)
    rocking = (s.about(0.05), 0.3, _knock(s, 1.8)), (s.about(0.1, 0.1), 0.12, _knock(s, 1.7))
    return together((0, 1, _knock(s, 2, table=1)), (0, 1.1, board), *rocking)


def stone(s: Synthesiser) -> Wave:
    def clack() -> Wave:
        return together((0, 1, s.ring(_PEBBLE, spread=0.1)), (0, 0.6, s.tap(1200, 6000, 0.004)))

    return together((0, 1, clack()), (0, 0.7, s.ring(_TABLE)), (s.about(0.035), 0.35, clack()))


def coin(s: Synthesiser) -> Wave:
    """A coin bounces, each time sooner and softer."""
    disc, gap = s.ring(_DISC, spread=0.06), s.about(0.055)
    bounces = ((gap * (1 - 0.7**n) / 0.3, 0.5**n, disc) for n in range(4))
    return together(*bounces, (0, 0.5, s.ring(_TABLE)), (0, 0.3, s.tap(2000, 7000, 0.002)))


def slide(s: Synthesiser) -> Wave:
    length = s.about(0.12)
    return together((0, 0.3, s.rub(s.about(1100), 4500, length)), (length * 0.45, 1, _pat(s)))


def flip(s: Synthesiser) -> Wave:
    """The corner of a card snaps off the thumb."""
    snap = s.tap(s.about(1500), 6000, 0.004)
    return together((0, 0.8, snap), (0, 0.15, s.rub(500, 2500, 0.07)), (s.about(0.05), 1, _pat(s)))


def shuffle(s: Synthesiser) -> Wave:
    """A riffle gathers speed, and then the deck is squared."""
    cards = 26
    flicks = (
        (0.42 * (n / cards) ** 0.8 + s.about(0.004, 1), s.about(0.5, 0.5), s.tap(900, 5000, 0.003))
        for n in range(cards)
    )
    return together(*flicks, (0.4, 0.2, s.rub(900, 4000, 0.2)), (0.58, 1, _pat(s)))


def bag(s: Synthesiser) -> Wave:
    """A cloth bag with tokens inside is shaken twice."""
    parts = []
    for shake in (0, s.about(0.19, 0.1)):
        parts.append((shake, 0.25, s.rub(350, 2200, 0.22, grain=0.5)))
        for _token in range(6):
            muffled = s.ring(_PAWN[:2], attack=0.001, spread=0.25)
            parts.append((shake + s.about(0.11, 0.6), s.about(0.6, 0.6), muffled))
    return together(*parts)


def step(s: Synthesiser) -> Wave:
    return _knock(s, 0.8, table=0.3)


def raze(s: Synthesiser) -> Wave:
    """A blow makes a small heap of blocks tumble."""
    blocks = (
        (s.about(0.05 * n, 0.15), 0.7 * 0.8**n, _knock(s, s.about(1.3, 0.4))) for n in range(1, 8)
    )
    dust = s.rub(200, 1500, 0.4, grain=0.6)
    return together((0, 1, _knock(s, 2.2, table=1.2)), *blocks, (0, 0.07, dust))


def miss(s: Synthesiser) -> Wave:
    """A dull note is followed by a lower one."""
    return together((0, 1, _note(s, _G4 * 3 / 4, 0.035)), (0.1, 0.8, _note(s, _G4 * 5 / 8, 0.045)))


def count(s: Synthesiser) -> Wave:
    return together((0, 1, _note(s, s.about(2 * _C5, 0.02), 0.018)), (0, 0.3, step(s)))


def game_over(s: Synthesiser) -> Wave:
    rising = ((0.13 * n, 0.7, _note(s, pitch, 0.16)) for n, pitch in enumerate((_G4, _C5, _E5)))
    chord = ((0.44 + 0.012 * n, 0.6, _note(s, p, 0.26)) for n, p in enumerate((_C5 / 2, _E5, _G5)))
    return together(*rising, *chord)


def your_turn(s: Synthesiser) -> Wave:
    return together((0, 0.8, _note(s, _C5, 0.1)), (0.13, 1, _note(s, _G5, 0.14)))


class Recipe(NamedTuple):
    make: Callable[[Synthesiser], Wave]
    peak: float
    """The peak as a share of full scale. Notes sound louder than knocks of the same peak."""
    takes: int


RECIPES = {
    Cue.LIFT: Recipe(lift, 0.16, 3),
    Cue.WOOD: Recipe(wood, 0.42, 4),
    Cue.THUD: Recipe(thud, 0.6, 2),
    Cue.STONE: Recipe(stone, 0.36, 3),
    Cue.COIN: Recipe(coin, 0.13, 3),
    Cue.SLIDE: Recipe(slide, 0.3, 4),
    Cue.FLIP: Recipe(flip, 0.3, 3),
    Cue.SHUFFLE: Recipe(shuffle, 0.3, 2),
    Cue.BAG: Recipe(bag, 0.3, 2),
    Cue.STEP: Recipe(step, 0.22, 4),
    Cue.RAZE: Recipe(raze, 0.5, 2),
    Cue.MISS: Recipe(miss, 0.24, 1),
    Cue.COUNT: Recipe(count, 0.22, 3),
    Cue.GAME_OVER: Recipe(game_over, 0.28, 1),
    Cue.YOUR_TURN: Recipe(your_turn, 0.2, 1),
}
