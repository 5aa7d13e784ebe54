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
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from acey_widgets.engine.rules import as_rules
from acey_widgets.lessons import Lesson
from acey_widgets.server.invitation import EVERY_ADDRESS, is_loopback
from acey_widgets.server.settings import Settings
from acey_widgets.server.standalone import Standalone
from acey_widgets.text.messages import msg, nmsg, shown
from acey_widgets.text.refused import Refused

from .databases import SPARE_PORTS, database_for, idle_databases


def serve(arguments: argparse.Namespace, lessons: Sequence[Lesson]) -> None:
    """Until Ctrl+C."""
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(arguments, lessons))


async def _serve(arguments: argparse.Namespace, lessons: Sequence[Lesson]) -> None:
    # Before ours is open: closing any other handle on a file would drop this process's lock on it.
    stored = {} if arguments.database else idle_databases()
    server = _listen(arguments, lessons)
    try:
        # Collecting garbage stops every table, so it is spared all that has been imported.
        gc.freeze()
        own_link = _announce(server, arguments.port, stored)
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()
        stopped = asyncio.Event()
        with contextlib.suppress(NotImplementedError):  # on Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stopped.set)
        await stopped.wait()
    finally:
        server.stop()


def _listen(arguments: argparse.Namespace, lessons: Sequence[Lesson]) -> Standalone:
    """On the first free port."""
    host = "0.0.0.0" if arguments.host == "*" else arguments.host
    settings = Settings(
        database=(arguments.database or database_for(arguments.port)).expanduser(),
        prefix=urlsplit(arguments.public_url).path.rstrip("/") + "/",
        lessons=lessons,
        rules=as_rules(arguments.variant),
        is_public=True,
        listens_on=host,
        public_url=arguments.public_url,
    )
    for port in range(arguments.port, min(arguments.port + SPARE_PORTS, 65536)):
        try:
            return Standalone(settings, port)
        except OSError as error:
            if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
                raise Refused(
                    msg(
                        "{host} is not an address of this computer. --host 0.0.0.0 takes them all.",
                        host=host,
                    )
                ) from None
            if error.errno != errno.EADDRINUSE:
                raise
    raise Refused(
        msg("Port {port} and those after it are in use. Name another.", port=arguments.port)
    )


def _announce(server: Standalone, wanted_port: int, stored: Mapping[Path, int]) -> str:
    """Print the addresses, and return the one that makes a browser the owner's."""
    settings = server.site.settings
    host = "127.0.0.1" if settings.listens_on in EVERY_ADDRESS else settings.listens_on
    origin = f"http://{f'[{host}]' if ':' in host else host}:{server.port}"
    here, for_others = origin + settings.prefix, settings.home(origin)
    lines = [msg("Acey-Deucey is at {address}", address=here)]
    if server.port != wanted_port:
        lines.append(
            msg(
                "Port {port} is in use. Your games and classes are here, but the course progress "
                "that a browser kept for that port is not.",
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
        *(
            nmsg(
                'Another file has games and {n} class. To open it, add: --database "{path}"',
                'Another file has games and {n} classes. To open it, add: --database "{path}"',
                classes,
                path=path,
            )
            for path, classes in stored.items()
            if path != settings.database
        ),
        msg("Press Ctrl+C to stop."),
    ]
    print(*map(shown, lines), sep="\n", flush=True)
    return f"{here}?token={server.owner_token}"
