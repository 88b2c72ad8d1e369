"""When a stored table next needs attention: a slow clock runs out, or a lesson or a puzzle has
been left for good. Deadlines go by the calendar, and are stored, so that they outlast the table's
stay in memory, a restart and the computer's sleep."""

from dataclasses import dataclass

from goingup.game.game import Game, sight_at
from goingup.table.seats.roster import Roster
from goingup.table.settings import DAY

SMALL_STEP_SECONDS = 60  # a computer corrects its date by less than this as a matter of course
# How long a lesson or a puzzle is kept after its last move, in case its player comes back.
KEEP_UNFINISHED_SECONDS, KEEP_FINISHED_SECONDS = DAY, 600


@dataclass(frozen=True)
class Deadline:
    """In seconds since 1970. `due` is when the table must act, and None if it never must.

    If the computer's date has been put back, `latest` is where it was before. Either date may be
    the wrong one, so the clock starts afresh both then and if the date gets there again."""

    began: int = 0
    due: int | None = None
    latest: int = 0

    def date_has_jumped(self, date: int) -> bool:
        return self._put_back(date) or 0 < self.latest <= date

    def _put_back(self, date: int) -> bool:
        return self.began > date + SMALL_STEP_SECONDS

    def seconds_left(self, date: int) -> int | None:
        """Return the time left, which is never more than the whole clock."""
        if self.due is None:
            return None
        whole = self.due - self.began
        return whole if self.date_has_jumped(date) else min(self.due - date, whole)

    def after(self, roster: Roster, game: Game | None, date: int, same_turn: bool) -> "Deadline":
        """Return the deadline once a change has left this roster and game."""
        if not (roster.settings.slow or roster.practice):
            return STOPPED
        began = self.began if same_turn and not self.date_has_jumped(date) else date
        latest = self.began if self._put_back(date) else self.latest
        allowed = _seconds_allowed(roster, game)
        due = None if allowed is None else began + allowed
        return Deadline(began, due, latest if latest > date else 0)


STOPPED = Deadline()


def uncovered_person_in_play(roster: Roster, game: Game) -> bool:
    counts = sight_at(game, None).board.counts
    return any(count and not roster.level_at(seat) for seat, count in enumerate(counts))


def _seconds_allowed(roster: Roster, game: Game | None) -> int | None:
    if game is None or game.to_move is None:
        return KEEP_FINISHED_SECONDS if roster.practice else None
    if roster.practice:
        return KEEP_UNFINISHED_SECONDS
    if not roster.level_at(game.to_move):
        return roster.settings.clock
    return 0 if uncovered_person_in_play(roster, game) else None
