"""The catalogue. Each game is an attribute, and each of its questions is a method.

>>> from grundy import games
>>> games.last_success_duel(0.2, "75%", "1/3", 0.25).win
Fraction(13, 24)
>>> games.triangular_heap_game.p_positions(heaps=3, up_to=5).positions.column("heaps")
[(0, 0, 0), (1, 1, 2), (3, 3, 5), (3, 4, 4)]

Parameters are those of the command line. A list may be any iterable. A table may be a list of
rows, an array, a data frame or a file, and a graph may also be a dict or a NetworkX graph.
`all` has every game.
"""

from functools import cache
from typing import Any

from . import _catalogue, _native


@cache
def _attributes() -> dict[str, Any]:
    attributes: dict[str, Any] = {"all": []}
    for declaration in _native.declarations():
        game = _catalogue.Game(declaration)
        attributes["all"].append(game)
        attributes.update(dict.fromkeys(_catalogue.names(declaration), game))
    return attributes


def __getattr__(name: str) -> Any:
    if name.startswith("__") or name not in _attributes():
        raise AttributeError(f"there is no game {name!r}; dir(grundy.games) lists them")
    return _attributes()[name]


def __dir__() -> list[str]:
    return list(_attributes())
