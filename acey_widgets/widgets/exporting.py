"""Whether a notebook is being run to make a page of it, on which no board could be live."""

from __future__ import annotations

import builtins
import os

from acey_widgets.engine.terms import quoted

SETTING = "ACEY_BOARDS"


def is_exporting() -> bool:
    """The setting decides, or else the way that the cell was asked to run."""
    if setting := os.environ.get(SETTING):
        if setting not in ("live", "pictures"):
            raise ValueError(f"{SETTING} is 'live' or 'pictures', not {quoted(setting)}.")
        return setting == "pictures"
    shell = getattr(builtins, "get_ipython", lambda: None)()
    request = getattr(shell, "parent_header", {}).get("content", {})
    # nbconvert and Quarto run numbered cells, and tell the kernel that nobody is there to type.
    unattended = request.get("allow_stdin") is False and request.get("store_history") is True
    return unattended and "VOILA_BASE_URL" not in os.environ  # Voilà does too, and is live.
