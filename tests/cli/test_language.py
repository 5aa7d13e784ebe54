"""`--language`, which every command takes."""

import json
import re
from pathlib import Path

import pytest

from acey_widgets import lessons
from acey_widgets.text.pseudo import PSEUDO

LESSON = (
    'format = 1\nlanguage = "es"\n[[lesson]]\ntitle = "Él"\ndice = "6-5"\nanswer = [6]\ntask = "Sí"'
)
TYPED = r"Curso \(es\)|acey|https?://\S+|/\S+|\S+\.(html|csv|toml)|--\S+|'\w+'|[A-Z\d]+-[A-Z\d-]+"


@pytest.mark.parametrize(
    "command",
    [
        "check own.toml",
        "learn --copy-only",
        "learn own.toml --copy-only",
        "learn absent.toml",
        "links https://github.com/a/b --ref x",
        "links nowhere",
        "progress codes.csv -o solved.csv",
        "progress own.toml",
        "site own.toml",
        "worksheet entry",
        "worksheet entri",
    ],
)
def test_all_that_a_command_prints_is_marked(acey, command):
    Path("own.toml").write_text(LESSON, encoding="utf-8")
    code = lessons.Progress.of(lessons.catalog("board")).code
    Path("codes.csv").write_text(f"Íñé,{code}\n", encoding="utf-8")
    done = acey(*command.split(), "--language", PSEUDO)
    assert done.out + done.err
    assert re.findall("[A-Za-z]{2,}", re.sub(TYPED, "", done.out + done.err)) == []


def test_a_lesson_files_notebook_speaks_the_files_language(acey):
    Path("own.toml").write_text(LESSON, encoding="utf-8")
    assert acey("learn", "own.toml", "--copy-only").status == 0
    notebook = json.loads(Path("own.ipynb").read_text(encoding="utf-8"))
    assert "pulsa la doble flecha" in notebook["cells"][0]["source"]
