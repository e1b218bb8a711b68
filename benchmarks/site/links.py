"""Prints the links that a player would send of a board, as JSON. It also runs on the source of the first release."""

import asyncio
import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from lianliankan import Board, solve
from lianliankan.service import Service, Time
from lianliankan.storage import Store

_MOVE_MS = 3000


class _Runner:
    async def run(self, lane, function, *arguments):
        return function(*arguments)


class _Time(Time):
    passed_ms = 0

    def ms(self) -> int:
        return self.passed_ms


async def _links(board: Board, store: Store) -> dict[str, str]:
    service = Service(store, _Runner(), time=(time := _Time()))
    game = {"game_id": (await service.call("start_game", {"body": {"mode": "custom", "text": str(board)}}))["id"]}
    code = (await service.call("get_board", game))["code"]
    for revision, pair in enumerate(solve(board, 60).moves):
        time.passed_ms += _MOVE_MS
        move = {"type": "move", "revision": revision, "tiles": [row * board.cols + col for row, col in pair]}
        await service.call("act", {**game, "body": move})
    challenge = (await service.call("get_challenge", {**game, "name": "Ana"}))["text"]
    await service.close()
    return {"board": code, "challenge": challenge}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        print(json.dumps(asyncio.run(_links(Board.parse(sys.argv[1]), store))))
