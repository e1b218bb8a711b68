"""Classic: the thirteen levels, and what a run carries from one to the next."""

from __future__ import annotations

from dataclasses import dataclass, replace

from lianliankan.core.rules import Rules
from lianliankan.game.recipes import Recipe

REFILL_MS = 3000
_LEVELS_PER_RESHUFFLE = 3
# Wide boards have up to 90 pairs and upright ones 56, so the time of a level goes by its pairs.
_BASE_SECONDS = 150


@dataclass(frozen=True)
class Level:
    shift: str
    difficulty: str
    wide: tuple[int, int]
    upright: tuple[int, int]

    def recipe(self, upright: bool) -> Recipe:
        rows, cols = self.upright if upright else self.wide
        return Recipe(rows, cols, Rules(shift=self.shift), self.difficulty)

    def limit_ms(self, upright: bool) -> int:
        recipe = self.recipe(upright)
        return (_BASE_SECONDS + recipe.rows * recipe.cols // 2) * 1000


LEVELS = (
    Level("none", "easy", (6, 10), (8, 6)),
    Level("down", "easy", (7, 12), (10, 6)),
    Level("left", "easy", (7, 12), (10, 6)),
    Level("up", "easy", (8, 12), (10, 7)),
    Level("right", "normal", (8, 12), (10, 7)),
    Level("split-vertical", "normal", (8, 14), (10, 8)),
    Level("split-horizontal", "normal", (8, 14), (10, 8)),
    Level("gather-vertical", "normal", (8, 16), (12, 8)),
    Level("gather-horizontal", "normal", (8, 16), (12, 8)),
    Level("shear-vertical", "normal", (8, 18), (12, 8)),
    Level("shear-horizontal", "hard", (8, 18), (12, 8)),
    Level("outward", "hard", (10, 16), (14, 8)),
    Level("inward", "hard", (10, 18), (14, 8)),
)


@dataclass(frozen=True)
class Run:
    """A run keeps one layout throughout, so that its score compares with others of that layout."""

    upright: bool = False
    level: int = 1
    lives: int = 3
    hints: int = 5
    reshuffles: int = 2
    refilled_ms: int = 0
    # Refills are paid once for each pair of a try, or undo and redo would make time.
    pairs_refilled: int = 0
    banked_score: int = 0
    banked_pairs: int = 0
    banked_ms: int = 0

    @property
    def recipe(self) -> Recipe:
        return LEVELS[self.level - 1].recipe(self.upright)

    @property
    def next_recipe(self) -> Recipe | None:
        return LEVELS[self.level].recipe(self.upright) if self.level < len(LEVELS) else None

    @property
    def limit_ms(self) -> int:
        return LEVELS[self.level - 1].limit_ms(self.upright)

    @property
    def deadline_ms(self) -> int:
        """The play time at which the bar is empty."""
        return self.limit_ms + self.refilled_ms

    def refilled(self, pairs: int, elapsed_ms: int) -> Run:
        """Pay for the level's `pairs`th pair. The bar never holds more than it started with."""
        if pairs <= self.pairs_refilled:
            return self
        return replace(self, refilled_ms=min(self.refilled_ms + REFILL_MS, elapsed_ms), pairs_refilled=pairs)

    def retried(self, elapsed_ms: int) -> Run:
        return replace(self._after_try(elapsed_ms), lives=self.lives - 1)

    def advanced(self, score: int, pairs: int, elapsed_ms: int) -> Run:
        return replace(
            self._after_try(elapsed_ms),
            level=self.level + 1,
            lives=self.lives + 1,
            hints=self.hints + 1,
            reshuffles=self.reshuffles + (self.level % _LEVELS_PER_RESHUFFLE == 0),
            banked_score=score,
            banked_pairs=pairs,
        )

    def _after_try(self, elapsed_ms: int) -> Run:
        return replace(self, refilled_ms=0, pairs_refilled=0, banked_ms=self.banked_ms + elapsed_ms)
