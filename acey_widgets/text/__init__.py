"""Words and text files. Nothing here knows the game."""
