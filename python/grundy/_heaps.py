"""Your own impartial heap game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable

from . import _native
from ._errors import InputError
from ._report import Report

_MAX_HEAP = 10**7


def _checked(heap: int) -> int:
    if not 0 <= heap <= _MAX_HEAP:
        raise InputError(f"a heap is from 0 to {_MAX_HEAP}")
    return heap


class HeapGame(ABC):
    """An impartial game in which a move replaces one heap by any number of smaller ones.

    Only `moves` runs in Python, so this is far quicker than an `ImpartialGame` on tuples of heaps.

    >>> class Halving(HeapGame):
    ...     def moves(self, heap):
    ...         return range((heap + 1) // 2, heap)
    >>> Halving().nimbers(7)
    [0, 0, 1, 0, 2, 1, 3, 0]
    """

    @abstractmethod
    def moves(self, heap: int) -> Iterable[int | Iterable[int]]:
        """What each move from a heap of at least 1 leaves: one heap, or a tuple of them."""

    def _rules(self) -> _native.Heaps:
        return _native.Heaps(type(self).__name__, self.moves)

    def sequence(
        self, up_to: int, *, time: float | str | None = None, memory: int | str | None = None
    ) -> Report:
        """The nim-sequence, with any period and saltus that it seems to have, and a plot."""
        limits = _native.Limits(time=time, memory=memory)
        return Report(self._rules().sequence(_checked(up_to), limits))

    def nimbers(
        self, up_to: int, *, time: float | str | None = None, memory: int | str | None = None
    ) -> list[int]:
        """The nimber of each heap from 0."""
        nimbers: list[int] = self.sequence(up_to, time=time, memory=memory)["values"].column(
            "nimber"
        )
        return nimbers

    def quotient(
        self, up_to: int, *, time: float | str | None = None, memory: int | str | None = None
    ) -> Report:
        """The misère quotient, proved for any number of heaps of at most this size."""
        limits = _native.Limits(time=time, memory=memory)
        return Report(self._rules().quotient(_checked(up_to), limits))

    def misere_form(
        self, *heaps: int, time: float | str | None = None, memory: int | str | None = None
    ) -> Report:
        """The misère canonical form of some heaps, with its genus and whether it is tame."""
        limits = _native.Limits(time=time, memory=memory)
        return Report(self._rules().misere_form(list(map(_checked, heaps)), limits))
