"""Play time, which runs only while the player is known to be there."""

from __future__ import annotations

from dataclasses import dataclass

# A closed laptop or a dropped connection says no goodbye, so silence for this long stops the clock.
SILENCE_MS = 3000


@dataclass(frozen=True)
class Clock:
    """`read_at` is the moment, on a monotonic scale in ms, up to which a running clock has counted."""

    elapsed_ms: int = 0
    read_at: int | None = None

    @property
    def running(self) -> bool:
        return self.read_at is not None

    def at(self, now: int) -> Clock:
        if self.read_at is None:
            return self
        gap = now - self.read_at
        return Clock(self.elapsed_ms + min(gap, SILENCE_MS), now if gap <= SILENCE_MS else None)

    def started(self, now: int) -> Clock:
        return Clock(self.at(now).elapsed_ms, now)

    def stopped(self) -> Clock:
        return Clock(self.elapsed_ms)
