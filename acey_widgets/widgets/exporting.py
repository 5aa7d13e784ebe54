"""Whether a notebook is being run to make a page of it, on which no board could be live."""

from __future__ import annotations

import builtins
import os
from typing import Any

import ipywidgets
from IPython.display import publish_display_data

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


def on_the_page(outputs: dict[str, str]) -> dict[str, str]:
    """What to show for these. An exporter leaves out all that an `Output` widget captures.

    So inside one they go to the cell itself, and the `Output` is left their plain text.
    """
    every: Any = getattr(ipywidgets.widgets.widget, "_instances", {})
    capturing = {
        each: each.msg_id
        for each in every.values()
        if isinstance(each, ipywidgets.Output) and each.msg_id
    }
    if not capturing:
        return outputs
    for each in capturing:
        each.msg_id = ""
    publish_display_data(outputs)  # type: ignore[no-untyped-call]
    for each, message_id in capturing.items():
        each.msg_id = message_id
    return {"text/plain": outputs["text/plain"]}
