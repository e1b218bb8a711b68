import pytest

from lianliankan import Board
from lianliankan.dealer import load_shape, shape_names


def test_there_are_shapes_for_wide_screens_and_for_phones():
    widths = [load_shape(name).cols for name in shape_names()]
    assert len(widths) >= 14
    assert sum(width <= 8 for width in widths) >= 3


@pytest.mark.parametrize("name", shape_names())
def test_a_shape_can_be_cleared_without_the_ring(cli, name):
    shape = load_shape(name)
    assert 60 <= len(shape.tiles()) <= 170
    assert cli("solve", "-", "--no-ring", stdin=str(Board(shape.grid))).status == 0
