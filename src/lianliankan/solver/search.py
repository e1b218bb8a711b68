"""`solve`: checks the request, picks the method, and puts the answer in the board's terms."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from lianliankan.core.board import Board, layout_of, require_board
from lianliankan.core.cells import WALL, Content
from lianliankan.core.layout import Layout, Spots
from lianliankan.core.position import Position
from lianliankan.core.sight import Sight
from lianliankan.errors import LianliankanError, require_type
from lianliankan.solver.anchors import anchored_tiles, stranded_tiles
from lianliankan.solver.effort import Effort, Progress, SpentError
from lianliankan.solver.locks import find_lock, locked_tiles
from lianliankan.solver.matching import Matching
from lianliankan.solver.orders import search_orders
from lianliankan.solver.pairings import search_pairings
from lianliankan.solver.result import Cause, Reason, Result
from lianliankan.solver.thinning import thin_out

# Past this many tiles, and this many a kind, most of a board is cleared greedily before the search.
CROWDED_TILES = 600
CROWDED_KIND = 24

# Once a board is proved lost, its longest line gets this much more. A small one gets enough to be searched out.
LINE_SECONDS, LINE_STEPS, SHIFTED_LINE_STEPS, SMALL_BOARD_STEPS = 3, 3_000, 20_000, 60_000_000
# On a larger board, looking for tiles that can never slide would take the search's time.
MOST_TILES_FOR_ANCHORS = 2_500


def solve(board: Board, seconds: float = 10.0, *, progress: Callable[[Progress], None] | None = None) -> Result:
    """Find a way to clear the board, or prove that there is none, within `seconds`. With no win, find a long line.

    `progress` is called about ten times a second. An exception from it ends the search, and is passed on.
    """
    require_board(board)
    require_type(progress is None or callable(progress), "progress", "a function", progress)
    if not isinstance(seconds, int | float) or not seconds >= 0:
        raise LianliankanError(f"seconds must be a number from 0 up, not {seconds!r}")
    inquiry = _Inquiry(board, Effort(seconds=seconds, report=progress))
    with suppress(SpentError):
        inquiry.decide()
        inquiry.lengthen()
    return inquiry.result()


def decide(board: Board, seconds: float) -> Result:
    """As `solve`, but it stops at the verdict."""
    inquiry = _Inquiry(board, Effort(seconds=seconds))
    with suppress(SpentError):
        inquiry.decide()
    return inquiry.result()


def search(start: Position, effort: Effort) -> list[Spots] | None:
    """A solution of a position with even counts, or `None` if it has none. Raises `SpentError` if undecided."""
    if start.layout.sweeps:
        return search_orders(start, effort, len(start.tiles()) // 2)
    return search_pairings(start, effort)


def _anchored(start: Position, effort: Effort) -> list[int]:
    return anchored_tiles(start, effort) if effort.tiles <= MOST_TILES_FOR_ANCHORS or not start.pairs else []


def _longest_line(start: Position, effort: Effort) -> None:
    """Leaves the line in `effort`, and stops early at one that takes all that could ever go from a lost board."""
    if start.layout.sweeps:
        staying = set(_anchored(start, effort))
    else:
        lock = find_lock(start, Matching(start), effort)
        staying = set(lock.tiles if lock else ())
    pairs = sum(len(set(spots) - staying) // 2 for spots in start.places)
    most = min(pairs, (len(start.tiles()) - 1) // 2)
    if effort.is_longest(most):
        search_orders(start, effort, most)


class _Inquiry:
    """What is known about one board. It stands whenever the effort runs out."""

    def __init__(self, board: Board, effort: Effort) -> None:
        self.board, self.effort = board, effort
        self.solution: list[Spots] | None = None
        self.reason: Reason | None = None
        self.saw_every_position = self.is_crowded = False

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.board, self.effort.watch)

    @cached_property
    def start(self) -> Position:
        return Position(self.layout, self.layout.start[:], self.effort.watch)

    def result(self) -> Result:
        line = self.solution or self.effort.longest
        moves = tuple(self.layout.pairs(line)) if line else ()
        if self.solution is not None:
            return Result("solvable", moves)
        return Result("unsolvable" if self.reason else "unknown", (), self.reason, moves)

    def decide(self) -> None:
        if self.board.is_cleared:
            self.solution = []
            return
        contents: Counter[Content] = Counter()
        for row in self.board.grid:
            self.effort.step(0)
            contents.update(row)
        counts = {kind: count for kind, count in contents.items() if isinstance(kind, str)}
        self.effort.tiles = sum(counts.values())
        self.is_crowded = self.effort.tiles > max(CROWDED_TILES, CROWDED_KIND * len(counts))
        self.reason = self._odd_kinds(counts) or (self._odd_in_a_room() if WALL in contents else None)
        if self.reason:
            return
        if self.layout.sweeps:
            self._decide_with_a_shift()
        else:
            self._decide_with_no_shift()

    def lengthen(self) -> None:
        """Search a lost board for its longest line."""
        if not self.reason or self.saw_every_position:
            return
        effort, shifts = self.effort, bool(self.layout.sweeps)
        if self.is_crowded and not shifts:
            effort.allow(steps=effort.tiles + LINE_STEPS, seconds=LINE_SECONDS)
            self._thin_then(_longest_line)
        else:
            steps = max(SHIFTED_LINE_STEPS if shifts else LINE_STEPS, SMALL_BOARD_STEPS // effort.tiles**2)
            effort.allow(steps=steps, seconds=LINE_SECONDS)
            _longest_line(self.start, effort)

    def _decide_with_a_shift(self) -> None:
        if anchored := _anchored(self.start, self.effort):
            self.reason = self._blame("locked", anchored)
            return
        self.solution = search(self.start, self.effort)
        if self.solution is None:
            self.saw_every_position = True
            self.reason = self._blame("exhausted", stranded_tiles(self.start, self.effort))

    def _decide_with_no_shift(self) -> None:
        self.solution = (self._thin_then(search) if self.is_crowded else None) or search(self.start, self.effort)
        if self.solution is None:
            locked = locked_tiles(self.start, self.effort)
            self.reason = self._blame("locked" if locked else "exhausted", locked)

    def _thin_then(self, finish: Callable[[Position, Effort], list[Spots] | None]) -> list[Spots] | None:
        """A solution, or `None`, which proves nothing: the greedy start may be to blame."""
        sight, opening = Sight(self.layout, self.layout.start[:], self.effort.watch), list[Spots]()
        with self.effort.along(opening):
            thin_out(sight, opening, (self.effort.tiles - CROWDED_TILES) // 2, self.effort)
            rest = finish(Position(self.layout, sight.contents, self.effort.watch), self.effort)
        return None if rest is None else opening + rest

    def _odd_kinds(self, counts: dict[str, int]) -> Reason | None:
        odd = {kind: None for kind, count in counts.items() if count % 2}
        cells = ((r, c) for r, row in enumerate(self.board.grid) for c, kind in enumerate(row) if kind in odd)
        return Reason("odd", tuple(odd), tuple(cells)) if odd else None

    def _odd_in_a_room(self) -> Reason | None:
        """Walls make each room a board of its own, where every kind must be even too."""
        kind_at = self.layout.start
        for room in self.layout.rooms(self.effort.watch):
            counts = Counter(map(kind_at.__getitem__, room))
            if any(count % 2 for count in counts.values()):
                alone = [spot for spot in room if counts[kind_at[spot]] == 1][:1]
                return self._blame("locked" if alone else "exhausted", alone)
        return None

    def _blame(self, cause: Cause, spots: list[int]) -> Reason:
        cells = tuple(map(self.layout.cell, spots))
        return Reason(cause, tuple(dict.fromkeys(str(self.board[cell]) for cell in cells)), cells)
