"""Spaces can separate cells, be cells, or be part of a name. These checks refuse a file that leaves it open."""

import re
from collections import Counter

from lianliankan.errors import BoardFormatError
from lianliankan.files.characters import character_splitter, characters
from lianliankan.files.evidence import Census, look
from lianliankan.files.refusals import shown, two_readings
from lianliankan.files.text import Line
from lianliankan.files.words import Row, Words, is_quoted

# A reading by words has few distinct ones; a wrong one has at most a few for each line.
_MOST_WORDS = 5000
_SAMPLE_LINES = 60
_LETTERS_AND_MARKS = re.compile(r"[A-Za-z.#_-]+")
_PRONOUNCEABLE = re.compile(r"(?=.*[aeiouy])(?=.*[i-z])[A-Za-z][a-z]{2,20}")


def spaces_in_doubt(line: Line) -> BoardFormatError:
    first, second = "cells with spaces between them", "one character a cell, with a space for an empty cell"
    remedy = "write '.' in every empty cell, pass --empty ' ' for the second reading"
    return two_readings(line.number, shown(line.text), first, second, remedy)


def explain_ragged(error: BoardFormatError, lines: list[Line]) -> BoardFormatError:
    """Rows that differ in cells but agree in length may have spaces for empty cells."""
    blamed = next((index for index, line in enumerate(lines) if line.number == error.line), 0)
    for sample in (lines[max(blamed - 1, 0) : blamed + 1], lines[blamed : blamed + 2]):
        spaced = [line for line in sample if any(map(str.isspace, line.text.rstrip()))]
        if len(sample) == 2 and spaced and _equally_long(sample):
            doubt = str(spaces_in_doubt(spaced[-1])).partition(": ")[2]
            return BoardFormatError(f"{error}. As it stands, {doubt}", error.line)
    return BoardFormatError(str(error), error.line)


def refuse_spaces_among_characters(lines: list[Line]) -> None:
    indents = [len(line.text) - len(line.text.lstrip()) for line in lines]
    for line, indent in zip(lines, indents, strict=True):
        if len(line.text.split(None, 1)) > 1 or (indent > min(indents) and len(line.text.strip()) > 1):
            raise spaces_in_doubt(line)
    if len(set(indents)) > 1 and _equally_long(lines):
        raise spaces_in_doubt(lines[indents.index(max(indents))])


def refuse_spaces_as_cells(lines: list[Line], grid: list[Row], marks: frozenset[str]) -> None:
    """Check a reading by words against the reading by characters."""
    census = Census.of(grid, marks)
    if len(census.counts) > _MOST_WORDS or not census.counts:
        return
    split = character_splitter(set("".join(census.counts)))
    parts = {word: split(word) for word in census.counts}
    lengths = {len(part) for part in parts.values()}
    sample = lines[:_SAMPLE_LINES]
    if lengths == {1}:
        doubtful = _has_gaps_for_cells(sample, grid)
    else:
        staggered = len(lengths) > 1 and _equally_long(sample) and len({_starts(line) for line in sample}) > 1
        doubtful = _characters_pair_better(census, parts, marks, staggered) or (
            staggered and _are_runs_of_tiles(census, 1 in lengths)
        )
    if doubtful:
        raise spaces_in_doubt(next((line for line in sample if _starts(line) != _starts(sample[0])), sample[0]))


def refuse_spaced_cells(grid: list[Row], words: Words, marks: frozenset[str], separator: str) -> None:
    """`A B|C D` could be four cells. It is, if they pair up and the two do not."""
    if len(words) > _MOST_WORDS or not any(" " in word and not is_quoted(raw.strip()) for raw, word in words.items()):
        return
    if Census.of(grid, marks).pairs_up:
        return
    spaced = [row for row in grid if any(" " in cell for cell in row.cells)]
    pieces = Census((cell.split() for row in grid for cell in row.cells), marks)
    tiles = (
        any(look(piece).endswith(("letter", "number")) for piece in pieces.counts)
        and Census.of(grid, marks).mostly_single
    )
    if spaced and (pieces.pairs_up or (tiles and not pieces.mostly_single)):
        subject = shown(next(cell for cell in spaced[0].cells if " " in cell))
        first = f"one cell, between {separator}"
        raise two_readings(spaced[0].line, subject, first, "several", "use one separator throughout")


def is_one_column(lines: list[Line], marks: frozenset[str]) -> bool:
    """Whether lines with no separator are one word each, rather than one character a cell."""
    words = [line.text.strip() for line in lines]
    if max(map(len, words)) > 40 or any(len(word.split()) > 1 for word in words):
        return False
    lengths = {len(characters(word)) for word in words}
    census = Census([words], marks)
    if lengths == {1} or not census.pairs_up:
        return False
    if len(lengths) > 1:
        return True
    numbers = all(re.fullmatch("[1-9][0-9]|-1", word) for word in words)
    if numbers or all(_PRONOUNCEABLE.fullmatch(word) for word in words):
        remedy = "put spaces between the cells"
        raise two_readings(lines[0].number, shown(words[0]), "one cell", "one character a cell", remedy)
    return False


def _equally_long(lines: list[Line]) -> bool:
    return any(len({len(characters(trim(line.text))) for line in lines}) == 1 for trim in (str, str.rstrip))


def _starts(line: Line) -> tuple[int, ...]:
    return tuple(match.start() for match in re.finditer(r"\S+", line.text))


def _has_gaps_for_cells(lines: list[Line], grid: list[Row]) -> bool:
    """Single characters that do not line up from row to row, in a way that sloppy typing does not explain."""
    if len({(cell.isascii(), len(cell)) for row in grid[:_SAMPLE_LINES] for cell in row.cells}) > 1:
        return False  # Cells of different widths are padded differently.
    starts = {_starts(line)[-len(grid[0].cells) :] for line in lines}  # without any row number
    if len(starts) == 1 or any("\t" in line.text for line in lines):
        return False
    on_a_lattice = len({start % 2 for row in starts for start in row}) == 1
    only_indented = len({tuple(start - row[0] for start in row) for row in starts}) == 1
    first_line_trimmed = only_indented and len({_starts(line) for line in lines[1:]}) == 1 and not _starts(lines[0])[0]
    equal = len({len(line.text) for line in lines}) == 1
    return equal or (on_a_lattice and not (first_line_trimmed and (len(lines) > 2 or _starts(lines[1])[0] > 2)))


def _characters_pair_better(
    census: Census, parts: dict[str, list[str]], marks: frozenset[str], staggered: bool
) -> bool:
    if census.pairs_up or not (staggered or census.mostly_single):
        return False
    counts: Counter[str] = Counter()
    for word, count in census.counts.items():
        # Numbers and labels such as k12 share their digits by nature.
        if staggered or not re.search("[0-9]", word) or (word.isdigit() and len(word) > 4):
            for part in parts[word]:
                counts[part] += count
    long_words = any(len(parts[word]) > 1 and set(parts[word]) <= counts.keys() for word in census.counts)
    left = [count for part, count in counts.items() if part not in marks]
    return long_words and bool(left) and not any(count % 2 for count in left)


def _are_runs_of_tiles(census: Census, some_single: bool) -> bool:
    """Whether words such as `AB` or `🐱🐶` look more like runs of one-character tiles than like names."""
    words = census.counts
    if all(not any(map(str.isalnum, word)) for word in words):
        return True
    if not all(map(_LETTERS_AND_MARKS.fullmatch, words)):
        return not census.pairs_up and some_single and not any(map(str.isascii, words))
    if any(map(_PRONOUNCEABLE.fullmatch, words)):
        return False
    return some_single or (not census.pairs_up and all(map(str.isupper, words)))
