"""The parts of the stand-alone app's build. `boardgames.spec` shows how they fit together."""
