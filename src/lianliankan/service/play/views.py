"""Games, and what happens in them, in the shapes of answers."""

from collections.abc import Iterable
from typing import cast

from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Cell
from lianliankan.explanation import explain
from lianliankan.game.game import Game
from lianliankan.game.modes import Details
from lianliankan.game.obstruction import least_obstruction
from lianliankan.game.points import pair_points
from lianliankan.game.tracking import Removal, Slide, TilePair, TrackedBoard
from lianliankan.race import challenge
from lianliankan.service.small_views import rules_view
from lianliankan.service.wire import answers
from lianliankan.solver import Reason
from lianliankan.solver.advice import Hint
from lianliankan.storage.saved_games import LastChange


def game_view(game_id: str, game: Game, best: bool) -> answers.Game:
    history, origin, clock, mode = game.history, game.origin, game.clock, game.mode
    start, position, combo = history.start, history.position, game.combo.at(clock.elapsed_ms)
    details = {name: mode.details(game) if name == mode.name else None for name in Details.__annotations__}
    allowed = game.allowed
    return {
        **_basics(game_id, game),
        **cast(Details, details),
        "revision": game.revision,
        "rules": rules_view(start.board.rules),
        "walls": walls(start.board),
        "kinds": list(dict.fromkeys(start.kinds.values())),
        "tiles": tile_views(position),
        "looks": looks_view(start),
        "words": start.board.words,
        "moves_played": len(history.removals),
        "steps_played": history.cursor,
        "open_moves": position.open_moves,
        "clock": {
            "elapsed_ms": clock.elapsed_ms,
            "running": clock.running,
            "limit_ms": mode.limit_ms(),
            "left_ms": game.left_ms,
        },
        "face_down": game.face_down,
        "combo": combo,
        "combo_ms": game.combo.until_ms - clock.elapsed_ms if combo else 0,
        "difficulty": origin.difficulty,
        "shape": origin.shape,
        "win_rate": origin.win_rate,
        "notes": [{"code": note.code, "values": note.values, "text": note.text} for note in origin.notes],
        "hint": hint_view(position, game.hint) if game.hint else None,
        "can": [*allowed, "tick", "stop", "open", "sign"],
        "allows": {
            "clock": mode.has_clock(),
            "ways_out": [act for act in mode.ways_out if act in allowed],
            "challenge": mode.has_clock() and not position.cells and challenge.fits(start.board),
            "again": mode.deals_again,
        },
        "assists": sorted(game.assists),
        "assisting": mode.assisting,
        "replay": game.is_replay,
        "best": best,
    }


def summary_view(game_id: str, game: Game) -> answers.Summary:
    return {
        **_basics(game_id, game),
        "shift": game.history.start.board.rules.shift,
        "tiles_left": len(game.history.position.cells),
        "elapsed_ms": game.totals.elapsed_ms,
        "level": game.mode.level_number(),
        "late": game.mode.is_late(),
    }


def looks_view(start: TrackedBoard) -> dict[str, str]:
    return {str(tile): face for tile, face in start.faces.items()}


def walls(board: Board) -> list[Cell]:
    return [(r, c) for r, row in enumerate(board.grid) for c, content in enumerate(row) if content is WALL]


def move_list_view(start: TrackedBoard, removals: Iterable[Removal]) -> answers.MoveList:
    return {"tiles": tile_views(start), "steps": [step_view(removal) for removal in removals]}


def change_view(game: Game, last_change: LastChange) -> answers.Event:
    """The event of the change that led to the game's present position."""
    steps, cursor = game.history.steps, game.history.cursor
    match change := last_change.change:
        case "moved" | "reshuffled":
            if not isinstance(step := steps[cursor - 1], Removal):
                return {"type": "reshuffled", "slides": _slide_views(step.slides)}
            points, combo = pair_points(step.combo), step.combo
            return {
                "type": "moved",
                **step_view(step),
                "points": points,
                "combo": combo,
                "bonus_ms": last_change.bonus_ms,
            }
        case "rewound":
            lost = steps[cursor] if last_change.moves_back else None
            return {
                "type": "rewound",
                "moves_back": last_change.moves_back,
                "certain": last_change.certain,
                "losing_move": {"tiles": lost.tiles, "path": lost.path} if isinstance(lost, Removal) else None,
            }
        case _:
            return {"type": change}


def hint_view(position: TrackedBoard, hint: Hint) -> answers.Hint:
    return {**position.linked(hint.pair), "safe": hint.safe, "verdict": hint.result.verdict}


def refused_view(position: TrackedBoard, tiles: TilePair) -> answers.Refused:
    refused = answers.Refused(type="refused", tiles=tiles, reason="blocked", route=None, turns=None, blockers=())
    if not all(tile in position.cells for tile in tiles):
        return {**refused, "reason": "gone"}
    why = explain(position.board, position.cells[tiles[0]], position.cells[tiles[1]])
    if why.outcome != "blocked":
        return {**refused, "reason": "same_tile" if why.outcome == "same-cell" else "different"}
    if why.detour:
        return {**refused, "reason": "too_many_turns", "route": why.detour.path, "turns": why.detour.turns}
    way = least_obstruction(position.board, why.a, why.b)
    return {**refused, "route": way.route.path, "blockers": way.blockers} if way else refused


def reason_view(reason: Reason) -> answers.Reason:
    return {"cause": reason.cause, "kinds": reason.kinds, "cells": reason.cells}


def outlook_view(game: Game) -> answers.Outlook:
    history, reason = game.history, None
    if history.lost_since is not None and (proof := history.losses[history.lost_since]):
        # Cells name places in the position that was proved lost, and mean nothing once tiles have slid.
        in_place = history.lost_since == history.cursor or history.start.board.rules.shift == "none"
        reason = answers.Reason(cause=proof.cause, kinds=proof.kinds, cells=proof.cells if in_place else ())
    elif game.verdict == "unsolvable":
        reason = answers.Reason(cause="exhausted" if history.position.open_moves else "stuck", kinds=(), cells=())
    return {"revision": game.revision, "verdict": game.verdict, "reason": reason}


def _basics(game_id: str, game: Game) -> answers.GameBasics:
    start, day = game.history.start, game.mode.day()
    return {
        "id": game_id,
        "mode": game.mode.name,
        "status": game.status,
        "rows": start.board.rows,
        "cols": start.board.cols,
        "total_tiles": len(start.cells),
        "score": game.totals.score,
        "progress": game.has_progress,
        "date": day.isoformat() if day else None,
        "title": game.origin.title,
    }


def tile_views(position: TrackedBoard) -> list[answers.Tile]:
    return [{"id": tile, "kind": position.kinds[tile], "cell": cell} for tile, cell in position.cells.items()]


def _slide_views(slides: Iterable[Slide]) -> list[answers.Slide]:
    return [{"id": slide.tile, "from": slide.source, "to": slide.target} for slide in slides]


def step_view(removal: Removal) -> answers.Step:
    return {"tiles": removal.tiles, "path": removal.path, "slides": _slide_views(removal.slides)}
