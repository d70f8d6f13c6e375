"""Where each piece is at any moment of a move. It is all arithmetic; `Motion` plays it."""
