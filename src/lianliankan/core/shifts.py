"""The shifts, as the tracks along which tiles slide."""

from collections.abc import Iterator
from typing import NamedTuple

from lianliankan.core.cells import Cell


class _Pass(NamedTuple):
    """One slide of the whole board. Directions are -1 (up or left) and 1 (down or right)."""

    vertical: bool
    first_half: int
    second_half: int
    # A shear halves the set of lines, where the others halve each line.
    shear: bool = False


_SPLIT_VERTICAL, _SPLIT_HORIZONTAL = _Pass(True, -1, 1), _Pass(False, -1, 1)
_GATHER_VERTICAL, _GATHER_HORIZONTAL = _Pass(True, 1, -1), _Pass(False, 1, -1)

_PASSES: dict[str, tuple[_Pass, ...]] = {
    "none": (),
    "down": (_Pass(True, 1, 1),),
    "up": (_Pass(True, -1, -1),),
    "left": (_Pass(False, -1, -1),),
    "right": (_Pass(False, 1, 1),),
    "split-vertical": (_SPLIT_VERTICAL,),
    "split-horizontal": (_SPLIT_HORIZONTAL,),
    "gather-vertical": (_GATHER_VERTICAL,),
    "gather-horizontal": (_GATHER_HORIZONTAL,),
    "shear-vertical": (_Pass(True, 1, -1, shear=True),),
    "shear-horizontal": (_Pass(False, -1, 1, shear=True),),
    "outward": (_SPLIT_HORIZONTAL, _SPLIT_VERTICAL),
    "inward": (_GATHER_HORIZONTAL, _GATHER_VERTICAL),
}

# A share code holds a position in this list, so it may only grow at its end.
SHIFTS = tuple(_PASSES)


class Track(NamedTuple):
    """A straight run of cells whose tiles pack towards `end`. The others lie `away` from it, step by step."""

    end: Cell
    away: Cell
    length: int


def shift_passes(shift: str, rows: int, cols: int) -> list[list[Track]]:
    """The tracks of each slide that follows a move, in order, on a board with no walls."""
    return [list(_tracks(shift_pass, rows, cols)) for shift_pass in _PASSES[shift]]


def _tracks(shift_pass: _Pass, rows: int, cols: int) -> Iterator[Track]:
    lines, length = (cols, rows) if shift_pass.vertical else (rows, cols)
    for line in range(lines):
        if shift_pass.shear or shift_pass.first_half == shift_pass.second_half:
            parts = [(0, length, shift_pass.first_half if line < lines // 2 else shift_pass.second_half)]
        else:
            parts = [(0, length // 2, shift_pass.first_half), (length // 2, length, shift_pass.second_half)]
        for start, stop, direction in parts:
            end = start if direction < 0 else stop - 1
            if shift_pass.vertical:
                yield Track((end, line), (-direction, 0), stop - start)
            else:
                yield Track((line, end), (0, -direction), stop - start)
