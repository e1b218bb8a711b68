"""What to ask of the dealer for Free play and for the Daily board."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date

from lianliankan.core.rules import Rules
from lianliankan.dealer import Deal, deal
from lianliankan.errors import DealError

MIN_SIZE = (6, 6)
MAX_SIZE = (16, 30)

# At 390 px, eight columns and the margin for the ring leave tiles of over 40 px. The Daily board fits when turned.
_WIDE_SIZE = (8, 18)
_UPRIGHT_SIZE = (12, 8)
_DAILY_SIZE = (8, 14)

_DAILY_FROM_MONDAY = (
    ("none", "easy"),
    ("none", "normal"),
    ("down", "easy"),
    ("none", "normal"),
    ("down", "normal"),
    ("none", "hard"),
    ("inward", "normal"),
)


@dataclass(frozen=True)
class Recipe:
    """The arguments of one deal. Any deal of a recipe with no seed will do, so one can be made ahead."""

    rows: int
    cols: int
    rules: Rules = field(default_factory=Rules)
    difficulty: str = "normal"
    shape: str | None = None
    seed: int | None = None

    def deal(self) -> Deal:
        return deal(self.rows, self.cols, self.rules, self.difficulty, self.seed, shape=self.shape)


def default_size(upright: bool) -> tuple[int, int]:
    return _UPRIGHT_SIZE if upright else _WIDE_SIZE


def first_recipe(upright: bool) -> Recipe:
    """The board of a first visit: gentle for a newcomer, and the quickest to deal."""
    return Recipe(*default_size(upright), difficulty="easy")


def free_recipe(rows: int, cols: int, rules: Rules, difficulty: str, shape: str | None) -> Recipe:
    if shape is None and not all(
        low <= side <= high for low, side, high in zip(MIN_SIZE, sorted((rows, cols)), MAX_SIZE, strict=True)
    ):
        raise DealError(
            f"Free play has boards from {MIN_SIZE[0]} × {MIN_SIZE[1]} to {MAX_SIZE[0]} × {MAX_SIZE[1]}, "
            f"either way up, not {rows} × {cols}."
        )
    return Recipe(rows, cols, rules, difficulty, shape)


def daily_recipe(day: date) -> Recipe:
    shift, difficulty = _DAILY_FROM_MONDAY[day.weekday()]
    return Recipe(*_DAILY_SIZE, Rules(shift=shift), difficulty, seed=day.year * 10_000 + day.month * 100 + day.day)
