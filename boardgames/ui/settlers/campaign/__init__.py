"""The campaign of Imperial Settlers on the screen: its map, its offers and its chronicle."""
