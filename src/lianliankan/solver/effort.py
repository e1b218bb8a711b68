"""The limit on a search: seconds for people, or steps where the result must not depend on the machine."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

REPORT_EVERY = 0.1
# A position with more legal moves than this would not fit the solver's memory.
MAX_PAIRS = 500_000


@dataclass(frozen=True)
class Progress:
    """How a search stands: its age, the positions that it has made, and the fewest tiles that any of them had."""

    seconds: float
    positions: int
    fewest_tiles: int


class SpentError(Exception):
    """The search may not go on."""


class Effort:
    """Counts a search's steps, reports progress, and raises `SpentError` at the limit."""

    def __init__(
        self, *, seconds: float = math.inf, steps: float = math.inf, report: Callable[[Progress], None] | None = None
    ) -> None:
        self.started = time.monotonic()
        self.deadline, self.limit = self.started + seconds, steps
        self.steps = 0
        self.fewest_tiles = 0
        self._report, self._next_report = report, self.started + REPORT_EVERY

    def step(self, count: int = 1) -> None:
        self.steps += count
        now = time.monotonic()
        if now > self.deadline or self.steps > self.limit:
            raise SpentError
        if self._report and now > self._next_report:
            self._next_report = now + REPORT_EVERY
            self._report(Progress(now - self.started, self.steps, self.fewest_tiles))

    def watch(self, pairs: int) -> None:
        """For `Position`, while it lists a board's moves."""
        if pairs > MAX_PAIRS:
            raise SpentError
        self.step(0)

    def reached(self, tiles: int) -> None:
        self.fewest_tiles = min(self.fewest_tiles, tiles)
