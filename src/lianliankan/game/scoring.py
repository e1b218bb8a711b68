"""Points, combos and the Daily streak."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

PAIR_POINTS = 10
COMBO_WINDOW_MS = 4000
MAX_COMBO = 5
_LEVEL_POINTS = 100
_POINTS_PER_SECOND_LEFT = 5


@dataclass(frozen=True)
class Combo:
    """The multiplier of the last pair, and the play time at which it lapses."""

    multiplier: int = 0
    until_ms: int = 0

    def at(self, elapsed_ms: int) -> int:
        return self.multiplier if elapsed_ms <= self.until_ms else 0

    def extended(self, elapsed_ms: int) -> Combo:
        return Combo(min(self.at(elapsed_ms) + 1, MAX_COMBO), elapsed_ms + COMBO_WINDOW_MS)


def pair_points(multiplier: int) -> int:
    return PAIR_POINTS * multiplier


def level_points(level: int, left_ms: int) -> int:
    return _LEVEL_POINTS * level + _POINTS_PER_SECOND_LEFT * (left_ms // 1000)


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
