"""Running the server alone, from a terminal."""

import argparse
import asyncio
import contextlib
import errno
import gc
import signal
import socket
import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from jupyter_core.paths import jupyter_data_dir

from acey_widgets.lessons import Lesson
from acey_widgets.server.invitation import EVERY_ADDRESS, is_loopback
from acey_widgets.server.site import Settings
from acey_widgets.server.standalone import Standalone
from acey_widgets.text.messages import msg, shown

from .errors import CommandError

_SPARE_PORTS = 50


def serve(arguments: argparse.Namespace, lessons: Sequence[Lesson]) -> None:
    """Until Ctrl+C."""
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(arguments, lessons))


async def _serve(arguments: argparse.Namespace, lessons: Sequence[Lesson]) -> None:
    server = _listen(arguments, lessons)
    try:
        # Collecting garbage stops every table, so it is spared all that has been imported.
        gc.freeze()
        own_link = _announce(server, arguments.port)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()
        stopped = asyncio.Event()
        with contextlib.suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        await stopped.wait()
    finally:
        server.stop()


def _listen(arguments: argparse.Namespace, lessons: Sequence[Lesson]) -> Standalone:
    """On the first free port. Browsers keep their storage by port, and so does the server."""
    host = "0.0.0.0" if arguments.host == "*" else arguments.host
    for port in range(arguments.port, min(arguments.port + _SPARE_PORTS, 65536)):
        usual = Path(jupyter_data_dir()) / "acey-widgets" / f"play-{port}.sqlite"
        settings = Settings(
            database=(arguments.database or usual).expanduser(),
            prefix=urlsplit(arguments.public_url).path.rstrip("/") + "/",
            lessons=lessons,
            is_public=True,
            listens_on=host,
            public_url=arguments.public_url,
        )
        try:
            return Standalone(settings, port)
        except OSError as error:
            if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
                raise CommandError(
                    msg(
                        "{host} is not an address of this computer. --host 0.0.0.0 takes them all.",
                        host=host,
                    )
                ) from None
            if error.errno != errno.EADDRINUSE:
                raise
    raise CommandError(
        msg("Port {port} and those after it are in use. Name another.", port=arguments.port)
    )


def _announce(server: Standalone, wanted_port: int) -> str:
    """Print the addresses, and return the one that makes a browser the owner's."""
    settings = server.site.settings
    host = "127.0.0.1" if settings.listens_on in EVERY_ADDRESS else settings.listens_on
    origin = f"http://{f'[{host}]' if ':' in host else host}:{server.port}"
    here, for_others = origin + settings.prefix, server.site.home(origin)
    lines = [msg("Acey-Deucey is at {address}", address=here)]
    if server.port != wanted_port:
        lines.append(
            msg(
                "Port {port} is in use. Games and progress kept there are not here.",
                port=wanted_port,
            )
        )
    if is_loopback(urlsplit(for_others).hostname or ""):
        lines.append(
            msg("Only this computer can open it. With --host 0.0.0.0, others on its network can.")
        )
    else:
        lines.append(
            msg(
                "Anyone who can reach {address} can open the page, with no password.",
                address=for_others,
            )
        )
    teacher = for_others if settings.public_url else here
    link = f"{teacher}class?token={server.owner_token}"
    lines += [
        msg("The teacher's link, to keep to yourself: {link}", link=link),
        msg("Games and classes are kept in {database}", database=settings.database),
        msg("Press Ctrl+C to stop."),
    ]
    print(*map(shown, lines), sep="\n", flush=True)
    return f"{here}?token={server.owner_token}"
