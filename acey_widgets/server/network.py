"""This computer's network addresses, read from its own tables. Nothing is sent anywhere."""

from __future__ import annotations

import subprocess
import time
from functools import lru_cache
from ipaddress import ip_address
from pathlib import Path

import ifaddr

_LINUX_ROUTES = Path("/proc/net/route")
_FRESH_SECONDS = 10


def own_addresses() -> tuple[str, ...]:
    """The IPv4 addresses that another device might reach, the default route's first."""
    return _addresses_at(int(time.monotonic()) // _FRESH_SECONDS)


@lru_cache(maxsize=1)
def _addresses_at(moment: int) -> tuple[str, ...]:
    routes = _default_routes()
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (each.ip for each in adapter.ips if isinstance(each.ip, str)):
            if not (ip_address(address).is_loopback or ip_address(address).is_link_local):
                own = (n for n, way in enumerate(routes) if way in (adapter.name, address))
                # With no route out, as on a hotspot: containers' bridges mostly use 172.
                ranked.append((next(own, len(routes)), address.startswith("172."), address))
    return tuple(dict.fromkeys(address for *_, address in sorted(ranked)))


def _default_routes() -> list[str]:
    """The interface of each, best first: its name or, on Windows, its address."""
    try:
        if _LINUX_ROUTES.exists():
            return _in_linux_table(_LINUX_ROUTES.read_text(errors="replace"))
        table = subprocess.run(["netstat", "-rn"], capture_output=True, timeout=2, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return []
    return _in_netstat_table(table.stdout.decode(errors="replace"))


def _in_linux_table(text: str) -> list[str]:
    """The columns are interface, destination, gateway, flags, two counts, metric and mask."""
    rows = [row for row in map(str.split, text.splitlines()) if row[7:8] == ["00000000"]]
    return [row[0] for row in sorted(rows, key=lambda row: int(row[6]))]


def _in_netstat_table(text: str) -> list[str]:
    rows = [row for row in map(str.split, text.splitlines()) if len(row) >= 4]
    windows = [row for row in rows if row[:2] == ["0.0.0.0"] * 2 and row[4:] and row[4].isdigit()]
    # On a Mac a VPN's route has a link for its gateway, and the network's has a router.
    mac = [row for row in rows if row[0] == "default" and row[1].count(".") == 3]
    return [row[3] for row in (*sorted(windows, key=lambda row: int(row[4])), *mac)]
