"""A head start for huge boards with many tiles a kind and no shift, where listing every move costs too much."""

from lianliankan.core.layout import EMPTY, Spots
from lianliankan.core.sight import Sight
from lianliankan.solver.effort import Effort


def thin_out(sight: Sight, moves: list[Spots], most: int, effort: Effort) -> None:
    """Play any moves that come to hand and add them to `moves`, until there are `most` or none is left."""
    contents, width = sight.contents, sight.width
    before = -1
    while before < len(moves):
        before = len(moves)
        for spot in range(width, len(contents) - width):
            if contents[spot] > 0:
                seen = [spot, spot + 1, spot + width]
            elif contents[spot] == EMPTY:
                seen = sight.seen_from_row(spot) if contents[spot - 1] else []
                seen += sight.seen_from_column(spot) if contents[spot - width] else []
            else:
                effort.step(0)
                continue
            waiting: dict[int, int] = {}
            for tile in seen:
                partner = waiting.get(contents[tile], tile)
                pair = min(tile, partner), max(tile, partner)
                if contents[tile] <= 0 or tile == partner or not contents[partner] or not sight.joined(*pair):
                    waiting[contents[tile]] = tile
                    continue
                effort.step()
                sight.vacate(tile)
                sight.vacate(partner)
                moves.append(pair)
                if len(moves) >= most:
                    return
