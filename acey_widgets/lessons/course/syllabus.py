"""The topics that the course covers."""

from types import MappingProxyType

TOPICS = MappingProxyType(
    {
        "board": "The board",
        "entry": "Entering",
        "movement": "Moving",
        "hitting": "Hitting",
        "doubles": "Doubles",
        "acey-deucey": "Acey-deucey",
        "bear-off": "Bearing off",
        "short-game": "A short game",
        "quiz": "Quiz",
        "first-game": "A whole game",
        "strategy": "Strategy",
    }
)
"""The built-in topics in order, each with its title."""
