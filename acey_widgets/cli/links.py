"""Print the Binder links and badges for a copy of this repository."""

import argparse
import re
from urllib.parse import quote

from acey_widgets.text.messages import msg, pmsg, reader_language, shown, translated
from acey_widgets.text.refused import Refused

from . import course
from .repository import read_repository


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", metavar="REPO_URL", help="the address of a public fork")
    parser.add_argument("--ref", help="branch, tag or commit (default: the URL's, or HEAD)")
    parser.add_argument(
        "--hub", default="https://mybinder.org", help="a BinderHub (default: %(default)s)"
    )


def _binder_spec(address: str, ref: str | None) -> str:
    """Binder's provider, repository and ref, as the path after /v2/."""
    repository = read_repository(address, ref)
    name, ref = repository.path.removesuffix(".git"), quote(repository.ref or "HEAD", safe="")
    if repository.host == "github.com":
        return f"gh/{name}/{ref}"
    if repository.host == "gitlab.com":
        return f"gl/{quote(name, safe='')}/{ref}"
    return f"git/{quote(repository.url, safe='')}/{ref}"


def launch_links(address: str, ref: str | None, hub: str) -> dict[str, str]:
    if not re.match(r"https?://\S+$", hub):
        raise Refused(
            msg("--hub needs a web address such as https://mybinder.org, not {hub!r}.", hub=hub)
        )
    launch = f"{hub.rstrip('/')}/v2/{_binder_spec(address, ref)}?urlpath="
    title, own = pmsg("a Binder link", "Course"), reader_language()
    pages = {title: course.start_page(own)}
    for language in course.languages():
        if course.start_page(language) != pages[title]:
            pages[f"{translated(title, language)} ({language})"] = course.start_page(language)
    return {
        **{name: launch + quote(f"lab/tree/notebooks/{page}") for name, page in pages.items()},
        pmsg("a Binder link", "Play"): launch + quote("acey/", safe=""),
        pmsg("a Binder link", "Class"): launch + quote("acey/class", safe=""),
    }


def run(arguments: argparse.Namespace) -> int:
    links = launch_links(arguments.repository, arguments.ref, arguments.hub)
    for title, link in links.items():
        print(f"{shown(title)}: {link}")
    if ref := read_repository(arguments.repository, arguments.ref).ref:
        print("\n" + shown(msg("These open the branch, tag or commit {ref!r}.", ref=ref)))
    advice = msg("A teacher opens Class, or one of two friends opens Play, and invites the rest.")
    print("\n" + shown(advice))
    print("\n" + shown(msg("Badges for a README:")))
    for title, link in links.items():
        label = shown(msg("{link} on Binder", link=title))
        print(f"[![{label}]({arguments.hub.rstrip('/')}/badge_logo.svg)]({link})")
    return 0
