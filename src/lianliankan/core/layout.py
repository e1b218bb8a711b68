"""What no move changes: a board's size, rules and tracks, on a flat array of spots."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from lianliankan.core.cells import Cell, Pair
from lianliankan.core.rules import Rules
from lianliankan.core.shifts import sweeps

# A spot holds one of these, or a kind's number from 1 up.
EMPTY = 0
BLOCK = -1

# The ring, and a fence of blocks around it, so that every ray ends on something.
MARGIN = 2

Spots = tuple[int, int]
# Called often during long work, with the number of legal moves found so far. It may raise, to give up.
Watch = Callable[[int], None]


class Layout:
    """Maps cells to spots: indexes into one list that holds the board, its ring and the fence."""

    def __init__(self, rows: Sequence[Sequence[int]], rules: Rules) -> None:
        self.rows, self.cols, self.rules = len(rows), len(rows[0]), rules
        self.width = self.cols + 2 * MARGIN
        self._first = MARGIN * self.width + MARGIN
        ring = EMPTY if rules.ring else BLOCK
        fence = [BLOCK] * self.width
        beside = [BLOCK, *[ring] * (self.width - 2), BLOCK]
        self.start = fence + beside
        for row in rows:
            self.start += (BLOCK, ring, *row, ring, BLOCK)
        self.start += beside + fence

    def spot(self, cell: Cell) -> int:
        return self._first + cell[0] * self.width + cell[1]

    def cell(self, spot: int) -> Cell:
        return spot // self.width - MARGIN, spot % self.width - MARGIN

    def spots(self, pair: Pair) -> Spots:
        """A pair of cells as spots, the lower first."""
        (row, col), (other_row, other_col) = pair
        a, b = self._first + row * self.width + col, self._first + other_row * self.width + other_col
        return (a, b) if a < b else (b, a)

    def pairs(self, moves: Iterable[Spots]) -> list[Pair]:
        """Pairs of spots on the visible board, as cells."""
        width, first = self.width, self._first
        return [(divmod(a - first, width), divmod(b - first, width)) for a, b in moves]

    def rows_of(self, contents: list[int]) -> Iterator[list[int]]:
        """The visible rows of a list of all spots."""
        for row in range(self.rows):
            first = self.spot((row, 0))
            yield contents[first : first + self.cols]

    def rooms(self, watch: Watch | None = None) -> Iterator[list[int]]:
        """The starting tiles of each area that walls shut off. No tile and no path ever leaves its room."""
        unseen = bytearray(content != BLOCK for content in self.start)
        first = unseen.find(1)
        while first >= 0:
            unseen[first], room = 0, [first]
            for count, spot in enumerate(room):
                if watch and count % self.width == 0:
                    watch(0)
                for other in spot - 1, spot + 1, spot - self.width, spot + self.width:
                    if unseen[other]:
                        unseen[other] = 0
                        room.append(other)
            yield [spot for spot in room if self.start[spot] > 0]
            first = unseen.find(1, first)

    @cached_property
    def sweeps(self) -> list[tuple[list[range], list[range]]]:
        """For each slide after a move, its tracks (cut at walls, starting where tiles pack) and each spot's track."""
        found = []
        for sweep in sweeps(self.rules.shift, self.rows, self.cols):
            tracks, track_at = [], [range(0)] * len(self.start)
            for end, (down, right), length in sweep:
                first, step = self.spot(end), down * self.width + right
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
