"""Pictures for the reader's classifiers to learn from, with the place of every tile."""

from __future__ import annotations

import io
from dataclasses import dataclass, replace
from itertools import product
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from benchmarks.pictures import capture, copies, surroundings
from benchmarks.pictures.odd_games import odd_game
from benchmarks.pictures.paint import any_colour, font
from benchmarks.pictures.scene import Cell, stage


@dataclass(frozen=True)
class Lesson:
    picture: np.ndarray
    tiles: dict[Cell, int]
    points: np.ndarray  # for each tile: its centre, and that of the cell below and to the right


def lesson(seed: int) -> Lesson:
    """The seeds share nothing with those of `generate`."""
    random = Random(f"lesson {seed}")
    if (choice := random.random()) < 0.02:
        return Lesson(np.asarray(_without_a_board(random)), {}, np.empty((0, 2, 2)))
    if choice < 0.8:  # Small boards teach as much, and sooner.
        scene, picture = odd_game(random, (11, 14) if choice < 0.15 else (7, 9))
    else:
        scene = stage(random, screen=(720, 1560) if random.random() < 0.06 else None)
        picture = scene.drawn(random, scene.tiles)
    if random.random() < 0.1:
        kinds = [*scene.tiles.values()]
        twins = [[cell for cell in scene.tiles if scene.tiles[cell] == kind] for kind in sorted({*kinds})]
        pairs = [cells[at : at + 2] for cells in twins for at in range(0, len(cells) - 1, 2)]
        left = random.sample(pairs, min(len(pairs), random.choice([1, 1, 2, 2, 3, 4, 5, 6])))
        scene = replace(scene, tiles={cell: scene.tiles[cell] for pair in left for cell in pair})
        picture = scene.drawn(random, scene.tiles)
    centres = np.reshape([*map(scene.box, scene.tiles)], (-1, 2, 2)).mean(axis=1) + 0.5
    points = np.stack([centres, centres + scene.pitch], axis=1)
    if random.random() < 0.025 and picture.height < 1000 and picture.width < 1900:
        desktop, corner = copies.desktop(random), (random.randint(0, 1920 - picture.width), random.randint(0, 32))
        desktop.paste(picture, corner)
        return Lesson(np.asarray(desktop), scene.tiles, points + corner)
    if random.random() < 0.5:
        scaled = capture.rescaled(picture, random.uniform(max(0.55, 20 / scene.cell_width), 1.3))
        picture, points = scaled, points * scaled.size / picture.size
    if is_photo := random.random() < 0.17:
        picture = capture.photographed(random, picture, points)
    if is_photo or random.random() < 0.45:
        picture = Image.open(io.BytesIO(capture.encoded(picture, "JPEG", random.randint(50, 92))))
    return Lesson(np.asarray(picture), scene.tiles, points)


def _without_a_board(random: Random) -> Image.Image:
    """A wallpaper, perhaps with text in a fixed-width font; or a window whose tiles have all gone."""
    if random.random() < 0.2:
        return stage(random).backdrop
    has_text, size = random.random() < 0.5, (random.randint(400, 900), random.randint(300, 700))
    picture = surroundings.background(random, "flat" if has_text else random.choice(surroundings.BACKGROUNDS), size)
    pen, step, ink = ImageDraw.Draw(picture), random.randint(8, 18), any_colour(random)
    for row, col in product(range(random.randint(6, 30) * has_text), range(random.randint(16, 50))):
        pen.text((step * col, step * 8 // 5 * row), random.choice("eettaaoinshrdlucm(=.    "), ink, font(step * 4 // 3))
    return picture
