"""What `acey site` refuses. tests/browser/test_site.py builds sites, and visits them."""

import io
import re
import tarfile
from importlib import import_module

import pytest

from acey_widgets.cli.static_site import notebooks, put_in_place, pyodide
from acey_widgets.cli.static_site.front_page import front_page


def test_a_folder_of_other_files_is_not_built_over(acey, tmp_path):
    (folder := tmp_path / "work").mkdir()
    (folder / "play.html").write_text("mine")
    assert "Name another folder" in acey("site", folder).err
    assert "Name another folder" in acey("site", folder / "play.html").err
    assert [path.read_text() for path in folder.iterdir()] == ["mine"]


def test_the_notebooks_of_an_earlier_build_are_not_left_broken(acey, tmp_path):
    (folder := tmp_path / "acey-site").mkdir()
    for name in ("play.html", "jupyter-lite.json"):
        (folder / name).touch()
    assert "has notebooks" in acey("site", "--no-notebooks").err


def test_the_front_page_opens_the_notebooks_in_its_language():
    pages = dict(re.findall(r'<main lang="(\w+)".*?path=([^"]+)', front_page(), re.DOTALL))
    assert pages == {"en": "00-start.ipynb", "es": "es/00-start.es.ipynb"}
    assert "inglés" not in front_page()


def test_a_rebuild_replaces_its_own_files_unless_one_is_read_only(tmp_path):
    for name in ("new/play.html", "new/lab/a", "old/play.html", "old/lab/b", "old/CNAME"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name)
    new, old = tmp_path / "new", tmp_path / "old"

    def contents():
        return {path.read_text() for path in old.rglob("*") if path.is_file()}

    (old / "lab/b").chmod(0o444)
    with pytest.raises(OSError, match="read-only"):
        put_in_place(new, old)
    assert contents() == {"old/play.html", "old/lab/b", "old/CNAME"}
    (old / "lab/b").chmod(0o644)
    put_in_place(new, old)
    assert contents() == {"new/play.html", "new/lab/a", "old/CNAME"}


def test_a_faulty_lesson_file_stops_the_build_before_anything_is_written(acey, tmp_path):
    (tmp_path / "mine.toml").write_text("format = 1")
    result = acey("site", "--lessons", "mine.toml")
    assert result.status == 1
    assert "mine.toml: it has no lessons" in result.err
    assert "after --lessons" in acey("site", "mine.toml").err
    assert not (tmp_path / "acey-site").exists()


@pytest.mark.parametrize("version", ["0.27.0", None])
def test_an_archive_of_another_pyodide_or_of_none_is_refused(acey, tmp_path, version):
    (archive := tmp_path / "core.tar").write_text("<html>Please sign in</html>")
    if version:
        with tarfile.open(archive, "w") as files:
            for name in pyodide.NAMES:
                (member := tarfile.TarInfo(name)).size = len(text := f'"{version}"'.encode())
                files.addfile(member, io.BytesIO(text))
    result = acey("site", "--no-notebooks", "--pyodide", archive)
    assert f"not a whole archive of Pyodide {pyodide.VERSION}" in result.err
    assert not (tmp_path / "acey-site").exists()


def test_jupyterlites_kernel_expects_the_python_that_the_site_has():
    kernel = import_module("jupyterlite_pyodide_kernel.constants")
    assert kernel.PYODIDE_PYTHON_VERSION == notebooks.PYTHON
    assert kernel.PYODIDE_VERSION.split(".")[:2] == pyodide.VERSION.split(".")[:2]
