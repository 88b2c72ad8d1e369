"""Keeping within the number of files that the system lets a process have open."""

import contextlib
import logging
import sys
from dataclasses import replace

from goingup.table.api.limits import Limits

RESERVED = 64  # for the database, the workers' pipes and the log
FEWEST = 16
MOST_ON_WINDOWS = 512  # that Python's select() can watch there


def _raise_limit(wanted: int) -> int:
    """Ask the system for so many open files, and return how many it allows."""
    if sys.platform == "win32":
        wanted = min(wanted, MOST_ON_WINDOWS)
    else:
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
    """Return the limits that can be kept, and how many descriptors connections may have."""
    for_http = 2 * limits.requests + limits.reviews
    files = max(_raise_limit(RESERVED + limits.sockets + for_http) - RESERVED, FEWEST)
    sockets = files - min(for_http, files // 4)
    if sockets >= limits.sockets:
        return limits, files
    if sys.platform != "win32":  # where nothing can be done about it
        logging.getLogger("goingup").warning(
            "This system allows few open files, so the limit is %s sockets. "
            "For more, raise ulimit -n.",
            f"{sockets:,}",
        )
    return replace(limits, sockets=sockets), files
