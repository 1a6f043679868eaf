"""Certificates, books and stores."""

import os
from dataclasses import dataclass
from pathlib import Path

from . import _native
from ._errors import InputError
from ._report import Table

PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Certificate:
    """What a valid certificate or book proves.

    Attributes:
        convention: "normal" or "misere".
        claims: How many claims were checked.
        proved: Each target's `position`, `outcome` and, where it is proved, `nimber`.
    """

    convention: str
    claims: int
    proved: Table


def check(
    path: PathLike,
    *,
    time: float | str | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
) -> Certificate:
    """Verifies a certificate, with rules that share no code with the solver.

    Raises:
        FalseClaimError: A statement does not follow.
        InputError: The file is no certificate.
    """
    return _checked(*_native.check(path, _native.Limits(time=time, memory=memory, threads=threads)))


def verify(
    path: PathLike,
    *,
    time: float | str | None = None,
    memory: int | str | None = None,
    threads: int | None = None,
) -> Certificate:
    """Rebuilds the certificate of a book, and checks it. The book's parents must be in its folder.

    Raises:
        FalseClaimError: The book has a false value.
        InputError: The file is no book, or a parent is missing.
    """
    limits = _native.Limits(time=time, memory=memory, threads=threads)
    return _checked(*_native.verify(path, limits))


def _checked(misere: bool, claims: int, proved: list[tuple[str, bool, int | None]]) -> Certificate:
    rows = [(position, "win" if wins else "loss", nimber) for position, wins, nimber in proved]
    table = Table(["position", "outcome", "nimber"], len(rows), lambda: rows)
    return Certificate("misere" if misere else "normal", claims, table)


class Store:
    """A file of values, as `sprouts.Solver(db=...)` and `--db` keep.

    It cannot be used while a solver has it open. The methods that change it return counts.
    """

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path).absolute()

    def __fspath__(self) -> str:
        return str(self.path)

    def __repr__(self) -> str:
        return f"Store({str(self.path)!r})"

    def entries(self) -> Table:
        """Every value: its `rules`, `position` and `nimber`, and whether it is `proved`."""
        rows = _native.stored(self.path)
        return Table(["rules", "position", "nimber", "proved"], len(rows), lambda: rows)

    def stats(self) -> dict[str, int]:
        """Verifies every row, and counts them."""
        return _native.store_stats(self.path, _native.Limits())

    def import_spr(self, path: PathLike) -> dict[str, int]:
        """Adds the values of a Glop or SPOTS database, marked as unproved."""
        return _native.import_file(self.path, Path(path).absolute(), _native.Limits())

    def import_book(
        self,
        path: PathLike,
        *,
        time: float | str | None = None,
        memory: int | str | None = None,
        threads: int | None = None,
    ) -> dict[str, int]:
        """Verifies a book and its parents, and adds their values as proved."""
        limits = _native.Limits(time=time, memory=memory, threads=threads)
        return _native.import_file(self.path, Path(path).absolute(), limits)

    def export_spr(
        self, path: PathLike, *, proved_only: bool = False, glop: bool = False, force: bool = False
    ) -> dict[str, int]:
        """Writes a database that Glop and SPOTS can read.

        Args:
            path: The file to write.
            proved_only: Leave out the imported values.
            glop: Write long letter names as Glop does, and not as SPOTS does.
            force: Replace a file of another kind, or one with values that would be lost.
        """
        file = Path(path).absolute()
        return _native.export_spr(self.path, file, proved_only, glop, force, _native.Limits())

    def merge(self, *sources: PathLike) -> dict[str, int]:
        """Adds the values of other stores."""
        if not sources:
            raise InputError("there is no store to merge")
        return _native.merge_stores(self.path, list(sources), _native.Limits())
