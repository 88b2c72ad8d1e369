"""Reads the host's contact address, and the push services to which alerts may be posted."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from importlib.util import find_spec

from goingup.support.errors import FormatError
from goingup.support.text import quote

KNOWN_SERVICES = (
    "https://fcm.googleapis.com",  # Chrome, and most browsers on Android
    "https://jmt17.google.com",  # Chromium
    "https://updates.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",  # Edge
)
# Endings that are reserved, or in use on home networks, so that no mail from outside reaches them.
_PRIVATE_DOMAINS = (
    ".arpa",
    ".example",
    ".home",
    ".internal",
    ".invalid",
    ".lan",
    ".local",
    ".localdomain",
    ".localhost",
    ".test",
)
_HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*"
# Far narrower than a URL, so that no two parsers could find different hosts in one.
_ENDPOINT = re.compile(rf"(https?://{_HOST}(?::[0-9]{{1,5}})?)/[\w.~%:/?&=+-]*", re.ASCII)
_SERVICE = re.compile(rf"(https://(\*\.)?{_HOST}|http://127\.0\.0\.1)(:[0-9]{{1,5}})?")


def origin_of(endpoint: str) -> str:
    """Return an endpoint's scheme, host and port, or "" if it is malformed."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found[1] if found else ""


@dataclass(frozen=True)
class PushSettings:
    contact: str
    services: tuple[str, ...] = KNOWN_SERVICES

    def allows(self, endpoint: str) -> bool:
        origin = origin_of(endpoint).removesuffix(":443")
        patterns = (re.escape(each).replace(r"\*", _HOST) for each in self.services)
        return any(re.fullmatch(pattern, origin) for pattern in patterns)


def read_push(contact: str | None, services: Iterable[str]) -> PushSettings | None:
    """Read --push and --push-service. Return None if alerts are off."""
    listed = re.findall(r"[^\s,;]+", " ".join(services).lower())
    if not (contact := (contact or "").strip()):
        if listed:
            raise FormatError("--push-service needs --push, which turns the alerts on.")
        return None
    address = _read_contact(contact)
    allowed = [each for typed in listed for each in _read_service(typed)]
    if not find_spec("pywebpush"):
        raise FormatError('--push needs the push extra: pip install "goingup[push]"')
    return PushSettings(f"mailto:{address}", tuple(allowed) or KNOWN_SERVICES)


def _read_contact(typed: str) -> str:
    """Return the bare email address, if it is one that every push service will accept."""
    found = re.fullmatch(rf"(?:mailto:\s*)?<?([\w.+'-]+@({_HOST}))>?", typed, re.I | re.ASCII)
    if not found:
        raise FormatError(f"--push must be your email address, not {quote(typed)}.")
    address, domain = found[1], found[2].lower()
    has_top_level_domain = re.search(r"\.[a-z][^.]+$", domain)
    if not has_top_level_domain or domain.endswith(_PRIVATE_DOMAINS):
        raise FormatError(
            f"--push must be an email address at a public domain, not {quote(address)}. "
            "Apple's push service refuses others, so iPhones would get no alerts."
        )
    return address


def _read_service(typed: str) -> tuple[str, ...]:
    if typed == "known":
        return KNOWN_SERVICES
    service = (typed if "://" in typed else f"https://{typed}").rstrip("/").removesuffix(":443")
    if not _SERVICE.fullmatch(service):
        raise FormatError(
            f"--push-service must be a host with HTTPS and no path, such as push.example.org, "
            f"not {quote(typed)}."
        )
    return (service,)
