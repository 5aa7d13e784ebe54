"""A code as a link and a QR code that another device can open."""

from __future__ import annotations

from ipaddress import ip_address
from typing import TypedDict
from urllib.parse import urlsplit

import segno
from jupyter_client.localinterfaces import public_ips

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


def reachable_origin(origin: str, listens_on: str) -> str:
    """A browser's origin, with this computer's network address in the place of "localhost"."""
    url = urlsplit(origin)
    if listens_on not in EVERY_ADDRESS or not is_loopback(url.hostname or ""):
        return origin
    found = [each for each in map(ip_address, public_ips()) if not each.is_link_local]
    # Homes and schools mostly use 192.168 and 10. Containers' bridges mostly use 172.
    found.sort(key=lambda each: (each.version, not each.is_private, str(each).startswith("172.")))
    if not found or found[0].version != 4:
        return origin
    return f"{url.scheme}://{found[0]}" + (f":{url.port}" if url.port else "")


def invitation(home: str, code: str) -> Invitation:
    """`home` is the address of the first page."""
    link = f"{home}join/{code}"
    picture = segno.make_qr(link, error="m").svg_data_uri(light="#fff", omitsize=True)
    local = is_loopback(urlsplit(home).hostname or "")
    return {"code": code, "link": link, "home": home, "qr": picture, "local": local}
