"""How well a seat stands, in points. It reads the open table and that seat's own hand."""

from boardgames.settlers.evaluator.judge import SettlersJudge, evaluate

__all__ = ["SettlersJudge", "evaluate"]
