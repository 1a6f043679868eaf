"""Makes a function of each question that the catalogue declares."""

from __future__ import annotations

import inspect
import json
import keyword
import os
from collections.abc import Iterable, Iterator
from typing import Any

from . import _native
from ._report import Report

_LIMITS = ("time", "memory", "threads")


def identifier(name: str) -> str:
    """A name of the command line, as Python spells it."""
    name = name.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def _plain(value: Any) -> Any:
    """Arrays as lists, and data frames as their CSV."""
    if hasattr(value, "to_csv") and hasattr(value, "columns"):
        index, header = (type(axis).__name__ != "RangeIndex" for axis in value.axes)
        return value.to_csv(index=index, header=header, lineterminator="\n")
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if _is_several(value) else value


def _is_several(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes)


def _word(value: Any) -> str:
    """A value as it would be typed. A float is the decimal that it prints as."""
    value = _plain(value)
    if isinstance(value, list):
        return (";" if any(map(_is_several, value)) else ",").join(map(_word, value))
    if isinstance(value, complex):
        return f"{value.real}{value.imag:+}i"
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)


def _words(parameter: _native.Parameter, value: Any) -> Iterator[str]:
    option, value = parameter["option"], _plain(value)
    if value is None or value is False:
        return
    if option is None:
        if parameter["most"] > 1 or parameter["repeats"]:
            # One list of strings is taken for the arguments themselves.
            first = _plain(value[0]) if len(value) == 1 else None
            is_spread = isinstance(first, list) and all(isinstance(each, str) for each in first)
            yield from map(_word, first if is_spread and first else value)
        else:
            yield _word(value)
    elif parameter["most"] == 0:
        yield from [option] if value else []
    elif parameter["fewest"] == 0 and value is True:
        yield option
    elif isinstance(value, list) and parameter["most"] > 1:
        yield from (option, *map(_word, value))
    elif isinstance(value, list) and parameter["repeats"]:
        yield from (f"{option}={_word(each)}" for each in value)
    else:
        yield f"{option}={_word(value)}"


def _signature(parameters: list[_native.Parameter]) -> inspect.Signature:
    kinds = inspect.Parameter
    positional, named = [], []
    for each in parameters:
        name = identifier(each["name"])
        default = kinds.empty if each["required"] else False if each["most"] == 0 else None
        if each["option"] is not None:
            named.append(kinds(name, kinds.KEYWORD_ONLY, default=default))
        elif each["most"] > 1 or each["repeats"]:
            positional.append(kinds(name, kinds.VAR_POSITIONAL))
        else:
            positional.append(kinds(name, kinds.POSITIONAL_OR_KEYWORD, default=default))
    limits = [kinds(name, kinds.KEYWORD_ONLY, default=None) for name in _LIMITS]
    return inspect.Signature([*positional, *named, *limits])


class Question:
    """A question, as a function."""

    def __init__(self, game: _native.Declaration, question: _native.Question) -> None:
        self._game, self._question = game, question
        self.__name__ = identifier(question["name"])
        self.__signature__ = _signature(question["parameters"])
        lines = [f"{question['help'].rstrip('.')}.", "", "Args:"]
        for each in question["parameters"]:
            default = "" if each["default"] is None else f" [default: {each['default']}]"
            lines.append(f"    {identifier(each['name'])}: {each['help']}{default}")
        self.__doc__ = "\n".join(lines if question["parameters"] else lines[:1])

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        given = self.__signature__.bind(*arguments, **options).arguments
        named: list[str] = []
        positional: list[str] = []
        for each in self._question["parameters"]:
            words = _words(each, given.get(identifier(each["name"])))
            (named if each["option"] else positional).extend(words)
        limits = {name: given[name] for name in _LIMITS if given.get(name) is not None}
        line = [self._question["name"], *named, "--", *positional]
        report = Report(_native.ask(self._game["name"], line, _native.Limits(**limits)))
        if not self._question["lines"]:
            return report
        objects = [json.loads(line) for line in report.to_json().splitlines()]
        return objects[0] if len(objects) == 1 else objects

    def __repr__(self) -> str:
        return f"<{identifier(self._game['name'])}.{self.__name__}{self.__signature__}>"


class Game:
    """A game of the catalogue. Each question is a method, and calling it asks the first."""

    def __init__(self, declaration: _native.Declaration) -> None:
        self.name = declaration["name"]
        self.summary = declaration["summary"]
        self.references = declaration["references"]
        asked = [Question(declaration, question) for question in declaration["questions"]]
        self.questions = [question.__name__ for question in asked]
        vars(self).update(zip(self.questions, asked, strict=True))
        self._first = asked[0]
        self.__signature__ = asked[0].__signature__
        paragraphs = [f"{self.summary}.", declaration["rules"], "\n".join(self.references)]
        self.__doc__ = "\n\n".join([*paragraphs, f"Questions: {', '.join(self.questions)}."])

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._first(*arguments, **options)

    def __repr__(self) -> str:
        return f"<{identifier(self.name)}: {self.summary}>"


def names(declaration: _native.Declaration) -> list[str]:
    """Its name and aliases. One such as `sink-subtraction` implies an option, and is left out."""
    name = declaration["name"]
    aliases = [alias for alias in declaration["aliases"] if not alias.endswith(f"-{name}")]
    return [identifier(each) for each in (name, *aliases)]
