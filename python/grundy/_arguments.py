"""A question's parameters as Python's arguments: their signature, their values and their names."""

from __future__ import annotations

import inspect
import keyword
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from . import _data, _native
from ._errors import InputError

LIMITS = ("time", "memory", "threads")


def identifier(name: str) -> str:
    """A name of the command line, as Python spells it."""
    name = name.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _is_variadic(parameter: _native.Parameter) -> bool:
    return parameter["most"] > 1 or parameter["repeats"]


def _items(value: Any) -> Any:
    """A collection as a list. Anything else stays as it is."""
    value = _data.array(value) if hasattr(value, "__array__") else value
    if not _is_several(value) or isinstance(value, Mapping):
        return value
    return sorted(value, key=repr) if isinstance(value, set | frozenset) else _data.listed(value)


def _text(name: str, value: Any, *, may_list: bool = True) -> str:
    """The value of a parameter that takes a number, a word, or one list of them."""
    value = _items(value)
    if isinstance(value, list) and may_list:
        return ",".join(_text(name, each, may_list=False) for each in value)
    if value is None or isinstance(value, list | Mapping | bytes):
        where = "" if may_list else " in a list"
        raise InputError(f"{identifier(name)} does not take a {type(value).__name__}{where}")
    if isinstance(value, complex):
        return f"{value.real}{value.imag:+}i"
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)


def _values(parameter: _native.Parameter, values: list[Any]) -> list[Any]:
    """Each value as text or, if the parameter takes data, as it is."""
    if len(values) == 1 and _is_variadic(parameter):
        only = values[0]
        if not parameter["takes_data"]:
            only = _items(only)
        elif isinstance(only, Iterator):
            only = _data.listed(only)
        # One list stands for several values, unless it may be one table or one list of numbers.
        is_list = isinstance(only, list) and bool(only)
        is_spread = is_list and (
            all(isinstance(each, str | os.PathLike) for each in only)
            or parameter["value_name"] == "NAME"
            or (
                not parameter["takes_data"]
                and (parameter["option"] is not None or all(map(_is_several, only)))
            )
        )
        values = only if is_spread else [only]
    return [
        _data.records(each)
        if parameter["takes_data"] and not isinstance(each, os.PathLike)
        else _text(parameter["name"], each)
        for each in values
    ]


class Arguments:
    """The parameters of one question. `--header` and `--no-header` are one argument here."""

    def __init__(self, parameters: list[_native.Parameter]) -> None:
        options = {each["option"] for each in parameters}
        self.switches = {each["name"] for each in parameters if f"--no-{each['name']}" in options}
        opposites = {f"no-{name}" for name in self.switches}
        self.parameters = [each for each in parameters if each["name"] not in opposites]
        self.signature = self._signature()

    def _signature(self) -> inspect.Signature:
        kinds = inspect.Parameter
        positional, named = [], []
        for each in self.parameters:
            name = identifier(each["name"])
            is_flag = each["most"] == 0 and each["name"] not in self.switches
            default = kinds.empty if each["required"] else False if is_flag else None
            if each["option"] is not None:
                named.append(kinds(name, kinds.KEYWORD_ONLY, default=default))
            elif _is_variadic(each):
                positional.append(kinds(name, kinds.VAR_POSITIONAL))
            else:
                positional.append(kinds(name, kinds.POSITIONAL_OR_KEYWORD, default=default))
        limits = [kinds(name, kinds.KEYWORD_ONLY, default=None) for name in LIMITS]
        return inspect.Signature([*positional, *named, *limits])

    def _named(self, parameter: _native.Parameter, option: str, value: Any) -> Iterator[Any]:
        if parameter["name"] in self.switches:
            yield option if value else f"--no-{parameter['name']}"
        elif parameter["most"] == 0:
            yield from [option] if value else []
        elif parameter["fewest"] == 0 and value is True:
            yield option
        elif value is False and not parameter["takes_data"]:
            return
        elif parameter["most"] > 1:
            yield from (option, *_values(parameter, [value]))
        else:
            for each in _values(parameter, [value]):
                yield from [f"{option}={each}"] if isinstance(each, str) else [option, each]

    def words(self, given: Mapping[str, Any]) -> list[Any]:
        """What follows the question's name on the command line."""
        named: list[Any] = []
        positional: list[Any] = []
        for each in self.parameters:
            value = given.get(identifier(each["name"]))
            if value is not None and each["option"] is not None:
                named += self._named(each, each["option"], value)
            elif value is not None:
                positional += _values(each, list(value) if _is_variadic(each) else [value])
        return [*named, "--", *positional]

    def reworded(self, text: str) -> str:
        """Help or a message, with arguments in place of the command line's flags."""
        names = {f"--{name}": name for name in LIMITS}
        for each in self.parameters:
            name, option = identifier(each["name"]), each["option"]
            if option is None:
                names |= {
                    f"{left}{each['value_name']}{right}": name for left, right in ("<>", "[]")
                }
            elif each["name"] in self.switches:
                names |= {option: f"{name}=True", f"--no-{each['name']}": f"{name}=False"}
            else:
                names[option] = f"{name}=True" if each["most"] == 0 else name

        def argument(found: re.Match[str]) -> str:
            name, value = names.get(found["name"]), found["value"]
            if name is None:
                return found[0]
            if value and ("=" in name or (not value.isdecimal() and name not in _CHOICES)):
                return f"{name} {value}"
            return name if not value else f"{name}={value if value.isdecimal() else repr(value)}"

        return _FLAG.sub(argument, text)


# The arguments whose values a message may suggest, as in `--decimal comma`.
_CHOICES = ("decimal", "separator", "layout")

_FLAG = re.compile(
    r"(?P<name>--[a-z][a-z-]*|[<\[][A-Z_|]+[>\]])(?: [<\[]+[^>\]]*[>\]]+| (?P<value>[a-z0-9-]+\b))?"
    r"(?:\.\.\.)?"
)
