"""Smooth lines and badges on a Pillow picture."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from lianliankan.drawing import theme

Point = tuple[float, float]

# Pillow draws with hard edges, so shapes are drawn larger and then reduced.
_FINE = 3


@cache
def font(size: int) -> ImageFont.FreeTypeFont:
    """Pillow's own font: the same on every machine, and enough for cell names and numbers."""
    loaded = ImageFont.load_default(size)
    assert isinstance(loaded, ImageFont.FreeTypeFont), "Pillow was built without FreeType"
    return loaded


def stroke(picture: Image.Image, points: Sequence[Point], colour: str, width: float) -> None:
    """A line through the points, with round ends and corners."""
    left, top, right, bottom = bounds(points, width)
    mask = Image.new("L", ((right - left) * _FINE, (bottom - top) * _FINE))
    draw, radius = ImageDraw.Draw(mask), width * _FINE / 2
    fine = [((x - left) * _FINE, (y - top) * _FINE) for x, y in points]
    draw.line(fine, fill=255, width=round(width * _FINE))
    for x, y in fine:
        draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)
    picture.paste(colour, (left, top), mask.reduce(_FINE))


def outlined(picture: Image.Image, lines: Sequence[Sequence[Point]], colour: str, width: float) -> None:
    """Lines with a dark edge, which show on any background."""
    for paint, thickness in (theme.INK, width * 1.3 + 2), (colour, width):
        for points in lines:
            stroke(picture, points, paint, thickness)


def badge(picture: Image.Image, corner: Point, text: str, colour: str, height: float) -> None:
    """Dark text on a coloured pill, whose top left is at `corner`."""
    size = round(height * 0.74)
    spare = max(0, font(size).getlength(text) - height * 0.6)
    x, y = corner[0] + height / 2, corner[1] + height / 2
    for paint, thickness in (theme.INK, height + 2), (colour, height):
        stroke(picture, [(x, y), (x + spare, y)], paint, thickness)
    write(picture, (x + spare / 2, y), text, theme.INK, size)


def write(picture: Image.Image, centre: Point, text: str, colour: str, size: int) -> None:
    mask = _lettering(text, size)
    picture.paste(colour, (round(centre[0] - mask.width / 2), round(centre[1] - mask.height / 2)), mask)


@lru_cache(maxsize=256)
def _lettering(text: str, size: int) -> Image.Image:
    large = font(size * _FINE)
    mask = Image.new("L", (round(large.getlength(text)) + size * _FINE, size * _FINE * 2))
    ImageDraw.Draw(mask).text((mask.width / 2, mask.height / 2), text, 255, large, "mm", stroke_width=size / 20)
    return mask.reduce(_FINE)


def bounds(points: Sequence[Point], margin: float = 0) -> tuple[int, int, int, int]:
    xs, ys = zip(*points, strict=True)
    return (
        math.floor(min(xs) - margin),
        math.floor(min(ys) - margin),
        math.ceil(max(xs) + margin),
        math.ceil(max(ys) + margin),
    )


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
