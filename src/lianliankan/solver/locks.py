"""Finds the tiles that make an unsolvable board so."""

from contextlib import suppress

from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort, SpentError
from lianliankan.solver.relaxed import RelaxedGame

# The verdict is known by now, so a tidier reason is worth only a moment.
SHRINKING_STEPS = 8_000


def locked_tiles(start: Position, effort: Effort) -> list[int]:
    """A small set of tiles of which none can be the first to leave, or no tiles if none is found."""
    if start.layout.sweeps:
        # Once anything moves, tiles change places, and a lock proves nothing.
        return [] if start.pairs else start.tiles()
    locked: list[int] = []
    with suppress(SpentError):
        game, stuck = RelaxedGame(start, effort), start.copy()
        game.play_out(stuck)
        locked = stuck.tiles()
        effort.limit = min(effort.limit, effort.steps + SHRINKING_STEPS)
        for spot in tuple(locked):
            if stuck.contents[spot] and (smaller := game.stuck_without(stuck, [spot])):
                stuck, locked = smaller, smaller.tiles()
    return locked
