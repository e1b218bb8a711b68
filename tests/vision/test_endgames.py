"""First readings of a game's last pairs, with no earlier reading to go by."""

from itertools import product
from random import Random

import pytest
from PIL import Image, ImageDraw

from benchmarks.pictures import Playthrough, art
from benchmarks.pictures.paint import font
from benchmarks.pictures.tiles import STYLES, TileStyle
from benchmarks.pictures.truth import pattern
from lianliankan.errors import PictureError
from lianliankan.vision import read_picture
from tests.sizes import sampled

ROWS, COLS, PITCH, LEFT, TOP = 6, 9, 46, 30, 80


def endgame(style, pairs, seed):
    """A window with a heading in letters of about a tile's size, and the tiles under it."""
    random = Random(f"{style} {pairs} {seed}")
    picture = Image.new("RGB", (COLS * PITCH + 2 * LEFT, ROWS * PITCH + TOP + 30), (50, 80, 115))
    ImageDraw.Draw(picture).text((LEFT, 20), "LINK LINK  Level 11  0:00", "white", font(random.randint(22, 36)))
    faces = random.sample(art.shipped(random.choice(["pictures", "mahjong"][: 1 + (style in STYLES[:5])])), pairs)
    look = TileStyle(style, (PITCH - 3, PITCH - 3), (245, 235, 210), 0.8, 4 * (style == "solid"), False)
    cells = random.sample(list(product(range(ROWS), range(COLS))), 2 * pairs)
    tiles = {cell: index // 2 for index, cell in enumerate(cells)}
    for (row, col), kind in sorted(tiles.items()):
        sprite = look.draw(faces[kind], random)
        picture.paste(sprite, (LEFT + col * PITCH + 1, TOP + row * PITCH + 1), sprite)
    return picture, tiles


def cells_of(reading):
    """The tiles by the true cells in which their centres lie, whatever grid the reading laid."""
    centres = {reading.centre(cell): kind for cell, kind in reading.board.tiles().items()}
    return {(int((y - TOP) // PITCH), int((x - LEFT) // PITCH)): kind for (x, y), kind in centres.items()}


@pytest.mark.parametrize("pairs", [1, 2, 4])
@pytest.mark.parametrize("style", sampled(STYLES[:6]))
def test_the_last_pairs_are_found_and_the_heading_is_not(style, pairs):
    picture, tiles = endgame(style, pairs, 0)
    reading = read_picture(picture)
    assert cells_of(reading).keys() == tiles.keys()
    assert pattern(cells_of(reading)) == pattern(tiles)
    assert pattern(reading.board.tiles()) == pattern(tiles)
    # A grid that rests on fewer than eight tiles is a guess.
    assert set(reading.doubtful) == (reading.board.tiles().keys() if pairs < 4 else set())


@pytest.mark.parametrize("style", STYLES)
def test_the_outline_of_the_board_puts_the_last_pair_in_its_cells(style):
    picture, tiles = endgame(style, 1, 1)
    reading = read_picture(picture, rows=ROWS, cols=COLS, crop=(LEFT, TOP, COLS * PITCH, ROWS * PITCH))
    assert reading.board.tiles() == dict.fromkeys(tiles, "1")


@pytest.mark.parametrize(
    ("name", "hints", "tiles"),
    [
        ("last-pair-8x12", {}, {(0, 11): "1", (5, 0): "1"}),
        ("last-pair-4x6", {"rows": 4, "cols": 6, "crop": (20, 20, 240, 160)}, {(0, 0): "1", (0, 3): "1"}),
        ("last-two-pairs", {}, {(0, 18): "1", (2, 0): "2", (3, 18): "2", (6, 0): "1"}),
    ],
)
def test_endgames_of_other_games(shared, name, hints, tiles):
    assert read_picture(shared / "faults" / f"{name}.png", **hints).board.tiles() == tiles


@pytest.mark.slow
@pytest.mark.parametrize(("pairs", "least_exact"), [(4, 7), (2, 6), (1, 2)])
def test_in_crowded_windows_enough_endgames_are_exact_and_no_wrong_one_is_trusted(pairs, least_exact):
    """Each floor leaves room for one close call, which another processor may round the other way."""
    exact, trusted = [], []
    for seed in range(10):
        sample = Playthrough(seed).at(pairs)
        try:
            reading = read_picture(sample.data)
        except PictureError:
            continue
        if pattern(reading.board.tiles()) == pattern(sample.tiles):
            exact.append(seed)
            trusted += [seed] * (not reading.doubtful)
            assert pairs >= 4 or set(reading.doubtful) >= reading.board.tiles().keys(), seed
        else:
            assert reading.doubtful, seed
    assert len(exact) >= least_exact, exact
    assert len(trusted) > len(exact) / 2 if pairs >= 4 else not trusted, trusted
