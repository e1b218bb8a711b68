"""Makes one script and one style sheet for each page, from those that its own tags name."""

from __future__ import annotations

import json
import posixpath
import re
from collections.abc import Mapping
from pathlib import Path

from lianliankan.site import node

SCRIPT = re.compile(r'<script\b([^>]*?) src="([^"]+)"([^>]*)></script>')
STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]+)">\s*')
HEAD_SCRIPT = "head/index.js"

_HERE = Path(__file__).parent
_HEAD_WORDS = (
    "failed.download",
    "failed.link",
    "failed.too_old",
    "reload",
    "share.copied",
    "share.copy",
    "share.copy_yourself",
)


def path_from(page: str, address: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), address))


def is_module(script: re.Match[str]) -> bool:
    return 'type="module"' in script[0]


def style_sheet_of(page: str) -> str:
    return page.removesuffix(".html") + ".css"


def bundles(web: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, str]]:
    """The files that the pages fetch; and the classic scripts, which are small and stand in the pages themselves."""
    pages = {name: content.decode() for name, content in web.items() if name.endswith(".html")}
    scripts = {path_from(page, tag[2]): is_module(tag) for page, html in pages.items() for tag in SCRIPT.finditer(html)}
    classic = [HEAD_SCRIPT, *(name for name, module in scripts.items() if not module)]
    entries = {
        "modules": [name for name, module in scripts.items() if module],
        "classic": classic,
        "styles": {
            style_sheet_of(page): [path_from(page, address) for address in STYLE_SHEET.findall(html)]
            for page, html in pages.items()
        },
    }
    head = node.read_files(_HERE / "head") | {"words.js": f"export const WORDS = {json.dumps(_words(web))};".encode()}
    inputs = {f"web/{name}": content for name, content in web.items()}
    inputs |= {f"web/head/{name}": content for name, content in head.items()}
    inputs |= {"entries.json": json.dumps(entries).encode(), "targets.json": (_HERE / "targets.json").read_bytes()}
    files = node.run_script("bundle.mjs", "bundle the page", inputs)
    return files, {name: files.pop(name).decode().strip() for name in classic}


def _words(web: Mapping[str, bytes]) -> dict[str, dict[str, str]]:
    catalogues = {Path(name).stem: json.loads(web[name]) for name in web if re.fullmatch(r"locales/.*\.json", name)}
    return {tag: {key: strings[key] for key in _HEAD_WORDS} for tag, strings in catalogues.items()}
