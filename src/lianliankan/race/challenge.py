"""A win as a short text for a link: the board, a name and the timed moves. docs/race.md gives the format."""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Collection
from dataclasses import dataclass

from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Cell
from lianliankan.errors import LianliankanError
from lianliankan.files.share import from_code, to_code
from lianliankan.game.limits import check_playable
from lianliankan.game.tracking import Removal, Step
from lianliankan.messages import Message
from lianliankan.race.errors import ChallengeError
from lianliankan.race.names import LONGEST_NAME, clean_name
from lianliankan.race.replay import Replay, TimedMove

VERSION = 1
MOST_CELLS = 600
MOST_CHARACTERS = 8000
MOST_MOVES = 1000
TICK_MS = 100
_LONGEST_GAP = 2**20 - 1

_DAMAGED = Message("challenge.damaged", "This challenge is damaged or cut short. Ask for the whole link again.")
_TOO_LARGE = Message("challenge.too_large", "A challenge has a board of at most {cells} cells.", cells=MOST_CELLS)
_TOO_LONG = Message("challenge.too_long", "This game is too long to fit in a link.")


@dataclass(frozen=True)
class Challenge:
    board: Board
    name: str
    replay: Replay

    @property
    def ms(self) -> int:
        return self.replay[-1].ms


def replay_of(steps: tuple[Step, ...], elapsed_ms: int) -> Replay:
    """Of a game that was played alone. Moves that were saved without their times are spread evenly."""
    moves, ms = [], 0
    for number, step in enumerate(steps, 1):
        if isinstance(step, Removal):
            is_timed = step.at_ms is not None and number < len(steps)
            ms = max(ms, min(elapsed_ms, step.at_ms or 0) if is_timed else elapsed_ms * number // len(steps))
        moves.append(TimedMove(ms, step.pair if isinstance(step, Removal) else frozenset(step.board.tiles())))
    return tuple(moves)


def fits(board: Board) -> bool:
    return board.rows * board.cols <= MOST_CELLS


def write_challenge(challenge: Challenge) -> str:
    board, digits, ticks = challenge.board, _Digits(), 0
    if not fits(board):
        raise ChallengeError(_TOO_LARGE)
    name = clean_name(challenge.name)
    digits.put(len(name), LONGEST_NAME + 1)
    for sign in name:
        digits.put_count(ord(sign))
    for ms, change in challenge.replay:
        gap = min(ms // TICK_MS - ticks, _LONGEST_GAP)
        ticks += gap
        digits.put_count(gap)
        tiles = list(board.tiles())
        if isinstance(change, frozenset):
            places, flipped = _places(board), sorted(change.symmetric_difference(tiles))
            digits.put(len(tiles), len(tiles) + 1)
            digits.put_count(len(flipped))
            for cell in flipped:
                digits.put(places.index(cell), len(places))
            board = _with_one_kind(board, change)
        else:
            partners = _partners(board, change[0])
            digits.put(tiles.index(change[0]), len(tiles) + 1)
            digits.put(partners.index(change[1]), len(partners))
            board = board.play(*change)
    if not board.is_cleared:
        raise ChallengeError(Message("challenge.not_won", "Only a cleared board can be sent as a challenge."))
    head = f"{VERSION}.{to_code(challenge.board)}."
    body = digits.number.to_bytes((digits.number.bit_length() + 7) // 8, "little")
    text = head + base64.urlsafe_b64encode(body + _checksum(head, body)).decode().rstrip("=")
    if len(text) > MOST_CHARACTERS or len(challenge.replay) > MOST_MOVES:
        raise ChallengeError(_TOO_LONG)
    return text


def read_challenge(text: str) -> Challenge:
    """Plays every move. Anything but a legal way to a clear board is refused."""
    if len(text) > MOST_CHARACTERS:
        too_long = "A challenge has at most {limit:,} characters, and this link has more."
        raise ChallengeError(Message("challenge.long_link", too_long, limit=MOST_CHARACTERS))
    parts = re.match(r"([0-9]{1,4})\.(?:([\w-]+)\.([\w-]+))?", text, re.ASCII)
    if parts and int(parts[1]) > VERSION:
        raise ChallengeError(Message("challenge.newer", "This challenge comes from a newer version of the game."))
    if not parts or not parts[2] or len(parts[3]) % 4 == 1:
        raise ChallengeError(_DAMAGED)
    data = base64.urlsafe_b64decode(parts[3] + "==")
    if _checksum(f"{parts[1]}.{parts[2]}.", data[:-4]) != data[-4:]:
        raise ChallengeError(_DAMAGED)
    board = from_code(parts[2])
    if not fits(board):
        raise ChallengeError(_TOO_LARGE)
    check_playable(board)
    try:
        return _replay(board, _Digits(int.from_bytes(data[:-4], "little")))
    except (LianliankanError, ValueError) as error:
        raise ChallengeError(Message("challenge.illegal", "This challenge's moves do not win its board.")) from error


def _replay(start: Board, digits: _Digits) -> Challenge:
    name = clean_name("".join(chr(digits.take_count()) for _ in range(digits.take(LONGEST_NAME + 1))))
    board, ms = start, 0
    replay: list[TimedMove] = []
    while (tiles := list(board.tiles())) and len(replay) < MOST_MOVES:
        ms += digits.take_count() * TICK_MS
        if (first := digits.take(len(tiles) + 1)) < len(tiles):
            partners = _partners(board, tiles[first])
            pair = tiles[first], partners[digits.take(len(partners))]
            board = board.play(*pair)
            replay.append(TimedMove(ms, pair))
        else:
            places = _places(board)
            flipped = {places[digits.take(len(places))] for _ in range(min(digits.take_count(), len(places)))}
            cells = frozenset(flipped.symmetric_difference(tiles))
            if len(cells) < len(tiles):
                raise ValueError("a reshuffle takes no tiles away")
            board = _with_one_kind(board, cells)
            replay.append(TimedMove(ms, cells))
    if tiles or digits.number:
        raise ValueError("the moves do not end with the last pair")
    return Challenge(start, name, tuple(replay))


def _with_one_kind(board: Board, cells: Collection[Cell]) -> Board:
    """Tiles of one kind on these cells. A replay does not say where the kinds went in a reshuffle."""
    grid = [
        ["1" if (row, col) in cells else WALL if content is WALL else None for col, content in enumerate(contents)]
        for row, contents in enumerate(board.grid)
    ]
    return Board(grid, board.rules)


def _partners(board: Board, cell: Cell) -> list[Cell]:
    kind = board[cell]
    return [other for other, its_kind in board.tiles().items() if its_kind == kind and other != cell]


def _places(board: Board) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board.grid) for c, content in enumerate(row) if content is not WALL]


def _checksum(head: str, body: bytes) -> bytes:
    return zlib.crc32(head.encode() + body).to_bytes(4, "big")


class _Digits:
    """One long number, in which each digit has a base of its own. The first digit is the lowest."""

    def __init__(self, number: int = 0) -> None:
        self.number, self._weight = number, 1

    def put(self, digit: int, base: int) -> None:
        self.number += digit * self._weight
        self._weight *= base

    def take(self, base: int) -> int:
        if base < 1:
            raise ValueError("there is nothing to choose from")
        self.number, digit = divmod(self.number, base)
        return digit

    def put_count(self, count: int) -> None:
        """Five bits at a time, with a sixth that says whether more follow."""
        more, low = divmod(count, 32)
        self.put(low + 32 * bool(more), 64)
        if more:
            self.put_count(more)

    def take_count(self) -> int:
        count = 0
        for shift in range(0, 25, 5):
            more, low = divmod(self.take(64), 32)
            count += low << shift
            if not more:
                return count
        raise ValueError("a count is too long")
