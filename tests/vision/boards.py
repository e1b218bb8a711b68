"""Plain pictures of boards, with everything about them known."""

from random import Random

from PIL import Image

from benchmarks.pictures import art, capture
from benchmarks.pictures.tiles import TileStyle
from benchmarks.pictures.truth import pattern
from lianliankan import Board
from lianliankan.vision import read_picture

PITCH, MARGIN = (44, 50), 30
TILES = Board.parse(
    """
    0 1 2 3 4 5 6
    7 . 5 0 . 1 2
    3 6 . . 7 4 0
    2 4 1 6 3 5 7
    5 7 0 2 6 . .
    4 3 1 . . . .
    """,
    empty=".",
).tiles()


def box(cell):
    left, top = MARGIN + cell[1] * PITCH[0], MARGIN + cell[0] * PITCH[1]
    return left, top, left + PITCH[0], top + PITCH[1]


def draw(tiles=TILES, faces=None, ground=(40, 90, 70, 255)):
    faces = faces or art.shipped("pictures")
    style = TileStyle("bevelled", (PITCH[0] - 2, PITCH[1] - 2), (245, 235, 210), 0.8, 0, False)
    last = box([max(cell[axis] for cell in tiles) for axis in (0, 1)])
    picture = Image.new("RGBA", (last[2] + MARGIN, last[3] + MARGIN), ground)
    for cell, kind in tiles.items():
        left, top, _, _ = box(cell)
        picture.alpha_composite(style.draw(faces[int(kind)], Random(0)), (left + 1, top + 1))
    return picture if ground[3] < 255 else picture.convert("RGB")


def read(picture, **options):
    return read_picture(capture.encoded(picture), **options)


def assert_shows(reading, tiles=TILES):
    assert pattern(reading.board.tiles()) == pattern(tiles)
