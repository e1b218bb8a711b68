"""Random choices that come out the same on every machine and Python version."""

import random
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Chance:
    """Built on `random()` alone: Python keeps its sequence fixed, but not that of `shuffle` or `choice`."""

    def __init__(self, seed: int | str) -> None:
        # As text, so that -7 and 7 differ.
        self.fraction = random.Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[int(self.fraction() * len(items))]

    def shuffle(self, items: list[Item]) -> None:
        for index in range(len(items) - 1, 0, -1):
            other = self.below(index + 1)
            items[index], items[other] = items[other], items[index]
