"""Fits the page's HTML to a static host: a versioned folder, early fetches, a manifest and a security policy."""

from __future__ import annotations

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

_ADDRESS = re.compile(r'\b(href|src)="([^"]+)"')
_IMPORT = re.compile(r'(?m)^(?:(?:import|export) [^;]*?from|@import) "([^"]+)"')


def checksum(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def gate_script(app: Mapping[str, bytes]) -> str:
    """With its few words in every language, by tag and by the tag's first part."""
    words: dict[str, dict[str, str]] = {}
    for name in sorted(name for name in app if re.fullmatch(r"locales/.*\.json", name)):
        strings, tag = json.loads(app[name]), Path(name).stem.lower()
        own = {"too_old": strings["failed.too_old"], "download": strings["failed.download"], "retry": strings["reload"]}
        words[tag] = own
        words.setdefault(tag[:2], own)
    script = Path(__file__).with_name("gate.js").read_text(encoding="utf-8")
    return f"var WORDS = {json.dumps(words, ensure_ascii=False)};\n{script}"


def site_page(name: str, html: str, folder: str, app: Mapping[str, bytes]) -> str:
    """`app` holds the files of `folder`."""
    top, place = "../" * name.count("/"), posixpath.dirname(name)
    named = [posixpath.normpath(posixpath.join(place, found[2])) for found in _ADDRESS.finditer(html)]
    moved = iter(named)
    html = _ADDRESS.sub(lambda found: f'{found[1]}="{top}{folder}/{next(moved)}"', html)
    gate = gate_script(app)
    policy = (
        f"default-src 'self'; script-src 'self' '{checksum(gate.encode())}'; img-src 'self' blob: data:; "
        "media-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"
    )
    first = f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n<script>{gate}</script>\n'
    # Or the browser would learn of each level of imports one round trip after the last.
    ways = {".js": 'rel="modulepreload"', ".css": 'rel="preload" as="style"'}
    last = [f'<link {ways[Path(file).suffix]} href="{top}{folder}/{file}">' for file in _imported(named, app)]
    last += [
        f'<link rel="manifest" href="{top}manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="{top}{folder}/icons/full-180.png">',
    ]
    return html.replace("<title", first + "<title", 1).replace("</head>", "\n".join([*last, "</head>"]), 1)


def _imported(files: list[str], app: Mapping[str, bytes]) -> list[str]:
    found = list(files)
    for file in found:
        if file.endswith((".js", ".css")):
            targets = _IMPORT.findall(app[file].decode())
            paths = (posixpath.normpath(posixpath.join(posixpath.dirname(file), target)) for target in targets)
            found += [path for path in dict.fromkeys(paths) if path not in found]
    return found[len(files) :]
