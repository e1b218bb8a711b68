"""Every failure as one JSON shape, with a code that a page can translate."""

from __future__ import annotations

import json
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from lianliankan.errors import BoardFormatError, DealError, LianliankanError, PictureError, ShareCodeError
from lianliankan.game.refusals import BoardTooLargeError, EmptyBoardError
from lianliankan.server import responses
from lianliankan.server.database import DiskFullError, StorageError
from lianliankan.server.workers import WorkerError

_CODES: dict[type[Exception], tuple[int, str]] = {
    BoardFormatError: (422, "bad_board"),
    BoardTooLargeError: (422, "board_too_large"),
    DealError: (422, "cannot_deal"),
    EmptyBoardError: (422, "empty_board"),
    PictureError: (422, "bad_picture"),
    ShareCodeError: (422, "bad_code"),
    LianliankanError: (422, "bad_request"),
    DiskFullError: (507, "disk_full"),
    StorageError: (503, "storage_failed"),
    WorkerError: (503, "worker_failed"),
}


class Problem(Exception):
    """A request that fails. `game` goes with it where the client needs the true state to carry on."""

    def __init__(self, status: int, code: str, message: str, game: responses.Game | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.game = status, code, game

    def response(self, headers: Mapping[str, str] | None = None) -> Response:
        body: dict[str, object] = {"error": {"code": self.code, "message": str(self)}}
        if self.game:
            body["game"] = self.game.model_dump(mode="json", by_alias=True)
        # Escaped to ASCII, since a message may quote input that is not valid Unicode.
        return Response(json.dumps(body), self.status, headers, "application/json")


def handle_problems(app: FastAPI) -> None:
    for kind in (Problem, RequestValidationError, HTTPException, *_CODES):
        app.add_exception_handler(kind, _respond)


async def _respond(_: Request, error: Exception) -> Response:
    if isinstance(error, Problem):
        return error.response()
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors()[:5])
        return Problem(422, "bad_request", "; ".join(faults)).response()
    if isinstance(error, HTTPException):
        code = "not_found" if error.status_code == 404 else "bad_request"
        return Problem(error.status_code, code, error.detail).response(error.headers)
    status, code = next(_CODES[kind] for kind in type(error).__mro__ if kind in _CODES)
    return Problem(status, code, str(error)).response()
