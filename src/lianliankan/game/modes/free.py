"""Free play: a deal of the player's choosing."""

from dataclasses import dataclass
from typing import Literal

from lianliankan.core.rules import Rules
from lianliankan.errors import DealError
from lianliankan.game.modes.mode import Mode
from lianliankan.game.recipes import Recipe
from lianliankan.messages import Message

MIN_SIZE = (6, 6)
MAX_SIZE = (16, 30)


@dataclass(frozen=True)
class Free(Mode):
    name: Literal["free"] = "free"

    deals_again = True


def default_size(upright: bool) -> tuple[int, int]:
    """At 390 px, eight columns and the margin for the ring leave tiles of over 40 px."""
    return (12, 8) if upright else (8, 18)


def free_recipe(rows: int, cols: int, rules: Rules, difficulty: str, shape: str | None) -> Recipe:
    sides = zip(MIN_SIZE, sorted((rows, cols)), MAX_SIZE, strict=True)
    if shape is None and not all(least <= side <= most for least, side, most in sides):
        raise DealError(
            Message(
                "deal.free_size",
                "Free play has boards from {least} to {most}, either way up, not {rows} × {cols}.",
                least="{} × {}".format(*MIN_SIZE),
                most="{} × {}".format(*MAX_SIZE),
                rows=rows,
                cols=cols,
            )
        )
    return Recipe(rows, cols, rules, difficulty, shape)
