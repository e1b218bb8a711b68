"""The ways to cut lines into cells: at a separator, at spaces, or into characters."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from lianliankan.files.drafts import DAMAGED, ODD, Draft
from lianliankan.files.lines import MAX_CELLS, Line, Part
from lianliankan.files.marks import Spellings
from lianliankan.files.wording import note, refusal

# Each separator, then the other characters that count as it.
_SEPARATORS = _, _BARS, _, _ = "\t", "|｜│┃║", ";；", ",，、"
ANY_SEPARATOR = "".join(_SEPARATORS)

_RULED = re.compile(r"(?=.{0,4000}?(?:--|==|:-|-:|[─━═]))[-=:+|\s\u2500-\u257f]+")
_QUOTED = re.compile(rf"""(?<![^\s{ANY_SEPARATOR}])(?:"[^"]{{0,999}}"|'[^']{{0,999}}')(?![^\s{ANY_SEPARATOR}])""")
_NAME = re.compile(r"[1-9]\d|(?=.*[aeiouy])[A-Z]?[a-z]{2,12}")
# As in `Row 1: A B` and `1 | A B`.
_ROW_LABEL = re.compile(r"^ *(?:([^\W\d]{0,9}) ?(?=\d))?(\d+\w?|[A-Za-z]) *[|│:：] *(?=\w+ +[^\s|│:][^|│:]*$)")
_SAMPLE = 20_000
_DRAWN = note("spaces_empty")
_Split = Callable[[str], list[str]]
# Joiners, Thai and Lao AM, half-width voicing marks, skin tones and the tags of regional flags.
_ATTACHED = "\u200c\u200d\u0e33\u0eb3\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_FLAG_OR_HANGUL = "[\U0001f1e6-\U0001f1ff]{2}|[\u1100-\u115f]{1,3}[\u1160-\u11a7]{1,3}[\u11a8-\u11ff]{0,3}"
_JOINED_PICTURE = "(?<=\u200d)[\u2190-\u2bff\U0001f000-\U0001faff]"


def split_cells(text: str, signs: str) -> list[str]:
    """A line's cells, between any of the signs. Raises `csv.Error` where a quote does not close."""
    text = text.replace("“", '"').replace("”", '"')
    quote = first[0][0] if "'" in text and (first := _QUOTED.search(text, 0, _SAMPLE)) else '"'
    if twins := [sign for sign in signs[1:] if sign in text]:
        parts = text.split(quote)
        parts[::2] = [part.translate(dict.fromkeys(map(ord, twins), signs[0])) for part in parts[::2]]
        text = quote.join(parts)
    text = text if "\t" in signs else text.replace("\t", " ")  # csv skips only spaces
    cells = next(csv.reader([text + "\n"], delimiter=signs[0], quotechar=quote, skipinitialspace=True))
    if cells and cells[-1].endswith("\n"):
        raise csv.Error
    return cells


def cuts(part: Part, spaces_are_empty: bool) -> Iterator[tuple[Draft, _Split]]:
    """Each way that is worth trying, the likeliest first, as the arguments of `cut`."""
    if part.is_list:  # Cells stand between commas or, as NumPy prints them, between spaces.
        has_commas = any(re.search("[,，]", _unquoted(line.text[:999])) for line in part.lines[:9])
        yield Draft(part.lines), _items if has_commas else _words
        return
    lines = _unframed([line._replace(text=_ROW_LABEL.sub(r"\1\2: ", line.text)) for line in _unruled(part.lines)])
    filled = Draft([line for line in lines if not line.text.isspace()])
    # The last lines, since titles come first, with quoted cells blotted out.
    texts = [_unquoted(line.text.strip(" ")[:999]) for line in (filled.rows or lines)[-60:]]
    last = texts[len(texts) // 2 :]
    if found := [signs for signs in _SEPARATORS if _is_in_most(f"[{signs}]", texts, last)]:
        if found[1:] and not any(re.search(r"[^\s,;|] *\t\s*[^\s,;|]", text) for text in last):
            found = [signs for signs in found if signs != "\t"]  # Beside another separator, tabs only pad.
        for signs in found:
            table, said = Draft(lines) if signs == "\t" else filled, note("separator", text=signs[0])
            yield table.having(said) if found[1:] else table, partial(split_cells, signs=signs)
        yield filled.having(note("spaces"), DAMAGED), lambda text: _words(re.sub(f"[{ANY_SEPARATOR}]", " ", text))
        return
    if not spaces_are_empty and _is_in_most(r"\S\s+\S", texts, last):
        yield filled, _words
    if not spaces_are_empty and not _is_in_most(r"\S\s+\S", last):
        are_names = all(map(_NAME.fullmatch, last)) and len({*texts}) < len(texts)
        longest, choices = max(map(len, texts)), (note("characters"),)
        yield filled._replace(choices=choices * (longest > 1)), lambda text: _characters(text.strip())
        yield filled.having(note("one_column"), DAMAGED if longest > 99 else 0 if are_names else DAMAGED - ODD), _words
    step = 1 if spaces_are_empty or _is_in_most(r"\S", [line.text[1:99:2] for line in lines]) else 2
    is_drawn = spaces_are_empty or _is_drawn(filled.rows)
    yield filled.having(_DRAWN, 0 if is_drawn else DAMAGED), lambda text: _characters(text[::step])


def cut(table: Draft, split: _Split) -> Draft:
    spell, rows = Spellings().__getitem__, []
    for line in table.rows:
        try:
            rows.append(line.cut(list(map(spell, split(line.text)))))
        except csv.Error:
            return table._replace(rows=(), error=refusal("bad_quote", line=line.number, text=line.text))
    if _DRAWN in table.choices:  # An editor may have trimmed the spaces at the ends of lines.
        width = max((len(row.cells) for row in rows), default=0)
        rows = [row.cut([cell or "." for cell in row.cells] + ["."] * (width - len(row.cells))) for row in rows]
    return table._replace(rows=rows)


def _is_in_most(pattern: str, *samples: list[str]) -> bool:
    return any(2 * sum(bool(re.search(pattern, text)) for text in each) >= len(each) for each in samples)


def _unquoted(text: str) -> str:
    return _QUOTED.sub("q", text) if '"' in text or "'" in text else text


def _items(text: str) -> list[str]:
    return split_cells(text.replace("\n", " ").strip().removesuffix(","), ",，")


def _words(text: str) -> list[str]:
    words = text.split(None, MAX_CELLS)
    return words if _unquoted(text[:_SAMPLE]) == text[:_SAMPLE] else split_cells(" ".join(words), " ")


def _characters(text: str) -> list[str]:
    """`é`, `👍🏽` and a flag each count as one, by those rules of Unicode's annex 29 that matter to tiles."""
    tail = f"[{_ATTACHED}{''.join(sorted(c for c in set(text) if unicodedata.category(c)[0] == 'M'))}]"
    character = f"((?:{_FLAG_OR_HANGUL}|.){tail}*(?:{_JOINED_PICTURE}{tail}*){{0,15}})"
    return re.split(character, text, maxsplit=MAX_CELLS + 1)[1::2]


def _is_drawn(lines: Sequence[Line]) -> bool:
    """Lines of one length, with spaces in different places, and no sign of words."""
    texts = [line.text for line in lines[:99]]
    is_uneven = len({*map(len, texts)}) == 1 < len({(*map(str.isspace, text),) for text in texts})
    whole = "".join(map(str.strip, texts))
    return is_uneven and (" " not in whole or (whole.isupper() and not re.search(r"\d", whole)))


def _unruled(lines: Sequence[Line]) -> list[Line]:
    """Drop the lines of a drawn table, the `---` of a Markdown one, and a blank header above that."""
    barred = [line for line in lines if any(sign in line.text for sign in _BARS)]
    ruled = {line.number for line in lines if barred and _RULED.fullmatch(line.text)}
    dashed = [line for line in barred if "-" in line.text and "-" in line.text.replace(" ", "").split("|")]
    if dashed == barred[1:2] != [] and re.fullmatch(r"\|[-| ]+\|", dashed[0].text.strip()):
        ruled.add(dashed[0].number)
    if barred[1:] and barred[1].number in ruled and not barred[0].text.strip("| "):
        ruled.add(barred[0].number)
    return [line for line in lines if line.number not in ruled]


def _unframed(lines: list[Line]) -> list[Line]:
    """Drop the outer bars of `|A|B|`, and a separator that only ends lines, as in `A B C;`."""
    for signs in _SEPARATORS:
        held = [line.text.strip(" ") for line in lines if any(sign in line.text for sign in signs)]
        ends = {tuple(len(text) - len(strip(text, signs + " ")) for strip in (str.lstrip, str.rstrip)) for text in held}
        cores = [text.strip(signs + " ") for text in held]
        if signs == _BARS and ends and all(map(all, ends)):
            # Between two bars there is always a cell, never padding.
            outer, blank = re.compile(rf"^ *[{signs}]|[{signs}] *$"), re.compile(rf"(?<=[{signs}]) *(?=[{signs}])")
            lines = [line._replace(text=outer.sub("", blank.sub(".", line.text))) for line in lines]
        elif all(core[1:] and {*signs}.isdisjoint(core) and (len(ends) == 1 or " " in core) for core in cores):
            lines = [line._replace(text=line.text.strip(signs)) for line in lines]
    return lines
