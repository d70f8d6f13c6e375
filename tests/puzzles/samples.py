"""Small puzzles whose lines can be worked out in the head."""

from boardgames.core.scenario import Scenario
from boardgames.scenarios.starting import position_fields
from tests.settlers import positions as settlers
from tests.settlers.positions import feature, gain, plain, player
from tests.utopia.positions import position

GATHER = (
    "move 1 maya from bazaar to amber",
    "move 1 maya from vines to amber",
    "build maya monument in amber",
    "end turn",
)


def puzzle(state, goal, solution, **fields):
    seats = ["human"] + ["normal"] * (state.players - 1)
    fields |= {"id": "own:sample", "kind": "puzzle", "title": "Sample", "seats": seats}
    fields |= {"goals": [goal], "solution": solution}
    return Scenario.model_validate(position_fields(state) | fields)


def three_maya(scores=(10, 6, 0), **fields):
    """Two cards gather a monument worth 5. A recall scores 2 at once, and uses up a prince."""
    usual = {
        "hands": {0: "maya maya"},
        "princes": {0: {"bazaar": "maya", "amber": "maya", "vines": "maya"}},
        "monuments": {"vines": (1, "maya")},
    }
    return position(scores=scores, acted=(1, 2), privileges={0: 0}, **usual | fields)


def gathering(**fields):
    return puzzle(
        three_maya(), {"measure": "score_after_scoring", "at_least": 15}, GATHER, **fields
    )


def herald_and_tower(rival_score=6, **fields):
    """The tower scores more at once, but the herald rewards it only if the herald comes first."""
    herald = feature("herald", gain("vp"), when={"on": "build"}, cost="wood")
    tower = plain("tower", bonus=[gain("3 vp")], cost="wood")
    you = player(hand=[tower, herald], supply="2 wood", **fields)
    return settlers.position(you, player(passed=True, score=rival_score, supply="gold"), round=5)


def feature_first():
    solution = "build herald.1", "build tower.1", "pass"
    return puzzle(herald_and_tower(), {"measure": "win"}, solution)
