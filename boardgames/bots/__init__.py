"""The computer players. They know no one game, and see only what their seat may see."""
