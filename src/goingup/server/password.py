"""The club's password, which opens tables and reviews. An invited friend gets by without it."""

import hmac
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from starlette.requests import Request

from goingup.server.guards import Allowances, Guards
from goingup.support.errors import FormatError
from goingup.support.files import read_text
from goingup.support.language import _
from goingup.table.api.protocol import NewTable
from goingup.table.api.requests import storable
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code

LONGEST_PASSWORD = 200


def _plain(password: str) -> bytes:
    """Keyboards differ in how they compose an accent, and a phone's adds spaces."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="replace")


def read_password(typed: str, file: Path | None) -> str | None:
    """From the environment's text or from a file, or None if the server is open to all."""
    source, password = "GOINGUP_PASSWORD", typed.strip()
    if file:
        if password:
            raise FormatError("Set GOINGUP_PASSWORD or --password-file, not both.")
        source = f"The password file {file}"
        try:
            password = read_text(file).strip()
        except FormatError as error:
            raise FormatError(f"{source}: {error}") from None
        if not password:
            raise FormatError(f"{source} is empty. Write the club's password in it.")
    if len(password) > LONGEST_PASSWORD or any(char < " " for char in password):
        most = f"{LONGEST_PASSWORD} characters at most"
        raise FormatError(f"{source} must be one line of {most}, all of which can be typed.")
    return password or None


class Club:
    """A friend's page names the table that they were invited to. Its code lets them take a lesson,
    and review that table's own games."""

    def __init__(self, password: str | None, registry: TableRegistry, guards: Guards) -> None:
        self._password = _plain(password) if password else None
        self._registry = registry
        self._guards = guards
        self._guesses = Allowances(registry.limits.wrong_passwords_per_hour, 3600)

    async def allow_table(self, request: Request, wanted: NewTable) -> None:
        lesson = wanted.lesson and wanted.position is None and wanted.puzzle is None
        if self._password and not (lesson and await self._invited(request, None)):
            self._check(request, self._password)

    async def allow_review(self, request: Request, record: bytes) -> None:
        if self._password and not await self._invited(request, record):
            self._check(request, self._password)

    async def _invited(self, request: Request, record: bytes | None) -> bool:
        code, _slash, number = request.headers.get("goingup-invite", "").partition("/")
        if not code:
            return False
        try:
            with self._guards.looking_up(request):
                if record is None:
                    return bool(await self._registry.summary(read_code(code)))
                game = storable(int(number))
                return (
                    record == (await self._registry.record(read_code(code), game)).text().encode()
                )
        except (RefusedError, ValueError):
            return False

    def _check(self, request: Request, password: bytes) -> None:
        # In this header, since proxies know to keep it out of their logs.
        scheme, _space, text = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not (given := _plain(unquote(text))):
            raise RefusedError("password", _("That needs the club's password."))
        guesses = self._guesses.of(request)
        if not guesses.any_left():  # the right one too, or the guessing could go on
            raise RefusedError("too-fast", _("Too many wrong passwords. Wait a few minutes."))
        if not hmac.compare_digest(given, password):
            guesses.use()
            raise RefusedError("wrong-password", _("That is not the club's password."))
