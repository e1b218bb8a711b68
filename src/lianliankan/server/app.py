"""The application: the API under /api/v1, and the page's files everywhere else."""

from __future__ import annotations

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
from lianliankan.server.routes import json_response
from lianliankan.service import Problem, Service
from lianliankan.site.languages import SCRIPT, languages_script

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
    unregister = Route("/service-worker.js", lambda _: Response(_UNREGISTERING_WORKER, media_type=MEDIA_TYPES[".js"]))
    listing = Route(f"/{SCRIPT}", lambda _: Response(languages_script(), media_type=MEDIA_TYPES[".js"]))
    routes = [*api_routes(service), unregister, listing, _OutsideApi("/", StaticFiles(directory=_WEB, html=True))]
    app = Starlette(routes=routes, exception_handlers={HTTPException: no_route})
    app.router.redirect_slashes = False
    return Guard(app, access)


async def no_route(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    problem = Problem("not_found" if error.status_code == 404 else "bad_request", error.detail)
    return json_response(problem.failure(), error.status_code, error.headers)
