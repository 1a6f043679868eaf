"""Turns arrays, data frames, graphs and other objects into the few types that Rust converts."""

from __future__ import annotations

import numbers
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set, ValuesView
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

from ._errors import InputError

# An iterator may be endless, so no more than this is taken from one.
MAX_ITEMS = 10**7


@dataclass
class Frame:
    """A table. Its first row may hold the headings, and its first column the labels."""

    has_header: bool
    has_labels: bool
    rows: Iterable[Iterable[Any]]


@dataclass
class Graph:
    """A graph. Each edge is its two ends, and its weight or None."""

    is_directed: bool
    vertices: Iterable[Any]
    edges: Iterable[tuple[Any, Any, Any]]


def listed(items: Iterable[Any]) -> list[Any]:
    """The items, unless there are too many."""
    found = list(islice(items, MAX_ITEMS + 1))
    if len(found) > MAX_ITEMS:
        raise InputError(f"an iterable may have at most {MAX_ITEMS} items")
    return found


def array(value: Any) -> Any:
    """An array as nested lists. A short float is the decimal that NumPy prints for it."""
    import numpy

    value = numpy.asanyarray(value)
    if value.dtype.kind == "f" and value.dtype.itemsize != 8:
        return numpy.asanyarray(numpy.frompyfunc(Decimal, 1, 1)(value.astype(str))).tolist()
    return value.tolist()


def _column(series: Any) -> list[Any]:
    return [None if gap else each for each, gap in zip(array(series), series.isna(), strict=True)]


def _frame(frame: Any) -> Frame:
    if frame.index.nlevels > 1 and all(frame.index.names):
        frame = frame.reset_index()
    # pandas numbers the rows and columns that have no names.
    has_labels, has_header = (type(axis).__name__ != "RangeIndex" for axis in frame.axes)
    has_labels = has_labels or frame.index.name is not None
    columns = [[name, *_column(series)] for name, series in frame.items()]
    columns[:0] = [[frame.index.name, *frame.index]] if has_labels else []
    return Frame(has_header, has_labels, list(zip(*columns, strict=True))[not has_header :])


def records(value: Any) -> Any:
    """A list of dicts as a table with their keys for headings. Anything else stays as it is."""
    if not (isinstance(value, list) and value and all(isinstance(row, dict) for row in value)):
        return value
    keys = list(value[0])
    if any(row.keys() != value[0].keys() for row in value) or {type(k) for k in keys} != {str}:
        raise InputError("the dicts in a list must all have the same keys, which are headings")
    return Frame(True, False, [keys, *([row[key] for key in keys] for row in value)])


class Plain:
    """Converts the values of one call. An object with no other meaning is a name."""

    def __init__(self) -> None:
        self._names: dict[Hashable, str] = {}
        self._uses: dict[str, int] = {}

    def __call__(self, value: Any) -> Any:
        kind = type(value).__module__.partition(".")[0]
        if kind == "pandas" and hasattr(value, "axes"):
            if value.ndim == 2:
                return _frame(value)
            frame = _frame(value.to_frame())
            rows = list(frame.rows)[frame.has_header :]
            return Frame(False, True, rows) if frame.has_labels else _column(value)
        if kind == "pandas" and str(value) in ("<NA>", "NaT"):
            return None
        if hasattr(value, "columns") and hasattr(value, "to_pandas"):
            return value.to_pandas()
        if all(hasattr(value, name) for name in ("is_directed", "nodes", "edges")):
            return Graph(value.is_directed(), value.nodes, value.edges(data="weight"))
        if kind == "scipy" and hasattr(value, "toarray"):
            return value.toarray()
        if hasattr(value, "__array__"):
            return array(value)
        if isinstance(value, numbers.Rational):
            return Fraction(int(value.numerator), int(value.denominator))
        # A view of a graph's edges is a mapping too, but it means its keys.
        if isinstance(value, Set | Sequence | Iterator | ValuesView) and not isinstance(
            value, bytes
        ):
            return records(listed(value))
        if isinstance(value, Mapping):
            return dict(value)
        return self._name(value)

    def _name(self, value: object) -> str:
        if not isinstance(value, Hashable):
            raise InputError(f"a {type(value).__name__} is neither a table nor a hashable name")
        if value not in self._names:
            name = repr(value)
            # Different objects may print alike.
            nth = self._uses[name] = self._uses.get(name, 0) + 1
            self._names[value] = name if nth == 1 else f"{name} ({nth})"
        return self._names[value]
