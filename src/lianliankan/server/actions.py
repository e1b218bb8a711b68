"""Carries out an action on a game: once, on the position that its sender saw, and stored before it is confirmed."""

from __future__ import annotations

from collections.abc import Callable

from pydantic import TypeAdapter

from lianliankan.dealer import reshuffle
from lianliankan.errors import IllegalMoveError
from lianliankan.game.analysis import walk_through
from lianliankan.game.game import Game
from lianliankan.game.position import Removal, TilePair
from lianliankan.game.refusals import NotAllowedError
from lianliankan.server import responses, views
from lianliankan.server.advisor import SPARE_SECONDS, Advisor
from lianliankan.server.deals import DEAL_SECONDS, Deals
from lianliankan.server.games import Games, Receipt
from lianliankan.server.problems import Problem
from lianliankan.server.responses import Done, Event, Outcome
from lianliankan.server.schemas import Action, ClockAction, MoveAction, PlainAction, SignAction
from lianliankan.server.store import Store
from lianliankan.server.workers import Workers

# The quick part of an action. It runs on the game as it is after the slow part, with no await before the save.
_Change = Callable[[Game], tuple[Game, Event]]

_EVENTS: TypeAdapter[Event] = TypeAdapter(Event)


class _Declined(Exception):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Actions:
    def __init__(self, store: Store, games: Games, workers: Workers, deals: Deals, advisor: Advisor) -> None:
        self._store, self._games, self._workers, self._deals, self._advisor = store, games, workers, deals, advisor

    async def perform(self, game_id: str, action: Action) -> Outcome:
        if isinstance(action, ClockAction):
            return self._set_clock(game_id, action)
        if isinstance(action, SignAction):
            return self._note_sign(game_id)
        try:
            change = await self._prepare(game_id, self._checked(game_id, action), action)
            before = self._checked(game_id, action)
            game, event = change(before)
        except (_Declined, NotAllowedError) as error:
            view = views.game_view(game_id, self._games.get(game_id))
            # A request that was already carried out is stale by its own doing, and gets its first answer again.
            if repeated := self._games.event_for(game_id, action.request_id):
                return Outcome(game=view, event=_EVENTS.validate_json(repeated))
            raise Problem(
                409, error.code if isinstance(error, _Declined) else "not_allowed", str(error), view
            ) from None
        moved = game.revision != before.revision
        receipt = (
            Receipt(action.request_id, event.model_dump_json(by_alias=True)) if moved and action.request_id else None
        )
        self._games.save(game_id, game, make_current=moved, receipt=receipt)
        self.think_ahead(game_id, game)
        return Outcome(game=views.game_view(game_id, game), event=event)

    def think_ahead(self, game_id: str, game: Game) -> None:
        self._advisor.consider(game_id, game)
        if game.run and game.run.next_recipe:
            self._deals.prepare(game.run.next_recipe)

    def _set_clock(self, game_id: str, action: ClockAction) -> Outcome:
        game = self._games.get(game_id)
        game = game.attended(self._games.now()) if action.type == "tick" else game.stopped()
        self._games.save(game_id, game, make_current=action.type == "open")
        if action.type == "open":
            self.think_ahead(game_id, game)
        return Outcome(game=views.game_view(game_id, game), event=Done(type="clock"))

    def _note_sign(self, game_id: str) -> Outcome:
        game = self._games.get(game_id).sign_seen()
        self._games.save(game_id, game, make_current=False)
        return Outcome(game=views.game_view(game_id, game), event=Done(type="noted"))

    def _checked(self, game_id: str, action: MoveAction | PlainAction) -> Game:
        game = self._games.get(game_id)
        _require_revision(game, action.revision)
        game.require(action.type)
        return game

    async def _prepare(self, game_id: str, game: Game, action: MoveAction | PlainAction) -> _Change:
        now = self._games.now
        if isinstance(action, MoveAction):
            return lambda game: self._move(game, (action.tiles[0], action.tiles[1]))
        match action.type:
            case "undo":
                return lambda game: (game.undo(now()), Done(type="undone"))
            case "redo":
                return lambda game: _stepped(game, game.redo(now()))
            case "restart":
                return lambda game: (game.restart(), Done(type="restarted"))
            case "hint":
                await self._advisor.before_hint(game_id, game)
                return self._hint
            case "reshuffle" | "rescue":
                return await self._prepare_reshuffle(game, paid_with_life=action.type == "rescue")
            case "next_level":
                recipe = game.run and game.run.next_recipe
                assert recipe, "a won level has a next one"
                deal = await self._deals.take(recipe)
                return lambda game: (game.next_level(deal), Done(type="level"))
            case "rewind":
                await self._advisor.look_back(game_id, game)
                return _rewind
            case "solution":
                return await self._prepare_solution(game_id, game)

    def _move(self, game: Game, tiles: TilePair) -> tuple[Game, Event]:
        now = self._games.now()
        try:
            moved = game.move(tiles, now)
        except IllegalMoveError:
            return game.attended(now), views.refusal_view(game.history.position, tiles)
        return _stepped(game, moved.assisted("sign") if self._store.settings().get("winnable_sign") is True else moved)

    def _hint(self, game: Game) -> tuple[Game, Event]:
        game = game.hinted().attended(self._games.now())
        assert game.hint
        return game, responses.Hinted(**dict(views.hint_view(game.history.position, game.hint)))

    async def _prepare_reshuffle(self, game: Game, paid_with_life: bool) -> _Change:
        found = await self._workers.call(reshuffle, game.history.position.board, seconds=DEAL_SECONDS)
        if found is None:
            raise _Declined("no_reshuffle", "No winnable order of these tiles was found.")
        return lambda game: _stepped(game, game.rescue(found) if paid_with_life else game.reshuffle(found))

    async def _prepare_solution(self, game_id: str, asked: Game) -> _Change:
        game = await self._advisor.look_back(game_id, asked)
        _require_revision(game, asked.revision)
        history, index = game.history, _last_winnable(game)
        position = history.position_at(index)
        removals = await self._workers.call(walk_through, position, history.solution_at(index), seconds=SPARE_SECONDS)
        steps = [views.step_view(removal) for removal in removals]
        event = responses.Solution(moves_back=history.cursor - index, tiles=views.tile_views(position), steps=steps)
        return lambda game: (game.assisted("solution").stopped(), event)


def _require_revision(game: Game, revision: int) -> None:
    if game.revision != revision:
        raise _Declined("stale", f"The game is at revision {game.revision}: it was played on elsewhere.")


def _stepped(before: Game, game: Game) -> tuple[Game, Event]:
    return game, views.last_step_view(before, game)


def _last_winnable(game: Game) -> int:
    if (index := game.history.last_known_winnable) is not None:
        return index
    if game.history.knows_turning:
        raise _Declined("no_solution", "This board could not be won from its first move.")
    raise _Declined("undecided", "No solution was found in the time allowed.")


def _rewind(game: Game) -> tuple[Game, Event]:
    history, index = game.history, _last_winnable(game)
    step = history.steps[index] if index < history.cursor else None
    losing_move = responses.LinkedTiles(tiles=step.tiles, path=step.path) if isinstance(step, Removal) else None
    certain = step is None or history.knows_turning
    return game.rewind(index), responses.Rewound(
        moves_back=history.cursor - index, certain=certain, losing_move=losing_move
    )
