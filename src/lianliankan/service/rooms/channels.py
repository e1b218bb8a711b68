"""Rooms for a player with no race server: a line carries a WebSocket's messages as calls of the player's service."""

from __future__ import annotations

import asyncio
import contextlib
import json

from lianliankan.messages import Message
from lianliankan.race.challenge import read_challenge
from lianliankan.race.room import Room
from lianliankan.service.problems import Problem
from lianliankan.service.rooms.host import RoomHost, closed_view, encode
from lianliankan.service.rooms.registry import Rooms
from lianliankan.service.runtime import Runner
from lianliankan.service.wire import race as wire

WAIT_SECONDS = 15
# A line that nobody has listened to for this long is a lost connection.
UNPOLLED_SECONDS = 25


class _Channel:
    host: RoomHost
    player: int
    timer: asyncio.TimerHandle | None = None

    def __init__(self) -> None:
        self.unheard: list[wire.ServerMessage] = []
        self.heard = 0
        self.has_news = asyncio.Event()

    def send(self, text: str) -> None:
        self.unheard.append(json.loads(text))
        self.has_news.set()

    def close(self, why: Problem) -> None:
        self.send(encode(closed_view(why)))


class Channels:
    """Each call does no harm when it is repeated."""

    def __init__(self, rooms: Rooms, runner: Runner) -> None:
        self._rooms, self._runner = rooms, runner
        self._channels: dict[str, _Channel] = {}

    async def open(self, name: str, request: wire.ChannelRequest) -> wire.ServerMessages:
        if request.challenge is not None and request.room not in self._rooms.hosts:
            fresh = Room.for_challenge(await self._runner.run("game", read_challenge, request.challenge))
        else:
            fresh = Room.against(request.rival) if request.rival else Room()
        if name not in self._channels:
            line = _Channel()
            line.host, line.player = self._rooms.join(request.room, line, request.join, fresh=fresh)
            self._channels[name] = line
        return await self.hear(name, 0)

    def say(self, name: str, message: wire.ClientMessage) -> None:
        line = self._line(name)
        line.host.receive(line, line.player, message)

    async def hear(self, name: str, heard: int) -> wire.ServerMessages:
        line = self._line(name)
        if line.timer:
            line.timer.cancel()
        line.timer = asyncio.get_running_loop().call_later(UNPOLLED_SECONDS, self._drop, name)
        known = min(max(0, heard - line.heard), len(line.unheard))
        line.unheard, line.heard = line.unheard[known:], line.heard + known
        if not line.unheard:
            line.has_news.clear()
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(line.has_news.wait(), WAIT_SECONDS)
        return {"messages": line.unheard[:]}

    def close(self) -> None:
        self._rooms.close()

    def _line(self, name: str) -> _Channel:
        if name not in self._channels:
            raise Problem("not_found", Message("race.no_line", "The connection to the room was lost."))
        return self._channels[name]

    def _drop(self, name: str) -> None:
        line = self._channels.pop(name)
        line.host.disconnect(line, line.player)
