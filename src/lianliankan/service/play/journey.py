"""The Journey in the shapes of answers."""

from collections.abc import Container
from itertools import groupby
from typing import get_args

from lianliankan.game.game import Game
from lianliankan.game.journey import Level, levels
from lianliankan.game.modes.journey import Journey, Star, par_moves, stars_for
from lianliankan.game.progress import Progress
from lianliankan.service.wire import answers


def map_view(progress: Progress) -> answers.JourneyMap:
    chapters: list[answers.Chapter] = [
        {"name": name, "levels": [_stop_view(level, progress.stars[level.number]) for level in own]}
        for name, own in groupby(levels(), lambda level: level.chapter)
    ]
    return {"reached": progress.reached, "chapters": chapters}


def _stop_view(level: Level, stars: Container[Star]) -> answers.Stop:
    earned = [star for star in get_args(Star) if star in stars]
    return {"level": level.number, "riddle": level.is_riddle, "stars": earned}


def journey_view(game: Game, mode: Journey) -> answers.Journey:
    level, totals = mode.level_data(), game.totals
    fewest_moves = totals.pairs + len(game.history.position.cells) // 2
    return {
        "level": level.number,
        "levels": len(levels()),
        "chapter": level.chapter,
        "opens_chapter": level.number == 1 or levels()[level.number - 2].chapter != level.chapter,
        "lesson": level.lesson,
        "guide": _guide(game, level) if level.lesson and not game.history.cursor else None,
        "par_ms": level.par_ms,
        "par_moves": par_moves(level),
        "moves": totals.pairs,
        "stars": stars_for(level, bool(game.assists), totals.elapsed_ms, fewest_moves),
    }


def _guide(game: Game, level: Level) -> answers.LinkedTiles:
    pair = level.solution[0]
    link = level.board.link(*pair)
    assert link is not None
    return {"tiles": game.history.start.tiles_at(pair), "path": link.path}
