"""What every request goes through: who is asking, whether they may, and the frame of a page."""

from __future__ import annotations

import hashlib
import os
import re
import secrets
from collections.abc import Mapping
from functools import cached_property
from html import escape
from typing import Any, ClassVar
from urllib.parse import urlencode, urlsplit

from jupyter_core.utils import ensure_async
from jupyter_server.base.handlers import JupyterHandler
from tornado import web

from acey_widgets.server.channel import Visitor, to_json
from acey_widgets.server.site import NOTHING_OPEN, Site
from acey_widgets.text.front_end import words_element
from acey_widgets.text.languages import ENGLISH, closest, preset
from acey_widgets.text.messages import joined, localised, msg, translated

COOKIE = "acey-visitor"
LANGUAGE_COOKIE = "acey-language"
_KEY = re.compile(r"[\w-]{32}", re.ASCII)
_PUBLIC_ADDRESS_VARIABLES = ("BINDER_LAUNCH_HOST", "JUPYTERHUB_PUBLIC_URL", "JUPYTERHUB_HOST")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: blob:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'self'"
)
_FRAME = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<link rel="icon" href="data:,">
{body}
</html>
"""


def visitor_id(key: str) -> str:
    """What the server knows a visitor by, given their cookie."""
    return hashlib.sha256(key.encode()).hexdigest()[:32]


class PageError(web.HTTPError):
    """An error page with a sentence for people."""

    def __init__(self, status: int, sentence: str) -> None:
        super().__init__(status)
        self.sentence = sentence


class PageHandler(JupyterHandler):
    """Mark each method `@allow_unauthenticated`: `prepare` has decided by then who is let in."""

    owner_only: ClassVar[bool] = False
    visitor: Visitor

    def initialize(self, site: Site) -> None:
        self.site = site

    @property
    def content_security_policy(self) -> str:
        return _POLICY

    @cached_property
    def language(self) -> str:
        """The visitor's choice, or else the command's, or else the browser's."""
        accepted = self.request.headers.get("Accept-Language", "").split(",")
        chosen = [self._language_in_address, self.get_cookie(LANGUAGE_COOKIE), preset()]
        return closest([*chosen, *(each.partition(";")[0] for each in accepted)]) or ENGLISH

    @property
    def _language_in_address(self) -> str | None:
        given = self.request.query_arguments.get("language", ())
        return closest(each.decode("latin-1") for each in given)

    def set_default_headers(self) -> None:
        super().set_default_headers()
        self.set_header("Referrer-Policy", "same-origin")
        self.set_header("Cache-Control", "no-store")

    def set_cors_headers(self) -> None:
        """Binder allows every origin. These pages allow none."""

    def check_origin(self, origin: str = "") -> bool:
        """Whether the request comes from one of this server's own pages, or from no page."""
        origin = origin or self.request.headers.get("Origin", "")
        own = {self.request.host.lower(), urlsplit(self.site.settings.public_url).netloc.lower()}
        return not origin or origin.lower().partition("://")[2] in own - {""}

    async def prepare(self) -> None:  # type: ignore[override]
        await super().prepare()
        if not self.check_origin():
            raise PageError(403, msg("This page cannot be used from another site."))
        user = self.current_user
        is_owner = bool(user) and await ensure_async(
            self.authorizer.is_authorized(self, user, "execute", "acey")
        )
        key = self.get_cookie(COOKIE) or ""
        known = bool(_KEY.fullmatch(key))
        self._key = key if known else secrets.token_urlsafe(24)
        request = self.request
        origin = request.headers.get("Origin") or f"{request.protocol}://{request.host}"
        address = request.remote_ip or ""
        self.visitor = Visitor(visitor_id(self._key), is_owner, address, origin, self.language)
        if self.owner_only and not is_owner:
            self._deny(msg("This page is for the person who runs this server."), sign_in=True)
        if not self.site.admits(self.visitor):
            at_home = request.path.rstrip("/") == self.site.settings.prefix.rstrip("/")
            self._deny(NOTHING_OPEN, sign_in=at_home)

    def _deny(self, sentence: str, *, sign_in: bool) -> None:
        """Refuse the request. With `sign_in`, send it to Jupyter's login if there is one."""
        if not self.settings.get("login_url"):
            how = msg("They open the teacher's link that acey play prints.")
            raise PageError(403, joined([sentence, how]))
        if sign_in and self.request.method == "GET" and not self.current_user:
            web.authenticated(lambda _: None)(self)
            raise web.Finish
        raise PageError(403, sentence)

    def show(self, script: str, title: str, data: Mapping[str, object] | None = None) -> None:
        """Answer with a page that runs static/SCRIPT.js, which reads `data` with `pageData()`."""
        prefix, arguments = self.site.settings.prefix, self.request.query_arguments
        if "token" in arguments:  # It is in a cookie by now, and this address may be projected.
            rest = urlencode({k: v for k, v in arguments.items() if k != "token"}, doseq=True)
            self.redirect(self.request.path + f"?{rest}" * bool(rest))
            return
        self.remember_visitor()
        given = {
            "prefix": prefix,
            "isOwner": self.visitor.is_owner,
            "mostBytes": self.most_message_bytes,
            **(data or {}),
        }
        files = escape(f"{prefix}files/{script}")
        body = (
            f"{words_element(script, [self.language])}\n"
            f'<link rel="stylesheet" href="{files}.css">\n'
            f'<script defer src="{files}.js"></script>\n'
            f'<body data-acey-page="{escape(to_json(localised(given, self.language)))}">\n'
            f"<noscript>{self._html(msg('This page needs JavaScript.'))}</noscript>"
        )
        self.finish(_FRAME.format(language=self.language, title=self._html(title), body=body))

    @property
    def most_message_bytes(self) -> int:
        """The largest message that this visitor may send."""
        limits = self.site.limits
        return limits.owner_message_bytes if self.visitor.is_owner else limits.message_bytes

    def _html(self, text: str) -> str:
        return escape(translated(text, self.language))

    def remember_visitor(self) -> None:
        """Set the cookie that seats and names belong to, or renew it. Keep a chosen language."""
        self._keep(COOKIE, self._key)
        if self._language_in_address:
            self._keep(LANGUAGE_COOKIE, self.language)

    def _keep(self, cookie: str, value: str) -> None:
        self.set_cookie(
            cookie,
            value,
            path=self.site.settings.prefix,
            expires_days=365,
            httponly=True,
            samesite="Lax",
        )

    def set_cookie(self, *args: Any, **kwargs: Any) -> None:
        """Jupyter's cookie for the owner passes here too."""
        if self._is_https:
            kwargs["secure"] = True
        super().set_cookie(*args, **kwargs)

    @property
    def _is_https(self) -> bool:
        """A proxy speaks plain HTTP to this server. A forged header harms only its sender."""
        headers = self.request.headers
        signs = [
            self.request.protocol,
            self.site.settings.public_url,
            headers.get("X-Forwarded-Proto", ""),
            headers.get("Forwarded", "").lower().partition("proto=")[2].lstrip('"'),
            *(os.environ.get(name, "") for name in _PUBLIC_ADDRESS_VARIABLES),
        ]
        return any(each.lower().startswith("https") for each in signs)

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        """Jupyter's own error page is made from settings that a stranger must not see."""
        error = kwargs.get("exc_info", (None, None))[1]
        usual = msg("There is no such page.") if status_code == 404 else msg("That did not work.")
        sentence = error.sentence if isinstance(error, PageError) else usual
        back = self._html(msg("Go to the first page"))
        body = (
            '<main style="font: 1.2em system-ui; max-width: 30em; margin: 3em auto; padding: 1em">'
            f"<h1>Acey-Deucey</h1><p>{self._html(sentence)}</p>"
            f'<p><a href="{escape(self.site.settings.prefix)}">{back}</a></p></main>'
        )
        self.finish(_FRAME.format(language=self.language, title="Acey-Deucey", body=body))
