"""Search for boards with no shift.

Removing a pair never blocks another, so only the choice of partners matters, not the order of moves
(an idea of de Bondt's). The search chooses partners, tests its choices with the relaxed game, and learns a
clause from each lock that they lead to.
"""

from itertools import count

from lianliankan.core.layout import IndexPair
from lianliankan.core.position import Position
from lianliankan.solver.budget import Budget
from lianliankan.solver.locks import find_lock
from lianliankan.solver.matching import Matching
from lianliankan.solver.relaxed import RelaxedGame

LOCKS_BETWEEN_RESTARTS = 4


def search_pairings(start: Position, budget: Budget) -> list[IndexPair] | None:
    """A solution, or `None` when there is none."""
    root = start.copy()
    opening: list[IndexPair] = []
    with budget.along(opening):
        RelaxedGame(Matching(start), budget).play_safe_moves(root, opening)
        rest = _choose_partners(root, budget)
    return None if rest is None else opening + rest


def _choose_partners(root: Position, budget: Budget) -> list[IndexPair] | None:
    matching = Matching(root)
    game = RelaxedGame(matching, budget)
    locks = count(1)
    while True:
        # Bans make locks likely, and looking for one is quicker than playing into it.
        lock = find_lock(root, matching, budget) if matching.banned else None
        if lock:
            if not matching.require_one_of(sorted(lock.few_openers())):
                return None
            if next(locks) % LOCKS_BETWEEN_RESTARTS == 0:
                matching.restart()
            continue
        moves, lone_links, stuck = game.play_out(root.copy())
        if stuck:
            # No ban is to blame, or there would have been a lock.
            return None
        if not lone_links:
            return moves
        for pair in sorted(lone_links, key=matching.activity_of, reverse=True):
            budget.step()
            if matching.is_open(pair) and not matching.choose(pair):
                return None
