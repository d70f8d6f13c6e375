"""How well a seat stands, in points. It reads the open table and that seat's own hand."""

from boardgames.settlers.evaluator.judges import evaluator
from boardgames.settlers.evaluator.model import winning_chances

__all__ = ["evaluator", "winning_chances"]
