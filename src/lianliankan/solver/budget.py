"""The limit on a search: seconds for people, or steps where the result must not depend on the machine."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain

from lianliankan.core.layout import IndexPair

REPORT_EVERY = 0.1
# A position with more legal moves than this would not fit the solver's memory.
MAX_PAIRS = 500_000


@dataclass(frozen=True)
class Progress:
    """How a search stands: its age, the positions that it has made, and the fewest tiles that any of them had."""

    seconds: float
    positions: int
    fewest_tiles: int


class OutOfBudgetError(Exception):
    """The search may not go on."""


class Budget:
    """Counts a search's steps, keeps its longest line of moves, and raises `OutOfBudgetError` at the limit."""

    def __init__(
        self, *, seconds: float = math.inf, steps: float = math.inf, report: Callable[[Progress], None] | None = None
    ) -> None:
        self.started = time.monotonic()
        self.deadline, self.limit = self.started + seconds, steps
        self.steps = 0
        # How many the board began with, for reports.
        self.tiles = 0
        self.longest: list[IndexPair] = []
        self._line: list[list[IndexPair]] = []
        self._report, self._next_report = report, self.started + REPORT_EVERY

    def step(self, count: int = 1) -> None:
        self.steps += count
        now = time.monotonic()
        if now > self.deadline or self.steps > self.limit:
            raise OutOfBudgetError
        if self._report and now > self._next_report:
            self._next_report = now + REPORT_EVERY
            most_moves = max(len(self.longest), sum(map(len, self._line)))
            self._report(Progress(now - self.started, self.steps, self.tiles - 2 * most_moves))

    def check(self, pairs: int) -> None:
        """For `Position`, while it lists a board's moves."""
        if pairs > MAX_PAIRS:
            raise OutOfBudgetError
        self.step(0)

    def allow(self, *, steps: int, seconds: float = math.inf) -> None:
        """Set the limit for the next task. The deadline never moves later."""
        self.limit, self.deadline = self.steps + steps, min(self.deadline, time.monotonic() + seconds)

    @contextmanager
    def along(self, moves: list[IndexPair]) -> Iterator[None]:
        """Within this, play goes on from `moves`, a list that may still grow. However it ends, the line counts."""
        self._line.append(moves)
        try:
            yield
        finally:
            self._line.pop()
            self.note(moves)

    def is_longest(self, moves: int) -> bool:
        return sum(map(len, self._line)) + moves > len(self.longest)

    def note(self, moves: list[IndexPair]) -> None:
        if self.is_longest(len(moves)):
            self.longest = list(chain(*self._line, moves))
