"""Fits the weights of the computer players by self-play: `python -m tools.training GAME`."""
