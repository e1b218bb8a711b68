"""Ways of drawing a board that small games use, and that the generator lacks."""

from itertools import product
from random import Random

import pytest
from PIL import Image, ImageDraw

from benchmarks.pictures import art
from benchmarks.pictures.paint import font, gradient
from benchmarks.pictures.truth import wrong_cells
from tests.vision.boards import assert_shows, read

COLOURS = ("red", "green", "blue", "yellow", "cyan", "magenta", "orange", "pink")
ROWS, COLS, MARGIN = 7, 8, 90


def dealt(seed=0, pairs=22):
    cells = Random(seed).sample(list(product(range(ROWS), range(COLS))), 2 * pairs)
    return {cell: index // 2 % 8 for index, cell in enumerate(cells)}


def window(width, height, ground="white"):
    """A picture with a title, a pen, and each cell's box."""
    picture = Image.new("RGB", (COLS * width + 2 * MARGIN, ROWS * height + 2 * MARGIN), ground)
    pen = ImageDraw.Draw(picture)
    pen.text((10, 10), "Score 1200    Level 2    Score 1200", "grey", font(20))
    corners = {(row, col): (MARGIN + col * width, MARGIN + row * height) for row in range(ROWS) for col in range(COLS)}
    return picture, pen, {cell: (x, y, x + width - 1, y + height - 1) for cell, (x, y) in corners.items()}


def inset(box, by):
    return box[0] + by, box[1] + by, box[2] - by, box[3] - by


def buttons(tiles, size, label_size, lit=()):
    picture, pen, boxes = window(*size, "#eeeeee")
    for cell, kind in tiles.items():
        left, top, right, bottom = boxes[cell]
        pen.rectangle(boxes[cell], dict(lit).get(cell, "#d9d9d9"), "#777777")
        pen.text(((left + right) // 2, (top + bottom) // 2), str(kind + 1), "black", font(label_size), "mm")
    return picture, pen, boxes


@pytest.mark.parametrize(("gap", "outline"), [(0, None), (0, "black"), (2, None)])
def test_squares_of_plain_colours(gap, outline):
    picture, pen, boxes = window(44, 44)
    for cell, kind in dealt().items():
        pen.rectangle(inset(boxes[cell], gap), COLOURS[kind], outline)
    assert_shows(read(picture), dealt())


def test_ruled_empty_cells_among_plain_discs_are_not_a_kind():
    picture, pen, boxes = window(44, 44, "#cccccc")
    for box in boxes.values():
        pen.rectangle(box, outline="#888888")
    for cell, kind in dealt().items():
        pen.ellipse(inset(boxes[cell], 3), COLOURS[kind])
    assert_shows(read(picture), dealt())


def test_pale_slots_and_a_button_in_a_tiles_colour_are_not_tiles():
    picture, pen, boxes = window(44, 44)
    tiles = dict(list(dealt().items())[::2]) | dict(list(dealt().items())[1:12:2])  # with odd counts
    for cell, box in boxes.items():
        pen.rectangle(inset(box, 3), COLOURS[tiles[cell]] if cell in tiles else "#ebedf0")
    pen.rectangle((MARGIN + 80, boxes[ROWS - 1, 0][3] + 3, MARGIN + 230, picture.height - 30), COLOURS[0])
    assert_shows(read(picture), tiles)


def test_plain_slots_that_pass_for_a_colour_are_doubtful():
    picture, pen, boxes = window(44, 44, "black")
    tiles = dealt()
    for cell, box in boxes.items():
        pen.rectangle(inset(box, 2), COLOURS[tiles[cell]] if cell in tiles else "grey")
    assert set(read(picture).doubtful) == boxes.keys() - tiles.keys()


@pytest.mark.parametrize("size", [(64, 64), (84, 76), (104, 46)])
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_small_labels_on_large_buttons(size, seed):
    assert_shows(read(buttons(dealt(seed), size, 13)[0]), dealt(seed))


@pytest.mark.parametrize("mark", ["yellow", "#0078d7", "boxed"])
def test_a_hinted_pair_stays_in_its_kind(mark):
    tiles = dealt()
    pair = [cell for cell, kind in tiles.items() if kind == 2][:2]
    picture, pen, boxes = buttons(tiles, (48, 48), 26, lit={} if mark == "boxed" else dict.fromkeys(pair, mark))
    for cell in pair if mark == "boxed" else ():
        pen.rectangle(boxes[cell], outline="red", width=4)
    reading = read(picture)
    assert_shows(reading, tiles)
    assert set(reading.doubtful) <= set(pair)


def test_a_chequered_ground_does_not_split_kinds():
    picture, pen, boxes = window(54, 54, "#557744")
    for cell, box in boxes.items():
        pen.rectangle(box, ("#c8b48c", "#b09a70")[sum(cell) % 2])
    for cell, kind in dealt().items():
        figure = art.shipped("pictures")[kind].resize((44, 44))
        picture.paste(figure, inset(boxes[cell], 5)[:2], figure)
    assert_shows(read(picture), dealt())


def test_dim_pictures_that_fill_their_tiles_are_tiles_or_doubted():
    picture, _, boxes = window(56, 56)
    faces = [gradient((56, 56), (30 * kind, 200 - 25 * kind, 90), (20, 30 * kind, 220)) for kind in range(8)]
    for kind, face in enumerate(faces[:7]):
        figure = art.shipped("pictures")[kind].resize((56, 56))
        face.paste(figure, (0, 0), figure)
    faces[7] = Image.new("RGB", (56, 56), "#101018")
    ImageDraw.Draw(faces[7]).polygon([(0, 0), (22, 0), (0, 22)], "#8090c0")
    for cell, kind in dealt().items():
        picture.paste(faces[kind], boxes[cell][:2])
    reading = read(picture)
    assert wrong_cells(reading.board.tiles(), dealt()) <= {cell for cell in reading.doubtful if dealt().get(cell) == 7}
