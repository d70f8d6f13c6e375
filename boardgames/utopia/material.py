"""What is in the box, and the numbers of the rulebook."""

from enum import StrEnum
from typing import NamedTuple


class People(StrEnum):
    MAYA = "maya"
    PERSIAN = "persian"
    CHINESE = "chinese"
    GREEK = "greek"
    EGYPTIAN = "egyptian"


class Island(StrEnum):
    WATER = "water"
    EARTH = "earth"
    FIRE = "fire"
    WIND = "wind"


class Guest(NamedTuple):
    people: People
    island: Island


class Monument(NamedTuple):
    owner: int
    people: People


Hand = dict[People, int]
"""The number of cards of each people. All five peoples are always listed."""

PEOPLES = tuple(People)
PLAYER_COUNTS = range(2, 6)

GUESTS_PER_KIND = 2
CARDS_PER_PEOPLE = 10
MONUMENTS_PER_PEOPLE = 7  # the eighth stands on the prestige scale
PRINCES_PER_PEOPLE = 8
BASES = 8
PRIVILEGES = 2

GUESTS_PER_PLAYER = 3
CARDS_DEALT = 5
HAND_LIMIT = 5
PRINCES_PER_MONUMENT = 3
CARDS_TO_DISGRACE = 2
CARDS_TO_ADD_ANYWHERE = 3

WONDER_POINTS = 6
RECALL_POINTS = 2
HOSTING_POINTS = 1
WINNING_SCORE = 50
LAST_ROUND = 100


def hand_of(*cards: People) -> Hand:
    return {people: cards.count(people) for people in PEOPLES}


def cards_in(hand: Hand) -> list[People]:
    return [people for people, count in hand.items() for _ in range(count)]
