"""Options that a command passes on to JupyterLab."""

from collections.abc import Callable, Collection, Sequence


def join_values(words: Sequence[str], flags: Callable[[], Collection[str]]) -> list[str]:
    """Write `--port 8890` as `--port=8890`, so that the value is not taken for a folder or file.

    `flags()` names the options that take no value, without dashes. It may be slow.
    """
    joined: list[str] = []
    for word in words:
        last = joined[-1] if joined else ""
        is_open = last.startswith("--") and "=" not in last and "--" not in joined
        if is_open and not word.startswith("-") and last[2:] not in flags():
            joined[-1] = f"{last}={word}"
        else:
            joined.append(word)
    return joined
