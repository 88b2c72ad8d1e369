"""The HTTP routes under api/ (docs/protocol.md)."""

import json
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from io import BytesIO
from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from goingup.game.manual import credit, rules_card
from goingup.game.options import OPTIONS, TITLES, USUAL_PLAYERS, Rules
from goingup.game.rulefile import read_rule_file
from goingup.table import replays
from goingup.table.hall import Hall, no_such_table, read_code, unreadable
from goingup.table.names import LONGEST_NAME
from goingup.table.refusals import RefusedError
from goingup.table.roster import LEVELS, Roster, Settings, new_token
from goingup.web.errors import error_of
from goingup.web.guards import Guards
from goingup.web.messages import NEW_TABLE, PROTOCOL, read_json, read_shape

LONGEST_LINK = 400


class Routes:
    def __init__(self, hall: Hall, guards: Guards, invite_urls: list[str]) -> None:
        self.hall = hall
        self.guards = guards
        self.invite_urls = invite_urls
        self.router = APIRouter(prefix="/api")
        self.router.get("/info")(self.info)
        self.router.get("/qr.svg")(self.qr)
        self.router.post("/tables", status_code=201)(self.new_table)
        self.router.get("/tables/{code}")(self.summary)
        self.router.get("/tables/{code}/games/{number}")(self.record)
        self.router.post("/rule-file")(self.rule_file)
        self.router.post("/replay")(self.replay)
        self.router.post("/review")(self.review)

    async def info(self) -> dict[str, Any]:
        games = {
            game: {
                "title": title,
                "credit": credit(game),
                "players": USUAL_PLAYERS[game],
                "rules": rules_card(Rules(game, USUAL_PLAYERS[game], {})),
                "options": {name: asdict(option) for name, option in OPTIONS[game].items()},
            }
            for game, title in TITLES.items()
        }
        return {
            "protocol": PROTOCOL,
            "games": games,
            "levels": list(LEVELS),
            "invite_urls": self.invite_urls,
            "longest_name": LONGEST_NAME,
            "upload_bytes": self.hall.limits.upload_bytes,
        }

    async def qr(self, text: str) -> Response:
        if len(text.encode()) > LONGEST_LINK:
            raise RefusedError("too-large", f"A link can have {LONGEST_LINK} bytes at most.")
        image = BytesIO()
        code = segno.make(text, micro=False, mask=0)  # trying every mask would hold up the tables
        code.save(image, kind="svg", omitsize=True, dark="#0b1322", light="#f7efdc")
        return Response(image.getvalue(), media_type="image/svg+xml")

    async def new_table(self, request: Request) -> dict[str, str]:
        body = await self._body(request, self.hall.limits.message_bytes)
        wanted = read_shape(NEW_TABLE, read_json(body))
        settings = Settings("").changed(wanted.settings.model_dump(exclude_unset=True))
        token = new_token()
        roster = Roster(settings).with_person(wanted.name, token)
        for level in ["easy"] if wanted.lesson else wanted.bots:
            roster = roster.with_bot(level)
        if wanted.lesson:
            roster = replace(roster, lesson=True, settings=replace(settings, hints=False))
        game = roster.deal() if wanted.deal or wanted.lesson else None
        if not self.guards.new_tables.of(request).use():
            raise RefusedError("too-fast", "Too many new tables from this address. Wait a while.")
        return {"code": await self.hall.create(roster, game), "token": token}

    async def summary(self, request: Request, code: str) -> dict[str, Any]:
        with self._looking_up(request, read_code(code)):
            summary = await self.hall.store.summary(read_code(code))
            if summary is None:
                raise no_such_table()
        return summary

    async def record(self, request: Request, code: str, number: int) -> Response:
        code = read_code(code)
        with self._looking_up(request, code):
            record = await self.hall.store.finished_record(code, min(max(number, 0), 2**53))
            if record is None:
                raise RefusedError("no-such-game", "There is no finished game by that number.")
        name = f"goingup-{code}-{number}.json"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(record.text(), media_type="application/json", headers=headers)

    async def rule_file(self, request: Request) -> dict[str, Any]:
        return asdict(read_rule_file(await self._body(request, self.hall.limits.upload_bytes)))

    async def replay(self, request: Request) -> Response:
        data = await self._body(request, self.hall.limits.upload_bytes)
        with self._library_job():
            moments = await self.hall.library.run(replays.unroll, data)
        return Response(moments, media_type="application/json")

    async def review(self, request: Request, seat: int) -> Response:
        data = await self._body(request, self.hall.limits.upload_bytes)

        async def lines() -> AsyncIterator[str]:
            with self._library_job():
                async for frame in replays.review(self.hall.library, data, seat):
                    yield json.dumps(frame) + "\n"

        rest = lines()
        first = await anext(rest)  # before the response begins, so that a refusal has its status

        async def stream() -> AsyncIterator[str]:
            yield first
            try:
                async for line in rest:
                    yield line
            except Exception as error:  # too late for a status
                yield json.dumps(error_of(error)) + "\n"

        # Neither nginx nor our own compression may hold the progress back.
        headers = {"X-Accel-Buffering": "no", "Content-Encoding": "identity"}
        return StreamingResponse(stream(), media_type="application/x-ndjson", headers=headers)

    @contextmanager
    def _library_job(self) -> Iterator[None]:
        if self.guards.library_jobs >= self.hall.limits.reviews:
            raise RefusedError("limit", "The server is busy with other reviews. Try again shortly.")
        self.guards.library_jobs += 1
        try:
            yield
        finally:
            self.guards.library_jobs -= 1

    @contextmanager
    def _looking_up(self, request: Request, code: str) -> Iterator[None]:
        self.guards.check_guesses(request)
        try:
            yield
        except RefusedError as error:
            if error.code.startswith("no-such"):
                self.guards.wrong_codes.of(request).use()
            raise
        except Exception as error:
            raise unreadable(code, error) from None

    async def _body(self, request: Request, most: int) -> bytes:
        self.guards.check_origin(request)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > most:
                raise RefusedError("too-large", f"It is too large: the limit is {most:,} bytes.")
        return bytes(body)
