"""Carries a player's data out to a backup, and merges one in."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

from lianliankan.game.game import Game
from lianliankan.service.operations import operation
from lianliankan.service.play.games import Games
from lianliankan.service.play.views import summary_view
from lianliankan.service.runtime import Runner, Time
from lianliankan.service.starting.starter import Starter
from lianliankan.service.wire import answers
from lianliankan.storage import Setting, Store
from lianliankan.storage.backup import Backup, read_backup, write_backup
from lianliankan.storage.own_pictures import OwnPictures
from lianliankan.validation import Limits

# These two say what was done on one device: where the player agreed to the winnable sign, and when pictures changed.
_LOCAL_SETTINGS = ("sign_mode", "own_faces_changed")

# What an HTTP server takes in an address.
_Ids = Annotated[str, Limits(most=16_000)]
_Only = Annotated[_Ids | None, "With `replace`: the ids of the only clashes to replace, joined by commas."]


class Transfer:
    def __init__(self, store: Store, games: Games, starter: Starter, runner: Runner, time: Time) -> None:
        self._store, self._games, self._starter, self._runner, self._time = store, games, starter, runner, time
        self._pictures = OwnPictures(store)

    @operation
    async def export_data(self) -> answers.Exported:
        """All games, scores, settings and pictures as one file."""
        store, games, pictures = self._store, self._games, tuple(self._pictures.images().values())
        backup = Backup(games.all(), store.scores(), store.settings(), games.saved.boards_seen(), pictures)
        return {"name": f"lianliankan-{self._time.now():%Y-%m-%d}.json", "text": write_backup(backup)}

    @operation
    async def import_data(
        self, body: bytes, on_clash: Literal["ask", "keep", "replace"] = "ask", only: _Only = None
    ) -> answers.Imported:
        """Merge an exported file into the data here, in one transaction."""
        backup = await self._runner.run("game", read_backup, body)
        with self._store.transaction():
            arrivals = list(self._arrivals(backup))
            clashes = [clash for *_, clash in arrivals if clash]
            if clashes and on_clash == "ask":
                return answers.Imported(games=0, scores=0, pictures=0, settings=0, pictures_left_out=0, clashes=clashes)
            agreed = {clash["id"] for clash in clashes} if only is None else {*only.split(",")}
            taken = [
                (game_id, game)
                for game_id, game, clash in arrivals
                if not clash or (on_clash == "replace" and clash["id"] in agreed)
            ]
            with self._starter.following_scores():
                scores = sum(self._store.add_score(score) for score in backup.scores)
            for game_id, game in taken:
                self._games.place(game_id, game)
            self._games.saved.note_seen(backup.boards_seen)
            pictures, left_out = self._pictures.add(*backup.own_faces)
            settings = self._merge_settings(backup.settings)
        return answers.Imported(
            games=len(taken),
            scores=scores,
            pictures=pictures,
            settings=settings,
            pictures_left_out=left_out,
            clashes=[],
        )

    def _arrivals(self, backup: Backup) -> Iterator[tuple[str, Game, answers.Clash | None]]:
        """The file's games that have something to add here. A clash is one that would end progress in its slot."""
        for game_id, game in backup.games.items():
            # Of a game that has ended, here or there, only the score counts.
            if _is_over(game) or (not game.finished and self._store.has_win(game_id, game.attempt)):
                continue
            own_id = self._games.in_slot(game.mode.slot(game.history.start))
            own = self._games.get(own_id) if own_id else None
            is_copy = own_id == game_id
            game = replace(game, imported_as=game.imported_as | {game.fingerprint})
            if own and is_copy and own.continues(game):
                continue
            if own_id is None or own is None or _is_over(own):
                yield game_id, game, None
            elif is_copy and game.continues(own) and not own.finished:
                yield game_id, replace(game, assists=game.assists | own.assists), None
            elif not own.finished and (game.has_progress or game.finished):
                clash: answers.Clash = {**summary_view(own_id, own), "arriving": summary_view(game_id, game)}
                yield game_id, game, clash if own.has_progress else None

    def _merge_settings(self, arriving: dict[str, Setting]) -> int:
        """Gives how many changed."""
        own = self._store.settings()
        changes = {
            name: value for name, value in arriving.items() if name not in _LOCAL_SETTINGS and own.get(name) != value
        }
        # To see the sign marks a game as assisted, so one that a file turns on is covered until the player asks.
        self._store.change_settings({**changes, "sign_mode": None} if "winnable_sign" in changes else changes)
        return len(changes)


def _is_over(game: Game) -> bool:
    return game.finished and not game.mode.resumes_finished
