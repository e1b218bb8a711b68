"""Decides what each word of a grid means: an empty cell, a wall or a kind."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import chain

from lianliankan.core.cells import WALL, Content, Grid
from lianliankan.files import refusals
from lianliankan.files.cells import LITERAL
from lianliankan.files.evidence import EMPTY_MARKS, NULLS, whole_number
from lianliankan.files.refusals import shown
from lianliankan.files.text import Line
from lianliankan.messages import Message

# A full board numbered from 0 has at least this many other kinds as frequent as 0.
_FULL_BOARD_KINDS = 8
_MARKS_ELSEWHERE = {*"*·•。□■○×xX?~@+=空墙", "..", "--", "__", "##", "none", "empty", "wall", "NA", "N/A"}


def interpret(rows: list[Line], given: dict[str, Content], shifts: bool, notes: list[str]) -> Grid:
    """The grid that the words stand for. `given` holds the caller's own marks."""
    counts = Counter(chain.from_iterable(row.cells for row in rows))
    plain = _plain_spellings(counts)
    if plain:
        notes.append(respelling(*next(iter(plain.items()))))
        rows = [row.cut(list(map(plain.get, row.cells, row.cells))) for row in rows]
        counts = Counter(chain.from_iterable(row.cells for row in rows))
    # Among dong, xi and bei, nan is the south wind.
    winds = "nan" in counts and any(w.isalpha() and w.islower() and len(w) > 1 and w not in NULLS for w in counts)
    empty = (EMPTY_MARKS | NULLS) - ({"nan"} if winds else set())
    marks: dict[str, Content] = {**dict.fromkeys(empty), "#": WALL, **{plain.get(w, w): given[w] for w in given}}
    for word in sorted(empty & counts.keys() - {"", ".", *given}):
        notes.append(Message("file.empty", "Read '{text}' as empty.", text=word))
    if None not in given.values() and not any(marks[word] is None for word in marks.keys() & counts.keys()):
        marks |= _empty_number(rows, Counter({word: counts[word] for word in counts.keys() - marks.keys()}), notes)
    border = _border(rows)
    if whole_number(border) is not None and marks.get(border, border) is None and counts.keys() - marks.keys():
        if shifts:
            raise refusals.ring_or_cells(rows[0].number, border)
        notes.append(Message("file.ring", "Kept the border of {text}, a stored ring, as empty cells.", text=border))
    for word in _like_marks([word for word in counts if word not in marks]):
        text = shown(word.lstrip(LITERAL))
        notes.append(
            Message("file.kind", "Read '{text}' as a kind. If it is a mark, pass --empty or --wall.", text=text)
        )
    marks |= {word: given.get(word[1:], word[1:]) for word in counts if word[:1] == LITERAL}
    return tuple(tuple(map(marks.get, row.cells, row.cells)) for row in rows)


def respelling(text: str, plain: str) -> Message:
    return Message("file.spelling", "Read '{text}' as a way to write '{plain}'.", text=shown(text), plain=shown(plain))


def _plain_spellings(words: Iterable[str]) -> dict[str, str]:
    """`1` for `1.0`, and one spelling for words that look the same, as `é` does in one code point and in two."""
    plain, first_seen = {}, {"#": "#"}
    for word in words:
        if word.isascii() and word.isalnum() and word.strip("0"):
            continue  # A kind keeps its name, even 01.
        if (number := whole_number(word)) is not None:
            plain[word] = str(number)
        elif len(word) < 100 and not word.isascii():
            seen = unicodedata.normalize("NFC", word).replace("\ufe0f", "")
            plain[word] = first_seen.setdefault("#" if word == "＃" else seen, word)
    return {word: spelling for word, spelling in plain.items() if word != spelling}


def _empty_number(rows: list[Line], kinds: Counter[str], notes: list[str]) -> dict[str, Content]:
    """In a file with no mark for empty cells, that is -1 or else 0."""
    numbers, border = [word for word in ("-1", "0") if word in kinds], _border(rows)
    if len(numbers) == 2 and border == "-1":
        raise refusals.wall_or_ring(rows[0].number)
    if numbers == ["0"] and border != "0" and list(kinds.values()).count(kinds["0"]) > _FULL_BOARD_KINDS:
        raise refusals.zero_or_empty(next(row.number for row in rows if "0" in row.cells))
    for word in numbers[:1]:
        notes.append(
            Message("file.empty_number", "Read {text} as empty. If it is a kind, pass --empty '.'.", text=word)
        )
    return dict.fromkeys(numbers[:1])


def _border(rows: list[Line]) -> str:
    """The word in all outer cells, where they agree and have cells within them."""
    words = {*rows[0].cells, *rows[-1].cells, *(row.cells[end] for row in rows for end in (0, -1))}
    return words.pop() if len(words) == 1 and min(len(rows), len(rows[0].cells)) > 2 else ""


def _like_marks(kinds: list[str]) -> list[str]:
    """Kinds that are marks in other files, such as 0, or `*` among letters."""
    suspects = sorted(_MARKS_ELSEWHERE.intersection(kinds))
    others = "".join(kind for kind in kinds if kind not in _MARKS_ELSEWHERE) if suspects else ""
    standing_out = [word for word in suspects if others.isdigit() or (others.isalnum() and word not in "xX")]
    return [kind for kind in kinds if kind in ("-1", "0", "nan") or kind[0] == LITERAL] + standing_out


def case_notes(grid: Grid) -> list[str]:
    """Say so where two odd counts would be even if letter case were ignored."""
    seen: dict[str, str] = {}
    for kind, count in Counter(chain.from_iterable(grid)).items():
        if count % 2 and isinstance(kind, str) and (twin := seen.setdefault(kind.casefold(), kind)) != kind:
            a, b = shown(twin), shown(kind)
            return [
                Message("file.case", "'{a}' and '{b}' differ in case, so are two kinds, with odd counts.", a=a, b=b)
            ]
    return []
