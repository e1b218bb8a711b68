"""Carries a player's data out to a backup, and merges one in."""

from __future__ import annotations

from typing import Literal

from lianliankan.game.game import Game
from lianliankan.game.modes.journey import Journey
from lianliankan.service.play import views
from lianliankan.service.play.games import Games, new_id
from lianliankan.service.wire import answers
from lianliankan.storage import Store
from lianliankan.storage.backup import Backup
from lianliankan.storage.own_pictures import OwnPictures

OnClash = Literal["ask", "keep", "replace"]


def backup_of(store: Store, games: Games) -> Backup:
    own_faces = tuple(OwnPictures(store).images().values())
    return Backup(games.all(), store.scores(), store.settings(), games.saved.boards_seen(), own_faces)


def merge(backup: Backup, store: Store, games: Games, on_clash: OnClash) -> answers.Imported:
    """Scores and pictures are joined. A game takes its slot, but ends progress here only if the player agrees."""
    arrivals, clashes = {}, []
    for game_id, game in backup.games.items():
        own_id = games.in_slot(game.mode.slot(game.history.start))
        own = games.get(own_id) if own_id else None
        is_over = game.finished and not game.mode.resumes_finished
        if is_over or (own and not _is_worth_more(game, own)):
            continue
        if own_id and own and own.has_progress:
            clashes.append(views.summary_view(own_id, own))
            if on_clash != "replace":
                continue
        # A level may be finished on both devices. Under one id, only one result and its stars would be kept.
        arrivals[new_id() if isinstance(game.mode, Journey) else game_id] = game
    if clashes and on_clash == "ask":
        return {"games": 0, "scores": 0, "clashes": clashes}
    with store.transaction():
        reached = games.progress().reached
        scores = sum(store.add_score(score) for score in backup.scores)
        _catch_up(games, reached)
        for game_id, game in arrivals.items():
            games.place(game_id, game)
        games.saved.note_seen(backup.boards_seen)
        OwnPictures(store).add(backup.own_faces)
        store.change_settings(backup.settings)
    return {"games": len(arrivals), "scores": scores, "clashes": []}


def _catch_up(games: Games, reached_before: int) -> None:
    """A new device waits on the first level, which would look as if the Journey had not arrived."""
    reached, current = games.progress().reached, games.current()
    if reached > reached_before and current:
        game = games.get(current)
        if isinstance(game.mode, Journey) and not game.has_progress:
            games.add(Game.of_journey(reached))


def _is_worth_more(arrival: Game, own: Game) -> bool:
    """Whether a game from a backup may take the place of the one in its slot."""
    if own.mode.resumes_finished and (own.finished or arrival.finished):
        return not own.finished
    is_earlier = own.history.steps[: len(arrival.history.steps)] == arrival.history.steps
    is_own_past = arrival.history.start == own.history.start and arrival.revision <= own.revision and is_earlier
    return arrival.has_progress and not is_own_past
