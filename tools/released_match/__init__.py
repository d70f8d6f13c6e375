"""Play a computer player of today against one of a released version."""
