"""What each word of a table may mean: an empty cell, a wall or a kind."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from lianliankan.core.cells import WALL, Content
from lianliankan.files.drafts import BLANKS, ODD, Draft, cost_of_tiles
from lianliankan.files.wording import note
from lianliankan.messages import Message

# Marks in some files, and kinds in others.
_SIGNS = {*"*·•。□■○×?~@+=空墙", "..", "--", "__", "##", "NA", "N/A"}
_NAMED_SIGN = re.compile(r"(?i)(?:\w+\.)?(?:none|empty|wall|0x0+)")
_NUMBER = re.compile(r"[-+]?\d{1,15}(?:\.\d{0,20})?(?:[eE][-+]?\d{1,2})?")
_EMPHASIS = re.compile(r"(\*\*|`)([^*`]{1,99})\1")  # of Markdown
# Fewer cells are more often a small example with an empty cell.
_SMALLEST_DEAL = 16


class Spellings(dict[str, str]):
    """Gives `1` for `1.0`, and one spelling for words that look the same, as `é` does in one code point and in two."""

    def __init__(self) -> None:
        self._first_seen = {"．": ".", "＿": "_", "－": "-", "＃": "#"}

    def __missing__(self, cell: str) -> str:
        word = found[2] if (found := _EMPHASIS.fullmatch(cell.strip())) else cell.strip()
        keeps_name = word.isascii() and word.isalnum() and word.strip("0") and "e" not in word  # even 01
        if not keeps_name and _NUMBER.fullmatch(number := word.replace("−", "-")) and float(number).is_integer():
            word = str(int(float(number))) if abs(float(number)) < 1e15 else word
        look = unicodedata.normalize("NFC", word[:100]).replace("\ufe0f", "") + word[100:]
        return self.setdefault(cell, self._first_seen.setdefault(look, word))


def meanings(draft: Draft, counts: Counter[str], empty: str | None, wall: str | None) -> Iterator[Draft]:
    """The draft with each likely pair of marks. `empty` and `wall` are the caller's own."""
    # Among dong, xi and bei, nan is the south wind.
    winds = "nan" in counts and any(w.isalpha() and w.islower() and len(w) > 1 for w in counts.keys() - BLANKS)
    blanks = BLANKS - ({"nan"} if winds else set())
    kinds = counts.keys() - blanks - {"#", empty, wall}
    signs = _lone_signs(kinds)
    empties = {empty: 0} if empty is not None else _empties(draft, counts, kinds, not blanks.isdisjoint(counts), signs)
    walls = [wall] if wall is not None else ["#"] if "#" in counts else ["#", *signs]
    pairs = [pair for pair in product(empties, walls) if len({*pair}) == 2]
    # No game has a kind called -1.
    for for_empty, for_wall in [pair for pair in pairs if "-1" in pair] or pairs:
        marks: dict[str, Content] = {**dict.fromkeys(blanks), "#": WALL, for_empty: None, for_wall: WALL}
        words = sorted({*signs, "0", *blanks} & counts.keys() - {"", ".", empty, wall})
        said = (note("kind" if w not in marks else "wall" if marks[w] is WALL else "empty", text=w) for w in words)
        tiles = {word: count for word, count in counts.items() if word not in marks}
        cost, options = draft.cost + empties[for_empty] + cost_of_tiles(tiles), {"empty": for_empty, "wall": for_wall}
        yield draft._replace(choices=(*draft.choices, *said), cost=cost, marks=marks, options=options, tiles=tiles)


def _empties(draft: Draft, counts: Counter[str], kinds: set[str], has_mark: bool, signs: list[str]) -> dict[str, int]:
    """`0` is empty, unless another mark is, or it could be the first kind of a deal."""
    if "0" not in kinds:
        is_mask = kinds == {"1", "-1"}
        return dict.fromkeys(["."] if has_mark or is_mask else [".", *signs], 0)
    others = kinds - {"0", *signs}
    is_as_common = 2 * counts["0"] <= 3 * max(map(counts.__getitem__, others), default=0)
    if has_mark:
        return {".": 0, "0": ODD * is_as_common}
    # Kinds that are drawn at random leave gaps in their numbers. An even deal leaves none.
    last = len(others) if len({*map(counts.__getitem__, others)}) == 1 else 2 * len(others)
    is_deal = is_as_common and len(others) > 1 and counts.total() >= _SMALLEST_DEAL
    if not is_deal or any(counts[word] % 2 for word in others) or _outlines_a_shape([*draft.cells()]):
        return {"0": 0}
    rival = ["-1"] if "-1" in kinds else ["."] * (others <= {*map(str, range(1, last + 1))})
    return dict.fromkeys(["0", *rival], 0)


def _outlines_a_shape(rows: list[Sequence[str]]) -> bool:
    """Zeros that lie in both mirror images, on a board that does not, as cut corners do."""
    zeros = [[word == "0" for word in row] for row in rows]
    return zeros == zeros[::-1] == [row[::-1] for row in zeros] and rows not in (rows[::-1], [r[::-1] for r in rows])


def _lone_signs(kinds: set[str]) -> list[str]:
    """-1, names such as EMPTY, and one or two such as `*` among letters or `x` among numbers."""
    letters = {*"xXEW"} if all(word.lstrip("-").isdigit() or word in _SIGNS or word in "xXEW" for word in kinds) else {}
    signs = kinds & {*_SIGNS, *letters}
    others = kinds - signs - {"-1", "0"}
    stand_out = 0 < len(signs) < 3 and bool(others) and all(map(str.isalnum, others))
    return sorted({*kinds & {"-1"}, *filter(_NAMED_SIGN.fullmatch, kinds), *(signs if stand_out else ())})


def notes_on(counts: Mapping[str, int]) -> list[Message]:
    """Say where these kinds are more likely a mask, or have two odd counts that would be even if case were ignored."""
    if counts.keys() == {"1"} and counts["1"] > 2:
        return [note("shape")]
    seen: dict[str, str] = {}
    twins = ((seen.setdefault(kind.casefold(), kind), kind) for kind, count in counts.items() if count % 2)
    return [note("case", a=first, b=kind) for first, kind in twins if first != kind][:1]
