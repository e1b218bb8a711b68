"""Every note and refusal of the reader. A value is a number or the file's own text, so that each translates whole."""

from lianliankan.errors import BoardFormatError
from lianliankan.messages import Message, Value

SENTENCES = {
    # What was assumed
    "as_written": "Read the rows as they stand.",
    "blank_columns": "Left out blank columns beside the board: {count}.",
    "blank_rows": "Left out the blank rows around the board.",
    "case": "'{a}' and '{b}' differ in case, so are two kinds, with odd counts.",
    "characters": "Read each character as a cell.",
    "empty": "Read '{text}' as empty.",
    "encoding": "Read the file as {name}. Name another with --encoding.",
    "header": "Skipped line {line} as the columns' names.",
    "invisible": "Ignored invisible characters, such as zero-width spaces or colour codes.",
    "kind": "Read '{text}' as a kind.",
    "last_column": "Skipped the last column as remarks.",
    "level": "Level {level}.",
    "line_ends": "Read each \\n as a line end.",
    "one_column": "Read each line as one cell. For more columns, put spaces between cells.",
    "rest": "Skipped all that follows the board, from line {line}.",
    "ring": "Left out the border of {text}, as a stored ring.",
    "row_labels": "Skipped the first column as the rows' names.",
    "separator": "Read '{text}' as the only separator.",
    "shape": "Every tile is a 1, so this looks like a shape. `deal --shape` fills one.",
    "size": "Skipped line {line}, '{text}', as the size.",
    "spaces": "Read spaces as separators too.",
    "spaces_empty": "Read each character as a cell, and a space as an empty one.",
    "title": "Skipped line {line}, '{text}', as a title or remark.",
    "wall": "Read '{text}' as a wall.",
    # Why there is no board
    "bad_json": "line {line}: this is no valid list of rows, object with a board, or flat list with width and height",
    "bad_list": "line {line}: the list breaks off near '{text}', with a bracket missing or something left out",
    "bad_quote": "line {line}: in '{text}', a quote does not close, or a cell is not a valid kind",
    "bad_rule": "line {line}: {rule} cannot be '{text}'; its values are {choices}",
    "markup": "this is XML or HTML, of which only Tiled's maps are read. Paste the rows of cells, without the tags",
    "no_board": "there is no board in this text: it has no row of cells",
    "no_level": "there is no level {level}: the file's levels run from 1 to {count}",
    "not_clean": "line {line}: '{text}' is not in the clean form, which the three rule lines announce: spaces between "
    "cells, '.' in empty ones, and double quotes around a kind that holds a separator. For another form, drop a rule "
    "line that states its default",
    "not_text": "this is not plain text. Save a workbook, document or web page as CSV, and give a picture to "
    "`lianliankan read`. If it is text, name its encoding with --encoding",
    "pack": "this is a pack of {count:,} boards; choose one by its level",
    "ragged": "line {line}: the rows differ in cells: this one has {cells:,}, but line {other} has {width:,}. Write "
    "'.' for an empty cell",
    "same_mark": "'{text}' cannot mark both empty cells and walls",
    "stray_rule": "line {line}: '{text}' cannot be taken as a rule. The rules are shift, ring and turns; give each "
    "once, on its own line, as in 'shift: down'",
    "stray_word": "line {line}: '{text}' is not like the other tiles. Delete it or, if it is one, use the clean form",
    "tiled_layer": "in Tiled's map properties, set the tile layer format to CSV, turn Infinite off, and save again",
    "too_large": "the board file is larger than the limit of {limit} MB",
    "too_many_cells": "line {line}: the board is past the limit of {limit:,} rows and {limit:,} columns",
    "too_many_levels": "the pack is past the limit of {limit:,} boards",
    "undecodable": "line {line}: this is not {encoding}, or is damaged or cut short. Give --encoding, or save as UTF-8",
    "unknown_encoding": "'{encoding}' is not a text encoding, such as utf-8, gb18030, big5, shift-jis or cp1251",
    "which": "this could be more than one board; choose a reading",
    "wrong_size": "line {line}: '{text}' looks like the board's size, but the grid below is {rows:,} × {cols:,}",
}


def note(code: str, **values: Value) -> Message:
    own = {name: shown(value) for name, value in values.items() if isinstance(value, str) and name != "choices"}
    return Message(f"file.{code}", SENTENCES[code], **{**values, **own})


def refusal(code: str, **values: Value) -> BoardFormatError:
    return BoardFormatError(note(code, **values), int(values.get("line", 0)) or None)


def shown(text: str) -> str:
    """Users' text as a message's value: short, and with control characters escaped."""
    text = text.strip() or text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in (text if len(text) <= 40 else text[:39] + "…"))
