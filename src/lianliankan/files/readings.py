"""Lists every way to read a table, and keeps those that leave the fewest tiles without a partner."""

import re
from collections.abc import Iterator
from typing import Any

from lianliankan.core.grids import border_of
from lianliankan.core.rules import Rules
from lianliankan.files.drafts import Draft, Odds
from lianliankan.files.lines import Part, shape_error
from lianliankan.files.marks import meanings
from lianliankan.files.tables import cut, cuts
from lianliankan.files.trimming import Kinds, windows
from lianliankan.files.wording import note, refusal

_NAME = re.compile(r"[1-9]\d|(?=.*[aeiouy])[A-Z]?[a-z]{2,12}")


def likely_drafts(part: Part, rules: Rules, empty: str | None, wall: str | None, headed: bool) -> list[Draft]:
    """The best drafts, and any others that pair far more tiles. Where the best is no board, it says why."""
    drafts = list[Draft]()
    for lines, split, choices in cuts(part, empty == ""):
        if Odds.UNLIKELY not in choices.values() or all(any(draft.rank[:3]) for draft in drafts):
            drafts += _drafts_of(cut(lines, split, choices)._replace(headed=headed), part.is_list, rules, empty, wall)
    if (best := _best(drafts))[0].error:
        raise best[0].error
    if not best[0].unpaired:
        return best
    # Code that was not understood, as in `rows.add(1, 2)`, must not be cut into kinds.
    for row in () if part.is_list else best[0].rows:
        if any(len(cell) > 1 and sum(map(cell.count, "([{")) != sum(map(cell.count, ")]}")) for cell in {*row.cells}):
            raise refusal("bad_list", line=row.number, text=row.text)
    return best + _best([draft for draft in drafts if draft.tiles and 3 * draft.unpaired < best[0].unpaired])


def _best(drafts: list[Draft]) -> list[Draft]:
    first = min((draft.rank for draft in drafts), default=None)
    return [draft for draft in drafts if draft.rank == first]


def _drafts_of(table: Draft, is_list: bool, rules: Rules, empty: str | None, wall: str | None) -> Iterator[Draft]:
    kinds = Kinds(table.rows)
    for window in [table] if is_list else windows(table, kinds, rules.shift != "none" or not rules.ring):
        error = window.error or shape_error(window.rows, window.left + window.right)
        if not error and (said := window.chose("size")) and sorted(window.size or ()) != sorted(window.shape):
            error = refusal("wrong_size", **said.values, rows=window.shape[0], cols=window.shape[1])
        if error:
            yield window._replace(error=error)
        for draft in () if error else filter(_is_possible, meanings(window, kinds.counts_in(window), empty, wall)):
            yield draft
            # A program's border of zeros is its ring. Kept as cells, it makes another game if tiles slide into it.
            grid: Any = [*draft.cells()] if rules.shift != "none" and min(draft.shape) > 2 else ()
            if grid and (number := draft.options["empty"]) in ("0", "-1") and {*border_of(grid).values()} == {number}:
                inner = draft._replace(rows=draft.rows[1:-1], left=draft.left + 1, right=draft.right + 1)
                yield inner.having(note("ring", text=number))
    yield table._replace(error=shape_error(table.rows) or refusal("no_board"))


def _is_possible(draft: Draft) -> bool:
    """Prose is no board, even with its first line taken for a title. Lines of one length are rarely names."""
    if draft.chose("one_column"):
        words = {cells[0] for cells in draft.cells()}
        are_names = not draft.unpaired and (draft.size or all(map(_NAME.fullmatch, words)))
        if draft.shape[1] > 1 or (len({*map(len, words)}) == 1 and not (are_names and len(min(words)) > 1)):
            return False
    skips = draft.chose("title", "one_column", "header", "row_labels")
    return not skips or 2 * draft.unpaired <= sum(draft.tiles.values()) > 0
