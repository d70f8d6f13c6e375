"""The interface scale: how much larger than usual the player wants to read things."""

_scale = 1.0


def interface_scale() -> float:
    return _scale


def set_interface_scale(scale: float) -> None:
    """The caller must then rebuild whatever is on the screen."""
    global _scale
    _scale = scale
