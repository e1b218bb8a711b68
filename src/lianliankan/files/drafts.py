"""A draft of one way to read a table, and its cost, which says how hard it is to believe. The cheapest is the board."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, takewhile
from typing import Any, NamedTuple

from lianliankan.core.cells import Content, column_name
from lianliankan.errors import BoardFormatError
from lianliankan.files.lines import Line, usual_width
from lianliankan.messages import Message

BLANKS = {"", ".", "_", "-", "null", "Null", "NULL", "None", "nan", "NaN", "NAN", "nil", "undefined"}
_MARKS = {*BLANKS, "#", "0", "-1"}
_BANNERS = "==", "**", "--", "~~"  # as in === Level 1 ===
_LABEL = re.compile(r"(\D{0,12}?)(\d{1,4}|[A-Z]{1,3}$|\b[a-z]{1,3}$)(\D{0,4})")

# The numbers were fitted to generated tables, with a wrong board eight times as bad as a question.
CLOSE, DAMAGED = 4, 18  # A draft so close to the cheapest makes a question, and one that costs so much is no board.
ODD, _MORE_ODD, _ALL_ODD, _NO_KINDS = 8, 2, 6, 7
# Leaving out a line or a column; one that may have lost or gained a cell; one further off; one beside a blank line.
_STRIP, _SLIP, _FAR_OFF, _APART = 11, 5, -3, -5
_PAIRED, _LONGER, _OTHER_LOOKS, _PADDED = 5, -3, -10, -21  # Its words, against the tiles
_COUNTING, _BY_CHANCE = 9, 6  # The most for one that counts up, unless it counts further than tiles do by chance


class Draft(NamedTuple):
    """A window on a table's cells, and the choices that led to it."""

    rows: Sequence[Line] = ()
    choices: tuple[Message, ...] = ()
    cost: float = 0
    left: int = 0  # columns left out
    right: int = 0
    headed: bool = False  # by a title or rule that is part of the same sheet
    size: tuple[int, ...] = ()  # as a line above states it
    labels: int = 0  # in a line above
    marks: Mapping[str, Content] = {}
    options: Mapping[str, str] = {}  # that name the marks
    tiles: Mapping[str, int] = {}  # the count of each kind
    error: BoardFormatError | None = None  # why it is no board

    def having(self, said: Message, cost: float = 0, **changes: Any) -> "Draft":
        return self._replace(choices=(*self.choices, said), cost=self.cost + cost, **changes)

    def either(self, said: Message, cost: float, **changes: Any) -> tuple["Draft", "Draft"]:
        """Without a choice and with it. The likelier is free, so that no draft gains by making more choices."""
        return self._replace(cost=self.cost - min(cost, 0)), self.having(said, max(cost, 0), **changes)

    def cells(self) -> Iterator[Sequence[str]]:
        return (row.cells[self.left : len(row.cells) - self.right] for row in self.rows)

    def chose(self, code: str) -> Message | None:
        return next((said for said in self.choices if said.code == f"file.{code}"), None)


def cost_of_tiles(tiles: Mapping[str, int]) -> float:
    """Tiles pair up, which says little where there are hardly any."""
    if not (odd := sum(count % 2 for count in tiles.values())):
        return _NO_KINDS * 0.25 ** len(tiles)
    return ODD + _MORE_ODD * (1 - 1 / odd) + _ALL_ODD * odd / sum(tiles.values())


class Words:
    """The words in a table's rows of the usual width, and what those that pair up are like."""

    def __init__(self, rows: Sequence[Line]) -> None:
        self.width = usual_width([*rows, *rows[len(rows) // 2 :]][::-1])  # Titles come first.
        self.counts = Counter(chain.from_iterable(row.cells for row in rows if len(row.cells) == self.width))
        self.total = self.counts.total()
        paired = [w for w, count in self.counts.items() if count > 1 and w not in _MARKS and w[:2] not in _BANNERS]
        self._longest, self._looks = max(map(len, paired), default=0), {*map(_looks, paired[:999])}

    def cost_without(self, cells: Sequence[str], gap: int = 0, is_apart: bool = False, steps: int = 0) -> float:
        """Of taking a line or a column for a title, a remark or labels. It is `gap` cells off the usual width."""
        own, words = Counter(cells), [word for word in cells[cells[0] in ("#", "//") :] if word]
        costs = [self._cost_of(word, own[word], is_counted=not gap) for word in words] or [_PAIRED]
        padding = own[""] / len(cells) - (self.counts[""] - own[""] * (not gap)) / (self.total or 1)
        cost = _STRIP + (_SLIP if gap == 1 else _FAR_OFF * bool(gap)) + _APART * is_apart + _PADDED * max(padding, 0)
        cost += sum(costs) * min(1, 2 / len(costs)) + 2 * DAMAGED * (min(costs) > 0)
        cost = max(cost, ODD) if min(costs) == gap == 0 else cost  # Lone tiles may stand so, too.
        return min(cost, _COUNTING if steps <= _BY_CHANCE else -CLOSE - 1) if steps > 2 else cost

    def _cost_of(self, word: str, own: int, is_counted: bool) -> int:
        if word in _MARKS or all(self.counts[part] > own * (is_counted and part == word) for part in word.split()[:99]):
            return _PAIRED
        is_longer, is_other = len(word) > self._longest and not word.isdigit(), _looks(word) not in self._looks
        return (_LONGER * is_longer + _OTHER_LOOKS * is_other) * bool(self._looks) or _PAIRED * (own > 1)


def _looks(word: str) -> frozenset[str]:
    return frozenset(map(unicodedata.category, word[:99]))


def counted_up(labels: Sequence[str]) -> int:
    """Their number, if they count as `0 1 2`, `A B C`, `R1 R2 R3` and a chessboard's `3 2 1` do."""
    parts = [found.groups() for found in takewhile(bool, map(_LABEL.fullmatch, labels)) if found]
    if len(parts) < max(2, len(labels)) or len({(before, after) for before, _, after in parts}) > 1:
        return 0
    steps, numbers = [step.lstrip("0").upper() or "0" for _, step, _ in parts], [*map(str, range(len(parts) + 1))]
    ways = numbers[:-1], numbers[1:], numbers[:0:-1] * (len(parts) > 2), [*map(column_name, range(len(parts)))]
    return len(parts) * (steps in ways)
