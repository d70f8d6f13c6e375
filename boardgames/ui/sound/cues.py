"""The kinds of sound. Each has a few takes in `assets/sounds/`, so that repeats differ."""

from enum import Enum


class Cue(Enum):
    LIFT = "lift"
    WOOD = "wood"
    THUD = "thud"
    STONE = "stone"
    COIN = "coin"
    SLIDE = "slide"
    FLIP = "flip"
    SHUFFLE = "shuffle"
    BAG = "bag"
    STEP = "step"
    RAZE = "raze"
    MISS = "miss"
    COUNT = "count"
    GAME_OVER = "game-over"
    YOUR_TURN = "your-turn"
