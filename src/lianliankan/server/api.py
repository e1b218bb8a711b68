"""Turns an HTTP request into a call of the service, and its answer into a response."""

import asyncio
import contextlib
import json
from collections.abc import Coroutine
from typing import Any

from starlette import routing
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from lianliankan.messages import Message
from lianliankan.routes import API, ROUTES
from lianliankan.server.guard import require_token
from lianliankan.server.openapi import describe, is_numeric
from lianliankan.server.responses import json_response, problem_response
from lianliankan.service import Problem
from lianliankan.service.operations import Dispatcher, signature


def api_routes(service: Dispatcher) -> list[routing.Route]:
    async def description(_: Request) -> Response:
        return json_response(describe())

    routes = [api_route(service, name) for name in ROUTES]
    return [*routes, routing.Route(f"{API}/openapi.json", description)]


def api_route(service: Dispatcher, name: str) -> routing.Route:
    route = ROUTES[name]

    async def respond(request: Request) -> Response:
        try:
            arguments = await _arguments(name, request)
            if route.is_private(arguments.get("body")):
                require_token(request)
            call = service.call(name, arguments)
            answer = await (until_disconnected(request, call) if route.droppable else call)
        except Problem as problem:
            return problem_response(problem)
        except ClientDisconnect:
            return Response(status_code=400)
        return json_response(answer)

    return routing.Route(API + route.path, respond, methods=[route.method])


async def _arguments(name: str, request: Request) -> dict[str, object]:
    arguments: dict[str, object] = {}
    body = await _read_body(request, ROUTES[name].body_limit)
    for parameter, field in signature(name).parameters.items():
        if parameter == "body":
            arguments[parameter] = body if field.kind is bytes else _from_json(body)
        elif (text := request.path_params.get(parameter, request.query_params.get(parameter))) is not None:
            arguments[parameter] = _number(text) if is_numeric(field.kind) else text
    return arguments


async def _read_body(request: Request, limit: int) -> bytes:
    def check(size: int) -> None:
        if size > limit:
            most = "This request may hold {kilobytes:,} KB at most."
            raise Problem("too_large", Message("request.too_large", most, kilobytes=limit // 1024))

    declared, body = request.headers.get("content-length", ""), bytearray()
    check(int(declared) if declared.isdecimal() else 0)
    async for chunk in request.stream():
        body += chunk
        check(len(body))
    return bytes(body)


def _from_json(body: bytes) -> object:
    try:
        return json.loads(body)
    except (ValueError, RecursionError) as error:
        raise Problem("bad_request", f"The body is not JSON: {error}") from None


def _number(text: str) -> object:
    """Text that is no number goes on as it is, for the service to refuse."""
    with contextlib.suppress(ValueError):
        number = float(text)
        return int(number) if number.is_integer() else number
    return text


async def until_disconnected(request: Request, call: Coroutine[Any, Any, Any]) -> Any:
    work, departure = asyncio.ensure_future(call), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, departure], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        work.cancel()
        departure.cancel()
