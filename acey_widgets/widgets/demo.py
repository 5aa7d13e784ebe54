"""A topic of the course, demonstrated."""

from typing import Any

from acey_widgets.lessons.course.demos import demonstration
from acey_widgets.widgets.replay import Replay


class Demo(Replay):
    """A few captioned moves that show one topic, to play forward and back.

    Args:
        topic: "board", "entry", "movement", "hitting", "doubles", "acey-deucey" or "bear-off".
        variant: "american" or "european".
        **traits: any of a `Replay`'s.
    """

    def __init__(self, topic: str, variant: str = "american", **traits: Any) -> None:
        super().__init__(*demonstration(topic, variant), **traits)
