import gzip
import os
import re
import warnings
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from acey_widgets import Game, lessons
from acey_widgets.text.textfile import MAX_BYTES, TextFileError, decode, read_text, write_text

pytestmark = pytest.mark.filterwarnings("ignore::UnicodeWarning")

TEXT = "White: Zoë\n13\N{EN DASH}8\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_every_usual_encoding_and_line_ending_reads_the_same(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


def misleading(test):
    """Add valid UTF-8 that detection alone takes for something else, or has little to go on in."""
    for text in ["a\x01\x02", "a~{<:Ky2;S{#,~}", '\x1b$B$"\x1b(B', "+AOk-t+AOk- +ZeVnLIqe-"]:
        test = example(text)(test)
    for text in ["%PDF-", "é", "Ã©", "🎲", "王"]:
        test = example(text)(test)
    return test


@misleading
@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_any_text_in_utf_8_reads_back_exactly(text):
    assert decode(text.encode()) == text


@misleading
@example("\ufeffa\0b\r\n")
@given(st.text(st.characters(), max_size=40))
def test_a_saved_record_reads_back_exactly_whatever_the_names(tmp_path_factory, name):
    path = tmp_path_factory.getbasetemp() / "named.txt"
    game = Game(seed=1, names={"white": name})
    game.save(path)
    assert read_text(path) == game.dumps()
    assert Game.load(path).names == game.names


def test_a_saved_lesson_template_reads_back_exactly(tmp_path):
    template = lessons.template("white: 13; black: 16", "white", (4, 3), "american")
    write_text(tmp_path / "lesson.toml", template)
    assert read_text(tmp_path / "lesson.toml") == template


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    "name",
    [
        *("Zoë", "José", "François", "Müller", "Søren", "Åsa", "Núñez", "João", "Þór", "Niccolò"),
        *("Œuvre", "Inês", "Anaïs", "Weiß", "O\u2019Neil", "é", "Ñ", "Tomáš", "£5", "€"),
    ],
)
def test_a_short_record_keeps_its_one_accented_name(name, encoding):
    record = Game(seed=1, names={"white": name}).dumps()
    assert decode(record.encode(encoding)) == record


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Побейте одинокую шашку соперника и закройте пункт."),
        ("cp1252", "Après le coup, votre pion est à l\u2019abri."),
        ("cp1252", "Schlage den Stein und würfle noch einmal."),
        ("cp1252", "Captura la ficha pequeña del rival."),
        ("cp1252", "Capture a peça do adversário e não deixe buracos."),
        ("cp1252", "Slå modstanderens brik, og sæt den på baren."),
        ("cp1252", "Frappez le pion isolé, puis fermez la flèche."),
    ],
    ids=lambda value: value if value.isascii() else "",
)
def test_a_lesson_of_one_sentence_reads_in_its_languages_code_page(encoding, text):
    file = (
        'format = 1\n[[lesson]]\nid = "hit"\nposition = "white: 13; black: 16"\ndice = "4-3"\n'
        f'goal = {{ hit = 9 }}\ntext = "{text}"\n'
    )
    [lesson] = lessons.loads(file.encode(encoding))
    assert lesson.text == text


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_spanish_class_lists_of_any_length_keep_every_name(encoding):
    random, exercises = Random(1), lessons.catalog()
    first = ["José", "María", "Íñigo", "Begoña", "Ángel", "Lucía", "Raúl", "Ana", "Pedro", "Óscar"]
    last = ["García", "Núñez", "Muñoz", "Pérez", "Ruiz", "Ibáñez", "Álvarez", "Peña"]
    codes = [lessons.Progress.of(random.sample(exercises, n)).code for n in range(1, 30)]
    for students in [1, 2, 5, 30, 300] * 8:
        rows = ([random.choice(each) for each in (first, last, codes)] for _ in range(students))
        text = "\n".join(map(";".join, rows))
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("read", [Game.load, lessons.load, lessons.check])
@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "utf-8", "utf-16"])
def test_only_a_file_that_is_not_unicode_is_remarked_on_and_only_once(
    tmp_path, recwarn, read, encoding
):
    lesson = 'format = 1\n[[lesson]]\nid = "a"\ntitle = "José"\ndice = "6-5"\ngoal = { enter = 2 }'
    text = Game(names={"white": "José"}).dumps() if read == Game.load else lesson
    (path := tmp_path / "mine.txt").write_text(text, encoding)
    warnings.simplefilter("always")
    read(path)
    said = [str(each.message) for each in recwarn]
    assert len(said) == encoding.startswith("cp")
    assert all(re.search(r"mine.txt was read as Windows-1252.*as UTF-8", each) for each in said)


@pytest.mark.parametrize("name", ["Peña", "José", "Íñigo", "Zoë"])
def test_with_too_few_letters_to_go_on_it_is_windows_1252(name):
    assert decode(f"{name};B103".encode("cp1252")) == f"{name};B103"


def test_an_accent_at_the_very_end_of_the_largest_file_is_read():
    text = "Zoë".rjust(MAX_BYTES).replace(" " * 20, "Hit the lone checker")
    assert decode(text.encode("cp1252")) == text


def test_a_byte_order_mark_left_in_a_string_is_dropped():
    assert decode("\ufeff" + TEXT) == TEXT


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        Random(1).randbytes(MAX_BYTES),
        Random(1).randbytes(2000).replace(b"\0", b""),
        gzip.compress(TEXT.encode(), mtime=0),
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\nstream\n" + gzip.compress(Random(1).randbytes(900), mtime=0),
        bytes(100),
        b"one stray \0 in some text",
    ],
    ids=["png", "noise", "noise with no zero", "gzip", "pdf", "zeros", "one zero"],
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


@pytest.mark.parametrize("through_a_link", [False, True])
def test_a_read_only_file_is_refused_even_to_root(tmp_path, through_a_link):
    path = file = tmp_path / "game.txt"
    file.write_text("old")
    file.chmod(0o444)
    if through_a_link:
        (path := tmp_path / "link.txt").symlink_to(file)
    with pytest.raises(PermissionError, match=f"read-only.*{path.name}"):
        Game().save(path)
    assert file.read_text() == "old"
    assert set(tmp_path.iterdir()) == {file, path}
    file.chmod(0o640)
    Game().save(path)
    assert file.read_text().startswith("Acey-Deucey record")


@pytest.mark.parametrize(
    ("encoding", "white", "black"),
    [
        ("cp1252", "Íñigo Muñoz", "Begoña Ibáñez"),
        ("cp1251", "Дмитрий Иванов", "Наталья Петрова"),
    ],
)
def test_a_record_keeps_full_names_in_their_code_page(encoding, white, black):
    game = Game(seed=1, names={"white": white, "black": black})
    assert Game.loads(game.dumps().encode(encoding)).names == game.names


def test_rich_text_is_named_as_the_cause():
    with pytest.raises(TextFileError, match=r"The record was saved as rich text \(RTF\)"):
        Game.loads(rb"{\rtf1\ansi Acey-Deucey record 1\par Rules: American}")
