from types import SimpleNamespace

import pytest

from acey_widgets.cli import main
from tests.browser.harness.server import private_environment


@pytest.fixture
def acey(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, out of reach of the developer's own Jupyter."""
    for name, value in private_environment(tmp_path / "home").items():
        monkeypatch.setenv(name, value)
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return SimpleNamespace(status=status, out=printed.out, err=printed.err)

    return run
