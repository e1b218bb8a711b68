"""Search for boards with no shift.

Removing a pair never blocks another, so only the choice of partners matters, not the order of moves
(an idea of de Bondt's). The search chooses partners, tests its choices with the relaxed game, and learns a
clause from each lock that they lead to.
"""

from itertools import count

from lianliankan.core.layout import Spots
from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort
from lianliankan.solver.locks import find_lock
from lianliankan.solver.matching import Matching
from lianliankan.solver.relaxed import RelaxedGame

LOCKS_BETWEEN_RESTARTS = 4


def search_pairings(start: Position, effort: Effort) -> list[Spots] | None:
    """A solution, or `None` when there is none."""
    root = start.copy()
    opening: list[Spots] = []
    with effort.along(opening):
        RelaxedGame(Matching(start), effort).play_safe_moves(root, opening)
        rest = _choose_partners(root, effort)
    return None if rest is None else opening + rest


def _choose_partners(root: Position, effort: Effort) -> list[Spots] | None:
    matching = Matching(root)
    game = RelaxedGame(matching, effort)
    locks = count(1)
    while True:
        # Bans make locks likely, and looking for one is quicker than playing into it.
        lock = find_lock(root, matching, effort) if matching.banned else None
        if lock:
            if not matching.require_one_of(sorted(lock.few_keys())):
                return None
            if next(locks) % LOCKS_BETWEEN_RESTARTS == 0:
                matching.restart()
            continue
        moves, loners, stuck = game.play_out(root.copy())
        if stuck:
            # No ban is to blame, or there would have been a lock.
            return None
        if not loners:
            return moves
        for pair in sorted(loners, key=matching.activity_of, reverse=True):
            effort.step()
            if matching.is_open(pair) and not matching.choose(pair):
                return None
