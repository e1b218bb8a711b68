"""Decides what each word of a grid means: an empty cell, a wall or a kind."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from lianliankan.core.cells import WALL, Content, Grid
from lianliankan.files.evidence import EMPTY_MARKS, NULLS, WALL_MARKS, whole_number
from lianliankan.files.refusals import USE_CLEAN_FORM, refusal, shown, two_readings
from lianliankan.files.words import LITERAL, Row

# A full board numbered from 0 has this many other kinds as frequent as 0.
_FULL_BOARD_KINDS = 8
_COMMON_MARKS = frozenset("*·•。□■○×xX?~@+=") | {
    "..",
    "--",
    "__",
    "##",
    "none",
    "empty",
    "wall",
    "空",
    "墙",
    "NA",
    "N/A",
}


def interpret(rows: list[Row], given: dict[str, Content], shifts: bool, notes: list[str]) -> Grid:
    """The grid that the words stand for. `given` holds the caller's own marks."""
    meanings = _Meanings(rows, given, notes)
    meanings.settle_numbers()
    meanings.check_stored_ring(shifts)
    meanings.mention_likely_marks()
    table = meanings.by_word()
    return tuple(tuple(map(table.get, row.cells, row.cells)) for row in rows)


class _Meanings:
    def __init__(self, rows: list[Row], given: dict[str, Content], notes: list[str]) -> None:
        self.rows, self.given, self.notes = rows, given, notes
        self.counts = Counter(chain.from_iterable(row.cells for row in rows))
        self.respelled = _respellings(self.counts, notes)
        for word, spelling in self.respelled.items():
            self.counts[spelling] += self.counts.pop(word)
        self.marks: dict[str, Content] = dict.fromkeys(EMPTY_MARKS | self._nulls()) | dict.fromkeys(WALL_MARKS, WALL)
        self.marks |= {self.respelled.get(word, word): content for word, content in given.items()}
        for word in sorted(self.marks.keys() & self.counts.keys() - {"", ".", "#"} - given.keys()):
            notes.append(f"Read {shown(word)} as {'a wall' if self.marks[word] else 'empty'}.")

    def _nulls(self) -> frozenset[str]:
        # Among dong, xi and bei, nan is the south wind.
        if "nan" in self.counts and any(
            word.isalpha() and word.islower() and len(word) > 1 and word not in NULLS for word in self.counts
        ):
            self.notes.append("Read 'nan' as a kind, like the other words. If it means empty, pass --empty nan.")
            return NULLS - {"nan"}
        return NULLS

    def by_word(self) -> dict[str, Content]:
        """The meaning of each word that is not simply a kind of its own name."""
        table = self.marks | {word: self.marks.get(spelling, spelling) for word, spelling in self.respelled.items()}
        if LITERAL in "".join(self.counts):
            table |= {word: self.given.get(word[1:], word[1:]) for word in self.counts if word.startswith(LITERAL)}
        return table

    def settle_numbers(self) -> None:
        """`0` or `-1` is empty in a file with no other mark for it."""
        numbers = [word for word in ("-1", "0") if word in self.counts and word not in self.marks]
        empty = [word for word, content in self.marks.items() if content is None and word in self.counts]
        if not numbers or empty or None in self.given.values():
            for word in numbers:
                why = (
                    "--empty names the empty cells"
                    if None in self.given.values()
                    else "empty cells have a mark of their own"
                )
                self.notes.append(f"Read {word} as a kind, since {why}.")
            return
        if len(numbers) == 2 and self._is_border("-1"):
            first, second = "a wall around the board, with 0 for empty", "empty, with 0 as a kind"
            remedy = "pass --wall=-1 for the first or --empty=-1 for the second, or delete the border"
            raise two_readings(self.rows[0].line, "the border of -1", first, second, remedy)
        if numbers == ["0"] and not self._is_border("0"):
            self._refuse_zero_like_a_kind()
        self.marks[numbers[0]] = None
        kind = ", and 0 as a kind" if len(numbers) == 2 else ""
        self.notes.append(f"Read {numbers[0]} as empty{kind}. If {numbers[0]} is a kind, pass --empty '.'.")

    def _refuse_zero_like_a_kind(self) -> None:
        zeros = self.counts["0"]
        alike = sum(count == zeros and word not in self.marks for word, count in self.counts.items()) - 1
        if alike >= _FULL_BOARD_KINDS:
            line = next(row.line for row in self.rows if "0" in map(self.respelled.get, row.cells, row.cells))
            second = f"a kind on a full board numbered from 0, since it occurs as often as {alike:,} other kinds"
            raise two_readings(line, "0", "empty", second, "pass --empty 0 for the first or --empty '.' for the second")

    def check_stored_ring(self, shifts: bool) -> None:
        corner = self._spelling(self.rows[0].cells[0])
        if whole_number(corner) is None or self.marks.get(corner, corner) is not None or not self._is_border(corner):
            return
        if self.counts.keys() <= self.marks.keys():
            return
        if shifts:
            raise refusal(
                self.rows[0].line,
                f"the border of {corner} could be a stored ring, which tiles must not slide into, or empty cells "
                "of the board, which they do. Delete the border if it is the ring; otherwise write '.' in it, or use "
                + USE_CLEAN_FORM,
            )
        self.notes.append(f"The border of {corner} looks like a stored ring. It is kept, as empty cells of the board.")

    def mention_likely_marks(self) -> None:
        likely = sorted(_COMMON_MARKS & self.counts.keys() - self.marks.keys())
        others = [word for word in self.counts if word not in likely and word not in self.marks] if likely else []
        for word in likely:
            numbers_only = all(other.isdigit() for other in others)
            if others and (numbers_only or (word not in "xX" and all(map(str.isalnum, others)))):
                self.notes.append(f"Read {shown(word)} as a kind. If it is a mark, name it with --empty or --wall.")

    def _spelling(self, word: str) -> str:
        return self.respelled.get(word, word)

    def _is_border(self, word: str) -> bool:
        rows = self.rows
        if min(len(rows), len(rows[0].cells)) < 3:
            return False
        sides = (cell for row in rows for cell in (row.cells[0], row.cells[-1]))
        return all(self._spelling(cell) == word for cell in chain(rows[0].cells, rows[-1].cells, sides))


def _respellings(words: Iterable[str], notes: list[str]) -> dict[str, str]:
    """Words that are another spelling of something: `1.0` for `1`, or `é` in two code points for `é` in one."""
    unusual = [word for word in words if not (word.isascii() and word.isalnum() and (word[0] != "0" or word == "0"))]
    numbers = {word: str(number) for word in unusual if (number := whole_number(word)) is not None}
    # 01 stays 01: a kind keeps the name it was given, unless that is a way to write a float or a mark.
    padded = re.compile("[0-9]+").fullmatch
    changed = {word: plain for word, plain in numbers.items() if word != plain and (not padded(word) or plain == "0")}
    if changed:
        word = next(iter(changed))
        notes.append(
            f"Read {shown(word)} as {changed[word]}{', and other numbers likewise' if len(changed) > 1 else ''}."
        )
    twins: dict[str, str] = {}
    for word in unusual:
        if not word.isascii() and word not in changed and word[0] != LITERAL:
            seen = unicodedata.normalize("NFC", word).replace("\ufe0f", "") if len(word) < 100 else word
            if twins.setdefault(seen, word) != word:
                changed[word] = twins[seen]
                notes.append(f"Read two spellings of {shown(word)}, which look the same, as one kind.")
    return changed


def case_note(grid: Grid) -> list[str]:
    """Say so where odd counts would be even if letter case were ignored."""
    odd = [kind for kind, count in Counter(chain.from_iterable(grid)).items() if count % 2 and isinstance(kind, str)]
    families: dict[str, list[str]] = {}
    for kind in odd:
        if (folded := kind.casefold()) != kind:
            families.setdefault(folded, []).append(kind)
    for kind in odd:
        if kind in families:
            families[kind].append(kind)
    mended = [" and ".join(map(shown, family)) for family in families.values() if len(family) % 2 == 0]
    if not mended:
        return []
    listed = "; ".join(mended[:3]) + ("; and more" if len(mended) > 3 else "")
    return [f"Kinds are case-sensitive. These have odd counts that would be even if case were ignored: {listed}."]
