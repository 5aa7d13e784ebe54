"""The rules of the game. Nothing here knows how a game is shown, taught or judged."""
