"""What a mode asks of the dealer."""

from __future__ import annotations

from dataclasses import dataclass

from lianliankan.core.board import DEFAULT_RULES
from lianliankan.core.rules import Rules
from lianliankan.dealer import Deal, deal


@dataclass(frozen=True)
class Recipe:
    """The arguments of one deal. Any deal of a recipe with no seed will do, so one can be made ahead."""

    rows: int
    cols: int
    rules: Rules = DEFAULT_RULES
    difficulty: str = "normal"
    shape: str | None = None
    seed: int | None = None

    def deal(self, any_seed: int | None = None) -> Deal:
        seed = any_seed if self.seed is None else self.seed
        return deal(self.rows, self.cols, self.rules, self.difficulty, seed, shape=self.shape)
