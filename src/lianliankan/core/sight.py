"""The fast link test, from the nearest obstacle in each direction of every spot.

A path of at most two turns is a lane (a straight run of empty spots) with a leg from each end tile; a leg
may have no length. So two spots link where their vertical reaches overlap at a row that is clear between
them, or their horizontal reaches at such a column.
"""

from collections.abc import Iterator
from typing import TypeVar

from lianliankan.core.layout import EMPTY, Layout, Watch

SomeSight = TypeVar("SomeSight", bound="Sight")


class Sight:
    """The contents of every spot, and the nearest spot that is not empty above, below, left and right of it."""

    __slots__ = ("contents", "down", "layout", "left", "right", "turns", "up", "width")

    def __init__(self, layout: Layout, contents: list[int], watch: Watch | None = None) -> None:
        self.layout, self.width, self.turns = layout, layout.width, layout.rules.turns
        self.contents = contents
        spots = list(range(len(contents)))
        backwards = spots[::-1], contents[::-1]
        self.left, self.up = _nearest_before(spots, contents, self.width, watch)
        self.right, self.down = _nearest_before(*backwards, self.width, watch)
        self.right.reverse()
        self.down.reverse()

    def copy(self: SomeSight) -> SomeSight:
        twin = object.__new__(type(self))
        twin.layout, twin.width, twin.turns = self.layout, self.width, self.turns
        twin.contents = self.contents[:]
        twin.up, twin.down, twin.left, twin.right = self.up[:], self.down[:], self.left[:], self.right[:]
        return twin

    def vacate(self, spot: int) -> None:
        """Empty a spot, so that its neighbours see past it."""
        self.contents[spot] = EMPTY
        width, up, down, left, right = self.width, self.up, self.down, self.left, self.right
        above, below, before, after = up[spot], down[spot], left[spot], right[spot]
        for other in range(above, spot, width):
            down[other] = below
        for other in range(below, spot, -width):
            up[other] = above
        right[before:spot] = [after] * (spot - before)
        left[spot + 1 : after + 1] = [before] * (after - spot)

    def occupy(self, spot: int, content: int) -> None:
        """Fill a spot."""
        self.contents[spot] = content
        width, up, down, left, right = self.width, self.up, self.down, self.left, self.right
        for other in range(up[spot], spot, width):
            down[other] = spot
        for other in range(down[spot], spot, -width):
            up[other] = spot
        right[left[spot] : spot] = [spot] * (spot - left[spot])
        left[spot + 1 : right[spot] + 1] = [spot] * (right[spot] - spot)

    def joined(self, a: int, b: int) -> bool:
        """Whether a legal path joins two spots, whatever they hold. `a` is the lower."""
        if self.turns < 2:
            return self.route(a, b) is not None
        width, down, right = self.width, self.down, self.right
        across = b % width - a % width
        along = b - a - across

        first, other = self.left[a], self.left[b] - along
        last, other_last = right[a], right[b] - along
        spot, stop = (first if first > other else other) + 1, last if last < other_last else other_last
        while spot < stop:
            if down[spot] >= spot + along:
                return True
            spot += 1

        if across < 0:
            a, b, across = b, a, -across
        first, other = self.up[a], self.up[b] - across
        last, other_last = down[a], down[b] - across
        spot, stop = (first if first > other else other) + width, last if last < other_last else other_last
        while spot < stop:
            if right[spot] >= spot + across:
                return True
            spot += width
        return False

    def route(self, a: int, b: int) -> tuple[int, ...] | None:
        """The ends and corners of the legal path with the fewest turns, then the fewest cells. `a` is the lower."""
        best = None
        for near, far in self._lanes(a, b):
            path = tuple(dict.fromkeys((a, near, far, b)))
            rank = len(path), self.distance(a, near) + self.distance(far, b) + self.distance(near, far), path
            if best is None or rank < best:
                best = rank
        return best[2] if best and best[0] - 2 <= self.turns else None

    def _lanes(self, a: int, b: int) -> Iterator[tuple[int, int]]:
        """Both ends of every clear lane that `a` and `b` can each reach straight."""
        across = b % self.width - a % self.width
        along = b - a - across
        for offset, step, back, forth, ahead in (
            (across, self.width, self.up, self.down, self.right),
            (along, 1, self.left, self.right, self.down),
        ):
            if offset:
                for near in range(max(back[a], back[b] - offset) + step, min(forth[a], forth[b] - offset), step):
                    low = min(near, near + offset)
                    if ahead[low] >= low + abs(offset):
                        yield near, near + offset

    def distance(self, a: int, b: int) -> int:
        return abs(a // self.width - b // self.width) + abs(a % self.width - b % self.width)

    def in_view(self, a: int, obstacle: int) -> bool:
        return obstacle in (self.up[a], self.down[a], self.left[a], self.right[a])

    def seen_from_row(self, spot: int) -> list[int]:
        """The obstacles at the ends of the horizontal lane through an empty spot, and straight off its sides."""
        before, after = self.left[spot], self.right[spot]
        return [before, after, *self.up[before + 1 : after], *self.down[before + 1 : after]]

    def seen_from_column(self, spot: int) -> list[int]:
        """The same for the vertical lane."""
        above, below, width = self.up[spot], self.down[spot], self.width
        return [above, below, *self.left[above + width : below : width], *self.right[above + width : below : width]]


def _nearest_before(
    spots: list[int], contents: list[int], width: int, watch: Watch | None
) -> tuple[list[int], list[int]]:
    """For each of `spots`, the nearest obstacle earlier in its row, and in its column."""
    last, line = spots[0], spots[:width]
    in_row, in_column = [last], []
    for first in range(0, len(spots), width):
        if watch:
            watch(0)
        in_column += line
        obstacles = contents[first : first + width]
        row = spots[first : first + width]
        in_row += [last := spot if content else last for spot, content in zip(row, obstacles, strict=True)]
        line = [spot if content else earlier for spot, content, earlier in zip(row, obstacles, line, strict=True)]
    in_row.pop()
    return in_row, in_column
