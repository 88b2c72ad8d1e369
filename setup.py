"""Compile the catalogues, and the hot modules too if mypyc can. The package runs without mypyc."""

import os
import runpy
import sys
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError


class AllOrNothing(build_ext):
    """mypyc's modules load one shared library, so a part of them would be worse than none."""

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.warn(f"installing Going Up uncompiled: {error}")
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)


def compiled_files() -> list[str]:
    patterns = Path("src/goingup/compiled.txt").read_text(encoding="utf-8").split()
    paths = (path for pattern in patterns for path in Path("src/goingup").glob(pattern))
    return sorted(str(path) for path in paths if path.name != "__init__.py")


def extensions() -> list[Any]:
    # Only wheels are compiled: in an editable install a stale library would hide edits.
    if "bdist_wheel" not in sys.argv or os.environ.get("GOINGUP_COMPILE") == "0":
        return []
    from mypyc.build import mypycify

    # The build has no runtime dependencies installed, and the hot modules need none of them.
    flags = ["--config-file=", "--follow-imports=silent"]
    return mypycify(
        [*flags, *compiled_files()],
        group_name="goingup.compiled",
        opt_level=os.environ.get("MYPYC_OPT_LEVEL", "3"),
        debug_level="0",
    )


runpy.run_path("src/goingup/words/languages/compile_catalogues.py", run_name="__main__")
setup(ext_modules=extensions(), cmdclass={"build_ext": AllOrNothing})
