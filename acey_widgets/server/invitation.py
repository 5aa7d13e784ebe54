"""A code as a link and a QR code that another device can open."""

from __future__ import annotations

from functools import lru_cache
from ipaddress import ip_address
from typing import TypedDict
from urllib.parse import urlsplit

import segno

from acey_widgets.server import network

EVERY_ADDRESS = ("", "*", "0.0.0.0", "::")


class Invitation(TypedDict):
    """`qr` is an image's address. `home` is where to type the code.

    With `local`, the link works on this computer alone.
    """

    code: str
    link: str
    home: str
    qr: str
    local: bool


def is_loopback(host: str) -> bool:
    """Whether this name or address means "this computer" wherever it is used."""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def addresses_for(origin: str, listens_on: str) -> tuple[str, ...]:
    """What may stand for a browser's "localhost" in a link for others, the likeliest first."""
    is_local = listens_on in EVERY_ADDRESS and is_loopback(urlsplit(origin).hostname or "")
    return network.own_addresses() if is_local else ()


def reachable_origin(origin: str, listens_on: str, preferred: str | None = None) -> str:
    """A browser's origin, with a network address that this computer has now for "localhost"."""
    if not (found := addresses_for(origin, listens_on)):
        return origin
    url, address = urlsplit(origin), preferred if preferred in found else found[0]
    return f"{url.scheme}://{address}" + (f":{url.port}" if url.port else "")


@lru_cache(maxsize=32)
def invitation(home: str, code: str) -> Invitation:
    """`home` is the address of the first page."""
    link = f"{home}join/{code}"
    picture = segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
    local = is_loopback(urlsplit(home).hostname or "")
    return {"code": code, "link": link, "home": home, "qr": picture, "local": local}
