"""Puts the site together (docs/device.md).

Everything but the page's entry is in a folder named after its contents, so no cache, a browser's
or a host's, can mix two versions.
"""

import hashlib
import html
import json
import posixpath
import re
from collections.abc import Callable
from pathlib import Path

from goingup.device.building import core, sources
from goingup.device.building.folder import check_folder, write_site
from goingup.device.building.licences import licences
from goingup.device.building.runtime import npm_packages, runtime_files
from goingup.device.building.sources import Files
from goingup.device.building.tools import BuildError
from goingup.support.language import Speaking
from goingup.table.api.info import info_frame
from goingup.table.api.limits import Limits
from goingup.table.teaching.strategy import strategy_frames
from goingup.words import catalogues

SERVICE_WORKER = "service-worker.js"
MANIFEST = "app.webmanifest"
FIRST_SCRIPTS = ("js/preload-device.js", "js/main.js")
GUEST_SCRIPTS = ("js/net/relay/guest.js", "js/screens/table/screen.js")
STATIC_IMPORT = re.compile(r'\bfrom ?"(\.[^"]+)"(?! \*/)')  # not a type, in a comment
WEAKER = (
    "So the site runs plain Python. Everything works, but the hard bot, hints and reviews search "
    "far less in the same time, and are weaker."
)


def build_site(
    folder: Path,
    public_url: str | None,
    server_url: str | None,
    relays: list[str],
    cache: Path,
    say: Callable[[str], None],
) -> None:
    """Write the site to `folder`.

    `public_url` is where it will be published, and `server_url` a server for it to link to.
    `relays` are the brokers through which guests reach a table on a phone.
    """
    check_folder(folder)
    modules = npm_packages(cache)
    python_files = sources.python_files()
    try:
        compilers = core.find_compilers()
    except BuildError as error:
        say(f"{error} {WEAKER}\n{core.HOW}")
    else:
        say("Compiling the core with Emscripten. The first time takes a minute or two.")
        python_files |= core.compiled_core(compilers, cache)

    web = sources.web_files()
    service_worker = web.pop(SERVICE_WORKER).decode()
    inner = sources.page_files() | runtime_files(modules, python_files) | _info_files()
    inner |= {f"worker/{name}": content for name, content in web.items()}
    inner["LICENSES.txt"] = licences(modules)
    page = _with_preloads(inner.pop("index.html").decode(), inner)
    manifest = inner.pop(MANIFEST).decode()
    outer_inputs = json.dumps([page, manifest, service_worker, public_url, server_url, relays])
    version = sources.fingerprint(inner | {"": outer_inputs.encode() + Path(__file__).read_bytes()})

    outer = {
        # An installed app looks for its manifest at the same address after every update.
        MANIFEST: manifest.replace('"src": "', f'"src": "{version}/'),
        "index.html": _page(page, version, public_url, server_url, relays),
    }
    served = {f"{version}/{name}": content for name, content in inner.items()}
    served |= {name: text.encode() for name, text in outer.items()}
    listed = {name: (hashlib.sha256(data).hexdigest(), len(data)) for name, data in served.items()}
    site = json.dumps({"version": version, "files": listed})
    outer[SERVICE_WORKER] = service_worker.replace('JSON.parse("{}")', site)
    write_site(folder, sources.source_version(), version, inner, outer)


def _info_files() -> Files:
    files = {}
    for code in catalogues.codes():
        with Speaking(catalogues.language(code)):
            worded = {"info": info_frame([], Limits().upload_bytes), "strategy": strategy_frames()}
        for name, content in worded.items():
            text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
            files[f"{name}/{code}.json"] = text.encode()
    return files


def _with_preloads(page: str, files: Files) -> str:
    """Name the scripts in the page, to save a round trip for each level of imports."""
    first = _with_imports(FIRST_SCRIPTS, files)
    links = "".join(f'  <link rel="modulepreload" href="{name}">\n' for name in first)
    # preload-device.js fetches these, and only for a guest.
    later = " ".join(name for name in _with_imports(GUEST_SCRIPTS, files) if name not in first)
    meta = f'<meta name="goingup-guest-scripts" content="{later}">'
    homes = '<meta name="goingup-homes"'  # where the site's own script goes, which reads it
    return page.replace(homes, f"{meta}\n  {homes}").replace("</head>", f"{links}</head>")


def _with_imports(scripts: tuple[str, ...], files: Files) -> list[str]:
    """Return these scripts, and all that they import at once."""
    found = list(scripts)
    for script in found:  # which grows
        for path in STATIC_IMPORT.findall(files[script].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(script), path))
            if name in files and name not in found:
                found.append(name)
    return found


def _page(
    page: str, version: str, public_url: str | None, server_url: str | None, relays: list[str]
) -> str:
    """Return the server's index.html, changed to load the site's files."""
    head = [
        '<meta name="goingup-homes" content="device">',
        f'<meta name="goingup-server" content="{html.escape(server_url or "")}">',
        f'<meta name="goingup-relays" content="{html.escape(" ".join(relays))}">',
        f'<script type="module" async src="{version}/js/preload-device.js"></script>',
        f'<link rel="license" href="{version}/LICENSES.txt">',
    ]
    page = re.sub(rf'\b(href|src)="(?!{MANIFEST})', rf'\1="{version}/', page)
    # Chat apps fetch a link's picture only from an absolute address.
    picture_folder = html.escape(f"{public_url or ''}{version}/")
    page = page.replace('"og:image" content="', f'"og:image" content="{picture_folder}')
    return page.replace('<meta name="goingup-homes" content="server">', "\n  ".join(head))
