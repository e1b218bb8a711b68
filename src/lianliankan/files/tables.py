"""Reads lines of cells, working out what separates them."""

import re
from collections.abc import Callable

from lianliankan.errors import BoardFormatError
from lianliankan.files import spacing
from lianliankan.files.characters import character_splitter
from lianliankan.files.evidence import MARKS, Census, whole_number
from lianliankan.files.headings import Surroundings, stated_size
from lianliankan.files.refusals import MAX_FIELDS, counted, no_rows, refusal, shown, too_many_columns, two_readings
from lianliankan.files.shape import RaggedError
from lianliankan.files.text import Line
from lianliankan.files.words import LITERAL, QUOTED, SEPARATORS, SPACE, TWINS, Row, Words, hide_escapes, is_quoted

_STRING = re.compile(rf"(?<![^\s,;|，；、｜])(?:{QUOTED})(?![^\s,;|，；、｜])")
_RULER = re.compile(r"[-=:+|\s\u2500-\u257f]+")
_RULER_STROKE = re.compile(r"--|==|:-|-:|[─━═]")
_THIN_RULER = re.compile(r"[-| ]+")
_SAMPLE_LINES = 60
_SAMPLE_LENGTH = 20_000


class Table:
    """The lines of a file that are not rules."""

    def __init__(self, lines: list[Line], before_blank: set[int], marks: frozenset[str], notes: list[str]) -> None:
        self.lines = lines
        self.marks = marks
        self.notes = notes
        self._before_blank = before_blank
        self._has_header = False

    def rows(self) -> list[Row]:
        separators = self._separators()
        if "|" in separators:
            self._drop_rulers()
        if len(separators) > 1:
            return self._best_of(separators)
        return self._separated(separators[0]) if separators else self._unseparated()

    def _samples(self) -> list[str]:
        """The last lines, since titles come first, with quoted cells blotted out."""
        texts = [line.text for line in self.lines[-_SAMPLE_LINES:]]
        texts = [text for text in texts if not _is_ruler(text) or "|" in text] or texts
        return [_STRING.sub("q", hide_escapes(text[:_SAMPLE_LENGTH])) + text[_SAMPLE_LENGTH:][-1:] for text in texts]

    def _separators(self) -> list[str]:
        """The separators that most lines hold, once one that merely frames every line is taken off."""
        samples = self._samples()
        if not samples:
            raise no_rows()
        found = []
        for separator in SEPARATORS:
            spellings = separator + TWINS.get(separator, "")
            holds = [any(mark in text for mark in spellings) for text in samples]
            filled = [held for held, text in zip(holds, samples, strict=True) if not text.isspace()] or holds
            if not _mostly(filled):
                continue
            if self._is_frame(separator, spellings, samples):
                self.lines = [line._replace(text=line.text.strip(spellings + " ")) for line in self.lines]
                self.lines = [line for line in self.lines if line.text]
                if separator != "\t":
                    self.notes.append(f"Lines are framed by {SEPARATORS[separator]}, which add no column.")
                return self._separators()
            found.append(separator)
        if "\t" in found and len(found) > 1 and not any(re.search(r"[^\s,;|] *\t\s*[^\s,;|]", t) for t in samples):
            found.remove("\t")  # Tabs beside another separator are only padding.
        return found

    def _is_frame(self, separator: str, spellings: str, samples: list[str]) -> bool:
        held = [text.strip(" ") for text in samples if any(mark in text for mark in spellings)]
        cores = [text.strip(spellings + " ") for text in held]
        if not any(cores) or any(mark in core for core in cores for mark in spellings):
            return False
        if separator == "\t" and all(" " in core for core in cores if core):
            return True
        ends = {(text[0] in spellings, text[-1] in spellings, sum(map(text.count, spellings))) for text in held}
        return all(cores) and ends in ({(True, False, 1)}, {(False, True, 1)}, {(True, True, 2)})

    def _drop_rulers(self) -> None:
        """Drop the `---` line of a Markdown table, and the lines of a drawn one."""
        rulers = [line for line in self.lines if _is_ruler(line.text)]
        piped = [line for line in self.lines if "|" in line.text]
        if not rulers and len(piped) > 2 and _is_thin_ruler(piped[1].text):
            others = (cell.strip() for line in piped if line is not piped[1] for cell in line.text.split("|"))
            dashes, framed = "-" in others, piped[1].text.strip().startswith("|")
            if dashes == framed:
                first, remedy = "the line under a Markdown table's header", "write '---' for that, or '.' for empty"
                raise two_readings(piped[1].number, shown(piped[1].text), first, "a row of empty cells", remedy)
            rulers = [piped[1]] if framed else []
        if rulers:
            self._has_header = len(rulers) == 1 and len(piped) > 1 and rulers[0] is piped[1]
            numbers = {line.number for line in rulers}
            self.lines = [line for line in self.lines if line.number not in numbers]
            self.notes.append(f"Skipped {counted(len(rulers), 'ruled line')} of the table, from line {min(numbers)}.")

    def _best_of(self, separators: list[str]) -> list[Row]:
        """Of several separators, the only one that gives a rectangle, or else the only one whose tiles pair up."""
        notes, readings, errors = self.notes, [], []
        for separator in separators:
            self.notes = []
            try:
                readings.append((separator, self._separated(separator), self.notes))
            except BoardFormatError as error:
                errors.append(error)
        self.notes = notes
        if not readings:
            raise errors[0]
        paired = [reading for reading in readings if Census.of(reading[1], self.marks).pairs_up]
        if len(readings) > 1 and len(paired) != 1:
            first, second = (f"cells between {SEPARATORS[reading[0]]}" for reading in readings[:2])
            remedy = "put cells that hold a separator in double quotes"
            raise two_readings(readings[0][1][0].line, "this", first, second, remedy)
        separator, rows, more = (paired or readings)[0]
        notes += [f"Read {SEPARATORS[separator]} as the only separator.", *more]
        return rows

    def _separated(self, separator: str) -> list[Row]:
        lines = self.lines if separator == "\t" else [line for line in self.lines if not line.text.isspace()]
        words = Words(backslashes=False)
        rows = [words.row(line.number, line.text, separator) for line in lines]
        _refuse_open_quotes(words, lines)
        if separator == "\t":
            rows = _without_stray_tabs(rows)
        grid = self._grid(rows)
        spacing.refuse_spaced_cells(grid, words, self.marks, SEPARATORS[separator])
        return grid

    def _unseparated(self) -> list[Row]:
        self.lines = [line for line in self.lines if not line.text.isspace()]
        if not self.lines:
            raise no_rows()
        if SPACE in self.marks:
            return self._by_character(lambda text: text)
        spaced = [len(line.text.split(None, 1)) > 1 or is_quoted(line.text.strip()) for line in self.lines]
        if _mostly(spaced):
            return self._by_word()
        if spacing.is_one_column(self.lines, self.marks):
            self.notes.append("Read each line as one cell, in a board of one column.")
            return [Row(line.number, [line.text.strip()]) for line in self.lines]
        if self._is_column_under_headings(spaced):
            return self._by_word()
        return self._by_character(str.strip)

    def _is_column_under_headings(self, spaced: list[bool]) -> bool:
        """Whether the lines under the last one with a space in it are one word each."""
        start = max((index + 1 for index, is_spaced in enumerate(spaced) if is_spaced), default=0)
        body = self.lines[start:]
        if not start or not body:
            return False
        return stated_size(self.lines[start - 1].text) == (len(body), 1) or spacing.is_one_column(body, self.marks)

    def _by_word(self) -> list[Row]:
        words = Words(backslashes=True)
        rows = [words.row(line.number, hide_escapes(line.text), SPACE) for line in self.lines]
        _refuse_open_quotes(words, self.lines)
        rows = self._with_quoted_marks_as_kinds(words, rows)
        try:
            grid = self._grid(rows)
        except RaggedError as error:
            raise spacing.explain_ragged(error, self.lines) from None
        numbers = {row.line for row in grid}
        if not any(map(is_quoted, words)) or len(grid[0].cells) == 1:
            spacing.refuse_spaces_as_cells([line for line in self.lines if line.number in numbers], grid, self.marks)
        return grid

    def _with_quoted_marks_as_kinds(self, words: Words, rows: list[Row]) -> list[Row]:
        """Where other words go bare, `"."` is quoted for a reason: it is a kind, as in the clean form."""
        quoted = [raw for raw, word in words.items() if word and word in MARKS and is_quoted(raw)]
        in_grid = {word for row in rows[len(rows) // 2 :] for word in row.cells} if quoted else set()
        if not any(word in in_grid and not is_quoted(raw) and whole_number(raw) is None for raw, word in words.items()):
            return rows
        self.notes.append(f"Read {', '.join(quoted)} as a kind, since it is in quotes and other cells are not.")
        words.update({raw: LITERAL + words[raw] for raw in quoted})
        return [words.row(line.number, hide_escapes(line.text), SPACE) for line in self.lines]

    def _by_character(self, trim: Callable[[str], str]) -> list[Row]:
        alphabet: set[str] = set().union(*(line.text for line in self.lines))
        split, shared = character_splitter(alphabet), Words(backslashes=False)
        shared.update({space: SPACE for space in alphabet if space.isspace()})
        rows = []
        for line in self.lines:
            cells = split(trim(line.text))
            if len(cells) > MAX_FIELDS:
                raise too_many_columns(line.number)
            rows.append(Row(line.number, list(map(shared.__getitem__, cells))))
        try:
            grid = self._grid(rows, by_character=True)
        except RaggedError as error:
            raise error if SPACE in self.marks else spacing.explain_ragged(error, self.lines) from None
        if SPACE not in self.marks:
            numbers = {row.line for row in grid}
            spacing.refuse_spaces_among_characters([line for line in self.lines if line.number in numbers])
        if len(grid[0].cells) > 1:
            self.notes.append("Read each character as a cell.")
        return grid

    def _grid(self, rows: list[Row], *, by_character: bool = False) -> list[Row]:
        if not rows:
            raise no_rows()
        texts = {line.number: line.text for line in self.lines}
        around = Surroundings(texts, self._before_blank, self.marks, self.notes, by_character, self._has_header)
        return around.find_grid(rows)


def _mostly(lines: list[bool]) -> bool:
    """Whether something holds for the grid's lines. Titles can outnumber a small grid, but never end the file."""
    return (len(lines) < 6 or 2 * sum(lines) >= len(lines)) if lines[-1] else 2 * sum(lines) > len(lines)


def _is_ruler(text: str) -> bool:
    return bool(_RULER.fullmatch(text) and _RULER_STROKE.search(text))


def _is_thin_ruler(text: str) -> bool:
    return bool(_THIN_RULER.fullmatch(text)) and {cell.strip() for cell in text.strip(" |").split("|")} == {"-"}


def _without_stray_tabs(rows: list[Row]) -> list[Row]:
    """A line of tabs is a row of empty cells if it is as wide as one. Otherwise it is a blank line."""
    widths = {len(row.cells) for row in rows if any(row.cells)}
    inner = [index for index, row in enumerate(rows) if any(row.cells)] or [0]
    kept = [inner[0] < index < inner[-1] or len(row.cells) in widths or not widths for index, row in enumerate(rows)]
    return [row for row, keep in zip(rows, kept, strict=True) if keep]


def _refuse_open_quotes(words: Words, lines: list[Line]) -> None:
    for raw in words:
        if '"' in raw and (text := raw.strip()).startswith('"') and len(text) > 1 and not is_quoted(text):
            line = next((line for line in lines if text.partition("\0")[0] in line.text), lines[0])
            if line is not lines[0] or line.text.count('"') % 2:
                raise refusal(line.number, f"the quote that opens {shown(text)} does not close at the end of the cell")
