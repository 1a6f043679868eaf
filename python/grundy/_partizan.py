"""Your own partizan game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, Literal, TypeVar

from . import _native
from ._deadline import deadline_after, seconds_until
from ._errors import InputError, MemoryLimitError
from ._game import Game, game_of, is_right_player
from ._report import Report

P = TypeVar("P", bound=Hashable)

# About what is kept of a part, and of a move that waits, apart from the game's own objects.
_BYTES_PER_PART = 300
_BYTES_PER_MOVE = 200


@dataclass(frozen=True)
class Period:
    """A pattern in the later half of a sequence. It is seen, and not proved.

    From the term at `start` on, each term plus `saltus` is the one `length` places later.
    """

    start: int
    length: int
    saltus: Game


def find_period(terms: Iterable[Hashable]) -> Period | None:
    """The least period that holds for three rounds, and over the later half of the terms.

    Games may also grow by a number in each round.

    >>> find_period("PLRNRNRNRN").length, find_period(map(Game, range(9))).saltus
    (2, Game('1'))
    """
    listed = list(terms)
    games = [term for term in listed if isinstance(term, Game) and not term.is_loopy]
    keys: list[Hashable] = listed
    if games and len(games) == len(listed):
        # Two games differ by a number exactly when they are the same about their Left stops.
        stops = [game.stops[0] for game in games]
        keys = [(games[n] - stops[n], stops[n + 1] - stops[n]) for n in range(len(games) - 1)]
    numbers: dict[Hashable, int] = {}
    found = _native.Heaps.period([numbers.setdefault(key, len(numbers)) for key in keys])
    if found is None:
        return None
    start, length = found
    return Period(start, length, Game() if keys is listed else games[start + length] - games[start])


class PartizanGame(ABC, Generic[P]):
    """A game in which each player has moves of their own, and every play ends.

    A position is any hashable value. An instance keeps its values, so its rules must not change.

    >>> class Cutcake(PartizanGame[tuple[tuple[int, int], ...]]):
    ...     def left(self, cakes):
    ...         for nth, (r, c) in enumerate(cakes):
    ...             for cut in range(1, c):
    ...                 yield (*cakes[:nth], (r, cut), (r, c - cut), *cakes[nth + 1 :])
    ...     def right(self, cakes):
    ...         for nth, (r, c) in enumerate(cakes):
    ...             for cut in range(1, r):
    ...                 yield (*cakes[:nth], (cut, c), (r - cut, c), *cakes[nth + 1 :])
    ...     def split(self, cakes):
    ...         return [(cake,) for cake in cakes]
    >>> Cutcake().value(((2, 9),))
    Game('3')
    """

    @abstractmethod
    def left(self, position: P) -> Iterable[P]:
        """The positions that Left can move to."""

    @abstractmethod
    def right(self, position: P) -> Iterable[P]:
        """The positions that Right can move to."""

    def split(self, position: P) -> Iterable[P]:
        """Its independent parts, each a position. It is far quicker to solve them apart.

        This is also the place to put a position in a standard form.
        """
        return (position,)

    @cached_property
    def _values_of_parts(self) -> dict[P, _native.Value]:
        return {}

    def _evaluate(self, wanted: list[P], limits: _native.Limits, deadline: float) -> None:
        """Finds the values of some parts, depth first and with no recursion."""
        known, stack = self._values_of_parts, list(wanted)
        # The options of each part that waits for their values. These parts are one line of play.
        waiting: dict[P, list[list[list[P]]]] = {}
        moves = 0
        while stack:
            part, seconds = stack[-1], seconds_until(deadline)
            if part in known:
                stack.pop()
            elif part in waiting:
                options = waiting.pop(part)
                moves -= 1 + sum(map(len, options))
                values = [[[known[each] for each in parts] for parts in own] for own in options]
                known[part] = _native.Value.of(values, limits, seconds)
            else:
                sides = (self.left(part), self.right(part))
                options = waiting[part] = [[list(self.split(to)) for to in own] for own in sides]
                moves += 1 + sum(map(len, options))
                if _BYTES_PER_PART * len(known) + _BYTES_PER_MOVE * moves > limits.memory:
                    raise MemoryLimitError("the memory limit is too small for this position")
                for each in (each for own in options for parts in own for each in parts):
                    if each in waiting:
                        cause = f"play can return to {each!r}"
                        raise InputError(
                            f"{cause}: for a game with cycles, use games.partizan_graph"
                        )
                    if each not in known:
                        stack.append(each)

    def values(
        self,
        positions: Iterable[P],
        *,
        time: float | str | None = None,
        memory: int | str | None = None,
    ) -> list[Game]:
        """The value of each position."""
        limits, deadline = _native.Limits(time=time, memory=memory), deadline_after(time)
        values = []
        for position in positions:
            parts = list(self.split(position))
            self._evaluate(parts, limits, deadline)
            games = [game_of(self._values_of_parts[part]) for part in parts]
            values.append(sum(games[1:], games[0]) if games else Game())
        return values

    def value(
        self, position: P, *, time: float | str | None = None, memory: int | str | None = None
    ) -> Game:
        """The value of a position."""
        return self.values([position], time=time, memory=memory)[0]

    def table(
        self,
        positions: Iterable[P],
        *,
        time: float | str | None = None,
        memory: int | str | None = None,
    ) -> Report:
        """A row for each position, with the thermographs of the last seven as the plot."""
        listed = list(positions)
        games = self.values(listed, time=time, memory=memory)
        named = [(str(each), game._value) for each, game in zip(listed, games, strict=True)]
        return Report(_native.Value.table(type(self).__name__, named))

    def winning_moves(
        self,
        position: P,
        player: Literal["left", "right"],
        *,
        beside: Game | None = None,
        time: float | str | None = None,
        memory: int | str | None = None,
    ) -> list[P]:
        """The positions that a player wins by moving to, perhaps with another game beside them."""
        is_right, rest = is_right_player(player), Game(beside or 0)
        options = list(self.right(position) if is_right else self.left(position))
        games = self.values(options, time=time, memory=memory)
        wins = ((game + rest).outcomes[not is_right] == "loss" for game in games)
        return [option for option, is_won in zip(options, wins, strict=True) if is_won]
