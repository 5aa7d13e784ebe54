import pytest

from tests.server.classes.support import Clock, Teacher


@pytest.fixture
def teacher(server):
    return Teacher(server)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)
