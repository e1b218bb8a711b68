"""The steps played on one board, with a cursor for undo and redo, and what is proved about each position."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from lianliankan.core.board import Board
from lianliankan.core.cells import Pair
from lianliankan.game.tracking import Removal, Shuffle, Step, TilePair, TrackedBoard
from lianliankan.solver import Reason, Solution


@dataclass(frozen=True)
class History:
    """Position n is the one after n steps; `position` is the one at the cursor.

    Between two reshuffles, every position before a winnable one is winnable and every position after a lost one is
    lost. So `solutions` needs only the furthest winnable position of each such stretch.
    """

    start: TrackedBoard
    position: TrackedBoard
    steps: tuple[Step, ...] = ()
    cursor: int = 0
    solutions: Mapping[int, Solution] = field(default_factory=dict)
    losses: Mapping[int, Reason | None] = field(default_factory=dict)

    @classmethod
    def begin(cls, board: Board, solution: Solution | None = None, first_id: int = 0) -> History:
        start = TrackedBoard.numbered(board, first_id)
        return cls(start, start, solutions={} if solution is None else {0: solution})

    @property
    def removals(self) -> list[Removal]:
        """The moves that led to the present position."""
        return [step for step in self.steps[: self.cursor] if isinstance(step, Removal)]

    def position_at(self, index: int) -> TrackedBoard:
        return self.position.before(self.steps[index : self.cursor])

    def pairs(self, first: int, last: int) -> tuple[Pair, ...]:
        return tuple(step.pair for step in self.steps[first:last] if isinstance(step, Removal))

    def remove(self, tiles: TilePair, combo: int = 1, at_ms: int | None = None) -> History:
        removal, position = self.position.remove(tiles)
        return self._append(replace(removal, combo=combo, at_ms=at_ms), position)

    def shuffle(self, board: Board) -> History:
        return self._append(*self.position.shuffle_to(board))

    def back_to(self, index: int) -> History:
        return replace(self, position=self.position_at(index), cursor=index)

    def forward_to(self, index: int) -> History:
        position = self.position
        for step in self.steps[self.cursor : index]:
            _, position = position.remove(step.tiles) if isinstance(step, Removal) else position.shuffle_to(step.board)
        return replace(self, position=position, cursor=index)

    def without_future(self) -> History:
        """Forget the steps that could be redone, but not what they proved about the past."""
        if self.cursor == len(self.steps):
            return self
        solutions = {known: moves for known, moves in self.solutions.items() if known < self.cursor}
        if (solution := self.solution_at(self.cursor)) is not None:
            solutions[self.cursor] = solution
        losses = {lost: reason for lost, reason in self.losses.items() if lost <= self.cursor}
        return replace(self, steps=self.steps[: self.cursor], solutions=solutions, losses=losses)

    def solution_at(self, index: int) -> Solution | None:
        for known, solution in self.solutions.items():
            if known >= index and self._joined(index, known):
                return self.pairs(index, known) + solution
        return None

    @property
    def lost_since(self) -> int | None:
        """The first position on the way here that is proved lost."""
        return min(
            (lost for lost in self.losses if lost <= self.cursor and self._joined(lost, self.cursor)), default=None
        )

    @property
    def last_known_winnable(self) -> int | None:
        return max(
            (min(known, self.cursor) for known in self.solutions if self._joined(known, self.cursor)), default=None
        )

    @property
    def knows_losing_move(self) -> bool:
        """Whether the position after the last winnable one is proved lost; with none winnable, the start."""
        winnable = self.last_known_winnable
        turning = 0 if winnable is None else winnable + 1
        stuck = self.position.cells and not self.position.open_moves
        return self.lost_since == turning or bool(stuck and self.cursor == turning)

    def with_solution(self, index: int, solution: Solution) -> History:
        if self.solution_at(index) is not None:
            return self
        others = {known: moves for known, moves in self.solutions.items() if not self._joined(known, index)}
        return replace(self, solutions={**others, index: solution})

    def with_loss(self, index: int, reason: Reason | None) -> History:
        return replace(self, losses={**self.losses, index: reason})

    def _joined(self, one: int, other: int) -> bool:
        """Whether no reshuffle lies between two positions."""
        return not any(isinstance(step, Shuffle) for step in self.steps[min(one, other) : max(one, other)])

    def _append(self, step: Step, position: TrackedBoard) -> History:
        past = self.without_future()
        return replace(past, position=position, steps=(*past.steps, step), cursor=self.cursor + 1)
