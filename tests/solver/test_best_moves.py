"""The longest line of a board that is not won, and the tiles that can never leave it."""

import random
from collections import Counter
from contextlib import suppress
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lianliankan import SHIFTS, Board, Reason, Result, Rules, hint, solve
from lianliankan.core.board import position_of
from lianliankan.solver import orders
from lianliankan.solver.budget import Budget, OutOfBudgetError
from lianliankan.solver.search import search
from tests.reference import board_of, scattered
from tests.sizes import sampled, sized


@cache
def most_moves(board):
    return max((1 + most_moves(board.play(*pair)) for pair in board.moves()), default=0)


@cache
def can_leave(board):
    """The cells of the tiles that some way of playing removes."""
    cells = set()
    for pair in board.moves():
        move = board.move(*pair)
        came_from = {new: old for old, new in move.slides}
        cells |= {*pair, *(came_from.get(cell, cell) for cell in can_leave(move.board))}
    return cells


def after(board, moves):
    for pair in moves:
        board = board.play(*pair)
    return board


@pytest.mark.parametrize("shift", SHIFTS)
@settings(max_examples=sized(40))
@given(st.lists(st.integers(1, 4), max_size=5), st.integers(0, 2), st.integers(), st.booleans(), st.integers(0, 2))
def test_on_a_small_board_the_best_line_is_the_longest_that_there_is(shift, counts, walls, seed, ring, turns):
    cols = max(1, -(-(sum(counts) + walls) // 3))
    board = scattered(random.Random(seed), 3, cols, counts, walls).with_rules(Rules(shift, ring, turns))
    result = solve(board, 60)
    assert len(result.best_moves) == most_moves(board)
    assert after(board, result.best_moves).is_cleared == (result.verdict == "solvable")


@pytest.mark.parametrize("shift", sampled(SHIFTS))
def test_tight_lost_boards_get_their_longest_line_with_no_luck(shift, monkeypatch):
    monkeypatch.setattr(orders, "RANDOM_GAMES_FIRST", 0)
    chance, named = random.Random(shift), Counter()
    for _ in range(60):
        counts = chance.choice([[4, 4, 2, 2], [4, 2, 2, 2, 2], [2] * 6, [5, 3, 2, 2]])
        board = scattered(chance, 3, 4, counts, shift=shift, **chance.choice([{"ring": False}, {"turns": 1}]))
        result = solve(board, 60)
        assert len(result.best_moves) == most_moves(board)
        assert not after(board, result.best_moves).moves()
        if result.reason and result.reason.cause != "odd":
            staying = board.tiles().keys() - can_leave(board)
            assert {*result.reason.cells} <= staying
            assert shift == "none" or bool(result.reason.cells) == bool(staying)
            named[bool(staying)] += 1
    assert named[True] >= 3


def test_tiles_that_can_never_move_are_named():
    result = solve(board_of("AA/BC/CB", shift="down"))
    assert result.reason == Reason("locked", ("B", "C"), ((1, 0), (1, 1), (2, 0), (2, 1)))
    assert result.best_moves == (((0, 0), (0, 1)),)


def test_tiles_that_slide_but_never_leave_are_named():
    reason = solve(board_of("BC/CB/AA", shift="down")).reason
    assert str(reason).endswith("The tiles at A1, B1, A2 and B2 can never leave.")


def test_fixed_tiles_settle_a_board_too_large_to_search():
    rows = [*scattered(random.Random(1), 8, 18, [4] * 36).grid, ["X", "Y", *[None] * 16], ["Y", "X", *[None] * 16]]
    board = Board(rows, Rules("left"))
    assert solve(board, 60).reason.cells == ((8, 0), (8, 1), (9, 0), (9, 1))


@pytest.mark.parametrize("shift", ["none", "left"])
def test_a_search_that_is_cut_short_keeps_its_longest_line(shift):
    board, budget = scattered(random.Random(1), 8, 18, [4] * 36, shift=shift), Budget(steps=12)
    start = position_of(board)
    with suppress(OutOfBudgetError):
        search(start, budget)
    assert len(after(board, start.layout.pairs(budget.longest)).tiles()) == 144 - 2 * len(budget.longest) < 130


def test_a_solution_is_its_own_best_line_and_results_compare_as_they_did():
    result = solve(board_of("AABB"))
    assert result.best_moves == result.moves != ()
    assert solve(board_of("AAB")) == Result("unsolvable", (), Reason("odd", ("B",), ((0, 2),)))


def test_an_unproved_hint_follows_the_best_line():
    board = board_of("AAC/BAB", ring=False, turns=0)
    advised = hint(board)
    assert (advised.pair, advised.safe) == (((0, 1), (1, 1)), False)
    assert board.moves()[0] != advised.pair


def test_a_crowded_board_with_one_odd_tile_is_all_but_cleared():
    board = scattered(random.Random(1), 40, 40, [160] * 9 + [159])
    assert len(solve(board, 60).best_moves) > 780
