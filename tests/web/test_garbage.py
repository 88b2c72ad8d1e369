"""The server turns Python's own collector off, so its replacement must really collect."""

import subprocess
import sys

PROGRAM = """
import asyncio, sys, weakref
from goingup.web.garbage import collect_gently

class Knot:
    def __init__(self):
        self.itself = self

async def rounds():
    for _ in range(10):
        await asyncio.sleep(0)

async def main():
    sockets = 0
    collector = asyncio.create_task(collect_gently(lambda: sockets, seconds=0))
    await rounds()
    old = Knot()
    await rounds()
    young, old = weakref.ref(Knot()), weakref.ref(old)
    await rounds()
    assert young() is None, "young garbage goes at once"
    assert old() is not None, "old garbage alone does not stop the tables"
    sockets, ballast = 2000, [object() for _ in range(2 * sys.getallocatedblocks())]
    await rounds()
    assert old() is not None, "nor does memory that new sockets account for"
    sockets = 0
    await rounds()
    assert old() is None, "but memory that outlasts them does"

asyncio.run(main())
"""


def test_young_garbage_goes_at_once_and_old_when_memory_outgrows_the_load():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
