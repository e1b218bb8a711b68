"""The ways to leave out what stands around a board: lines above and below, blank margins, and labels."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, product, takewhile

from lianliankan.files.drafts import CLOSE, DAMAGED, ODD, Draft, Words, counted_up
from lianliankan.files.lines import Line
from lianliankan.files.wording import note

_SIZE = re.compile(r"[\s,;|]*(\d{1,6})(?:[\s,;|x×*]{1,5}(\d{1,6}))?[\s,;|]*")
_MOST_TITLES = 30
_CORNER, _TITLE = 5, 3  # speak for labels as so many more of them would


def windows(table: Draft, words: Words, margins_matter: bool) -> Iterator[Draft]:
    """The table with and without each thing that could be no part of the board."""
    for topless in _without_lines(table, words, 1):
        for draft in [*_without_lines(topless, words, -1), *_cut_to_size(topless)]:
            for window in _without_margins(draft, margins_matter):
                yield from [window] if table.chose("characters") else _without_columns(window, words)


def _without_columns(draft: Draft, words: Words) -> Iterator[Draft]:
    rows, left = [row for row in draft.rows if any(row.cells)], draft.left
    last = [row.cells[-1 - draft.right] for row in rows if len(row.cells) > draft.right]
    if len(last) > 2 and (cost := max(words.cost_without(last), ODD + CLOSE)) < DAMAGED:  # It is only ever offered.
        right = draft.right + 1 + _blank_columns([row.cut(row.cells[: -1 - draft.right]) for row in rows], reversed)
        yield draft.having(note("last_column"), cost, right=right)
    side = [cell for row in rows for cell in row.cells[left : left + 1]]
    if all(side) and len(side) >= (1 if draft.labels else 2):
        steps = (counted_up(side) or side == ["1"]) and len(side) + draft.labels + _TITLE * draft.headed
        cost = words.cost_without(side, 0, draft.labels > 0, steps)
        yield from draft.either(note("row_labels"), cost, rows=rows, left=left + 1)
    else:
        yield draft


def _without_lines(draft: Draft, words: Words, inwards: int) -> Iterator[Draft]:
    """`inwards` is 1 at the top, and -1 at the bottom."""
    for _ in range(_MOST_TITLES):
        if len(rows := _from_first_filled(draft.rows[::inwards])) < 2 or draft.labels * inwards > 0:
            break
        (number, text, _, cells), is_top = rows[0], inwards > 0
        gap, text, filled = abs(len(cells) - words.width), text.strip(" \t,;|"), [cell for cell in cells if cell]
        has_corner = words.counts[filled[0]] < 2 if filled[0] != "." else "|" in text or len(filled) > 4
        may_label = (is_top or len(filled) > 2) and not draft.chose("characters")
        labels = may_label * (counted_up(filled) or counted_up(filled[has_corner:]))
        is_apart = rows[not is_top].set_off or not any(rows[1].cells)
        indent = _blank_columns(rows) * (not gap)  # A title that is indented with the board shows its left edge.
        cost = words.cost_without(cells, gap, is_apart, labels and labels + _CORNER * (labels + indent < words.width))
        said, size = note("header", line=number) if labels else note("title", line=number, text=text), draft.size
        sides = _SIZE.fullmatch(text) if is_top and not (size or labels) else None
        if sides and (sides[2] or int(sides[1]) == words.width):
            said, size = note("size", line=number, text=text), (int(sides[1]), int(sides[2] or sides[1]))
            cost = 0 if not gap and (cells[-1] or "" in cells[:2]) else -ODD  # Unless it is like a row, it is sure.
        elif not labels and counted_up([next(filter(None, row.cells), "") for row in rows[::inwards]]):
            break  # It starts with a row's label.
        if draft.cost + cost > DAMAGED:
            break
        left, headed = max(draft.left, indent), draft.headed or is_top
        kept, draft = draft.either(said, cost, rows=rows[1:][::inwards], left=left, headed=headed, size=size)
        draft = draft._replace(labels=labels or draft.labels)
        yield kept
    yield draft


def _cut_to_size(draft: Draft) -> Iterator[Draft]:
    """Under a size may stand its grid with a judge's queries after it, or all its cells in one run."""
    height, width = draft.size or (0, 0)
    grid, rest = draft.rows[:height], draft.rows[height:]
    if grid and rest and len(rest[0].cells) != width and all("".join(row.cells).isdigit() for row in rest):
        yield draft.having(note("rest", line=rest[0].number), rows=grid)
    if len(draft.rows) == 1 < min(height, width) and len((run := draft.rows[0]).cells) == height * width:
        yield draft._replace(rows=[run.cut(run.cells[at * width : (at + 1) * width]) for at in range(height)])


def _without_margins(draft: Draft, margins_matter: bool) -> Iterator[Draft]:
    """Blank outer rows and columns are padding or empty cells. Where the game is the same, one reading is enough."""
    rows = _from_first_filled(_from_first_filled(draft.rows)[::-1])[::-1]
    left, right, most = _blank_columns(rows), _blank_columns(rows, reversed), 3 if margins_matter or draft.size else 1
    # Blank rows under a title only set it off, unless the board has blank cells too.
    is_set_off = draft.headed and not any("" in row.cells[left : len(row.cells) - right] for row in rows)
    whole = draft._replace(rows=_from_first_filled(draft.rows)) if is_set_off else draft
    by_rows = [draft.having(note("blank_rows"), rows=rows)] * (0 < len(rows) < len(whole.rows)) + [whole]
    trims = [*dict.fromkeys([(left, right), (max(draft.left, min(left, 1)), min(right, 1)), (draft.left, 0)])]
    for each, (left, right) in product(by_rows[:most], trims if draft.labels else trims[:most]):
        trimmed = each.having(note("blank_columns", count=left + right), left=left, right=right)
        yield each if (left, right) == (draft.left, 0) else trimmed


def _from_first_filled(rows: Sequence[Line]) -> list[Line]:
    return [*dropwhile(lambda row: not any(row.cells), rows)]


def _blank_columns(rows: Sequence[Line], order: Callable[[Sequence[str]], Iterator[str]] = iter) -> int:
    return min((len([*takewhile("".__eq__, order(row.cells))]) for row in rows), default=0)
