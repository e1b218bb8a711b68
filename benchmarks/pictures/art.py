"""Sets of tile faces. Each is a list of square RGBA pictures, no two alike."""

from __future__ import annotations

import io
import math
from functools import cache
from itertools import product
from random import Random

import resvg_py
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.pictures.paint import any_colour, clouds, darker, font, hsv, lighter
from lianliankan import art

SIZE = 128
COUNT = 42


@cache
def shipped(tile_set: str) -> list[Image.Image]:
    drawings = (resvg_py.svg_to_bytes(svg_string=face.svg, width=SIZE, height=SIZE) for face in art.faces(tile_set))
    return [Image.open(io.BytesIO(bytes(drawing))).convert("RGBA") for drawing in drawings]


def _canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    face = Image.new("RGBA", (SIZE, SIZE))
    return face, ImageDraw.Draw(face)


def emoji(random: Random) -> list[Image.Image]:
    return list(shipped("pictures"))


def mahjong(random: Random) -> list[Image.Image]:
    return list(shipped("mahjong"))


def letters(random: Random) -> list[Image.Image]:
    """Capitals or numbers, often all in one ink, so that E and F or 16 and 18 differ by a stroke."""
    ink = any_colour(random, value=(0.0, 0.55)) if random.random() < 0.6 else None
    texts = random.choice([list("ABCDEFGHIJKLMNOPQRSTUVWXYZ2345679"), [str(n) for n in range(1, COUNT + 1)]])
    weight = random.randint(1, 4)
    faces = []
    for text in texts:
        face, draw = _canvas()
        colour = ink or any_colour(random, (0.6, 1), (0.3, 0.7))
        draw.text((64, 64), text, colour, font(118 if "A" in texts else 96), "mm", stroke_width=weight)
        faces.append(face)
    return faces


def gems(random: Random) -> list[Image.Image]:
    """A few shapes in many colours: most faces differ in colour alone."""
    hues, first = random.randint(5, 9), random.random()
    faces = []
    for corners, step in product(random.sample([3, 4, 5, 6, 40], random.randint(1, 4)), range(hues)):
        face, draw = _canvas()
        colour = hsv(first + step / hues, 0.85, 0.9)
        draw.regular_polygon((64, 64, 60), corners, fill=darker(colour, 0.4))
        draw.regular_polygon((64, 64, 50), corners, fill=colour)
        draw.ellipse((46, 42, 64, 56), lighter(colour, 0.75))
        faces.append(face)
    return faces


def sprites(random: Random) -> list[Image.Image]:
    """Symmetric pixel art."""
    side = random.choice([8, 12, 16])
    faces = []
    for _ in range(COUNT):
        palette = [(*any_colour(random, (0.4, 1), (0.4, 1)), 255) for _ in range(3)] + [(20, 20, 30, 255)]
        face = Image.new("RGBA", (side, side))
        for x, y in product(range(side // 2), range(side)):
            if math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) < side * random.uniform(0.3, 0.6):
                colour = random.choices(palette, [5, 2, 1, 2])[0]
                face.putpixel((x, y), colour)
                face.putpixel((side - 1 - x, y), colour)
        faces.append(face.resize((SIZE, SIZE), Image.NEAREST))
    return faces


def icons(random: Random) -> list[Image.Image]:
    """The same glossy disc under each of many small white marks."""
    colours = [any_colour(random, (0.6, 1), (0.5, 0.85)) for _ in range(random.randint(1, 4))]
    spots = list(product((36, 64, 92), repeat=2))
    faces, seen = [], set()
    while len(faces) < COUNT:
        points = random.sample(spots, 4)
        if frozenset(points) in seen:
            continue
        seen.add(frozenset(points))
        face, draw = _canvas()
        colour = random.choice(colours)
        draw.ellipse((2, 2, 126, 126), colour, darker(colour, 0.4), 4)
        draw.chord((14, 8, 114, 90), 190, 350, lighter(colour, 0.25))
        draw.line(points, "white", 8, "curve")
        for x, y in points:
            draw.ellipse((x - 9, y - 9, x + 9, y + 9), "white")
        faces.append(face)
    return faces


def portraits(random: Random) -> list[Image.Image]:
    """Soft, photo-like heads that fill their tiles."""
    faces = []
    for _ in range(COUNT):
        face = clouds(random, (SIZE, SIZE), 4)
        draw = ImageDraw.Draw(face)
        x, y, radius = random.randint(48, 80), random.randint(48, 68), random.randint(22, 34)
        draw.ellipse((x - 50, y + radius - 4, x + 50, y + 130), any_colour(random))
        draw.ellipse((x - radius - 7, y - radius - 14, x + radius + 7, y + radius), any_colour(random, value=(0, 0.5)))
        draw.ellipse((x - radius, y - radius, x + radius, y + radius + 6), hsv(0.07, 0.35, random.uniform(0.5, 1)))
        for eye in (x - radius // 2, x + radius // 2):
            draw.ellipse((eye - 5, y - 6, eye + 5, y + 1), (40, 30, 30))
        draw.arc((x - 12, y + 4, x + 12, y + 22), 20, 160, (140, 50, 50), 3)
        blended = Image.blend(face.filter(ImageFilter.GaussianBlur(1.5)), clouds(random, (SIZE, SIZE), 6, 0.8), 0.25)
        faces.append(blended.convert("RGBA"))
    return faces


FAMILIES = {family.__name__: family for family in (emoji, mahjong, letters, gems, sprites, icons, portraits)}
