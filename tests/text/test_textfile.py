import codecs
import gzip
import os
from random import Random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from acey_widgets import Game, lessons
from acey_widgets.text.textfile import MAX_BYTES, TextFileError, decode, read_text, write_text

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
        ("cp1250", "Zbij samotny pionek przeciwnika, a następnie zajmij własne pole."),
        ("cp1250", "Vyhoďte soupeřův osamělý kámen a obsaďte další pole."),
        ("cp1251", "Побейте одинокую шашку соперника и закройте пункт."),
        ("koi8-r", "Побейте одинокую шашку соперника и закройте пункт."),
        ("cp1252", "Après le coup, votre pion est à l\u2019abri."),
        ("cp1252", "Schlage den Stein und würfle noch einmal."),
        ("cp1252", "Captura la ficha pequeña del rival."),
        ("cp1252", "Capture a peça do adversário e não deixe buracos."),
        ("cp1252", "Slå modstanderens brik, og sæt den på baren."),
        pytest.param(
            "cp1252",
            "Frappez le pion isolé, puis fermez la flèche.",
            marks=pytest.mark.xfail(reason="docs/formats.md's example of a wrong guess"),
        ),
        ("cp1253", "Χτυπήστε το μοναχικό πούλι του αντιπάλου."),
        ("cp1254", "Rakibin açık taşını kırın ve kapıyı alın."),  # noqa: RUF001
        ("cp1255", "הכו את האבן הבודדת של היריב."),
        ("cp1256", "اضرب حجر الخصم المنفرد ثم أغلق الخانة."),
        ("shift_jis", "相手のブロットをヒットして、ポイントを作りましょう。"),
        ("gbk", "请攻击对方的孤子。然后占据一个据点。"),
        ("big5", "請攻擊對方的孤子。然後佔據一個據點。"),
        ("cp949", "상대의 외로운 말을 잡고 포인트를 만드세요."),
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


def test_an_accent_at_the_very_end_of_the_largest_file_is_read():
    text = "Zoë".rjust(MAX_BYTES)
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
        b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n",
        bytes(100),
        b"one stray \0 in some text",
        codecs.BOM_UTF8 + b"\xff",
    ],
    ids=["png", "noise", "noise with no zero", "gzip", "pdf", "zeros", "one zero", "false mark"],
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
        ("cp1250", "Łukasz Wałęsa", "Małgorzata Dąbrowska"),
        ("cp1251", "Дмитрий Иванов", "Наталья Петрова"),
        ("shift_jis", "山田さくら", "佐藤ケン"),
    ],
)
def test_a_record_keeps_full_names_in_their_code_page(encoding, white, black):
    game = Game(seed=1, names={"white": white, "black": black})
    assert Game.loads(game.dumps().encode(encoding)).names == game.names


def test_rich_text_is_named_as_the_cause():
    with pytest.raises(TextFileError, match=r"The record was saved as rich text \(RTF\)"):
        Game.loads(rb"{\rtf1\ansi Acey-Deucey record 1\par Rules: American}")
