"""A new part of an ability needs only its settings and its rule, and no newly trained model."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import boardgames
from boardgames.core.package import ASSETS, RESOURCES
from boardgames.settlers import parts
from boardgames.settlers.abilities import EFFECTS, STANDING
from boardgames.settlers.agenda import AUTOMATIC, DECISIONS
from boardgames.settlers.ai.features import FEATURES
from boardgames.settlers.ai.model import WEIGHTS

NEW_EFFECTS = """
class Tribute(EffectPart):
    do: Literal["tribute"]
    points: Few


class Feast(EffectPart):
    do: Literal["feast"]


AnyEffect = Tribute | Feast | ("""

NEW_STANDING = """
class Fame(Part):
    do: Literal["fame"]


AnyStanding = Fame | """

NEW_RULES = """
from boardgames.settlers.abilities import EffectRule, StandingRule
from boardgames.settlers.abilities.supply import award
from boardgames.settlers.agenda import automatic


@rule_for(p.Tribute)
class TributeRule(EffectWithChoice):
    phrase = "take tribute from an opponent"
    prompt = "Choose who pays tribute."
    refusal = "First choose who pays tribute."
    instruction = "Take tribute from {name}."
    usual_gains = {Good.VP: 7}

    def options(self, state, task):
        return [m.PickPlayer(seat) for seat in state.table.clockwise(task.seat)[1:]]

    def apply(self, state, task, move):
        yield award(state.table, task.seat, task.part.points, task.source)


@rule_for(p.Feast)
class FeastRule(EffectRule):
    phrase = "hold a feast"
    usual_gains = {Good.VP: 5}


@automatic(p.Feast)
def _feast(state, task):
    yield award(state.table, task.seat, 5, task.source)


@rule_for(p.Fame)
class FameRule(StandingRule):
    def describe(self, part):
        return "Score 9 VP at the end."

    def final_points(self, part, location):
        return 9
"""

PACK = """
format = 1
name = "New parts"
deck = "common"
replace = "common"
card = [
    { name = "Toll", kind = "action", copies = 12, effect = { do = "Tribute", points = "7" } },
    { name = "Inn", kind = "production", copies = 12, effect = "feast" },
    { name = "Statue", kind = "feature", copies = 12, standing = "fame" },
]
"""

PLAY_TWO_ROUNDS = """
import json
from boardgames import Match, load, new_game, save
from boardgames.bots.bot import choose
from boardgames.core.evaluation import Level
from boardgames.core.rng import Rng
from boardgames.games import GAMES

game, match = GAMES["settlers"], Match(new_game("settlers", 3, 1, packs=["pack.toml"]))
state, words, scored = match.state, set(), set()
while state.round < 3:
    seat, view = state.to_move, state.view(state.to_move)
    words |= {f"{x.text} {x.detail}" for x in game.describe_moves(view, match.names).values()}
    if "choose seat" in str(state.legal_moves()[0]):
        save(match, "game.boardgame")
        assert load("game.boardgame").state == state
    for event in match.play(choose(list(Level)[seat], view, Rng.seeded(1))):
        scored.add((event.actor, getattr(event, "points", None)))
assert all((seat, points) in scored for seat in range(3) for points in (5, 7)), scored
assert abs(sum(game.winning_chances(state.view(None))) - 1) < 1e-9
print(json.dumps(" ".join(words)))
"""


def test_every_part_has_a_rule():
    effects = set(get_args(parts.AnyEffect))
    assert EFFECTS.keys() == effects <= AUTOMATIC.keys() | DECISIONS.keys()
    assert STANDING.keys() == set(get_args(parts.AnyStanding))


def test_every_trained_weight_belongs_to_a_feature():
    """A feature that was renamed would otherwise lose its weights unnoticed."""
    trained = json.loads(WEIGHTS.read_bytes())["weights"]
    assert trained.keys() <= {feature.name for feature in FEATURES.all}


@pytest.fixture
def project(tmp_path):
    """Return a folder with a copy of the engine and its data."""
    package = Path(boardgames.__file__).parent
    shutil.copytree(package, tmp_path / "boardgames", ignore=shutil.ignore_patterns("ui", "*.pyc"))
    shutil.copytree(RESOURCES / "settlers", tmp_path / "resources/settlers")
    shutil.copytree(ASSETS / "settlers/pictures", tmp_path / "assets/settlers/pictures")
    return tmp_path


def edit(file, change):
    file.write_text(change(file.read_text(encoding="utf-8")), encoding="utf-8")


def test_every_level_plays_with_parts_that_the_model_has_never_seen(project):
    engine = project / "boardgames/settlers"
    edit(engine / "parts.py", lambda text: text.replace("AnyEffect = (", NEW_EFFECTS))
    edit(engine / "parts.py", lambda text: text.replace("AnyStanding = ", NEW_STANDING))
    edit(engine / "abilities/opponents.py", lambda text: text + NEW_RULES)
    (project / "pack.toml").write_text(PACK, encoding="utf-8")

    command = [sys.executable, "-c", PLAY_TWO_ROUNDS]
    played = subprocess.run(command, cwd=project, capture_output=True, text=True, check=False)
    assert played.returncode == 0, played.stderr
    words = json.loads(played.stdout)
    for text in ("Take tribute from Red.", "Hold a feast.", "Score 9 VP at the end."):
        assert text in words
