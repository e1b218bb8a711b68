"""Makes boards along one scale of severity, from planned for ease to shuffled and then trapped.

docs/dealer.md has the scale.
"""

from lianliankan.core.layout import IndexPair
from lianliankan.core.position import Position
from lianliankan.dealer.planning import Planner

GENTLEST, CLUMPED, PLANNED, SHUFFLED, HARSHEST = -1.1, -1.0, 1.0, 2.0, 3.0
CLOSING_ROUNDS = 8


def make_candidate(planner: Planner, kinds: list[int], severity: float) -> tuple[list[int], list[IndexPair] | None]:
    """A board's contents, and a solution where the way it was made gives one. `kinds` has an entry for each pair."""
    if severity < SHUFFLED:
        plan = planner.plan(nearness=PLANNED - severity, touching=-severity)
        # Patches suit some shifts and not others, so both ways are tried.
        contents = planner.assign_kinds(plan, kinds, clumped=severity < CLUMPED and planner.chance.below(2) == 0)
        if severity <= PLANNED:
            return contents, plan.moves
    else:
        contents = planner.layout.start[:]
        for index, kind in zip(planner.tiles, kinds * 2, strict=True):
            contents[index] = kind
    _scramble(planner, contents, min(1.0, severity - PLANNED))
    if severity > SHUFFLED:
        # A shift pulls crosses apart, and then they make a board easier.
        harden = _close_openings if planner.layout.shift_passes else _set_crosses
        harden(planner, contents, severity - SHUFFLED)
    return contents, None


def _scramble(planner: Planner, contents: list[int], share: float) -> None:
    # Squared, because a few misplaced tiles already undo a plan.
    indexes = [index for index in planner.tiles if planner.chance.fraction() < share * share]
    kinds = [contents[index] for index in indexes]
    planner.chance.shuffle(kinds)
    for index, kind in zip(indexes, kinds, strict=True):
        contents[index] = kind


def _set_crosses(planner: Planner, contents: list[int], share: float) -> None:
    """A cross is lost once the other tiles of both its kinds have paired among themselves, as they tend to."""
    layout, chance = planner.layout, planner.chance

    def depth(index: int) -> int:
        row, col = layout.cell(index)
        return min(row, col, layout.rows - 1 - row, layout.cols - 1 - col)

    deepest_first = planner.tiles[:]
    chance.shuffle(deepest_first)
    deepest_first.sort(key=depth, reverse=True)
    kinds = sorted({contents[index] for index in deepest_first})
    chance.shuffle(kinds)
    del kinds[max(2, round(share * len(kinds))) :]
    free = dict.fromkeys(deepest_first)
    for corner in deepest_first:
        square = corner, corner + layout.width + 1, corner + 1, corner + layout.width
        if len(kinds) < 2:
            return
        if all(index in free for index in square):
            for index, kind in zip(square, [kinds.pop()] * 2 + [kinds.pop()] * 2, strict=True):
                # Taking the kind's deepest tile leaves its others shallow, where they meet early.
                source = next(other for other in free if contents[other] == kind)
                contents[index], contents[source] = kind, contents[index]
                del free[index]


def _close_openings(planner: Planner, contents: list[int], share: float) -> None:
    """Swap tiles away until a share of the opening moves is gone. Neighbours stay, as a shuffle has them too."""
    kept = None
    for _ in range(CLOSING_ROUNDS):
        pairs = Position(planner.layout, contents).pairs
        planner.budget.steps += len(planner.tiles) // 20
        openings = sorted(pair for pair in pairs if pair[1] - pair[0] not in (1, planner.layout.width))
        kept = round((1 - share) * len(openings)) if kept is None else kept
        if len(openings) <= kept:
            return
        planner.chance.shuffle(openings)
        for pair in openings[kept:]:
            a, b = planner.chance.pick(pair), planner.chance.pick(planner.tiles)
            contents[a], contents[b] = contents[b], contents[a]
