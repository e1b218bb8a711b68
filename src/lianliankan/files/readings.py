"""Lists every way to read a table. The cheapest is the board, and several that cost about the same are a question."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from operator import attrgetter
from typing import Any

from lianliankan.core.board import Board
from lianliankan.core.cells import Grid
from lianliankan.core.grids import border_of
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError
from lianliankan.files.drafts import CLOSE, DAMAGED, Draft, Words
from lianliankan.files.lines import Part, shape_error
from lianliankan.files.marks import meanings, notes_on
from lianliankan.files.questions import MOST_READINGS, AmbiguousBoardError, Reading
from lianliankan.files.tables import cut, cuts
from lianliankan.files.trimming import windows
from lianliankan.files.wording import note, refusal

# A lone `<i>` may be a kind's name. The last is a row in LaTeX.
_MARKUP = re.compile(r"<(?:[?!]|br>|html>|/[A-Za-z][\w:-]{0,40}>|[A-Za-z][\w:-]{0,40} +[\w:-]{1,40}=)|/>|& ?\w+ ?\\\\")
_COST = attrgetter("cost")
_MOST_WINDOWS = 40


def likely_drafts(part: Part, rules: Rules, headed: bool, empty: str | None, wall: str | None) -> dict[Grid, Draft]:
    """Each likely grid with its first draft, last to first. With none, the cheapest error says why."""
    drafts, least = list[Draft](), float(DAMAGED)
    for uncut, split in (each for each in cuts(part, empty == "") if each[0].cost <= least + CLOSE):
        words = Words((table := cut(uncut._replace(headed=headed), split)).rows)
        found = [table] if part.is_list else windows(table, words, rules.shift != "none" or not rules.ring)
        for window in (each for each in sorted(found, key=_COST)[:_MOST_WINDOWS] if each.cost <= least + CLOSE):
            drafts += _drafts_of(window, words, rules, empty, wall)
            least = min([least, *(draft.cost for draft in drafts if not draft.error)])
        drafts.append(table._replace(error=shape_error(table.rows) or refusal("no_board"), cost=table.cost + DAMAGED))
    likely = [draft for draft in drafts if not draft.error and draft.cost - CLOSE <= least < DAMAGED]
    best = min(likely or (draft for draft in drafts if draft.error), key=_COST)
    if any(_MARKUP.search(s) for _, s, *_ in (best.rows if likely else part.lines) if "<" in s or "&" in s):
        raise refusal("markup")
    if best.error:
        raise best.error
    if not (likely[1:] or part.is_list) and (word := _stray_word(best)):
        raise refusal("stray_word", line=next(row.number for row in best.rows if word in row.cells), text=word)
    return {tuple(tuple(map(d.marks.get, row, row)) for row in d.cells()): d for d in likely[:MOST_READINGS][::-1]}


def _drafts_of(window: Draft, words: Words, rules: Rules, empty: str | None, wall: str | None) -> Iterator[Draft]:
    height, width = len(window.rows), len(next(window.cells(), ()))
    if error := window.error or shape_error(window.rows, window.left + window.right):
        yield window._replace(error=error)
    elif (said := window.chose("size")) and sorted(window.size) != sorted((height, width)):
        yield window._replace(error=refusal("wrong_size", **said.values, rows=height, cols=width))
    elif window.labels in (0, width, width + bool(window.chose("row_labels") and not window.right)):
        is_counted = len(window.rows[0].cells) == words.width and height * width == words.total
        for draft in meanings(window, words.counts if is_counted else Counter(chain(*window.cells())), empty, wall):
            yield draft
            # A program's border of zeros is its ring. Kept as cells, it makes another game if tiles slide into it.
            may_be_ring = (number := draft.options["empty"]) in ("0", "-1") and rules.shift != "none"
            grid: Any = [*draft.cells()] if may_be_ring and min(height, width) > 2 else ()
            if grid and {*border_of(grid).values()} == {number}:
                inner = draft._replace(rows=draft.rows[1:-1], left=draft.left + 1, right=draft.right + 1)
                yield inner.having(note("ring", text=number))


def _stray_word(draft: Draft) -> str | None:
    """A note in a sheet of numbers or characters, or a piece of code that was not understood, as `rows.add(1` is."""
    paired = [word for word, count in draft.tiles.items() if count > 1]
    is_sheet = paired and all(len(w) == 1 or w.isdigit() for w in paired) and any("" in row.cells for row in draft.rows)
    for word, count in ((word, count) for word, count in draft.tiles.items() if word[1:] and not word.isdigit()):
        is_note = word[-1] == ":" or (is_sheet and any(map(str.isalpha, word)))
        brackets = () if word.isalnum() else ("([{", ")]}") if count % 2 else ("[{", "]}")
        if (count == 1 and is_note) or len({sum(map(word.count, signs)) for signs in brackets}) > 1:
            return word
    return None


def chosen(read: Callable[..., dict[Grid, Draft]], rules: Rules, reading: str | None, notes: list[str]) -> Board:
    """The one board that `read` finds, or the one that `reading` names, or else the question."""
    found, readings = read(), list[Reading]()
    shared = set.intersection(*({*draft.choices, *draft.options.items()} for draft in found.values()))
    for grid, draft in reversed(found.items()):
        board = Board(grid, rules, notes=[*notes, *draft.choices, *notes_on(draft.tiles)])
        said = tuple(each for each in draft.choices if each not in shared) or (note("as_written"),)
        name = "+".join(f"{each.code[5:]}{next(iter(each.values.values()), '')}" for each in said).replace("_", "-")
        if len(found) == 1 or name == reading:
            return board
        options = dict(each for each in draft.options.items() if each not in shared)
        with suppress(BoardFormatError):  # Marks are the plainer option, where they are enough.
            name = "" if options and [*read(**options)] == [grid] else name
        readings.append(Reading(board, said, {"reading": name} if name else options))
    raise AmbiguousBoardError(note("which"), readings)
