"""Text files as editors save them: any usual encoding going in, atomic UTF-8 going out."""

import codecs
import errno
import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from acey_widgets.text.messages import msg
from acey_widgets.text.refused import Refused

MAX_BYTES = 1_000_000
_RICH_TEXT = re.compile(r"\ufeff?\s*\{\\rtf[0-9]")
_THE_TEXT = msg("The text")


class TextFileError(Refused):
    """The file is too large, or is not text."""


def _decode_bytes(data: bytes) -> str | None:
    """The text, or None if the bytes are not text."""
    # UTF-8 is our formats' declared encoding, and is never left to a guess: chardet takes some
    # valid UTF-8 for binary or for UTF-7. Zero bytes are valid UTF-8 too, but mean UTF-16.
    with suppress(UnicodeDecodeError):
        if b"\0" not in data:
            return data.decode("utf-8")
    if data.startswith(codecs.BOM_UTF8):  # It says that it is UTF-8, so it is damaged.
        return None
    import chardet

    # DOS, classic Mac and mainframe code pages would win some short Windows-1252 files.
    era = chardet.EncodingEra.MODERN_WEB
    guess = chardet.detect(data, encoding_era=era, max_bytes=len(data), prefer_superset=True)
    with suppress(UnicodeDecodeError):
        return data.decode(guess["encoding"]) if guess["encoding"] else None
    return None


def decode(data: bytes | str, what: str = _THE_TEXT, limit: int = MAX_BYTES) -> str:
    """`data` as text with plain newlines and no byte-order mark.

    Bytes that are not UTF-8 have their encoding detected. `what` names the data in errors.
    """
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise TextFileError(f"{what} must be text, not {type(data).__name__}.")
    if len(data) > limit:
        raise TextFileError(
            msg("{what} is too large: the limit is {limit:,} bytes.", what=what, limit=limit)
        )
    text = data if isinstance(data, str) else _decode_bytes(bytes(data))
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
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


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
