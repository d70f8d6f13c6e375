"""Paints a map as SVG, from its geometry and the parts in `assets/utopia/board_parts`."""
