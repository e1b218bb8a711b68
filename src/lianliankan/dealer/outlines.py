"""The cells that a deal fills: a rectangle, a shipped shape, or the user's own."""

from importlib.resources import files
from numbers import Integral
from typing import Any

from lianliankan.core.board import Board
from lianliankan.core.cells import cell_name
from lianliankan.core.layout import Layout
from lianliankan.core.rules import Rules
from lianliankan.errors import DealError
from lianliankan.messages import Message

MAX_DEALT_SIDE = 50


def _shapes() -> Any:
    """Not a path, since in a browser the package is an archive."""
    return files("lianliankan.dealer") / "shapes"


def shape_names() -> tuple[str, ...]:
    """The names of the shapes that come with the package."""
    return tuple(sorted(file.name.removesuffix(".txt") for file in _shapes().iterdir() if file.name.endswith(".txt")))


def load_shape(name: str) -> Board:
    """A shipped shape, as a board whose tiles mark the cells to fill."""
    if name not in shape_names():
        raise DealError(f"there is no shape {name!r}; the shapes are {', '.join(shape_names())}")
    return Board.parse((_shapes() / f"{name}.txt").read_text(encoding="utf-8"))


def outline(rows: int, cols: int, shape: str | Board | None, rules: Rules) -> Board:
    """A board of the right form, with its tiles all of one kind."""
    if shape is None:
        _check_size(rows, cols)
        return Board([["X"] * cols] * rows, rules)
    if not isinstance(shape, Board):
        shape = load_shape(shape)
    _check_size(shape.rows, shape.cols)
    return Board([["X" if isinstance(content, str) else content for content in row] for row in shape.grid], rules)


def check_pairable(layout: Layout) -> None:
    """Refuse an outline whose tiles cannot be paired off."""
    tiles = sum(content > 0 for content in layout.start)
    if not tiles:
        raise DealError("the shape has no cell to fill")
    if tiles % 2:
        raise DealError(Message("deal.odd", "a deal needs an even number of cells, and this has {count}", count=tiles))
    if odd_regions := [(len(region), min(region)) for region in layout.regions() if len(region) % 2]:
        count, first = min(odd_regions)
        company = "on its own" if count == 1 else f"with an odd number of cells ({count})"
        raise DealError(f"{cell_name(layout.cell(first))} is walled in {company}, so not every tile can have a partner")


def _check_size(rows: Any, cols: Any) -> None:
    if not all(isinstance(side, Integral) and 1 <= int(side) <= MAX_DEALT_SIDE for side in (rows, cols)):
        raise DealError(f"a deal has from 1 to {MAX_DEALT_SIDE} rows and columns, not {rows!r} × {cols!r}")
