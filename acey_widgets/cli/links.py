"""Print the Binder links and badges for a copy of this repository."""

import argparse
import re
from urllib.parse import quote, urlsplit

from . import course
from .errors import CommandError

_SSH = re.compile(r"(?:ssh://)?git@(?P<host>[\w.-]+)(?::\d+(?=/))?[:/](?P<path>.+)")
_FOLDER_VIEW = re.compile(r"(?P<repository>[^/]+/.+?)(?:/-)?/(?:tree|blob)/(?P<ref>[^/]+)(?:/.*)?")
_REPOSITORY = re.compile(r"[\w.~-]+(?:/[\w.~-]+)*", re.ASCII)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", metavar="REPO_URL", help="the address of a public fork")
    parser.add_argument("--ref", help="branch, tag or commit (default: the URL's, or HEAD)")
    parser.add_argument(
        "--hub", default="https://mybinder.org", help="a BinderHub (default: %(default)s)"
    )


def _binder_spec(address: str, ref: str | None) -> str:
    """Binder's provider, repository and ref, as the path after /v2/."""
    refusal = CommandError(
        f"{address!r} is not a repository's address. It looks like https://github.com/OWNER/NAME"
    )
    address = address.strip()
    if ssh := _SSH.fullmatch(address):
        address = f"https://{ssh['host']}/{ssh['path']}"
    try:
        url = urlsplit(address if "://" in address else f"https://{address}")
        host, port = (url.hostname or "").removeprefix("www."), url.port
    except ValueError:
        raise refusal from None
    path = url.path.strip("/")
    if view := _FOLDER_VIEW.fullmatch(path):
        path, ref = view["repository"], ref or view["ref"]
    if (
        url.scheme not in ("http", "https")
        or "." not in host.strip(".")
        or not _REPOSITORY.fullmatch(path)
    ):
        raise refusal
    name, ref = path.removesuffix(".git"), quote(ref or "HEAD", safe="")
    if host in ("github.com", "gitlab.com") and "/" not in name:
        raise refusal
    if host == "github.com":
        return f"gh/{'/'.join(name.split('/')[:2])}/{ref}"
    if host == "gitlab.com":
        return f"gl/{quote(name, safe='')}/{ref}"
    # Built from its parts, so that a password in the address never reaches a link.
    public = f"{url.scheme}://{url.hostname}{f':{port}' if port else ''}/{path}"
    return f"git/{quote(public, safe='')}/{ref}"


def launch_links(address: str, ref: str | None, hub: str) -> dict[str, str]:
    if not re.match(r"https?://\S+$", hub):
        raise CommandError(f"--hub needs a web address such as https://mybinder.org, not {hub!r}.")
    launch = f"{hub.rstrip('/')}/v2/{_binder_spec(address, ref)}?urlpath="
    return {
        "Course": launch + quote(f"lab/tree/notebooks/{course.start_page()}"),
        "Play": launch + quote(f"voila/render/notebooks/{course.PLAY_PAGE}", safe=""),
        "Class": launch + quote("acey/", safe=""),
    }


def run(arguments: argparse.Namespace) -> int:
    links = launch_links(arguments.repository, arguments.ref, arguments.hub)
    for title, link in links.items():
        print(f"{title}: {link}")
    print("\nOne person opens the Class link, and invites a class or a friend from there.")
    print("\nBadges for a README:")
    for title, link in links.items():
        print(f"[![{title} on Binder]({arguments.hub.rstrip('/')}/badge_logo.svg)]({link})")
    return 0
