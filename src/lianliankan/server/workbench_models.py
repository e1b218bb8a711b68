"""What the stateless routes take and give. docs/solve-page.md explains each field."""

from __future__ import annotations

import contextlib
from typing import Annotated, Literal

from pydantic import Field

from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Cell, Content, cell_name
from lianliankan.core.rules import SHIFTS, Rules
from lianliankan.errors import BoardFormatError
from lianliankan.game.game import MAX_CELLS, Verdict, check_playable
from lianliankan.game.refusals import EmptyBoardError
from lianliankan.server.responses import Reason, Response, Step, Tile
from lianliankan.server.schemas import Request

MAX_SECONDS = 60

# A strict model takes no list for a tuple.
_Cell = Annotated[list[Annotated[int, Field(ge=0, lt=MAX_CELLS)]], Field(min_length=2, max_length=2)]
_Row = Annotated[list[Annotated[str, Field(min_length=1)] | None], Field(min_length=1, max_length=MAX_CELLS)]


class DraftRules(Request):
    shift: str = Field(default="none", max_length=64, json_schema_extra={"enum": [*SHIFTS]})
    ring: bool = True
    turns: int = Field(default=2, ge=0, le=2)


class Draft(Request):
    """A whole board. In `grid` a tile is its kind, and any other cell is null."""

    grid: list[_Row] = Field(min_length=1, max_length=MAX_CELLS)
    walls: list[_Cell] = Field([], max_length=MAX_CELLS)
    rules: DraftRules = DraftRules()

    @classmethod
    def of(cls, board: Board) -> Draft:
        _check_size(board)
        grid = [[content if isinstance(content, str) else None for content in row] for row in board.grid]
        walls = [[r, c] for r, row in enumerate(board.grid) for c, content in enumerate(row) if content is WALL]
        rules = DraftRules(shift=board.rules.shift, ring=board.rules.ring, turns=board.rules.turns)
        return cls(grid=grid, walls=walls, rules=rules)

    def board(self) -> Board:
        tiles = Board(self.grid)
        _check_size(tiles)
        grid: list[list[Content]] = [list(row) for row in tiles.grid]
        for row, col in self.walls:
            if tiles[row, col] is not None:
                raise BoardFormatError(f"{cell_name((row, col))} cannot hold both a tile and a wall")
            grid[row][col] = WALL
        return Board(grid, Rules(self.rules.shift, self.rules.ring, self.rules.turns))


def _check_size(board: Board) -> None:
    """The game's limits hold here too, but a draft may be empty."""
    with contextlib.suppress(EmptyBoardError):
        check_playable(board)


class BoardRequest(Request):
    board: Draft


class SolveRequest(BoardRequest):
    seconds: float = Field(10, gt=0, le=MAX_SECONDS)


class ExplainRequest(BoardRequest):
    a: _Cell
    b: _Cell


class BoardFile(Response):
    text: str


class ReadText(Response):
    board: Draft
    notes: tuple[str, ...]


class Seen(Response):
    board: Draft
    doubtful: tuple[Cell, ...]
    homography: list[list[float]] = Field(description="Takes (column, row, 1), in cell corners, to `preview` pixels.")


class ReadPicture(Response):
    preview: str = Field(description="The upright picture, as a data URL.")
    width: int
    height: int
    reading: Seen | None
    problem: str | None = Field(description="Why there is no reading.")


class Solved(Response):
    verdict: Verdict
    tiles: list[Tile]
    steps: list[Step]
    reason: Reason | None


class Try(Response):
    path: tuple[Cell, ...]
    blocker: Cell | None
    reached: tuple[Cell, ...] = Field(description="The path as far as its blocker.")
    direction: str | None


class Walk(Response):
    direction: str
    cells: tuple[Cell, ...]
    blocker: Cell | None


class ExplainedStep(Response):
    status: Literal["found", "failed", "not_needed", "not_allowed"]
    attempts: list[Try]
    walks: list[Walk]


class Explained(Response):
    outcome: str
    steps: list[ExplainedStep] = Field(description="All three, or none unless the cells are two tiles of one kind.")
    path: tuple[Cell, ...] | None
    shortened: bool = Field(description="Whether `path` differs from the first clear attempt.")
    uses_ring: bool
    detour: tuple[Cell, ...] | None = Field(description="A route with too many turns.")
