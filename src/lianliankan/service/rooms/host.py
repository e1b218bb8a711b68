"""One room at work: its clock, its deals, and the connections of its members."""

import asyncio
import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from lianliankan.dealer.chance import Chance
from lianliankan.errors import LianliankanError
from lianliankan.messages import Message
from lianliankan.race.race import Race
from lianliankan.race.room import Room
from lianliankan.race.terms import MAX_SIZE, Terms
from lianliankan.race.winnable import SolvedBoard
from lianliankan.service.problems import Problem
from lianliankan.service.rooms import requests, views
from lianliankan.service.runtime import JobError, Runner, Time
from lianliankan.service.starting.choices import choices_view
from lianliankan.service.wire import race as wire

IDLE_MS = 30 * 60_000

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Listener(Protocol):
    """A member's connection. Neither method may wait, so a slow reader delays nobody."""

    def send(self, text: str) -> None:
        """One message, as JSON. It is encoded once for all who get it."""

    def close(self, why: Problem) -> None: ...


@dataclass
class _Place:
    key: str
    listener: Listener | None = None
    handled: int = 0


class RoomHost:
    def __init__(self, room: Room, runner: Runner, time: Time, chance: Chance, on_end: Callable[[], None]) -> None:
        self.room = room
        self._runner, self._time, self._chance, self._on_end = runner, time, chance, on_end
        self._places: dict[int, _Place] = {}
        # Each key begins with it, which tells a key of an earlier room of this code from one that has lapsed.
        self._stamp = secrets.token_hex(4)
        self._active_at = time.ms()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due_at = 0
        self._countdown: asyncio.Task[None] | None = None
        self._has_ended = False

    def join(self, listener: Listener, join: wire.Join, link: str | None = None) -> int:
        """Gives the member's id."""
        known = next((player for player, place in self._places.items() if _same(place.key, join.key)), None)
        arrival: wire.Arrival = "new"
        if known and not (join.if_away and self._places[known].listener):
            player, room, arrival = known, self.room.set_away(known, None), "seat"
        else:
            room = self.room.join(join.name)
            player = room.last_id
            self._places[player] = _Place(f"{self._stamp}.{secrets.token_urlsafe(16)}")
            if known:
                arrival = "seat_in_use"
            elif join.key and not join.if_away:
                arrival = "seat_lost" if join.key.startswith(self._stamp) else "room_gone"
        place, self._active_at = self._places[player], self._time.ms()
        if place.listener:
            place.listener.close(Problem("replaced", Message("race.replaced", "Your seat is open in another tab.")))
        # The others hear first, so that the newcomer's picture of the race is not followed by events that it holds.
        place.listener = None
        self._update(room)
        place.listener = listener
        self._welcome(listener, player, arrival, link)
        return player

    def receive(self, listener: Listener, player: int, message: wire.ClientMessage) -> None:
        place = self._places.get(player)
        if place is None or place.listener is not listener:
            return
        problem = None
        if message.type != "ping" and (message.number is None or message.number > place.handled):
            place.handled, self._active_at = message.number or place.handled, self._time.ms()
            try:
                self._carry_out(listener, player, message)
            except Problem as refusal:
                problem = refusal
            except LianliankanError as error:
                problem = Problem.of(error)
        if problem or message.number is not None or message.type == "ping":
            _send(listener, answer_view(message.number, problem))

    def disconnect(self, listener: Listener, player: int) -> None:
        """The connection is gone. Its place is kept for a while."""
        if (place := self._places.get(player)) and place.listener is listener:
            place.listener = None
            self._update(self.room.set_away(player, self._time.ms()))

    def advance_time(self) -> None:
        """Let time pass."""
        self._timer = None
        if self._time.ms() >= self._active_at + IDLE_MS:
            self.end(Problem("idle", Message("race.idle", "The room closed, as nothing had happened for a while.")))
        else:
            self._update(self.room)

    def end(self, why: Problem) -> None:
        places, self._places = self._places, {}
        for work in self._timer, self._countdown:
            if work:
                work.cancel()
        for place in places.values():
            if place.listener:
                place.listener.close(why)
        if not self._has_ended:
            self._has_ended = True
            self._on_end()

    def _welcome(self, listener: Listener, player: int, arrival: wire.Arrival, link: str | None) -> None:
        room, place = self.room, self._places[player]
        choices = choices_view(upright=True).copy()
        choices["max_size"], choices["default_size"], choices["levels"] = MAX_SIZE, (Terms.rows, Terms.cols), []
        _send(
            listener,
            {
                "type": "welcome",
                "protocol": wire.PROTOCOL,
                "player": player,
                "key": place.key,
                "handled": place.handled,
                "arrival": arrival,
                "link": link,
                "choices": choices,
            },
        )
        if room.race and room.phase == "lobby":
            _send(listener, views.results_view(room.race, room.round))
        elif room.race:
            _send(listener, views.race_view(room.race, room.round))
            if racer := room.race.find(player):
                _send(listener, views.hand_view(racer))
        _send(listener, views.room_view(room, self._time.ms()))

    def _carry_out(self, listener: Listener, player: int, message: wire.ClientMessage) -> None:
        if isinstance(message, wire.React):
            self._broadcast({"type": "reaction", "player": player, "reaction": message.reaction})
        elif isinstance(message, wire.RoundRequest) and message.type == "challenge":
            _send(listener, requests.challenge_view(self.room, player, message.round))
        else:
            now = self._time.ms()
            room = self.room.advance(now, self._chance)
            if room.phase != self.room.phase:
                # A race that has just ended gives its results before this message can start the next.
                self._update(room, now)
                room = self.room
            self._update(requests.after(room, player, message, self._chance), now)

    def _update(self, changed: Room, now: int | None = None) -> None:
        """The one place where the room changes: bring it up to the present, and tell its members what is new."""
        now, before = now or self._time.ms(), self.room
        self.room = room = changed.advance(now, self._chance)
        if race := room.race:
            self.room = replace(room, race=replace(race, events=())) if race.events else room
            self._announce_race(race, before.race)
            if room.phase == "lobby" and before.phase != "lobby":
                self._broadcast(views.results_view(race, room.round))
        if (room.members, room.terms, room.phase) != (before.members, before.terms, before.phase):
            self._broadcast(views.room_view(room, now))
            self._drop_departed()
        if not self._has_ended:
            if room.round != before.round:
                self._countdown = asyncio.create_task(self._count_down())
            self._set_timer(now)

    def _announce_race(self, race: Race, before: Race | None) -> None:
        if before is None:
            self._broadcast(views.race_view(race, self.room.round))
        else:
            for event in race.events:
                self._broadcast(views.event_view(race, event))
        for index, racer in enumerate(race.racers):
            if before is None or racer is not before.racers[index]:
                place = self._places.get(racer.entrant.id)
                _send(place.listener if place else None, views.hand_view(racer))

    def _drop_departed(self) -> None:
        left = Problem("left", Message("race.left", "You have left the room."))
        for player in [player for player in self._places if not self.room.find(player)]:
            if listener := self._places.pop(player).listener:
                listener.close(left)
        if not self._places:
            self.end(left)

    def _set_timer(self, now: int) -> None:
        """One that is set for sooner stays: waking early does no harm, and most moves change nothing here."""
        due = self._active_at + IDLE_MS
        due = min(due, self.room.due_at or due)
        if self._timer is None or due < self._timer_due_at:
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(max(1, due - now) / 1000, self.advance_time)
            self._timer_due_at = due

    async def _count_down(self) -> None:
        """The deal is made meanwhile, away from this thread."""
        room = self.room
        try:
            deal = await self._runner.run("game", room.terms.recipe().deal, self._chance.below(2**53))
        except (LianliankanError, JobError) as error:
            self._broadcast(answer_view(None, Problem.of(error)))
            self._update(self.room.call_off())
            return
        await self._time.sleep((room.starts_at or 0) - self._time.ms())
        self._update(self.room.begin(SolvedBoard(deal.board, deal.solution), self._time.ms(), self._chance))

    def _broadcast(self, message: wire.ServerMessage) -> None:
        text = encode(message)
        for place in self._places.values():
            if place.listener:
                place.listener.send(text)


def _send(listener: Listener | None, message: wire.ServerMessage) -> None:
    if listener:
        listener.send(encode(message))


def closed_view(why: Problem) -> wire.RoomClosed:
    return {"type": "closed", "error": why.failure()["error"]}


def answer_view(number: int | None, problem: Problem | None) -> wire.RoomAnswer:
    why = problem.why if isinstance(problem, requests.NoLink) else None
    return {"type": "answer", "number": number, "error": problem.failure()["error"] if problem else None, "why": why}


def _same(key: str, given: str | None) -> bool:
    return secrets.compare_digest(key.encode(), (given or "").encode())
