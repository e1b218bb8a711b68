"""A board that the player brought. It is played as it is, even if it cannot be won."""

from dataclasses import dataclass
from typing import Literal

from lianliankan.game.modes.mode import Mode
from lianliankan.game.tracking import TrackedBoard


@dataclass(frozen=True)
class Custom(Mode):
    name: Literal["custom"] = "custom"

    starts_winnable = False

    def slot(self, start: TrackedBoard) -> str:
        return f"custom:{start.digest}"
