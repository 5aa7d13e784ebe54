import pytest

from tests.server.classes.support import Teacher


@pytest.fixture
def teacher(server):
    return Teacher(server)
