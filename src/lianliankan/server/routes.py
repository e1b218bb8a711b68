"""The game's routes. Every handler is async, so each runs alone between its awaits and games need no locks."""

import datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Body, Path, Query, Request

from lianliankan import __version__
from lianliankan.art import assign_faces
from lianliankan.files.share import to_code
from lianliankan.server import responses, schemas, views
from lianliankan.server.dependencies import Services, ServicesDep
from lianliankan.server.records import read_records

router = APIRouter()

GameId = Annotated[str, Path(max_length=64)]


def _leads_to_game(pointer: str) -> dict[int | str, dict[str, Any]]:
    """OpenAPI links, from an answer that holds a game's id to the routes that take one."""
    names = ("get_game", "act", "get_outlook", "get_board")
    links = {name: {"operationId": name, "parameters": {"game_id": f"$response.body#{pointer}"}} for name in names}
    return {200: {"links": links}}


@router.post("/visit", responses=_leads_to_game("/game/id"))
async def visit(request: schemas.VisitRequest, services: ServicesDep) -> responses.Visit:
    """Resume the game in progress with its clock stopped, or deal one."""
    first = services.games.is_empty()
    game = _shown(services, await services.lobby.visit(request.upright))
    notices, services.store.notices = services.store.notices, []
    return responses.Visit(
        version=__version__,
        game=game,
        first=first,
        settings=services.store.settings(),
        notices=notices,
        choices=views.choices_view(request.upright),
    )


@router.get("/games")
async def list_games(services: ServicesDep) -> responses.GameList:
    """The unfinished games, the latest played first."""
    return responses.GameList(games=services.games.unfinished())


@router.post("/games", responses=_leads_to_game("/id"))
async def start_game(
    request: Annotated[schemas.NewGame, Body(discriminator="mode")], services: ServicesDep
) -> responses.Game:
    """Start or resume a game, and make it the current one."""
    return _shown(services, await services.lobby.start(request))


@router.get("/games/{game_id}")
async def get_game(game_id: GameId, services: ServicesDep) -> responses.Game:
    """A game as it stands."""
    return views.game_view(game_id, services.games.get(game_id))


@router.post("/games/{game_id}/actions")
async def act(
    game_id: GameId, action: Annotated[schemas.Action, Body(discriminator="type")], services: ServicesDep
) -> responses.Outcome:
    """Do one thing in a game. The new state is stored before the answer is sent."""
    return await services.actions.perform(game_id, action)


@router.get("/games/{game_id}/outlook")
async def get_outlook(game_id: GameId, services: ServicesDep) -> responses.Outlook:
    """Whether the position can still be won. Waits for the background solve."""
    asked = services.games.get(game_id)
    game = await services.advisor.settle(game_id, asked)
    return views.outlook_view(game if game.revision == asked.revision else asked)


@router.get("/games/{game_id}/board")
async def get_board(
    game_id: GameId, request: Request, services: ServicesDep, position: Literal["start", "now"] = "start"
) -> responses.SharedBoard:
    """The board as a share code, a share link and a board file."""
    history = services.games.get(game_id).history
    board = (history.start if position == "start" else history.position).board
    code = to_code(board)
    # The guard has checked this address, and it holds no token. The code is after the #, so it is never sent.
    return responses.SharedBoard(code=code, link=f"{request.base_url}#board={code}", text=str(board))


@router.post("/faces")
async def get_faces(request: schemas.FacesRequest) -> responses.Faces:
    """The picture that each of a board's kinds wears, or null for one to be shown by name."""
    faces = assign_faces(request.kinds, request.tile_set)
    return responses.Faces.model_validate({"faces": faces}, from_attributes=True)


@router.get("/settings")
async def get_settings(services: ServicesDep) -> responses.Settings:
    """Every stored setting."""
    return services.store.settings()


@router.patch("/settings")
async def change_settings(change: schemas.SettingsChange, services: ServicesDep) -> responses.Settings:
    """Change some settings, and get them all."""
    services.store.change_settings(change.root)
    return services.store.settings()


@router.get("/records")
async def get_records(
    services: ServicesDep,
    date: Annotated[schemas.IsoDate | None, Query(description="The player's date; by default the server's.")] = None,
) -> responses.Records:
    """Score tables, statistics and the Daily streak."""
    return read_records(services.store, datetime.date.fromisoformat(date) if date else datetime.date.today())


def _shown(services: Services, game_id: str) -> responses.Game:
    game = services.games.get(game_id)
    services.actions.think_ahead(game_id, game)
    return views.game_view(game_id, game)
