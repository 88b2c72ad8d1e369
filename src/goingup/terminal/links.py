"""A table's link or code, as it arrives from a chat or a keyboard."""

import ipaddress
import re
import unicodedata
from dataclasses import dataclass, field
from urllib.parse import SplitResult, unquote, urlsplit

from goingup.support.errors import FormatError
from goingup.support.text import quote
from goingup.table.registry import CODE_LENGTH, read_code

LONGEST_LINK = 2000
_WRAPPING = " \t\r\n<>()\"'`\u201c\u201d\u2018\u2019\ufeff\u200b"
_NO_TABLES = ("replay", "learn", "game", "progress", "puzzle")


@dataclass(frozen=True)
class Link:
    """A table's address. `site` is the start page, ending in /. A private link has a `token`."""

    site: str
    code: str
    token: str | None = field(default=None, repr=False)

    @property
    def socket(self) -> str:
        return f"ws{self.site.removeprefix('http')}socket"

    @property
    def nearby(self) -> bool:
        """Whether it is on this machine or its network, where no proxy can help."""
        return _nearby(urlsplit(self.site).hostname or "")

    def private(self) -> str:
        return f"{self.site}#seat/{self.code}/{self.token}"


def read_link(typed: str, server: str) -> Link:
    """Read a link, or a bare code at `server`. No error repeats the link, which may be private."""
    if len(typed) > LONGEST_LINK:
        raise FormatError(f"That is too long for a link: the limit is {LONGEST_LINK:,} characters.")
    text = unicodedata.normalize("NFKC", unquote(typed)).strip(_WRAPPING)
    site, hashed, place = text.rpartition("#")
    if not hashed and re.search(r"://|:\d|\.\w+/", text):
        raise FormatError("That link names no table. An invite ends in # and six letters.")
    parts = place.split("/")
    kind = parts[0].strip().lower()
    if kind in _NO_TABLES:
        raise FormatError("That link is not to a table. Use the table's invite, or a private link.")
    if kind in ("seat", "watch", "look") and len(parts) > 1:
        del parts[0]
    code = read_code(parts[0])
    if len(code) != CODE_LENGTH:
        raise FormatError("A table's code has six letters, such as BCD FGH.")
    token = re.search(r"[\w-]+", "".join(parts[1:2]), re.ASCII) if kind == "seat" else None
    if kind == "seat" and not token:
        raise FormatError("That private link is cut off after the table's code.")
    return Link(_start_page(site or server), code, token[0] if token else None)


def _start_page(typed: str) -> str:
    typed = typed.strip(_WRAPPING)
    try:
        address = _with_scheme(typed)
        fit = address.scheme in ("http", "https") and address.hostname and address.port != 0
    except ValueError:
        fit = False
    if not fit or re.search(r"\s", typed) or not typed.isprintable() or "@" in address.netloc:
        raise FormatError(f"{quote(typed)} is not a server's address, like http://host:8011/.")
    folder = address.path.removesuffix("index.html").rstrip("/")
    return f"{address.scheme}://{address.netloc}{folder}/"


def _with_scheme(typed: str) -> SplitResult:
    """Add the scheme that an address bar hides. Far from home, a token needs https."""
    if "://" in typed:
        return urlsplit(typed)
    address = urlsplit(f"//{typed}")
    return address._replace(scheme="http" if _nearby(address.hostname or "") else "https")


def _nearby(host: str) -> bool:
    try:
        return not ipaddress.ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))
