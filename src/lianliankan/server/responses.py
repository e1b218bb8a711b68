"""Answers and problems as HTTP responses."""

import json
from collections.abc import Mapping

from starlette.responses import Response

from lianliankan.service import Problem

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
