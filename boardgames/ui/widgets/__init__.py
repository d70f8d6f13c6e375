"""The panels, buttons and style sheet that the pages of the window share."""
