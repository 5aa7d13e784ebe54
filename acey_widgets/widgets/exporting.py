"""Whether a notebook is being run to make a page of it, on which no board could be live."""

from __future__ import annotations

import builtins
import os

from acey_widgets.engine.terms import quoted

SETTING = "ACEY_BOARDS"
# Voilà runs cells as an exporter does. Jupyter Server names the session of each open notebook.
_SIGNS_OF_A_LIVE_HOST = {"VOILA_BASE_URL", "JPY_SESSION_NAME"}


def is_exporting() -> bool:
    """In doubt it is not, since a wrong yes would take the live board away."""
    if setting := os.environ.get(SETTING):
        if setting not in ("live", "pictures"):
            raise ValueError(f"{SETTING} is 'live' or 'pictures', not {quoted(setting)}.")
        return setting == "pictures"
    shell = getattr(builtins, "get_ipython", lambda: None)()
    request = getattr(shell, "parent_header", {}).get("content", {})
    # nbconvert and Quarto run numbered cells, and tell the kernel that nobody is there to type.
    unattended = request.get("allow_stdin") is False and request.get("store_history") is True
    return unattended and _SIGNS_OF_A_LIVE_HOST.isdisjoint(os.environ)
