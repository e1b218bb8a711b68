"""What the cells themselves say about a reading. The best sign of a true one is that its tiles pair up."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, islice

from lianliankan.files.characters import characters
from lianliankan.files.words import Row

NULLS = frozenset({"null", "Null", "NULL", "None", "nan", "NaN", "NAN"})
EMPTY_MARKS = frozenset({"", ".", "_", "-", "．", "＿", "－"})
WALL_MARKS = frozenset({"#", "＃"})
# Words that are, or may turn out to be, something other than a tile.
MARKS = NULLS | EMPTY_MARKS | WALL_MARKS | {"0", "-1", "0.0", "-1.0"}

_NUMBER = re.compile(r"[-+−]?\d{1,15}(?:\.\d{0,20})?(?:[eE][-+]?\d{1,2})?")
_SAMPLE = 2000


class Census:
    """How many tiles of each kind some rows hold."""

    def __init__(self, rows: Iterable[Iterable[str]], marks: frozenset[str]) -> None:
        self.counts = Counter(chain.from_iterable(rows))
        for mark in marks:
            self.counts.pop(mark, None)

    @classmethod
    def of(cls, rows: Iterable[Row], marks: frozenset[str]) -> "Census":
        return cls((row.cells for row in rows), marks)

    def __contains__(self, word: str) -> bool:
        return word in self.counts

    @cached_property
    def pairs_up(self) -> bool:
        return bool(self.counts) and not any(count % 2 for count in self.counts.values())

    @cached_property
    def mostly_single(self) -> bool:
        return 2 * sum(count == 1 for count in self.counts.values()) > self.counts.total()

    @cached_property
    def looks(self) -> set[str]:
        return set(map(look, islice(self.counts, _SAMPLE)))


def whole_number(word: str) -> int | None:
    """1 for `1`, `01`, `1.`, `1.0` and `1.000e+00`."""
    if not _NUMBER.fullmatch(word):
        return None
    value = float(word.replace("−", "-"))
    return int(value) if value.is_integer() and abs(value) < 1e15 else None


def look(word: str) -> str:
    """The family of a word. A word from a family that the board lacks is likely to be no tile."""
    word = word[:40]
    if whole_number(word) is not None:
        return "long number" if len(word.partition(".")[0]) > 3 else "number"
    case = "upper" if word.isupper() else "lower" if word.islower() else "mixed" if word.isascii() else "caseless"
    if len(characters(word)) == 1:
        return f"{case} letter" if word.isalpha() else "symbol"
    return "phrase" if " " in word else f"{case} word"
