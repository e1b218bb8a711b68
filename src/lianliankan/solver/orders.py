"""Search for boards with a shift, where the order of moves matters.

Positions wait in one queue for each number of moves played. Each round expands the most promising position
of every queue in turn, like a beam that widens by one without repeating its work. When all queues are
empty, every reachable position has been seen.
"""

import heapq
from array import array
from typing import NamedTuple

from lianliankan.core.layout import Spots
from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort, SpentError

MAX_BYTES = 250_000_000
_BYTES_BESIDE_CONTENTS = 330


class _Node(NamedTuple):
    cost: float
    number: int
    contents: bytes
    move: Spots | None
    parent: "_Node | None"


def promise(position):
    return len(position.pairs)


def search_orders(start: Position, effort: Effort) -> list[Spots] | None:
    """A solution, or `None` when there is none."""
    layout = start.layout
    code = "b" if len(start.places) <= 128 else "i"
    length = sum(map(len, start.places)) // 2
    root = _Node(0, 0, array(code, start.contents).tobytes(), None, None)
    queues: list[list[_Node]] = [[root]]
    seen = set()
    while any(queues):
        fresh = None
        for depth, queue in enumerate(queues):
            if not queue:
                continue
            node = heapq.heappop(queue)
            if depth == length:
                return _moves_to(node)
            if fresh and fresh[0] is node:
                position = fresh[1]
            else:
                position = Position(layout, array(code, node.contents).tolist(), effort.watch)
                position.packed = depth > 0
            fresh = None
            if depth + 1 == len(queues):
                queues.append([])
                effort.reached(2 * (length - depth))
            for move in sorted(position.pairs):
                effort.step()
                child = position.copy()
                child.play(*move)
                contents = array(code, child.contents).tobytes()
                if contents in seen:
                    continue
                seen.add(contents)
                if child.pairs or depth + 1 == length:
                    born = _Node(-promise(child), -len(seen), contents, move, node)
                    heapq.heappush(queues[depth + 1], born)
                    if queues[depth + 1][0] is born:
                        fresh = born, child
    return None


def _moves_to(node: _Node | None) -> list[Spots]:
    moves = []
    while node and node.move:
        moves.append(node.move)
        node = node.parent
    return moves[::-1]
