"""From bytes to numbered lines."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from lianliankan.errors import BoardFormatError
from lianliankan.files.refusals import MAX_BYTES, refusal, too_large

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # It begins with UTF-16's mark, so it comes first.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_FILES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook or an archive; save the sheet as CSV",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "a picture; `lianliankan read` reads screenshots",
    (b"%PDF-", b"{\\rtf"): "a formatted document; save it as plain text",
}
_LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff\u00ad\u202a\u202b\u202c\u202d\u202e"
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]{0,40}m")
# A tab counts as content, since a line of tabs can be a row of empty cells.
_CONTENT = re.compile(r"[\S\t]")


class Line(NamedTuple):
    number: int
    text: str
    offset: int


def decode(data: str | bytes, notes: list[str]) -> str:
    """The text of a file, with `\\n` for every line end and no NUL."""
    if not isinstance(data, str | bytes | bytearray):
        raise TypeError(f"a board is read from str or bytes, not {type(data).__name__}")
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(data.encode("utf-8", "replace")) > MAX_BYTES):
        raise too_large()
    text = data if isinstance(data, str) else _decode_bytes(bytes(data), notes)
    text = text.lstrip("\ufeff").rstrip("\x1a")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    if "\0" in text:
        raise refusal(text.count("\n", 0, text.index("\0")) + 1, "this is not a text file: it holds a NUL character")
    return text


def without_invisibles(text: str, notes: list[str]) -> str:
    """Drop what comes along unseen from a web page or a terminal, and would make equal tiles differ."""
    if hidden := [character for character in _INVISIBLE if character in text]:
        notes.append(f"Ignored invisible characters: {', '.join(f'U+{ord(character):04X}' for character in hidden)}.")
        text = text.translate(dict.fromkeys(map(ord, hidden)))
    if _COLOUR_CODE.search(text):
        notes.append("Ignored a terminal's colour codes.")
        text = _COLOUR_CODE.sub("", text)
    return text


def with_typed_line_ends(text: str, notes: list[str]) -> str:
    """Many shells' `echo` passes on a backslash and an n, which would join all rows into one."""
    if "\\n" not in text or "\n" in text.strip() or any(quote in text for quote in "\"'“"):
        return text
    notes.append("Read each \\n as a line end.")
    return text.replace("\\n", "\n")


def lines_of(text: str, number: int = 1) -> Iterator[Line]:
    """The lines that are not blank, one at a time, so that a reader can stop at a limit."""
    position = 0
    while found := _CONTENT.search(text, position):
        start = text.rfind("\n", 0, found.start()) + 1
        number += text.count("\n", position, start)
        position = text.find("\n", start)
        if position < 0:
            position = len(text)
        yield Line(number, text[start:position], start)


def _decode_bytes(data: bytes, notes: list[str]) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return _decode_as(data, encoding)
    for signatures, what in _OTHER_FILES.items():
        if data.startswith(signatures):
            raise BoardFormatError(f"this is not a text file but {what}")
    if encoding := _unmarked_utf16(data):
        notes.append(f"Read the file as {encoding.upper()}.")
        return _decode_as(data, encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    if _is_damaged_utf8(data[:65536]):
        raise refusal(line, "the file is UTF-8, but is damaged or cut short here")
    if _is_western(data[:65536]):
        notes.append("Read the file as Windows-1252, since it is not UTF-8.")
        return _decode_as(data, "cp1252")
    try:
        text = data.decode("gb18030")
    except UnicodeDecodeError:
        raise refusal(line, "this is not text in UTF-8, UTF-16 or GB18030; save the board as UTF-8") from None
    notes.append("Read the file as GB18030, since it is not UTF-8.")
    return text


def _decode_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise refusal(line, f"the file is {encoding.upper()}, but is damaged or cut short here") from None


def _unmarked_utf16(data: bytes) -> str:
    """Separators and line ends are ASCII, so in UTF-16 their zero bytes show the byte order."""
    head = data[:65536]
    if b"\0" not in head or len(data) % 2:
        return ""
    found = {}
    for encoding in ("utf-16-le", "utf-16-be"):
        text = head.decode(encoding, "ignore")
        found[encoding] = len(re.findall("[\t\n\r -~]", text)) + 9 * len(re.findall("[\n\r\u2028]", text))
    best = max(found, key=found.__getitem__)
    # A stray NUL in an 8-bit file leaves its other line ends and spaces without a zero beside them.
    stray = len(re.findall(rb"[^\0][\n ,][^\0]", head))
    return best if found[best] and stray < head.count(0) else ""


def _is_damaged_utf8(head: bytes) -> bool:
    """Three-byte sequences hardly ever arise by chance, so many of them among few faults mean UTF-8."""
    text = head.decode("utf-8", "replace")
    faults = text.count("\ufffd")
    return sum(character >= "\u0800" for character in text) - faults >= 3 * max(faults, 1)


def _is_western(head: bytes) -> bool:
    """Accents stand alone within words. GB18030 would swallow the letter or the `|` after each."""
    if re.search(rb"[\x80-\xff]{3}", head):
        return False
    lone = re.findall(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])", head)
    in_words = re.findall(rb"[A-Za-z][\xc0-\xff](?![\x80-\xff])|(?<![\x80-\xff])[\xc0-\xff][a-z]{2}", head)
    pairs = re.findall(rb"(?<![A-Za-z])[\x80-\xff]{2}", head)
    return bool(lone) and 2 * len(in_words) >= len(lone) and not pairs and min(lone) >= b"\xa0"
