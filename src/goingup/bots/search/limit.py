"""How much searching a caller asks for, for each move. A `Budget` is one move's use of it."""

from typing import NamedTuple

from goingup.support.errors import FormatError
from goingup.support.numbers import whole_number
from goingup.support.text import quote

USUAL_SIMULATIONS = 2000
MOST_SECONDS = 3600


class SearchLimit(NamedTuple):
    """0 is no limit."""

    simulations: int
    seconds: float


def read_search_limit(simulations: object, seconds: object) -> SearchLimit:
    if seconds is None:
        simulations = USUAL_SIMULATIONS if simulations is None else simulations
        return SearchLimit(whole_number(simulations, "simulations", 1, 10**9), 0.0)
    if isinstance(seconds, bool) or not (
        isinstance(seconds, int | float) and 0 < seconds <= MOST_SECONDS
    ):
        raise FormatError(
            f"seconds must be a number above 0 and at most {MOST_SECONDS:,}, not {quote(seconds)}."
        )
    most = 0 if simulations is None else read_search_limit(simulations, None).simulations
    return SearchLimit(most, float(seconds))
