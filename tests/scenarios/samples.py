"""A small puzzle, and a challenge that is played in its one turn."""

import tomllib

from boardgames.core.scenario import Scenario

MOVE, BUILD = "move 1 greek from kilns to embers", "build greek monument in embers"
PUZZLE = f"""\
kind = "puzzle"
game = "utopia"
title.en = "The third Greek"
title.de = "Der dritte Grieche"
text = "One card is all that you need."
seats = ["human", "easy"]
goals = [{{ measure = "monuments", at_least = 1 }}]
solution = ["{MOVE}", "{BUILD}"]

[start]
round = 3
step = "play"
to_move = 0
standing = [0, 1]
scale = ["maya", "egyptian", "greek", "chinese", "persian"]
players = [
    {{ score = 4, hand = ["greek"], princes.greek = ["embers", "embers", "kilns"] }},
    {{ score = 2 }},
]
"""
STARS = """
[[star]]
[[star]]
goals = [{ measure = "privileges", at_most = 0 }]
[[star]]
goals = [{ measure = "turns", at_most = 0 }]
"""
CHALLENGE = PUZZLE.replace('"puzzle"', '"challenge"') + STARS


def scenario(text=PUZZLE, **changes):
    return Scenario.model_validate({"id": "own:sample", **tomllib.loads(text), **changes})


def goal(measure, **bound):
    return {"measure": measure, **bound}
