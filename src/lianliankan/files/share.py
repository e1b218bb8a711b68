"""Share codes: a board and its rules in one short, URL-safe word. docs/board-files.md gives the format."""

import base64
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from io import BytesIO
from itertools import chain

from lianliankan.core.board import MAX_SIDE, Board, require_board
from lianliankan.core.cells import WALL, Content
from lianliankan.core.rules import MOST_TURNS, SHIFTS, Rules
from lianliankan.errors import ShareCodeError, require_type
from lianliankan.files.text import MAX_BYTES
from lianliankan.messages import Message

PREFIX = "llk-"
# Version 2 adds a tail to the body of version 1. A board that needs no tail gets the shorter code.
VERSION = 2

_DEFLATED = 0x80
_CELLS_A_GROUP = 64
_MAX_BODY = MAX_BYTES + 4 * MAX_SIDE**2
_MAX_CODE = 2 * _MAX_BODY
_CODE = re.compile(rf"(?<![\w-]){PREFIX}([A-Za-z0-9_-]*)")
_ALONE = re.compile(rf"\s*(?:https?://\S{{1,500}}=)?{PREFIX}[A-Za-z0-9_-]{{10}}")
_DAMAGED = Message("code.damaged", "the share code is damaged or cut short; copy the whole code or link again")
_TOO_LARGE = Message("code.too_large", "the board is past a share code's limit of {limit} MB", limit=MAX_BYTES // 2**20)


def to_code(board: Board) -> str:
    """A code that holds the board itself, and so opens in every later version."""
    require_board(board)
    counts = Counter(chain.from_iterable(board.grid))
    kinds = [kind for kind in counts if isinstance(kind, str)]
    _check_size(counts, board.faces.values())
    # Dealt kinds are "1", "2" and so on, which need no list of names.
    numbered = [str(number) for number in range(1, 2 * len(kinds) + 64)]
    if set(kinds) <= set(numbered):
        kinds = numbered[: max(map(int, kinds), default=0)]
        names = _varint(2 * len(kinds))
    else:
        names = _varint(2 * len(kinds) + 1) + b"".join(map(_text, kinds))
    digits = {content: digit for digit, content in enumerate((None, WALL, *kinds))}
    rules = board.rules
    turns = rules.turns if rules.turns is not None and rules.turns < 2 else 2
    header = board.rows, board.cols, SHIFTS.index(rules.shift) * 6 + turns * 2 + rules.ring
    cells = _pack([*map(digits.__getitem__, chain.from_iterable(board.grid))], len(digits))
    body = b"".join([*map(_varint, header), names, *cells])
    version = 2 if turns != rules.turns or board.faces or board.words else 1
    if version == 2:
        body += _varint(0 if rules.turns is None else rules.turns + 1) + _varint(2 * board.words + bool(board.faces))
        body += b"".join(_text(board.faces.get(cell, "")) for cell in (board.tiles() if board.faces else ()))
    _require(len(body) <= _MAX_BODY, _TOO_LARGE)
    data = min(bytes([version]) + body, bytes([version | _DEFLATED]) + zlib.compress(body, 9), key=len)
    return PREFIX + _sealed(data)


def from_code(code_or_link: str) -> Board:
    """The board in a code, or in a link that holds one. Line breaks that mail put in it do no harm."""
    require_type(isinstance(code_or_link, str), "code_or_link", "a string", code_or_link)
    _require(len(code_or_link) <= _MAX_CODE, _TOO_LARGE)
    found = _CODE.search(code_or_link, code_or_link.find("#") + 1) or _CODE.search(code_or_link)
    if not found:
        raise ShareCodeError(Message("code.missing", "this is not a share code: a code starts with 'llk-'"))
    unwrapped = _CODE.match(re.sub(r"\s+", "", code_or_link[found.start() :]))
    data = _unsealed(found[1]) or _unsealed(unwrapped[1] if unwrapped else "")
    if not data or not (version := data[0] & ~_DEFLATED):
        raise ShareCodeError(_DAMAGED)
    if version > VERSION:
        raise ShareCodeError(Message("code.newer", "the share code comes from a newer version; upgrade to open it"))
    try:
        return _board(_inflate(data[1:]) if data[0] & _DEFLATED else data[1:], version)
    except (ValueError, zlib.error) as error:
        raise error if isinstance(error, ShareCodeError) else ShareCodeError(_DAMAGED) from None


def is_code(text: str) -> bool:
    """Whether text starts as a code or a share link does."""
    return bool(_ALONE.match(text))


def _check_size(counts: Counter[Content], faces: Iterable[str]) -> None:
    """A short code could repeat one long name until no program can show the board, so codes have the limit of files."""
    names = sum(count * len(kind) for kind, count in counts.items() if isinstance(kind, str))
    _require(names + sum(map(len, faces)) <= MAX_BYTES, _TOO_LARGE)


def _sealed(data: bytes) -> str:
    return base64.urlsafe_b64encode(data + zlib.crc32(data).to_bytes(4, "big")).decode().rstrip("=")


def _unsealed(text: str) -> bytes | None:
    data = b"" if len(text) % 4 == 1 else base64.urlsafe_b64decode(text + "==")[:-4]
    return data if _sealed(data) == text else None


def _inflate(data: bytes) -> bytes:
    inflater = zlib.decompressobj()
    body = inflater.decompress(data, _MAX_BODY + 1)
    _require(len(body) <= _MAX_BODY, _TOO_LARGE)
    _require(inflater.eof and not inflater.unused_data)
    return body


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)


def _text(text: str) -> bytes:
    data = text.encode("utf-8", "surrogatepass")
    return _varint(len(data)) + data


def _group_size(cells: int, base: int) -> int:
    return (int(base**cells - 1).bit_length() + 7) // 8


def _pack(digits: list[int], base: int) -> Iterator[bytes]:
    """Each group of cells is one number in that base, which wastes under a byte and keeps the work linear."""
    for start in range(0, len(digits), _CELLS_A_GROUP):
        group = digits[start : start + _CELLS_A_GROUP]
        number = reduce(lambda higher, digit: higher * base + digit, reversed(group))
        yield number.to_bytes(_group_size(len(group), base), "little")


def _board(data: bytes, version: int) -> Board:
    """Trusts none of a body's numbers, and raises `ValueError` where one is wrong."""
    body = BytesIO(data + b"\0")  # To read too far is to read this byte too.

    def number(most: int) -> int:
        value = 0
        for bits in range(0, 28, 7):
            (byte,) = body.read(1)
            value |= (byte & 0x7F) << bits
            if byte < 0x80:
                break
        _require(byte < 0x80 and value <= most)
        return value

    def name() -> str:
        return body.read(number(len(data))).decode("utf-8", "surrogatepass")

    rows, cols = number(MAX_SIDE), number(MAX_SIDE)
    shift, rest = divmod(number(6 * len(SHIFTS) - 1), 6)
    count, named = divmod(number(4 * rows * cols + 127), 2)
    _require(not named or count <= rows * cols)
    names: list[Content] = [None, WALL, *(name() if named else str(n + 1) for n in range(count))]
    cells: list[Content] = []
    while size := min(_CELLS_A_GROUP, rows * cols - len(cells)):
        group = int.from_bytes(body.read(_group_size(size, len(names))), "little")
        for _ in range(size):
            group, digit = divmod(group, len(names))
            cells.append(names[digit])
        _require(not group and body.tell() <= len(data))
    limit, flags = (number(MOST_TURNS + 1), number(3)) if version == 2 else (rest // 2 + 1, 0)
    tiles = (divmod(index, cols) for index, content in enumerate(cells) if isinstance(content, str))
    faces = {cell: face for cell in tiles if (face := name())} if flags & 1 else {}
    _require(body.tell() == len(data) and all(names[2:]))
    _check_size(Counter(cells), faces.values())
    rules = Rules(SHIFTS[shift], bool(rest % 2), limit - 1 if limit else None)
    return Board((cells[at : at + cols] for at in range(0, len(cells), cols)), rules, faces=faces, words=flags > 1)


def _require(is_sound: bool, otherwise: Message = _DAMAGED) -> None:
    if not is_sound:
        raise ShareCodeError(otherwise)
