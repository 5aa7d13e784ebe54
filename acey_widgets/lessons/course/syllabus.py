"""The topics that the course covers."""

from types import MappingProxyType

from acey_widgets.text.messages import pmsg

TOPICS = MappingProxyType(
    {
        "board": pmsg("a topic", "The board"),
        "entry": pmsg("a topic", "Entering"),
        "movement": pmsg("a topic", "Moving"),
        "hitting": pmsg("a topic", "Hitting"),
        "doubles": pmsg("a topic", "Doubles"),
        "acey-deucey": pmsg("a topic", "Acey-deucey"),
        "bear-off": pmsg("a topic", "Bearing off"),
        "short-game": pmsg("a topic", "A short game"),
        "quiz": pmsg("a topic", "Quiz"),
        "first-game": pmsg("a topic", "A whole game"),
        "strategy": pmsg("a topic", "Strategy"),
    }
)
"""The built-in topics in order, each with its title."""
