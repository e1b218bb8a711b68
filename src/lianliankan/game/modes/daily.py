"""The Daily board, which is the same for everyone, and its streak."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Literal

from lianliankan.core.rules import Rules
from lianliankan.game.modes.mode import Mode
from lianliankan.game.recipes import Recipe
from lianliankan.game.tracking import TrackedBoard

# It fits a phone when turned.
_SIZE = (8, 14)
_FROM_MONDAY = (
    ("none", "easy"),
    ("none", "normal"),
    ("down", "easy"),
    ("none", "normal"),
    ("down", "normal"),
    ("none", "hard"),
    ("inward", "normal"),
)


@dataclass(frozen=True, kw_only=True)
class Daily(Mode):
    name: Literal["daily"] = "daily"
    of: date

    resumes_finished = True

    def slot(self, start: TrackedBoard | None = None) -> str:
        return f"daily:{self.of.isoformat()}"

    def day(self) -> date:
        return self.of

    def recipe(self) -> Recipe:
        shift, difficulty = _FROM_MONDAY[self.of.weekday()]
        seed = self.of.year * 10_000 + self.of.month * 100 + self.of.day
        return Recipe(*_SIZE, Rules(shift=shift), difficulty, seed=seed)


@dataclass(frozen=True)
class Streak:
    current: int
    best: int
    today_won: bool


def streak(days_won: Iterable[int], today: int) -> Streak:
    """Days are ordinals. A streak that reached yesterday still stands while today's board is open."""
    length_up_to: dict[int, int] = {}
    for day in sorted(days_won):
        length_up_to[day] = length_up_to.get(day - 1, 0) + 1
    current = length_up_to.get(today) or length_up_to.get(today - 1, 0)
    return Streak(current, max(length_up_to.values(), default=0), today in length_up_to)
