"""One test for each fault of the pseudocode that circulates."""

import pytest

from lianliankan.steps import check_line, check_link, check_three_line, check_two_line, walk
from tests.reference import board_of


def test_step_1_passes_a_clear_line_whose_ends_hold_tiles():
    assert check_line(board_of("A..A"), (0, 0), (0, 3)) is True
    assert check_line(board_of("AA"), (0, 0), (0, 1)) is True


def test_step_1_takes_its_cells_in_either_order():
    assert check_line(board_of("A.BA"), (0, 3), (0, 0)) is False
    assert check_line(board_of("A/B/./A"), (3, 0), (0, 0)) is False
    assert check_line(board_of("A/./A"), (2, 0), (0, 0)) is True


def test_step_2_needs_an_empty_corner():
    assert check_two_line(board_of("AB/BA"), (0, 0), (1, 1)) is False
    assert check_two_line(board_of("AB/.A"), (0, 0), (1, 1)) is True


def test_step_3_says_false_when_all_four_walks_fail():
    assert check_three_line(board_of("AB/BA"), (0, 0), (1, 1)) is False


def test_a_walk_starts_beside_its_tile_and_ends_in_the_ring():
    assert list(walk(board_of("A.."), (0, 0), "right")) == [(0, 1), (0, 2), (0, 3)]
    assert list(walk(board_of("A..", ring=False), (0, 0), "right")) == [(0, 1), (0, 2)]


@pytest.mark.parametrize(("text", "b"), [("AA", (0, 0)), ("AB", (0, 1)), ("..", (0, 1)), ("##", (0, 1))])
def test_only_two_different_tiles_of_one_kind_link(text, b):
    board = board_of(text)
    assert check_link(board, (0, 0), b) is False
    assert board.link((0, 0), b) is None
