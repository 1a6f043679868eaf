"""The ways a call ends without an answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._report import Report


class Error(Exception):
    """The base of this package's exceptions."""


class InputError(Error, ValueError):
    """The input is malformed or past a limit, or a file cannot be used."""


class FalseClaimError(Error):
    """A certificate, or a stored value, is false."""


class StoppedError(Error):
    """A limit was reached. A solver keeps what it has proved, and can be asked again.

    Attributes:
        report: What a game of the catalogue had found by then, if anything.
    """

    report: Report | None = None


class TimeLimitError(StoppedError, TimeoutError):
    """The `time` ran out."""


class MemoryLimitError(StoppedError, MemoryError):
    """The `memory` is too small."""
