"""How well a seat stands, in points. It reads the open table and that seat's own hand."""

from boardgames.utopia.evaluator.lead import evaluate

__all__ = ["evaluate"]
