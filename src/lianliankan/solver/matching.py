"""A partial choice of partners, with conflict-driven clause learning.

A literal is a pair's number, for "these two leave together", or its negative. That every tile has exactly one
partner is built in; all else is clauses, of which at least one literal holds.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from lianliankan.core.layout import IndexPair
from lianliankan.core.position import Position

ACTIVITY_GROWTH = 1.05


class Matching:
    """Which pairs are `chosen` and which `banned`, by decisions and by what follows from them."""

    def __init__(self, start: Position) -> None:
        self.start, self._size = start, len(start.contents)
        self.chosen: set[IndexPair] = set()
        self.banned: set[IndexPair] = set()
        # The pairs that were chosen when last they had a value. Playouts keep to them, so that repairs last.
        self.favoured: set[IndexPair] = set()
        self._activity: dict[int, float] = {}
        self._bump = 1.0
        self._bans: defaultdict[int, int] = defaultdict(int)
        # Each true literal's decision level, and the clause that implied it.
        self._level: dict[int, int] = {}
        self._reason: dict[int, Sequence[int]] = {}
        self._trail: list[int] = []
        self._level_starts: list[int] = []
        self._propagated = 0
        self._watchers: defaultdict[int, list[list[int]]] = defaultdict(list)

    def same_kind(self, tile: int) -> tuple[int, ...]:
        """Every tile of this one's kind, itself included."""
        return self.start.places[self.start.contents[tile]]

    def level_of_ban(self, pair: IndexPair) -> int:
        """How many choices had been made when a pair was banned. At 0, no solution has it."""
        return self._level[-self._number(*pair)]

    def activity_of(self, pair: IndexPair) -> float:
        """How much a pair has had to do with recent conflicts."""
        return self._activity.get(self._number(*pair), 0.0)

    def is_open(self, pair: IndexPair) -> bool:
        return pair not in self.chosen and pair not in self.banned

    def choose(self, pair: IndexPair) -> bool:
        """Assume a pair, and learn from any conflict. False when no matching is left at all."""
        self._level_starts.append(len(self._trail))
        self._assign(self._number(*pair), ())
        return self._settle(self._propagate())

    def require_one_of(self, pairs: Iterable[IndexPair]) -> bool:
        """Add a clause of pairs that are all banned now, and back out. False when no matching is left at all."""
        clause = sorted((self._number(*pair) for pair in pairs), key=lambda literal: -self._level[-literal])
        if len(clause) > 1:
            self._watch(clause)
        return self._settle(clause)

    def restart(self) -> None:
        self._undo_to(0)

    def _number(self, a: int, b: int) -> int:
        return a * self._size + b if a < b else b * self._size + a

    def _assign(self, literal: int, reason: Sequence[int]) -> None:
        self._level[literal], self._reason[literal] = len(self._level_starts), reason
        self._trail.append(literal)
        pair = divmod(abs(literal), self._size)
        if literal > 0:
            self.chosen.add(pair)
            self.favoured.add(pair)
        else:
            self.banned.add(pair)
            self.favoured.discard(pair)
            self._bans[pair[0]] += 1
            self._bans[pair[1]] += 1

    def _undo_to(self, level: int) -> None:
        if level >= len(self._level_starts):
            return
        self._propagated = self._level_starts[level]
        for literal in self._trail[self._propagated :]:
            del self._level[literal]
            pair = divmod(abs(literal), self._size)
            if literal > 0:
                self.chosen.remove(pair)
            else:
                self.banned.remove(pair)
                self._bans[pair[0]] -= 1
                self._bans[pair[1]] -= 1
        del self._trail[self._propagated :], self._level_starts[level:]

    def _propagate(self) -> Sequence[int] | None:
        """Assign all that follows. Returns a clause that has become false, if one has."""
        while self._propagated < len(self._trail):
            literal = self._trail[self._propagated]
            self._propagated += 1
            conflict = self._one_partner_each(literal) or self._visit_watchers(-literal)
            if conflict:
                return conflict
        return None

    def _one_partner_each(self, literal: int) -> Sequence[int] | None:
        level = self._level
        for tile in divmod(abs(literal), self._size):
            same_kind = self.same_kind(tile)
            if literal < 0 and self._bans[tile] < len(same_kind) - 2:
                continue
            options = [self._number(tile, other) for other in same_kind if other != tile]
            if literal > 0:
                for option in options:
                    if option != literal and -option not in level:
                        if option in level:
                            return -literal, -option
                        self._assign(-option, (-option, -literal))
            else:
                last = next((option for option in options if -option not in level), None)
                if last is None:
                    return options
                if last not in level:
                    self._assign(last, options)
        return None

    def _watch(self, clause: list[int]) -> None:
        self._watchers[clause[0]].append(clause)
        self._watchers[clause[1]].append(clause)

    def _visit_watchers(self, false: int) -> Sequence[int] | None:
        """A clause watches its first two literals, and needs a look only when one of them turns false."""
        level = self._level
        conflict = None
        for clause in self._watchers.pop(false, ()):
            if clause[0] == false:
                clause[0], clause[1] = clause[1], false
            if not conflict and clause[0] not in level:
                for index in range(2, len(clause)):
                    if -clause[index] not in level:
                        clause[1], clause[index] = clause[index], false
                        break
                else:
                    if -clause[0] in level:
                        conflict = clause
                    else:
                        self._assign(clause[0], clause)
            self._watchers[clause[1]].append(clause)
        return conflict

    def _settle(self, conflict: Sequence[int] | None) -> bool:
        while conflict is not None:
            level = max((self._level[-literal] for literal in conflict), default=0)
            if level == 0:
                return False
            self._undo_to(level)
            learnt = self._first_unique_implication(conflict, level)
            self._undo_to(self._level[-learnt[1]] if len(learnt) > 1 else 0)
            if len(learnt) > 1:
                self._watch(learnt)
            self._assign(learnt[0], learnt)
            conflict = self._propagate()
        return True

    def _first_unique_implication(self, conflict: Sequence[int], level: int) -> list[int]:
        """Resolve a conflict until one literal of its level is left. That one comes first, then the latest."""
        causes = {-literal for literal in conflict}
        pending = sum(self._level[cause] == level for cause in causes)
        for literal in reversed(self._trail):
            if literal not in causes:
                continue
            if pending == 1:
                break
            pending -= 1
            for other in self._reason[literal]:
                if other != literal and -other not in causes:
                    causes.add(-other)
                    pending += self._level[-other] == level
        earlier = sorted((self._level[cause], cause) for cause in causes if 0 < self._level[cause] < level)
        self._note_activity(cause for cause in sorted(causes) if self._level[cause])
        return [-literal, *[-cause for _, cause in reversed(earlier)]]

    def _note_activity(self, literals: Iterable[int]) -> None:
        for literal in literals:
            self._activity[abs(literal)] = self._activity.get(abs(literal), 0.0) + self._bump
        self._bump *= ACTIVITY_GROWTH
        if self._bump > 1e100:
            self._activity = {number: activity / self._bump for number, activity in self._activity.items()}
            self._bump = 1.0
