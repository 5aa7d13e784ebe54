from contextlib import ExitStack

import pytest

from acey_widgets.server.limits import Limits, Rate
from tests.browser.harness.play import ThreadedServer
from tests.server.client import Client

NO_HURRY = Rate(10**6, 10**6)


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
