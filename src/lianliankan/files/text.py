"""From a file's bytes to its text."""

import codecs
import re

from lianliankan.errors import require_type
from lianliankan.files.wording import note, refusal

MAX_BYTES = 16 * 1024 * 1024

# What people call an encoding, and the wider code page that Windows and Excel save under that name.
_CODE_PAGES = {"shift_jis": "cp932", "big5": "cp950", "euc_kr": "cp949", "gb2312": "gb18030", "gbk": "gb18030"}
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]|\x1b\\[[0-9;]{0,40}m")


def text_of(data: str | bytes, encoding: str | None, notes: list[str]) -> str:
    """A file's text, with `\\n` for every line end and no NUL."""
    wanted = "a string or bytes (Board.from_grid takes rows)"
    require_type(isinstance(data, str | bytes | bytearray), "text", wanted, data)
    require_type(isinstance(encoding, str | None), "encoding", "a name, such as 'big5'", encoding)
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(data.encode("utf-8", "replace")) > MAX_BYTES):
        raise refusal("too_large", limit=MAX_BYTES // 2**20)
    text = (data if isinstance(data, str) else _decoded(data, encoding, notes)).lstrip("\ufeff").rstrip("\x1a")
    for end in ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029"):
        text = text.replace(end, "\n")
    if "\0" in text or text.startswith("{\\rtf"):
        raise refusal("not_text")
    return text


def _decoded(data: bytes, encoding: str | None, notes: list[str]) -> str:
    if encoding is None:
        import chardet

        encoding = chardet.detect(data, max_bytes=MAX_BYTES, prefer_superset=True)["encoding"]
        # One stray NUL can make a file pass for UTF-16, in which its rows would vanish.
        is_unmarked = str(encoding).lower() in ("utf-16-le", "utf-16-be")
        if not encoding or (is_unmarked and data.count(b"\n") > 1.5 * data.decode(encoding, "ignore").count("\n")):
            raise refusal("not_text")
        if not encoding.lower().startswith("utf") and not data.isascii():
            notes.append(note("encoding", name=encoding.upper()))
    try:
        return data.decode(_CODE_PAGES.get(codecs.lookup(encoding).name, encoding))
    except UnicodeDecodeError as error:
        raise refusal("undecodable", line=data.count(b"\n", 0, error.start) + 1, encoding=encoding.upper()) from None
    except (LookupError, ValueError):
        raise refusal("unknown_encoding", encoding=encoding) from None


def tidied(text: str, notes: list[str]) -> str:
    """Undo what web pages, terminals and shells do to text."""
    if ("\x1b" in text or not text.isascii()) and _INVISIBLE.search(text):
        notes.append(note("invisible"))
        text = _INVISIBLE.sub("", text)
    # Many shells' `echo` passes on a backslash and an n.
    if "\\n" in text and "\n" not in text.strip() and not any(quote in text for quote in "\"'“"):
        notes.append(note("line_ends"))
        text = text.replace("\\n", "\n")
    return text
