"""A head start for huge boards with many tiles a kind and no shift, where listing every move costs too much."""

from lianliankan.core.layout import EMPTY, IndexPair
from lianliankan.core.obstacles import ObstacleMap
from lianliankan.solver.budget import Budget


def play_greedily(obstacles: ObstacleMap, moves: list[IndexPair], most: int, budget: Budget) -> None:
    """Play any moves that come to hand and add them to `moves`, until there are `most` or none is left."""
    contents, width = obstacles.contents, obstacles.width
    before = -1
    while before < len(moves):
        before = len(moves)
        for index in range(width, len(contents) - width):
            if contents[index] > 0:
                seen = [index, index + 1, index + width]
            elif contents[index] == EMPTY:
                seen = obstacles.seen_from_row(index) if contents[index - 1] else []
                seen += obstacles.seen_from_column(index) if contents[index - width] else []
            else:
                budget.step(0)
                continue
            waiting: dict[int, int] = {}
            for tile in seen:
                partner = waiting.get(contents[tile], tile)
                pair = min(tile, partner), max(tile, partner)
                if contents[tile] <= 0 or tile == partner or not contents[partner] or not obstacles.joined(*pair):
                    waiting[contents[tile]] = tile
                    continue
                budget.step()
                obstacles.vacate(tile)
                obstacles.vacate(partner)
                moves.append(pair)
                if len(moves) >= most:
                    return
