"""The computer players. They work for any game, and see only what their seat may see."""
