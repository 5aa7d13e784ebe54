"""Text files as editors save them: any usual encoding going in, atomic UTF-8 going out."""

import codecs
import os
import secrets
from pathlib import Path

MAX_BYTES = 1_000_000

# UTF-32's mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


class TextFileError(ValueError):
    """The file is too large, or is not text."""


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # UTF-16 with no mark: the many zeros are the high halves of ASCII characters.
    if data.count(0) > len(data) / 8:
        return ("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be",)
    return ("utf-8", "cp1252")


def _decode_bytes(data: bytes, what: str) -> str:
    for encoding in _encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise TextFileError(f"{what} is not plain text. Save it as text, in UTF-8.")


def decode(data: bytes | str, what: str = "The text", limit: int = MAX_BYTES) -> str:
    """`data` as text with plain newlines and no byte-order mark.

    Bytes may be UTF-8, UTF-16, UTF-32 or Windows-1252. `what` names the data in errors.
    """
    if not isinstance(data, bytes | bytearray | memoryview | str):
        raise TextFileError(f"{what} must be text, not {type(data).__name__}.")
    if len(data) > limit:
        raise TextFileError(f"{what} is too large: the limit is {limit:,} bytes.")
    text = data if isinstance(data, str) else _decode_bytes(bytes(data), what)
    if "\0" in text:
        raise TextFileError(f"{what} is not plain text. Save it as text, in UTF-8.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: str | os.PathLike[str], limit: int = MAX_BYTES) -> str:
    """The file's text, as `decode` gives it. No more than the limit is ever read."""
    with Path(path).open("rb") as file:
        return decode(file.read(limit + 1), os.fspath(path), limit)


def write_text(path: str | os.PathLike[str], text: str) -> None:
    """Replace the file in one step, so that a crash leaves the old text or the new."""
    data = text.encode("utf-8")
    target = Path(os.path.realpath(path))  # Write through a link, not over it.
    draft = target.with_name(f".acey-{secrets.token_hex(8)}.tmp")
    try:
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
