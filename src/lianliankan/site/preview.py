"""What a chat app shows of a link to the site: Open Graph tags, and their picture."""

from __future__ import annotations

import base64
from html import escape

import resvg_py

from lianliankan.art import faces

NAME = "Lianliankan 连连看"
SKY = "#f1eedd"
PICTURE = "preview.png"

_DESCRIPTION = "Link matching tiles to clear the board. It plays at once, with nothing to install. 点开即玩的连连看。"
_WIDTH, _HEIGHT, _PITCH = 1200, 630, 150
# A digit is a face, and S the seal. The linked pair lies in the middle, since some apps cut the picture to a square.
_ROWS = ("12....34", "5.0S6.71", "36.47025", "27815638")
_PATH = ((2, 1), (2, 0), (5, 0), (5, 2))


def preview_tags(public_url: str | None) -> list[str]:
    """There is no og:url: an app that follows it would drop the board or the room from the link."""
    graph = {"type": "website", "title": NAME, "description": _DESCRIPTION}
    if public_url:
        graph |= {"image": public_url + PICTURE, "image:width": f"{_WIDTH}", "image:height": f"{_HEIGHT}"}
    return [
        f'<meta name="description" content="{_DESCRIPTION}">',
        '<meta name="twitter:card" content="summary_large_image">',
        *(f'<meta property="og:{key}" content="{escape(value)}">' for key, value in graph.items()),
    ]


def preview_picture(seal: str) -> bytes:
    points = " ".join(f"{(col + 0.5) * _PITCH},{(row + 0.5) * _PITCH}" for col, row in _PATH)
    tiles = [
        _tile(col, row, seal if sign == "S" else faces()[int(sign)].svg, (col, row) in _PATH)
        for row, signs in enumerate(_ROWS)
        for col, sign in enumerate(signs)
        if sign != "."
    ]
    drawing = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{_HEIGHT}">'
        f'<rect width="100%" height="100%" fill="#d3e4d3"/><g transform="translate(24 24) scale(.96)">'
        f'<polyline points="{points}" fill="none" stroke="#d83a1e" stroke-width="16" stroke-linejoin="round"/>'
        f"{''.join(tiles)}</g></svg>"
    )
    return bytes(resvg_py.svg_to_bytes(svg_string=drawing, skip_system_fonts=True))


def _tile(col: int, row: int, face: str, is_picked: bool) -> str:
    rim = 'stroke="#d83a1e" stroke-width="8"' if is_picked else ""
    picture = f"data:image/svg+xml;base64,{base64.b64encode(face.encode()).decode()}"
    return (
        f'<g transform="translate({col * _PITCH + 8} {row * _PITCH + 6})">'
        '<rect y="12" width="134" height="130" rx="22" fill="#2b8a70"/>'
        f'<rect width="134" height="130" rx="22" fill="#fffef9" {rim}/>'
        f'<image x="17" y="15" width="100" height="100" href="{picture}"/></g>'
    )
