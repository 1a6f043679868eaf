"""Makes a function of each question that the catalogue declares."""

from __future__ import annotations

import json
from typing import Any

from . import _native
from ._arguments import LIMITS, Arguments, identifier
from ._errors import InputError, StoppedError
from ._report import Report

__all__ = ["Game", "Question", "identifier", "names"]


class Question:
    """A question, as a function."""

    def __init__(self, game: _native.Declaration, question: _native.Question) -> None:
        self._game, self._question = game, question
        self._arguments = Arguments(question["parameters"])
        self.__name__ = identifier(question["name"])
        self.__signature__ = self._arguments.signature
        lines = [f"{question['help'].rstrip('.')}.", "", "Args:"]
        for each in self._arguments.parameters:
            default = "" if each["default"] is None else f" [default: {each['default']}]"
            lines.append(f"    {identifier(each['name'])}: {each['help']}{default}")
        text = "\n".join(lines if question["parameters"] else lines[:1])
        self.__doc__ = self._arguments.reworded(text)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        given = self.__signature__.bind(*arguments, **options).arguments
        limits = {name: given[name] for name in LIMITS if given.get(name) is not None}
        line = [self._question["name"], *self._arguments.words(given)]
        reworded = self._arguments.reworded
        try:
            report = Report(
                _native.ask(self._game["name"], line, _native.Limits(**limits)), reworded
            )
        except InputError as error:
            raise InputError(reworded(str(error))) from None
        except StoppedError as error:
            if isinstance(found := vars(error).get("report"), _native.Report):
                error.report = Report(found, reworded)
            raise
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
        rules = self._first._arguments.reworded(declaration["rules"])
        paragraphs = [f"{self.summary}.", rules, "\n".join(self.references)]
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
