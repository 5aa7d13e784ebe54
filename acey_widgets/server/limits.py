"""How much the server takes on. docs/behaviour.md states each limit."""

from __future__ import annotations

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Rate:
    """`burst` at once, and then `per_second`."""

    burst: float
    per_second: float


@dataclass(frozen=True)
class Limits:
    """Tests lower these. An address may be a whole school, or a proxy with everyone behind it."""

    message_bytes: int = 64_000
    owner_message_bytes: int = 2_000_000
    messages: Rate = Rate(120, 30)
    unsent_bytes: int = 2_000_000
    connections: int = 1000
    connections_per_visitor: int = 12
    channels_per_connection: int = 8
    seconds_between_reopenings: float = 3
    boards: int = 2000
    idle_boards: int = 200
    idle_board_seconds: float = 600
    stored_boards: int = 10_000
    stored_board_days: float = 90
    name_characters: int = 24
    class_name_characters: int = 60
    tables: int = 500
    tables_per_visitor: int = 5
    new_tables_per_address: Rate = Rate(60, 1 / 60)
    watchers: int = 50
    absence_seconds: int = 120
    table_days: float = 7
    classes: int = 20
    students_per_class: int = 100
    students_per_browser: int = 3
    wrong_rejoin_codes: Rate = Rate(10, 1 / 30)
    guest_hours: float = 12
    wrong_codes_per_visitor: Rate = Rate(10, 1 / 10)
    wrong_codes_per_address: Rate = Rate(100, 1 / 2)
    wrong_codes: Rate = Rate(1000, 2)


class RateLimit:
    """A token bucket for each key. Only those that are not full take memory."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: dict[str, float] = {}

    def has_room(self, key: str = "") -> bool:
        """Whether one more is allowed now."""
        owed = (self._full_at.get(key, 0) - time.monotonic()) * self._rate.per_second
        return owed <= self._rate.burst - 1

    def spend(self, key: str = "", amount: float = 1) -> None:
        """Count something that has happened."""
        start = max(self._full_at.get(key, 0), time.monotonic())
        self._full_at[key] = start + amount / self._rate.per_second

    def sweep(self) -> None:
        """Forget the buckets that have filled up again."""
        now = time.monotonic()
        self._full_at = {key: at for key, at in self._full_at.items() if at > now}
