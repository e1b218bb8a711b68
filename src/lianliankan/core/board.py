"""The immutable board, and the links and moves that it answers with."""

from __future__ import annotations

import operator
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, pairwise
from types import MappingProxyType
from typing import Any

from lianliankan.core import grids
from lianliankan.core.cells import WALL, Cell, Content, Grid, Pair, cell_name
from lianliankan.core.layout import BLOCK, EMPTY, Layout, LimitCheck
from lianliankan.core.obstacles import ObstacleMap
from lianliankan.core.position import Position
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError, IllegalMoveError, OffBoardError, require_type
from lianliankan.messages import Message

MAX_SIDE = 1000
DEFAULT_RULES = Rules()
_FOR_NUMBERS = "For rows of numbers, with 0 for empty, use Board.from_grid; to_grid gives them back"


@dataclass(frozen=True)
class Link:
    """A path between two tiles: the first cell, the corners, and the second cell."""

    path: tuple[Cell, ...]

    @property
    def turns(self) -> int:
        return len(self.path) - 2

    @property
    def length(self) -> int:
        """The number of steps from the first cell to the second."""
        return sum(abs(a[0] - b[0]) + abs(a[1] - b[1]) for a, b in pairwise(self.path))


@dataclass(frozen=True)
class Move:
    """All that a view needs to show a move: the new board, the path, and each tile that slid as (from, to)."""

    board: Board
    link: Link
    slides: tuple[Pair, ...]


class Board:
    """A grid of tiles (their kinds, as strings), empty cells (`None`) and walls (`WALL`), with its rules.

    A tile in `faces` shows that face, and still matches its kind. `words` says that faces are text.
    """

    # A board is born with its grid, or from a move with its position; it derives the other when asked.
    __slots__ = ("_cols", "_faces", "_grid", "_names", "_notes", "_obstacles", "_rows", "_rules", "_words")

    def __init__(
        self,
        grid: Iterable[Iterable[Content]],
        rules: Rules = DEFAULT_RULES,
        *,
        faces: Mapping[Cell, str] | None = None,
        words: bool = False,
        notes: Iterable[str] = (),
    ) -> None:
        rows = grids.rows_of(grid)
        require_rules(rules)
        require_type(isinstance(notes, Iterable), "notes", "strings", notes)
        _check_shape(rows)
        self._grid: Grid | None = rows
        self._names = _names_by_number(rows)
        self._rows, self._cols, self._rules, self._notes = len(rows), len(rows[0]), rules, tuple(notes)
        self._obstacles: ObstacleMap | None = None
        require_type(isinstance(words, bool), "words", "True or False", words)
        self._faces, self._words = {} if faces is None else self._checked_faces(faces), words
        if rows[0][0] == "0" and min(self._rows, self._cols) > 2 and {*grids.border_of(rows).values()} == {"0"}:
            warnings.warn(f'"0" is a tile here, all round the border. {_FOR_NUMBERS}.', stacklevel=2)

    @staticmethod
    def from_grid(
        grid: Iterable[Iterable[object]],
        empty: object = 0,
        wall: object = None,
        padded: bool = False,
        rules: Rules = DEFAULT_RULES,
    ) -> Board:
        """The board in rows of numbers or names: lists, tuples or a NumPy array. `None` is always empty.

        `padded` says that the grid's border is the ring, so that `grid[1][1]` is the board's cell (0, 0).
        """
        rows = grids.contents_of(grid, empty, wall)
        _check_shape(rows, margin=2 if padded else 0)
        return Board(grids.without_ring(rows) if padded else rows, rules)

    def to_grid(self, empty: object = 0, wall: object = WALL, padded: bool = False) -> list[list[Any]]:
        """The reverse of `from_grid`, as new lists. Kinds that are whole numbers come back as numbers."""
        grid = grids.with_ring(self.grid) if padded else self.grid
        return grids.values_of(grid, empty, WALL if wall is None else wall)

    @staticmethod
    def parse(
        text: str | bytes,
        *,
        empty: str | None = None,
        wall: str | None = None,
        encoding: str | None = None,
        reading: str | None = None,
        level: int | None = None,
    ) -> Board:
        """Read a board file in any form. What was assumed is in `notes`.

        `empty` and `wall` name the file's marks, and `encoding` that of its bytes, which is otherwise detected.
        `reading` and `level` answer an `AmbiguousBoardError`.
        """
        from lianliankan.files.reader import read_board

        return read_board(text, empty=empty, wall=wall, encoding=encoding, reading=reading, level=level)

    def __str__(self) -> str:
        from lianliankan.files.clean import write_board

        return write_board(self)

    def _repr_svg_(self) -> str:
        from lianliankan.drawing.svg import board_svg

        return board_svg(self)

    def __repr__(self) -> str:
        faces = f", faces={self._faces!r}" * bool(self._faces) + ", words=True" * self._words
        return f"Board({[list(row) for row in self.grid]!r}, {self._rules!r}{faces})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        mine = self._rules, self._words, self._faces, self.grid
        return mine == (other._rules, other._words, other._faces, other.grid)

    def __hash__(self) -> int:
        return hash((self.grid, self._rules))

    def __reduce__(self) -> tuple[object, ...]:
        rest = {"_notes": self._notes, "_faces": self._faces, "_words": self._words}
        return Board, (self.grid, self._rules), (None, rest)

    # Or Python would iterate by indexing with 0, 1, 2.
    __iter__ = None

    def __getitem__(self, cell: Cell) -> Content:
        row, col = self._checked(cell)
        if self._grid is None and (obstacles := self._obstacles):
            return self._names[obstacles.contents[obstacles.layout.index((row, col))]]
        return self.grid[row][col]

    @property
    def rows(self) -> int:
        return self._rows

    @property
    def cols(self) -> int:
        return self._cols

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def faces(self) -> Mapping[Cell, str]:
        """The faces of the tiles that have their own, by cell. A face slides with its tile."""
        return MappingProxyType(self._faces)

    @property
    def words(self) -> bool:
        return self._words

    @property
    def notes(self) -> tuple[str, ...]:
        """What was skipped or assumed in reading this board. Notes play no part in equality."""
        return self._notes

    @property
    def grid(self) -> Grid:
        if self._grid is None:
            obstacles = self._obstacle_map()
            self._grid = obstacles.layout.grid_of(obstacles.contents, self._names)
        return self._grid

    @property
    def is_cleared(self) -> bool:
        """Whether no tile is left, which wins the game."""
        return not any(isinstance(content, str) for row in self.grid for content in row)

    def tiles(self) -> dict[Cell, str]:
        """Every tile's cell and kind, in reading order."""
        return {(r, c): kind for r, row in enumerate(self.grid) for c, kind in enumerate(row) if isinstance(kind, str)}

    def with_rules(self, rules: Rules) -> Board:
        return Board(self.grid, rules, faces=self._faces, words=self._words, notes=self._notes)

    def with_faces(self, faces: Mapping[Cell, str], words: bool = False) -> Board:
        return Board(self.grid, self._rules, faces=faces, words=words, notes=self._notes)

    def link(self, a: Cell, b: Cell) -> Link | None:
        """The path from `a` to `b` with the fewest turns, then the fewest cells; `None` if they do not link."""
        obstacles = self._obstacle_map()
        layout = obstacles.layout
        first, second = layout.index(self._checked(a)), layout.index(self._checked(b))
        route = obstacles.route(min(first, second), max(first, second)) if _match(obstacles, first, second) else None
        if route is None:
            return None
        return Link(tuple(map(layout.cell, route if first < second else reversed(route))))

    def moves(self) -> list[Pair]:
        """Every linked pair once, in reading order."""
        position = self._position()
        return position.layout.pairs(sorted(position.pairs))

    def play(self, a: Cell, b: Cell) -> Board:
        """The board after removing two linked tiles, and shifting."""
        return self._after(a, b)[0]

    def move(self, a: Cell, b: Cell) -> Move:
        """As `play`, with the path and the slides too."""
        board, came_from = self._after(a, b)
        link, layout = self.link(a, b), self._obstacle_map().layout
        assert link is not None
        return Move(board, link, tuple(layout.pairs(sorted((old, new) for new, old in came_from.items()))))

    def _after(self, a: Cell, b: Cell) -> tuple[Board, dict[int, int]]:
        position = self._position()
        indexes = position.layout.index_pair((self._checked(a), self._checked(b)))
        if indexes not in position.pairs:
            why = "no legal path joins them" if _match(position, *indexes) else "they are not two tiles of one kind"
            raise IllegalMoveError(f"{cell_name(a)} and {cell_name(b)} do not link: {why}")
        position = position.copy()
        came_from = position.play(*indexes)
        board = object.__new__(Board)
        board._rows, board._cols, board._rules, board._names = self._rows, self._cols, self._rules, self._names
        board._grid, board._obstacles, board._notes = None, position, ()
        board._faces, board._words = self._faces, self._words
        if self._faces:
            went_to = dict(position.layout.pairs((old, new) for new, old in came_from.items()))
            gone = position.layout.pairs([indexes])[0]
            board._faces = {went_to.get(cell, cell): face for cell, face in self._faces.items() if cell not in gone}
        return board, came_from

    def _checked_faces(self, faces: Mapping[Cell, str]) -> dict[Cell, str]:
        require_type(isinstance(faces, Mapping), "faces", "a dict from cells to strings", faces)
        own = {}
        for given, face in faces.items():
            row, col = cell = self._checked(given)
            if not isinstance(self.grid[row][col], str):
                raise BoardFormatError(f"{cell_name(cell)} holds no tile, so it can have no face")
            if not isinstance(face, str) or not face:
                raise BoardFormatError(f"a face is a string that is not empty, not {face!r}")
            own[cell] = face
        return own

    def _checked(self, cell: Cell) -> Cell:
        try:
            row, col = cell
            row, col = operator.index(row), operator.index(col)
        except (TypeError, ValueError):
            raise OffBoardError(f"a cell is (row, column), counted from 0, not {cell!r}") from None
        if 0 <= row < self._rows and 0 <= col < self._cols:
            return row, col
        name = cell_name((row, col)) if min(row, col) >= 0 else (row, col)
        last = cell_name((self._rows - 1, self._cols - 1))
        raise OffBoardError(f"{name} is off the board, which runs from A1 to {last}")

    def _obstacle_map(self) -> ObstacleMap:
        if self._obstacles is None:
            layout = self._layout()
            self._obstacles = ObstacleMap(layout, layout.start)
        return self._obstacles

    def _position(self) -> Position:
        # Held in a local, since another thread may be deriving the same.
        obstacles = self._obstacles
        if not isinstance(obstacles, Position):
            layout = obstacles.layout if obstacles else self._layout()
            self._obstacles = obstacles = Position(layout, layout.start)
        return obstacles

    def _layout(self, check_limit: LimitCheck | None = None) -> Layout:
        numbers = {name: number for number, name in enumerate(self._names)} | {WALL: BLOCK, None: EMPTY}
        rows = []
        for row in self.grid:
            if check_limit:
                check_limit(0)
            rows.append([numbers[content] for content in row])
        return Layout(rows, self._rules)


def require_board(value: object) -> None:
    wanted = "a Board (Board.parse reads text, and Board.from_grid rows of numbers)"
    require_type(isinstance(value, Board), "board", wanted, value)


def require_rules(value: object) -> None:
    require_type(isinstance(value, Rules), "rules", "a Rules", value)


def obstacles_of(board: Board) -> ObstacleMap:
    """The board's own obstacle map, which the caller must not change. Within the engine only."""
    return board._obstacle_map()


def position_of(board: Board) -> Position:
    """A position of the caller's own to play on. Within the engine only."""
    return board._position().copy()


def layout_of(board: Board, check_limit: LimitCheck | None = None) -> Layout:
    """A fresh layout, whose `start` is this board. Within the engine only."""
    return board._layout(check_limit)


def _match(obstacles: ObstacleMap, a: int, b: int) -> bool:
    return a != b and obstacles.contents[a] == obstacles.contents[b] > 0


def _check_shape(rows: Grid, margin: int = 0) -> None:
    if not rows or not rows[0]:
        raise BoardFormatError(Message("board.no_cells", "a board needs at least one row and one column"))
    height, width = len(rows), len(rows[0])
    if max(height, width) > MAX_SIDE + margin:
        text = "the board is {rows:,} × {cols:,}; the limit is {limit:,} rows and {limit:,} columns"
        raise BoardFormatError(Message("board.past_limit", text, rows=height, cols=width, limit=MAX_SIDE))
    for number, cells in enumerate(map(len, rows), 1):
        if cells != width:
            text = "row {row} has {cells} cells, but the first has {width}"
            raise BoardFormatError(Message("board.ragged", text, row=number, cells=cells, width=width))


def _names_by_number(rows: Grid) -> tuple[Content, ...]:
    """Kinds are numbered from 1 in reading order, which leaves `EMPTY` (0) and `BLOCK` (-1) as the two ends."""
    try:
        kinds = [name for name in dict.fromkeys(chain.from_iterable(rows)) if name is not None and name is not WALL]
    except TypeError as error:
        raise BoardFormatError(f"a cell is a kind (a string), None or WALL: {error}") from None
    for kind in kinds:
        if not isinstance(kind, str) or not kind:
            raise BoardFormatError(
                f"a cell is a kind (a string that is not empty), None or WALL, not {kind!r}. {_FOR_NUMBERS}"
            )
    return (None, *kinds, WALL)
