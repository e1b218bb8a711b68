"""Reads a board file in any form. Where two readings are likely and give different boards, it asks.

`splitting` finds each board's part of the file. `clean` reads the clean form. For any other, `tables`, `trimming`
and `marks` list the ways to read it, and `readings` keeps the likely ones.
"""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from lianliankan.core.board import MAX_SIDE, Board
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError, RulesError, ShareCodeError, require_type
from lianliankan.files import share
from lianliankan.files.clean import read_clean
from lianliankan.files.lines import Part, lines_of, past_limit
from lianliankan.files.questions import MOST_READINGS, AmbiguousBoardError, Level, Reading, chosen
from lianliankan.files.readings import likely_drafts
from lianliankan.files.rule_lines import VALUES, take_rules
from lianliankan.files.splitting import paragraphs, parts_of
from lianliankan.files.tables import ANY_SEPARATOR
from lianliankan.files.text import text_of
from lianliankan.files.wording import note, refusal
from lianliankan.messages import Message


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
    parts = parts_of(text_of(text, encoding, notes), notes)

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
    # Blank lines part boards only if those pair up by themselves.
    apart = pack(paragraphs(parts[0]))
    return apart if 3 * sum(map(_pairs_up, apart)) > 2 * len(apart) else [level(1, parts[0]._replace(place=""))]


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
    stated = dict(part.rules)
    rows = [line for line in lines if part.is_list or not take_rules(line, stated)]
    rules = Rules(**{**stated, **overrides})
    # A rule that is padded with separators is part of the board's sheet.
    headed = lines[0] not in rows[:1] and bool(re.search(r"[,;\t]$", lines[0].text))
    return chosen(likely_drafts(part._replace(lines=rows), rules, empty, wall, headed), rules, reading, notes)


def _pairs_up(level: Level) -> bool:
    boards = [level.board] if level.board else [reading.board for reading in getattr(level.error, "readings", ())]
    return any(board.rows > 1 and not any(n % 2 for n in Counter(board.tiles().values()).values()) for board in boards)
