"""The page's modules that Python writes, so that no list stands twice: its languages, and the routes of the API."""

import json
from functools import cache
from pathlib import Path

from lianliankan.routes import API, ROUTES

_LOCALES = Path(__file__).parents[1] / "web" / "locales"


def generated_scripts() -> dict[str, bytes]:
    routes = {name: [route.method, f"{API}{route.path}".lstrip("/")] for name, route in ROUTES.items()}
    exports = {
        "locales/languages.js": ("LANGUAGES", [file.stem for file in _catalogues()]),
        "backend/routes.js": ("ROUTES", routes),
    }
    return {path: f"export const {name} = {json.dumps(value)};\n".encode() for path, (name, value) in exports.items()}


@cache
def in_every_language(key: str) -> str:
    """For a reader who cannot get at the page."""
    return "\n".join(json.loads(file.read_bytes())[key] for file in _catalogues())


def _catalogues() -> list[Path]:
    return sorted(_LOCALES.glob("*.json"), key=lambda file: (file.stem != "en", file.stem))
