"""Processes that end when we let go of them or die, along with all that they started.

It is done from outside, because a process in a long C call can run no code of its own.
"""

import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from subprocess import PIPE

Process = subprocess.Popen[bytes]

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    class _JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("rest", ctypes.c_byte * (124 if ctypes.sizeof(ctypes.c_void_p) == 8 else 92)),
        )

    _EXTENDED_LIMITS = 9
    _KILL_ON_JOB_CLOSE = 0x2000
    _SET_QUOTA_AND_TERMINATE = 0x0101
    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateJobObjectW.restype = _kernel.OpenProcess.restype = wintypes.HANDLE

    @contextmanager
    def _started(command: Sequence[str], env: Mapping[str, str]) -> Iterator[Process]:
        """Start the process in a job, which Windows ends when its last handle is closed."""
        job = wintypes.HANDLE(_kernel.CreateJobObjectW(None, None))
        try:
            limits = _JobLimits(flags=_KILL_ON_JOB_CLOSE)
            _kernel.SetInformationJobObject(
                job, _EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, env=env)
            handle = _kernel.OpenProcess(_SET_QUOTA_AND_TERMINATE, False, process.pid)
            _kernel.AssignProcessToJobObject(job, wintypes.HANDLE(handle))
            _kernel.CloseHandle(wintypes.HANDLE(handle))
            yield process
        finally:
            _kernel.CloseHandle(job)

else:

    @contextmanager
    def _started(command: Sequence[str], env: Mapping[str, str]) -> Iterator[Process]:
        """Start the process in the group of a shell, which kills it when our pipe closes."""
        watch = ["/bin/sh", "-c", "read _; kill -s KILL 0"]
        with subprocess.Popen(watch, stdin=PIPE, process_group=0) as watcher:
            yield subprocess.Popen(
                command, stdin=PIPE, stdout=PIPE, env=env, process_group=watcher.pid
            )


@contextmanager
def child_process(command: Sequence[str], env: Mapping[str, str]) -> Iterator[Process]:
    """Run a command with pipes to its input and output. The caller closes the output."""
    with _started(command, env) as process:
        try:
            yield process
        finally:
            process.kill()
            process.wait()
    assert process.stdin is not None
    with suppress(OSError):
        process.stdin.close()
