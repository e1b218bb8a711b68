"""Small painting helpers."""

from __future__ import annotations

import colorsys
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageFont

Colour = tuple[int, int, int]


def hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue % 1, saturation, value))
    return red, green, blue


def any_colour(random: Random, saturation=(0.0, 0.9), value=(0.1, 1.0)) -> Colour:
    return hsv(random.random(), random.uniform(*saturation), random.uniform(*value))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, (0, 0, 0), share)


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, (255, 255, 255), share)


@cache
def font(size: int):
    return ImageFont.load_default(max(size, 6))


def gradient(size: tuple[int, int], top: Colour, bottom: Colour) -> Image.Image:
    blend = Image.linear_gradient("L").resize(size)
    return Image.composite(Image.new("RGB", size, bottom), Image.new("RGB", size, top), blend)


def clouds(random: Random, size: tuple[int, int], octaves: int, roughness: float = 0.6) -> Image.Image:
    """Fractal colour noise, with the broad spectrum of a photograph."""
    noise = np.random.default_rng(random.getrandbits(32))
    total = np.zeros((2, 2, 3), np.float32)
    for octave in range(octaves):
        side = 3 * 2**octave
        layers = [Image.fromarray(total[..., channel]).resize((side, side), Image.BICUBIC) for channel in range(3)]
        grain = noise.normal(size=(side, side, 1)) + 0.6 * noise.normal(size=(side, side, 3))
        total = (np.dstack(layers) + grain * roughness**octave).astype(np.float32)
    pixels = np.array(any_colour(random, value=(0.35, 0.8))) + 42 * total
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).resize(size, Image.BICUBIC)
