"""Puts the static site together. docs/hosting.md describes what comes out."""

from __future__ import annotations

import json
from pathlib import Path

import resvg_py

from lianliankan.site import pyodide
from lianliankan.site.folder import own_entries, write_files
from lianliankan.site.generated import generated_scripts
from lianliankan.site.openings import opening_files
from lianliankan.site.pages import checksum, site_page

_PACKAGE = Path(__file__).parents[1]
_WEB = _PACKAGE / "web"
_SKY = "#f1eedd"


def write_site(folder: Path) -> None:
    # Refused before the slow part.
    own_entries(folder)
    write_files(folder, site_files())


def site_files(*, rooms: bool = False, pictures: bool = False) -> dict[str, bytes]:
    """Every file by its path, the pages last. The flags tell the page what its host offers besides files."""
    runtime_folder, runtime = f"pyodide-{pyodide.VERSION}", pyodide.runtime_files()
    web = {path.relative_to(_WEB).as_posix(): path.read_bytes() for path in sorted(_WEB.rglob("*")) if path.is_file()}
    app = {name: content for name, content in web.items() if not name.endswith((".html", ".d.ts"))}
    app |= _below("python", pyodide.compiled_files()) | _below("openings", opening_files())
    app |= _below("icons", _icons(web["seal.svg"].decode()))
    app |= {f"art/{path.name}": path.read_bytes() for path in sorted((_PACKAGE / "art").glob("[CL][RI]*"))}
    app |= generated_scripts()
    app["backend/index.js"] = app["backend/index.js"].replace(b"./http.js", b"./browser/client.js")
    needed = runtime["pyodide.wasm.bin"], app["python/library.bin"], app["python/game.bin"]
    build = {"runtime": f"{runtime_folder}/", "bytes": sum(map(len, needed)), "lock": pyodide.empty_lock()}
    build |= {"rooms": rooms, "pictures": pictures}
    app["backend/browser/build.js"] = f"export const BUILD = {json.dumps(build)};\n".encode()

    folder = f"app-{pyodide.digest(app)}"
    files = _below(runtime_folder, runtime) | _below(folder, app)
    pages = {name: site_page(name, html.decode(), folder, app) for name, html in web.items() if name.endswith(".html")}
    pages["manifest.webmanifest"] = _manifest(folder)
    offline = {name: checksum(content) for name, content in files.items() if not name.endswith((".txt", ".md"))}
    worker = f"const PAGES = {json.dumps(pages)};\nconst FILES = {json.dumps(offline)};\n"
    worker += Path(__file__).with_name("service-worker.js").read_text(encoding="utf-8")
    return files | {name: text.encode() for name, text in {**pages, "service-worker.js": worker}.items()}


def _below(folder: str, files: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{folder}/{name}": content for name, content in files.items()}


def _icons(seal: str) -> dict[str, bytes]:
    """The seal; and the seal with its colour out to the edges, for systems that cut icons to a shape of their own."""
    full = seal.replace('viewBox="0 0 128 128"', 'viewBox="-24 -24 176 176"')
    full = full.replace('<rect width="128" height="128" rx="30"', '<rect x="-24" y="-24" width="176" height="176"')
    drawings = {"seal-192": seal, "seal-512": seal, "full-180": full, "full-512": full}
    return {
        f"{name}.png": bytes(resvg_py.svg_to_bytes(svg_string=svg, width=int(name[-3:]), skip_system_fonts=True))
        for name, svg in drawings.items()
    }


def _manifest(folder: str) -> str:
    icons = [("seal", 192, "any"), ("seal", 512, "any"), ("full", 512, "maskable")]
    manifest = {
        "name": "Lianliankan 连连看",
        "short_name": "Lianliankan",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _SKY,
        "theme_color": _SKY,
        "icons": [
            {"src": f"{folder}/icons/{name}-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for name, size, use in icons
        ],
    }
    return json.dumps(manifest, indent=1)
