"""Times `grundy game-tree` beside Gambit's rational solver, on a zero-sum game of poker.

    python bench/trees.py GRUNDY [CARDS] [SECONDS]

Each player antes 1 and is dealt one of CARDS cards. The first checks or bets, and the second, after
a check, does the same. A bet is called or folded, and the higher card wins. With 34 cards, the tree
has over 10,000 nodes. Gambit, which needs pygambit 17, is stopped after SECONDS.
"""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

PEER = """import sys, pygambit
game = pygambit.read_efg(sys.argv[1])
print(pygambit.nash.lp_solve(game, rational=True).equilibrium.payoffs["A"])"""


def poker(cards: int) -> Iterator[str]:
    """The lines of its .efg file."""
    deals = list(itertools.permutations(range(cards), 2))
    yield 'EFG 2 R "Poker" { "A" "B" }'
    yield 'c "" 1 "" { ' + " ".join(f'"{a}-{b}" 1/{len(deals)}' for a, b in deals) + " } 0"

    def move(player: int, card: int, is_facing_bet: bool) -> str:
        actions = '"fold" "call"' if is_facing_bet else '"check" "bet"'
        return f'p "" {player} {2 * card + 1 + is_facing_bet} "" {{ {actions} }} 0'

    def end(gain: int) -> str:
        return f't "" {gain + 3} "{gain}" {{ {gain} {-gain} }}'

    for a, b in deals:
        wins = 1 if a > b else -1
        yield from [move(1, a, False), move(2, b, False), end(wins)]
        yield from [move(1, a, True), end(-1), end(2 * wins)]
        yield from [move(2, b, True), end(1), end(2 * wins)]


def timed(command: list[str], limit: float) -> tuple[float, str | None]:
    """Its wall time, and its output if it finished."""
    start = time.perf_counter()
    try:
        output = subprocess.run(command, capture_output=True, text=True, timeout=limit, check=True)
    except subprocess.TimeoutExpired:
        return limit, None
    return time.perf_counter() - start, output.stdout.strip()


def main(grundy: str, cards: str = "34", seconds: str = "600") -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "poker.efg")
        path.write_text("\n".join(poker(int(cards))))
        ours, answer = timed([grundy, "game-tree", str(path), "--json"], float(seconds))
        theirs, value = timed([sys.executable, "-c", PEER, str(path)], float(seconds))
    if answer is None:
        sys.exit("grundy did not finish")
    found = json.loads(answer)
    if value not in (None, found["value"]):
        sys.exit(f"the values differ: {found['value']} and {value}")
    ratio = f"{'over ' * (value is None)}{theirs / ours:.0f}"
    print(f"{found['nodes']} nodes, value {found['value']}")
    print(f"grundy {ours:.3f} s, Gambit {theirs:.1f} s, speed-up {ratio}")


if __name__ == "__main__":
    main(*sys.argv[1:])
