"""How well a seat stands, in points. It reads the open table and that seat's own hand."""

from boardgames.settlers.evaluator.judges import judge
from boardgames.settlers.evaluator.model import winning_chances

__all__ = ["judge", "winning_chances"]
