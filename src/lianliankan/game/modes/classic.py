"""Classic: a run through thirteen timed levels, with lives and a stock of help."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from lianliankan.core.rules import Rules
from lianliankan.game.modes.mode import Act, Mode, Status, Totals
from lianliankan.game.recipes import Recipe
from lianliankan.game.tracking import TrackedBoard
from lianliankan.validation import Limits

if TYPE_CHECKING:
    from lianliankan.game.game import Game

_REFILL_MS = 3000
_LEVEL_POINTS = 100
_POINTS_PER_SECOND_LEFT = 5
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


class ClassicDetails(TypedDict):
    level: int
    levels: int
    lives: int
    hints: int
    reshuffles: int
    next_shift: str | None


@dataclass(frozen=True)
class Classic(Mode):
    """A run keeps one layout throughout, so that its score compares with others of that layout."""

    name: Literal["classic"] = "classic"
    upright: bool = False
    level: Annotated[int, Limits(1, len(LEVELS))] = 1
    lives: int = 3
    hints: int = 5
    reshuffles: int = 2
    # The digests of this level's positions whose hint is paid for.
    hinted: frozenset[str] = frozenset()
    refilled_ms: int = 0
    # Refills are paid once for each pair of a try, or undo and redo would make time.
    pairs_refilled: int = 0
    banked_score: int = 0
    banked_pairs: int = 0
    banked_ms: int = 0

    # The stock is part of the game, while an undo saves a life.
    assisting = ("undo", "rewind", "solution", "sign")
    ways_out = ("reshuffle", "rescue", "rewind", "undo")
    deals_again = True
    ranks_as_run = True

    def details(self, game: Game) -> ClassicDetails:
        following = self.next_recipe()
        return {
            "level": self.level,
            "levels": len(LEVELS),
            "lives": self.lives,
            "hints": self.hints,
            "reshuffles": self.reshuffles,
            "next_shift": following.rules.shift if following else None,
        }

    def table_size(self, start: TrackedBoard) -> str:
        return "upright" if self.upright else "wide"

    def level_number(self) -> int:
        return self.level

    def recipe(self) -> Recipe:
        return LEVELS[self.level - 1].recipe(self.upright)

    def next_recipe(self) -> Recipe | None:
        return LEVELS[self.level].recipe(self.upright) if self.level < len(LEVELS) else None

    def limit_ms(self) -> int:
        return LEVELS[self.level - 1].limit_ms(self.upright)

    def deadline_ms(self) -> int:
        return self.limit_ms() + self.refilled_ms

    def status(self, on_board: Status) -> Status:
        if on_board == "won" and self.level < len(LEVELS):
            return "level_won"
        needs_a_life = on_board == "time_up" or (on_board == "stuck" and not self.reshuffles)
        return "over" if needs_a_life and not self.lives else on_board

    def allows(self, act: Act, status: Status, position: TrackedBoard) -> bool:
        match act:
            case "undo":
                return status in ("playing", "stuck")
            case "restart" | "rescue":
                return self.lives > 0 and status in ("playing", "stuck", "time_up")
            case "hint":
                return self.hints > 0 or position.digest in self.hinted
            case "reshuffle":
                return self.reshuffles > 0
        return True

    def totals(self, on_board: Totals, cleared: bool) -> Totals:
        # Rounded up, as the clock shows them.
        seconds_left = math.ceil((self.deadline_ms() - on_board.elapsed_ms) / 1000)
        bonus = _LEVEL_POINTS * self.level + _POINTS_PER_SECOND_LEFT * seconds_left if cleared else 0
        score = self.banked_score + on_board.score + bonus
        return Totals(score, self.banked_pairs + on_board.pairs, self.banked_ms + on_board.elapsed_ms)

    def paid(self, act: Act, position: TrackedBoard) -> Classic:
        if act == "hint":
            hints = self.hints - (position.digest not in self.hinted)
            return replace(self, hints=hints, hinted=self.hinted | {position.digest})
        return replace(self, reshuffles=self.reshuffles - (act == "reshuffle"), lives=self.lives - (act == "rescue"))

    def after_pair(self, pairs: int, elapsed_ms: int) -> Classic:
        """The bar never holds more than it started with."""
        if pairs <= self.pairs_refilled:
            return self
        return replace(self, refilled_ms=min(self.refilled_ms + _REFILL_MS, elapsed_ms), pairs_refilled=pairs)

    def retried(self, elapsed_ms: int) -> Classic:
        banked_ms = self.banked_ms + elapsed_ms
        return replace(self, lives=self.lives - 1, refilled_ms=0, pairs_refilled=0, banked_ms=banked_ms)

    def advanced(self, totals: Totals) -> Classic:
        return Classic(
            upright=self.upright,
            level=self.level + 1,
            lives=self.lives + 1,
            hints=self.hints + 1,
            reshuffles=self.reshuffles + (self.level % _LEVELS_PER_RESHUFFLE == 0),
            banked_score=totals.score,
            banked_pairs=totals.pairs,
            banked_ms=totals.elapsed_ms,
        )
