"""Names the known fault behind a failure. The code is never read: a fault is known by the answers that it gives."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from lianliankan import steps
from lianliankan.core.cells import Cell
from lianliankan.core.rules import Rules
from lianliankan.dealer.chance import Chance
from lianliankan.judge.cases import Case
from lianliankan.judge.failures import Examiner, Failure
from lianliankan.judge.programs import Reply

# As docs/linking.md lists them.
FAULTS = {
    "never-true": "Step 1 never returns true, or it tests its end cells, so that the tiles block every line.",
    "end-cell": "Step 1 tests one of its end cells, so that a tile blocks its own line.",
    "backwards": "With B before A, the loop of step 1 sees no obstacle. It must run in either order.",
    "corner": "Step 2 does not test that the corner is empty, so a path turns inside a tile.",
    "no-return": "It returns nothing when every walk of step 3 fails. It must return False.",
    "walk-start": "It finds no path of two turns: step 3's walks start on A, or its first step counts as a turn.",
    "off-grid": "Its walks run off the grid. They must stop at the border's far edge.",
    "same-cell": "A tile links to itself.",
    "other-kind": "A tile links to another kind.",
    "empty-cell": "An empty cell links, as if 0 were a kind.",
    "no-ring": "Paths never use the border of zeros, which is the ring around the board.",
    "seen": "A cell is marked as seen regardless of direction, so a route that comes first shuts a better one out.",
    "turn-too-few": "It allows one turn too few, as when the first step counts as a turn.",
    "turn-too-many": "It allows one turn too many.",
    "turns-uncounted": "It does not limit the turns. If that is meant, give --turns any.",
}
# Ways to write a fault of the steps that differ in their answers. Each is the fault's name, then any detail.
_IN_STEPS = (
    *("never-true", "walk-start", "corner", "corner 2", "corner 3"),
    *("backwards", "backwards rows", "backwards columns"),
    *("end-cell first", "end-cell last", "end-cell low", "end-cell high"),
)
PROBES = 600
# Faults are named if a model with them shares this much of the wrong answers that it or the program gives.
LEAST_SHARED = 0.85
MOST_FAULTS, MODELS_KEPT = 3, 4


def faults_of(failure: Failure, examiner: Examiner, cases: Sequence[Case]) -> list[str]:
    """The keys in `FAULTS` that explain a failure, if any do. `cases` are those to sound the program with."""
    case, reply = failure.case, failure.reply
    if failure.earlier:
        return []
    if reply.answer and not case.is_pair:
        return ["empty-cell" if not all(case.kinds) else "same-cell" if case.a == case.b else "other-kind"]
    if _is_none(reply) and case.is_pair and not case.link(examiner.rules):
        return ["no-return"]
    if reply.detail.startswith("raised IndexError"):
        # Tiles all around stop every walk.
        return ["off-grid"] * (examiner.replies([_fenced(case, case.grid)]) == [Reply(bool(case.link(examiner.rules)))])
    if _comparable(reply) is None:
        return []
    return _fitted(failure, examiner, cases) or (["seen"] if _is_shut_out(failure, examiner) else [])


def _is_none(reply: Reply) -> bool:
    return reply.detail.startswith("returned None")


def _comparable(reply: Reply) -> Reply | None:
    """A reply as a model would give it, if one could."""
    return Reply(False) if _is_none(reply) else None if reply.answer is None else reply


def _fitted(failure: Failure, examiner: Examiner, cases: Sequence[Case]) -> list[str]:
    """Add to a right model, one at a time, the faults that bring its replies nearest to the program's."""
    rules, pairs = examiner.rules, [case for case in cases if case.is_pair and len(case.grid) + len(case.grid[0]) < 20]
    Chance("probes").shuffle(pairs)
    probes = [failure.case, *pairs[:PROBES]]
    replies = zip(probes, map(_comparable, examiner.replies(probes)), strict=False)
    given = {case: reply for case, reply in replies if reply is not None} | {failure.case: _comparable(failure.reply)}
    right = {case: Reply(case.link(rules) is not None) for case in given}
    wrong = given.items() - right.items()

    def shared(faults: tuple[str, ...]) -> float:
        modelled = {case: _model_reply(case, rules, faults) for case in given}.items() - right.items()
        return len(wrong & modelled) / max(1, len(wrong | modelled))

    scores: dict[tuple[str, ...], float] = {(): 0.0}
    kept = [*scores]
    for _ in range(MOST_FAULTS):
        wider = [(*faults, fault) for faults in kept for fault in _modelled(rules) if fault not in faults]
        scores |= {faults: shared(faults) for faults in wider}
        kept = sorted(wider, key=scores.__getitem__, reverse=True)[:MODELS_KEPT]
        if max(scores.values()) == 1:
            break
    best = max(scores, key=scores.__getitem__)
    score = scores[best]
    if score < LEAST_SHARED or _model_reply(failure.case, rules, best) != given[failure.case]:
        return []
    return list(dict.fromkeys(fault.split()[0] for fault in best))


def _modelled(rules: Rules) -> list[str]:
    counting = (
        [] if rules.turns is None else ["turns-uncounted", "turn-too-many", *["turn-too-few"] * (rules.turns > 0)]
    )
    return [*(() if rules.allows(3) else _IN_STEPS), "no-ring", *counting]


def _model_reply(case: Case, rules: Rules, faults: tuple[str, ...]) -> Reply:
    turns = None if "turns-uncounted" in faults else rules.turns
    if turns is not None:
        turns += ("turn-too-many" in faults) - ("turn-too-few" in faults)
    rules = replace(rules, ring="no-ring" not in faults, turns=turns)
    if not {*faults} & {*_IN_STEPS}:
        return Reply(case.link(rules) is not None)
    grid, (a, b) = (case.grid, (case.a, case.b)) if rules.ring else (case.rows, case.cells)
    model = _FaultySteps(grid, {*faults})
    checks = model.line, model.one_corner, model.two_corners
    return Reply(any(check(a, b) for needed, check in enumerate(checks) if rules.allows(needed)))


class _FaultySteps:
    """The three steps, with some of the faults `_IN_STEPS`."""

    def __init__(self, grid: Sequence[Sequence[int]], faults: set[str]) -> None:
        self.grid, self.faults = grid, faults

    def line(self, a: Cell, b: Cell) -> bool:
        if not steps.in_line(a, b) or "never-true" in self.faults:
            return False
        if b < a and self.faults & {"backwards", "backwards rows" if a[0] == b[0] else "backwards columns"}:
            return True
        ends = {"end-cell first": a, "end-cell last": b, "end-cell low": min(a, b), "end-cell high": max(a, b)}
        tested = [*steps.between(a, b), *(ends[fault] for fault in self.faults if fault in ends)]
        return not any(self.grid[row][col] for row, col in tested)

    def one_corner(self, a: Cell, b: Cell, step: int = 2) -> bool:
        is_untested = self.faults & {"corner", f"corner {step}"}
        corners = [(row, col) for row, col in steps.corners(a, b) if is_untested or not self.grid[row][col]]
        return any(self.line(a, corner) and self.line(corner, b) for corner in corners)

    def two_corners(self, a: Cell, b: Cell) -> bool:
        walked = (cell for direction in steps.DIRECTIONS for cell in steps.walk(self.grid, a, direction))
        return "walk-start" not in self.faults and any(self.one_corner(cell, b, 3) for cell in walked)


def _is_shut_out(failure: Failure, examiner: Examiner) -> bool:
    """Whether a missed path is found once every other cell is filled, which leaves a search no other route to take.

    Which pairs such a search misses depends on its order of directions, so no model would fit.
    """
    case = failure.case
    if failure.reply.answer is not False or not (link := case.link(examiner.rules)):
        return False
    path = {(row + 1, col + 1) for ends in pairwise(link.path) for row, col in (*steps.between(*ends), *ends)}
    filler = max(map(max, case.grid)) + 1
    filled = [[kind if (r, c) in path else filler for c, kind in enumerate(row)] for r, row in enumerate(case.grid)]
    # The plain copy shows that the fence alone is no cure.
    return examiner.replies([_fenced(case, case.grid), _fenced(case, filled)]) == [Reply(False), Reply(True)]


def _fenced(case: Case, grid: Sequence[Sequence[int]]) -> Case:
    """The case on a grid whose border has become part of the board, with tiles of another kind around it."""
    filler = max(map(max, grid)) + 1
    edge = [filler] * (len(grid[0]) + 2)
    a, b = ((row + 1, col + 1) for row, col in (case.a, case.b))
    return Case.on([edge, *([filler, *row, filler] for row in grid), edge], a, b)
