"""Starts and resumes games."""

from __future__ import annotations

import contextlib
from datetime import date

from lianliankan.core.board import Board
from lianliankan.core.rules import Rules
from lianliankan.errors import LianliankanError
from lianliankan.game.classic import Run
from lianliankan.game.game import Game
from lianliankan.game.imports import custom_game
from lianliankan.game.recipes import Recipe, daily_recipe, default_size, first_recipe, free_recipe
from lianliankan.server.advisor import SPARE_SECONDS
from lianliankan.server.database import StorageError
from lianliankan.server.deals import Deals
from lianliankan.server.games import Games, custom_slot, daily_slot
from lianliankan.server.schemas import NewClassic, NewCustom, NewDaily, NewFree, NewGame
from lianliankan.server.workers import Workers


class Lobby:
    """Each method returns the id of the game to show, which is then the current one with its clock stopped."""

    def __init__(self, games: Games, workers: Workers, deals: Deals) -> None:
        self._games, self._workers, self._deals = games, workers, deals

    def expect_visit(self) -> None:
        """Deal while the browser is still opening."""
        if self._games.current() is None:
            for upright in (False, True):
                self._deals.prepare(self._visit_recipe(upright))

    async def visit(self, upright: bool) -> str:
        game_id = self._games.current()
        if game_id is None:
            deal = await self._deals.take(self._visit_recipe(upright))
            # Another tab may have come first meanwhile.
            game_id = self._games.current() or self._games.add("free", Game.dealt("free", deal))
        if self._games.get(game_id).clock.running:
            # On a full disk the game can still be shown, and the clock stops by itself.
            with contextlib.suppress(StorageError):
                self._resume(game_id)
        self._prepare_each_mode(upright)
        return game_id

    def open_board(self, board: Board, title: str | None) -> str:
        return self._enter(custom_slot(board), Game.custom(board, title), resume=True)

    async def start(self, request: NewGame) -> str:
        if repeated := self._games.started_by(request.request_id):
            return repeated
        if isinstance(request, NewCustom):
            game = await self._read(request)
            return self._enter(custom_slot(game.history.start.board), game, True, request.request_id)
        if isinstance(request, NewDaily):
            slot, resume = daily_slot(date.fromisoformat(request.date)), True
        else:
            slot, resume = request.mode, request.resume
        if resume and (game_id := self._resumable(slot)):
            return self._resume(game_id)
        return self._enter(slot, await self._deal(request), resume, request.request_id)

    def _visit_recipe(self, upright: bool) -> Recipe:
        return first_recipe(upright) if self._games.is_empty() else Recipe(*default_size(upright))

    def _prepare_each_mode(self, upright: bool) -> None:
        self._deals.prepare(Recipe(*default_size(upright)))
        self._deals.prepare(Run(upright).recipe)
        if self._games.in_slot(daily_slot(today := date.today())) is None:
            self._deals.prepare(daily_recipe(today))

    async def _read(self, request: NewCustom) -> Game:
        if (request.code is None) == (request.text is None):
            raise LianliankanError("Give exactly one of code and text.")
        # In a worker, since a short code can stand for a board that takes seconds to read.
        return await self._workers.call(custom_game, request.code, request.text, request.title, seconds=SPARE_SECONDS)

    async def _deal(self, request: NewClassic | NewDaily | NewFree) -> Game:
        if isinstance(request, NewClassic):
            run = Run(request.upright)
            return Game.dealt("classic", await self._deals.take(run.recipe), run=run)
        if isinstance(request, NewDaily):
            day = date.fromisoformat(request.date)
            return Game.dealt("daily", await self._deals.take(daily_recipe(day)), day=day)
        rows, cols = default_size(request.upright)
        rules = Rules(shift=request.shift, ring=request.ring)
        recipe = free_recipe(request.rows or rows, request.cols or cols, rules, request.difficulty, request.shape)
        deal = await self._deals.take(recipe)
        self._deals.prepare(recipe)
        return Game.dealt("free", deal, shape=request.shape)

    def _enter(self, slot: str, game: Game, resume: bool, request_id: str | None = None) -> str:
        # Asked again, because a repeat of this request or another tab's may have finished during the deal.
        game_id = self._games.started_by(request_id) or (self._resumable(slot) if resume else None)
        return self._resume(game_id) if game_id else self._games.add(slot, game, request_id)

    def _resumable(self, slot: str) -> str | None:
        if (game_id := self._games.in_slot(slot)) is None:
            return None
        game = self._games.get(game_id)
        return game_id if game.mode == "daily" or not game.finished else None

    def _resume(self, game_id: str) -> str:
        self._games.save(game_id, self._games.get(game_id).stopped(), make_current=True)
        return game_id
