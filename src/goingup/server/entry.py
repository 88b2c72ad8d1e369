"""The start page's HTML, with what only the server knows written into it."""

import hashlib
import html
import re
from pathlib import Path

from fastapi import Request, Response
from fastapi.responses import HTMLResponse

PACKAGE = Path(__file__).parents[1]
PAGE = PACKAGE / "page"
# A site that was built with --public-url has an absolute address there already.
RELATIVE_PICTURE = re.compile('"og:image" content="(?!https?://)')


def release() -> str:
    """It changes with anything that an open page has loaded, so that the page can reload."""
    digest = hashlib.sha256()
    for path in sorted([*PAGE.rglob("*.*"), *PACKAGE.glob("words/languages/*.po")]):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


class Entry:
    """A built `site` takes the place of the plain page, so that one app has both homes."""

    def __init__(self, site: Path | None, public_url: str | None) -> None:
        self.folder = site or PAGE
        self.release = release()
        self._public_url = public_url

    def page(self, request: Request) -> Response:
        # Chat apps fetch a link's picture only from a whole address.
        base = html.escape(self._public_url or str(request.base_url))
        text = (self.folder / "index.html").read_text(encoding="utf-8")
        text = RELATIVE_PICTURE.sub(lambda tag: tag[0] + base, text)
        for before, after in (
            ('content="device"', 'content="server device"'),
            ('"goingup-release" content="', f'"goingup-release" content="{self.release}'),
        ):
            text = text.replace(before, after)
        return HTMLResponse(text)
