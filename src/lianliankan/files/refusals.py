"""Every reason to refuse a file. A value is a number or the file's own text, so that each sentence translates whole."""

from lianliankan.core.board import MAX_SIDE
from lianliankan.errors import BoardFormatError
from lianliankan.messages import Message


def shown(text: str) -> str:
    """Users' text as a message's value: short, and with control characters escaped."""
    text = text.strip() or text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in (text if len(text) <= 40 else text[:39] + "…"))


def _error(message: Message) -> BoardFormatError:
    return BoardFormatError(message, int(message.values.get("line", 0)) or None)


# fmt: off
def too_large(limit: int) -> BoardFormatError:
    return _error(Message("file.too_large", "the board file is larger than the limit of {limit} MB", limit=limit))

def too_many_cells(line: int) -> BoardFormatError:
    return _error(Message("file.too_many_cells", "line {line}: the board is past the limit of {limit:,} rows and "
        "{limit:,} columns", line=line, limit=MAX_SIDE))

def not_text() -> BoardFormatError:
    return _error(Message("file.not_text", "this is not plain text. Save a workbook, document or web page as CSV, and "
        "give a picture to `lianliankan read`. If it is text, name its encoding with --encoding"))

def undecodable(line: int, encoding: str) -> BoardFormatError:
    return _error(Message("file.undecodable", "line {line}: this is not {encoding}, or is damaged or cut short. Name "
        "its encoding with --encoding, or save the board as UTF-8", line=line, encoding=shown(encoding)))

def unknown_encoding(encoding: str) -> BoardFormatError:
    return _error(Message("file.unknown_encoding", "'{encoding}' is not a text encoding, such as utf-8, gb18030, big5, "
        "shift-jis or cp1251", encoding=shown(encoding)))

def same_mark(text: str) -> BoardFormatError:
    return _error(Message("file.same_mark", "'{text}' cannot mark both empty cells and walls", text=shown(text)))

def no_board() -> BoardFormatError:
    return _error(Message("file.no_board", "there is no board in this text: it has no row of cells"))

def ragged(line: int, cells: int, other: int, width: int) -> BoardFormatError:
    return _error(Message("file.ragged", "line {line}: the rows differ in cells: this one has {cells:,}, but line "
        "{other} has {width:,}. Write '.' for an empty cell", line=line, cells=cells, other=other, width=width))

def wrong_size(line: int, text: str, rows: int, cols: int) -> BoardFormatError:
    return _error(Message("file.wrong_size", "line {line}: '{text}' looks like the board's size, but the grid below is "
        "{rows:,} × {cols:,}", line=line, text=shown(text), rows=rows, cols=cols))

def wrong_label(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.wrong_label", "line {line}: the row label '{text}' is out of sequence; is a row "
        "missing, or is this line no row?", line=line, text=shown(text)))

def bad_quote(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.bad_quote", "line {line}: in '{text}', a quote does not close, or a cell is not a "
        "valid kind", line=line, text=shown(text)))

def bad_rule(line: int, rule: str, text: str, choices: str) -> BoardFormatError:
    return _error(Message("file.bad_rule", "line {line}: {rule} cannot be '{text}'; its values are {choices}",
        line=line, rule=rule, text=shown(text), choices=choices))

def stray_rule(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.stray_rule", "line {line}: '{text}' cannot be taken as a rule. The rules are shift, "
        "ring and turns; give each once, on its own line, as in 'shift: down'", line=line, text=shown(text)))

def bad_list(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.bad_list", "line {line}: the list breaks off at '{text}'. A file holds one list of "
        "rows, each a list of cells, with no comma or bracket missing", line=line, text=shown(text)))

def shortened_list(line: int) -> BoardFormatError:
    return _error(Message("file.shortened_list", "line {line}: '...' stands for cells that NumPy left out; print "
        "array.tolist() instead", line=line))

def bad_json(line: int) -> BoardFormatError:
    return _error(Message("file.bad_json", 'line {line}: this is not a valid JSON object with a "board", as text or as '
        "a list of rows", line=line))

def not_clean(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.not_clean", "line {line}: '{text}' is not in the clean form, which the three rule "
        "lines announce: spaces between cells, '.' in empty ones, and double quotes around a kind that holds a "
        "separator. For another form, drop a rule line that states its default", line=line, text=shown(text)))

# Where two readings are both likely.

def row_or_not(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.row_or_not", "line {line}: '{text}' could be a row, or a title, size, header or "
        "remark. Delete it if it is no row; otherwise use the clean form, which starts with the lines 'shift: none', "
        "'ring: yes' and 'turns: 2', and has spaces between cells", line=line, text=shown(text)))

def labels_or_tiles(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.labels_or_tiles", "line {line}: '{text}' could be labels of rows or columns, or tiles. "
        "Delete all labels; if there are none, use the clean form", line=line, text=shown(text)))

def cell_or_cells(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.cell_or_cells", "line {line}: '{text}' could be one cell, or several. Put the same "
        "separator between all cells, or use the clean form", line=line, text=shown(text)))

def two_separators(line: int, first: str, second: str) -> BoardFormatError:
    return _error(Message("file.two_separators", "line {line}: the separator could be '{first}' or '{second}'. Put "
        "double quotes around cells, or use the clean form", line=line, first=shown(first), second=shown(second)))

def spaces_or_cells(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.spaces_or_cells", "line {line}: '{text}' could be cells with spaces between them, or "
        "one character a cell, with a space for an empty one. Write '.' in every empty cell, pass --empty ' ' for the "
        "second reading, or use the clean form", line=line, text=shown(text)))

def zero_or_empty(line: int) -> BoardFormatError:
    return _error(Message("file.zero_or_empty", "line {line}: 0 could be empty, or a kind on a full board numbered "
        "from 0. Pass --empty 0 for the first, or --empty '.' or the clean form for the second", line=line))

def wall_or_ring(line: int) -> BoardFormatError:
    return _error(Message("file.wall_or_ring", "line {line}: the border of -1 could be a wall, with 0 for empty, or "
        "empty, with 0 as a kind. Pass --wall=-1 or --empty=-1, or use the clean form", line=line))

def ring_or_cells(line: int, text: str) -> BoardFormatError:
    return _error(Message("file.ring_or_cells", "line {line}: the border of {text} could be a stored ring, or empty "
        "cells that tiles slide into. Delete a ring; write '.' in cells, or use the clean form", line=line, text=text))
