"""The one step that both searches take."""

from lianliankan import Board
from lianliankan.core.cells import Cell
from lianliankan.dealer.chance import Chance


def repainted(board: Board, kinds: dict[Cell, str]) -> Board:
    grid = [list(row) for row in board.grid]
    for (row, col), kind in kinds.items():
        grid[row][col] = kind
    return Board(grid, board.rules)


def swapped(board: Board, chance: Chance) -> Board:
    """The board with two tiles of different kinds exchanged."""
    tiles = board.tiles()
    a = chance.pick(list(tiles))
    b = chance.pick([cell for cell, kind in tiles.items() if kind != tiles[a]])
    return repainted(board, {a: tiles[b], b: tiles[a]})
