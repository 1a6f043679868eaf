"""Your own impartial game, under the search that solves Sprouts."""

from __future__ import annotations

import graphlib
import math
import time as clock
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, Literal, TypeVar

from . import _native
from ._errors import InputError, MemoryLimitError, TimeLimitError

P = TypeVar("P", bound=Hashable)

_FIRST_SLICE_SECONDS = 0.1

# About what is kept of a position, and of a move, apart from the game's own objects.
_BYTES_PER_POSITION = 300
_BYTES_PER_MOVE = 100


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


class _Graph(Generic[P]):
    """The parts that the search has met, by number, and their options as lists of parts."""

    def __init__(self, game: ImpartialGame[P], misere: bool, max_bytes: int) -> None:
        self.game, self.misere, self.room = game, misere, max_bytes
        self.numbers: dict[P, int] = {}
        self.parts: list[P] = []
        self.options: dict[int, list[list[int]]] = {}

    def sum(self, position: P) -> list[int]:
        # Parts are not independent in misère play.
        parts = [position] if self.misere else list(self.game.split(position))
        for part in parts:
            if self.numbers.setdefault(part, len(self.parts)) == len(self.parts):
                self.parts.append(part)
                self.room -= _BYTES_PER_POSITION
        self.room -= _BYTES_PER_MOVE
        if self.room < 0:
            raise MemoryLimitError("the memory limit is too small for this position")
        return [self.numbers[part] for part in parts]

    def expand(self, number: int) -> list[list[int]]:
        if number not in self.options:
            options = [self.sum(option) for option in self.game.options(self.parts[number])]
            # To lose by moving last is to have one more move at the end.
            self.options[number] = options or ([[]] if self.misere else [])
        return self.options[number]

    def refuse_cycles(self) -> None:
        edges = {part: {n for sum in sums for n in sum} for part, sums in self.options.items()}
        try:
            graphlib.TopologicalSorter(edges).prepare()
        except graphlib.CycleError as error:
            part = self.parts[error.args[1][0]]
            cause = f"play can return to {part!r}: for a game with cycles, use games.game_graph"
            raise InputError(cause) from None


class Search(Generic[P]):
    """Solves positions of an `ImpartialGame`, exactly. What it learns serves later questions.

    Args:
        misere: Whoever makes the last move loses.
        memory: The default is half of the machine's. Your own objects are not counted.
    """

    def __init__(
        self, game: ImpartialGame[P], *, misere: bool = False, memory: int | str | None = None
    ) -> None:
        half = _native.Limits(memory=memory).memory // 2
        self._graph = _Graph(game, misere, half)
        self._native = _native.Search(self._graph.expand, _native.Limits(memory=half))
        self._checked = 0

    def _finish(self, attempt: Callable[[float], int | None], time: float | str | None) -> int:
        """Tries for longer and longer, and between tries looks for a cycle, which has no end."""
        seconds = _native.Limits(time=time, memory="1M", threads=1).seconds
        deadline = clock.monotonic() + (math.inf if seconds is None else seconds)
        slice = _FIRST_SLICE_SECONDS
        while (left := deadline - clock.monotonic()) > 0:
            try:
                answer = attempt(min(slice, left))
            except MemoryLimitError:
                self._graph.refuse_cycles()
                raise
            if answer is None or len(self._graph.options) > 2 * self._checked:
                self._graph.refuse_cycles()
                self._checked = len(self._graph.options)
            if answer is not None:
                return answer
            slice *= 2
        raise TimeLimitError("the time limit was reached")

    def _find_lost(self, positions: list[P], time: float | str | None) -> int:
        sums = [self._graph.sum(position) for position in positions]
        return self._finish(lambda seconds: self._native.find_lost(sums, seconds), time)

    def outcome(self, position: P, *, time: float | str | None = None) -> Literal["win", "loss"]:
        """Whether the player to move wins."""
        return "loss" if self._find_lost([position], time) == 0 else "win"

    def nimber(self, position: P, *, time: float | str | None = None) -> int:
        """The nimber, or in misère play the misère Grundy value."""
        parts = self._graph.sum(position)
        return self._finish(lambda seconds: self._native.nimber(parts, seconds), time)

    def winning_move(self, position: P, *, time: float | str | None = None) -> P | None:
        """The position after one, or None if there is none."""
        options = list(self._graph.game.options(position))
        lost = self._find_lost(options, time)
        return options[lost] if lost < len(options) else None
