"""What the games' own pages and editors share."""
