"""The club's password, which opens tables and reviews. An invited friend gets by without it."""

import hmac
import unicodedata
from pathlib import Path
from urllib.parse import unquote

from starlette.requests import Request

from goingup.server.guards import ClientRateLimits, Guards
from goingup.support.errors import FormatError
from goingup.support.files import read_text
from goingup.support.language import _
from goingup.table.api.handlers import storable
from goingup.table.api.protocol import NewTable
from goingup.table.refusals import RefusedError
from goingup.table.registry import TableRegistry, read_code

LONGEST_PASSWORD = 200


def _plain(password: str) -> bytes:
    """Normalise a password. Keyboards compose accents differently, and a phone's adds spaces."""
    return unicodedata.normalize("NFKC", password).strip().encode(errors="replace")


def read_password(typed: str, file: Path | None) -> str | None:
    """Read the password from the environment's text or a file. None leaves the server open."""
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


class ClubPassword:
    """Asks for the password, or else an invite: the code of the table that a friend is at.

    An invite lets them take a lesson, and review that table's own games.
    """

    def __init__(self, password: str | None, registry: TableRegistry, guards: Guards) -> None:
        self._password = _plain(password) if password else None
        self._registry = registry
        self._guards = guards
        self._guesses = ClientRateLimits(registry.limits.wrong_passwords_per_hour, 3600)

    async def check_new_table(self, request: Request, wanted: NewTable) -> None:
        lesson = wanted.lesson and wanted.position is None and wanted.puzzle is None
        if self._password and not (lesson and await self._invited(request, None)):
            self._check(request, self._password)

    async def check_review(self, request: Request, record: bytes) -> None:
        if self._password and not await self._invited(request, record):
            self._check(request, self._password)

    async def _invited(self, request: Request, record: bytes | None) -> bool:
        """Check the invite and, for a review, that the record is of the game that it names."""
        typed, _slash, number = request.headers.get("goingup-invite", "").partition("/")
        if not (code := read_code(typed)):
            return False
        try:
            with self._guards.looking_up(request):
                roster = (await self._registry.listing(code, 0, 0)).roster
                if roster.lesson or roster.puzzle:  # or a guest could make invites of their own
                    return False
                if record is None:
                    return True
                played = await self._registry.record(code, storable(int(number)))
                return record == played.text().encode()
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
