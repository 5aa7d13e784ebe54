"""The one type of exception whose text is meant for whoever is at the board."""


class Refused(ValueError):
    """Turns down what a person asked for or typed, in a sentence. Nothing has changed.

    Any other exception that reaches a board is a bug, and is never shown as if it were a rule.
    """
