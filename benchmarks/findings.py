"""The commands in docs/findings.md that have these words: python3 run.py bench findings [WORDS]"""

import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs" / "findings.md"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:  # for the rule files that tune writes
        for line in re.findall(r"(?m)^python3 run\.py (lab .*)", PAGE.read_text(encoding="utf-8")):
            if all(word in line for word in sys.argv[1:]):
                print(f"\n$ goingup {line}", flush=True)
                command = [sys.executable, "-m", "goingup", *shlex.split(line)]
                subprocess.run(command, cwd=folder, check=True)
