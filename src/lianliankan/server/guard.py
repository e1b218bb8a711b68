"""What every request passes first: its Host, its Origin and its token."""

import hmac
import re
import time
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.types import Message as Event
from starlette.websockets import WebSocketClose

from lianliankan.messages import Message
from lianliankan.server.addresses import PRIVATE_HOSTS
from lianliankan.server.responses import problem_response
from lianliankan.service import Problem
from lianliankan.site.generated import in_every_language

PASS_SECONDS = 7 * 24 * 3600

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob: data:; font-src 'self'; "
    "media-src 'self' blob: data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Always revalidated, so that after an upgrade no old script meets a new one.
    "Cache-Control": "no-cache",
}
_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[0-9a-z._-]+))(?::[0-9]{1,5})?")
_LACKS_TOKEN = "lianliankan.lacks_token"
_TOKEN_NEEDED = Message("token", "Open the whole address that the game printed, with its token, or scan its QR code.")


@dataclass
class Access:
    """How the player proves who they are: for every request on a network, and else only for their own pictures.

    The token is new at each start. A browser that shows it gets a pass signed with `secret`, which outlasts a restart,
    so that a phone finds its game again by itself.
    """

    host: str
    token: str
    secret: str
    # For the browser that the game opens. Other users can read its command line, so this is traded only once.
    ticket: str = ""

    @property
    def is_on_network(self) -> bool:
        return self.host.lower() not in PRIVATE_HOSTS

    @property
    def cookie(self) -> str:
        # Browsers share cookies between ports, so each data folder has its own name.
        return f"lianliankan_{self._signed('name')[:8]}"

    def is_token(self, text: str) -> bool:
        return _same(text, self.token) or bool(self.ticket and _same(text, self.ticket))

    def new_pass(self) -> str:
        expiry = str(int(time.time()) + PASS_SECONDS)
        return f"{expiry}.{self._signed(expiry)}"

    def is_pass(self, text: str) -> bool:
        expiry, _, signature = text.partition(".")
        return _same(signature, self._signed(expiry)) and expiry.isdecimal() and int(expiry) > time.time()

    def _signed(self, text: str) -> str:
        return hmac.new(self.secret.encode(), text.encode(errors="replace"), "sha256").hexdigest()


class Guard:
    """`url` is the announced address of a server that is open to all. WebSockets are checked like any request."""

    def __init__(self, app: ASGIApp, access: Access | None = None, *, url: str = "", policy: str = _POLICY) -> None:
        self._app, self._access, self._url = app, access, urlsplit(url.lower())
        self._headers = {"Content-Security-Policy": policy, **_HEADERS}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return

        async def send_with_headers(event: Event) -> None:
            if event["type"] == "http.response.start":
                headers = MutableHeaders(scope=event)
                for name, value in self._headers.items():
                    headers.setdefault(name, value)
            await send(event)

        request, turned_away = HTTPConnection(scope), None
        try:
            self._check_source(request)
            turned_away = _admit(request, self._access) if self._access else None
        except Problem as problem:
            turned_away = problem_response(problem)
        answer = self._app if turned_away is None else turned_away if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check_source(self, request: HTTPConnection) -> None:
        host = request.headers.get("host", "").lower()
        names, origins = set(PRIVATE_HOSTS), {f"http://{host}"}
        if own_name := self._access.host.lower() if self._access else self._url.hostname:
            # The address that this very connection arrived at: the machine may have several.
            names |= {own_name, (request.scope.get("server") or ("",))[0].removeprefix("::ffff:")}
        if self._url.netloc:
            origins.add(f"{self._url.scheme}://{self._url.netloc}")
        # A foreign name that resolves to this machine would make another site's page "same origin".
        if not (parts := _HOST.fullmatch(host)) or (parts["ipv6"] or parts["name"]) not in names:
            raise Problem("forbidden", "This server does not answer to that Host.")
        foreign_origin = request.headers.get("origin", f"http://{host}").lower() not in origins
        # Another site may link to the page, but not call the API, even where the browser names no Origin.
        foreign_site = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if foreign_origin or (foreign_site and _is_api(request)):
            raise Problem("forbidden", "This server does not answer requests from another Origin.")


def require_token(request: HTTPConnection) -> None:
    if request.scope.get(_LACKS_TOKEN):
        private = "Pictures and backups need the whole address that the game printed, with its token."
        raise Problem("token_needed", Message("token.private", private))


def _admit(request: HTTPConnection, access: Access) -> Response | None:
    """None lets the request through; otherwise the answer to give in its place."""
    if access.is_token(given := request.query_params.get("token", "")):
        if _is_api(request):
            return None
        access.ticket = "" if given == access.ticket else access.ticket
        # The token leaves the address bar, where it would be seen, bookmarked or shared.
        welcome = RedirectResponse("/" + quote(request.scope["path"].lstrip("/")), 303)
        welcome.set_cookie(access.cookie, access.new_pass(), PASS_SECONDS, httponly=True, samesite="lax")
        return welcome
    bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
    if access.is_token(bearer) or access.is_pass(request.cookies.get(access.cookie, "")):
        return None
    request.scope[_LACKS_TOKEN] = True
    if not access.is_on_network:
        return None
    if _is_api(request):
        return problem_response(Problem("token_needed", _TOKEN_NEEDED))
    # The page and its catalogues are behind the token too.
    return PlainTextResponse(in_every_language("message.token"), 403)


def _is_api(request: HTTPConnection) -> bool:
    return bool(request.scope["path"].startswith("/api/"))


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
