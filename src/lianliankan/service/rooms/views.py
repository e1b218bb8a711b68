"""Rooms and races in the shapes of messages. No view holds a solution."""

from lianliankan.race.events import ItemUsed, Paired, RaceEvent, Rearranged
from lianliankan.race.items import FULL_CHARGE
from lianliankan.race.race import Race
from lianliankan.race.racer import Entrant, Racer
from lianliankan.race.replay import curve
from lianliankan.race.room import SEATS, Member, Room
from lianliankan.service.play import views
from lianliankan.service.wire import race as wire


def room_view(room: Room, now: int) -> wire.RoomState:
    terms = room.terms
    return {
        "type": "room",
        "phase": room.phase,
        "round": room.round,
        "starts_in_ms": max(0, (room.starts_at or 0) - now) if room.phase == "countdown" else None,
        "host": room.host,
        "seats": SEATS,
        "terms": {
            "rows": terms.rows,
            "cols": terms.cols,
            "shape": terms.shape,
            "shift": terms.shift,
            "difficulty": terms.difficulty,
            "seconds": terms.seconds,
            "items": terms.items,
        },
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


def race_view(race: Race, round_number: int) -> wire.RaceState:
    board = race.solved.board
    return {
        "type": "race",
        "round": round_number,
        "rows": board.rows,
        "cols": board.cols,
        "walls": views.walls(board),
        "rules": views.rules_view(board),
        "kinds": sorted(set(board.tiles().values())),
        "pairs": len(board.tiles()) // 2,
        "elapsed_ms": race.ms,
        "limit_ms": race.limit_ms,
        "racers": [
            {
                **_who(racer.entrant),
                **_racer_view(race, racer),
                "seat": racer.entrant.seat,
                "place": race.places[racer.entrant.id],
                "tiles": views.tile_views(racer.position),
            }
            for racer in race.racers
        ],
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
        "timed_out": race.ms >= race.ends_ms,
        "standings": standings,
    }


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
