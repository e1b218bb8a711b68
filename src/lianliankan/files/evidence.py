"""What cells say about a reading of a file. True tiles pair up, and they look like each other."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice

from lianliankan.files.text import Line, characters

NULLS = frozenset({"null", "Null", "NULL", "None", "nan", "NaN", "NAN"})
EMPTY_MARKS = frozenset({"", ".", "_", "-", "．", "＿", "－"})
# Words that are, or may turn out to be, something other than a tile.
MARKS = NULLS | EMPTY_MARKS | {"#", "＃", "0", "-1", "0.0", "-1.0"}

_NUMBER = re.compile(r"[-+−]?\d{1,15}(?:\.\d{0,20})?(?:[eE][-+]?\d{1,2})?")


class Tiles(Counter[str]):
    """How many tiles of each kind a reading has."""

    @cached_property
    def pair_up(self) -> bool:
        return bool(self) and not any(count % 2 for count in self.values())

    @cached_property
    def mostly_single(self) -> bool:
        return 2 * sum(count == 1 for count in self.values()) > self.total()

    @cached_property
    def looks(self) -> set[str]:
        return {look(word) for kind in islice(self, 2000) for word in kind[:100].split()}


@dataclass
class Reading:
    """One attempt to read a file: what is known beforehand, and the notes made on the way."""

    marks: frozenset[str]
    notes: list[str]
    rule_lines: list[Line] = field(default_factory=list)
    header: int = 0  # the line above a Markdown table's `---`

    def count(self, words: Iterable[str]) -> Tiles:
        tiles = Tiles(words)
        for mark in self.marks:
            del tiles[mark]
        return tiles

    def tiles(self, rows: Iterable[Line]) -> Tiles:
        return self.count(chain.from_iterable(row.cells for row in rows))


def whole_number(word: str) -> int | None:
    """1 for `1`, `01`, `1.`, `1.0` and `1.000e+00`."""
    value = float(word.replace("−", "-")) if _NUMBER.fullmatch(word) else 0.5
    return int(value) if value.is_integer() and abs(value) < 1e15 else None


def look(word: str) -> str:
    """The family of a word. A word from a family that the board lacks is likely to be no tile."""
    if whole_number(word := word[:40]) is not None:
        return "long number" if len(word.partition(".")[0]) > 3 else "number"
    case = "upper" if word.isupper() else "lower" if word.islower() else "mixed" if word.isascii() else "caseless"
    if len(characters(word)) == 1:
        return f"{case} letter" if word.isalpha() else "symbol"
    return "spaced word" if " " in word else f"{case} word"
