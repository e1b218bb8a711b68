"""What happens to a picture between the screen and the file."""

from __future__ import annotations

import io
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageFilter


def rescaled(picture: Image.Image, factor: float, method=Image.BICUBIC) -> Image.Image:
    return picture.resize((round(picture.width * factor), round(picture.height * factor)), method)


def photographed(random: Random, picture: Image.Image, marks: np.ndarray | None = None) -> Image.Image:
    """Held a little askew, with a bent lens, uneven light, blur and sensor noise. `marks` are moved along, in place."""
    width, height = picture.size
    margin = 0.07 * max(width, height)
    size = round(width + 2 * margin), round(height + 2 * margin)
    corners = np.float32([[0, 0], [width, 0], [width, height], [0, height]])
    wobble = np.float32([[random.uniform(-0.035, 0.035) * side for side in (width, height)] for _ in range(4)])
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), random.uniform(-3.5, 3.5), 1)
    seen = np.float32(cv2.transform(corners[None], turn)[0] + wobble + margin)
    x, y = np.meshgrid(*(np.linspace(-1, 1, side, dtype=np.float32) for side in size))
    bend = 1 + (lens := random.uniform(0, 0.008)) * (x * x + y * y)
    if marks is not None:
        moved = 2 * cv2.perspectiveTransform(marks, cv2.getPerspectiveTransform(corners, seen)) / size - 1
        marks[:] = (moved / (1 + lens * np.square(moved).sum(axis=-1, keepdims=True)) + 1) * size / 2
    points = np.dstack([(x * bend + 1) * size[0] / 2, (y * bend + 1) * size[1] / 2])
    points = cv2.perspectiveTransform(points, cv2.getPerspectiveTransform(seen, corners))
    soft = np.asarray(picture.filter(ImageFilter.GaussianBlur(random.uniform(0.4, 1.0))))
    pixels = cv2.remap(soft, points, None, cv2.INTER_LINEAR, borderValue=(30, 28, 26)).astype(np.float32)
    light = (
        1 - random.uniform(0, 0.12) * (x * x + y * y) + random.uniform(-0.1, 0.1) * x + random.uniform(-0.1, 0.1) * y
    )
    cast = np.float32([random.uniform(0.85, 1.05) for _ in range(3)])
    noise = np.random.default_rng(random.getrandbits(32)).standard_normal(pixels.shape, np.float32)
    pixels = (0.88 * pixels + 20) * light[..., None] * cast + random.uniform(1, 5) * noise
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def encoded(picture: Image.Image, file_format: str = "PNG", quality: int = 75) -> bytes:
    file = io.BytesIO()
    picture.save(file, file_format, quality=quality, compress_level=1)
    return file.getvalue()
