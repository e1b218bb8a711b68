"""Rooms and races in the shapes of messages. No view holds a solution."""

from collections import Counter
from collections.abc import Collection
from typing import cast

from lianliankan.race.events import ItemUsed, Paired, RaceEvent, Rearranged
from lianliankan.race.items import FULL_CHARGE
from lianliankan.race.race import Race
from lianliankan.race.racer import Entrant, Racer
from lianliankan.race.replay import curve
from lianliankan.race.room import Member, Room
from lianliankan.race.winnable import SolvedBoard
from lianliankan.service.play import views
from lianliankan.service.problems import Problem
from lianliankan.service.small_views import rules_view
from lianliankan.service.wire import answers
from lianliankan.service.wire import race as wire


def room_view(room: Room, now: int, for_host: bool) -> wire.RoomState:
    """The others must not have the host's board before the race."""
    terms = room.terms
    return {
        "type": "room",
        "phase": room.phase,
        "round": room.round,
        "starts_in_ms": max(0, (room.starts_at or 0) - now) if room.phase == "countdown" else None,
        "waits_ms": None if room.waits_until is None else max(0, room.waits_until - now),
        "host": room.host,
        "seats": terms.seats,
        "terms": cast(wire.RoomTerms, vars(terms) | {"code": terms.code if for_host else None}),
        "board": _board_view(room.own_board) if room.own_board else None,
        "items": sorted(room.items),
        "members": [
            {
                **_who(member),
                "seat": member.seat,
                "wants_seat": member.wants_seat,
                "ready": member.ready,
                "away": member.away_since is not None,
                "wins": member.wins,
            }
            for member in room.members
        ],
    }


def race_view(race: Race, round_number: int, with_tiles: bool) -> wire.RaceState:
    board = race.solved.board
    return {
        "type": "race",
        "round": round_number,
        **_board_view(race.solved),
        "walls": views.walls(board),
        "kinds": sorted(set(board.tiles().values())),
        "looks": views.looks_view(race.racers[0].position),
        "elapsed_ms": race.ms,
        "limit_ms": race.limit_ms,
        "racers": [
            {
                **_who(racer.entrant),
                **_racer_view(race, racer),
                "seat": racer.entrant.seat,
                "place": race.places[racer.entrant.id],
                "tiles": views.tile_views(racer.position) if with_tiles else [],
            }
            for racer in race.racers
        ],
    }


def with_own_tiles(view: wire.RaceState, own: Racer) -> wire.RaceState:
    racers, tiles = view["racers"], views.tile_views(own.position)
    return {
        **view,
        "racers": [{**each, "tiles": tiles} if each["player"] == own.entrant.id else each for each in racers],
    }


def hand_view(racer: Racer) -> wire.RaceHand:
    position = racer.position
    moves = [position.tiles_at(pair) for pair in position.board.moves()]
    hint = position.linked(racer.hint) if racer.hint else None
    return {"type": "hand", "items": racer.items, "charge": racer.charge / FULL_CHARGE, "hint": hint, "moves": moves}


def event_view(race: Race, event: RaceEvent) -> wire.RaceEventMessage:
    about: wire.AboutRacer = {"racer": _racer_view(race, event.racer), "places": list(race.places.items())}
    match event:
        case Paired():
            return {"type": "paired", **about, **views.step_view(event.removal)}
        case Rearranged():
            tiles = views.tile_views(event.racer.position)
            return {"type": "rearranged", **about, "cause": event.cause, "tiles": tiles}
        case ItemUsed():
            return {"type": "struck", **about, "sender": event.sender, "item": event.item, "blocked": event.blocked}
    return {"type": "gave_up", **about}


def ranking_view(race: Race, changed: Collection[int]) -> wire.RaceRanking:
    racers = [_racer_view(race, racer) for racer in race.racers if racer.entrant.id in changed]
    return {"type": "ranking", "racers": racers, "places": list(race.places.items())}


def deadline_view(race: Race) -> wire.RaceDeadline:
    return {"type": "deadline", "ends_ms": race.deadline.ms, "reason": race.deadline.reason}


def results_view(race: Race, round_number: int) -> wire.RaceResults:
    pairs = len(race.solved.board.tiles()) // 2
    standings: list[wire.RaceStanding] = [
        {
            **_who(racer.entrant),
            "seat": racer.entrant.seat,
            "place": race.places[racer.entrant.id],
            "pairs_left": racer.pairs_left,
            "finished_ms": racer.finished_ms,
            "gave_up": racer.gave_up,
            "dropped": racer.dropped,
            "misses": len(racer.missed),
            "curve": list(curve(pairs, racer.replay)),
        }
        for racer in sorted(race.racers, key=lambda racer: racer.rank)
    ]
    return {
        "type": "results",
        "round": round_number,
        "pairs": pairs,
        "elapsed_ms": race.ms,
        "winner": race.winner,
        "timed_out": race.deadline.reason == "time",
        "reason": race.deadline.reason,
        "standings": standings,
        "missed": _missed_view(race) if race.solved.board.words else None,
    }


def closed_view(why: Problem) -> wire.RoomClosed:
    return {"type": "closed", "error": why.failure()["error"]}


def answer_view(number: int | None, problem: Problem | None, why: answers.Refused | None = None) -> wire.RoomAnswer:
    return {"type": "answer", "number": number, "error": problem.failure()["error"] if problem else None, "why": why}


def _board_view(solved: SolvedBoard) -> wire.BoardOutline:
    board, pairs, rules = solved.board, len(solved.solution), rules_view(solved.board.rules)
    return {"rows": board.rows, "cols": board.cols, "pairs": pairs, "rules": rules, "words": board.words}


def _missed_view(race: Race) -> list[wire.MissedWords]:
    """Ordered by how many people missed each, so that one who guesses wildly does not decide it."""
    board, by_racer = race.solved.board, [[kind for pair in racer.missed for kind in pair] for racer in race.racers]
    times = Counter(kind for kinds in by_racer for kind in kinds)
    players = Counter(kind for kinds in by_racer for kind in set(kinds))
    words: dict[str, dict[str, None]] = {kind: {} for kind in times}
    for cell, kind in board.tiles().items():
        if kind in words:
            words[kind][board.faces.get(cell, kind)] = None
    return [
        {"words": list(words[kind]), "times": times[kind], "players": players[kind]}
        for kind in sorted(times, key=lambda kind: (-players[kind], -times[kind]))
    ]


def _who(who: Member | Entrant) -> wire.Who:
    return {"player": who.id, "name": who.name, "computer": who.strength}


def _racer_view(race: Race, racer: Racer) -> wire.RacerState:
    combo, plan = racer.combo.at(race.ms), racer.plan
    return {
        "player": racer.entrant.id,
        "pairs_left": racer.pairs_left,
        "combo": combo,
        "combo_ms": racer.combo.until_ms - race.ms if combo else 0,
        "shield": racer.shielded,
        "fog_ms": max(0, racer.fog_until - race.ms),
        "stuck_ms": max(0, plan.ms - race.ms) if plan and plan.pair is None else None,
        "finished_ms": racer.finished_ms,
        "gave_up": racer.gave_up,
    }
