"""What no move changes: a board's size, rules and tracks, with its cells in one flat list."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from lianliankan.core.cells import Cell, Content, Grid, Pair
from lianliankan.core.rules import Rules
from lianliankan.core.shifts import shift_passes

# A cell of that list holds one of these, or a kind's number from 1 up.
EMPTY = 0
BLOCK = -1

# The ring, and a border of blocks around it, so that every ray ends on something.
MARGIN = 2

IndexPair = tuple[int, int]
# Called often during long work, with the number of legal moves found so far. It may raise, to give up.
LimitCheck = Callable[[int], None]


class Layout:
    """Maps cells to their indexes in one list that holds the board, its ring and the border."""

    def __init__(self, rows: Sequence[Sequence[int]], rules: Rules) -> None:
        self.rows, self.cols, self.rules = len(rows), len(rows[0]), rules
        self.width = self.cols + 2 * MARGIN
        self._first = MARGIN * self.width + MARGIN
        ring = EMPTY if rules.ring else BLOCK
        border = [BLOCK] * self.width
        beside = [BLOCK, *[ring] * (self.width - 2), BLOCK]
        self.start = border + beside
        for row in rows:
            self.start += (BLOCK, ring, *row, ring, BLOCK)
        self.start += beside + border

    def index(self, cell: Cell) -> int:
        return self._first + cell[0] * self.width + cell[1]

    def cell(self, index: int) -> Cell:
        return index // self.width - MARGIN, index % self.width - MARGIN

    def index_pair(self, pair: Pair) -> IndexPair:
        """A pair of cells as indexes, the lower first."""
        (row, col), (other_row, other_col) = pair
        a, b = self._first + row * self.width + col, self._first + other_row * self.width + other_col
        return (a, b) if a < b else (b, a)

    def pairs(self, moves: Iterable[IndexPair]) -> list[Pair]:
        """Pairs of indexes on the visible board, as cells."""
        width, first = self.width, self._first
        return [(divmod(a - first, width), divmod(b - first, width)) for a, b in moves]

    def grid_of(self, contents: list[int], names: Sequence[Content]) -> Grid:
        """The visible rows of such a list, with each number replaced by its name."""
        firsts = range(self._first, self.index((self.rows, 0)), self.width)
        return tuple(tuple([names[number] for number in contents[first : first + self.cols]]) for first in firsts)

    def regions(self, check_limit: LimitCheck | None = None) -> Iterator[list[int]]:
        """The starting tiles of each area that walls shut off. No tile and no path ever leaves its region."""
        unseen = bytearray(content != BLOCK for content in self.start)
        first = unseen.find(1)
        while first >= 0:
            unseen[first], region = 0, [first]
            for count, index in enumerate(region):
                if check_limit and count % self.width == 0:
                    check_limit(0)
                for other in index - 1, index + 1, index - self.width, index + self.width:
                    if unseen[other]:
                        unseen[other] = 0
                        region.append(other)
            yield [index for index in region if self.start[index] > 0]
            first = unseen.find(1, first)

    @cached_property
    def shift_passes(self) -> list[tuple[list[range], list[range]]]:
        """For each slide after a move, its tracks (cut at walls, starting where tiles pack) and each cell's track."""
        found = []
        for shift_pass in shift_passes(self.rules.shift, self.rows, self.cols):
            tracks, track_at = [], [range(0)] * len(self.start)
            for end, (down, right), length in shift_pass:
                first, step = self.index(end), down * self.width + right
                stop = first + length * step
                line = self.start[first:stop:step]
                walls = (
                    [first + n * step for n, content in enumerate(line) if content == BLOCK] if BLOCK in line else []
                )
                for cut in (*walls, stop):
                    tracks.append(range(first, cut, step))
                    track_at[first:cut:step] = [tracks[-1]] * len(tracks[-1])
                    first = cut + step
            found.append((tracks, track_at))
        return found
