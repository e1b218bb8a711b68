"""The games in play. The database is the truth; the last few games used are also kept in memory."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from lianliankan.game.analysis import Finding
from lianliankan.game.game import Game
from lianliankan.game.scores import Score, tables
from lianliankan.messages import Message
from lianliankan.service.operations import operation
from lianliankan.service.play import views
from lianliankan.service.problems import Problem
from lianliankan.service.runtime import Time
from lianliankan.service.wire import answers, requests
from lianliankan.storage import Store
from lianliankan.storage.saved_games import LastChange, SavedGames, Stamp

_KEPT_IN_MEMORY = 6
_MOST_LISTED = 50
_MOST_WHOLE = 24

STALE = Message("game.stale", "The game was played on elsewhere, and is at another revision.")


class Games:
    def __init__(self, store: Store, time: Time) -> None:
        self.saved = SavedGames(store)
        self._store, self._time = store, time
        self._kept: dict[str, tuple[Game, Stamp]] = {}
        self._listed: dict[tuple[str, Stamp | None], answers.Summary] = {}

    @operation
    async def list_games(self) -> answers.GameList:
        """The unfinished games, the latest played first."""
        return {"games": self.unfinished()}

    @operation
    async def get_games_under_way(self) -> answers.WholeGames:
        """The latest unfinished games of every mode, whole, for a client that goes on without the service."""
        latest = self.saved.in_play(with_finished=False)[:_MOST_WHOLE]
        return {"games": [self.view(game_id) for game_id in latest if self._find(game_id)]}

    @operation
    async def get_game(self, game_id: requests.Id) -> answers.Game:
        """A game as it stands."""
        return self.view(game_id)

    def get(self, game_id: str) -> Game:
        """The game, with its clock brought up to now."""
        if (game := self._find(game_id)) is None:
            gone = Message("game.gone", "There is no such game. A newer one may have taken its place.")
            raise Problem("not_found", gone)
        return game

    def view(self, game_id: str, game: Game | None = None) -> answers.Game:
        game = game or self.get(game_id)
        return views.game_view(game_id, game, best=game.finished and self._is_best(game_id, game))

    def in_slot(self, slot: str) -> str | None:
        return self._first(self.saved.in_slot(slot))

    def started_by(self, request_id: str | None) -> str | None:
        return self._first(self.saved.started_by(request_id))

    def current(self) -> str | None:
        return self._first(self.saved.in_play())

    def unfinished(self) -> list[answers.Summary]:
        """Reading a save plays it through, so a summary is kept for as long as its game stays as it is."""
        known, self._listed = self._listed, {}
        for game_id in self.saved.unfinished(_MOST_LISTED):
            key = game_id, self.saved.stamp(game_id)
            if key in known:
                self._listed[key] = known[key]
            elif kept := self._fresh(game_id):
                self._listed[key] = views.summary_view(game_id, kept[0])
        return list(self._listed.values())

    def all(self) -> dict[str, Game]:
        """The latest played last."""
        return {game_id: kept[0] for game_id in self.saved.in_play()[::-1] if (kept := self._fresh(game_id))}

    def add(self, game: Game, request_id: str | None = None, game_id: str | None = None) -> str:
        """Store a new current game."""
        game_id = game_id or secrets.token_hex(8)
        self.place(game_id, replace(game, seen_before=self.saved.has_seen(game)), request_id)
        return game_id

    def place(self, game_id: str, game: Game, request_id: str | None = None) -> None:
        """Put a game in its slot. Play that this ends leaves a score."""
        with self._store.transaction():
            if old_id := self.in_slot(game.mode.slot(game.history.start)):
                old = self.get(old_id)
                goes_on = old_id == game_id and game.continues(old)
                # The copy that stayed behind is not given up, if its attempt was won on another device.
                if old.has_progress and not goes_on and not self._store.has_win(old_id, old.attempt):
                    self._store.add_score(Score.of(old_id, old, self._time.now()))
                if (old_id, old.revision) == (game_id, game.revision):
                    # Or an open tab would take this position for the one that it shows.
                    game = replace(game, revision=game.revision + 1)
            stamp = self.saved.add(game_id, game, request_id)
        self._keep(game_id, game, stamp)

    def save(
        self, game_id: str, game: Game, *, make_current: bool = False, last_change: LastChange | None = None
    ) -> Game:
        """Store a state that follows from the one just got, and return it. If this raises, the game is as it was."""
        before, stamp = self._kept[game_id]
        ends = game.finished and not game.is_scored
        game = replace(game, has_progress=False, scored_attempt=game.attempt) if ends else game
        with self._store.transaction():
            if self.saved.stamp(game_id) != stamp:
                raise Problem("stale", STALE, self.view(game_id))
            if ends or make_current or replace(game, clock=before.clock) != before:
                stamp = self.saved.write(game_id, game)
            elif game.clock.elapsed_ms != before.clock.elapsed_ms:
                stamp = self.saved.write_clock(game_id, game.clock, stamp)
            if make_current:
                self.saved.make_current(game_id)
            if last_change:
                self.saved.write_last_change(game_id, last_change)
            if ends:
                self._store.add_score(Score.of(game_id, game, self._time.now()))
        self._keep(game_id, game, stamp)
        return game

    def add_finding(self, game_id: str, revision: int, finding: Finding) -> None:
        """Add what was proved at `revision`, unless the game has moved on. It is stored with the next save."""
        if self._find(game_id) and (kept := self._kept[game_id])[0].revision == revision:
            self._keep(game_id, finding.applied_to(kept[0]), kept[1])

    def _is_best(self, game_id: str, game: Game) -> bool:
        score = Score.of(game_id, game, self._time.now())
        alike = self._store.scores(like=score)
        table = tables(alike).get(score.table, []) if score.table else []
        # A lone win on part of a board is no record beside wins on the whole.
        return table[:1] == [score] and (len(table) > 1 or all(each.pairs <= score.pairs for each in alike if each.won))

    def _first(self, game_ids: Iterable[str]) -> str | None:
        return next(filter(self._find, game_ids), None)

    def _fresh(self, game_id: str) -> tuple[Game, Stamp] | None:
        kept = self._kept.get(game_id)
        return kept if kept and kept[1] == self.saved.stamp(game_id) else self.saved.load(game_id)

    def _find(self, game_id: str) -> Game | None:
        if (kept := self._fresh(game_id)) is None:
            return None
        self._keep(game_id, *kept)
        return kept[0].at(self._time.ms())

    def _keep(self, game_id: str, game: Game, stamp: Stamp) -> None:
        self._kept.pop(game_id, None)
        self._kept[game_id] = game, stamp
        if len(self._kept) > _KEPT_IN_MEMORY:
            del self._kept[next(iter(self._kept))]
