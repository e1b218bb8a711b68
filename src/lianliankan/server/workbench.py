"""The routes of the Solve and How-linking pages. They store nothing: each request carries its whole board."""

import asyncio
from collections.abc import Coroutine
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request

from lianliankan import vision
from lianliankan.files import reader
from lianliankan.game.refusals import BoardTooLargeError
from lianliankan.server import workbench_jobs as jobs
from lianliankan.server import workbench_models as models
from lianliankan.server.dependencies import WorkersDep
from lianliankan.server.problems import Problem
from lianliankan.server.workbench_explanation import explained

_T = TypeVar("_T")

router = APIRouter(prefix="/workbench")
BODY_LIMITS = {"/workbench/text": reader.MAX_BYTES, "/workbench/picture": vision.MAX_BYTES}

# An explanation is quick enough to need no worker only on a small board.
_MOST_EXPLAINED_SIDE = 30
_READING_SECONDS = 60
_RAW_BODY = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}}
}

_Mark = Annotated[str | None, Query(max_length=100)]
_Count = Annotated[int | None, Query(ge=1, le=100)]
_Share = Annotated[float, Query(ge=0, le=1, description="An edge of the region to search, as a share of the picture.")]


@router.post("/text", openapi_extra=_RAW_BODY)
async def read_text(request: Request, workers: WorkersDep, empty: _Mark = None, wall: _Mark = None) -> models.ReadText:
    """Read a board file in any form, or a share code."""
    data = await request.body()
    return await _while_wanted(request, workers.call(jobs.from_text, data, empty, wall, seconds=_READING_SECONDS))


@router.post("/picture", openapi_extra=_RAW_BODY)
async def read_picture(
    request: Request,
    workers: WorkersDep,
    left: _Share = 0,
    top: _Share = 0,
    right: _Share = 1,
    bottom: _Share = 1,
    rows: _Count = None,
    cols: _Count = None,
) -> models.ReadPicture:
    """Read the board in a screenshot."""
    if left >= right or top >= bottom:
        raise Problem(422, "bad_request", "The region is empty: left must be less than right, and top than bottom.")
    edges = left, top, right, bottom
    arguments = await request.body(), None if edges == (0, 0, 1, 1) else edges, rows, cols
    job = workers.call(jobs.from_picture, *arguments, seconds=_READING_SECONDS, retire=True)
    return await _while_wanted(request, job)


@router.post("/solve")
async def solve_board(asked: models.SolveRequest, request: Request, workers: WorkersDep) -> models.Solved:
    """A solution with each path and slide, or why there is none."""
    job = workers.call(jobs.solved, asked.board.board(), asked.seconds, seconds=asked.seconds + _READING_SECONDS)
    return await _while_wanted(request, job)


@router.post("/explain")
async def explain_pair(asked: models.ExplainRequest) -> models.Explained:
    """What each of the three steps tries for two cells."""
    board = asked.board.board()
    if max(board.rows, board.cols) > _MOST_EXPLAINED_SIDE:
        raise BoardTooLargeError(f"An explained board has at most {_MOST_EXPLAINED_SIDE} rows and columns.")
    return explained(board, (asked.a[0], asked.a[1]), (asked.b[0], asked.b[1]))


@router.post("/file")
async def write_file(asked: models.BoardRequest) -> models.BoardFile:
    """The board in the clean form."""
    return models.BoardFile(text=str(asked.board.board()))


async def _while_wanted(request: Request, job: Coroutine[Any, Any, _T]) -> _T:
    """Cancel a job when its client leaves. The page drops a solve at each edit, and those must not fill the workers."""
    work, departure = asyncio.ensure_future(job), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, departure], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise Problem(400, "bad_request", "The client left before the answer was ready.")
        return work.result()
    finally:
        work.cancel()
        departure.cancel()
