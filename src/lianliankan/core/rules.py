"""The three rules that a board is played under."""

from dataclasses import dataclass

from lianliankan.core.shifts import SHIFTS
from lianliankan.errors import RulesError

__all__ = ["SHIFTS", "Rules"]


@dataclass(frozen=True)
class Rules:
    """How tiles slide after a move, whether paths may use the ring, and how often they may turn."""

    shift: str = "none"
    ring: bool = True
    turns: int = 2

    def __post_init__(self) -> None:
        if self.shift not in SHIFTS:
            raise RulesError(f"there is no shift {self.shift!r}; the shifts are {', '.join(SHIFTS)}")
        if not isinstance(self.ring, bool):
            raise RulesError(f"ring is True or False, not {self.ring!r}")
        if type(self.turns) is not int or not 0 <= self.turns <= 2:
            raise RulesError(f"turns is 0, 1 or 2, not {self.turns!r}")
