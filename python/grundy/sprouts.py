"""Sprouts: join two spots, put a new spot on the curve, at most three lines a spot.

Wherever a position is wanted, an `int` is the start with that many spots, and a `str` is read.
"""

from __future__ import annotations

import operator
import os
import time as clock
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, SupportsIndex

from . import _native
from ._errors import InputError
from ._report import Plot

__all__ = ["Position", "Solution", "Solver", "solve"]

Outcome = Literal["win", "loss"]


class Position:
    """A position, in the notation of Glop and SPOTS. It draws itself in Jupyter.

    It prints, compares and hashes as its canonical string.

    >>> Position("AB.}0.0.BA.}]!")
    Position('0*2.AB|AB')

    Args:
        position: A string, a number of spots, or another position.
        surface: "sphere", "torus", "projective", "klein", or "T3" and "P3" for that many handles
            or cross-caps.
    """

    def __init__(self, position: Target, surface: str = "sphere") -> None:
        if isinstance(position, Position):
            position, surface = position._given if surface == "sphere" else (str(position), surface)
        elif not isinstance(position, str):
            spots = operator.index(position)
            if not 0 <= spots <= _native.Position.MAX_SPOTS:
                raise InputError(f"a start has from 0 to {_native.Position.MAX_SPOTS} spots")
            position = f"0*{spots}"
        self._given: tuple[str, str] = (position, surface)
        self._native = _native.Position(position, surface)

    @classmethod
    def _of(cls, native: _native.Position) -> Position:
        position = cls.__new__(cls)
        position._given, position._native = (native.text(), "sphere"), native
        return position

    @property
    def lives(self) -> int:
        """The lives left on spots that can still be played."""
        return self._native.lives()

    def children(
        self, *, time: float | str | None = None, memory: int | str | None = None
    ) -> list[Position]:
        """Each distinct position one move away."""
        limits = _native.Limits(time=time, memory=memory)
        return [Position._of(child) for child in self._native.children(limits)]

    def draw(self, *, paper: bool = False) -> Plot:
        """A drawing. The position must be planar, and have at most 300 lives.

        With `paper` it is cropped, on white, and has the letters of the string that was given.
        """
        return Plot(self._native.draw(self._written() if paper else None, False))

    def tikz(self) -> str:
        """The drawing for a paper, as a TikZ picture."""
        return self._native.draw(self._written(), True)

    def _written(self) -> str:
        text, surface = self._given
        return text if surface == "sphere" else str(self)

    def _repr_svg_(self) -> str | None:
        try:
            return self.draw().svg
        except InputError:
            return None

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"Position({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and str(self) == str(other)

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[type[Position], tuple[str, str]]:
        return Position, self._given


Target = Position | str | SupportsIndex


@dataclass(frozen=True)
class Solution:
    """An exact answer, for the player to move.

    Attributes:
        winning_move: The position after one. None for a loss, and for a game that is over.
        nimber: None unless it was asked for. In misère play, the misère Grundy value.
        expanded: How often the moves of a land were generated.
    """

    position: Position
    convention: Literal["normal", "misere"]
    outcome: Outcome
    winning_move: Position | None
    nimber: int | None
    expanded: int
    seconds: float
    certainty: Literal["exact"] = "exact"


class Solver:
    """Solves positions. What it learns serves every later question.

    >>> solver = Solver()
    >>> [spots for spots in range(1, 12) if solver.outcome(spots) == "win"]
    [3, 4, 5, 9, 10, 11]

    Args:
        misere: Whoever makes the last move loses.
        db: A store to start from, and to keep proved values in as they are found. It is made if
            need be, and held until `close`, or the end of a `with` block.
        memory: The default is half of the machine's. A third is kept for certificates.
        threads: The default is one for each core. With one, a search repeats exactly.
    """

    def __init__(
        self,
        *,
        misere: bool = False,
        db: str | os.PathLike[str] | None = None,
        memory: int | str | None = None,
        threads: int | None = None,
    ) -> None:
        self._misere = misere
        self._native = _native.Solver(misere, db, _native.Limits(memory=memory, threads=threads))

    def _ask(
        self, position: Target, wanted: tuple[bool, bool], time: float | str | None
    ) -> Solution:
        position = Position(position)
        started, before = clock.perf_counter(), self._native.expanded()
        is_lost, after, nimber = self._native.solve(position._native, wanted, _timed(time))
        return Solution(
            position,
            "misere" if self._misere else "normal",
            "loss" if is_lost else "win",
            None if after is None else Position._of(after),
            nimber,
            self._native.expanded() - before,
            clock.perf_counter() - started,
        )

    def solve(
        self, position: Target, *, nimber: bool = False, time: float | str | None = None
    ) -> Solution:
        """Who wins, with a winning move, and the nimber if that is asked for."""
        return self._ask(position, (True, nimber), time)

    def outcome(self, position: Target, *, time: float | str | None = None) -> Outcome:
        """Whether the player to move wins."""
        return self._ask(position, (False, False), time).outcome

    def nimber(self, position: Target, *, time: float | str | None = None) -> int:
        """The nimber, or in misère play the misère Grundy value."""
        nimber = self._ask(position, (False, True), time).nimber
        assert nimber is not None
        return nimber

    def certify(
        self,
        targets: Target | Iterable[Target],
        path: str | os.PathLike[str],
        *,
        nimber: bool = False,
        force: bool = False,
        time: float | str | None = None,
    ) -> int:
        """Proves outcomes, or nimbers, in a file for `grundy.check`. Counts its claims.

        Only `force` lets it replace a file that is not a certificate.
        """
        return self._native.certify(_natives(targets), nimber, path, force, _timed(time))

    def book(
        self,
        targets: Target | Iterable[Target],
        path: str | os.PathLike[str],
        *,
        parents: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = (),
        nimber: bool = False,
        force: bool = False,
        time: float | str | None = None,
    ) -> int:
        """Proves outcomes, or nimbers, in a book for `grundy.verify`. Counts the lands it lists.

        It leaves out the lands of `parents`, which are other books. Only `force` lets it replace
        a file that is not a book.
        """
        files = (path, [parents] if isinstance(parents, str | os.PathLike) else list(parents))
        return self._native.book(_natives(targets), nimber, files, force, _timed(time))

    def close(self) -> None:
        """Frees its memory and its store, and warns of imported values that it has disproved."""
        for conflict in self._native.close():
            warnings.warn(conflict, stacklevel=2)

    def __enter__(self) -> Solver:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _natives(targets: Target | Iterable[Target]) -> list[_native.Position]:
    if isinstance(targets, str) or not isinstance(targets, Iterable):
        targets = [targets]
    positions = [Position(target)._native for target in targets]
    if not positions:
        raise InputError("there is no target to prove")
    return positions


def _timed(time: float | str | None) -> _native.Limits:
    # A solver has its resources already, and naming any saves asking the system for them.
    return _native.Limits(time=time, memory="1M", threads=1)


def solve(
    position: Target,
    *,
    nimber: bool = False,
    misere: bool = False,
    time: float | str | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
) -> Solution:
    """Solves one position with a new `Solver`."""
    with Solver(misere=misere, memory=memory, threads=threads) as solver:
        return solver.solve(position, nimber=nimber, time=time)
