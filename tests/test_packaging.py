"""The wheel, built by way of the source archive as an index would, holds all that users need."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    [path] = folder.glob("*-py3-none-any.whl")
    with zipfile.ZipFile(path) as archive:
        yield archive


def files_in(folder):
    paths = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file())
    return [
        path
        for path in paths
        if not any(part.startswith((".", "__pycache__")) for part in path.parts)
    ]


def test_every_file_of_the_package_is_in_it_with_the_bundle(wheel):
    files = files_in("acey_widgets")
    assert any(path.match("static/*.js") for path in files)
    for path in files:
        assert wheel.read(path.as_posix()) == (ROOT / path).read_bytes()


def test_the_notebooks_are_in_it(wheel):
    expected = {f"acey_widgets/{path.as_posix()}" for path in files_in("notebooks")}
    assert expected
    assert expected <= set(wheel.namelist())


def test_unpacked_elsewhere_it_copies_its_own_course(wheel, tmp_path):
    wheel.extractall(tmp_path)
    script = "from acey_widgets.cli import course; print(course.folder())"
    found = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert Path(found.strip()) == tmp_path.resolve() / "acey_widgets/notebooks"
