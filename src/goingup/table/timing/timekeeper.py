"""Wakes each stored table whose deadline has come."""

from goingup.table.refusals import RefusedError, log_failure
from goingup.table.registry import TableRegistry

ROUND_SECONDS = 10
WOKEN_IN_A_ROUND = 100  # after a long stop, those who are playing now come first


async def keep_time(registry: TableRegistry) -> None:
    """Wake the tables that are due, round after round, until cancelled."""
    clock = registry.services.clock
    damaged: set[str] = set()
    while True:
        try:
            due = [code for code in await registry.store.due(clock.date()) if code not in damaged]
            loaded = [code for code in due if code in registry.tables]
            stored = [code for code in due if code not in registry.tables]
            for code in loaded + stored[:WOKEN_IN_A_ROUND]:
                if not await _wake(registry, code):
                    damaged.add(code)
        except RefusedError:
            pass  # the storage may be back by the next round
        except Exception as error:
            log_failure("Keeping the slow tables' time", error)
        await clock.sleep_until(clock.now() + ROUND_SECONDS)


async def _wake(registry: TableRegistry, code: str) -> bool:
    """Let a table act on its deadline. Return False if it is no use trying again."""
    try:
        table = await registry.open(code)
    except RefusedError as error:
        return error.code not in ("unreadable-table", "no-such-table")
    async with table.lock:
        table.plan()
    return True
