"""Writes python/grundy/games.pyi from the catalogue's declarations. A test keeps it current."""

from __future__ import annotations

import inspect
import textwrap
from pathlib import Path

from grundy import _catalogue, _native

STUB = Path(__file__).parent.parent / "python" / "grundy" / "games.pyi"

HEAD = """\
# Made by scripts/write_stubs.py.

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from os import PathLike
from typing import Any

from ._catalogue import Game
from ._report import Report

_Value = complex | Fraction | Decimal | str | PathLike[str] | Iterable[Any]

all: list[Game]
"""

LIMITS = {"time": "float | str", "memory": "int | str", "threads": "int"}


def method(game: _native.Declaration, declared: _native.Question, name: str | None = None) -> str:
    """A question as a method, under its own name or another."""
    question = _catalogue.Question(game, declared)
    parts, starred = ["self"], False
    # A table or a position may be any object.
    kinds = {
        _catalogue.identifier(each["name"]): "Any" if each["takes_data"] else "bool"
        for each in declared["parameters"]
        if each["takes_data"] or each["most"] == 0
    }
    for each in question.__signature__.parameters.values():
        kind = (kinds | LIMITS).get(each.name, "_Value")
        if each.kind is inspect.Parameter.KEYWORD_ONLY and not starred:
            parts.append("*")
        starred = each.kind is not inspect.Parameter.POSITIONAL_OR_KEYWORD
        star = "*" if each.kind is inspect.Parameter.VAR_POSITIONAL else ""
        default = {None: " | None = None", False: " = False"}.get(each.default, "")
        parts.append(f"{star}{each.name}: {kind}{default}")
    result = "Any" if declared["lines"] else "Report"
    head = f"    def {name or question.__name__}({', '.join(parts)}) -> {result}:"
    if name:
        return f"{head} ...  # type: ignore[override, unused-ignore]\n"
    doc = (question.__doc__ or "").replace("\\", "\\\\").replace('"""', "'''")
    return f"{head}\n" + textwrap.indent(f'"""{doc}\n"""\n', " " * 8)


def stub() -> str:
    """The text of the stub."""
    text = HEAD
    for game in _native.declarations():
        kind = "_" + game["name"].title().replace("-", "")
        text += f'\nclass {kind}(Game):\n    """{game["summary"]}."""\n\n'
        text += method(game, game["questions"][0], "__call__")
        text += "".join(method(game, question) for question in game["questions"]) + "\n"
        text += "".join(f"{name}: {kind}\n" for name in _catalogue.names(game))
    return text


if __name__ == "__main__":
    STUB.write_text(stub(), encoding="utf-8")
