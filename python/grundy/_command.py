"""Any command of `grundy`, run in this process."""

import json
import os
import sys
from typing import Any

from . import _native
from ._errors import Error, FalseClaimError, InputError, StoppedError

# How `sprouts bench` starts the command again, so as to time each case in a process of its own.
# Unlike `-m`, this cannot take a folder named grundy in the working directory for the package.
_PARENT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_START = (
    f"import sys; sys.path[0] = {_PARENT!r}; from grundy.__main__ import main; sys.exit(main())"
)
HOST = [sys.executable, "-c", _START]

_BY_STATUS = {1: FalseClaimError, 2: InputError, 3: StoppedError}


def run(*arguments: object) -> list[Any]:
    """Runs any `grundy` command with `--json`, and returns what each line of its output holds.

    >>> run("sprouts", "census", 2)[0]["longest"]
    5
    """
    status, results, notes = _native.capture(["grundy", *map(str, arguments), "--json"], HOST)
    if status != 0:
        raise _BY_STATUS.get(status, Error)(notes.strip().removeprefix("error: "))
    return [json.loads(line) for line in results.splitlines()]
