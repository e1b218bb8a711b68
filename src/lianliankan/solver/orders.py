"""Search over the order of moves: for a win where tiles shift, and for the longest line of any lost board.

Positions wait in one queue for each number of moves played. Each round expands the most promising position
of every queue in turn, like a beam that widens by one without repeating its work. When all queues are
empty, every reachable position has been seen.
"""

import heapq
import random
from array import array
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from lianliankan.core.layout import Layout, Spots
from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort, SpentError
from lianliankan.solver.random_games import random_game

# The memory for waiting positions, what each needs beside its contents, and what the working ones take from it.
MEMORY_BYTES = 220_000_000
BYTES_A_NODE = 400
WORKING_BYTES_A_SPOT = 200

# Random games win most loose boards long before the queues do, so they get a share of the steps.
RANDOM_GAMES_FIRST = 20
STEPS_A_RANDOM_STEP = 6

# The moves that led to a position, the last one outermost.
Trail: TypeAlias = "tuple[Spots, Trail] | None"


class _Node(NamedTuple):
    cost: float
    # Newest first among equals, which keeps the search on one line of play.
    age: int
    contents: bytes
    trail: Trail


def search_orders(start: Position, effort: Effort, goal: int) -> list[Spots] | None:
    """A line of `goal` moves, or `None` when there is none. Then `effort` has seen the longest that there is."""
    fraction = random.Random(0).random
    for _ in range(RANDOM_GAMES_FIRST):
        if len(moves := random_game(start, fraction, effort).moves) == goal:
            return moves
    next_game = effort.steps
    for position, trail in _Frontier(start, effort, goal).positions():
        if effort.steps >= next_game or not position.pairs:
            before = effort.steps
            with effort.along(opening := _unwound(trail)):
                moves = opening + random_game(position, fraction, effort).moves
            if len(moves) == goal:
                return moves
            next_game = effort.steps + STEPS_A_RANDOM_STEP * (effort.steps - before)
    return None


class _Frontier:
    """The positions that have been reached and not yet expanded."""

    def __init__(self, start: Position, effort: Effort, goal: int) -> None:
        self.layout, self.effort, self.goal = start.layout, effort, goal
        self.promise = _promise_on_long_tracks if _has_long_tracks(self.layout) else _promise
        self.code = "b" if len(start.places) <= 128 else "i"
        root = _Node(0, 0, array(self.code, start.contents).tobytes(), None)
        self.queues: list[list[_Node]] = [[root]]
        # Often the next to be expanded, so it is kept whole.
        self.best_child = root.contents, start
        self.seen: set[bytes] = set()
        room = MEMORY_BYTES - WORKING_BYTES_A_SPOT * len(start.contents)
        self.capacity = max(4, room // (len(root.contents) + BYTES_A_NODE))
        self.complete = True

    def positions(self) -> Iterator[tuple[Position, Trail]]:
        """Every reachable position that has a move or is at the goal. Raises `SpentError` if memory forced some out."""
        while any(self.queues):
            for depth, queue in enumerate(self.queues):
                if queue:
                    node = heapq.heappop(queue)
                    contents, position = self.best_child
                    if contents is not node.contents:
                        position = self._unpacked(node, depth)
                    yield position, node.trail
                    self._expand(position, node.trail, depth + 1)
        if not self.complete:
            raise SpentError

    def _expand(self, position: Position, trail: Trail, depth: int) -> None:
        if depth == len(self.queues):
            self.queues.append([])
        for move in _worth_trying(position):
            # Many orders of moves lead to one position.
            contents = array(self.code, position.contents_after(*move)).tobytes()
            if contents in self.seen:
                self.effort.step(0)
                continue
            self.effort.step()
            self.seen.add(contents)
            child = position.copy()
            child.play(*move)
            if child.pairs or depth >= self.goal:
                node = _Node(-self.promise(child), -self.effort.steps, contents, (move, trail))
                heapq.heappush(self.queues[depth], node)
                if self.queues[depth][0] is node:
                    self.best_child = contents, child
            elif self.effort.is_longest(depth):
                self.effort.note(_unwound((move, trail)))
            if len(self.seen) > self.capacity:
                self._forget()

    def _unpacked(self, node: _Node, depth: int) -> Position:
        position = Position(self.layout, array(self.code, node.contents).tolist(), self.effort.watch)
        position.packed = depth > 0
        return position

    def _forget(self) -> None:
        """Make room. Seen positions may then be met again, and with any dropped, no proof is possible."""
        share = max(1, self.capacity // (4 * max(1, sum(map(bool, self.queues)))))
        for queue in self.queues:
            self.effort.step(0)
            self.complete = self.complete and len(queue) <= share
            queue[:] = heapq.nsmallest(share, queue)
        self.seen = {node.contents for queue in self.queues for node in queue}


def _worth_trying(position: Position) -> list[Spots]:
    """A move that cannot do harm is the only one to try: it takes a kind's last tiles, and makes no other slide."""
    moves = sorted(position.pairs)
    for a, b in moves:
        others = tuple(spot for spot in position.places[position.contents[a]] if spot != a and spot != b)
        is_last = not others or (others in position.pairs and not position.layout.sweeps)
        if is_last and _hold_nothing_up(position, (a, b)):
            return [(a, b)]
    return moves


def _hold_nothing_up(position: Position, tiles: Spots) -> bool:
    sweeps = position.layout.sweeps
    if len(sweeps) != 1 or not position.packed:
        return not sweeps
    behind = ((spot + (track := sweeps[0][1][spot]).step, track) for spot in tiles)
    return all(spot not in track or spot in tiles or not position.contents[spot] for spot, track in behind)


def _has_long_tracks(layout: Layout) -> bool:
    """Whether all tiles slide one way, along the board's clearly longer side."""
    along, across = (
        (layout.cols, layout.rows) if layout.rules.shift in ("left", "right") else (layout.rows, layout.cols)
    )
    return layout.rules.shift in ("left", "right", "up", "down") and along >= 1.5 * across


def _promise(position: Position) -> float:
    """Tiles that can move now, tiles beside an empty cell, which soon may, and few kinds left."""
    movable = {spot for pair in position.pairs for spot in pair}
    empty, row = int.from_bytes(bytes([not content for content in position.contents]), "little"), 8 * position.width
    exposed = (empty << 8 | empty >> 8 | empty << row | empty >> row) & ~empty
    return 2 * len(movable) + exposed.bit_count() - 3 * sum(map(bool, position.places))


def _promise_on_long_tracks(position: Position) -> float:
    """Removing a tile there opens no gap. What opens the board is a band of inner tracks that run out early."""
    movable = {spot for pair in position.pairs for spot in pair}
    tracks = [[*filter(None, position.contents[t.start : t.stop : t.step])] for t in position.layout.sweeps[0][0]]
    lengths = [*map(len, tracks)]
    band = 0.35 * sum(n * n for n in lengths) - sum(abs(a - b) for a, b in pairwise(lengths))
    twins = sum(lengths) - sum(len(set(kinds)) for kinds in tracks)
    return len(movable) - 2.2 * sum(map(bool, position.places)) + band + 1.2 * (lengths[0] + lengths[-1]) + twins


def _unwound(trail: Trail) -> list[Spots]:
    moves = []
    while trail:
        move, trail = trail
        moves.append(move)
    return moves[::-1]
