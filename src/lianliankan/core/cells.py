"""Cells, what they hold, and the spreadsheet names that people call them by."""

import enum
import re
from collections.abc import Sequence
from numbers import Real
from typing import Any, Final

from lianliankan.errors import OffBoardError, require_type


class Wall(enum.Enum):
    """The type of `WALL`."""

    WALL = "#"

    def __repr__(self) -> str:
        return "WALL"


WALL: Final = Wall.WALL

Cell = tuple[int, int]
Pair = tuple[Cell, Cell]
Content = str | Wall | None
Grid = tuple[tuple[Content, ...], ...]

# `int` is a `Real`, but far quicker to test for.
NUMBER: Any = (int, Real)
_MOST_LISTED = 24
_CELL_NAME = re.compile(r"([A-Za-z]{1,6})0*([1-9][0-9]{0,8})")


def is_cell(value: Any) -> bool:
    try:
        row, col = value
    except (TypeError, ValueError):
        return False
    return isinstance(row, NUMBER) and isinstance(col, NUMBER)


def require_cell(value: object, name: str = "cell") -> None:
    require_type(is_cell(value), name, "(row, column)", value)


def column_name(column: int) -> str:
    """0 is A, 25 is Z and 26 is AA."""
    name = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        name = chr(ord("A") + letter) + name
        column -= 1
    return name


def cell_name(cell: Cell) -> str:
    """(0, 0) is A1."""
    require_cell(cell)
    return f"{column_name(cell[1])}{cell[0] + 1}"


def cell_list(cells: Sequence[Cell]) -> str:
    """Such as `A1, B2`, cut short if long. It holds no word, so it suits a sentence in any language."""
    more = len(cells) - _MOST_LISTED
    return ", ".join(map(cell_name, cells[:_MOST_LISTED])) + (f", ... (+{more})" if more > 0 else "")


def parse_cell(name: str) -> Cell:
    """The cell that a name such as `C4` or `c4` stands for."""
    require_type(isinstance(name, str), "name", "a string such as 'A1'", name)
    match = _CELL_NAME.fullmatch(name.strip())
    if not match:
        raise OffBoardError(f"{name!r} is not a cell: give a column letter and a row number, such as A1")
    column = 0
    for letter in match[1].upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1
