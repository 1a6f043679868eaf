from collections.abc import Callable
from os import PathLike
from typing import Any, ClassVar, TypedDict, final, type_check_only

__all__ = [
    "VERSION",
    "Limits",
    "Position",
    "Report",
    "Search",
    "Solver",
    "Worker",
    "ask",
    "capture",
    "check",
    "cluster_main",
    "declarations",
    "export_spr",
    "import_file",
    "main",
    "merge_stores",
    "save_svg",
    "store_stats",
    "stored",
    "verify",
]

_Path = str | PathLike[str]

VERSION: str

@type_check_only
class Parameter(TypedDict):
    name: str
    option: str | None
    help: str
    required: bool
    default: str | None
    fewest: int
    most: int
    repeats: bool
    value_name: str
    takes_data: bool

@type_check_only
class Question(TypedDict):
    name: str
    help: str
    parameters: list[Parameter]
    lines: bool

@type_check_only
class Declaration(TypedDict):
    name: str
    aliases: list[str]
    summary: str
    rules: str
    references: list[str]
    examples: list[list[str]]
    questions: list[Question]

@final
class Limits:
    def __new__(
        cls,
        *,
        time: float | str | None = None,
        memory: int | str | None = None,
        threads: int | None = None,
    ) -> Limits: ...
    @property
    def seconds(self) -> float | None: ...
    @property
    def memory(self) -> int: ...

@final
class Report:
    def heading(self) -> tuple[str, str, str | None, list[str], bool]: ...
    def facts(self) -> list[tuple[str, Any]]: ...
    def tables(self) -> list[tuple[str, list[str], int]]: ...
    def rows(self, table: int) -> list[list[Any]]: ...
    def written(self, form: str) -> str: ...
    def svg(self) -> str | None: ...

@final
class Position:
    MAX_SPOTS: ClassVar[int]
    def __new__(cls, text: str, surface: str) -> Position: ...
    def text(self) -> str: ...
    def lives(self) -> int: ...
    def children(self, limits: Limits) -> list[Position]: ...
    def draw(self, written: str | None, tikz: bool) -> str: ...

@final
class Solver:
    def __new__(cls, misere: bool, db: _Path | None, limits: Limits) -> Solver: ...
    def expanded(self) -> int: ...
    def solve(
        self, position: Position, wanted: tuple[bool, bool], limits: Limits
    ) -> tuple[bool, Position | None, int | None]: ...
    def certify(
        self, targets: list[Position], nimber: bool, path: _Path, force: bool, limits: Limits
    ) -> int: ...
    def book(
        self,
        targets: list[Position],
        nimber: bool,
        files: tuple[_Path, list[_Path]],
        force: bool,
        limits: Limits,
    ) -> int: ...
    def close(self) -> list[str]: ...

@final
class Search:
    def __new__(cls, options: Callable[[int], list[list[int]]], limits: Limits) -> Search: ...
    def nimber(self, lands: list[int], seconds: float) -> int | None: ...
    def find_lost(self, sums: list[list[int]], seconds: float) -> int | None: ...

@final
class Worker:
    def __new__(cls, wanted: str, threads: int, memory: int) -> Worker: ...
    def work(self, job: bytes) -> bytes: ...

def ask(game: str, words: list[Any], limits: Limits) -> Report: ...
def capture(arguments: list[str], host: list[str]) -> tuple[int, bytes, str]: ...
def check(path: _Path, limits: Limits) -> tuple[bool, int, list[tuple[str, bool, int | None]]]: ...
def cluster_main(
    arguments: list[str], start: Callable[[str, int, int, int, str | None], object]
) -> int: ...
def declarations() -> list[Declaration]: ...
def main(arguments: list[str], host: list[str]) -> int: ...
def save_svg(svg: str, path: _Path, force: bool) -> None: ...
def store_stats(db: _Path, limits: Limits) -> dict[str, int]: ...
def import_file(db: _Path, file: _Path, limits: Limits) -> dict[str, int]: ...
def export_spr(
    db: _Path, file: _Path, proved_only: bool, glop: bool, force: bool, limits: Limits
) -> dict[str, int]: ...
def merge_stores(db: _Path, sources: list[_Path], limits: Limits) -> dict[str, int]: ...
def stored(db: _Path) -> list[tuple[str, str, int, bool]]: ...
def verify(path: _Path, limits: Limits) -> tuple[bool, int, list[tuple[str, bool, int | None]]]: ...
