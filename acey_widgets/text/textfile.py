"""Text files as editors save them: any usual encoding going in, atomic UTF-8 going out."""

import errno
import math
import os
import re
import secrets
import warnings
from pathlib import Path
from typing import NamedTuple

from acey_widgets.text.messages import msg, shown
from acey_widgets.text.refused import Refused

MAX_BYTES = 1_000_000
_RICH_TEXT = re.compile(r"\ufeff?\s*\{\\rtf[0-9]")
_THE_TEXT = msg("The text")
_WITH_ZERO_BYTES = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# Each further code page would win some files that are in one of these two.
_CODE_PAGES = {
    "cp1252": msg("Windows-1252 (Western European)"),
    "cp1251": msg("Windows-1251 (Cyrillic)"),
}
_MOST_CHAOS = 0.2


class TextFileError(Refused):
    """The file is too large, or is not text."""


class Decoded(NamedTuple):
    """`notice` is for the file's owner, if its encoding had to be guessed."""

    text: str
    notice: str | None


def _text_and_encoding(data: bytes) -> tuple[str | None, str]:
    from charset_normalizer import from_bytes  # Here, so that the static page starts without it.

    encodings = _WITH_ZERO_BYTES if b"\0" in data else ["utf_8", "utf_16", *_CODE_PAGES]
    readings = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    # Readings are ranked by how ordinary they look, and valid UTF-8 is right however it looks.
    for reading in readings:
        if "utf_8" in reading.could_be_from_charset:
            return str(reading), "utf_8"
    best = min(reversed(list(readings)), default=None)  # A tie then goes to Windows-1252.
    return (str(best), best.encoding) if best and best.chaos < _MOST_CHAOS else (None, "")


def decode(data: bytes | str, what: str = _THE_TEXT, limit: int = MAX_BYTES) -> str:
    """`data` as text with plain newlines and no byte-order mark. `what` names it in errors.

    Bytes that are not Unicode give a `UnicodeWarning`, which says what they were read as.
    """
    text, notice = decode_with_notice(data, what, limit)
    if notice:
        warnings.warn(UnicodeWarning(shown(notice)), stacklevel=3)
    return text


def decode_with_notice(data: bytes | str, what: str = _THE_TEXT, limit: int = MAX_BYTES) -> Decoded:
    """As `decode`, for a caller that tells the user itself."""
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise TextFileError(f"{what} must be text, not {type(data).__name__}.")
    if len(data) > limit:
        raise TextFileError(
            msg("{what} is too large: the limit is {limit:,} bytes.", what=what, limit=limit)
        )
    text, encoding = (data, "") if isinstance(data, str) else _text_and_encoding(bytes(data))
    if text is None or "\0" in text:
        raise TextFileError(msg("{what} is not plain text. Save it as text, in UTF-8.", what=what))
    if _RICH_TEXT.match(text):
        raise TextFileError(
            msg(
                "{what} was saved as rich text (RTF). Save it as plain text: in TextEdit, choose "
                "Format > Make Plain Text, and in Word or WordPad, Save As.",
                what=what,
            )
        )
    notice = None
    if encoding in _CODE_PAGES:
        notice = msg(
            "{what} was read as {encoding}. If letters look wrong, save it as UTF-8: in Notepad, "
            "Save As > Encoding; in Excel, CSV UTF-8.",
            what=what,
            encoding=_CODE_PAGES[encoding],
        )
    return Decoded(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"), notice)


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    """The file's text, as `decode` gives it. No more than the limit is ever read."""
    with Path(path).open("rb") as file:
        return decode(file.read(limit + 1), os.fspath(path), limit)


def refuse_read_only(path: Path) -> None:
    """Raise `OSError` for a file that is there and is marked as not to be replaced."""
    # Replacing needs only the folder's permission, and root has every permission.
    if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(
            errno.EACCES, msg("The file is read-only, so it was left as it is"), str(path)
        )


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file in one step, so that a crash leaves the old text or the new.

    A read-only file is refused.
    """
    data = text.encode("utf-8")
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    draft = target.with_name(f".acey-{secrets.token_hex(8)}.tmp")
    try:
        refuse_read_only(target)
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
