import pytest

from tests.browser.harness.play import ThreadedServer
from tests.server.classes.support import Device, Teacher


@pytest.fixture(autouse=True)
def close_devices(monkeypatch):
    made, make = [], Device.__init__

    def remember(device, *arguments, **options):
        make(device, *arguments, **options)
        made.append(device)

    monkeypatch.setattr(Device, "__init__", remember)
    yield
    for device in made:
        device.close()


@pytest.fixture
def server():
    with ThreadedServer() as running:
        yield running


@pytest.fixture
def teacher(server):
    return Teacher(server)
