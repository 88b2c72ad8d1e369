"""Keeping within the number of files that the system lets a process have open."""

import contextlib
import logging
import sys
from dataclasses import replace

from goingup.table.api.limits import Limits

RESERVED = 64  # for the database, the workers' pipes and the log
FEWEST = 16


def _raise_limit(wanted: int) -> int:
    """Returns how many of them can be had."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if hard != resource.RLIM_INFINITY:
            wanted = min(wanted, hard)
        while 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                break
            wanted = max(soft, wanted // 2)  # macOS has a ceiling below its "unlimited"
    return wanted


def fit_to_system(limits: Limits) -> tuple[Limits, int]:
    """The limits that can be kept, and the descriptors that connections may have."""
    for_http = 2 * limits.requests + limits.reviews
    files = max(_raise_limit(RESERVED + limits.sockets + for_http) - RESERVED, FEWEST)
    sockets = files - min(for_http, files // 4)
    if sockets >= limits.sockets:
        return limits, files
    logging.getLogger("goingup").warning(
        "This system allows few open files, so the limit is %s sockets. For more, raise ulimit -n.",
        f"{sockets:,}",
    )
    return replace(limits, sockets=sockets), files
