"""Your own impartial game, under the search that solves Sprouts."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, Literal, TypeVar

from . import _native
from ._deadline import deadline_after, seconds_until

P = TypeVar("P", bound=Hashable)

_FIRST_SLICE_SECONDS = 0.1


class ImpartialGame(ABC, Generic[P]):
    """A game in which both players have the same moves, and every play ends.

    A position is any hashable value.

    >>> class Kayles(ImpartialGame[tuple[int, ...]]):
    ...     def options(self, rows):
    ...         for nth, row in enumerate(rows):
    ...             for rest in range(max(row - 2, 0), row):
    ...                 for left in range(rest // 2 + 1):
    ...                     yield (*rows[:nth], left, rest - left, *rows[nth + 1 :])
    ...     def split(self, rows):
    ...         return [(row,) for row in rows]
    >>> Search(Kayles()).nimber((27,))
    8
    """

    @abstractmethod
    def options(self, position: P) -> Iterable[P]:
        """The positions one move away."""

    def split(self, position: P) -> Iterable[P]:
        """Its independent parts, each a position. It is far quicker to solve them apart.

        This is also the place to put a position in a standard form.
        """
        return (position,)


class Search(Generic[P]):
    """Solves positions of an `ImpartialGame`, exactly. What it learns serves later questions.

    Args:
        misere: Whoever makes the last move loses.
        memory: The default is half of the machine's. Your own objects are not counted.
    """

    def __init__(
        self, game: ImpartialGame[P], *, misere: bool = False, memory: int | str | None = None
    ) -> None:
        # Parts are not independent in misère play.
        is_whole = misere or getattr(game.split, "__func__", None) is ImpartialGame.split
        split = None if is_whole else game.split
        self._game = game
        self._native = _native.Search(game.options, split, misere, _native.Limits(memory=memory))

    def _finish(self, attempt: Callable[[float], int | None], time: float | str | None) -> int:
        """Tries for longer and longer, so that Ctrl-C and cycles are noticed between tries."""
        deadline, slice = deadline_after(time), _FIRST_SLICE_SECONDS
        while (answer := attempt(min(slice, seconds_until(deadline)))) is None:
            slice *= 2
        return answer

    def _find_lost(self, positions: list[P], time: float | str | None) -> int:
        return self._finish(lambda seconds: self._native.find_lost(positions, seconds), time)

    def outcome(self, position: P, *, time: float | str | None = None) -> Literal["win", "loss"]:
        """Whether the player to move wins."""
        return "loss" if self._find_lost([position], time) == 0 else "win"

    def nimber(self, position: P, *, time: float | str | None = None) -> int:
        """The nimber, or in misère play the misère Grundy value."""
        return self._finish(lambda seconds: self._native.nimber(position, seconds), time)

    def winning_move(self, position: P, *, time: float | str | None = None) -> P | None:
        """The position after one, or None if there is none."""
        options = list(self._game.options(position))
        lost = self._find_lost(options, time)
        return options[lost] if lost < len(options) else None
