"""What an attempt leaves behind, and how such scores rank."""

from __future__ import annotations

import datetime
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lianliankan.game.game import Game
from lianliankan.game.modes import MODES, ModeName

TABLE_LENGTH = 10


class Table(NamedTuple):
    """What the games in one table have in common. Runs have only their mode and size."""

    mode: ModeName
    size: str
    shift: str | None = None
    difficulty: str | None = None
    shape: str | None = None
    ring: bool | None = None
    turns: int | None = None


@dataclass(frozen=True)
class Score:
    game_id: str
    attempt: int
    mode: ModeName
    size: str
    won: bool
    assisted: bool
    replay: bool
    score: int
    pairs: int
    elapsed_ms: int
    level: int | None
    difficulty: str | None
    shift: str
    ring: bool
    turns: int
    shape: str | None
    date: datetime.date | None
    finished: str

    @classmethod
    def of(cls, game_id: str, game: Game, now: datetime.datetime) -> Score:
        start, mode = game.history.start, game.mode
        return cls(
            game_id=game_id,
            attempt=game.attempt,
            mode=mode.name,
            size=mode.table_size(start),
            won=game.status == "won",
            assisted=bool(game.assists),
            replay=game.is_replay,
            level=mode.level_number(),
            difficulty=game.origin.difficulty,
            shape=game.origin.shape,
            date=mode.day(),
            finished=now.astimezone(datetime.timezone.utc).isoformat(timespec="seconds"),
            **vars(game.totals),
            **vars(start.board.rules),
        )

    @property
    def table(self) -> Table | None:
        if not MODES[self.mode].has_tables:
            return None
        if MODES[self.mode].ranks_as_run:
            return Table(self.mode, self.size)
        like = self.shift, self.difficulty, self.shape, self.ring, self.turns
        return Table(self.mode, self.size, *like) if self.won else None

    @property
    def rank(self) -> tuple[bool, int, int, str]:
        """Games played at first sight and with no help come first."""
        merit = -self.score if MODES[self.mode].ranks_as_run else self.elapsed_ms
        return self.replay or self.assisted, merit, -self.score, self.finished


def tables(scores: Iterable[Score]) -> dict[Table, list[Score]]:
    found: defaultdict[Table, list[Score]] = defaultdict(list)
    for score in sorted(scores, key=lambda score: score.rank):
        if score.table:
            found[score.table].append(score)
    return {table: found[table][:TABLE_LENGTH] for table in sorted(found, key=repr)}
