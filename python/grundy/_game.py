"""The value of a partizan game."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal, TypeAlias

from . import _native
from ._errors import InputError
from ._report import Plot, Report

Like: TypeAlias = "Game | str | int | float | Fraction"
Outcome: TypeAlias = Literal["win", "draw", "loss"]


def _value(given: Like) -> _native.Value:
    if isinstance(given, Game):
        return given._value
    if isinstance(given, str):
        return _native.Value(given)
    if not isinstance(given, numbers.Real):
        raise TypeError(f"a game is a Game, a number or an expression, and not {given!r}")
    try:
        number = Fraction(given if isinstance(given, numbers.Rational) else str(given))
        return _native.Value.number(int(number.numerator), int(number.denominator))
    except (OverflowError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("a number must be finite, and less than 2^63 either way") from None


def game_of(value: _native.Value) -> Game:
    """Wraps a native value."""
    game = object.__new__(Game)
    game._value = value
    return game


class Game:
    """The value of a game, in its simplest form. It never changes, and may be a key.

    Make one from an expression, as `grundy partizan` reads it, from a number, or from its options.
    `<`, `<=`, `>` and `>=` are all false between confused games. In Jupyter a hot game shows its
    thermograph.

    >>> g = Game("{2|-1}")
    >>> g + Fraction(1, 2), -g, g < 3, g.compare(0)
    (Game('{5/2|-1/2}'), Game('{1|-2}'), True, 'confused')
    >>> g.mean, g.temperature
    (Fraction(1, 2), Fraction(3, 2))
    >>> Game.of([0], ["*"]), Game("over") + Game("under")
    (Game('^'), Game('over & under'))
    """

    __slots__ = ("_value",)
    _value: _native.Value

    def __init__(self, game: Like = 0) -> None:
        self._value = _value(game)

    @staticmethod
    def of(left: Iterable[Like], right: Iterable[Like]) -> Game:
        """The game with these Left and Right options."""
        if isinstance(left, str) or isinstance(right, str):
            raise TypeError("each player's options are a list")
        options = [[[_value(option)] for option in own] for own in (left, right)]
        return game_of(_native.Value.of(options))

    @staticmethod
    def nimber(n: int) -> Game:
        """The value *n, which an impartial position of nimber n has."""
        if not 0 <= n < 2**32:
            raise InputError("a nimber is from 0 to 2^32 - 1")
        return game_of(_native.Value.nimber(n))

    @staticmethod
    def table(games: Mapping[str, Like], title: str = "Partizan games") -> Report:
        """A row for each named game, with the thermographs of the last seven as the plot."""
        return Report(_native.Value.table(title, [(str(n), _value(g)) for n, g in games.items()]))

    @staticmethod
    def winning_moves(
        terms: Iterable[Like], player: Literal["left", "right"]
    ) -> list[tuple[int, Game]]:
        """A player's winning moves in a sum of canonical forms: each term's index and option."""
        games, is_right = [Game(term) for term in terms], is_right_player(player)
        total = sum(games, Game())
        if total.is_loopy or any(game.is_loopy for game in games):
            raise InputError("winning moves are found for short games, and not for loopy ones")
        return [
            (nth, option)
            for nth, game in enumerate(games)
            for option in (game.right if is_right else game.left)
            if (total - game + option).outcomes[not is_right] == "loss"
        ]

    def __str__(self) -> str:
        return self._value.text() or "{...}"

    def __repr__(self) -> str:
        return f"Game({str(self)!r})"

    def __reduce__(self) -> tuple[type[Game], tuple[str]]:
        if (text := self._value.text()) is None:
            raise InputError("the game is too large to write")
        return Game, (text,)

    def __deepcopy__(self, _: object) -> Game:
        return self

    def __hash__(self) -> int:
        return hash(self.stops[0]) if self._value.is_number() else self._value.hash()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Game):
            return self._value.hash() == other._value.hash() and self.compare(other) == "equal"
        if isinstance(other, numbers.Real):
            return self.is_number and self.stops[0] == other
        return NotImplemented

    def __bool__(self) -> bool:
        return self != 0

    def compare(self, other: Like) -> Literal["less", "equal", "greater", "confused"]:
        """How it stands to another game."""
        order = self._value.compare(_value(other))
        return "confused" if order is None else ("equal", "greater", "less")[order]

    def __lt__(self, other: Like) -> bool:
        return self.compare(other) == "less"

    def __le__(self, other: Like) -> bool:
        return self.compare(other) in ("less", "equal")

    def __gt__(self, other: Like) -> bool:
        return self.compare(other) == "greater"

    def __ge__(self, other: Like) -> bool:
        return self.compare(other) in ("greater", "equal")

    def __neg__(self) -> Game:
        return game_of(self._value.negative())

    def __add__(self, other: Like) -> Game:
        return game_of(self._value.add(_value(other)))

    __radd__ = __add__

    def __sub__(self, other: Like) -> Game:
        return game_of(self._value.add(_value(other).negative()))

    def __rsub__(self, other: Like) -> Game:
        return -self + other

    def __mul__(self, count: int) -> Game:
        """The sum of so many copies. For a fraction of a game, see `norton`."""
        if not isinstance(count, numbers.Integral):
            return NotImplemented
        if abs(count) >= 2**63:
            raise InputError("there must be fewer than 2^63 copies")
        return game_of(self._value.multiple(int(count)))

    __rmul__ = __mul__

    @property
    def left(self) -> tuple[Game, ...]:
        """Left's options in its simplest form."""
        return tuple(map(game_of, self._value.options(False)))

    @property
    def right(self) -> tuple[Game, ...]:
        """Right's options in its simplest form."""
        return tuple(map(game_of, self._value.options(True)))

    @property
    def outcomes(self) -> tuple[Outcome, Outcome]:
        """What Left gets by moving first, and what Right does."""
        left, right = self._value.outcomes()
        return left, right

    @property
    def outcome(self) -> Literal["L", "R", "N", "P"] | None:
        """Its outcome class, or None if best play can be a draw. See `outcomes` for those."""
        left, right = self.outcomes
        if "draw" in (left, right):
            return None
        return (("P", "R"), ("L", "N"))[left == "win"][right == "win"]

    @property
    def is_number(self) -> bool:
        """Whether it equals a number, which is then both of its stops."""
        return self._value.is_number()

    @property
    def is_infinitesimal(self) -> bool:
        """Whether both of its stops are 0."""
        return self.stops == (0, 0)

    @property
    def is_all_small(self) -> bool:
        """Whether, at every stage, either both players can move or neither can."""
        return self._value.is_all_small()

    @property
    def is_loopy(self) -> bool:
        """Whether it equals no short game. It then has sums, order, outcomes and sides only."""
        return self._value.is_loopy()

    @property
    def onside(self) -> Game:
        """The game if Left wins every endless play."""
        return game_of(self._value.side(False))

    @property
    def offside(self) -> Game:
        """The game if Right wins every endless play."""
        return game_of(self._value.side(True))

    @property
    def stops(self) -> tuple[int | Fraction, int | Fraction]:
        """The numbers that best play reaches when Left starts, and when Right does."""
        return self._value.stops()

    @property
    def mean(self) -> int | Fraction:
        """The position of its thermograph's mast."""
        return self._value.mast()[0]

    @property
    def temperature(self) -> int | Fraction:
        """The foot of the mast. A number with denominator d has -1/d."""
        return self._value.mast()[1]

    @property
    def birthday(self) -> int:
        """The height of the tree of its canonical form."""
        return self._value.birthday()

    @property
    def thermograph(self) -> Plot:
        """Its thermograph. `Game.table` puts several on one plot."""
        return Plot(self._value.svg(None))

    def tree(self, most: int = 60) -> Plot:
        """The tree of its canonical form, with as many levels as fit in so many branches."""
        if not 1 <= most <= 1000:
            raise InputError("most must be from 1 to 1000")
        return Plot(self._value.svg(most))

    def _repr_svg_(self) -> str | None:
        return None if self.is_loopy or self.temperature <= 0 else self.thermograph.svg

    @property
    def incentives(self) -> tuple[tuple[Game, ...], tuple[Game, ...]]:
        """What Left's moves gain for her, and what Right's gain for him."""
        left, right = (tuple(map(game_of, self._value.incentives(side))) for side in (False, True))
        return left, right

    @property
    def atomic_weight(self) -> Game | None:
        """How many ups it is worth beside a remote star, if that is defined."""
        weight = self._value.atomic_weight()
        return None if weight is None else game_of(weight)

    @property
    def reduced_form(self) -> Game:
        """The simplest game that differs from it by an infinitesimal."""
        return game_of(self._value.reduced_form())

    @property
    def uptimal(self) -> str | None:
        """Its expansion in the powers of up, such as '0.21*', if it has one."""
        return self._value.uptimal()

    def cool(self, t: Like) -> Game:
        """It, cooled by a number greater than -1."""
        return game_of(self._value.cool(_value(t)))

    def heat(self, t: Like) -> Game:
        """It, heated by a game."""
        return game_of(self._value.heat(_value(t)))

    def overheat(self, s: Like, t: Like) -> Game:
        """It, overheated from s to t."""
        return game_of(self._value.overheat(_value(s), _value(t)))

    def norton(self, unit: Like) -> Game:
        """Its Norton product with a positive unit."""
        return game_of(self._value.norton(_value(unit)))

    def ordinal_sum(self, branch: Like) -> Game:
        """The ordinal sum of its canonical form, as the base, and another game."""
        return game_of(self._value.ordinal_sum(_value(branch)))


def is_right_player(player: str) -> bool:
    """Whether a player's name is Right's."""
    if player not in ("left", "right"):
        raise InputError(f"a player is 'left' or 'right', and not {player!r}")
    return player == "right"
