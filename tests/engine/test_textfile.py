import codecs
import os

import pytest

from acey_widgets.text.textfile import MAX_BYTES, TextFileError, decode, read_text, write_text

TEXT = "White: Zoë\n13\N{EN DASH}8\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_usual_encoding_and_line_ending_reads_the_same(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


def test_a_byte_order_mark_left_in_a_string_is_dropped():
    assert decode("\ufeff" + TEXT) == TEXT


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\x81\x8d",
        b"one stray \0 in some text",
        codecs.BOM_UTF8 + b"\xff",
    ],
)
def test_binary_data_is_refused(data):
    with pytest.raises(TextFileError, match="not plain text"):
        decode(data)


def test_a_file_over_the_limit_is_refused_by_name(tmp_path):
    path = tmp_path / "huge.txt"
    path.write_bytes(b"x" * MAX_BYTES)
    assert len(read_text(path)) == MAX_BYTES
    path.write_bytes(b"x" * (MAX_BYTES + 1))
    with pytest.raises(TextFileError, match=r"huge\.txt is too large.*1,000,000"):
        read_text(path)


def test_a_failed_write_keeps_the_old_file_and_leaves_nothing_behind(tmp_path, monkeypatch):
    path = tmp_path / "game.txt"
    write_text(path, "old")

    def disk_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"No space.*game\.txt"):
        write_text(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


def test_writing_into_a_missing_folder_names_the_file_that_was_asked_for(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.txt"):
        write_text(tmp_path / "missing" / "game.txt", "text")
