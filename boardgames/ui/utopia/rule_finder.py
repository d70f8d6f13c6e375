"""Which section of the rule book explains a decision."""

from collections.abc import Sequence

from boardgames.core.state import Move
from boardgames.utopia import moves as m
from boardgames.utopia.table import Step, Table

_OF_MOVE: dict[type[Move], str] = {
    m.DrawSurprise: "surprise",
    m.NameRival: "rival",
    m.BuildMonument: "monument",
    m.BuildWonder: "wonder",
    m.UsePrivilege: "privilege",
    m.MovePrinces: "move",
    m.AddAtMonument: "add",
    m.AddAnywhere: "add",
    m.Recall: "recall",
    m.Raise: "prestige",
    m.Disgrace: "prestige",
}
_OF_STEP = {
    Step.WELCOME: "guest",
    Step.FINISH_WELCOME: "building",
    Step.PLACE_SURPRISE: "surprise",
    Step.NAME_RIVAL: "rival",
    Step.DISCARD: "discard",
    Step.PLAY: "play",
    Step.DISCARD_DOWN: "hand-limit",
    Step.SCORE: "scoring",
    Step.OVER: "end",
}


def rule_for(table: Table, meant: Sequence[Move]) -> str:
    if table.unpaid_wonder is not None:
        return "wonder"
    if meant and (section := _OF_MOVE.get(type(meant[-1]))):  # privileges come before their move
        return section
    if table.turned_into is not None:
        return "privilege"
    if table.step is Step.PLAY and any(isinstance(move, m.EndTurn) for move in meant):
        return "hand-limit"
    return _OF_STEP[table.step]
