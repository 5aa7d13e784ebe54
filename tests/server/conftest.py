from contextlib import ExitStack

import pytest

from acey_widgets.server.classes.drafts import check_file
from acey_widgets.server.limits import Limits, Rate
from acey_widgets.server.worker_pool import WorkerPool
from tests.browser.harness.play import ThreadedServer
from tests.server.client import Client

NO_HURRY = Rate(10**6, 10**6)


@pytest.fixture(autouse=True)
def short_files_are_checked_here(monkeypatch):
    """Nearly every test opens a class, and starting a worker for each would take a second."""

    async def run(pool, work, lengthy=False, elsewhere=WorkerPool.run):
        is_check = getattr(work, "func", None) is check_file
        return work() if is_check and not lengthy else await elsewhere(pool, work, lengthy)

    monkeypatch.setattr(WorkerPool, "run", run)


@pytest.fixture
def serve():
    """Starts a server with some limits changed. Its `visitor()` makes a client."""
    with ExitStack() as stack:

        def start(settings=None, **limits):
            chosen = Limits(**{"messages": NO_HURRY} | limits)
            server = stack.enter_context(ThreadedServer(limits=chosen, **settings or {}))

            def visitor(owner=False, **more):
                client = Client(server.url, token=server.owner_token * owner, **more)
                stack.callback(client.close)
                return client

            server.visitor = visitor
            return server

        yield start


@pytest.fixture
def server(serve):
    return serve()
