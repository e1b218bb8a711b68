"""Reads, solves, explains and writes boards. Each request carries its whole board."""

from collections.abc import Callable
from typing import Any

from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Content, cell_name
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError, LianliankanError, PictureError
from lianliankan.files.questions import AmbiguousBoardError, Reading
from lianliankan.files.text import text_of
from lianliankan.game.analysis import walk_through
from lianliankan.game.errors import BoardTooLargeError
from lianliankan.game.groups import likely_groups
from lianliankan.game.limits import check_showable
from lianliankan.game.tracking import TrackedBoard
from lianliankan.service.operations import operation
from lianliankan.service.play import views
from lianliankan.service.runtime import Runner
from lianliankan.service.small_views import message_view, rules_view
from lianliankan.service.wire import workbench as wire
from lianliankan.service.workbench.explanations import explained
from lianliankan.solver import solve

# Left, top, right and bottom, as shares of the picture's width and height.
Region = tuple[float, float, float, float]
# A job that takes a picture, a region, rows and columns. It needs OpenCV, so it is handed in where that can run.
PictureReader = Callable[[bytes, Region | None, int | None, int | None], wire.ReadPicture]

# An explanation is quick enough to need no job only on a small board.
_MOST_EXPLAINED_LINES = 30


class Workbench:
    def __init__(self, runner: Runner, picture_reader: PictureReader | None = None) -> None:
        self._runner, self._picture_reader = runner, picture_reader

    @operation
    async def read_text(
        self,
        body: bytes,
        empty: wire.Word = None,
        wall: wire.Word = None,
        encoding: wire.Word = None,
        reading: wire.Word = None,
        level: wire.Level = None,
    ) -> wire.ReadText:
        """Read a board file in any form, or a share code."""
        options = {"empty": empty, "wall": wall, "encoding": encoding, "reading": reading, "level": level}
        return await self._runner.run("workbench", _read_text, body, options)

    @operation
    async def list_readings(
        self,
        body: bytes,
        empty: wire.Word = None,
        wall: wire.Word = None,
        encoding: wire.Word = None,
        level: wire.Level = None,
    ) -> wire.Readings:
        """The boards to choose from, where `read_text` says `file.which` or `file.pack`."""
        options = {"empty": empty, "wall": wall, "encoding": encoding, "level": level}
        return await self._runner.run("workbench", _readings, body, options)

    @operation
    async def decode_text(self, body: bytes, encoding: wire.Word = None) -> wire.BoardFile:
        """A file's text as `read_text` sees it, for a person to mend."""
        return await self._runner.run("workbench", _decoded, body, encoding)

    @operation
    async def read_picture(
        self,
        body: bytes,
        left: wire.Share = 0,
        top: wire.Share = 0,
        right: wire.Share = 1,
        bottom: wire.Share = 1,
        rows: wire.Count = None,
        cols: wire.Count = None,
    ) -> wire.ReadPicture:
        """Read the board in a screenshot. The edges of the region to search are shares of the picture."""
        if self._picture_reader is None:
            raise PictureError("This service was given no reader of pictures.")
        if left >= right or top >= bottom:
            raise LianliankanError("The region is empty: left must be less than right, and top than bottom.")
        edges = left, top, right, bottom
        region = None if edges == (0, 0, 1, 1) else edges
        return await self._runner.run("picture", self._picture_reader, body, region, rows, cols)

    @operation
    async def solve_board(self, body: wire.SolveRequest) -> wire.Solved:
        """A solution with each path and slide, or why there is none."""
        return await self._runner.run("workbench", _solved, _board(body.board), body.seconds)

    @operation
    async def explain_pair(self, body: wire.ExplainRequest) -> wire.Explained:
        """What each of the three steps tries for two cells."""
        board = _board(body.board)
        if max(board.rows, board.cols) > _MOST_EXPLAINED_LINES:
            raise BoardTooLargeError(f"An explained board has at most {_MOST_EXPLAINED_LINES} rows and columns.")
        return explained(board, body.a, body.b)

    @operation
    async def write_file(self, body: wire.BoardRequest) -> wire.BoardFile:
        """The board in the clean form."""
        return {"text": str(_board(body.board))}


def draft_view(board: Board) -> wire.Draft:
    check_showable(board)
    grid = [[content if isinstance(content, str) else None for content in row] for row in board.grid]
    walls, rules = views.walls(board), rules_view(board.rules)
    return {"grid": grid, "walls": walls, "rules": rules, "faces": sorted(board.faces.items()), "words": board.words}


def _board(given: wire.GivenBoard) -> Board:
    tiles = Board(given.grid, faces=dict(given.faces))
    check_showable(tiles)
    grid: list[list[Content]] = [list(row) for row in tiles.grid]
    for row, col in given.walls:
        if tiles[row, col] is not None:
            raise BoardFormatError(f"{cell_name((row, col))} cannot hold both a tile and a wall")
        grid[row][col] = WALL
    return Board(grid, Rules(**vars(given.rules)), faces=tiles.faces, words=given.words)


def _read_text(data: bytes, options: dict[str, Any]) -> wire.ReadText:
    board = Board.parse(data, **options)
    return {"board": draft_view(board), "notes": [*map(message_view, board.notes)]}


def _readings(data: bytes, options: dict[str, Any]) -> wire.Readings:
    try:
        Board.parse(data, **options)
    except AmbiguousBoardError as question:
        return {"readings": [*map(_reading_view, question.readings)]}
    return {"readings": []}


def _reading_view(reading: Reading) -> wire.Reading:
    said, options = [*map(message_view, reading.said)], {name: str(value) for name, value in reading.options.items()}
    return {"board": draft_view(reading.board), "said": said, "options": options}


def _decoded(data: bytes, encoding: str | None) -> wire.BoardFile:
    return {"text": text_of(data, encoding, notes=[])}


def _solved(board: Board, seconds: float) -> wire.Solved:
    result, start = solve(board, seconds), TrackedBoard.numbered(board)
    reason = views.reason_view(result.reason) if result.reason else None
    line = views.move_list_view(start, walk_through(start, result.best_moves))
    return {**line, "verdict": result.verdict, "reason": reason, "groups": likely_groups(board)}
