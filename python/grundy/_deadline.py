"""The time limit of work that is driven from Python."""

import math
import time as clock

from . import _native
from ._errors import TimeLimitError


def deadline_after(time: float | str | None) -> float:
    """When a limit that starts now will run out."""
    seconds = None if time is None else _native.Limits(time=time, memory="1M", threads=1).seconds
    return math.inf if seconds is None else clock.monotonic() + seconds


def seconds_until(deadline: float) -> float:
    """The time that is left, which is positive."""
    if (left := deadline - clock.monotonic()) <= 0:
        raise TimeLimitError("the time limit was reached")
    return left
