"""`solve`: checks the request, picks the method, and puts the answer in the board's terms."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from lianliankan.core.board import Board, layout_of, require_board
from lianliankan.core.cells import WALL, Content
from lianliankan.core.layout import IndexPair, Layout
from lianliankan.core.obstacles import ObstacleMap
from lianliankan.core.position import Position
from lianliankan.errors import LianliankanError, require_type
from lianliankan.solver.budget import Budget, OutOfBudgetError, Progress
from lianliankan.solver.fixed_tiles import fixed_tiles, unremovable_tiles
from lianliankan.solver.greedy import play_greedily
from lianliankan.solver.locks import find_lock, locked_tiles
from lianliankan.solver.matching import Matching
from lianliankan.solver.orders import search_orders
from lianliankan.solver.pairings import search_pairings
from lianliankan.solver.result import Cause, Reason, Result

# Past this many tiles, and this many a kind, most of a board is cleared greedily before the search.
CROWDED_TILES = 600
CROWDED_KIND = 24

# Once a board is proved lost, its longest line gets this much more. A small one gets enough to be searched out.
LINE_SECONDS, LINE_STEPS, SHIFTED_LINE_STEPS, SMALL_BOARD_STEPS = 3, 3_000, 20_000, 60_000_000
# On a larger board, looking for tiles that can never slide would take the search's time.
MOST_TILES_FOR_FIXED = 2_500


def solve(board: Board, seconds: float = 10.0, *, progress: Callable[[Progress], None] | None = None) -> Result:
    """Find a way to clear the board, or prove that there is none, within `seconds`. With no win, find a long line.

    `progress` is called about ten times a second. An exception from it ends the search, and is passed on.
    """
    require_board(board)
    require_type(progress is None or callable(progress), "progress", "a function", progress)
    if not isinstance(seconds, int | float) or not seconds >= 0:
        raise LianliankanError(f"seconds must be a number from 0 up, not {seconds!r}")
    return _Solver(board, Budget(seconds=seconds, report=progress)).run(lengthen=True)


def decide(board: Board, seconds: float) -> Result:
    """As `solve`, but it stops at the verdict."""
    return _Solver(board, Budget(seconds=seconds)).run(lengthen=False)


def search(start: Position, budget: Budget) -> list[IndexPair] | None:
    """A solution of a position with even counts, or `None` if it has none. Raises `OutOfBudgetError` if undecided."""
    if start.layout.shift_passes:
        return search_orders(start, budget, len(start.tiles()) // 2)
    return search_pairings(start, budget)


def _fixed(start: Position, budget: Budget) -> list[int]:
    return fixed_tiles(start, budget) if budget.tiles <= MOST_TILES_FOR_FIXED or not start.pairs else []


def _longest_line(start: Position, budget: Budget) -> None:
    """Leaves the line in `budget`, and stops early at one that takes all that could ever go from a lost board."""
    if start.layout.shift_passes:
        staying = set(_fixed(start, budget))
    else:
        lock = find_lock(start, Matching(start), budget)
        staying = set(lock.tiles if lock else ())
    pairs = sum(len(set(indexes) - staying) // 2 for indexes in start.places)
    most = min(pairs, (len(start.tiles()) - 1) // 2)
    if budget.is_longest(most):
        search_orders(start, budget, most)


class _Solver:
    """What is known about one board. It stands whenever the budget runs out."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget
        self.solution: list[IndexPair] | None = None
        self.reason: Reason | None = None
        self.saw_every_position = self.is_crowded = False

    @cached_property
    def layout(self) -> Layout:
        return layout_of(self.board, self.budget.check)

    @cached_property
    def start(self) -> Position:
        return Position(self.layout, self.layout.start[:], self.budget.check)

    def run(self, *, lengthen: bool) -> Result:
        with suppress(OutOfBudgetError):
            self._decide()
            if lengthen and self.reason and not self.saw_every_position:
                self._lengthen()
        line = self.solution or self.budget.longest
        moves = tuple(self.layout.pairs(line)) if line else ()
        if self.solution is not None:
            return Result("solvable", moves)
        return Result("unsolvable" if self.reason else "unknown", (), self.reason, moves)

    def _decide(self) -> None:
        if self.board.is_cleared:
            self.solution = []
            return
        contents: Counter[Content] = Counter()
        for row in self.board.grid:
            self.budget.step(0)
            contents.update(row)
        counts = {kind: count for kind, count in contents.items() if isinstance(kind, str)}
        self.budget.tiles = sum(counts.values())
        self.is_crowded = self.budget.tiles > max(CROWDED_TILES, CROWDED_KIND * len(counts))
        self.reason = self._odd_kinds(counts) or (self._odd_in_a_region() if WALL in contents else None)
        if self.reason:
            return
        if self.layout.shift_passes:
            self._decide_with_a_shift()
        else:
            self._decide_with_no_shift()

    def _lengthen(self) -> None:
        """Search a lost board for its longest line."""
        budget, shifts = self.budget, bool(self.layout.shift_passes)
        if self.is_crowded and not shifts:
            budget.allow(steps=budget.tiles + LINE_STEPS, seconds=LINE_SECONDS)
            self._greedily_then(_longest_line)
        else:
            steps = max(SHIFTED_LINE_STEPS if shifts else LINE_STEPS, SMALL_BOARD_STEPS // budget.tiles**2)
            budget.allow(steps=steps, seconds=LINE_SECONDS)
            _longest_line(self.start, budget)

    def _decide_with_a_shift(self) -> None:
        if fixed := _fixed(self.start, self.budget):
            self.reason = self._reason_at("locked", fixed)
            return
        self.solution = search(self.start, self.budget)
        if self.solution is None:
            self.saw_every_position = True
            self.reason = self._reason_at("exhausted", unremovable_tiles(self.start, self.budget))

    def _decide_with_no_shift(self) -> None:
        self.solution = (self._greedily_then(search) if self.is_crowded else None) or search(self.start, self.budget)
        if self.solution is None:
            locked = locked_tiles(self.start, self.budget)
            self.reason = self._reason_at("locked" if locked else "exhausted", locked)

    def _greedily_then(self, finish: Callable[[Position, Budget], list[IndexPair] | None]) -> list[IndexPair] | None:
        """A solution, or `None`, which proves nothing: the greedy start may be to blame."""
        obstacles, opening = ObstacleMap(self.layout, self.layout.start[:], self.budget.check), list[IndexPair]()
        with self.budget.along(opening):
            play_greedily(obstacles, opening, (self.budget.tiles - CROWDED_TILES) // 2, self.budget)
            rest = finish(Position(self.layout, obstacles.contents, self.budget.check), self.budget)
        return None if rest is None else opening + rest

    def _odd_kinds(self, counts: dict[str, int]) -> Reason | None:
        odd = {kind: None for kind, count in counts.items() if count % 2}
        cells = ((r, c) for r, row in enumerate(self.board.grid) for c, kind in enumerate(row) if kind in odd)
        return Reason("odd", tuple(odd), tuple(cells)) if odd else None

    def _odd_in_a_region(self) -> Reason | None:
        """Walls make each region a board of its own, where every kind must be even too."""
        kind_at = self.layout.start
        for region in self.layout.regions(self.budget.check):
            counts = Counter(map(kind_at.__getitem__, region))
            if any(count % 2 for count in counts.values()):
                alone = [index for index in region if counts[kind_at[index]] == 1][:1]
                return self._reason_at("locked" if alone else "exhausted", alone)
        return None

    def _reason_at(self, cause: Cause, indexes: list[int]) -> Reason:
        cells = tuple(map(self.layout.cell, indexes))
        return Reason(cause, tuple(dict.fromkeys(str(self.board[cell]) for cell in cells)), cells)
