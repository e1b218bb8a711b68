"""The ways to leave out what stands around a board: lines above and below, blank margins, and labels."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, dropwhile, islice, product, takewhile

from lianliankan.core.cells import column_name
from lianliankan.files.drafts import Draft, Odds
from lianliankan.files.lines import Line, usual_width
from lianliankan.files.marks import MARKS
from lianliankan.files.wording import note

_SIZE = re.compile(r"[\s,;|]*(\d{1,6})(?:[\s,;|x×*]{1,5}(\d{1,6}))?[\s,;|]*")
_LABEL = re.compile(r"(\D{0,12}?)(\d{1,4}|[A-Z]{1,3}$|\b[a-z]{1,3}$)(\D{0,4})")
# Tiles seldom count so far by chance.
_SURE_COUNT = 5


class Kinds:
    """What the words that pair up in a table are like. A word with no partner that is unlike them is no tile."""

    def __init__(self, rows: Sequence[Line]) -> None:
        self.width = usual_width(rows[len(rows) // 2 :][::-1])
        self._counts = Counter(chain.from_iterable(row.cells for row in rows if len(row.cells) == self.width))
        paired = [word for word, count in self._counts.items() if count > 1 and word not in MARKS]
        self._lines = Counter(row.text for row in rows)
        self._longest = max(map(len, paired), default=0)
        self._categories = {*map(unicodedata.category, {*"".join(paired)})}

    def counts_in(self, window: Draft) -> Counter[str]:
        is_counted = len(window.rows[0].cells) == self.width and math.prod(window.shape) == self._counts.total()
        return self._counts if is_counted else Counter(chain.from_iterable(window.cells()))

    def _is_unlike(self, word: str) -> bool:
        is_longer = len(word) > self._longest and not word.isdigit()
        return bool(self._longest) and (is_longer or not {*map(unicodedata.category, {*word})} <= self._categories)

    def title_odds(self, line: Line) -> Odds | None:
        """Whether a line is a title or a remark. One as wide as a row needs more evidence."""
        words = [word for word in dropwhile({"#", "//"}.__contains__, line.cells) if word]
        gap = abs(len(line.cells) - self.width)
        foreign = Counter(word for word in words if self._counts[word] <= (gap == 0) and word not in MARKS)
        singles = [word for word, count in foreign.items() if count == 1]
        unlike, mostly = sum(map(self._is_unlike, singles)), 2 * foreign.total() >= len(words)
        if not singles or self._lines[line.text] > 1 or (gap and 4 * foreign.total() < len(words)):
            return None
        if gap == 0:
            is_sure = 2 * unlike > len(words) or (unlike and line.set_off)
            # Lone letters and numbers are common in a puzzle about one link.
            is_wordy = unlike or len(singles) == self.width or any(w[1:] and not w.isdigit() for w in singles)
            return Odds.SURE if is_sure and len("".join(words)) > 1 else Odds.UNLIKELY if is_wordy else None
        # A row that lost or gained a cell has at most one word without a partner.
        return Odds.SURE if bool(unlike) + mostly + (gap > 1) > 1 or (mostly and len(singles) > 1) else None

    def label_odds(self, labels: Sequence[str], backing: int = 0) -> Odds | None:
        """Whether a first row or column holds names. Each label of the other side backs that, and so does a title."""
        are_unlike = 2 * sum(map(self._is_unlike, labels)) > len(labels) == len({*labels} - (MARKS - {"0"}))
        if _count_up(labels) or labels == ["1"]:
            is_sure = are_unlike or len(labels) + backing >= _SURE_COUNT
            return Odds.SURE if is_sure else Odds.LIKELY if backing else Odds.UNLIKELY
        are_names = are_unlike or sum(len(word) > 1 and not word.isdigit() for word in labels) > 2
        if not are_names or len(labels) < 2 or any(self._counts[word] > 1 for word in labels):
            return None
        # Numbers out of sequence may show that a row is missing.
        return Odds.SURE if are_unlike and not re.search(r"\d", "".join(labels)) else Odds.UNLIKELY


def windows(table: Draft, kinds: Kinds, margins_matter: bool) -> Iterator[Draft]:
    """The table without its sure titles and remarks, and without each further thing that could be no part of it."""
    for topless in _without_end(table, kinds, 1):
        for draft in [*_without_end(topless, kinds, -1), *_cut_to_size(topless)]:
            for window in _without_margins(draft, margins_matter):
                yield from [window] if table.chose("characters") else [window, *_without_labels(window, kinds)]


def _without_end(draft: Draft, kinds: Kinds, inwards: int) -> Iterator[Draft]:
    """`inwards` is 1 at the top, and -1 at the bottom."""
    while len(rows := _from_first_filled(draft.rows[::inwards])) > 1:
        line, words = rows[0], [word for word in rows[0].cells if word]
        rest = draft._replace(rows=rows[1:][::inwards], headed=draft.headed or inwards > 0)
        text = line.text.strip(" \t,;|")
        if size := inwards > 0 and _SIZE.fullmatch(line.text):
            is_like_a_row = len(line.cells) == kinds.width and (line.cells[-1] or "" in line.cells[:2])
            sure = Odds.LIKELY if is_like_a_row else Odds.SURE
            sides = int(size[1]), int(size[2] or size[1])
            yield rest.having(note("size", line=line.number, text=text), sure, size=sides)
        is_no_title = (size and size[2]) or (inwards > 0 and (_count_up(words) or _count_up(words[1:])))
        if is_no_title or not (odds := kinds.title_odds(line)):
            break
        title = note("title", line=line.number, text=text)
        if odds is not Odds.SURE:
            yield rest.having(title, odds)
            break
        # A title that is indented with the board shows where the sheet starts.
        indent = _blank_columns(rows) if len(line.cells) == kinds.width else 0
        draft = rest.having(title, left=max(draft.left, indent))
    yield draft


def _cut_to_size(draft: Draft) -> Iterator[Draft]:
    """Under a size may stand its grid with a judge's queries after it, or all its cells in one run."""
    height, width = draft.size or (0, 0)
    grid, rest = draft.rows[:height], draft.rows[height:]
    if grid and rest and len(rest[0].cells) != width and all(map(str.isdigit, chain(*(row.cells for row in rest)))):
        yield draft.having(note("rest", line=rest[0].number), Odds.SURE, rows=grid)
    if len(draft.rows) == 1 < min(height, width) and len((run := draft.rows[0]).cells) == height * width:
        yield draft._replace(rows=[run.cut(run.cells[at * width : (at + 1) * width]) for at in range(height)])


def _without_margins(draft: Draft, margins_matter: bool) -> Iterator[Draft]:
    """Blank outer rows and columns are padding or empty cells. Where the game is the same, one reading is enough."""
    rows = _from_first_filled(_from_first_filled(draft.rows)[::-1])[::-1]
    left, right = _blank_columns(rows), _blank_columns(rows, -1)
    # Blank rows under a title only set it off, unless the board has blank cells too.
    is_set_off = draft.headed and not any("" in row.cells[left : len(row.cells) - right] for row in rows)
    whole = draft._replace(rows=_from_first_filled(draft.rows)) if is_set_off else draft
    by_rows = [draft.having(note("blank_rows"), rows=rows)] * (0 < len(rows) < len(whole.rows)) + [whole]
    trims = dict.fromkeys([(left, right), (max(draft.left, min(left, 1)), min(right, 1)), (draft.left, 0)])
    for each, (left, right) in islice(product(by_rows, trims), None if margins_matter or draft.size else 1):
        trimmed = each.having(note("blank_columns", count=left + right), left=left, right=right)
        yield each if (left, right) == (draft.left, 0) else trimmed


def _without_labels(draft: Draft, kinds: Kinds) -> Iterator[Draft]:
    """The draft without the names of its columns, of its rows, or of both."""
    if len(rows := [row for row in draft.rows if any(row.cells)]) < 2:
        return
    left, (head, *body) = draft.left, rows
    names = head.cells[left : len(head.cells) - draft.right]
    side = [row.cells[left] for row in body if len(row.cells) > left]
    header, labels = note("header", line=head.number), note("row_labels")
    if odds := _count_up(names) and kinds.label_odds(names):
        yield draft.having(header, odds, rows=[row for row in draft.rows if row.number > head.number])
    if odds := kinds.label_odds([*names[:1], *side], draft.headed):
        yield draft.having(labels, odds, rows=rows, left=left + 1)
    above = names[len(head.cells) == len(body[0].cells) :]  # Where spaces part the cells, the corner is missing.
    if odds := kinds.label_odds(above, len(side)):
        odds = odds if kinds.label_odds(side, len(above)) in (Odds.SURE, Odds.LIKELY) else Odds.UNLIKELY
        yield draft.having(header, odds).having(labels, rows=body, left=left + 1)


def _count_up(labels: Sequence[str]) -> bool:
    """As `0 1 2`, `A B C`, `R1 R2 R3` and a chessboard's `3 2 1` do."""
    parts = [found.groups() for found in takewhile(bool, map(_LABEL.fullmatch, labels)) if found]
    if len(parts) < max(2, len(labels)) or len({(before, after) for before, _, after in parts}) > 1:
        return False
    steps, count = [step.lstrip("0").upper() or "0" for _, step, _ in parts], len(parts)
    numbers = [*map(str, range(count + 1))]
    return steps in (numbers[:-1], numbers[1:], numbers[:0:-1], [*map(column_name, range(count))])


def _from_first_filled(rows: Sequence[Line]) -> list[Line]:
    return [*dropwhile(lambda row: not any(row.cells), rows)]


def _blank_columns(rows: Sequence[Line], inwards: int = 1) -> int:
    return min((len([*takewhile("".__eq__, row.cells[::inwards])]) for row in rows), default=0)
