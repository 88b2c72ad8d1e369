"""Errors as a client is told of them (docs/protocol.md)."""

from fastapi import Request
from fastapi.responses import JSONResponse

from goingup.table.api.requests import REFUSALS, error_of
from goingup.table.refusals import RefusedError

STATUS = {
    "password": 403,
    "wrong-password": 403,
    "wrong-token": 403,
    "wrong-origin": 403,
    "no-such-table": 404,
    "no-such-game": 404,
    "no-such-puzzle": 404,
    "too-slow": 408,
    "too-large": 413,
    "too-fast": 429,
    "unreadable-table": 500,
    "limit": 503,
    "no-network": 503,
    "busy": 503,
    "storage": 503,
}


async def error_response(request: Request, error: Exception) -> JSONResponse:
    if not isinstance(error, REFUSALS):
        error = RefusedError("malformed", "Part of the request is missing or malformed.")
    body = error_of(error)
    headers = {"Connection": "close"} if body["code"] == "too-slow" else None
    return JSONResponse(body, STATUS.get(body["code"], 400), headers)
