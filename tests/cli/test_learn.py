from pathlib import Path
from urllib.parse import quote

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from acey_widgets.cli import course, errors

COPY = Path("acey-course")


def is_trusted(path):
    return NotebookNotary().check_signature(nbformat.read(path, as_version=4))


def test_the_whole_course_is_copied_and_signed_so_that_its_pictures_show(acey):
    assert acey("learn", "--copy-only").status == 0
    assert course.start_page() in map(str, course.files())
    for name in course.files():
        assert (COPY / name).read_bytes() == (course.folder() / name).read_bytes()
    assert is_trusted(COPY / course.start_page())


def test_a_learners_changes_are_kept_and_are_not_signed(acey):
    acey("learn", "--copy-only")
    notebook = COPY / course.start_page()
    mine = nbformat.read(notebook, as_version=4)
    mine.cells.append(nbformat.v4.new_code_cell("my_own = 1"))
    nbformat.write(mine, notebook)
    assert f"Kept your own {notebook.name}" in acey("learn", "--copy-only").out
    assert "my_own" in notebook.read_text(encoding="utf-8")
    assert not is_trusted(notebook)


@pytest.mark.parametrize(("first", "second"), [("es", "en"), ("en", "es")])
def test_each_language_gets_all_its_notebooks_and_leaves_the_others_alone(acey, first, second):
    for language in (first, second, first, second):
        assert acey("learn", "--copy-only", "--language", language).status == 0
    for language, folder in ((first, COPY), (second, COPY / second)):
        shipped = {n.name: (course.folder() / n).read_bytes() for n in course.files(language)}
        assert {path.name: path.read_bytes() for path in folder.glob("*.ipynb")} == shipped
        assert list(shipped) == [path.name for path in course.files()]
        page = folder / course.start_page()
        assert ("Aprende" in page.read_text("utf-8")) == (language == "es")
        assert is_trusted(page)
    assert not (COPY / first).exists()


def test_with_no_language_named_a_folder_keeps_its_own(acey):
    acey("learn", "--copy-only", "--language", "es")
    page = COPY / course.start_page()
    page.with_name("01-board.ipynb").unlink()
    assert acey("learn", "--copy-only").status == 0
    assert "El tablero" in page.with_name("01-board.ipynb").read_text("utf-8")
    assert not (COPY / "en").exists()


def test_a_deleted_notebook_comes_back(acey):
    acey("learn", "my course", "--copy-only")
    notebook = Path("my course", course.start_page())
    notebook.unlink()
    acey("learn", "my course", "--copy-only")
    assert notebook.exists()


def test_a_file_in_the_folders_place_is_left_alone(acey):
    COPY.write_text("mine")
    result = acey("learn")
    assert (result.status, COPY.read_text()) == (1, "mine")
    assert "is a file" in result.err


@pytest.mark.parametrize(
    ("command", "package"), [("learn", "jupyterlab"), ("play", "jupyter_server")]
)
def test_a_missing_server_gets_a_one_line_remedy(acey, monkeypatch, command, package):
    monkeypatch.setattr(errors, "find_spec", lambda name: None if name == package else name)
    result = acey(command)
    [line] = result.err.splitlines()
    assert result.status == 1
    assert line.endswith(f"-m pip install {package}")


@pytest.mark.parametrize("words", ["--prot 9000", "--theme=dark", "mine.toml --token"])
def test_play_refuses_an_option_that_it_does_not_know(acey, capsys, words):
    with pytest.raises(SystemExit, match="2"):
        acey("play", *words.split())
    assert "unrecognized arguments: --" in capsys.readouterr().err


def test_with_no_command_acey_lists_them_all(acey):
    listing = acey().out
    assert all(
        name in listing for name in ("learn", "play", "check", "worksheet", "links", "doctor")
    )


@pytest.mark.parametrize(
    ("words", "folder", "passed"),
    [
        ("--port 18100", "acey-course", ["--port=18100"]),
        ("--port 18100 mine", "mine", ["--port=18100"]),
        ("mine --ServerApp.ip localhost", "mine", ["--ServerApp.ip=localhost"]),
        ("--no-browser mine --debug", "mine", ["--no-browser", "--debug"]),
        ("--collaborative mine", "mine", ["--collaborative"]),
        ("--port=18100 mine", "mine", ["--port=18100"]),
    ],
)
def test_the_value_of_an_option_is_never_taken_for_the_folder(
    acey, monkeypatch, words, folder, passed
):
    started = []
    monkeypatch.setattr("jupyterlab.labapp.main", started.extend)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    assert acey("learn", *words.split()).status == 0
    assert [path.parent.name for path in Path().glob(f"*/{course.start_page()}")] == [folder]
    assert [word for word in started[2:] if word != "--allow-root"] == passed


WEEK = 'format = 2\ntitle = "*Week* 1"\n[[lesson]]\nid = "a"\ndice = "6-5"\ngoal = { enter = 2 }\n'


@pytest.mark.parametrize("name", ["week 1.toml", "Zo\u00eb's #1.toml.txt", "entry"])
def test_a_lesson_file_opens_as_a_signed_notebook_beside_it(acey, monkeypatch, name):
    started, file = [], Path("class", name)
    monkeypatch.setattr("jupyterlab.labapp.main", started.extend)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    file.parent.mkdir()
    file.write_text(WEEK)
    assert acey("learn", file).status == 0
    path = file.with_suffix(".ipynb")
    assert started[0].endswith(str(file.parent.resolve()))
    assert started[1].endswith(f"/lab/tree/{quote(path.name)}")
    assert is_trusted(path)
    nbformat.validate(notebook := nbformat.read(path, as_version=4))
    assert notebook.cells[0].source.startswith("# \\*Week\\* 1")
    monkeypatch.chdir(file.parent)
    exec(notebook.cells[1].source.replace("\nCourse(", "\nmade = Course("), names := {})
    assert [each.id for each in names["made"].lessons] == ["a"]


def test_a_lesson_files_notebook_is_kept_and_a_namesake_is_left_alone(acey):
    Path("week.toml").write_text(WEEK)
    Path("week.ipynb").write_text("my slides")
    assert "week.toml.ipynb" in acey("learn", "week.toml", "--copy-only").out
    edited = Path("week.toml.ipynb").read_text().replace("The exercises", "Mine")
    Path("week.toml.ipynb").write_text(edited)
    assert acey("learn", "week.toml", "--copy-only").status == 0
    assert Path("week.ipynb").read_text() == "my slides"
    assert Path("week.toml.ipynb").read_text() == edited
    assert not is_trusted(Path("week.toml.ipynb"))


def test_a_lesson_file_that_is_missing_or_faulty_is_reported_before_jupyter_starts(acey):
    assert "no lesson file" in acey("learn", "week.toml").err
    Path("week.toml").write_text(WEEK + "hnits = 1")
    assert "Did you mean 'hints'" in acey("learn", "week.toml").err
    assert list(Path().glob("week*")) == [Path("week.toml")]
    Path("week.toml").write_text(WEEK.replace("enter = 2", "enter = 3"))
    assert "cannot be solved" in acey("learn", "week.toml", "--copy-only").err
