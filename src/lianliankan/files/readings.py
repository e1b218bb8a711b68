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

# A lone `<i>` may be a kind's name.
_MARKUP = re.compile(r"<(?:[?!]|br>|html>|/[A-Za-z][\w:-]{0,40}>|[A-Za-z][\w:-]{0,40}\s+[\w:-]{1,40}=)|/>|\\\\(?:\s|$)")
_BRACKET = re.compile(r"[][(){}]")
_NAME = re.compile(r"[1-9]\d|(?=.*[aeiouy])[A-Z]?[a-z]{2,12}")


def likely_drafts(part: Part, rules: Rules, empty: str | None, wall: str | None, headed: bool) -> list[Draft]:
    """The best drafts, and any others that pair far more tiles. Where the best is no board, it says why."""
    drafts = list[Draft]()
    for lines, split, choices in cuts(part, empty == ""):
        if Odds.UNLIKELY not in choices.values() or all(any(draft.rank[:3]) for draft in drafts):
            drafts += _drafts_of(cut(lines, split, choices)._replace(headed=headed), part.is_list, rules, empty, wall)
    best = _best(drafts)
    for line in part.lines if best[0].error else best[0].rows:
        if ("<" in line.text or "\\" in line.text) and _MARKUP.search(line.text):
            raise refusal("markup")
    if best[0].error:
        raise best[0].error
    # Labels may stand beside a board with an odd count. Any other rival has to pair every tile.
    unpaired = best[0].unpaired
    better = [draft for draft in drafts if unpaired and draft.tiles and 3 * draft.unpaired < unpaired]
    rivals = _best([draft for draft in better if not draft.unpaired or draft.chose("header", "row_labels")])
    if not (rivals or part.is_list) and (word := _stray_word(best[0])):
        raise refusal("stray_word", line=next(row.number for row in best[0].rows if word in row.cells), text=word)
    return best + rivals


def _stray_word(draft: Draft) -> str | None:
    """A note in a sheet of numbers or characters, or a piece of code that was not understood, as `rows.add(1` is."""
    paired = [word for word, count in draft.tiles.items() if count > 1]
    is_sheet = draft.unpaired and paired and any("" in row.cells for row in draft.rows)
    are_short = is_sheet and all(len(word) == 1 or word.isdigit() for word in paired)
    for word, count in draft.tiles.items():
        is_note = are_short and count == 1 and len(word) > 1 and any(map(str.isalpha, word))
        is_open = _BRACKET.search(word) and sum(map(word.count, "([{")) != sum(map(word.count, ")]}"))
        if is_note or (is_open and len(word) > 1 and (count % 2 or not {*word}.isdisjoint("[]{}"))):
            return word
    return None


def _best(drafts: list[Draft]) -> list[Draft]:
    ranks = [draft.rank for draft in drafts]
    first = min(ranks, default=None)
    return [draft for draft, rank in zip(drafts, ranks, strict=True) if rank == first]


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
            may_be_ring = (number := draft.options["empty"]) in ("0", "-1") and rules.shift != "none"
            grid: Any = [*draft.cells()] if may_be_ring and min(draft.shape) > 2 else ()
            if grid and {*border_of(grid).values()} == {number}:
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
