import json
import os
import sys
import tomllib
from pathlib import Path

import pytest

from acey_widgets.cli import doctor, installed
from tests.browser.harness import Server, free_port


@pytest.fixture(autouse=True)
def _this_environments_jupyter(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent))


@pytest.fixture(autouse=True)
def _todays_dependencies(monkeypatch):
    """An editable install remembers those of the day it was made."""
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    declared = [*project["project"]["dependencies"], 'not-installed>=1; extra == "train"']
    monkeypatch.setattr(installed.metadata, "requires", {"acey-widgets": declared}.get)


@pytest.mark.parametrize("version", ["0.11", "0.100.0", "1.0rc1", "1!0.1", "0.11+local", "nightly"])
def test_a_package_that_is_not_known_to_be_old_is_no_problem(monkeypatch, version):
    monkeypatch.setattr(installed, "version_of", {"anywidget": version}.get)
    assert doctor.Finding(f"anywidget {version}") in list(doctor.check_packages())


def test_a_sound_environment_has_no_problem(acey):
    result = acey("doctor")
    assert result.status == 0
    assert "can show widgets" in result.out


@pytest.mark.parametrize(
    ("package", "version", "words"),
    [
        ("anywidget", "0.9.18", "anywidget 0.9.18 is older than 0.9.21"),
        ("anywidget", None, "anywidget is not installed"),
        ("charset-normalizer", "2.1.1", "charset-normalizer 2.1.1 is older than 3.4"),
        ("charset-normalizer", None, "charset-normalizer is not installed"),
        ("tqdm", "4.9.0", "tqdm 4.9.0 is older than 4.66"),
        ("ipywidgets", "7.7.1", "cannot show ipywidgets 7"),
        ("ipykernel", "7.0.1", "ipykernel 7.0 has known faults"),
    ],
)
def test_a_missing_or_old_package_is_named_with_its_remedy(
    acey, monkeypatch, package, version, words
):
    real = installed.version_of
    monkeypatch.setattr(
        installed, "version_of", lambda name: version if name == package else real(name)
    )
    result = acey("doctor")
    assert result.status == 1
    assert words in result.out
    assert "-m pip install" in result.out


KIT = {
    "anywidget": "0.9.21",
    "traitlets": "5.7.1",
    "charset-normalizer": "3.4.3",
    "latex2mathml": "3.81.1",
    "packaging": "26",
    "tqdm": "4.67",
}


@pytest.mark.parametrize(
    ("versions", "problems"),
    [
        ({"ipywidgets": "8.1.5", "jupyterlab": "4.2.5", "ipykernel": "6.29.5"}, 0),
        ({"ipywidgets": "7.7.1", "notebook": "6.5.7", "ipykernel": "6.17.1"}, 0),
        ({"ipywidgets": "7.7.1", "jupyterlab": "4.2.5", "google-colab": "1.0.0"}, 0),
        ({"ipywidgets": "8.1.5", "jupyterlab": "4.2.5", "voila": "0.4.0"}, 0),
        ({"ipywidgets": "8.1.5", "jupyterlab": "3.6.0"}, 1),
    ],
)
def test_only_a_set_up_with_no_tested_host_is_told_to_upgrade(
    acey, monkeypatch, versions, problems
):
    monkeypatch.setattr(installed, "version_of", (KIT | versions).get)
    monkeypatch.setenv("PATH", "")
    out = acey("doctor").out
    assert (out.count("PROBLEM"), out.count("--upgrade")) == (problems, problems)


def test_a_jupyter_command_from_an_environment_without_anywidget_is_found(acey, monkeypatch):
    monkeypatch.setattr(doctor, "_output", lambda *_: json.dumps({"data": [os.getcwd()]}))
    assert "lacks the browser's half of anywidget and ipywidgets" in acey("doctor").out


def test_a_kernel_that_cannot_import_the_package_is_found(acey, tmp_path, monkeypatch):
    kernel = tmp_path / "elsewhere/kernels/python3/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(
        json.dumps({"argv": [str(tmp_path / "removed/python")], "display_name": "Old"})
    )
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path / "elsewhere"))
    assert "cannot import acey_widgets" in acey("doctor").out


def test_a_running_server_is_asked_what_it_can_show_and_when_it_started(acey, tmp_path):
    port, home = free_port(), tmp_path / "home"
    bare = [f"--port={port}", "--LabApp.labextensions_path", str(tmp_path / "none")]
    command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"]
    with Server([*command, *bare], port, home=home) as server:
        server.wait_for_log("is running at")
        out = acey("doctor").out
        assert f"The Jupyter at {server.url}/ lacks the browser's half of anywidget" in out
        assert "was started before" not in out
        [file] = home.rglob("jpserver-*.json")
        os.utime(file, (0, 0))
        assert "was started before the widget packages were installed" in acey("doctor").out
        left_behind = file.read_text()
    file.write_text(left_behind)
    assert acey("doctor").status == 0
