"""Telling several listeners of one change."""

from __future__ import annotations

from collections.abc import Callable, Iterable


def call_all(calls: Iterable[Callable[[], object]]) -> None:
    """Make every call, so that one that fails silences no other. Then raise the first failure."""
    failures = []
    for call in calls:
        try:
            call()
        except Exception as failure:
            failures.append(failure)
    if failures:
        raise failures[0]
