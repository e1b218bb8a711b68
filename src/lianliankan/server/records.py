"""The results of past games: score tables, statistics and the Daily streak."""

from __future__ import annotations

from datetime import date, datetime, timezone
from itertools import groupby

from lianliankan.game.game import Game
from lianliankan.game.scoring import streak
from lianliankan.server.responses import Records, Score, ScoreTable, Statistics, Streak
from lianliankan.server.store import Store

_TABLE_LENGTH = 10

_BEST_SCORES = """
    SELECT * FROM (
        SELECT *, row_number() OVER (
            PARTITION BY mode, size
            ORDER BY assisted, CASE mode WHEN 'classic' THEN -score ELSE elapsed_ms END, -score, finished
        ) AS place
        FROM results WHERE won OR mode = 'classic'
    ) WHERE place <= ? ORDER BY mode, size, place
"""
_STATISTICS = """
    SELECT mode, count(*) AS played, sum(won) AS won, sum(pairs) AS pairs, sum(elapsed_ms) AS elapsed_ms
    FROM results GROUP BY mode
"""


def record_result(store: Store, game_id: str, game: Game) -> None:
    """An attempt is recorded once: undoing the last move and winning again adds nothing."""
    board, origin, run = game.history.start.board, game.origin, game.run
    result = {
        "game_id": game_id,
        "attempt": game.attempt,
        "mode": game.mode,
        "size": ("upright" if run.upright else "wide") if run else f"{board.rows}x{board.cols}",
        "won": game.status == "won",
        "assisted": bool(game.assists),
        "score": game.score,
        "pairs": game.pairs,
        "elapsed_ms": game.total_ms,
        "level": run and run.level,
        "difficulty": origin.difficulty,
        "shift": board.rules.shift,
        "shape": origin.shape,
        "date": origin.day and origin.day.isoformat(),
        "finished": datetime.now(timezone.utc).isoformat(timespec="seconds"),
    }
    marks = ", ".join("?" * len(result))
    store.query(f"INSERT OR IGNORE INTO results ({', '.join(result)}) VALUES ({marks})", *result.values())


def read_records(store: Store, today: date) -> Records:
    dailies = store.query("SELECT DISTINCT date FROM results WHERE mode = 'daily' AND won")
    days = streak((date.fromisoformat(row["date"]).toordinal() for row in dailies), today.toordinal())
    tables = groupby(store.query(_BEST_SCORES, _TABLE_LENGTH), lambda row: (row["mode"], row["size"]))
    return Records(
        streak=Streak(current=days.current, best=days.best, today_won=days.today_won),
        statistics=[Statistics(**row) for row in store.query(_STATISTICS)],
        tables=[
            ScoreTable(mode=mode, size=size, scores=[Score(**row) for row in rows]) for (mode, size), rows in tables
        ],
    )
