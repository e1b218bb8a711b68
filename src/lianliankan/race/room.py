"""A room: who sits and who watches, who chooses the terms, and the rounds that they race. Times are in ms."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from lianliankan.dealer.chance import Chance
from lianliankan.messages import Message
from lianliankan.race.errors import RaceError
from lianliankan.race.names import clean_name
from lianliankan.race.race import Race
from lianliankan.race.racer import Entrant
from lianliankan.race.rivals import Strength
from lianliankan.race.terms import Terms
from lianliankan.race.winnable import SolvedBoard

SEATS = 6
MOST_WATCHERS = 30
COUNTDOWN_MS = 3000
# A reload, a locked phone or a tunnel: so long is a place kept.
AWAY_MS = 90_000

Phase = Literal["lobby", "countdown", "racing"]


@dataclass(frozen=True)
class Member:
    id: int
    name: str = ""
    strength: Strength | None = None
    seat: int | None = None
    wants_seat: bool = True
    ready: bool = False
    away_since: int | None = None
    wins: int = 0

    @property
    def is_person(self) -> bool:
        return not self.strength


@dataclass(frozen=True)
class Room:
    """`starts_at` is set from the countdown until the race is over. `race` then stays, for its results."""

    members: tuple[Member, ...] = ()
    terms: Terms = field(default_factory=Terms)
    round: int = 0
    starts_at: int | None = None
    race: Race | None = None
    last_id: int = 0

    @classmethod
    def against(cls, strength: Strength) -> Room:
        return cls()._with_new(strength=strength, ready=True)

    @property
    def phase(self) -> Phase:
        return "lobby" if self.starts_at is None else "racing" if self.race else "countdown"

    @property
    def seated(self) -> list[Member]:
        return [member for member in self.members if member.seat is not None]

    @property
    def host(self) -> int | None:
        """The seated person who came first, of those who are here."""
        return next((member.id for member in self.seated if member.is_person and member.away_since is None), None)

    @property
    def due_at(self) -> int | None:
        """When `advance` next has something to do."""
        times = [member.away_since + AWAY_MS for member in self.members if member.away_since is not None]
        if self.race and self.starts_at is not None:
            times.append(self.starts_at + self.race.due_ms)
        return min(times, default=None)

    def find(self, player: int) -> Member | None:
        return next((member for member in self.members if member.id == player), None)

    def join(self, name: str) -> Room:
        """The newcomer's id is the next room's `last_id`."""
        room = self._with_new(name=clean_name(name))
        if len(room.members) - len(room.seated) > MOST_WATCHERS:
            raise RaceError(Message("race.room_full", "This room is full, with {most} watching.", most=MOST_WATCHERS))
        return room

    def leave(self, player: int) -> Room:
        racer = self.race.find(player) if self.race and not self.race.is_over else None
        race = self.race.give_up(player) if self.race and racer and racer.is_racing else self.race
        return replace(self, members=tuple(member for member in self.members if member.id != player), race=race)

    def set_away(self, player: int, since: int | None) -> Room:
        return self._changed(player, away_since=since)

    def rename(self, player: int, name: str) -> Room:
        return self._changed(player, name=clean_name(name))

    def sit(self, player: int, wanted: bool) -> Room:
        """A watcher who wants a seat gets the next free one between rounds."""
        if wanted:
            return self._changed(player, wants_seat=True)._with_seats_filled()
        if player in (member.id for member in self.seated):
            self._require_lobby()
        return self._changed(player, wants_seat=False, seat=None, ready=False)._with_seats_filled()

    def set_ready(self, player: int, ready: bool) -> Room:
        self._require_lobby()
        if player not in (member.id for member in self.seated):
            raise RaceError(Message("race.no_seat", "Take a seat first."))
        return self._changed(player, ready=ready)

    def set_terms(self, player: int, terms: Terms) -> Room:
        """People agreed to the old terms, so each has to be ready anew."""
        self._require_host(player)
        terms.recipe()
        return self if terms == self.terms else replace(self._unready(), terms=terms)

    def add_rival(self, player: int, strength: Strength) -> Room:
        self._require_host(player)
        if len(self.seated) == SEATS:
            raise RaceError(Message("race.seats_taken", "All {seats} seats are taken.", seats=SEATS))
        # The host may want another, so this must not start the race.
        return self._changed(player, ready=False)._with_new(strength=strength, ready=True)

    def remove_seat(self, player: int, target: int) -> Room:
        """A computer goes, and a person watches."""
        self._require_host(player)
        member = self.find(target)
        return self.sit(target, False) if member and member.is_person else self.leave(target)._with_seats_filled()

    def advance(self, now: int, chance: Chance) -> Room:
        """Let time pass, and draw the consequences of the last change: the end of a race, or the start of one."""
        room = self
        if room.race and room.starts_at is not None:
            race = room.race.advance(now - room.starts_at, chance)
            room = room if race is room.race else replace(room, race=race)
        for member in self.members:
            if member.away_since is not None and now >= member.away_since + AWAY_MS:
                room = room.leave(member.id)
        if room.race and room.starts_at is not None and room.race.is_over:
            room = room._with_win(room.race.winner).call_off()
        room = room._with_seats_filled()
        if room.phase == "lobby" and room.host and len(room.seated) > 1 and all(each.ready for each in room.seated):
            return replace(room, round=room.round + 1, starts_at=now + COUNTDOWN_MS, race=None)
        return room

    def begin(self, solved: SolvedBoard, now: int, chance: Chance) -> Room:
        """End the countdown."""
        entrants = [Entrant(each.id, each.seat or 0, each.name, each.strength) for each in self.seated]
        if len(entrants) < 2 or not any(entrant.is_person for entrant in entrants):
            return self.call_off()
        race = Race.begin(solved, entrants, self.terms.seconds * 1000, self.terms.items, chance)
        return replace(self, starts_at=now, race=race)

    def call_off(self) -> Room:
        return replace(self._unready(), starts_at=None)

    def _require_lobby(self) -> None:
        if self.phase != "lobby":
            raise RaceError(Message("race.under_way", "That has to wait until this round is over."))

    def _require_host(self, player: int) -> None:
        self._require_lobby()
        if player != self.host:
            raise RaceError(Message("race.not_host", "Only the host can change the room."))

    def _changed(self, player: int, **changes: Any) -> Room:
        members = tuple(replace(member, **changes) if member.id == player else member for member in self.members)
        return replace(self, members=members)

    def _unready(self) -> Room:
        return replace(self, members=tuple(replace(member, ready=not member.is_person) for member in self.members))

    def _with_new(self, **facts: Any) -> Room:
        member = Member(self.last_id + 1, **facts)
        return replace(self, members=(*self.members, member), last_id=member.id)._with_seats_filled()

    def _with_seats_filled(self) -> Room:
        if self.phase != "lobby":
            return self
        room, free = self, sorted(set(range(SEATS)) - {member.seat for member in self.members})
        waiting = [each for each in self.members if each.seat is None and each.wants_seat and each.away_since is None]
        for member, seat in zip(waiting, free, strict=False):
            room = room._changed(member.id, seat=seat)
        return room

    def _with_win(self, winner: int | None) -> Room:
        return replace(
            self, members=tuple(replace(each, wins=each.wins + (each.id == winner)) for each in self.members)
        )
