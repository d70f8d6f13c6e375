"""Works out the coasts, streets and places for pieces from a map's districts and links."""
