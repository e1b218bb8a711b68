"""Wrong readings whose counts are all even."""

import pytest

from benchmarks.pictures import generate
from benchmarks.pictures.truth import pattern, wrong_cells
from lianliankan.vision import read_picture

SEEDS = {
    "a kind split by its ground": 7128,
    "a panel's block of icons": 7359,
    "a dim kind in a full board": 6213,
    "two letters as one kind": 7955,
    "two pale digits as one kind": 8990,
    "a toolbar's copy of a tile": 7671,
    "two copies in a panel": 8012,
    "patches of ground as a pair": 7882,
    "smooth faces as wallpaper": 8036,
    "a pair in the colour of its ground": 8818,
    "half of each tile": 7805,
    "a kind in many fragments": 7212,
    "parts of a background as a pair": 8577,
    "a symmetric background": 10049,
    "a pair lost under its path": 10055,
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS.values(), ids=SEEDS)
def test_the_reading_is_right_or_has_a_doubt_at_a_wrong_cell(seed):
    sample = generate(seed)
    reading = read_picture(sample.data)
    tiles = reading.board.tiles()
    assert pattern(tiles) == pattern(sample.tiles) or wrong_cells(tiles, sample.tiles) & set(reading.doubtful)
