"""Fits the page's HTML to a static host: its bundles, early fetches, a preview, a manifest and a security policy."""

from __future__ import annotations

import base64
import hashlib
import re
from collections.abc import Iterable, Mapping

from lianliankan.site.bundle import HEAD_SCRIPT, SCRIPT, STYLE_SHEET, is_module, path_from, style_sheet_of
from lianliankan.site.preview import preview_tags

_ADDRESS = re.compile(r'\b(href|src)="([^"]+)"')


def checksum(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()


def site_page(
    name: str, html: str, folder: str, inline: Mapping[str, str], early: Iterable[str], public_url: str | None
) -> str:
    """`inline` holds the classic scripts, and `early` the files of `folder` that a newcomer is sure to need."""
    top = "../" * name.count("/")
    app = f"{top}{folder}/"
    tags = list(SCRIPT.finditer(html))
    classic = {inline[path_from(name, tag[2])]: tag[1] + tag[3] for tag in tags if not is_module(tag)}
    classic[inline[HEAD_SCRIPT]] = f' data-app="{app}" data-early="{" ".join(early)}"'
    hashes = " ".join(f"'{checksum(script.encode())}'" for script in classic)
    policy = (
        f"default-src 'self'; script-src 'self' {hashes}; img-src 'self' blob: data:; "
        "media-src 'self' blob: data:; object-src 'none'; base-uri 'none'; form-action 'none'"
    )
    first = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        *preview_tags(public_url),
        *(f"<script{attributes}>{script}</script>" for script, attributes in classic.items()),
        f'<link rel="stylesheet" href="{app}{style_sheet_of(name)}">',
        *(f'<script type="module" src="{app}{path_from(name, tag[2])}"></script>' for tag in tags if is_module(tag)),
        f'<link rel="manifest" href="{top}manifest.webmanifest">',
        f'<link rel="apple-touch-icon" href="{app}icons/full-180.png">',
    ]
    html = SCRIPT.sub("", STYLE_SHEET.sub("", html))
    html = _ADDRESS.sub(lambda found: f'{found[1]}="{app}{path_from(name, found[2])}"', html)
    return html.replace("</title>", "\n".join(["</title>", *first]), 1)
