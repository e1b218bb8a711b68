"""Splits a file into its parts: one for a board, several for a pack."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise

from lianliankan.files import share
from lianliankan.files.clean import HEAD
from lianliankan.files.documents import JSON, json_parts, tmx_parts
from lianliankan.files.lines import MOST_LINES, Line, Part, lines_of, past_limit
from lianliankan.files.lists import BOARD_KEY, NO_BOARD, list_parts
from lianliankan.files.rule_lines import VALUES, take_rules
from lianliankan.files.text import tidied
from lianliankan.files.wording import refusal

MAX_LEVELS = 10_000

_CODE_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)
_RULE_LINE = re.compile(r"(?im)^(?![ \t].*=|let |var |//)[^\n;({\[]*\b(?:shift|rings?|turns|gravity)\b[^\n;({\[]*$")
# A key is a rule only among the keys just before a board, or just after one.
_BEFORE_A_BOARD = rf"""(?=[^{{}}();]{{0,300}}\b(?:{BOARD_KEY}|levels)["']?\s*[:=]\s*[\[{{])"""
_KEY = r"""(?=[srt])\b(?<!\w )(?<!\.)(shift|ring|turns)["']? *[:=] *["']?[\w -]+"""
_RULE_AS_KEY = re.compile(rf"{_KEY}(?=[\"']?,){_BEFORE_A_BOARD}|[\]}}][\s,]*[\]}}],[^][{{}}();]{{1,300}}")


def parts_of(text: str, notes: list[str]) -> list[Part]:
    parts = [*islice(_parts(_CODE_FENCE.sub("", text) if "```" in text[:9999] else text, notes), MAX_LEVELS + 1)]
    if len(parts) > MAX_LEVELS:
        raise refusal("too_many_levels", limit=MAX_LEVELS)
    return parts


def _parts(text: str, notes: list[str]) -> Iterable[Part]:
    if (is_code := share.is_code(text)) or HEAD.match(text[:9999].lstrip()):
        lines = lines_of(text)
        heads = ("\n".join(line.text[:999].strip() for line in lines[at : at + 3]) for at in range(len(lines)))
        return _split(lines, [at for at, head in enumerate(heads) if (share.is_code if is_code else HEAD.match)(head)])
    # Counted before parsing, since 16 MB of empty lists would fill the memory.
    if (brackets := sum(map(text.count, "[{(")) - text.count("np.")) > 2 * MOST_LINES:
        raise past_limit(1)
    if not (text := tidied(text, notes)).isascii() and re.search("[\x80-\x9f]", text):
        raise refusal("not_text")
    # A program's list may have comments and other quotes, and so be no JSON after all.
    if JSON.match(text) and ((parts := [*json_parts(text)])[1:] or not parts[0].error or text.lstrip()[0] == "{"):
        return parts
    if re.search(r"<map\s[^<>]*\bwidth=|<layer\s", text[:99_999]):
        return tmx_parts(text)
    if brackets and (parts := [*islice(list_parts(text), MAX_LEVELS + 1)]):
        return _with_rules([part for part in parts if not NO_BOARD.match(part.place)] or parts, text)
    return [Part("", lines_of(text) if text.strip("[]{} \n") else [])]


def paragraphs(part: Part) -> list[Part]:
    """The runs of lines between blank ones. A lone line belongs to the run under it, as a title does."""
    lines = () if part.place else part.lines
    starts = [at for at in range(2, len(lines) - 1) if lines[at - 1].set_off and not lines[at - 2].set_off]
    return [*_split(lines, [0, *starts])] if 0 < len(starts) < MAX_LEVELS else []


def _split(lines: Sequence[Line], starts: list[int]) -> Iterator[Part]:
    return (Part(f"line {lines[start].number}", lines[start:end]) for start, end in pairwise([*starts, len(lines)]))


def _with_rules(parts: list[Part], text: str) -> Iterator[Part]:
    """Of the text around lists, only rules count. A key has to be in every level, since it could belong to any."""
    near = _RULE_AS_KEY.finditer(text) if any(name in text for name in VALUES) else ()
    beside = "\n".join(found[0] for found in islice(near, 4 * MAX_LEVELS))
    keys, rules = [*re.finditer(_KEY, beside)], dict[str, object]()
    if rare := [name for name, count in Counter(key[1] for key in keys).items() if count < len(parts)]:
        raise refusal("stray_rule", line=text.count("\n", 0, text.find(rare[0])) + 1, text=rare[0])
    ends = text if len(text) < 4000 else f"{text[:2000]}[{text[-2000:]}"
    for said in [*dict.fromkeys([*(key[0] for key in keys), *_RULE_LINE.findall(ends)])][:99]:
        take_rules(Line(text.count("\n", 0, text.find(said)) + 1, said), rules)
    return (part._replace(rules=rules) for part in parts)
