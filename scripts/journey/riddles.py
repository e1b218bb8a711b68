"""Finds riddles, by annealing: one opening wins, the others lose only later, and after the key the rest is plain."""

import math

from lianliankan import Board, Rules, grade
from lianliankan.core.board import position_of
from lianliankan.core.position import Position
from lianliankan.dealer.chance import Chance
from lianliankan.dealer.grading import Trial
from scripts.journey.swaps import repainted, swapped

FEWEST_OPENINGS, MOST_OPENINGS = 4, 6
# A losing opening can be followed by at least this many moves.
TRAP_DEPTH = 3
# The win rate of random play after the key.
PLAIN = 0.8
TRIES, STEPS, HEAT = 200, 2000, 0.2

Known = dict[tuple[int, ...], int]


def riddle(outline: Board, chance: Chance) -> Board:
    for _ in range(TRIES):
        board, faults = _shuffled(outline, chance), math.inf
        for _ in range(STEPS):
            other = swapped(board, chance)
            # Drawn first, so that most boards can be dropped half judged.
            allowed = faults - HEAT * math.log(1 - chance.fraction())
            if (found := _faults(position_of(other), allowed, chance)) <= allowed:
                board, faults = other, found
                if faults == 0 and _is_surely_plain(board) and _turns_on_its_rules(board):
                    return board
    raise LookupError(f"no riddle was found for this outline:\n{outline}")


def _shuffled(outline: Board, chance: Chance) -> Board:
    """One kind has six tiles: with no shift, four cannot offer three wrong openings beside the right one."""
    cells = list(outline.tiles())
    crowds = ["six"] * 6 + ["four"] * chance.pick((0, 4))
    kinds = crowds + [str(pair) for pair in range((len(cells) - len(crowds)) // 2)] * 2
    chance.shuffle(kinds)
    return repainted(outline, dict(zip(cells, kinds, strict=True)))


def _faults(start: Position, allowed: float, chance: Chance) -> float:
    """How far a position is from a riddle, which has 0. Judging stops once it is over `allowed`."""
    faults: float = max(0, FEWEST_OPENINGS - len(start.pairs), len(start.pairs) - MOST_OPENINGS)
    pairs, keys, known = len(start.tiles()) // 2, [], Known()
    for opening in sorted(start.pairs):
        if faults > allowed:
            return faults
        after = _after(start, *opening)
        depth = _longest(after, pairs - 1, known)
        if depth == pairs - 1:
            faults += bool(keys)
            keys.append(after)
        else:
            faults += max(0, TRAP_DEPTH - depth) / 3
    if not keys:
        return faults + 3
    if faults > allowed:
        return faults
    trial = Trial(keys[0], chance)
    while trial.games < 10 or (trial.games < 100 and trial.grade.win_rate >= PLAIN):
        trial.play()
    return faults + 1.5 * max(0, PLAIN - trial.grade.win_rate)


def _longest(position: Position, pairs: int, known: Known) -> int:
    """The most moves that can be played, of the `pairs` that are left."""
    contents = tuple(position.contents)
    if contents not in known:
        moves = sorted(position.pairs)
        if not position.layout.shift_passes:
            # With no shift, a kind's last pair is safe.
            moves = [move for move in moves if len(position.places[contents[move[0]]]) == 2][:1] or moves
        most = 0
        for move in moves:
            most = max(most, 1 + _longest(_after(position, *move), pairs - 1, known))
            if most == pairs:
                break
        known[contents] = most
    return known[contents]


def _after(position: Position, a: int, b: int) -> Position:
    after = position.copy()
    after.play(a, b)
    return after


def _is_surely_plain(board: Board) -> bool:
    return any(grade(board.play(*opening), games=1000).win_rate >= PLAIN for opening in board.moves())


def _turns_on_its_rules(board: Board) -> bool:
    """Under the default rules it must be no riddle, or the chapter's idea would play no part."""
    if board.rules == Rules():
        return True
    return _faults(position_of(board.with_rules(Rules())), math.inf, Chance(0)) >= 1
