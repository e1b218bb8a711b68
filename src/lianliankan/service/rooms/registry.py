"""All rooms of one process, by their codes. Rooms share nothing."""

import random
from collections import Counter

from lianliankan.dealer.chance import Chance
from lianliankan.messages import Message
from lianliankan.race.room import Room
from lianliankan.service.problems import Problem
from lianliankan.service.rooms.host import Listener, RoomHost
from lianliankan.service.runtime import Runner, Time
from lianliankan.service.wire import race as wire

MOST_ROOMS = 500


class Rooms:
    def __init__(
        self, runner: Runner, time: Time, chance: random.Random | None = None, most_by_client: int = MOST_ROOMS
    ) -> None:
        self._runner, self._time, self._chance = runner, time, chance or random.SystemRandom()
        self._most_by_client = most_by_client
        self.hosts: dict[str, RoomHost] = {}
        self._makers: dict[str, str] = {}

    def join(
        self,
        code: str,
        listener: Listener,
        join: wire.Join,
        client: str = "",
        link: str | None = None,
        fresh: Room | None = None,
    ) -> tuple[RoomHost, int]:
        """Gives the room and the member's id. A room that is not there is made, as `fresh` or else empty."""
        if host := self.hosts.get(code):
            return host, host.join(listener, join, link)
        if len(self.hosts) >= MOST_ROOMS:
            raise Problem(
                "too_many_rooms", Message("race.server_full", "The server has no room free. Try again later.")
            )
        if Counter(self._makers.values())[client] >= self._most_by_client:
            most = "One address may open at most {most} rooms at a time."
            raise Problem("too_many_rooms", Message("race.many_rooms", most, most=self._most_by_client))
        chance = Chance(self._chance.getrandbits(128))
        host = RoomHost(fresh or Room(), self._runner, self._time, chance, lambda: self._forget(code))
        player = host.join(listener, join, link)
        self.hosts[code], self._makers[code] = host, client
        return host, player

    def close(self) -> None:
        for host in list(self.hosts.values()):
            host.end(Problem("stopping", Message("race.stopping", "The server is stopping.")))

    def _forget(self, code: str) -> None:
        del self.hosts[code], self._makers[code]
