"""The interface scale: how much larger than usual the player wants to read things."""

_scale = 1.0


def interface_scale() -> float:
    return _scale


def set_interface_scale(scale: float) -> None:
    """What is on the screen does not follow by itself."""
    global _scale
    _scale = scale
