"""Points for pairs, and combos."""

from __future__ import annotations

from dataclasses import dataclass

PAIR_POINTS = 10
COMBO_WINDOW_MS = 4000
MAX_COMBO = 5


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
