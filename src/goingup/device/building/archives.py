"""A script for Pyodide, which pack.js runs: it zips the standard library and our package.

Most of Pyodide's start goes on compiling source, so whatever a worker imports is shipped as
bytecode, which only the same Python can write.
"""

import importlib
import importlib.util
import marshal
import shutil
import sys
import zipfile
from pathlib import Path

BUILD = Path("/build")
IMPORTED_BY_WORKERS = (
    "goingup.device.worker.channels",
    "goingup.device.worker.thinking",
    "encodings.cp437",
)
NEVER_USED = (
    "_pyrepl", "doctest", "email", "html", "http", "imaplib", "mailbox", "multiprocessing", "pdb",
    "pickletools", "pydoc", "smtplib", "tarfile", "unittest", "wsgiref", "xml", "xmlrpc",
)  # fmt: skip


def bytecode(name: str, source: bytes) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def write(name: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(BUILD / "out" / name, "w") as archive:
        for path in sorted(files):  # with no dates, so that the same source makes the same site
            archive.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED)


def main() -> None:
    sys.dont_write_bytecode = True
    ours = shutil.copytree(BUILD / "python", Path("/ours"))
    sys.path.insert(0, str(ours))
    for module in IMPORTED_BY_WORKERS:
        importlib.import_module(module)
    used = {getattr(module, "__file__", None) for module in list(sys.modules.values())}

    files = {}
    library = next(path for path in sys.path if path.endswith(".zip"))
    with zipfile.ZipFile(library) as archive:
        for name in archive.namelist():
            if f"{library}/{name}" in used:
                files[name + "c"] = bytecode(name, archive.read(name))
            elif name.split("/")[0].removesuffix(".py") not in NEVER_USED:
                files[name] = archive.read(name)
    write("python_stdlib.zip", files)

    files = {}
    for path in filter(Path.is_file, ours.rglob("*")):
        name = path.relative_to(ours).as_posix()
        if path.suffix != ".py":
            files[name] = path.read_bytes()
        elif not path.with_suffix(".so").exists():
            files[name + "c"] = bytecode(name, path.read_bytes())
    write("goingup.zip", files)


if __name__ == "__main__":
    main()
