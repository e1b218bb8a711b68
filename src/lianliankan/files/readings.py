"""Lists every way to read a table, and keeps those that leave the fewest tiles without a partner."""

import re
from collections.abc import Iterator

from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError
from lianliankan.files.drafts import Draft, Odds
from lianliankan.files.lines import Part, check_rectangle
from lianliankan.files.marks import meanings
from lianliankan.files.tables import cuts
from lianliankan.files.trimming import Kinds, windows
from lianliankan.files.wording import note, refusal

# A lone `<i>` may be a kind's name.
_MARKUP = re.compile(r"<(?:[?!]|br>|html>|/[A-Za-z][\w:-]{0,40}>|[A-Za-z][\w:-]{0,40}\s+[\w:-]{1,40}=)|/>")
_NAME = re.compile(r"[1-9]\d|(?=.*[aeiouy])[A-Z]?[a-z]{2,12}")


def likely_drafts(part: Part, rules: Rules, empty: str | None, wall: str | None, headed: bool) -> list[Draft]:
    """One or more. Without any, the likeliest way to cut the lines says what is wrong."""
    drafts, errors = list[Draft](), []
    for cut, way in cuts(part, empty == ""):
        if way.made(Odds.UNLIKELY) and any(not draft.unpaired and not draft.made(Odds.UNLIKELY) for draft in drafts):
            continue
        try:
            found = _drafts_of(way._replace(rows=cut(), headed=headed), part.is_list, rules, empty, wall)
            drafts += [draft for draft in found if not any(_outranks(other, draft) for other in found)]
        except BoardFormatError as error:
            errors.append(error)
    plain = [draft for draft in drafts if not draft.made(Odds.UNLIKELY)]
    best = min((draft.unpaired for draft in plain), default=None)
    rivals = [draft for draft in drafts if best != 0 and draft.tiles and not draft.unpaired]
    fewest = min((draft.made(Odds.UNLIKELY) for draft in rivals), default=0)
    likely = [draft for draft in plain if draft.unpaired == best]
    likely += [draft for draft in rivals if draft.made(Odds.UNLIKELY) == fewest]
    for line in [row for draft in likely for row in draft.rows] if plain else part.lines:
        if "<" in line.text and _MARKUP.search(line.text):
            raise refusal("markup")
        # Code that was not understood, as in `rows.add(1, 2)`, must not be cut into kinds.
        if best and not part.is_list and any(map(_is_unbalanced, {*line.cells})):
            raise refusal("bad_list", line=line.number, text=line.text)
    if not plain and (errors or not likely):
        raise errors[0] if errors else refusal("no_board")
    return likely


def _is_unbalanced(cell: str) -> bool:
    return len(cell) > 1 and sum(map(cell.count, "([{")) != sum(map(cell.count, ")]}"))


def _outranks(draft: Draft, other: Draft) -> bool:
    is_tied = draft.unpaired == other.unpaired and not draft.made(Odds.UNLIKELY)
    return is_tied and draft.made(Odds.SURE) > other.made(Odds.SURE)


def _drafts_of(table: Draft, is_list: bool, rules: Rules, empty: str | None, wall: str | None) -> list[Draft]:
    if not any(row.cells for row in table.rows):
        raise refusal("no_board")
    drafts, ragged, wrong_size, kinds = list[Draft](), None, None, Kinds(table.rows)
    for window in [table] if is_list else windows(table, kinds, rules.shift != "none" or not rules.ring):
        try:
            check_rectangle(window.rows, window.left + window.right)
        except BoardFormatError as found:
            ragged = ragged if ragged and window.made(Odds.UNLIKELY) else found
            continue
        if (said := window.chose("size")) and sorted(window.size or ()) != sorted(window.shape):
            wrong_size = wrong_size or refusal("wrong_size", **said.values, rows=window.shape[0], cols=window.shape[1])
            continue
        for draft in filter(_is_possible, meanings(window, kinds.counts_in(window), empty, wall)):
            drafts += [draft, *(_without_ring(draft) if rules.shift != "none" else ())]
    if all(draft.made(Odds.UNLIKELY) for draft in drafts) and (error := wrong_size or ragged):
        raise error
    if not drafts:
        check_rectangle(table.rows)
    return drafts


def _is_possible(draft: Draft) -> bool:
    """Prose is no board, even with its first line taken for a title. Lines of one length are rarely names."""
    if draft.chose("one_column"):
        words = {cells[0] for cells in draft.cells()}
        lengths = {*map(len, words)}
        are_names = not draft.unpaired and (draft.size or all(map(_NAME.fullmatch, words)))
        if draft.shape[1] > 1 or lengths == {1} or (len(lengths) == 1 and not are_names):
            return False
    skips = draft.chose("title", "one_column", "header", "row_labels")
    return not skips or 2 * draft.unpaired <= sum(draft.tiles.values()) > 0


def _without_ring(draft: Draft) -> Iterator[Draft]:
    """A program's border of zeros is its ring. Kept as cells, it makes another game if tiles slide into it."""
    if min(draft.shape) > 2 and (number := draft.options["empty"]) in ("0", "-1"):
        first, *middle, last = draft.cells()
        if {*first, *last, *(cells[end] for cells in middle for end in (0, -1))} == {number}:
            inner = draft._replace(rows=draft.rows[1:-1], left=draft.left + 1, right=draft.right + 1)
            yield inner.having(note("ring", text=number))
