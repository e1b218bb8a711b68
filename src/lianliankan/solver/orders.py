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

from lianliankan.core.layout import IndexPair, Layout
from lianliankan.core.position import Position
from lianliankan.solver.budget import Budget, OutOfBudgetError
from lianliankan.solver.random_games import random_game

# The memory for waiting positions, what each needs beside its contents, and what the working ones take from it.
MEMORY_BYTES = 220_000_000
BYTES_A_NODE = 400
WORKING_BYTES_AN_INDEX = 200

# Random games win most loose boards long before the queues do, so they get a share of the steps.
RANDOM_GAMES_FIRST = 20
STEPS_A_RANDOM_STEP = 6

# The moves that led to a position, the last one outermost.
MoveChain: TypeAlias = "tuple[IndexPair, MoveChain] | None"


class _Node(NamedTuple):
    cost: float
    # Newest first among equals, which keeps the search on one line of play.
    age: int
    contents: bytes
    chain: MoveChain


def search_orders(start: Position, budget: Budget, goal: int) -> list[IndexPair] | None:
    """A line of `goal` moves, or `None` when there is none. Then `budget` has seen the longest that there is."""
    fraction = random.Random(0).random
    for _ in range(RANDOM_GAMES_FIRST):
        if len(moves := random_game(start, fraction, budget).moves) == goal:
            return moves
    next_game = budget.steps
    for position, chain in _Frontier(start, budget, goal).positions():
        if budget.steps >= next_game or not position.pairs:
            before = budget.steps
            with budget.along(opening := _moves_of(chain)):
                moves = opening + random_game(position, fraction, budget).moves
            if len(moves) == goal:
                return moves
            next_game = budget.steps + STEPS_A_RANDOM_STEP * (budget.steps - before)
    return None


class _Frontier:
    """The positions that have been reached and not yet expanded."""

    def __init__(self, start: Position, budget: Budget, goal: int) -> None:
        self.layout, self.budget, self.goal = start.layout, budget, goal
        self.score = _score_on_long_tracks if _has_long_tracks(self.layout) else _score
        self.code = "b" if len(start.places) <= 128 else "i"
        root = _Node(0, 0, array(self.code, start.contents).tobytes(), None)
        self.queues: list[list[_Node]] = [[root]]
        # Often the next to be expanded, so it is kept whole.
        self.best_child = root.contents, start
        self.seen: set[bytes] = set()
        room = MEMORY_BYTES - WORKING_BYTES_AN_INDEX * len(start.contents)
        self.capacity = max(4, room // (len(root.contents) + BYTES_A_NODE))
        self.complete = True

    def positions(self) -> Iterator[tuple[Position, MoveChain]]:
        """Every reachable position that has a move or is at the goal. Raises if memory forced some out."""
        while any(self.queues):
            for depth, queue in enumerate(self.queues):
                if queue:
                    node = heapq.heappop(queue)
                    contents, position = self.best_child
                    if contents is not node.contents:
                        position = self._unpacked(node, depth)
                    yield position, node.chain
                    self._expand(position, node.chain, depth + 1)
        if not self.complete:
            raise OutOfBudgetError

    def _expand(self, position: Position, chain: MoveChain, depth: int) -> None:
        if depth == len(self.queues):
            self.queues.append([])
        for move in _worth_trying(position):
            # Many orders of moves lead to one position.
            contents = array(self.code, position.contents_after(*move)).tobytes()
            if contents in self.seen:
                self.budget.step(0)
                continue
            self.budget.step()
            self.seen.add(contents)
            child = position.copy()
            child.play(*move)
            if child.pairs or depth >= self.goal:
                node = _Node(-self.score(child), -self.budget.steps, contents, (move, chain))
                heapq.heappush(self.queues[depth], node)
                if self.queues[depth][0] is node:
                    self.best_child = contents, child
            elif self.budget.is_longest(depth):
                self.budget.note(_moves_of((move, chain)))
            if len(self.seen) > self.capacity:
                self._forget()

    def _unpacked(self, node: _Node, depth: int) -> Position:
        position = Position(self.layout, array(self.code, node.contents).tolist(), self.budget.check)
        position.packed = depth > 0
        return position

    def _forget(self) -> None:
        """Make room. Seen positions may then be met again, and with any dropped, no proof is possible."""
        share = max(1, self.capacity // (4 * max(1, sum(map(bool, self.queues)))))
        for queue in self.queues:
            self.budget.step(0)
            self.complete = self.complete and len(queue) <= share
            queue[:] = heapq.nsmallest(share, queue)
        self.seen = {node.contents for queue in self.queues for node in queue}


def _worth_trying(position: Position) -> list[IndexPair]:
    """A move that cannot do harm is the only one to try: it takes a kind's last tiles, and makes no other slide."""
    moves = sorted(position.pairs)
    for a, b in moves:
        others = tuple(index for index in position.places[position.contents[a]] if index != a and index != b)
        is_last = not others or (others in position.pairs and not position.layout.shift_passes)
        if is_last and _nothing_slides(position, (a, b)):
            return [(a, b)]
    return moves


def _nothing_slides(position: Position, tiles: IndexPair) -> bool:
    passes = position.layout.shift_passes
    if len(passes) != 1 or not position.packed:
        return not passes
    behind = ((index + (track := passes[0][1][index]).step, track) for index in tiles)
    return all(index not in track or index in tiles or not position.contents[index] for index, track in behind)


def _has_long_tracks(layout: Layout) -> bool:
    """Whether all tiles slide one way, along the board's clearly longer side."""
    along, across = (
        (layout.cols, layout.rows) if layout.rules.shift in ("left", "right") else (layout.rows, layout.cols)
    )
    return layout.rules.shift in ("left", "right", "up", "down") and along >= 1.5 * across


def _score(position: Position) -> float:
    """Tiles that can move now, tiles beside an empty cell, which soon may, and few kinds left."""
    movable = {index for pair in position.pairs for index in pair}
    empty, row = int.from_bytes(bytes([not content for content in position.contents]), "little"), 8 * position.width
    exposed = (empty << 8 | empty >> 8 | empty << row | empty >> row) & ~empty
    return 2 * len(movable) + exposed.bit_count() - 3 * sum(map(bool, position.places))


def _score_on_long_tracks(position: Position) -> float:
    """Removing a tile there opens no gap. What opens the board is a band of inner tracks that run out early."""
    movable = {index for pair in position.pairs for index in pair}
    tracks = [[*filter(None, position.contents[t.start : t.stop : t.step])] for t in position.layout.shift_passes[0][0]]
    lengths = [*map(len, tracks)]
    band = 0.35 * sum(n * n for n in lengths) - sum(abs(a - b) for a, b in pairwise(lengths))
    repeats = sum(lengths) - sum(len(set(kinds)) for kinds in tracks)
    return len(movable) - 2.2 * sum(map(bool, position.places)) + band + 1.2 * (lengths[0] + lengths[-1]) + repeats


def _moves_of(chain: MoveChain) -> list[IndexPair]:
    moves = []
    while chain:
        move, chain = chain
        moves.append(move)
    return moves[::-1]
