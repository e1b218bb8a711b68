"""The application: the API under /api/v1, and the page's files everywhere else."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from lianliankan.server.api import api_routes
from lianliankan.server.guard import Access, Guard
from lianliankan.server.responses import json_response
from lianliankan.service import Problem, Service
from lianliankan.site.generated import generated_scripts

_WEB = Path(__file__).parent.parent / "web"
# Windows takes these from its registry, where they are often wrong, and a browser then refuses the scripts.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
# If `serve` once had this address, its service worker would go on showing that site in the place of this one.
_UNREGISTERING_WORKER = """addEventListener("install", () => skipWaiting());
addEventListener("activate", async () => {
  await registration.unregister();
  for (const tab of await clients.matchAll()) tab.navigate(tab.url);
});"""


class _OutsideApi(Mount):
    """Leaves API paths alone, so that a wrong method on one gets its 405."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return (Match.NONE, {}) if scope["path"].startswith("/api/") else super().matches(scope)


def create_app(service: Service, access: Access | None = None) -> ASGIApp:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    scripts = {**generated_scripts(), "service-worker.js": _UNREGISTERING_WORKER.encode()}

    async def script(request: Request) -> Response:
        return Response(scripts[request.scope["path"][1:]], media_type=MEDIA_TYPES[".js"])

    files = _OutsideApi("/", StaticFiles(directory=_WEB, html=True))
    routes = [*api_routes(service), *(Route(f"/{name}", script) for name in scripts), files]
    app = Starlette(routes=routes, exception_handlers={HTTPException: no_route})
    app.router.redirect_slashes = False
    return Guard(app, access)


async def no_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    problem = Problem("not_found" if error.status_code == 404 else "bad_request", error.detail)
    return json_response(problem.failure(), error.status_code, error.headers)
