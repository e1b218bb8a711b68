"""The route between two tiles when any number of turns is allowed: what a player sees, but may not use."""

from lianliankan.core.board import Board, Link, obstacles_of
from lianliankan.core.cells import Cell


def find_detour(board: Board, a: Cell, b: Cell) -> Link | None:
    """A route over empty cells with the fewest turns, or `None` where obstacles part `a` from `b` altogether."""
    obstacles = obstacles_of(board)
    layout = obstacles.layout
    start, goal = layout.index(a), layout.index(b)
    turned_at = {start: start}
    travelled = {start: 0}
    corners = [start]
    axes = (1, obstacles.left, obstacles.right), (layout.width, obstacles.up, obstacles.down)
    while corners:
        for corner in sorted(corners, key=lambda index: travelled[index] + obstacles.distance(index, goal)):
            if any(goal in (back[corner], forth[corner]) for _, back, forth in axes):
                path = [goal, corner]
                while path[-1] != start:
                    path.append(turned_at[path[-1]])
                return Link(tuple(map(layout.cell, reversed(path))))
        reached = []
        # A lane is known by its axis and the obstacle at its head, and is walked once.
        walked = set()
        for corner in sorted(corners, key=travelled.__getitem__):
            for step, back, forth in axes:
                head = back[corner]
                came_along = corner != start and (abs(corner - turned_at[corner]) < obstacles.width) == (step == 1)
                if came_along or (step, head) in walked:
                    continue
                walked.add((step, head))
                for index in range(head + step, forth[corner], step):
                    if index not in turned_at:
                        turned_at[index], travelled[index] = corner, travelled[corner] + abs(index - corner) // step
                        reached.append(index)
        corners = reached
    return None
