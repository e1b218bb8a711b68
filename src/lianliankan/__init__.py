"""Lianliankan: boards, links, a solver and a dealer, on the standard library alone."""

from lianliankan.core.board import Board, Link, Move
from lianliankan.core.cells import WALL, cell_name, parse_cell
from lianliankan.core.explanation import Explanation, explain
from lianliankan.core.rules import SHIFTS, Rules
from lianliankan.errors import (
    BoardFormatError,
    DealError,
    IllegalMoveError,
    LianliankanError,
    OffBoardError,
    PictureError,
    RulesError,
    ShareCodeError,
)

__version__ = "0.1.0"
