"""The baseline: the three steps on lists, as quick as plain loops make them. The grid includes its ring."""

from itertools import combinations

Grid = list[list[str | None]]
Cell = tuple[int, int]


def with_ring(rows: Grid) -> Grid:
    edge = len(rows[0]) + 2
    return [[None] * edge, *([None, *row, None] for row in rows), [None] * edge]


def row_is_clear(row: list[str | None], x: int, other_x: int) -> bool:
    if x > other_x:
        x, other_x = other_x, x
    x += 1
    while x < other_x:
        if row[x]:
            return False
        x += 1
    return True


def column_is_clear(grid: Grid, x: int, y: int, other_y: int) -> bool:
    if y > other_y:
        y, other_y = other_y, y
    y += 1
    while y < other_y:
        if grid[y][x]:
            return False
        y += 1
    return True


def by_a_corner(grid: Grid, y: int, x: int, by: int, bx: int) -> bool:
    if not grid[y][bx] and row_is_clear(grid[y], x, bx) and column_is_clear(grid, bx, y, by):
        return True
    return not grid[by][x] and column_is_clear(grid, x, y, by) and row_is_clear(grid[by], x, bx)


def links(grid: Grid, ay: int, ax: int, by: int, bx: int) -> bool:
    if (ay == by and row_is_clear(grid[ay], ax, bx)) or (ax == bx and column_is_clear(grid, ax, ay, by)):
        return True
    if by_a_corner(grid, ay, ax, by, bx):
        return True
    height, width = len(grid), len(grid[0])
    for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
        y, x = ay + dy, ax + dx
        while 0 <= y < height and 0 <= x < width and not grid[y][x]:
            if by_a_corner(grid, y, x, by, bx):
                return True
            y += dy
            x += dx
    return False


def all_moves(grid: Grid) -> list[tuple[Cell, Cell]]:
    places: dict[str, list[Cell]] = {}
    for y, row in enumerate(grid):
        for x, kind in enumerate(row):
            if kind:
                places.setdefault(kind, []).append((y, x))
    return [(a, b) for kin in places.values() for a, b in combinations(kin, 2) if links(grid, a[0], a[1], b[0], b[1])]
