"""Past games as score tables, statistics and the Daily streak."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from typing import Any, cast

from lianliankan import validation
from lianliankan.game.modes import MODES, ModeName
from lianliankan.game.modes.daily import streak
from lianliankan.game.scores import Score, tables
from lianliankan.service.wire import answers


def records_view(scores: Sequence[Score], today: date, notices: list[answers.Notice]) -> answers.Records:
    days = streak({score.date.toordinal() for score in scores if score.won and score.date}, today.toordinal())
    modes = sorted({score.mode for score in scores if MODES[score.mode].has_tables})
    return {
        "notices": notices,
        "streak": {"current": days.current, "best": days.best, "today_won": days.today_won},
        "statistics": [_statistics(mode, scores) for mode in modes],
        "tables": [
            cast(answers.ScoreTable, {**table._asdict(), "scores": [_score_view(score) for score in best]})
            for table, best in tables(scores).items()
        ],
    }


def _statistics(mode: ModeName, scores: Sequence[Score]) -> answers.Statistics:
    played = [score for score in scores if score.mode == mode]
    return {
        "mode": mode,
        "played": len(played),
        "won": sum(score.won for score in played),
        "pairs": sum(score.pairs for score in played),
        "elapsed_ms": sum(score.elapsed_ms for score in played),
    }


def _score_view(score: Score) -> dict[str, Any]:
    shown = {name: getattr(score, name) for name in validation.fields_of(answers.Score)}
    return {**shown, "date": score.date and score.date.isoformat()}
