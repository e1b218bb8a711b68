"""Where each of the service's operations is found over HTTP, and the status of each problem."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from starlette.responses import Response

from lianliankan import vision
from lianliankan.files import reader
from lianliankan.service import Problem
from lianliankan.storage import backup

API = "/api/v1"
BODY_LIMIT = 256 * 1024


class Route(NamedTuple):
    """The parameter `body` is the request's body, those in braces are in the path, and the rest are in the query."""

    method: str
    path: str
    body_limit: int = BODY_LIMIT
    # Whether the work is cancelled when its client leaves. The Solve page drops a solve at each edit.
    droppable: bool = False


ROUTES = {
    "visit": Route("POST", "/visit"),
    "list_games": Route("GET", "/games"),
    "start_game": Route("POST", "/games"),
    "get_game": Route("GET", "/games/{game_id}"),
    "act": Route("POST", "/games/{game_id}/actions"),
    "get_outlook": Route("GET", "/games/{game_id}/outlook", droppable=True),
    "get_board": Route("GET", "/games/{game_id}/board"),
    "get_challenge": Route("GET", "/games/{game_id}/challenge"),
    "open_line": Route("POST", "/lines/{line}"),
    "say": Route("POST", "/lines/{line}/messages"),
    "hear": Route("GET", "/lines/{line}/messages", droppable=True),
    "get_faces": Route("POST", "/faces"),
    "list_own_faces": Route("GET", "/faces/own"),
    "add_own_face": Route("POST", "/faces/own"),
    "remove_own_face": Route("DELETE", "/faces/own/{face_id}"),
    "get_journey": Route("GET", "/journey"),
    "get_settings": Route("GET", "/settings"),
    "change_settings": Route("PATCH", "/settings"),
    "get_records": Route("GET", "/records"),
    "export_data": Route("GET", "/backup"),
    "import_data": Route("POST", "/backup", backup.MOST_BYTES),
    "read_text": Route("POST", "/workbench/text", reader.MAX_BYTES, droppable=True),
    "decode_text": Route("POST", "/workbench/decoded", reader.MAX_BYTES, droppable=True),
    "read_picture": Route("POST", "/workbench/picture", vision.MAX_BYTES, droppable=True),
    "solve_board": Route("POST", "/workbench/solve", droppable=True),
    "explain_pair": Route("POST", "/workbench/explain"),
    "write_file": Route("POST", "/workbench/file"),
}

# Any other code is 422.
_STATUSES = {
    **dict.fromkeys(("forbidden", "token_needed"), 403),
    "not_found": 404,
    **dict.fromkeys(("stale", "not_allowed", "no_reshuffle", "no_solution", "undecided"), 409),
    "too_large": 413,
    "internal_error": 500,
    **dict.fromkeys(("storage_failed", "worker_failed", "busy"), 503),
    "disk_full": 507,
}


def json_response(answer: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    # Escaped to ASCII, since a message may quote input that is not valid Unicode.
    return Response(json.dumps(answer, separators=(",", ":")), status, headers, "application/json")


def problem_response(problem: Problem) -> Response:
    return json_response(problem.failure(), _STATUSES.get(problem.code, 422))
