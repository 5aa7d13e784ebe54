"""Game records: the text that a game is saved as."""
