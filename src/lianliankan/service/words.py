"""Makes word boards. Nothing is stored: the share codes hold all of it."""

import re
import zlib
from collections.abc import Sequence

from lianliankan.files.share import to_code
from lianliankan.files.text import text_of
from lianliankan.service.operations import operation
from lianliankan.service.runtime import Runner
from lianliankan.service.small_views import message_view
from lianliankan.service.wire import words as wire
from lianliankan.service.wire.workbench import Word
from lianliankan.words import WordListError, deal_rounds, read_pairs
from lianliankan.words.lists import MOST_BYTES
from lianliankan.words.sizes import WordPair


class WordBoards:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    @operation
    async def read_words(self, body: bytes, encoding: Word = None) -> wire.ReadWords:
        """Read a list of pairs, and deal its rounds. The same pairs give the same boards."""
        return await self._runner.run("workbench", _read, body, encoding)

    @operation
    async def deal_words(self, body: wire.PairsRequest) -> wire.WordRounds:
        """Deal these pairs afresh."""
        return {"rounds": await self._runner.run("game", _rounds, body.pairs, None)}

    @operation
    async def draw_qr_code(self, body: wire.QrRequest) -> wire.QrCode:
        """A link as a QR code."""
        return await self._runner.run("workbench", _qr_code, body.links)


def _read(data: bytes, encoding: str | None) -> wire.ReadWords:
    # The teacher sees the text, and so needs no note of its encoding.
    text = text_of(data, encoding, []) if len(data) <= MOST_BYTES else ""
    try:
        found = read_pairs(text or data, encoding)
    except WordListError as error:
        return {"text": text, "rounds": [], "notes": [], "problems": [*map(message_view, error.problems)]}
    rounds = _rounds(found.pairs, zlib.crc32(repr(found.pairs).encode()))
    return {"text": text, "rounds": rounds, "notes": [*map(message_view, found.notes)], "problems": []}


def _rounds(pairs: Sequence[WordPair], seed: int | None) -> list[wire.WordRound]:
    boards = [dealt.board for dealt in deal_rounds(pairs, seed)]
    kinds = [set(board.tiles().values()) for board in boards]
    return [
        {"code": to_code(board), "pairs": [pair for pair in pairs if pair[0] in own]}
        for board, own in zip(boards, kinds, strict=True)
    ]


def _qr_code(links: list[str]) -> wire.QrCode:
    # The browser's Python has only this part of segno, and only in this lane.
    from segno.encoder import encode

    link = next((link for link in links if link.isascii() and len(link) <= wire.MOST_QR_CHARACTERS), None)
    if link is None:
        return {"link": None, "size": 0, "path": ""}
    # A screen has no stains to correct, and choosing the best mask would take eight times as long.
    matrix = encode(link, error="L", mask=2, micro=False).matrix  # type: ignore[no-untyped-call]
    runs = ((y, run) for y, row in enumerate(matrix) for run in re.finditer(b"\1+", row))
    path = "".join(f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z" for y, run in runs)
    return {"link": link, "size": len(matrix), "path": path}
