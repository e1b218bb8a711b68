"""Reads a file's boards in any form: `clean` reads the clean one, and `readings` any table or list of rows."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from lianliankan.core.board import MAX_SIDE, Board
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError, RulesError, ShareCodeError, require_type
from lianliankan.files import share
from lianliankan.files.clean import HEAD, read_clean
from lianliankan.files.lines import MAX_LEVELS, Line, Part, lines_of, past_limit
from lianliankan.files.lists import list_parts
from lianliankan.files.questions import MOST_READINGS, AmbiguousBoardError, Level, Reading
from lianliankan.files.readings import chosen, likely_drafts
from lianliankan.files.rule_lines import VALUES, take_rules
from lianliankan.files.tables import ANY_SEPARATOR
from lianliankan.files.text import text_of, tidied
from lianliankan.files.wording import note, refusal
from lianliankan.messages import Message

_CODE_FENCE = re.compile(r"^ *```\w* *$", re.MULTILINE)


def read_board(data: str | bytes, *, level: int | None = None, **options: Any) -> Board:
    """The board in a file's text or bytes, with the options of `Board.parse`. `overrides` win over its rules."""
    require_type(level is None or type(level) is int, "level", "a whole number", level)
    levels = read_levels(data, **options)
    if level is None and levels[1:]:
        boards = {each.number: each.board for each in levels[:MOST_READINGS] if each.board}
        readings = [Reading(board, (note("level", level=n),), {"level": n}) for n, board in boards.items()]
        raise AmbiguousBoardError(note("pack", count=len(levels)), readings)
    if not 1 <= (number := 1 if level is None else level) <= len(levels):
        raise refusal("no_level", level=number, count=len(levels))
    if not (board := levels[number - 1].board):
        raise levels[number - 1].error or refusal("no_board")
    return board


def read_levels(
    text: str | bytes,
    *,
    empty: str | None = None,
    wall: str | None = None,
    encoding: str | None = None,
    reading: str | None = None,
    overrides: Mapping[str, Any] | None = None,
) -> list[Level]:
    """Each board of a pack, or what is wrong with it. A lone board is level 1. `overrides` win over its rules."""
    require_type(isinstance(reading, str | None), "reading", "words that a question offered", reading)
    require_type(isinstance(overrides, Mapping | None), "overrides", "a mapping of rules", overrides)
    for name in (overrides or {}).keys() - VALUES.keys():
        raise RulesError(f"there is no rule {name!r}; the rules are shift, ring and turns")
    empty, wall = (word if word is None else str(word).strip() for word in (empty, wall))
    if wall is not None and empty == wall:
        raise refusal("same_mark", text=wall)
    notes: list[str] = []
    parts, text = _parts(text := text_of(text, encoding, notes), notes), text[:9999]  # The rest would take memory.
    if len(parts) > MAX_LEVELS:
        raise refusal("too_many_levels", limit=MAX_LEVELS)

    def level(number: int, part: Part, empty: str | None = empty) -> Level:
        try:
            return Level(number, part.place, _board(part, empty, wall, reading, overrides or {}, notes))
        except (BoardFormatError, ShareCodeError) as found:
            error = found if isinstance(found, BoardFormatError) else BoardFormatError(found.args[0], 1)
        # A wrong guess at the encoding may be the true cause.
        said, guesses = Message.of(error.args[0]), [each for each in notes if "--encoding" in each]
        error.args = (Message.restore(said.code, ". ".join([said, *guesses]), said.values),)
        return Level(number, part.place, error=error)

    def pack(parts: list[Part]) -> list[Level]:
        """Where 0 is empty in most of a pack, it is so in the levels that would not tell."""
        levels = [level(number, part) for number, part in enumerate(parts, 1)]
        unsure = {each.number for each in levels if isinstance(each.error, AmbiguousBoardError)}
        if sum(note("empty", text="0") in each.board.notes for each in levels if each.board) <= len(unsure):
            return levels
        return [level(n, parts[n - 1], "0") if n in unsure else each for n, each in enumerate(levels, 1)]

    if parts[1:]:
        return pack(parts)
    # Blank lines part boards only if most of those pair up by themselves. A lone line is a title of the run under it.
    lines = () if parts[0].place else parts[0].lines
    starts = [at for at in range(2, len(lines) - 1) if lines[at - 1].set_off and not lines[at - 2].set_off]
    apart = pack(_split(lines, [0, *starts])) if 0 < len(starts) < MAX_LEVELS else []
    if 2 * sum(map(_pairs_up, apart)) > len(apart):
        return apart
    whole = level(1, parts[0]._replace(place=""))
    if parts[0].is_list and len(text) < 9999 and not _pairs_up(whole):  # Such a list may be only a table's title.
        table = level(1, Part("", lines_of(text)))
        whole = table if _pairs_up(table) or (reading and table.board) else whole
    return [whole]


def _parts(text: str, notes: list[str]) -> list[Part]:
    """One for a board, several for a pack."""
    text = _CODE_FENCE.sub("", text) if "```" in text[:9999] else text
    if (is_code := share.is_code(text)) or HEAD.match(text[:9999].lstrip()):
        lines = lines_of(text)
        heads = ("\n".join(line.text[:999].strip() for line in lines[at : at + 3]) for at in range(len(lines)))
        return _split(lines, [at for at, head in enumerate(heads) if (share.is_code if is_code else HEAD.match)(head)])
    if not (text := tidied(text, notes)).isascii() and re.search("[\x80-\x9f]", text):
        raise refusal("not_text")
    return list_parts(text) or [Part("", lines_of(text) if text.strip("[]{} \n") else [])]


def _split(lines: Sequence[Line], starts: list[int]) -> list[Part]:
    return [Part(f"line {lines[start].number}", lines[start:end]) for start, end in pairwise([*starts, len(lines)])]


def _board(
    part: Part, empty: str | None, wall: str | None, reading: str | None, overrides: Mapping[str, Any], notes: list[str]
) -> Board:
    if part.error or not (lines := part.lines):
        raise part.error or refusal("no_board")
    if share.is_code(lines[0].text):
        lines = lines_of(str(share.from_code("\n".join(line.text for line in lines))))
    if board := read_clean(lines, empty, wall, overrides, notes):
        return board
    for at, line in enumerate(lines):
        if at > 3 * MAX_SIDE or (len(line.text) > 16 * MAX_SIDE < sum(map(line.text.count, ANY_SEPARATOR))):
            raise past_limit(line.number)
    stated = dict[str, object]()
    for line in part.rules.values():
        take_rules(line, stated)
    rows = [line for line in lines if part.is_list or not take_rules(line, stated)]
    rules = Rules(**{**stated, **overrides})
    # A rule that is padded with separators is part of the board's sheet.
    headed = lines[0] not in rows[:1] and bool(re.search(r"[,;\t]$", lines[0].text))
    read = partial(likely_drafts, part._replace(lines=rows), rules, headed, empty=empty, wall=wall)
    return chosen(read, rules, reading, notes)


def _pairs_up(level: Level) -> bool:
    boards = [level.board] if level.board else [reading.board for reading in getattr(level.error, "readings", ())]
    return any(board.rows > 1 and not any(n % 2 for n in Counter(board.tiles().values()).values()) for board in boards)
