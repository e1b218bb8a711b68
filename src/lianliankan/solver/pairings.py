"""Search for boards with no shift.

Removing a pair never blocks another, so only the choice of partners matters, not the order of moves
(de Bondt, arXiv 1203.6559). The search chooses partners, and tests its choices with the relaxed game.
"""

from lianliankan.core.layout import Spots
from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort
from lianliankan.solver.relaxed import RelaxedGame

FAILURES_BETWEEN_RESTARTS = 20


def search_pairings(start: Position, effort: Effort) -> list[Spots] | None:
    """A solution, or `None` when there is none."""
    root = start.copy()
    opening: list[Spots] = []
    RelaxedGame(root, effort).play_safe_moves(root, opening)
    game = RelaxedGame(root, effort)
    matching = game.matching
    failures = 0
    while True:
        position = root.copy()
        moves, loners, stuck = game.play_out(position)
        if stuck:
            if not matching.require_one_of(sorted(_few_keys(game, position))):
                return None
            failures += 1
            if failures % FAILURES_BETWEEN_RESTARTS == 0:
                matching.restart()
        elif loners:
            wanted = filter(matching.is_open, (matching.number(*pair) for pair in loners))
            if not matching.decide(max(wanted, key=lambda number: matching.activity.get(number, 0.0))):
                return None
        else:
            return opening + moves


def _few_keys(game: RelaxedGame, stuck: Position) -> set[Spots]:
    """The keys of a smaller lock within a stuck position: a shorter clause rules out more."""
    level = game.matching.level_of_ban
    keys = game.keys(stuck)
    tried: set[Spots] = set()
    while untried := [(level(key), key) for key in keys - tried if level(key)]:
        key = max(untried)[1]
        tried.add(key)
        smaller = game.stuck_without(stuck, key)
        if smaller:
            smaller_keys = game.keys(smaller)
            if sum(level(key) > 0 for key in smaller_keys) < sum(level(key) > 0 for key in keys):
                stuck, keys = smaller, smaller_keys
    return keys
