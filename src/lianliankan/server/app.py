"""The application: the API under /api/v1, and the page's files everywhere else."""

from __future__ import annotations

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import APIRouter, FastAPI
from starlette.routing import Match, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from lianliankan import __version__
from lianliankan.server import routes, workbench
from lianliankan.server.dependencies import Services
from lianliankan.server.guard import Admission, Guard
from lianliankan.server.problems import handle_problems
from lianliankan.server.responses import Failure

API = "/api/v1"
ROUTERS: list[APIRouter] = [routes.router, workbench.router]
# Paths whose requests may be larger than the guard's usual limit, in bytes.
BODY_LIMITS = {API + path: limit for path, limit in workbench.BODY_LIMITS.items()}

_WEB = Path(__file__).parent.parent / "web"
# Windows takes these from its registry, where they are often wrong, and a browser then refuses the scripts.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class _OutsideApi(Mount):
    """Leaves API paths alone, so that a wrong method on one gets its 405."""

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        return (Match.NONE, {}) if scope["path"].startswith("/api/") else super().matches(scope)


def create_app(services: Services, admission: Admission | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await services.start()
        try:
            yield
        finally:
            await services.stop()

    app = FastAPI(
        title="lianliankan",
        version=__version__,
        lifespan=lifespan,
        openapi_url=f"{API}/openapi.json",
        # FastAPI's own documentation pages load scripts from the network.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"model": Failure, "description": "The request was refused; nothing changed."},
            "5XX": {"model": Failure, "description": "The disk or a worker failed; nothing changed."},
        },
    )
    app.state.services = services
    for router in ROUTERS:
        app.include_router(router, prefix=API)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.router.routes.append(_OutsideApi("/", StaticFiles(directory=_WEB, html=True)))
    handle_problems(app)
    app.add_middleware(Guard, admission=admission, body_limits=BODY_LIMITS)
    return app
